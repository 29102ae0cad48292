//! The optional variations of the game. Each is written as a suffix of the board's name.

use super::choice;

choice! {
    /// An optional rule of a board. A board's name lists its rules in this order.
    HouseRule {
        /// No symbol repeats.
        Distinct = "distinct",
        /// No code begins with the first symbol.
        NoZero = "nozero",
        /// The two rules above apply only to the target, and not to guesses.
        Free = "free",
        /// A score counts only the symbols in the right place.
        Blacks = "blacks",
    }
}

/// A set of house rules, with one bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct HouseRules(u8);

impl HouseRules {
    pub(super) const NONE: Self = Self(0);

    #[inline]
    pub(super) const fn has(self, rule: HouseRule) -> bool {
        self.0 >> rule as u8 & 1 == 1
    }

    #[inline]
    pub(super) const fn with(self, rule: HouseRule, on: bool) -> Self {
        Self(self.0 & !(1 << rule as u8) | (on as u8) << rule as u8)
    }
}
