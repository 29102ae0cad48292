//! The day's number. The left pane is empty until the player has finished, and then shows how the
//! computer finds the same number.

use super::{Deck, ModeRules, Way};
use crate::{
    engine::board::Clue,
    game::{
        model::{Origin, Setup, Side},
        panes::{Pane, Panes, Rival},
    },
};

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Daily {}

impl ModeRules for Daily {
    fn way(&self, origin: Origin) -> Way {
        if let Origin::Daily(date) = origin { Way::Daily(date) } else { Way::Plain }
    }

    fn deal(&mut self, side: Side, deck: &mut Deck, _: Setup) -> Pane {
        if side == Side::Left { Pane::Empty } else { Pane::Scorer(deck.scorer()) }
    }

    fn update(&mut self, panes: &mut Panes, _: Setup) {
        show_rival(panes, || None);
    }
}

/// Once the player has finished, fills the left pane with these rows, or else the computer's.
pub(super) fn show_rival(panes: &mut Panes, clues: impl FnOnce() -> Option<Vec<Clue>>) {
    if let (Pane::Empty, Pane::Scorer(scorer)) = (&panes[Side::Left], &panes[Side::Right])
        && let Some(target) = scorer.shown_target()
    {
        panes[Side::Left] = Pane::Rival(Rival::new(scorer.board().rules(), target, clues()));
    }
}
