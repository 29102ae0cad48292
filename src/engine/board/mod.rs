//! The nouns of the game. A value of any of these types is valid by construction.

mod code;
mod rules;
mod score;

pub use code::{Code, CodeError};
pub(crate) use code::{SYMBOLS, symbol_char};
pub(crate) use rules::{MAX_COLOURS, MAX_HOLES, PRESETS, Preset};
pub use rules::{Rules, RulesError};
pub use score::{Clue, Score, ScoreError};
