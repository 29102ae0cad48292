//! The stage that play has reached. It is derived from the rows and never stored, so retracting a
//! score also withdraws whatever depended on it.

use super::Session;
use crate::engine::board::Code;
use crate::game::{
    model::{Ending, Side, Verdict},
    seats::{Rival, Seat, Status},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// This friend has to give a number for the other to find.
    AwaitingSecret(Side),
    /// The two sides do not compete, so each game ends on its own.
    NoContest,
    /// The contest is open. `turn` is `None` against a friend's game from a challenge code.
    Undecided { turn: Option<Side> },
    /// The player has won, unless the last score that they gave contradicts the earlier ones.
    CheckingLastScore,
    /// The verdict stands, and the loser may still look for its number.
    PlayingOn { verdict: Verdict, loser: Side },
    /// A side of a series has given up. That ends both games, whatever the scores were.
    Resigned(Verdict),
    /// The verdict stands, and nobody has a guess left to make.
    Finished(Verdict),
}

impl Session {
    pub(crate) fn phase(&self) -> Phase {
        if let Some(side) = self.friends.as_ref().and_then(|friends| friends.number_due) {
            return Phase::AwaitingSecret(side);
        }
        if !self.is_contest() {
            return Phase::NoContest;
        }
        match self.seats.verdict() {
            Some(verdict) => self.phase_after(verdict),
            None if self.is_last_score_unchecked() => Phase::CheckingLastScore,
            None => {
                Phase::Undecided { turn: self.series.map(|series| self.seats.turn(series.begins)) }
            }
        }
    }

    /// Whether the sides compete. The computer's game on the player's target is only for
    /// comparison.
    fn is_contest(&self) -> bool {
        let is_person =
            |seat: &Seat| matches!(seat, Seat::Scorer(_) | Seat::Rival(Rival::Sent { .. }));
        self.takes_turns() || self.seats.0.iter().all(is_person)
    }

    fn phase_after(&self, verdict: Verdict) -> Phase {
        let status = |side: Side| self.seats[side].status();
        if self.takes_turns() && Side::BOTH.map(status).contains(&Status::Failed) {
            return Phase::Resigned(verdict);
        }
        let may_play_on = |&loser: &Side| {
            status(loser) == Status::Guessing && self.seats[loser.other()].found_in().is_some()
        };
        match verdict.winner().map(Side::other).filter(may_play_on) {
            Some(loser) => Phase::PlayingOn { verdict, loser },
            None => Phase::Finished(verdict),
        }
    }

    fn is_last_score_unchecked(&self) -> bool {
        let players_guesses = self.seats[Side::Right].found_in();
        self.guesser().zip(players_guesses).is_some_and(|(guesser, guesses)| {
            guesser.board().len() >= guesses && !guesser.is_inconsistent()
        })
    }

    /// The friend who must now give a number for the other to find.
    pub(crate) fn number_due(&self) -> Option<Side> {
        if let Phase::AwaitingSecret(side) = self.phase() { Some(side) } else { None }
    }

    /// The side that makes the next guess, in a mode where the sides take turns.
    pub(crate) fn turn(&self) -> Option<Side> {
        match self.phase() {
            Phase::Undecided { turn } => turn,
            Phase::CheckingLastScore => Some(Side::Left),
            Phase::PlayingOn { loser, .. } if self.takes_turns() => Some(loser),
            _ => None,
        }
    }

    pub(crate) fn verdict(&self) -> Option<Verdict> {
        match self.phase() {
            Phase::PlayingOn { verdict, .. }
            | Phase::Resigned(verdict)
            | Phase::Finished(verdict) => Some(verdict),
            _ => None,
        }
    }

    /// The side that has lost and has yet to find its number.
    pub(crate) fn playing_on(&self) -> Option<Side> {
        if let Phase::PlayingOn { loser, .. } = self.phase() { Some(loser) } else { None }
    }

    /// Whether the player has lost the contest with the day's number still to find. The streak
    /// depends on finding it, so play goes on without the player having to ask.
    pub(crate) fn must_play_on(&self) -> bool {
        self.mode.day().is_some() && self.playing_on() == Some(Side::Right)
    }

    /// The target that the losing person has neither found nor seen.
    pub(crate) fn unfound_target(&self) -> Option<Code> {
        Some(self.seats[self.playing_on()?].scorer()?.target())
    }

    /// How the game in play ends if its player stops now. A game that has just lost its contest is
    /// unfinished, and any other has the `usual` ending.
    pub(super) fn ending_on_stopping(&self, usual: Ending) -> Ending {
        let side = self.scorer_side();
        let has_played_on =
            self.seats[side.other()].found_in() < Some(self.seats[side].clues().len());
        if self.playing_on() == Some(side) && !has_played_on { Ending::Unfinished } else { usual }
    }

    pub(super) fn is_resigned(&self) -> bool {
        matches!(self.phase(), Phase::Resigned(_))
    }

    /// The side whose next guess has to be right for a draw.
    pub(crate) fn last_chance(&self) -> Option<Side> {
        let Phase::Undecided { .. } = self.phase() else { return None };
        Side::BOTH.into_iter().find(|&side| {
            let next_guess = self.seats[side].clues().len() + 1;
            self.seats[side].status() == Status::Guessing
                && self.seats[side.other()].found_in() == Some(next_guess)
        })
    }
}
