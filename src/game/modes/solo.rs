//! A game on one board. When it is over, it can be sent to a friend as a challenge.

use super::{ModeRules, USUAL};
use crate::game::{
    model::Side,
    seats::{Rival, Seat},
};

pub(super) static RULES: ModeRules = ModeRules {
    name: "sending",
    heading: Some("Solo"),
    links_seats: false,
    start_games: |mode, side, seeds, _| match side {
        Side::Left => Seat::Rival(Rival::Awaited),
        Side::Right => mode.scorer(seeds),
    },
    ..USUAL
};
