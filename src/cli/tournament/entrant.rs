//! The entrants of a tournament: built-in strategies, tree files and external programs.

use std::collections::HashSet;

use super::process::CommandLine;
use crate::{
    cli::{
        Failure,
        arguments::check_strategy,
        board::Given,
        tree_path::{TreePath, check_board},
    },
    engine::{notation::Symbols, strategy::Builtin, tree_file::TreeFile},
};

pub(super) struct Entrant {
    /// The entrant's name in the results, which is unique in the tournament.
    pub(super) name: String,
    /// The entrant's name in error messages.
    pub(super) subject: String,
    pub(super) player: EntrantKind,
}

pub(super) enum EntrantKind {
    Strategy(Builtin),
    Tree(TreeFile),
    Program(CommandLine),
}

impl Entrant {
    /// Lists the strategies, then the trees, then the programs. `symbols` apply to any tree file
    /// that names none.
    pub(super) fn all(
        strategies: &[Builtin],
        trees: &[TreePath],
        programs: &[CommandLine],
        symbols: Option<&Symbols>,
    ) -> Result<Vec<Self>, Failure> {
        let (mut taken, mut entrants) = (HashSet::new(), Vec::new());
        let mut enter = |given: String, subject: Option<String>, player| {
            let numbered =
                |number| if number == 1 { given.clone() } else { format!("{given} ({number})") };
            let name =
                (1..).map(numbered).find(|name| taken.insert(name.clone())).unwrap_or_default();
            entrants.push(Self { subject: subject.unwrap_or_else(|| name.clone()), name, player });
        };
        for &strategy in strategies {
            enter(strategy.to_string(), None, EntrantKind::Strategy(strategy));
        }
        for path in trees {
            enter(path.as_given(), Some(path.to_string()), EntrantKind::Tree(path.load(symbols)?));
        }
        for command in programs {
            enter(command.to_string(), None, EntrantKind::Program(command.clone()));
        }
        Ok(entrants)
    }

    /// Checks that the entrant can play the tournament's board, starting from its clues.
    pub(super) fn check(&self, given: &Given) -> Result<(), Failure> {
        let clues = match &self.player {
            EntrantKind::Strategy(strategy) => {
                check_strategy(*strategy, given.rules).map(|()| &[][..])?
            }
            EntrantKind::Tree(file) => {
                check_board(&self.subject, file, given.rules)?;
                &file.clues
            }
            EntrantKind::Program(_) => &[],
        };
        if clues != given.clues {
            let cause = "a tree that starts from clues can only meet trees with the same clues";
            return Err(Failure::about(&self.subject, cause));
        }
        Ok(())
    }
}
