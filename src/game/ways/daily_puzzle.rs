//! The day's puzzle.

use super::{TargetSource, USUAL, WayRules};
use crate::{
    engine::coach::Grade,
    game::{
        model::Side,
        panes::{Pane, PuzzleGame},
    },
};

/// The part of the day's seed that it is made from, so that it says nothing of the day's game.
const PUZZLE: u64 = u64::from_le_bytes(*b"puzzle..");

pub(super) static RULES: WayRules = WayRules {
    name: "daily-puzzle",
    heading: Some("Puzzle"),
    targets: TargetSource::Daily,

    assistance: false,
    deal: |way, side, deck, _| match (side, way.day()) {
        (Side::Right, Some(date)) => Pane::Puzzle(PuzzleGame::new(
            deck.rules,
            Grade::Medium,
            date.seed(deck.rules).child(PUZZLE),
        )),
        _ => Pane::Empty,
    },
    results: |_, panes, _| Vec::from_iter(panes.puzzle().and_then(PuzzleGame::result)),
    ..USUAL
};
