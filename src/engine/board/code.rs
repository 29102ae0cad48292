//! A sequence of symbols: a guess or a target.

use std::fmt;

use super::{MAX_COLOURS, MAX_HOLES, Rules, Score};

/// The character of each symbol, from symbol 0 up.
pub(crate) const SYMBOLS: &str = "0123456789abcdefghijklmnopqrstuv";

pub(crate) fn symbol_char(symbol: u8) -> char {
    SYMBOLS.as_bytes().get(usize::from(symbol)).map_or('?', |&byte| byte.into())
}

/// A guess or a target. Codes are ordered lexicographically, so `0123` is lower than `0124`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    /// The entries beyond `holes` are zero, so that the derived comparisons are right.
    symbols: [u8; MAX_HOLES],
    holes: u8,
}

/// Why some symbols are not a code of the board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// There are too few or too many symbols.
    #[error("a code has {holes} symbol{}, not {found}", if *holes == 1 { "" } else { "s" })]
    Length {
        /// The length of a code on this board.
        holes: usize,
        /// The length given.
        found: usize,
    },
    /// A symbol is beyond the board's colours.
    #[error("{} is not on this board, whose symbols are 0 to {}", symbol_char(*symbol), symbol_char(*last))]
    OffBoard {
        /// The symbol given.
        symbol: u8,
        /// The board's highest symbol.
        last: u8,
    },
    /// A character is none of the symbols `0` to `9` and `a` to `v`.
    #[error("{0:?} is not a symbol")]
    NotASymbol(char),
    /// A symbol comes twice on a board without repeats.
    #[error("{} is repeated, and this board allows no repeats", symbol_char(*symbol))]
    Repeat {
        /// The symbol given twice.
        symbol: u8,
    },
    /// The code begins with symbol 0 on a `-nozero` board.
    #[error("on this board a code does not begin with 0")]
    LeadingZero,
}

impl Code {
    /// The code with these symbols, numbered from 0, if it is a legal guess on the board.
    pub fn new(rules: Rules, symbols: &[u8]) -> Result<Self, CodeError> {
        Self::target(rules.for_guesses(), symbols)
    }

    /// Parses a code in the form in which it is displayed, and checks that it is a legal guess on
    /// the board. The symbols are `0` to `9` and then `a` to `v`, in either case.
    ///
    /// ```
    /// use mark4::{Code, CodeError, Rules};
    ///
    /// assert_eq!(Code::parse(Rules::MARK4, "7042")?.symbols(), [7, 0, 4, 2]);
    /// assert_eq!(Code::parse(Rules::MARK4, "7047"), Err(CodeError::Repeat { symbol: 7 }));
    /// assert_eq!(Code::parse(Rules::MARK4, "70-2"), Err(CodeError::NotASymbol('-')));
    /// # Ok::<(), CodeError>(())
    /// ```
    pub fn parse(rules: Rules, text: &str) -> Result<Self, CodeError> {
        let symbol = |character: char| {
            let number = character.to_digit(MAX_COLOURS as u32);
            number.map(|number| number as u8).ok_or(CodeError::NotASymbol(character))
        };
        let symbols: Vec<u8> = text.trim().chars().map(symbol).collect::<Result<_, _>>()?;
        Self::new(rules, &symbols)
    }

    /// The code with these symbols, if it can be a target on the board.
    pub(crate) fn target(rules: Rules, symbols: &[u8]) -> Result<Self, CodeError> {
        for (place, &symbol) in symbols.iter().enumerate().take(MAX_HOLES) {
            if usize::from(symbol) >= rules.colours() {
                return Err(CodeError::OffBoard { symbol, last: rules.colours() as u8 - 1 });
            }
            if rules.is_distinct() && symbols[..place].contains(&symbol) {
                return Err(CodeError::Repeat { symbol });
            }
        }
        if symbols.len() != rules.holes() {
            return Err(CodeError::Length { holes: rules.holes(), found: symbols.len() });
        }
        if symbols[0] < rules.lowest_at(0) {
            return Err(CodeError::LeadingZero);
        }
        Ok(Self::from_fn(symbols.len(), |place| symbols[place]))
    }

    /// Builds a code without validating it. The caller must supply symbols that suit the board.
    #[inline]
    pub(in crate::engine) fn from_fn(holes: usize, mut symbol_at: impl FnMut(usize) -> u8) -> Self {
        let mut symbols = [0; MAX_HOLES];
        for (place, symbol) in symbols.iter_mut().enumerate().take(holes) {
            *symbol = symbol_at(place);
        }
        Self { symbols, holes: holes as u8 }
    }

    /// The symbols from left to right, numbered from 0.
    #[inline]
    pub fn symbols(&self) -> &[u8] {
        &self.symbols[..self.holes.into()]
    }

    /// This code with its symbols sorted, which identifies its colour multiset. The result need not
    /// be a legal code.
    pub(in crate::engine) fn sorted(&self) -> Self {
        let mut sorted = *self;
        sorted.symbols[..self.holes.into()].sort_unstable();
        sorted
    }

    /// The full score of this guess against `target`. Swapping the two gives the same score.
    ///
    /// It always counts the whites, so do not use it to play or to split a position: a `-blacks`
    /// board does not tell them. [`Rules::score`] is right on every board.
    #[inline]
    pub fn score(self, target: Self) -> Score {
        let mut unmatched = [0_u8; MAX_COLOURS];
        for &symbol in target.symbols() {
            unmatched[usize::from(symbol) % MAX_COLOURS] += 1;
        }
        let (mut black, mut matches) = (0, 0);
        for (&ours, &theirs) in self.symbols().iter().zip(target.symbols()) {
            let left = &mut unmatched[usize::from(ours) % MAX_COLOURS];
            let found = u8::from(*left > 0);
            *left -= found;
            matches += found;
            black += u8::from(ours == theirs);
        }
        Score::from_counts(black, matches - black)
    }

    pub(super) fn lowest(rules: Rules) -> Self {
        let first = rules.lowest_at(0);
        Self::from_fn(rules.holes(), |place| match place {
            0 => first,
            1 if first == 1 => 0,
            _ if rules.is_distinct() => place as u8,
            _ => 0,
        })
    }

    /// The next target in lexicographic order. It increments the last place that can be
    /// incremented, and fills the later places with the lowest symbols allowed.
    pub(super) fn successor(mut self, rules: Rules) -> Option<Self> {
        let lowest_free = |before: &[u8], from: u8| {
            (from..rules.colours() as u8)
                .find(|symbol| !(rules.is_distinct() && before.contains(symbol)))
        };
        let (raised, symbol) = (0..rules.holes()).rev().find_map(|place| {
            Some((place, lowest_free(&self.symbols[..place], self.symbols[place] + 1)?))
        })?;
        self.symbols[raised] = symbol;
        for place in raised + 1..rules.holes() {
            self.symbols[place] = lowest_free(&self.symbols[..place], 0)?;
        }
        Some(self)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.symbols().iter().copied().map(symbol_char).collect::<String>())
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
