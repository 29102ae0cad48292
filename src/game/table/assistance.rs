//! What assistance shows of a game.

use super::Table;
use crate::{
    engine::{board::Code, coach::Cell, strategy::MatchChances},
    game::{
        model::{Assistance, Mark, Side},
        panes::{Guesser, Pane, Scorer},
    },
};

impl Table {
    /// The option, unless this way of playing has none.
    pub(crate) fn assistance(&self) -> Assistance {
        if self.way.rules.assistance { self.setup.assistance } else { Assistance::Off }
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

    /// The mark that shows in the notes of the pane on `side`. Under full assistance, what is
    /// proved comes before what is pencilled; in the helper there is only what is proved.
    pub(crate) fn mark_shown(&self, side: Side, cell: Cell) -> Mark {
        let proved = match &self.panes[side] {
            Pane::Helper(helper) => helper.proved(),
            _ => self.fully_assisted(side).and_then(Scorer::proved),
        };
        let proved = proved.map(|proved| proved.get(cell)).filter(|&mark| mark != Mark::Open);
        proved.or(self.panes[side].scorer().map(|it| it.notes().shown(cell))).unwrap_or_default()
    }

    /// Under full assistance, the first row of a Scorer before `end` that `guess` contradicts.
    pub(crate) fn contradicted_row(&self, side: Side, guess: Code, end: usize) -> Option<usize> {
        self.fully_assisted(side)?.board().rules_out(guess, end)
    }

    fn fully_assisted(&self, side: Side) -> Option<&Scorer> {
        self.panes[side].scorer().filter(|_| self.assistance() == Assistance::Full)
    }
}
