//! A code from a friend. Once the player has found its number, the left pane shows the friend's game
//! on it, or the computer's if the code carries none. A reply, or one's own challenge, is only shown.

use super::{Outcomes, TargetSource, USUAL, Way, WayRules, finished_games};
use crate::game::{
    model::{Challenge, GameId, Opposition, Outcome, Role, Side, Verdict},
    panes::{Pane, Panes, Rival},
};

pub(super) static RULES: WayRules = WayRules {
    name: "challenge",
    heading: Some("Challenge"),
    targets: TargetSource::Challenge,
    deal: |way, side, deck, _| match (way.challenge(), way.spectating(), side) {
        (Some(code), Some(role), _) => Pane::Rival(shown(code, role, side)),
        (Some(code), None, Side::Left) => {
            Pane::Rival(code.game().map_or(Rival::computer(), Rival::sent))
        }
        _ => way.scorer(deck),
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

fn results(way: &Way, panes: &Panes, verdict: Option<Verdict>) -> Outcomes {
    let mut results = finished_games(way, panes, verdict);
    let Some((verdict, code)) = verdict.zip(way.challenge()) else { return results };
    let against = Opposition::Correspondent;
    results.extend(match way.spectating() {
        None => Some((GameId::of(code.seed(), b"verdict."), panes.contest(against, verdict))),
        Some(Role::Sender) => code
            .reply_id()
            .map(|id| (id, Outcome::Contest { against, verdict, assisted: code.sent().assisted })),
        Some(_) => None,
    });
    results
}
