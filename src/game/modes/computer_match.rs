//! A match: the player and the computer take turns, and the fewest guesses wins.

use super::{GameMode, ModeRules, Outcomes, USUAL, finished_games};
use crate::game::{
    model::{GameId, OpponentKind, Side, Verdict},
    seats::Seats,
};

pub(super) static RULES: ModeRules = ModeRules {
    name: "match",
    heading: Some("Match"),
    begins: Some(Side::Right),
    forfeits: true,
    results,
    ..USUAL
};

fn results(mode: &GameMode, seats: &Seats, verdict: Option<Verdict>) -> Outcomes {
    let mut results = finished_games(mode, seats, verdict);
    if let Some((verdict, guesser)) = verdict.zip(seats.guesser()) {
        let outcome = seats.contest(OpponentKind::Computer(guesser.level()), verdict);
        results.push((GameId::of(guesser.seed(), b"match..."), outcome));
    }
    results
}
