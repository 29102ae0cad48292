//! The part sizes that a guess gives on a set of codes. Only the kernel knows which index is which
//! score.

use super::ScoreClass;
use crate::engine::board::Rules;

/// The sizes of the parts into which one guess divides a set, a part for each score. Most are 0.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Split<'a>(pub(super) &'a [u32]);

impl<'a> Split<'a> {
    /// The most losing parts that any guess can leave on this board.
    pub(crate) fn most_losing_parts(rules: Rules) -> usize {
        // One class is the win, and another (a single white, the rest black) never occurs.
        if rules.tells_whites() { ScoreClass::count(rules.holes()) - 2 } else { rules.holes() }
    }

    /// The greatest [partition count](super::partition_count) of any guess on this board.
    pub(crate) fn max_partition_count(rules: Rules) -> usize {
        Self::most_losing_parts(rules) + 2
    }

    /// Builds the split as a histogram of `classes`, using `sizes` as its buffer.
    #[inline]
    pub(crate) fn of(rules: Rules, classes: &[ScoreClass], sizes: &'a mut Vec<u32>) -> Self {
        sizes.clear();
        sizes.resize(ScoreClass::count(rules.holes()), 0);
        for class in classes {
            sizes[class.index()] += 1;
        }
        Self(sizes)
    }

    /// The size of every part, the winning one included.
    #[inline]
    pub(crate) fn sizes(self) -> &'a [u32] {
        self.0
    }

    /// The sizes of the losing parts, which need more guesses.
    #[inline]
    pub(crate) fn losing(self) -> &'a [u32] {
        &self.0[..self.0.len() - 1]
    }

    /// Whether the guess is in the set, and so may be the target.
    #[inline]
    pub(crate) fn may_win(self) -> bool {
        self.0.last() != Some(&0)
    }

    #[inline]
    pub(crate) fn largest(self) -> u32 {
        self.0.iter().copied().max().unwrap_or(0)
    }

    /// The part sizes in groups by matches (blacks plus whites), from 0 up. Each group is indexed
    /// by blacks.
    pub(crate) fn by_matches(self) -> impl Iterator<Item = &'a [u32]> {
        (0..).scan(self.0, |rest, matches| rest.split_off(..=matches))
    }
}
