//! Boards, codes, scores, strategies and searches.
//!
//! Nothing here knows a terminal, a file, a clock or a global random generator.

mod appraisal;
mod board;
pub(crate) mod book;
mod count;
mod error;
mod evasive;
mod facts;
mod kernel;
mod large;
mod listed;
mod notation;
mod position;
mod relabel;
mod search;
mod seed;
mod slips;
mod strategy;
mod tournament;
mod tree;
mod tree_file;
mod watch;

pub(crate) use appraisal::{Appraisal, appraise};
pub use board::{Clue, Code, CodeError, Rules, RulesError, Score, ScoreError};
pub(crate) use board::{MAX_COLOURS, MAX_HOLES, PRESETS, Preset, SYMBOLS, symbol_char};
pub(crate) use count::Count;
pub use error::Error;
pub(crate) use evasive::{EVASIVE_LIMIT, evasive_score};
pub(crate) use facts::{Facts, facts};
pub(crate) use notation::{
    Alphabet, Encoding, NotationError, decode, excerpt, normalise, parse_clue, parse_code,
    parse_score, printable,
};
pub(crate) use position::LISTED_LIMIT;
pub use position::Position;
pub(crate) use relabel::Relabelling;
pub(crate) use search::{Limits, Optimum, SearchError, optimize};
pub(crate) use seed::{Dice, Seed};
pub(crate) use slips::{Suspect, describe_suspects, suspects};
pub(crate) use strategy::Player;
pub use strategy::{Builtin, Strategy, UnknownStrategy};
pub(crate) use tournament::{MAX_GAME, Played};
pub use tournament::{Report, Tournament};
pub(crate) use tree::{Tree, group_by_score};
pub(crate) use tree_file::{Fault, TREE_FILE_LIMIT, TreeFile};
pub(crate) use watch::{Progress, Watch};
