//! The command lines of `mark4` and `mm`: one file a subcommand.

mod arguments;
mod board;
mod challenge;
mod contradiction;
mod explain;
mod failure;
mod journal;
mod manual;
mod mm;
mod optimize;
mod output;
mod play;
mod progress;
mod proposal;
mod puzzle;
mod results;
mod review;
mod signals;
mod solve;
mod stats;
mod tournament;
mod tree_path;
mod verify;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{Parser, Subcommand};
use failure::Failure;
#[cfg(any(test, fuzzing))]
pub(crate) use journal::check_any_journal;

use crate::engine::notation::printable;

const EXAMPLES: &str = "\
Examples:
  mark4                                  play both ways, side by side
  mark4 --match --level easy             play a match against the computer
  mark4 --rules mastermind               play on 4 holes and 6 colours
  mark4 solve 0123=0,2 1456=0,1          get help with a game played elsewhere
  mark4 tournament --strategy parts,best";

/// The Four Digit Number Game (Bulls and Cows, Mastermind) for the terminal
#[derive(Debug, Parser)]
#[command(name = "mark4", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Mark4 {
    #[command(subcommand)]
    command: Option<Mark4Command>,
    #[command(flatten)]
    play: play::PlayArgs,
}

#[derive(Debug, Subcommand)]
enum Mark4Command {
    /// Suggest the next guess in a game played elsewhere
    Solve(solve::SolveArgs),
    /// Print puzzles: a few scored rows with exactly one answer
    Puzzle(puzzle::PuzzleArgs),
    /// Play strategies, strategy trees and programs against every target
    Tournament(tournament::TournamentArgs),
    /// Search for the strategy with the smallest total, and prove it
    Optimize(optimize::OptimizeArgs),
    /// Check the proof in the journals of a search
    Verify(verify::VerifyArgs),
    /// Weigh the skill and the luck of each guess in a game
    Review(review::ReviewArgs),
    /// Make a challenge code, with which a friend can guess your number
    Challenge(challenge::ChallengeArgs),
    /// Show your statistics
    Stats(stats::StatsArgs),
    /// Print completions for a shell
    Completions(manual::CompletionsArgs),
    /// Print the manual page
    Man(manual::ManArgs),
}

impl Mark4 {
    fn run(self) -> Result<(), Failure> {
        let Some(command) = self.command else {
            return self.play.run();
        };
        signals::handle();
        let out = &mut io::stdout();
        command.run(out).and(out.flush().map_err(Failure::from))
    }
}

impl Mark4Command {
    fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        match self {
            Self::Solve(args) => args.run(out),
            Self::Puzzle(args) => args.run(out),
            Self::Tournament(args) => args.run(out),
            Self::Optimize(args) => args.run(out),
            Self::Verify(args) => args.run(out),
            Self::Review(args) => args.run(out),
            Self::Challenge(args) => args.run(out),
            Self::Stats(args) => args.run(out),
            Self::Completions(args) => args.run(out),
            Self::Man(args) => args.run(out),
        }
    }
}

/// The whole of the program `mark4`.
pub fn run_mark4() -> ExitCode {
    run(Mark4::run)
}

/// The whole of the program `mm`.
pub fn run_mm() -> ExitCode {
    run(mm::Mm::run)
}

fn run<P: Parser>(program: fn(P) -> Result<(), Failure>) -> ExitCode {
    match P::try_parse().map_or_else(print_usage::<P>, program) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(P::command().get_name()),
    }
}

/// Prints the help or the version, which clap hands over as errors; or exits over bad usage.
fn print_usage<P: Parser>(error: clap::Error) -> Result<(), Failure> {
    if error.use_stderr() {
        // clap quotes a bad argument as it stands, so let it complain of a harmless copy.
        let harmless = std::env::args_os().map(|arg| printable(&arg.to_string_lossy()));
        P::try_parse_from(harmless).err().filter(clap::Error::use_stderr).unwrap_or(error).exit()
    }
    error.print()?;
    Ok(io::stdout().flush()?)
}
