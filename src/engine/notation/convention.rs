//! How one game is written down: its board, its symbols and the order of its figures.

use super::{Alphabet, NotationError, ScoreOrder, Symbols, infer_board, read_symbols};
use crate::engine::board::{HouseRule, Rules};

/// What it takes to read a game's rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Notation {
    pub(crate) rules: Rules,
    /// Whether the user named the board. If not, `rules` is the usual board for the symbols, and
    /// the guesses decide its holes.
    pub(crate) is_board_named: bool,
    pub(crate) symbols: Symbols,
    pub(crate) alphabet: Alphabet,
    /// What two bare figures count, if the user has said so.
    pub(crate) order: Option<ScoreOrder>,
}

impl Notation {
    pub(crate) fn new(
        board: Option<Rules>,
        symbols: Symbols,
        order: Option<ScoreOrder>,
    ) -> Result<Self, NotationError> {
        let rules = board.map_or_else(|| infer_board(&symbols, None), Ok)?;
        let alphabet = symbols.alphabet(rules)?;
        Ok(Self { rules, is_board_named: board.is_some(), symbols, alphabet, order })
    }

    /// How many symbols `text` spells, or 0 if it is not made of symbols.
    pub(crate) fn count_symbols(&self, text: &str) -> usize {
        read_symbols(self.rules, &self.alphabet, text).map_or(0, |symbols| symbols.len())
    }

    /// This board with so many holes, on which any row of symbols is a legal guess.
    pub(crate) fn lenient_board(&self, holes: usize) -> Rules {
        Rules::new(holes, self.rules.colours(), false)
            .and_then(|rules| rules.with(HouseRule::Blacks, !self.rules.tells_whites()))
            .unwrap_or(self.rules)
    }
}
