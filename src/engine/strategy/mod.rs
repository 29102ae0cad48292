//! Strategies, which choose the next guess.
//!
//! These terms are used throughout:
//!
//! - A *candidate* is a code that may still be the target, and a *probe* is any other guess.
//! - A guess splits the candidates into *parts* by score, and a *reply* is the next guess on a
//!   part.
//! - A strategy's *total* is the sum of the guesses that it needs for each candidate.
//! - A *rollout* plays a quick strategy against every candidate, to see how many guesses it takes.
//! - A *book* is a precomputed strategy for a whole board.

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
pub(crate) use chance::{BestChance, ChanceKind, best_chance};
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

    /// Lets a tournament give a built-in strategy its seed, and refuse a board too large for it.
    #[doc(hidden)]
    fn as_builtin(&self) -> Option<Builtin> {
        None
    }
}

/// A built-in strategy can be used wherever one of your own can.
///
/// ```
/// use mark4::{Builtin, Code, Position, Rules, Strategy, Tournament};
///
/// /// Opens as Knuth does, and then plays as another strategy.
/// struct AfterKnuth<S>(S);
///
/// impl<S: Strategy> Strategy for AfterKnuth<S> {
///     fn guess(&self, position: &Position) -> Code {
///         match position.clues() {
///             [] => Strategy::guess(&Builtin::Minimax, position),
///             _ => self.0.guess(position),
///         }
///     }
/// }
///
/// let entrants: [&dyn Strategy; 2] = [&Builtin::Minimax, &AfterKnuth(Builtin::Minimax)];
/// for entrant in entrants {
///     assert_eq!(Tournament::new(Rules::MASTERMIND).play(entrant)?.total(), 5801);
/// }
/// # Ok::<(), mark4::Error>(())
/// ```
impl Strategy for Builtin {
    /// This method cannot fail, so it falls back on `best` if the board is too large for `minimax`,
    /// `expected`, `parts` or `entropy`. [`Builtin::guess`] and tournaments return an error
    /// instead.
    fn guess(&self, position: &Position) -> Code {
        let guess = Builtin::guess(self, position).or_else(|_| Self::Best.guess(position));
        guess.unwrap_or(position.candidates()[0])
    }

    fn as_builtin(&self) -> Option<Builtin> {
        Some(*self)
    }
}
