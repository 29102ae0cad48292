//! The moves that cost the player something, and so are confirmed first.

use super::Session;
use crate::game::model::{Confirmation, Ending, Move, Side};

impl Session {
    /// What the move would throw away, so that the player can be asked first.
    pub(crate) fn confirmation_for(&self, intended: &Move) -> Option<Confirmation> {
        let confirmation = match *intended {
            Move::GiveUp if self.takes_turns() && self.verdict().is_none() => {
                Confirmation::GiveUpAndLose
            }
            Move::GiveUp
                if self.ending_on_stopping(Ending::Revealed) == Ending::Unfinished
                    && !self.must_play_on() =>
            {
                return None;
            }
            Move::GiveUp => {
                let scorer = self.scorer()?;
                let counts = !scorer.board().is_empty() || self.mode.has_fixed_target();
                counts.then_some(Confirmation::GiveUp)?
            }
            Move::Hint if self.is_first_hint_in_a_ranked_game() => Confirmation::Hint,
            Move::Repair(row, _) if self.guesser().is_some() => Confirmation::Repair { row },
            Move::New(_) if self.would_end_series() => Confirmation::Series,
            Move::New(side) => self.confirmation_for_new_game(side)?,
            Move::NewWithNumber(_) => self.confirmation_for_new_game(Side::Left)?,
            Move::Random if self.random_starts_over() => {
                self.confirmation_for_new_game(Side::Left)?
            }
            _ => return None,
        };
        self.check(intended).is_ok().then_some(confirmation)
    }

    /// Whether a hint would be the first help in a daily game, a challenge or an undecided match.
    fn is_first_hint_in_a_ranked_game(&self) -> bool {
        let is_ranked =
            self.mode.has_fixed_target() || (self.takes_turns() && self.verdict().is_none());
        is_ranked
            && self.scorer().is_some_and(|scorer| !scorer.is_assisted() && scorer.hint().is_none())
    }

    fn confirmation_for_new_game(&self, side: Side) -> Option<Confirmation> {
        if self.would_forfeit() {
            Some(Confirmation::Forfeit)
        } else if !self.links_seats() {
            self.seats[side].is_under_way().then_some(Confirmation::Game)
        } else {
            self.is_under_way().then_some(Confirmation::Game)
        }
    }

    /// Whether a new game would end the series. An untouched game is new already, so asking for
    /// another can only mean a new series.
    pub(super) fn would_end_series(&self) -> bool {
        self.is_untouched() && !self.is_blank()
    }
}
