//! A number from a friend. Once the player has finished, the left pane shows the friend's game on
//! it, or the computer's if the code carries none.

use super::{Outcomes, TargetSource, USUAL, WayRules, finished_games};
use crate::game::{
    model::{Challenge, GameId, Opposition, Side, Verdict},
    panes::{Pane, Panes, Rival},
};

pub(super) static RULES: WayRules = WayRules {
    name: "challenge",
    title: "A challenge",
    about: "Find the number in a code that a friend has sent you",
    heading: Some("Challenge"),
    targets: TargetSource::Challenge,
    deal: |way, side, deck, _| match side {
        Side::Left => Pane::Rival(Rival::new(way.challenge().and_then(Challenge::game))),
        Side::Right => way.scorer(deck),
    },
    results,
    ..USUAL
};

fn results(panes: &Panes, verdict: Option<Verdict>) -> Outcomes {
    let mut results = finished_games(panes, verdict);
    if let Some((verdict, scorer)) = verdict.zip(panes[Side::Right].scorer()) {
        let outcome = panes.contest(Opposition::Sender, verdict);
        results.push((GameId::of(scorer.seed(), b"verdict."), outcome));
    }
    results
}
