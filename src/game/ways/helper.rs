//! Help with a game that is played elsewhere. It has no results.

use super::{Deck, ModeRules, Way};
use crate::game::{
    model::{Limit, Origin, Setup, Side},
    panes::{Helper, Pane},
};

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Helping {}

impl ModeRules for Helping {
    fn way(&self, _: Origin) -> Way {
        Way::Helper
    }

    fn deal(&mut self, side: Side, deck: &mut Deck, setup: Setup) -> Pane {
        match side {
            Side::Left => Pane::Helper(Helper::new(deck.rules, setup.rows.map(Limit::get))),
            Side::Right => Pane::Candidates,
        }
    }

    fn heading(&self) -> Option<String> {
        Some("Helper".into())
    }
}
