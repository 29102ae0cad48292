//! Why the engine has no answer.

use super::Rules;

/// Why the engine has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No code fits all the clues.
    #[error("the scores contradict each other: no code fits them all")]
    Inconsistent,
    /// The board has more codes than the request can go through.
    #[error("{rules} has {} codes, and {task} takes boards of at most {limit}", rules.size())]
    #[non_exhaustive]
    TooLarge {
        /// The board asked for.
        rules: Rules,
        /// What was asked of it.
        task: &'static str,
        /// The most codes that this takes.
        limit: u128,
    },
    /// The work was stopped before it finished.
    #[error("interrupted")]
    Cancelled,
}

impl Error {
    /// Refuses `task` on a board of more than `limit` codes.
    pub(crate) fn check_size(rules: Rules, task: &'static str, limit: u128) -> Result<(), Self> {
        if rules.size() > limit { Err(Self::TooLarge { rules, task, limit }) } else { Ok(()) }
    }
}
