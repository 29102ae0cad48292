//! Two friends at one keyboard. Each gives a number for the other to find, and they take turns.

use super::{Outcomes, TargetSource, USUAL, Way, WayRules};
use crate::game::{
    model::{Opposition, Side, Verdict},
    panes::{Panes, Scorer},
};

pub(super) static RULES: WayRules = WayRules {
    name: "friend",
    heading: Some("Friends"),
    targets: TargetSource::Friends,
    begins: Some(Side::Left),
    deal: |way, _, deck, _| way.scorer(deck),
    results,
    ..USUAL
};

/// Neither game is the owner's alone, so only the verdict counts.
fn results(_: &Way, panes: &Panes, verdict: Option<Verdict>) -> Outcomes {
    let outcome = verdict.map(|verdict| panes.contest(Opposition::Friend, verdict));
    Vec::from_iter(panes[Side::Right].scorer().map(Scorer::id).zip(outcome))
}
