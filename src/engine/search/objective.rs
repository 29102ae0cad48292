//! What a search minimises.
//!
//! Before each guess, every target that has not been found is charged that guess's price. A
//! strategy's cost is the sum of the charges, so a set's cost is its first charge plus the costs of
//! the parts that its guess leaves. The objectives differ only in their prices and their limit.

use crate::engine::tree::Report;

pub(in crate::engine) type Cost = u64;

/// The cost of a set that cannot be solved within the limit. It exceeds every real cost.
pub(super) const IMPOSSIBLE: Cost = 1 << 47;

/// The value of `guesses_left` when there is no limit.
const UNLIMITED: u8 = u8::MAX;

/// The prices of the guesses to come, and how many there may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) struct Objective<'p> {
    /// The price of each guess in turn. It is never empty, and the last price applies to all later
    /// guesses too.
    prices: &'p [Cost],
    guesses_left: u8,
}

impl<'p> Objective<'p> {
    /// Each guess costs 1.
    pub(in crate::engine) const LEAST_TOTAL: Self = Self::new(&[1]);
    /// Guesses are free, so that only a limit matters.
    pub(super) const ANY_STRATEGY: Self = Self::new(&[0]);

    pub(in crate::engine) const fn new(prices: &'p [Cost]) -> Self {
        assert!(!prices.is_empty());
        Self { prices, guesses_left: UNLIMITED }
    }

    /// This objective, restricted to strategies that find every target within `guesses` guesses.
    /// `None` removes the limit.
    pub(in crate::engine) fn within(self, guesses: Option<usize>) -> Self {
        let guesses_left = guesses.and_then(|guesses| guesses.try_into().ok());
        Self { guesses_left: guesses_left.unwrap_or(UNLIMITED), ..self }
    }

    /// Drops the limit if it cannot matter for `size` codes. Each useful guess shrinks the set, so
    /// no game needs more guesses than there are codes.
    #[inline]
    pub(super) fn for_size(self, size: usize) -> Self {
        if usize::from(self.guesses_left) >= size { self.within(None) } else { self }
    }

    #[inline]
    pub(in crate::engine) fn after_guess(self) -> Self {
        Self {
            prices: &self.prices[usize::from(self.prices.len() > 1)..],
            guesses_left: self.limit().map_or(UNLIMITED, |_| self.guesses_left.saturating_sub(1)),
        }
    }

    /// The price of the guess that follows `earlier` others.
    #[inline]
    pub(in crate::engine) fn price(self, earlier: usize) -> Cost {
        self.prices[earlier.min(self.prices.len() - 1)]
    }

    #[inline]
    pub(super) fn limit(self) -> Option<usize> {
        (self.guesses_left != UNLIMITED).then_some(self.guesses_left.into())
    }

    #[inline]
    pub(super) fn allows(self, guesses: usize) -> bool {
        self.limit().is_none_or(|limit| guesses <= limit)
    }

    /// Whether the cost depends only on which targets each of the next `guesses` guesses finds.
    #[inline]
    pub(super) fn ends_after(self, guesses: usize) -> bool {
        self.prices.len() <= guesses + 2 && self.price(guesses + 1) == 0 && self.limit().is_none()
    }

    /// A number for hash keys that tells apart the objectives that `after_guess` and `within`
    /// derive from one list of prices.
    #[inline]
    pub(super) fn stage(self) -> u64 {
        (self.prices.len() as u64) << 8 | u64::from(self.guesses_left)
    }

    /// The least that any `size` codes can cost: the first guess finds one of them, and the second
    /// finds all the rest.
    #[inline]
    pub(super) fn ideal(self, size: usize) -> Cost {
        self.price(0) * size as Cost + self.price(1) * size.saturating_sub(1) as Cost
    }

    /// An upper bound on the cost of any strategy for `size` codes that keeps to the limit.
    pub(super) fn ceiling(self, size: usize) -> Cost {
        let longest = |limit| size as Cost * self.game(limit);
        self.limit().map_or(IMPOSSIBLE, longest).min(IMPOSSIBLE - 1)
    }

    /// The cost of a strategy that played these games.
    pub(in crate::engine) fn cost(self, report: &Report) -> Cost {
        if !self.allows(report.worst()) {
            return IMPOSSIBLE;
        }
        report.distribution().iter().zip(1..).map(|(games, length)| games * self.game(length)).sum()
    }

    /// The cost of one game that takes this many guesses.
    fn game(self, guesses: usize) -> Cost {
        (0..guesses).map(|earlier| self.price(earlier)).sum()
    }
}
