//! Help for the player: hints, the reasoning behind them, and the review of a game.

mod hint;
mod jobs;
mod reasoning;
mod review;

pub(crate) use hint::{Coach, Hint};
pub(crate) use jobs::{best_game, proof, suspect_rows};
pub(crate) use reasoning::Reasoning;
pub(crate) use review::{Lesson, NEGLIGIBLE, Practice, Rating, Review, Selection, accuracy};
