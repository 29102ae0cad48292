//! The engine's error type.

use super::{CodeError, MAX_GAME, Rules};

/// Why the engine has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No code fits all the clues.
    #[error("the scores contradict each other: no code fits them all")]
    Inconsistent,
    /// The board has too many codes for the requested task.
    #[error("{rules} has {} codes, and {task} takes boards of at most {limit}", rules.guess_count())]
    #[non_exhaustive]
    TooLarge {
        /// The board asked for.
        rules: Rules,
        /// The task that was refused.
        task: &'static str,
        /// The most codes that the task accepts.
        limit: u128,
    },
    /// A strategy, or an opening, gave a code of another board.
    #[error("a guess is not on the board: {0}")]
    BadGuess(CodeError),
    /// A strategy did not find a target in 250 guesses.
    #[error("a game was not over after {MAX_GAME} guesses")]
    Endless,
    /// The work was stopped before it finished.
    #[error("interrupted")]
    Cancelled,
    /// An internal consistency check failed. This is a bug in Mark4.
    #[error("internal error, please report it: {0}")]
    Internal(&'static str),
}

impl Error {
    /// Refuses `task` on a board of more than `limit` legal guesses.
    pub(crate) fn check_size(rules: Rules, task: &'static str, limit: u128) -> Result<(), Self> {
        if rules.guess_count() > limit {
            Err(Self::TooLarge { rules, task, limit })
        } else {
            Ok(())
        }
    }
}
