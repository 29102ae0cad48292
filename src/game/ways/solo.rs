//! A game on one board. When it is over, it can be sent to a friend as a challenge.

use super::{USUAL, WayRules};
use crate::game::{
    model::Side,
    panes::{Pane, Rival},
};

pub(super) static RULES: WayRules = WayRules {
    name: "sending",
    heading: Some("Solo"),
    links_panes: false,
    deal: |way, side, deck, _| match side {
        Side::Left => Pane::Rival(Rival::Awaited),
        Side::Right => way.scorer(deck),
    },
    ..USUAL
};
