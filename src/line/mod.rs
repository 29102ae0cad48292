//! The line-by-line dialogues of `mm`, over any reader and writers.

mod console;
mod guesser;
mod scorer;

use std::io;

use crate::engine::{
    board::{CancelToken, Error},
    coach::{Suspect, describe_suspects},
};

pub(crate) use console::Console;
pub(crate) use guesser::GuesserDialogue;
pub(crate) use scorer::score_guesses;

/// Why a dialogue ended with the code not found.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unfinished {
    #[error("the input ended before the code was found")]
    InputEnded,
    #[error("{}. {}", Error::Inconsistent, describe_suspects(.0))]
    Contradiction(Vec<Suspect>),
    #[error("line {line}: {cause}")]
    BadLine { line: u64, cause: String },
    #[error("cannot read the input: {0}")]
    Read(io::Error),
    #[error(transparent)]
    Write(#[from] io::Error),
    #[error(transparent)]
    Engine(#[from] Error),
}

/// Runs the engine's long work, so that whoever owns the terminal can show and cancel it.
pub(crate) trait Supervisor {
    fn supervise<T>(&self, label: &str, work: impl FnOnce(&CancelToken) -> T) -> T;
}

/// Runs the work without showing progress.
#[cfg(any(test, fuzzing))]
impl Supervisor for CancelToken {
    fn supervise<T>(&self, _label: &str, work: impl FnOnce(&CancelToken) -> T) -> T {
        work(self)
    }
}

#[cfg(test)]
mod tests;
