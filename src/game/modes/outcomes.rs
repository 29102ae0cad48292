//! Which results each mode puts into the history.

use super::GameMode;
use crate::game::{
    model::{GameId, ModeKind, OpponentKind, Outcome, Role, Side, Verdict},
    seats::{PuzzleGame, Seats},
};

impl GameMode {
    /// The current results, each with its id, given the contest's `verdict`.
    pub(crate) fn outcomes(
        &self,
        seats: &Seats,
        verdict: Option<Verdict>,
    ) -> Vec<(GameId, Outcome)> {
        let mut outcomes = self.finished_games(seats);
        outcomes.extend(verdict.and_then(|verdict| self.contest(seats, verdict)));
        outcomes
    }

    fn finished_games(&self, seats: &Seats) -> Vec<(GameId, Outcome)> {
        match self.kind() {
            // Neither game belongs to the history's owner alone, so only the verdict counts.
            ModeKind::Friends => Vec::new(),
            ModeKind::Puzzle => {
                let begun = seats.puzzle().filter(|puzzle| puzzle.is_begun());
                Vec::from_iter(begun.and_then(PuzzleGame::result))
            }
            ModeKind::DailyPuzzle => Vec::from_iter(seats.puzzle().and_then(PuzzleGame::result)),
            _ => {
                let scorer = seats[Side::Right].scorer().filter(|scorer| scorer.is_over());
                let players = scorer.map(|scorer| (scorer.id(), Outcome::Scorer(scorer.played())));
                let guesser = seats.guesser().filter(|guesser| guesser.is_solved());
                players.into_iter().chain(guesser.map(|guesser| guesser.result())).collect()
            }
        }
    }

    fn contest(&self, seats: &Seats, verdict: Verdict) -> Option<(GameId, Outcome)> {
        if let Some(code) = self.challenge() {
            let against = OpponentKind::Remote;
            return match self.viewer_role() {
                None => {
                    Some((GameId::of(code.seed(), b"verdict."), seats.contest(against, verdict)))
                }
                Some(Role::Sender) => {
                    let assisted = code.sent().assisted;
                    let outcome =
                        Outcome::Contest { against, verdict, assisted, game: None, series: None };
                    Some((code.reply_id()?, outcome))
                }
                Some(_) => None,
            };
        }
        Some(match seats.guesser() {
            Some(guesser) => {
                let against = OpponentKind::Computer(guesser.level());
                (GameId::of(guesser.seed(), b"match..."), seats.contest(against, verdict))
            }
            None => {
                (seats[Side::Right].scorer()?.id(), seats.contest(OpponentKind::Friend, verdict))
            }
        })
    }
}
