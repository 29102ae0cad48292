//! Arguments that several subcommands share.

use std::{ffi::OsStr, path::Path};

use clap::{
    Arg, Args, Command,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
    value_parser,
};
use rayon::ThreadPoolBuilder;

use super::{Failure, tree_path::TreePath};
use crate::{
    engine::{
        board::{Rules, Seed},
        kernel::choose_kernel,
        strategy::Builtin,
        tree::Report,
        tree_file::TreeFile,
    },
    game::Choice,
};

pub(super) fn choice<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::all().map(T::name)).try_map(|name| T::named(&name))
}

/// `--save-tree` and `--depth`.
#[derive(Args, Clone, Debug)]
pub(super) struct SaveTreeArg {
    /// Write the strategy to this file: Graphviz if it ends in .dot, a book if in .book, or JSON
    #[arg(long, value_name = "FILE")]
    save_tree: Option<TreePath>,
    /// Draw only the first N guesses of each game in a .dot file
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..), requires = "save_tree")]
    depth: Option<u32>,
}

impl SaveTreeArg {
    pub(super) fn is_given(&self) -> bool {
        self.save_tree.is_some()
    }

    /// Whether the tree would be written over `file`.
    pub(super) fn replaces(&self, file: &Path) -> bool {
        self.save_tree.as_ref().is_some_and(|path| path.is(file))
    }

    /// Fails now if `save` would, so that long work is not done for nothing.
    pub(super) fn check(&self, covers_board: bool) -> Result<(), Failure> {
        self.save_tree
            .iter()
            .try_for_each(|path| path.check_writable(covers_board, self.depth.is_some()))
    }

    /// Saves the tree if `--save-tree` was given. `games` are the games that the tree played.
    pub(super) fn save(&self, file: &TreeFile, games: &Report) -> Result<(), Failure> {
        let depth = self.depth.map_or(usize::MAX, |depth| depth as usize);
        self.save_tree.iter().try_for_each(|path| path.save(file, games, depth))
    }
}

/// `--threads`.
#[derive(Args, Clone, Copy, Debug)]
pub(super) struct ThreadsArg {
    /// Work on this many threads, up to 256 [default: one a core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl ThreadsArg {
    /// Starts the threads, which must not be running yet.
    pub(super) fn apply(self) -> Result<(), Failure> {
        // MARK4_KERNEL lets a benchmark time the kernels that other CPUs would choose.
        if std::env::var("MARK4_KERNEL").is_ok_and(|name| !choose_kernel(&name)) {
            return Err(Failure::about("MARK4_KERNEL", "this CPU has no kernel of that name"));
        }
        let pool = ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from));
        pool.build_global().map_err(|error| Failure::about("cannot start the threads", error))
    }
}

/// Reads a strategy's name in any case, and offers the names to the help and to completions.
#[derive(Clone)]
pub(super) struct StrategyParser;

impl TypedValueParser for StrategyParser {
    type Value = Builtin;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Builtin, clap::Error> {
        let name = value.to_string_lossy().trim().to_lowercase();
        PossibleValuesParser::new(Builtin::ALL.map(Builtin::name))
            .try_map(|name| name.parse::<Builtin>())
            .parse_ref(command, arg, name.as_ref())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue>>> {
        Some(Box::new(Builtin::ALL.map(Builtin::name).map(PossibleValue::new).into_iter()))
    }
}

/// Refuses a board that is too large for `strategy`, and names one that can play it.
pub(super) fn check_strategy(strategy: Builtin, rules: Rules) -> Result<(), Failure> {
    let advise = |error| Failure::from(error).with_advice("--strategy best plays every board");
    strategy.check(rules).map_err(advise)
}

/// The seed of `--seed`, or a fresh one.
pub(super) fn seed_or_random(given: Option<u64>) -> Seed {
    Seed(given.unwrap_or_else(rand::random))
}
