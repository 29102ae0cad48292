//! `--against`: the strategy or the tree that the search replies to.

use std::{ffi::OsStr, path::Path};

use clap::{Arg, Command, builder::TypedValueParser};

use crate::{
    cli::{
        Failure,
        arguments::StrategyParser,
        board::BoardArg,
        tree_path::{TreePath, check_board},
    },
    engine::{
        board::{CancelToken, Error, Rules},
        notation::printable,
        strategy::Builtin,
        tournament::Tournament,
        tree::Report,
        tree_file::TreeFile,
    },
};

/// The value of `--against`.
#[derive(Clone, Debug)]
pub(super) enum RivalName {
    Strategy(Builtin),
    Tree(TreePath),
}

/// A word that is neither a strategy nor a file is refused as a mistyped strategy.
#[derive(Clone)]
pub(super) struct RivalParser;

impl TypedValueParser for RivalParser {
    type Value = RivalName;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<RivalName, clap::Error> {
        let is_path =
            Path::new(value).exists() || value.to_string_lossy().contains(['.', '/', '\\']);
        match StrategyParser.parse_ref(command, arg, value) {
            Err(_) if is_path || value == "-" => Ok(RivalName::Tree(value.to_owned().into())),
            strategy => strategy.map(RivalName::Strategy),
        }
    }
}

#[derive(derive_more::Display)]
pub(super) enum Rival {
    Strategy(Builtin),
    #[display("{}", printable(&_0.to_string()))]
    Tree(TreePath, TreeFile),
}

impl Rival {
    pub(super) fn load(name: &RivalName, board: &BoardArg) -> Result<Self, Failure> {
        Ok(match name {
            &RivalName::Strategy(strategy) => Self::Strategy(strategy),
            RivalName::Tree(path) => Self::Tree(path.clone(), path.load(board.symbols())?),
        })
    }

    /// The board that was asked for, or else that of a tree.
    pub(super) fn board(&self, asked: &BoardArg) -> BoardArg {
        match self {
            Self::Strategy(_) => asked.clone(),
            Self::Tree(_, file) => asked.or_those_of(file),
        }
    }

    pub(super) fn uses_chance(&self) -> bool {
        matches!(self, Self::Strategy(strategy) if strategy.uses_chance())
    }

    /// What a journal calls it. A tree's file may be moved, and its games say which it is.
    pub(super) fn kind(&self) -> &'static str {
        match self {
            Self::Strategy(strategy) => strategy.name(),
            Self::Tree(..) => "tree",
        }
    }

    /// Its games against every target, unless the work is cancelled.
    pub(super) fn play(
        &self,
        rules: Rules,
        token: &CancelToken,
    ) -> Result<Option<Report>, Failure> {
        let tournament = Tournament::new(rules).token(token);
        let games = match self {
            &Self::Strategy(strategy) => tournament.play_builtin(strategy),
            Self::Tree(path, file) => {
                check_board(path, file, rules)?;
                if !file.clues.is_empty() {
                    return Err(Failure::about(path, "a rival's tree cannot start from clues"));
                }
                let played = file.play(&tournament.targets()?, false);
                Ok(played.map_err(|miss| Failure::missed(path, &miss, &file.alphabet))?)
            }
        };
        match games {
            // The search stops at once too, but with a tree to keep.
            Err(Error::Cancelled) => Ok(None),
            games => Ok(Some(games?)),
        }
    }
}
