//! Ways to choose the next guess.

mod best;
mod builtin;
mod chance;
mod depth_model;
mod game_lengths;
mod human;
pub(super) mod large;
mod look_ahead;
mod match_play;
mod player;
mod priced;
mod ranking;
mod wrong_score;

pub use builtin::{Builtin, UnknownStrategy};
pub(crate) use chance::{BestChance, best_chance};
pub(super) use game_lengths::GameLengths;
pub(crate) use game_lengths::{MatchChances, match_chances};
pub(super) use look_ahead::LookAhead;
pub(super) use match_play::Stakes;
pub(crate) use match_play::match_guess;
pub(crate) use player::Player;
pub(crate) use ranking::{RankedGuess, top_guesses};
pub(crate) use wrong_score::guess_despite_a_wrong_score;

use crate::engine::{board::Code, position::Position};

/// A way to choose guesses, to enter in a tournament.
///
/// A strategy sees the clues and never the target. It must give the same guess whenever it is
/// shown the same position, since a tournament asks once for all the games that pass through it.
pub trait Strategy: Sync {
    /// The next guess: any code of the board, whether or not it may be the target.
    fn guess(&self, position: &Position) -> Code;
}
