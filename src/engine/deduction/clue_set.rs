//! The rows that are being reasoned about, and what an argument can make of them.

use super::{
    claims::{ClaimKind, Claims, Knowledge},
    grid::Grid,
};
use crate::engine::board::{Clue, Rules};

/// A clue, with the claims that its guess makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) struct ClueClaims {
    pub(in crate::engine) clue: Clue,
    pub(in crate::engine) claims: Claims,
}

impl ClueClaims {
    pub(in crate::engine) fn new(grid: Grid, clue: Clue) -> Self {
        Self { clue, claims: grid.of(clue.guess) }
    }

    /// How many of its claims of this kind are true.
    pub(in crate::engine) fn total(&self, kind: ClaimKind) -> usize {
        let score = self.clue.score;
        score.black() + if kind == ClaimKind::Copies { score.white() } else { 0 }
    }
}

/// The board and the rows that are being reasoned about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::engine) struct ClueSet {
    pub(in crate::engine) grid: Grid,
    pub(in crate::engine) rows: Vec<ClueClaims>,
}

impl ClueSet {
    pub(in crate::engine) fn new(rules: Rules, clues: &[Clue]) -> Self {
        let grid = Grid::new(rules);
        Self { grid, rows: clues.iter().map(|&clue| ClueClaims::new(grid, clue)).collect() }
    }

    /// The claims that are dropped and added in going from row `from` to row `to`. It is `None`
    /// unless only a few are added, and the count of true claims rises by exactly that many.
    pub(in crate::engine) fn swap(
        &self,
        kind: ClaimKind,
        from: usize,
        to: usize,
    ) -> Option<[Claims; 2]> {
        let [from, to] = [from, to].map(|row| &self.rows[row]);
        let dropped = (from.claims - to.claims).only(kind);
        let added = (to.claims - from.claims).only(kind);
        let is_few = (1..=self.grid.rules.holes() / 2).contains(&added.len());
        (is_few && to.total(kind) == from.total(kind) + added.len()).then_some([dropped, added])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) enum Conclusion {
    /// What follows that was not known, which may be nothing.
    New(Knowledge),
    Contradiction,
}

pub(in crate::engine) const NOTHING: Conclusion =
    Conclusion::New(Knowledge { yes: Claims::NONE, no: Claims::NONE });
