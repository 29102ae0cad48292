//! The game's basic types, and what every other layer needs: limits, errors, seeded randomness and
//! cancellation. A value of any of these types is valid by construction.
//!
//! A *code* has a *symbol*, or colour, in each *place*, or hole. The *target* is the secret code. A
//! *clue*, also called a *row*, is a guess together with its score.

mod choice;
mod code;
mod count;
mod error;
mod house_rules;
mod limits;
mod presets;
mod relabelling;
mod rules;
mod score;
mod seed;
#[cfg(test)]
mod tests;
mod token;

pub(crate) use choice::{Choice, choice};
pub use code::{Code, CodeError};
pub(crate) use code::{SYMBOLS, symbol_char};
pub(crate) use count::Count;
pub use error::Error;
pub(crate) use house_rules::HouseRule;
pub(crate) use limits::{LISTED_LIMIT, MAX_COLOURS, MAX_GAME, MAX_HOLES};
pub(crate) use presets::Preset;
pub(crate) use relabelling::Relabelling;
pub use rules::{Rules, RulesError};
pub(crate) use score::group_by_score;
pub use score::{Clue, Score, ScoreError};
pub(crate) use seed::{Seed, SeededRng};
pub(crate) use token::{CancelToken, Progress};
