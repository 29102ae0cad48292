//! `mark4 tournament`: plays strategies, tree files and external programs against the same targets.

mod contest;
mod entrant;
mod games_csv;
mod process;
mod referee;

use std::{io::Write, num::NonZeroU32, path::PathBuf, time::Duration};

use clap::{Args, value_parser};
use contest::{Contest, PlayedTree};
pub(super) use contest::{check_exhaustible, play};
use entrant::{Entrant, EntrantKind};
use process::CommandLine;

use super::{
    Failure,
    arguments::{SaveTreeArg, StrategyParser, ThreadsArg},
    board::{BoardArg, CluesArg, Given, OpeningArg},
    failure::note,
    output::json_line,
    results::{Bars, EntrantResult, one_draw, write_comparisons, write_table},
    tree_path::TreePath,
};
use crate::engine::{board::Seed, strategy::Builtin, tournament::Tournament, tree_file::TreeFile};

/// The most games in a sample.
const SAMPLE_LIMIT: i64 = 1_000_000;
/// The largest value of `--move-seconds`, which is one day.
const MOVE_SECONDS_LIMIT: f64 = 86_400.0;

const EXAMPLES: &str = "\
Examples:
  mark4 tournament --rules 4x6 --strategy minimax,parts,entropy,best
  mark4 tournament --rules 4x6 --strategy minimax --save-tree knuth.json
  mark4 tournament --tree knuth.json --program 'python3 solver.py' --csv games.csv
  mark4 tournament --tree knuth.json --save-tree knuth.dot --depth 2
  mark4 tournament --rules 8x8 --sample 20 --seed 1

first and random guess a code that may be the target. minimax, expected, parts
and entropy are the classic rules. best plays as well as it can without a wait,
and `mark4 optimize` finds the optimum. The others are the levels of the game.

A program reads `game 4x6`, and prints a guess such as `0011`. It reads the
score, such as `1,0`, and guesses again. It does not answer the winning `4,0`:
next comes `game`, or the end of its input.";

#[derive(Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct TournamentArgs {
    #[command(flatten)]
    board: BoardArg,
    /// Enter these strategies, with commas between them [default: best, if nothing else is entered]
    #[arg(long, value_name = "NAME", value_parser = StrategyParser, value_delimiter = ',')]
    strategy: Vec<Builtin>,
    /// Enter the strategy tree in this file, on its own board; - is standard input
    #[arg(long, value_name = "FILE")]
    tree: Vec<TreePath>,
    /// Enter a program, which reads scores and prints guesses, a line each, as below
    #[arg(long, value_name = "COMMAND")]
    program: Vec<CommandLine>,
    /// Stop a program that takes longer than this over a move
    #[arg(long, value_name = "S", default_value = "10", value_parser = seconds)]
    move_seconds: Duration,
    #[command(flatten)]
    opening: OpeningArg,
    /// Let the strategies guess only codes that may be the target
    #[arg(long)]
    candidates_only: bool,
    /// Play this many random targets instead of all, and give the standard error
    #[arg(long, value_name = "GAMES", value_parser = value_parser!(u32).range(1..=SAMPLE_LIMIT))]
    sample: Option<u32>,
    /// Choose the sample, and the luck of strategies that use chance
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    threads: ThreadsArg,
    #[command(flatten)]
    save_tree: SaveTreeArg,
    /// Write every game to this file: its target, and each entrant's number of guesses
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Print one JSON object an entrant
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.trim().parse().ok().filter(|&s| s > 0.0 && s <= MOVE_SECONDS_LIMIT);
    let refusal = || format!("a move has more than 0 seconds, and at most {MOVE_SECONDS_LIMIT}");
    seconds.map(Duration::from_secs_f64).ok_or_else(refusal)
}

impl TournamentArgs {
    pub(super) fn run(mut self, out: &mut impl Write) -> Result<(), Failure> {
        if self.strategy.is_empty() && self.tree.is_empty() && self.program.is_empty() {
            self.strategy.push(Builtin::Best);
        }
        self.threads.apply()?;
        self.check_flags()?;
        let entrants =
            Entrant::all(&self.strategy, &self.tree, &self.program, self.board.symbols())?;
        let contest = self.contest(&entrants)?;

        // If one entrant fails, the others still play. After Ctrl-C, the finished ones are shown.
        let (mut entries, mut failures) = (Vec::new(), Vec::new());
        for entrant in entrants {
            match contest.play(entrant, self.json, out) {
                Ok((entry, tree)) => {
                    failures.extend(self.save(&contest, &entry, tree).err());
                    entries.push(entry);
                }
                Err(failure) => failures.push(failure),
            }
            if matches!(failures.last(), Some(Failure::Interrupted)) {
                break;
            }
        }
        if let Some(path) = self.csv.as_ref().filter(|_| !entries.is_empty()) {
            failures.extend(games_csv::save(path, &entries, &contest.given.alphabet).err());
        }
        let printed = self.print(&contest.given, &entries, out);
        failures.extend(printed.err());
        Failure::gravest(failures)
    }

    /// Checks the flags and the output paths before any game, so that a long run is not wasted.
    fn check_flags(&self) -> Result<(), Failure> {
        let is_steered = self.opening.is_given() || self.candidates_only;
        if is_steered && self.strategy.is_empty() {
            let flags = "--opening and --candidates-only";
            return Err(Failure::about(flags, "they cannot be used with only trees and programs"));
        }
        let is_one_tree = self.strategy.len() + self.tree.len() + self.program.len() == 1;
        if self.save_tree.is_given() && !is_one_tree {
            let cause = "a file holds one strategy, so enter just one";
            return Err(Failure::about("--save-tree", cause));
        }
        self.save_tree.check(self.sample.is_none())?;
        self.csv.as_deref().map_or(Ok(()), games_csv::check)
    }

    /// Sets up the board and the targets. They come from the first tree file, if there is one.
    fn contest(&self, entrants: &[Entrant]) -> Result<Contest, Failure> {
        let first_tree = entrants.iter().find_map(|entrant| match &entrant.player {
            EntrantKind::Tree(file) => Some(file),
            _ => None,
        });
        let given = match first_tree {
            None => self.board.read(&CluesArg::default(), Some(&self.opening))?,
            Some(file) => {
                let rules = self.board.rules().unwrap_or(file.rules);
                let alphabet = match self.board.symbols() {
                    Some(_) => self.board.alphabet(file.rules)?,
                    None => file.alphabet.clone(),
                };
                let opening = self.opening.parse(file.rules, &alphabet)?;
                Given::stored(rules, alphabet, file.clues.clone(), opening)
            }
        };
        entrants.iter().try_for_each(|entrant| entrant.check(&given))?;

        let mut tournament = Tournament::new(given.rules)
            .seed(self.seed)
            .candidates_only(self.candidates_only)
            .needs_tree(self.save_tree.is_given());
        if let Some(opening) = given.opening {
            tournament = tournament.opening(opening);
        }
        match self.sample.and_then(NonZeroU32::new) {
            Some(_) if !given.clues.is_empty() => {
                return Err(Failure::about(
                    "--sample",
                    "a tree that starts from clues cannot be sampled",
                ));
            }
            Some(games) => tournament = tournament.sample(games),
            None if given.clues.is_empty() => {
                check_exhaustible(given.rules, "--sample GAMES plays some")?
            }
            None => {}
        }
        let (is_sampled, seed) = (self.sample.is_some(), Seed(self.seed));
        let (needs_tree, move_limit) = (self.save_tree.is_given(), self.move_seconds);
        Ok(Contest { given, tournament, is_sampled, needs_tree, seed, move_limit })
    }

    fn save(
        &self,
        contest: &Contest,
        entry: &EntrantResult,
        tree: PlayedTree,
    ) -> Result<(), Failure> {
        let Some(tree) = tree?.filter(|_| self.save_tree.is_given()) else { return Ok(()) };
        if contest.is_sampled && self.tree.is_empty() {
            note("mark4: the saved tree has only the guesses that this sample called for");
        }
        let Given { rules, alphabet, clues, .. } = &contest.given;
        let file =
            TreeFile { rules: *rules, alphabet: alphabet.clone(), clues: clues.clone(), tree };
        self.save_tree.save(&file, &entry.report)
    }

    fn print(
        &self,
        given: &Given,
        entries: &[EntrantResult],
        out: &mut impl Write,
    ) -> Result<(), Failure> {
        let Some(first) = entries.first() else { return Ok(()) };
        if self.json {
            let mut objects =
                entries.iter().map(|entry| entry.json(given.rules).versus(&entry.report, entries));
            return Ok(objects.try_for_each(|object| json_line(out, &object))?);
        }
        let seed = self.sample.map_or_else(String::new, |_| format!(", seed {}", self.seed));
        writeln!(out, "{}{seed}", first.heading(given.rules, &given.clues, &given.alphabet))?;
        one_draw(entries, self.seed).iter().try_for_each(|warning| writeln!(out, "{warning}"))?;
        write_table(out, entries, Bars::Drawn)?;
        Ok(write_comparisons(out, entries)?)
    }
}
