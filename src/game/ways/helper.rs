//! Help with a game that is played elsewhere. It has no results.

use super::{USUAL, WayRules};
use crate::game::{
    model::{Limit, Side},
    panes::{Helper, Pane},
};

pub(super) static RULES: WayRules = WayRules {
    name: "helper",
    heading: Some("Helper"),
    deal: |_, side, deck, setup| match side {
        Side::Left => Pane::Helper(Helper::new(deck.rules, setup.row_limit.map(Limit::get))),
        Side::Right => Pane::Empty,
    },
    ..USUAL
};
