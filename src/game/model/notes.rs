//! The player's notes: a grid of marks, symbols by places.

use crate::engine::{
    board::{Clue, Rules},
    coach::{Cell, Fact, Facts},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mark {
    #[default]
    Open,
    Crossed,
    Confirmed,
}

impl Mark {
    pub(crate) fn of(holds: bool) -> Self {
        if holds { Self::Confirmed } else { Self::Crossed }
    }

    /// The next mark in the cycle of open, crossed and confirmed.
    pub(crate) fn next(self) -> Self {
        match self {
            Self::Open => Self::Crossed,
            Self::Crossed => Self::Confirmed,
            Self::Confirmed => Self::Open,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Notes {
    rules: Rules,
    /// One mark for each cell, in the order of [`cells`](Self::cells).
    marks: Vec<Mark>,
}

impl Notes {
    pub(crate) fn new(rules: Rules) -> Self {
        Self { rules, marks: vec![Mark::Open; (rules.holes() + 1) * rules.colours()] }
    }

    /// Notes that mark everything that `facts` prove.
    pub(crate) fn proved(rules: Rules, facts: &Facts) -> Self {
        let possible = |place, symbol| facts.possible(place, symbol);
        let alone = |place, symbol| {
            (0..rules.colours() as u8).all(|other| other == symbol || !possible(place, other))
        };
        let mark = |Cell { place, symbol }| match place {
            Some(place) if !possible(place, symbol) => Mark::Crossed,
            Some(place) if alone(place, symbol) => Mark::Confirmed,
            None if facts.present(symbol) => Mark::Confirmed,
            None if (0..rules.holes()).all(|place| !possible(place, symbol)) => Mark::Crossed,
            _ => Mark::Open,
        };
        Self { rules, marks: Self::cells(rules).map(mark).collect() }
    }

    /// The grid's rows: the code as a whole, then each place.
    pub(crate) fn places(rules: Rules) -> impl Iterator<Item = Option<usize>> {
        std::iter::once(None).chain((0..rules.holes()).map(Some))
    }

    /// Every cell, row by row.
    pub(crate) fn cells(rules: Rules) -> impl Iterator<Item = Cell> {
        Self::places(rules).flat_map(move |place| {
            (0..rules.colours() as u8).map(move |symbol| Cell { place, symbol })
        })
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.marks.iter().all(|&mark| mark == Mark::Open)
    }

    /// The mark stored in this cell, ignoring what other cells imply.
    pub(crate) fn get(&self, cell: Cell) -> Mark {
        self.marks[self.index(cell)]
    }

    /// The mark that shows: crossing a symbol out of the whole code crosses it out of each place,
    /// and confirming it in a place confirms it in the whole.
    pub(crate) fn shown(&self, cell: Cell) -> Mark {
        let at = |place| self.get(Cell { place, ..cell });
        match (self.get(cell), cell.place) {
            (Mark::Open, Some(_)) if at(None) == Mark::Crossed => Mark::Crossed,
            (Mark::Open, None)
                if Self::places(self.rules).any(|place| at(place) == Mark::Confirmed) =>
            {
                Mark::Confirmed
            }
            (mark, _) => mark,
        }
    }

    pub(crate) fn set(&mut self, cell: Cell, mark: Mark) {
        let index = self.index(cell);
        self.marks[index] = mark;
    }

    /// Marks a proved fact and what it plainly rules out, over any marks that disagree.
    pub(crate) fn note(&mut self, Fact { cell, holds }: Fact) {
        for other in Self::cells(self.rules).filter(|&other| other != cell) {
            let same_symbol = other.symbol == cell.symbol;
            let mark = self.get(other);
            let rivals = other.place == cell.place || (same_symbol && self.rules.is_distinct());
            match (cell.place, other.place, holds) {
                (Some(_), Some(_), true) if rivals => self.set(other, Mark::Crossed),
                (Some(_), None, true) | (None, Some(_), false)
                    if same_symbol && mark == Mark::of(!holds) =>
                {
                    self.set(other, Mark::Open);
                }
                _ => {}
            }
        }
        self.set(cell, Mark::of(holds));
    }

    /// Crosses out what the rows that scored nothing rule out, where there is no mark yet.
    pub(crate) fn cross_out(&mut self, clues: &[Clue]) {
        for Clue { guess, score } in
            clues.iter().filter(|clue| clue.score.black() + clue.score.white() == 0)
        {
            for (place, &symbol) in guess.symbols().iter().enumerate() {
                // A score without wrong places says nothing of the other places.
                let cell = Cell { place: Some(place).filter(|_| !score.tells_whites()), symbol };
                if self.shown(cell) == Mark::Open {
                    self.set(cell, Mark::Crossed);
                }
            }
        }
    }

    /// Copies every mark that `other` has made over these notes.
    pub(crate) fn overlay(&mut self, other: &Self) {
        let marked =
            self.marks.iter_mut().zip(&other.marks).filter(|(_, mark)| **mark != Mark::Open);
        marked.for_each(|(own, &mark)| *own = mark);
    }

    /// The facts that the marks claim, whether or not they are true.
    pub(crate) fn facts(&self) -> Vec<Fact> {
        let marked = Self::cells(self.rules).filter(|&cell| self.get(cell) != Mark::Open);
        marked.map(|cell| Fact { cell, holds: self.get(cell) == Mark::Confirmed }).collect()
    }

    /// For proved notes: the facts that come from the clues, and are not true of every code.
    pub(crate) fn shown_by_clues(&self) -> impl Iterator<Item = Fact> {
        let of_every_code = Vec::from_iter(Fact::of_every_code(self.rules));
        self.facts().into_iter().filter(move |fact| !of_every_code.contains(fact))
    }

    fn index(&self, cell: Cell) -> usize {
        cell.place.map_or(0, |place| place + 1) * self.rules.colours() + usize::from(cell.symbol)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::{board::CancelToken, coach::facts, position::Position},
        game::testing::clues,
    };

    fn picture(notes: &Notes) -> String {
        let glyph = |cell| ['.', 'x', 'o'][notes.shown(cell) as usize];
        let glyphs: Vec<char> = Notes::cells(notes.rules).map(glyph).collect();
        let rows: Vec<_> = glyphs.chunks(notes.rules.colours()).map(String::from_iter).collect();
        rows.join(" ")
    }

    #[test]
    fn marks_carry_between_a_place_and_the_whole() {
        let mut notes = Notes::new("2x3".parse().unwrap());
        assert!(notes.is_blank());
        notes.set(Cell { place: None, symbol: 0 }, Mark::Open.next());
        notes.set(Cell { place: Some(1), symbol: 2 }, Mark::Crossed.next());
        notes.set(Cell { place: Some(0), symbol: 1 }, Mark::Crossed);
        assert_eq!(picture(&notes), "x.o xx. x.o");
        notes.set(Cell { place: None, symbol: 0 }, Mark::Confirmed.next());
        assert_eq!(picture(&notes), "..o .x. ..o");
        assert!(!notes.is_blank());
    }

    #[test]
    fn a_noted_fact_crosses_out_its_rivals_and_replaces_wrong_marks() {
        let mut notes = Notes::new("2x3-distinct".parse().unwrap());
        notes.set(Cell { place: None, symbol: 1 }, Mark::Crossed);
        notes.set(Cell { place: Some(1), symbol: 2 }, Mark::Confirmed);
        notes.note(Fact { cell: Cell { place: Some(0), symbol: 1 }, holds: true });
        assert_eq!(picture(&notes), ".oo xox .xo");
        notes.note(Fact { cell: Cell { place: None, symbol: 2 }, holds: false });
        assert_eq!(picture(&notes), ".ox xox .xx");
    }

    #[test]
    fn the_proved_notes_hold_all_that_follows_and_no_more() {
        let rules = "2x4-distinct".parse().unwrap();
        let token = CancelToken::default();
        let position = Position::find(rules, &clues(rules, "01=0,1 10=1,0 02=0,0"), &token);
        let notes = Notes::proved(rules, &facts(&position.unwrap(), &token).unwrap());
        assert_eq!(picture(&notes), "xoxo xoxx xxxo");
        let position = Position::find(rules, &clues(rules, "01=0,1 10=1,0"), &token);
        let notes = Notes::proved(rules, &facts(&position.unwrap(), &token).unwrap());
        assert_eq!(picture(&notes), ".... x... .x..");
    }
}
