//! A dense numbering of the scores, for indexing arrays of counters.

use crate::engine::board::MAX_HOLES;

/// A score as a small index, ordered by matches (blacks plus whites) and then by blacks. A board
/// uses the first [`ScoreClass::count`] classes, and the last of those is the win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ScoreClass(u8);

impl ScoreClass {
    /// The number of classes on the largest board.
    pub(crate) const MAX: usize = Self::count(MAX_HOLES);

    pub(crate) const fn count(holes: usize) -> usize {
        (holes + 1) * (holes + 2) / 2
    }

    /// The number of losing classes with this many `matches`. When every peg matches, two classes
    /// are left out: the win, and the one with a single white, which cannot occur.
    #[inline(always)]
    pub(super) const fn losing_with(matches: usize, holes: usize) -> usize {
        if matches < holes { matches + 1 } else { holes - 1 }
    }

    #[inline(always)]
    pub(super) const fn new(black: usize, matches: usize) -> Self {
        Self((matches * (matches + 1) / 2 + black) as u8)
    }

    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}
