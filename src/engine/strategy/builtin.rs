//! The built-in strategies and their names.

use std::{fmt, str::FromStr};

use crate::engine::{
    board::{Error, LISTED_LIMIT, Rules},
    position::listed::Criterion,
};

/// A strategy that comes with the engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Builtin {
    /// The lowest code that may be the target.
    First,
    /// A random code that may be the target.
    Random,
    /// Minimises the size of the largest part, a part being the codes that give one score (Knuth).
    Minimax,
    /// Minimises the expected number of codes left (Irving).
    Expected,
    /// Maximises the number of different scores that the guess can get (Kooi).
    Parts,
    /// Maximises the information in the score (Neuwirth).
    Entropy,
    /// The strongest play that the board allows in interactive time.
    Best,
    /// Plays like a beginner, who reasons from one clue at a time.
    Easy,
    /// Plays like a practised person, who reasons from two clues together.
    Medium,
    /// The difficulty level that plays as `Random`.
    Hard,
    /// The difficulty level that plays as `Best`.
    Perfect,
}

/// The error from parsing a name that no strategy has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the strategies are {}", Builtin::ALL.map(Builtin::name).join(", "))]
#[non_exhaustive]
pub struct UnknownStrategy;

impl Builtin {
    pub(crate) const ALL: [Self; 11] = [
        Self::First,
        Self::Random,
        Self::Minimax,
        Self::Expected,
        Self::Parts,
        Self::Entropy,
        Self::Best,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Perfect,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Random => "random",
            Self::Minimax => "minimax",
            Self::Expected => "expected",
            Self::Parts => "parts",
            Self::Entropy => "entropy",
            Self::Best => "best",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        }
    }

    /// Whether its guesses depend on a seed.
    pub(crate) fn uses_chance(self) -> bool {
        matches!(self, Self::Random | Self::Easy | Self::Medium | Self::Hard)
    }

    /// Refuses a board that is too large for this strategy to be played exactly as defined.
    pub(crate) fn check(self, rules: Rules) -> Result<(), Error> {
        self.criterion().map_or(Ok(()), |_| Error::check_size(rules, self.name(), LISTED_LIMIT))
    }

    /// The criterion that this strategy minimises, if it is one of the four one-ply heuristics.
    pub(super) fn criterion(self) -> Option<Criterion> {
        match self {
            Self::Minimax => Some(Criterion::Minimax),
            Self::Expected => Some(Criterion::Expected),
            Self::Parts => Some(Criterion::Parts),
            Self::Entropy => Some(Criterion::Entropy),
            _ => None,
        }
    }
}

impl fmt::Display for Builtin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Builtin {
    type Err = UnknownStrategy;

    fn from_str(text: &str) -> Result<Self, UnknownStrategy> {
        let named = |strategy: &Self| strategy.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or(UnknownStrategy)
    }
}
