//! Puzzles, one after another.

use super::{ModeRules, USUAL};
use crate::game::{
    model::Side,
    seats::{PuzzleGame, Seat},
};

pub(super) static RULES: ModeRules = ModeRules {
    name: "puzzle",
    heading: Some("Puzzle"),
    // It would fill the answer into the notes.
    assistance: false,
    start_games: |_, side, seeds, setup| match side {
        Side::Left => Seat::Empty,
        Side::Right => Seat::Puzzle(PuzzleGame::new(seeds.rules, setup.grade, seeds.scorer_seed())),
    },
    // One that was given up before it was begun does not count.
    results: |_, seats, _| {
        Vec::from_iter(seats.puzzle().filter(|it| it.is_begun()).and_then(PuzzleGame::result))
    },
    ..USUAL
};
