//! Help with a game that is played elsewhere. It has no results.

use super::{ModeRules, USUAL};
use crate::game::{
    model::{Limit, Side},
    seats::{Helper, Seat},
};

pub(super) static RULES: ModeRules = ModeRules {
    name: "helper",
    heading: Some("Helper"),
    start_games: |_, side, seeds, setup| match side {
        Side::Left => Seat::Helper(Helper::new(seeds.rules, setup.row_limit.map(Limit::get))),
        Side::Right => Seat::Empty,
    },
    ..USUAL
};
