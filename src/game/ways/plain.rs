//! The Guesser and the Scorer, each with a game of its own.

use super::{Deck, ModeRules, Way};
use crate::game::{
    model::{Origin, Setup, Side},
    panes::Pane,
};

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Plain {}

impl ModeRules for Plain {
    fn way(&self, origin: Origin) -> Way {
        // A daily game saved in version 1 may have a game in the Guesser beside it.
        if let Origin::Daily(date) = origin { Way::Daily(date) } else { Way::Plain }
    }

    fn deal(&mut self, side: Side, deck: &mut Deck, setup: Setup) -> Pane {
        match side {
            Side::Left => Pane::Guesser(deck.guesser(setup.level)),
            Side::Right => Pane::Scorer(deck.scorer()),
        }
    }

    fn has_separate_panes(&self) -> bool {
        true
    }
}
