//! Scores, and clues, which pair a guess with its score.

use std::{collections::BTreeMap, fmt};

use super::{Code, Rules};

/// Symbols in the right place (black, bulls), and in the wrong place (white, cows).
///
/// It prints as `B,W`, or as one number on a `-blacks` board, and orders by black, then white.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score {
    black: u8,
    white: u8,
    tells_whites: bool,
}

/// Why a score is impossible on a board.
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
    /// The board has so few colours that any two codes share more symbols than the score says.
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
    /// A `-blacks` board does not count misplaced symbols.
    #[error("on this board a score is one number, the symbols in the right place")]
    NoWhites,
}

impl Score {
    /// The score with these counts, if some guess can get it on this board.
    pub fn new(rules: Rules, black: usize, white: usize) -> Result<Self, ScoreError> {
        if rules.tells_whites() {
            return Self::full(rules, black, white);
        }
        if white > 0 {
            return Err(ScoreError::NoWhites);
        }
        let any_white = (1..=rules.holes()).find_map(|white| Self::full(rules, black, white).ok());
        Ok(any_white.map_or_else(|| Self::full(rules, black, 0), Ok)?.as_told(false))
    }

    fn full(rules: Rules, black: usize, white: usize) -> Result<Self, ScoreError> {
        let holes = rules.holes();
        let matches = black.saturating_add(white);
        let least = match rules.colours() {
            colours if rules.for_guesses().is_distinct() => (2 * holes).saturating_sub(colours),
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
        Self { black, white, tells_whites: true }
    }

    /// This full score as the player sees it: without its whites unless `tells_whites` is true.
    #[inline]
    pub(in crate::engine) fn as_told(self, tells_whites: bool) -> Self {
        Self { white: if tells_whites { self.white } else { 0 }, tells_whites, ..self }
    }

    /// This score, set to print as `B,W` even on a `-blacks` board. JSON, tree files and external
    /// programs use that form.
    pub(crate) fn with_both_counts(self) -> Self {
        Self { tells_whites: true, ..self }
    }

    /// Whether the score counts misplaced symbols. It does not on a `-blacks` board, where
    /// [`white`](Self::white) is always 0.
    #[inline]
    pub fn tells_whites(self) -> bool {
        self.tells_whites
    }

    /// The score of a guess that is the target.
    pub fn win(rules: Rules) -> Self {
        Self::from_counts(rules.holes() as u8, 0).as_told(rules.tells_whites())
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
        let Self { black, white, tells_whites } = self;
        f.pad(&if *tells_whites { format!("{black},{white}") } else { black.to_string() })
    }
}

/// A guess and the score it got. It prints as `GUESS=B,W`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, derive_more::Display)]
#[display("{guess}={score}")]
pub struct Clue {
    /// What was guessed.
    pub guess: Code,
    /// What it scored.
    pub score: Score,
}

impl Clue {
    /// Whether `code` fits this clue: if it were the target, the guess would get this score.
    #[inline]
    pub fn allows(self, code: Code) -> bool {
        self.guess.score(code).as_told(self.score.tells_whites) == self.score
    }

    /// This clue, set to print as `GUESS=B,W` even on a `-blacks` board.
    pub(crate) fn with_both_counts(self) -> Self {
        Self { score: self.score.with_both_counts(), ..self }
    }

    /// Whether the guess was the target.
    pub(crate) fn is_win(self) -> bool {
        self.score.black() == self.guess.symbols().len()
    }
}

/// Groups `codes` by the score that `guess` gets against each. The guess itself is left out.
pub(crate) fn group_by_score(
    rules: Rules,
    guess: Code,
    codes: &[Code],
) -> BTreeMap<Score, Vec<Code>> {
    let mut groups = BTreeMap::<Score, Vec<Code>>::new();
    for &code in codes.iter().filter(|&&code| code != guess) {
        groups.entry(rules.score(guess, code)).or_default().push(code);
    }
    groups
}
