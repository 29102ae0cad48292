//! The Four Digit Number Game (Bulls and Cows, Mastermind): its engine, and the programs on it.

mod cli;
mod engine;
mod line;

#[doc(hidden)]
pub use cli::{run_mark4, run_mm};
pub use engine::{Clue, Code, CodeError, Rules, RulesError, Score, ScoreError};
