//! What the benchmarks measure and no command shows. It is not part of the library's interface.

pub use crate::engine::tournament::{match_score_against_best, match_score_ceiling};
use crate::engine::{
    board::{CancelToken, Clue, Code, Error, Rules},
    position::Position,
    strategy,
};

/// The guess of `perfect` in a match, from the two scoreboards.
pub fn match_guess(rules: Rules, own: &[Clue], rival: &[Clue]) -> Result<Code, Error> {
    let token = &CancelToken::default();
    strategy::match_guess(&Position::find(rules, own, token)?, rival, token)
}
