//! The command line of `mm`, after Mark Wooding's mm(6).

mod numbers;

use std::io::{self, IsTerminal, Write};

use clap::{Args, Parser};
use numbers::BoardAndCode;

use super::{
    Failure,
    arguments::{StrategyParser, check_strategy, seed_or_random},
    failure::note,
    progress::with_progress,
    results::{Bars, one_draw, write_table},
    signals, tournament,
};
use crate::{
    engine::{
        board::{CancelToken, Rules},
        notation::Alphabet,
        strategy::{Builtin, Player},
        tournament::Tournament,
    },
    line::{Console, GuesserDialogue, Supervisor, Unfinished, score_guesses},
};

const ABOUT: &str = "\
Mastermind, line by line

Colours are numbers from 0, with spaces between them; up to ten colours they may be run together. \
A rating is two numbers: black (right place), then white (wrong place). On a terminal a bad line \
is asked for again, undo takes back a rating, and quit ends the game. Through a pipe there are no \
prompts, and a bad line stops the run.";

const EXAMPLES: &str = "\
Examples:
  mm                  think of a code, and rate the computer's guesses
  mm 5 8 0 3 3 7 1    watch it find a code of 5 holes and 8 colours
  mm -H               guess a code yourself
  mm -S               get help with a game played elsewhere
  mm -a --strategy minimax";

/// The names by which the modes override each other, so that the last one given wins.
const MODES: [&str; 4] = ["computer", "human", "solver", "all"];

/// The labels of the child seeds for the target and the strategy. Neither seed reveals the other.
const TARGET: u64 = 0;
const STRATEGY: u64 = 1;

#[derive(Debug, Parser)]
#[command(name = "mm", version, args_override_self = true)]
#[command(about = "Mastermind, line by line", long_about = ABOUT, after_help = EXAMPLES)]
#[command(override_usage = "mm [-CHSa] [OPTIONS] [holes colours] [code...]")]
pub(super) struct Mm {
    #[command(flatten)]
    modes: Modes,
    /// Allow no colour twice in a code
    #[arg(long)]
    distinct: bool,
    /// How the computer chooses its guesses
    #[arg(long, value_name = "NAME", default_value = "best", value_parser = StrategyParser)]
    strategy: Builtin,
    /// Make the random code, and a strategy that uses chance, repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The holes (1-16, default 4) and colours (1-32, default 6), then a code
    #[arg(value_name = "NUMBERS", allow_negative_numbers = true)]
    numbers: Vec<String>,
}

#[derive(Args, Debug)]
struct Modes {
    /// The computer guesses: rating itself if given a code, or else rated by you (the default)
    #[arg(short = 'C', overrides_with_all = MODES)]
    computer: bool,
    /// You guess the given code, or a random one
    #[arg(short = 'H', overrides_with_all = MODES)]
    human: bool,
    /// Enter guesses and ratings from another game, then a full stop, and the computer goes on
    #[arg(short = 'S', overrides_with_all = MODES)]
    solver: bool,
    /// The computer plays every code and prints statistics
    #[arg(short = 'a', overrides_with_all = MODES)]
    all: bool,
}

impl Mm {
    pub(super) fn run(self) -> Result<(), Failure> {
        signals::handle();
        let Modes { human, solver, all, .. } = self.modes;
        let BoardAndCode { rules, code, remark } =
            BoardAndCode::read(&self.numbers, self.distinct, !(solver || all))?;
        if let Some(remark) = remark {
            note(format_args!("mm: {remark}"));
        }
        if !human {
            check_strategy(self.strategy, rules)?;
        }
        let seed = seed_or_random(self.seed);
        if all {
            return play_all(rules, self.strategy, self.seed.unwrap_or_default());
        }
        let player = Player::new(self.strategy, seed.child(STRATEGY));
        let (mut input, mut results, mut prompts) =
            (io::stdin().lock(), io::stdout(), io::stderr());
        let person = input.is_terminal().then_some(&mut prompts as &mut dyn Write);
        let mut console = Console::new(&mut input, &mut results, person);
        if human {
            let target = code.unwrap_or_else(|| seed.child(TARGET).rng().code(rules));
            return Ok(score_guesses(&mut console, rules, target)?);
        }
        let guesser = GuesserDialogue::new(console, ShowProgress, rules, player);
        Ok(match code {
            Some(target) => guesser.rate_itself(target),
            None if solver => guesser.take_over(),
            None => guesser.ask_for_ratings(),
        }?)
    }
}

fn play_all(rules: Rules, strategy: Builtin, seed: u64) -> Result<(), Failure> {
    tournament::check_exhaustible(rules, "mark4 tournament --sample GAMES plays some")?;
    let tournament = Tournament::new(rules).seed(seed);
    let (entry, _) = tournament::play(&tournament, strategy)?;
    let out = &mut io::stdout();
    writeln!(out, "{}", entry.heading(rules, &[], &Alphabet::Numbers))?;
    let entries = [entry];
    one_draw(&entries, seed).iter().try_for_each(|warning| writeln!(out, "{warning}"))?;
    Ok(write_table(out, &entries, Bars::Omitted)?)
}

struct ShowProgress;

impl Supervisor for ShowProgress {
    fn supervise<T>(&self, label: &str, work: impl FnOnce(&CancelToken) -> T) -> T {
        with_progress(label, work)
    }
}

impl From<Unfinished> for Failure {
    fn from(stop: Unfinished) -> Self {
        match stop {
            Unfinished::InputEnded | Unfinished::Contradiction(_) => {
                Self::NoAnswer(stop.to_string())
            }
            Unfinished::BadLine { .. } | Unfinished::Read(_) => Self::BadInput(stop.to_string()),
            Unfinished::Write(error) => error.into(),
            Unfinished::Engine(error) => error.into(),
        }
    }
}
