//! A header is passed over, unless it puts the two counts in another order.

use super::row::RowText;
use crate::engine::{
    board::{Clue, Rules},
    notation::{
        Alphabet, NotationError, parse_code, parse_score,
        score::{Meaning, is_bare, meaning},
        text::{normalise, words},
    },
};

/// What a header says of the two counts under it.
#[derive(Clone, Copy)]
pub(super) enum Columns {
    Usual,
    /// `guess, cows, bulls`.
    WrongPlaceFirst,
    /// `guess, found, in place`, where the first count may or may not include the second.
    Unclear,
}

impl Columns {
    pub(super) fn named_in(header: &str) -> Self {
        use Meaning::*;

        let header = normalise(&header.replace('\t', ";")).to_lowercase().replace(['"', '\''], "");
        let by_marks: Vec<_> =
            header.split([';', ',', '|']).map(str::trim).filter(|c| !c.is_empty()).collect();
        let cells = if by_marks.len() > 1 { by_marks } else { header.split_whitespace().collect() };
        let [.., guess, first, second] = cells[..] else { return Self::Usual };
        let counts = |cell: &str| {
            let cell = cell.replace('_', " ");
            let meanings = match meaning(&cell) {
                Some(meaning) => vec![meaning],
                None => words(&cell).filter_map(meaning).collect(),
            };
            let has = |wanted: &[Meaning]| meanings.iter().any(|found| wanted.contains(found));
            if has(&[WrongPlace, WrongPeg]) || (has(&[Place]) && has(&[Wrong, Not])) {
                Some(WrongPlace)
            } else {
                has(&[RightPlace, RightPeg, Place]).then_some(RightPlace)
            }
        };
        match [guess, first, second].map(counts) {
            // "Cows and Bulls" names the game.
            [Some(_), ..] => Self::Usual,
            [None, Some(WrongPlace), _] if counts(second) != Some(WrongPlace) => {
                Self::WrongPlaceFirst
            }
            [None, None, Some(RightPlace)] if matches!(meaning(first), Some(B)) => {
                Self::WrongPlaceFirst
            }
            [None, None, Some(RightPlace)] if header.contains([';', ',', '|']) => Self::Unclear,
            _ => Self::Usual,
        }
    }

    pub(super) fn read(
        self,
        rules: Rules,
        alphabet: &Alphabet,
        row: &RowText,
    ) -> Result<Clue, NotationError> {
        let split = row.split().filter(|split| is_bare(split.score()));
        let counts = split.map_or_else(Vec::new, |split| words(split.score()).collect());
        match (self, split, &counts[..]) {
            (Self::WrongPlaceFirst, Some(split), [white, black]) => {
                let score = parse_score(rules, &format!("{black},{white}"))?;
                Ok(Clue { guess: parse_code(rules, alphabet, split.guess)?, score })
            }
            (Self::Unclear, Some(_), [_, _]) => Err(NotationError::UnclearColumns),
            _ => row.clue(),
        }
    }
}
