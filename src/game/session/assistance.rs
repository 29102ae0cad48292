//! What assistance shows of a game.

use super::Session;
use crate::{
    engine::{board::Code, strategy::MatchChances},
    game::{
        model::{Assistance, Notes, Side, Switch},
        seats::{Guesser, Scorer, Seat},
    },
};

impl Session {
    /// The chosen assistance, or `Off` if this game mode allows none.
    pub(crate) fn assistance(&self) -> Assistance {
        if self.mode.allows_assistance() { self.setup.assistance } else { Assistance::Off }
    }

    /// Whether a hint never goes on to the best guess, which would give a puzzle's answer away.
    pub(crate) fn hints_only_steps(&self) -> bool {
        self.puzzle().is_some()
    }

    /// The right side's chances in the game under way, with assistance on.
    pub(crate) fn chances(&self) -> Option<MatchChances> {
        self.chances.as_ref().filter(|_| self.shows_chances()).map(|&(_, chances)| chances)
    }

    pub(super) fn shows_chances(&self) -> bool {
        let consistent = !self.guesser().is_some_and(Guesser::is_inconsistent);
        self.turn().is_some()
            && self.verdict().is_none()
            && self.assistance() != Assistance::Off
            && consistent
    }

    /// The player's own notes on `side`, with any automatic crossing out.
    pub(super) fn notes_made(&self, side: Side) -> Notes {
        let seat = &self.seats[side];
        let mut notes =
            seat.scorer().map_or(Notes::new(self.rules()), |scorer| scorer.notes().clone());
        if self.setup.crossing_out == Switch::On {
            notes.cross_out(seat.clues());
        }
        notes
    }

    /// The notes shown for the seat on `side`. Under full assistance, proved marks override the
    /// player's own. The helper has only proved marks.
    pub(crate) fn notes_shown(&self, side: Side) -> Notes {
        if let Seat::Helper(helper) = &self.seats[side] {
            return helper.proved().cloned().unwrap_or(Notes::new(self.rules()));
        }
        let mut notes = self.notes_made(side);
        self.fully_assisted(side).and_then(Scorer::proved).inspect(|proved| notes.overlay(proved));
        notes
    }

    /// Under full assistance, the first row of a Scorer before `end` that `guess` contradicts.
    pub(crate) fn contradicted_row(&self, side: Side, guess: Code, end: usize) -> Option<usize> {
        self.fully_assisted(side)?.board().rules_out(guess, end)
    }

    fn fully_assisted(&self, side: Side) -> Option<&Scorer> {
        self.seats[side].scorer().filter(|_| self.assistance() == Assistance::Full)
    }
}
