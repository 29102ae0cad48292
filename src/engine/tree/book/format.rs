//! The binary format of a book, which stores a strategy for a whole board in a few kilobytes.
//!
//! A book begins with `MARK4BK`, a version byte, and one byte each for the holes, the colours and
//! the house rules. From the lowest bit up, the rules are `-distinct`, `-nozero`, `-free` and
//! `-blacks`. The tree's listing follows. Each guess is stored as its index among the legal
//! guesses, in as few little-endian bytes as the board needs.
//!
//! The encoder writes format version 2. Version 1 differs only in having no rule but `-distinct`.

use crate::engine::{
    board::{Choice, Code, HouseRule, LISTED_LIMIT, Rules, RulesError},
    tree::{Tree, listing::ListingError},
};

const MAGIC: &[u8] = b"MARK4BK";
const VERSION: u8 = 2;

/// Why some bytes are not a book, or a tree cannot be one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BookError {
    #[error("this is not a book of version 1 or 2")]
    Header,
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("a book's board has at most {LISTED_LIMIT} codes")]
    TooLarge,
    #[error("the book is not as long as its guesses need")]
    Length,
    #[error("a guess is not on the board")]
    OffBoard,
    #[error("a book has to find every code of the board, and waste no guess")]
    Unsound,
}

impl From<ListingError> for BookError {
    fn from(error: ListingError) -> Self {
        match error {
            ListingError::Length => Self::Length,
            ListingError::Unsound => Self::Unsound,
        }
    }
}

/// Encodes `tree`, which must find every target of the board.
pub(crate) fn encode(rules: Rules, tree: &Tree) -> Result<Vec<u8>, BookError> {
    let board = Board::new(rules)?;
    let mut bytes = [MAGIC, &header(rules)].concat();
    for guess in tree.listing(rules, &board.targets)? {
        let number = board.guesses.binary_search(&guess).map_err(|_| BookError::OffBoard)?;
        bytes.extend(&number.to_le_bytes()[..board.width]);
    }
    Ok(bytes)
}

/// The board that a book's header names.
pub(super) fn board_of(bytes: &[u8]) -> Result<Rules, BookError> {
    let Some(&[1..=VERSION, holes, colours, house]) =
        bytes.strip_prefix(MAGIC).and_then(<[u8]>::first_chunk)
    else {
        return Err(BookError::Header);
    };
    let mut rules = Rules::new(holes.into(), colours.into(), false)?;
    for (bit, rule) in HouseRule::all().enumerate() {
        rules = rules.with(rule, house >> bit & 1 == 1)?;
    }
    if header(rules).ends_with(&[house]) { Ok(rules) } else { Err(BookError::Header) }
}

/// Decodes a book into its board and a tree that finds every target.
pub(crate) fn decode(bytes: &[u8]) -> Result<(Rules, Tree), BookError> {
    let rules = board_of(bytes)?;
    let guesses = &bytes[MAGIC.len() + header(rules).len()..];
    let board = Board::new(rules)?;
    if !guesses.len().is_multiple_of(board.width) {
        return Err(BookError::Length);
    }
    let guess = |bytes: &[u8]| {
        let number = bytes.iter().rev().fold(0, |number, &byte| number << 8 | usize::from(byte));
        board.guesses.get(number).copied().ok_or(BookError::OffBoard)
    };
    let guesses: Vec<Code> = guesses.chunks(board.width).map(guess).collect::<Result<_, _>>()?;
    Ok((rules, Tree::from_listing(rules, &board.targets, &guesses)?))
}

fn header(rules: Rules) -> [u8; 4] {
    let bits = HouseRule::all().enumerate();
    let house: u8 = bits.map(|(bit, rule)| u8::from(rules.has(rule)) << bit).sum();
    [VERSION, rules.holes() as u8, rules.colours() as u8, house]
}

struct Board {
    targets: Vec<Code>,
    guesses: Vec<Code>,
    /// The number of bytes in a guess's index.
    width: usize,
}

impl Board {
    fn new(rules: Rules) -> Result<Self, BookError> {
        if !rules.is_listed() {
            return Err(BookError::TooLarge);
        }
        Ok(Self {
            targets: rules.codes().collect(),
            guesses: rules.guesses().collect(),
            width: (rules.guess_count() - 1).max(1).ilog(256) as usize + 1,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{strategy::Builtin, tournament::Tournament};

    /// A book for 2x2 that opens with 00, and guesses 01 after one black.
    const SMALL: &[u8] = b"MARK4BK\x02\x02\x02\x00\x00\x01";
    const VERSION_1: &[u8] = b"MARK4BK\x01\x02\x02\x00\x00\x01";

    #[test]
    fn a_tree_comes_back_as_it_went_in() {
        for board in
            ["1x1", "2x2", "4x4", "2x17-distinct", "3x7-distinct-nozero-free", "3x3-blacks"]
        {
            let rules = board.parse().unwrap();
            let tree = Tournament::new(rules).run(Builtin::Entropy).unwrap().tree.unwrap();
            assert_eq!(decode(&encode(rules, &tree).unwrap()), Ok((rules, tree)));
        }
        let (rules, mut tree) = decode(SMALL).unwrap();
        assert_eq!(encode(rules, &tree).as_deref(), Ok(SMALL));
        assert_eq!(decode(VERSION_1), decode(SMALL));
        tree = Tree::leaf(tree.guess);
        assert_eq!(encode(rules, &tree), Err(BookError::Unsound));
    }

    #[test]
    fn each_fault_is_named() {
        for (at, byte, error) in [
            (0, b'm', BookError::Header),
            (7, 3, BookError::Header),
            (8, 17, BookError::Rules(RulesError::Holes)),
            (10, 16, BookError::Header),
            (11, 4, BookError::OffBoard),
            (12, 0, BookError::Unsound),
        ] {
            let mut bytes = SMALL.to_vec();
            bytes[at] = byte;
            assert_eq!(decode(&bytes), Err(error));
        }
        assert_eq!(decode(&SMALL[..12]), Err(BookError::Length));
        assert_eq!(decode(&[SMALL, &[0]].concat()), Err(BookError::Length));
        assert_eq!(decode(b"MARK4BK\x01\x10\x20\x00"), Err(BookError::TooLarge));
    }
}
