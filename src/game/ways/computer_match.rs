//! A match: the player and the computer take turns, and the fewest guesses wins.

use super::{Outcomes, USUAL, Way, WayRules, finished_games};
use crate::game::{
    model::{GameId, Opposition, Side, Verdict},
    panes::Panes,
};

pub(super) static RULES: WayRules = WayRules {
    name: "match",
    heading: Some("Match"),
    begins: Some(Side::Right),
    forfeits: true,
    results,
    ..USUAL
};

fn results(way: &Way, panes: &Panes, verdict: Option<Verdict>) -> Outcomes {
    let mut results = finished_games(way, panes, verdict);
    if let Some((verdict, guesser)) = verdict.zip(panes.guesser()) {
        let outcome = panes.contest(Opposition::Computer(guesser.level()), verdict);
        results.push((GameId::of(guesser.seed(), b"match..."), outcome));
    }
    results
}
