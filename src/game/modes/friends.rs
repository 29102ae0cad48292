//! Two friends at one keyboard. Each gives a number for the other to find, and they take turns.

use super::{GameMode, ModeRules, Outcomes, TargetSource, USUAL};
use crate::game::{
    model::{OpponentKind, Side, Verdict},
    seats::{Scorer, Seats},
};

pub(super) static RULES: ModeRules = ModeRules {
    name: "friend",
    heading: Some("Friends"),
    targets: TargetSource::Friends,
    begins: Some(Side::Left),
    start_games: |mode, _, seeds, _| mode.scorer(seeds),
    results,
    ..USUAL
};

/// Neither game is the owner's alone, so only the verdict counts.
fn results(_: &GameMode, seats: &Seats, verdict: Option<Verdict>) -> Outcomes {
    let outcome = verdict.map(|verdict| seats.contest(OpponentKind::Friend, verdict));
    Vec::from_iter(seats[Side::Right].scorer().map(Scorer::id).zip(outcome))
}
