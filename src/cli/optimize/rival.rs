//! `--against`: the rival strategy or tree against which the search maximises the match score.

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

/// Parses `--against`. A value that neither names a strategy nor looks like a path is reported as a
/// mistyped strategy.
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

    /// The board that the user asked for, or by default that of the rival's tree file.
    pub(super) fn board(&self, asked: &BoardArg) -> BoardArg {
        match self {
            Self::Strategy(_) => asked.clone(),
            Self::Tree(_, file) => asked.or_those_of(file),
        }
    }

    pub(super) fn uses_chance(&self) -> bool {
        matches!(self, Self::Strategy(strategy) if strategy.uses_chance())
    }

    /// The rival's name in a journal. A tree is identified by its game lengths and not by its path,
    /// because the file may be moved.
    pub(super) fn kind(&self) -> &'static str {
        match self {
            Self::Strategy(strategy) => strategy.name(),
            Self::Tree(..) => "tree",
        }
    }

    /// Plays the rival against every target. It returns `None` if the work is cancelled.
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
            // Carry on, because the cancelled search stops at once but still returns a tree.
            Err(Error::Cancelled) => Ok(None),
            games => Ok(Some(games?)),
        }
    }
}
