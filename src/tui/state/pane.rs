//! What the screen keeps for each side of the table, and where the focus can go.

use super::{App, CodeField, TextField};
use crate::{
    engine::coach::Cell,
    game::{Pane, Side},
    tui::command::{Focus, Part},
};

/// Each kind of pane uses the fields that it has.
#[derive(Debug, Default)]
pub(in crate::tui) struct PaneState {
    pub(in crate::tui) target: CodeField,
    pub(in crate::tui) guess: CodeField,
    pub(in crate::tui) score: TextField,
    /// A friend's name, or the helper's tries. It takes effect as it is typed.
    pub(in crate::tui) setting: TextField,
    /// The row that the fields were filled from.
    pub(in crate::tui) recalled: Option<usize>,
    /// How many of the latest rows, or the first lines of a list, are scrolled out of sight.
    pub(in crate::tui) scrolled: usize,
    pub(in crate::tui) notes_open: bool,
    pub(in crate::tui) pencil: Cell,
}

impl App {
    pub(in crate::tui) fn pane(&self, side: Side) -> &PaneState {
        &self.panes[side as usize]
    }

    pub(super) fn pane_mut(&mut self, side: Side) -> &mut PaneState {
        &mut self.panes[side as usize]
    }

    /// Empties a pane's fields and shows its latest rows.
    pub(super) fn reset_fields(&mut self, side: Side) {
        let mut target = CodeField::default();
        if let Pane::Guesser(guesser) = self.table().pane(side) {
            target = guesser.target().map_or(target, |code| CodeField::holding(code).selected());
            self.skipping_pauses = false;
        }
        let PaneState { notes_open, pencil, .. } = *self.pane(side);
        *self.pane_mut(side) = PaneState { target, notes_open, pencil, ..PaneState::default() };
    }

    /// The parts of a pane that take the focus, the one for its moves first.
    fn parts(&self, side: Side) -> &'static [Part] {
        let table = self.table();
        match table.pane(side) {
            Pane::Guesser(_) => &[Part::Score, Part::Target],
            Pane::Scorer(_) if table.number_due() == Some(side) => &[Part::Target, Part::Name],
            Pane::Scorer(_) if table.number_due().is_some() => &[Part::Name],
            Pane::Scorer(_) if self.pane(side).notes_open && self.notes_focus().side == side => {
                &[Part::Guess, Part::Notes]
            }
            Pane::Scorer(_) => &[Part::Guess],
            Pane::Helper(_) => &[Part::Guess, Part::Score, Part::Tries],
            Pane::Notes => &[Part::Notes],
            // A Scorer is on its way, and what is typed meanwhile is for it.
            Pane::Empty if side == Side::Right => &[Part::Guess],
            Pane::Rival(_) | Pane::Candidates | Pane::Empty => &[Part::Rows],
        }
    }

    /// The field that a pane's moves are typed into.
    pub(in crate::tui) fn main_field(&self, side: Side) -> Focus {
        self.parts(side)[0].on(side)
    }

    /// Every place for the focus, in the order in which Tab visits them.
    pub(super) fn tab_order(&self) -> Vec<Focus> {
        use Part::{Guess, Name, Notes, Rows, Score, Target, Tries};
        const ORDER: [Part; 7] = [Tries, Target, Name, Guess, Score, Notes, Rows];
        let all = Side::BOTH.into_iter().flat_map(|side| ORDER.map(|part| part.on(side)));
        all.filter(|focus| self.parts(focus.side).contains(&focus.part)).collect()
    }

    pub(super) fn cycle_focus(&mut self, by: isize) {
        let order = self.tab_order();
        let now = order.iter().position(|&focus| focus == self.focus).unwrap_or(0);
        self.focus = order[(now as isize + by).rem_euclid(order.len() as isize) as usize];
    }

    /// The field of this kind, in the pane whose turn it is if both have one.
    pub(super) fn find_field(&self, part: Part) -> Option<Focus> {
        // `t` serves for both.
        let part = if part == Part::Target && self.table().helper().is_some() {
            Part::Tries
        } else {
            part
        };
        let first = self.table().scorer_side();
        let side =
            [first, first.other()].into_iter().find(|&side| self.parts(side).contains(&part));
        Some(part.on(side?))
    }

    /// Puts the focus where the next move is typed, so that symbols and Enter play a whole game.
    pub(super) fn focus_on_turn(&mut self) {
        let table = self.table();
        let by_hand = table.guesser().is_some_and(|guesser| guesser.target().is_none());
        let scoring = (by_hand && table.turn() == Some(Side::Left)) || table.helper().is_some();
        let guessing = table.number_due().unwrap_or(table.scorer_side());
        self.focus = self.main_field(if scoring { Side::Left } else { guessing });
    }
}
