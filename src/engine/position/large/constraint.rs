//! Constraints: the single form in which the search takes clues and other conditions on a code.

use crate::engine::board::{Clue, Code, MAX_COLOURS, MAX_HOLES, Rules};

/// A clue whose guess, the *pattern*, may have empty places. That lets it express conditions that
/// clues cannot, such as "this symbol is in this place", with no special case in the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::engine) struct Constraint {
    pub(super) pattern: [Option<u8>; MAX_HOLES],
    /// How often each colour is in the pattern.
    pub(super) copies: [u8; MAX_COLOURS],
    pub(super) black: u8,
    /// The *matches*, which are blacks plus whites, if they are known. They depend on a code's
    /// colours and not on their order. On a board that tells no whites, they must imply nothing
    /// that `black` does not, because the search does not check them there.
    pub(super) matches: Option<u8>,
}

impl Constraint {
    fn new(filled: impl IntoIterator<Item = (usize, u8)>, black: usize, matches: usize) -> Self {
        let (mut pattern, mut copies) = ([None; MAX_HOLES], [0; MAX_COLOURS]);
        for (place, symbol) in filled {
            pattern[place] = Some(symbol);
            copies[usize::from(symbol)] += 1;
        }
        Self { pattern, copies, black: black as u8, matches: Some(matches as u8) }
    }

    pub(in crate::engine) fn of(clues: &[Clue]) -> Vec<Self> {
        clues.iter().copied().map(Self::from).collect()
    }

    /// Requires the code to have `symbol` in `place`.
    pub(in crate::engine) fn pinned(place: usize, symbol: u8) -> Self {
        Self::new([(place, symbol)], 1, 1)
    }

    /// Requires the code not to contain `symbol`.
    pub(in crate::engine) fn absent(rules: Rules, symbol: u8) -> Self {
        Self::new((0..rules.holes()).map(|place| (place, symbol)), 0, 0)
    }

    /// The `-nozero` rule as a constraint, if the board has it. The search tree itself enforces the
    /// board's size and `-distinct`.
    pub(super) fn of_board(rules: Rules) -> Option<Self> {
        rules.forbids_leading_zero().then(|| Self { matches: None, ..Self::new([(0, 0)], 0, 0) })
    }

    /// Requires the code to begin with `symbols`.
    pub(super) fn prefix(symbols: &[u8]) -> Self {
        Self::new(symbols.iter().copied().enumerate(), symbols.len(), symbols.len())
    }

    pub(super) fn allows(&self, code: Code) -> bool {
        let mut unmatched = self.copies;
        let (mut black, mut matches) = (0, 0);
        for (&symbol, &wanted) in code.symbols().iter().zip(&self.pattern) {
            let left = &mut unmatched[usize::from(symbol)];
            black += u8::from(wanted == Some(symbol));
            matches += u8::from(*left > 0);
            *left = left.saturating_sub(1);
        }
        black == self.black && self.matches.is_none_or(|told| told == matches)
    }
}

impl From<Clue> for Constraint {
    fn from(Clue { guess, score }: Clue) -> Self {
        let filled = guess.symbols().iter().copied().enumerate();
        let full = Self::new(filled, score.black(), score.black() + score.white());
        Self { matches: full.matches.filter(|_| score.tells_whites()), ..full }
    }
}
