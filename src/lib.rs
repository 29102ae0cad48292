//! The Four Digit Number Game (Bulls and Cows, Mastermind): its engine, and the programs on it.

mod engine;

pub use engine::{Clue, Code, CodeError, Rules, RulesError, Score, ScoreError};
