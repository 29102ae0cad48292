//! The inputs shared by every function that chooses a guess on a listed board.

use super::Space;
use crate::engine::board::CancelToken;

/// The guesses to choose from, and the token that cancels the choice.
#[derive(Clone, Copy)]
pub(in crate::engine) struct SearchContext<'a> {
    pub(in crate::engine) space: &'a Space,
    /// Only codes that may be the target can be guessed.
    pub(in crate::engine) candidates_only: bool,
    pub(in crate::engine) token: &'a CancelToken,
}

impl<'a> SearchContext<'a> {
    /// A context in which every legal guess is allowed.
    pub(in crate::engine) fn new(space: &'a Space, token: &'a CancelToken) -> Self {
        Self { space, candidates_only: false, token }
    }
}
