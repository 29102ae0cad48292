//! The Four Digit Number Game (Bulls and Cows, Mastermind): its engine, and the programs on it.

mod cli;
mod engine;
mod game;
mod line;
mod store;
mod tui;

#[doc(hidden)]
pub use cli::{run_mark4, run_mm};
pub use engine::{
    Builtin, Clue, Code, CodeError, Error, Position, Report, Rules, RulesError, Score, ScoreError,
    Strategy, Tournament, UnknownStrategy,
};
