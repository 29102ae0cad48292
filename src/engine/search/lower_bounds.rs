//! Counting bounds: lower bounds on a set's cost, from how many targets each guess could find at
//! best.

use super::{Cost, IMPOSSIBLE, Objective};
use crate::engine::kernel::Split;

/// Lower bounds for sets on which no guess has more than a given partition count.
#[derive(Clone, Copy, Debug)]
pub(super) struct LowerBounds<'p> {
    objective: Objective<'p>,
    first_prices: [Cost; 3],
    partition_count: u32,
    /// The most losing parts that a guess can leave.
    branches: u32,
    capacity: u32,
}

impl<'p> LowerBounds<'p> {
    #[inline]
    pub(super) fn new(
        objective: Objective<'p>,
        partition_count: u8,
        most_losing_parts: usize,
    ) -> Self {
        let branches = most_losing_parts.min(partition_count.into()) as u32;
        let capacity = objective.limit().map_or(u32::MAX, |limit| {
            (0..limit).fold(0_u32, |below, _| below.saturating_mul(branches).saturating_add(1))
        });
        let first_prices = [0, 1, 2].map(|earlier| objective.price(earlier));
        Self {
            objective,
            first_prices,
            partition_count: partition_count.into(),
            branches,
            capacity,
        }
    }

    /// The most codes that can be told apart within the limit: each guess of a tree finds at most
    /// one target, and has at most `branches` guesses under it.
    pub(super) fn capacity(&self) -> u32 {
        self.capacity
    }

    /// A lower bound on the cost of any set of `size` codes. The partition count limits how many
    /// targets the first two guesses find, and the branching factor limits how many the later ones
    /// find.
    #[inline]
    pub(super) fn of_size(&self, size: u32) -> Cost {
        if size > self.capacity {
            return IMPOSSIBLE;
        }
        let mut lower_bound = self.of_partition_count(size, self.partition_count);
        for (guesses, found) in (3..).zip(self.tree_sizes().take_while(|&found| found < size)) {
            lower_bound += self.objective.price(guesses) * Cost::from(size - found);
        }
        lower_bound
    }

    /// The most codes that can be found within three guesses, four, and so on.
    #[inline]
    fn tree_sizes(&self) -> impl Iterator<Item = u32> {
        let branches = self.branches;
        let deeper =
            move |found: &u32| Some(found.saturating_mul(branches.max(1)).saturating_add(1));
        std::iter::successors(Some(1 + branches + branches * branches), deeper)
    }

    /// The thresholds below `size` at which the lower bound gets steeper: past each one, every
    /// further code costs 1 more. Returns `None` unless every guess costs 1 and `size` is within
    /// the capacity.
    pub(super) fn steps(&self, size: u32) -> Option<Vec<u32>> {
        let steps =
            [1, self.partition_count.saturating_sub(1)].into_iter().chain(self.tree_sizes());
        (self.objective.within(None) == Objective::LEAST_TOTAL && size <= self.capacity)
            .then(|| steps.take_while(|&step| step < size).collect())
    }

    /// A lower bound on the charges for the first three guesses on `size` codes, if the first guess
    /// has this partition count.
    #[inline]
    pub(super) fn of_partition_count(&self, size: u32, partition_count: u32) -> Cost {
        let [first, second, third] = self.first_prices;
        let unfound = |found: u32| Cost::from(size.saturating_sub(found));
        let candidate = second * unfound(1) + third * unfound(partition_count.saturating_sub(1));
        let probe = second * unfound(0) + third * unfound(partition_count);
        first * unfound(0) + candidate.min(probe)
    }

    /// A lower bound on the total cost of the losing parts of `split`.
    #[inline]
    pub(super) fn of_parts(&self, split: Split<'_>) -> Cost {
        split.losing().iter().map(|&part| self.of_size(part)).sum()
    }
}
