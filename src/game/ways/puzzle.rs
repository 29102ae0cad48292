//! Puzzles, one after another.

use super::{USUAL, WayRules};
use crate::game::{
    model::Side,
    panes::{Pane, PuzzleGame},
};

pub(super) static RULES: WayRules = WayRules {
    name: "puzzle",
    heading: Some("Puzzle"),
    // It would fill the answer into the notes.
    assistance: false,
    deal: |_, side, deck, setup| match side {
        Side::Left => Pane::Empty,
        Side::Right => Pane::Puzzle(PuzzleGame::new(deck.rules, setup.grade, deck.scorer_seed())),
    },
    // One that was given up before it was begun does not count.
    results: |_, panes, _| {
        Vec::from_iter(panes.puzzle().filter(|it| it.is_begun()).and_then(PuzzleGame::result))
    },
    ..USUAL
};
