//! The day's number. Once the player has finished, the computer finds the same one.

use super::{ModeRules, TargetSource, USUAL};
use crate::game::{
    model::Side,
    seats::{Rival, Seat},
};

pub(super) static RULES: ModeRules = ModeRules {
    name: "daily",
    targets: TargetSource::Daily,
    start_games: |mode, side, seeds, _| match side {
        Side::Left => Seat::Rival(Rival::computer()),
        Side::Right => mode.scorer(seeds),
    },
    ..USUAL
};
