//! What a guess earns, and the clue that the two make together.

use std::fmt;

use super::{Code, Rules};

/// Symbols in the right place (black, bulls), and in the wrong place (white, cows).
///
/// It prints as `B,W`, and orders by black, then white.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score {
    black: u8,
    white: u8,
}

/// Why no guess can get a score.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScoreError {
    /// The two counts add up to more than the holes.
    #[error("the two counts add up to more than the {holes} in a code")]
    TooMany {
        /// The length of a code on this board.
        holes: usize,
    },
    /// All symbols but one are in place, and that one is said to be misplaced.
    #[error("with all the others in place, the last symbol has no wrong place to be in")]
    LoneMisplaced,
    /// The board has so few colours that any two codes have more in common.
    #[error(
        "any two codes of this board share at least {least}, so the counts add up to that or more"
    )]
    TooFew {
        /// The fewest symbols that two codes share.
        least: usize,
    },
    /// The board has so few colours that symbols cannot be misplaced in this way.
    #[error("this board has too few colours for that many symbols to be in the wrong place")]
    TooFewColours,
}

impl Score {
    /// The score with these counts, if some guess can get it on this board.
    pub fn new(rules: Rules, black: usize, white: usize) -> Result<Self, ScoreError> {
        let holes = rules.holes();
        let matches = black.saturating_add(white);
        let least = match rules.colours() {
            colours if rules.is_distinct() => (2 * holes).saturating_sub(colours),
            1 => holes,
            _ => 0,
        };
        // With two colours, misplaced symbols come in swapped pairs.
        let misplaceable = match rules.colours() {
            1 => white == 0,
            2 => white.is_multiple_of(2),
            _ => true,
        };
        if matches > holes {
            Err(ScoreError::TooMany { holes })
        } else if black + 1 == holes && white == 1 {
            Err(ScoreError::LoneMisplaced)
        } else if matches < least {
            Err(ScoreError::TooFew { least })
        } else if !misplaceable {
            Err(ScoreError::TooFewColours)
        } else {
            Ok(Self::from_counts(black as u8, white as u8))
        }
    }

    #[inline]
    pub(in crate::engine) const fn from_counts(black: u8, white: u8) -> Self {
        Self { black, white }
    }

    /// The score of the right guess.
    pub fn win(rules: Rules) -> Self {
        Self::from_counts(rules.holes() as u8, 0)
    }

    /// Every score of the board in order, the winning one last.
    pub(crate) fn all(rules: Rules) -> impl Iterator<Item = Self> {
        (0..=rules.holes()).flat_map(move |black| {
            (0..=rules.holes()).filter_map(move |white| Self::new(rules, black, white).ok())
        })
    }

    /// Symbols in the right place.
    #[inline]
    pub fn black(self) -> usize {
        self.black.into()
    }

    /// Symbols of the target that the guess has in the wrong place.
    #[inline]
    pub fn white(self) -> usize {
        self.white.into()
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{},{}", self.black, self.white))
    }
}

/// A guess and the score it got. It prints as `GUESS=B,W`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clue {
    /// What was guessed.
    pub guess: Code,
    /// What it scored.
    pub score: Score,
}

impl Clue {
    /// The clue that `guess` yields when the target is `target`.
    pub(crate) fn against(guess: Code, target: Code) -> Self {
        Self { guess, score: guess.score(target) }
    }

    /// Whether `code` may be the target as far as this clue goes.
    #[inline]
    pub fn allows(self, code: Code) -> bool {
        self.guess.score(code) == self.score
    }

    /// Whether the guess was the target.
    pub(crate) fn is_win(self) -> bool {
        self.score.black() == self.guess.symbols().len()
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.guess, self.score)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_accepted_scores_are_exactly_those_that_occur() {
        for holes in 1..=5 {
            for colours in 1..=6 {
                for rules in [false, true].map(|distinct| Rules::new(holes, colours, distinct)) {
                    let Ok(rules) = rules else { continue };
                    // Any pair of codes can be rearranged so that the guess is sorted.
                    let occurring: BTreeSet<_> = (rules.codes())
                        .filter(|guess| guess.symbols().is_sorted())
                        .flat_map(|guess| rules.codes().map(move |target| guess.score(target)))
                        .collect();
                    assert_eq!(Score::all(rules).collect::<BTreeSet<_>>(), occurring, "{rules}");
                }
            }
        }
    }

    #[test]
    fn a_clue_allows_just_the_codes_that_give_its_score() {
        let code = |symbols| Code::new(Rules::MARK4, symbols).unwrap();
        let (guess, target) = (code(&[0, 1, 2, 3]), code(&[0, 1, 3, 9]));
        let clue = Clue::against(guess, target);
        assert_eq!(format!("{clue} {guess:?}"), "0123=2,1 0123");
        assert_eq!(Rules::MARK4.codes().filter(|&code| clue.allows(code)).count(), 72);
        assert!(clue.allows(target) && !clue.is_win() && Clue::against(guess, guess).is_win());
    }

    #[test]
    fn impossible_scores_say_why() {
        let score = |black, white| Score::new(Rules::MARK4, black, white);
        assert_eq!(score(3, 1), Err(ScoreError::LoneMisplaced));
        assert_eq!(score(3, 2), Err(ScoreError::TooMany { holes: 4 }));
        assert_eq!(score(usize::MAX, 9), Err(ScoreError::TooMany { holes: 4 }));
    }
}
