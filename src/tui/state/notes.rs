//! The pencil in a Scorer's notes, and what assistance adds to them.

use super::{App, Objection};
use crate::{
    engine::board::Code,
    engine::coach::Cell,
    game::{Assistance, Mark, Move, Pane, Refusal, Side},
    tui::command::{Direction, Edit, Focus, Part},
};

impl App {
    /// Where the notes of the Scorer in play stand: in a pane of their own, or in the Scorer's.
    pub(in crate::tui) fn notes_focus(&self) -> Focus {
        let side = self.table().scorer_side();
        Part::Notes.on(if *self.table().pane(side.other()) == Pane::Notes {
            side.other()
        } else {
            side
        })
    }

    /// Opens the notes, goes to them, or puts them away: whichever comes next.
    pub(super) fn toggle_notes(&mut self) -> Result<(), Objection> {
        self.table().scorer().ok_or(Refusal::NotInThisMode)?;
        if self.table().number_due().is_some() {
            return Err(Refusal::NumbersFirst.into());
        }
        let (side, open) = (self.table().scorer_side(), self.focus.part != Part::Notes);
        self.pane_mut(side).notes_open = open;
        self.focus = if open { self.notes_focus() } else { self.main_field(side) };
        Ok(())
    }

    fn pencil(&mut self) -> &mut Cell {
        &mut self.pane_mut(self.table().scorer_side()).pencil
    }

    /// Gives the cell its next mark: crossed out, confirmed, and open again.
    pub(super) fn mark_at_pencil(&mut self) -> Result<(), Objection> {
        let cell = *self.pencil();
        let notes = self.table().scorer().ok_or(Refusal::NotInThisMode)?.notes();
        self.play(Move::Mark(cell, notes.get(cell).next()))
    }

    pub(super) fn click_cell(&mut self, side: Side, cell: Cell) -> Result<(), Objection> {
        if side != self.table().scorer_side() {
            return Err(format!("Those are {}'s notes", self.table().player(side)).into());
        }
        *self.pencil() = cell;
        self.mark_at_pencil()
    }

    /// A symbol marks itself in the pencil's row, so `x567` crosses three out.
    pub(super) fn type_in_notes(&mut self, typed: char) -> Result<(), Objection> {
        match self.alphabet.symbol_for_key(self.table().rules(), typed) {
            Some(symbol) => self.pencil().symbol = symbol,
            None if typed == ' ' => {}
            None => return Err(format!("Type a {} to mark it", self.alphabet.noun()).into()),
        }
        self.mark_at_pencil()
    }

    pub(super) fn edit_notes(&mut self, edit: Edit) -> Result<(), Objection> {
        let (cell, last) = (*self.pencil(), self.table().rules().colours() as u8 - 1);
        match edit {
            Edit::Backspace | Edit::Delete | Edit::Clear => {
                self.play(Move::Mark(cell, Mark::Open))?
            }
            Edit::Home => self.pencil().symbol = 0,
            Edit::End => self.pencil().symbol = last,
        }
        Ok(())
    }

    /// The pencil wraps round at the edges.
    pub(super) fn move_pencil(&mut self, direction: Direction) {
        let rules = self.table().rules();
        let (rows, columns) = (rules.holes() + 1, rules.colours() as u8);
        let Cell { place, symbol } = self.pencil();
        let down = |by: usize| ((place.map_or(0, |place| place + 1) + by) % rows).checked_sub(1);
        match direction {
            Direction::Up => *place = down(rows - 1),
            Direction::Down => *place = down(1),
            Direction::Left => *symbol = (*symbol + columns - 1) % columns,
            Direction::Right => *symbol = (*symbol + 1) % columns,
        }
    }

    /// The mark that shows in the notes of the pane on `side`. Under full assistance, what is
    /// proved comes before what is pencilled; in the helper there is only what is proved.
    pub(in crate::tui) fn mark_shown(&self, side: Side, cell: Cell) -> Mark {
        match self.table().pane(side) {
            Pane::Scorer(scorer) => {
                let proved = scorer.proved().filter(|_| self.is_fully_assisted());
                let proved =
                    proved.map(|proved| proved.get(cell)).filter(|&mark| mark != Mark::Open);
                proved.unwrap_or_else(|| scorer.notes().shown(cell))
            }
            Pane::Helper(helper) => helper.proved().map_or(Mark::Open, |proved| proved.get(cell)),
            _ => Mark::Open,
        }
    }

    /// Under full assistance, the first row of a Scorer before `end` that `guess` contradicts.
    pub(in crate::tui) fn contradicted_row(
        &self,
        side: Side,
        guess: Code,
        end: usize,
    ) -> Option<usize> {
        let scorer = self.table().pane(side).scorer().filter(|_| self.is_fully_assisted())?;
        scorer.board().rules_out(guess, end)
    }

    fn is_fully_assisted(&self) -> bool {
        self.table().assistance() == Assistance::Full
    }
}
