//! The day's number. Once the player has finished, the computer finds the same one.

use super::{TargetSource, USUAL, WayRules};
use crate::game::{
    model::Side,
    panes::{Pane, Rival},
};

pub(super) static RULES: WayRules = WayRules {
    name: "daily",
    targets: TargetSource::Daily,
    deal: |way, side, deck, _| match side {
        Side::Left => Pane::Rival(Rival::computer()),
        Side::Right => way.scorer(deck),
    },
    ..USUAL
};
