//! Scores numbered densely, to index counters.

use crate::engine::board::MAX_HOLES;

/// A score as a small index: by matches (black plus white), then by black. A board's classes are
/// the first [`ScoreClass::count`], and the winning one is the last of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ScoreClass(u8);

impl ScoreClass {
    /// The classes of the largest board.
    pub(crate) const MAX: usize = Self::count(MAX_HOLES);

    pub(crate) const fn count(holes: usize) -> usize {
        (holes + 1) * (holes + 2) / 2
    }

    /// How many losing classes have so many matches. With all matching, there is no lone white.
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
