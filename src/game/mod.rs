//! The rules of play, as plain state machines.
//!
//! A game is its board, its seed and its moves. Nothing here waits or thinks at length: a game
//! that needs the engine's help states a [`Question`], and takes the [`Answer`] when it comes.

mod choices;
mod date;
mod guesser;
mod hint;
mod notes;
mod question;
mod record;
mod refusal;
mod review;
mod scoreboard;
mod scorer;
mod series;
mod table;
#[cfg(test)]
pub(crate) mod testing;
pub(crate) mod wording;

pub(crate) use choices::{
    Assistance, Choice, Level, MAX_SCREEN_COLOURS, Setter, Setup, choice, screen_board,
};
pub(crate) use date::Date;
pub(crate) use guesser::{Guesser, Phase, Slip};
pub(crate) use hint::{Fact, Hint};
pub(crate) use notes::{Cell, Mark, Notes};
pub(crate) use question::{Answer, Question};
pub(crate) use record::{Ending, GameId, Origin, Outcome, Played, Record};
pub(crate) use refusal::Refusal;
pub(crate) use review::{NEGLIGIBLE, Review};
pub(crate) use scoreboard::Scoreboard;
pub(crate) use scorer::Scorer;
pub(crate) use series::{Series, Side, Tally, Verdict};
pub(crate) use table::{Deck, Table};
