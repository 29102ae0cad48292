//! A code from a friend. Once the player has found its number, the left pane shows the friend's game
//! on it, or the computer's if the code carries none. A reply, or one's own challenge, is only shown.

use super::{GameMode, ModeRules, Outcomes, TargetSource, USUAL, finished_games};
use crate::game::{
    model::{Challenge, GameId, OpponentKind, Outcome, Role, Side, Verdict},
    seats::{Rival, Seat, Seats},
};

pub(super) static RULES: ModeRules = ModeRules {
    name: "challenge",
    heading: Some("Challenge"),
    targets: TargetSource::Challenge,
    start_games: |mode, side, seeds, _| match (mode.challenge(), mode.viewer_role(), side) {
        (Some(code), Some(role), _) => Seat::Rival(shown(code, role, side)),
        (Some(code), None, Side::Left) => {
            Seat::Rival(code.game().map_or(Rival::computer(), Rival::sent))
        }
        _ => mode.scorer(seeds),
    },
    results,
    ..USUAL
};

fn shown(code: &Challenge, role: Role, side: Side) -> Rival {
    let game = match role.is_sender_on(side) {
        true => code.game().map(Rival::sent),
        false => code.reply().map(|reply| Rival::sent(code.clues(reply))),
    };
    let mut rival =
        game.unwrap_or(if role.is_sender_on(side) { Rival::computer() } else { Rival::Awaited });
    rival.show(code.rules(), code.target());
    rival
}

fn results(mode: &GameMode, seats: &Seats, verdict: Option<Verdict>) -> Outcomes {
    let mut results = finished_games(mode, seats, verdict);
    let Some((verdict, code)) = verdict.zip(mode.challenge()) else { return results };
    let against = OpponentKind::Remote;
    results.extend(match mode.viewer_role() {
        None => Some((GameId::of(code.seed(), b"verdict."), seats.contest(against, verdict))),
        Some(Role::Sender) => code
            .reply_id()
            .map(|id| (id, Outcome::Contest { against, verdict, assisted: code.sent().assisted })),
        Some(_) => None,
    });
    results
}
