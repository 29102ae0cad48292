//! Boards, codes, scores, strategies and searches.
//!
//! Nothing here knows a terminal, a file, a clock or a global random generator.

mod board;
mod count;
mod error;
mod facts;
mod notation;
mod kernel;
mod position;
mod seed;
mod slips;
mod strategy;
mod watch;

pub use board::{Clue, Code, CodeError, Rules, RulesError, Score, ScoreError};
pub(crate) use board::{MAX_COLOURS, MAX_HOLES, PRESETS, Preset, SYMBOLS, symbol_char};
pub(crate) use count::Count;
pub use error::Error;
pub(crate) use facts::{Facts, facts};
pub(crate) use notation::{
    Alphabet, NotationError, excerpt, normalise, parse_clue, parse_code, parse_score, printable,
};
pub use position::Position;
pub(crate) use seed::{Dice, Seed};
pub(crate) use slips::{Suspect, describe_suspects, suspects};
pub(crate) use strategy::Player;
pub use strategy::{Builtin, Strategy};
pub(crate) use watch::{Progress, Watch};
