//! The day's puzzle.

use super::{ModeRules, TargetSource, USUAL};
use crate::{
    engine::coach::Grade,
    game::{
        model::Side,
        seats::{PuzzleGame, Seat},
    },
};

/// The part of the day's seed that it is made from, so that it says nothing of the day's game.
const PUZZLE: u64 = u64::from_le_bytes(*b"puzzle..");

pub(super) static RULES: ModeRules = ModeRules {
    name: "daily-puzzle",
    heading: Some("Puzzle"),
    targets: TargetSource::Daily,

    assistance: false,
    start_games: |mode, side, seeds, _| match (side, mode.day()) {
        (Side::Right, Some(date)) => Seat::Puzzle(PuzzleGame::new(
            seeds.rules,
            Grade::Medium,
            date.seed(seeds.rules).child(PUZZLE),
        )),
        _ => Seat::Empty,
    },
    results: |_, seats, _| Vec::from_iter(seats.puzzle().and_then(PuzzleGame::result)),
    ..USUAL
};
