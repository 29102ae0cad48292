//! Doubts rows that are each in the grammar, but together have another reading.

use std::collections::BTreeSet;

use super::label::counts_rows;
use crate::{
    engine::notation::{
        CountKind, Notation, ScoreOrder, has_digit, is_score_word, letter_words, number,
        parse_score,
    },
    reader::{
        input::{Cause, ReadError},
        parsed::Entry,
    },
};

/// What the lines of one game have in common.
#[derive(PartialEq, Eq)]
struct RowLayout {
    /// Rows that begin in different columns of a sheet may be two players'.
    empty_cells: usize,
    /// Three numbers joined as in `2013/1/2` are a row only among others like them.
    may_be_date: bool,
}

impl RowLayout {
    fn of(line: &str) -> Self {
        let parts: Vec<_> = line.split(['/', '-', '.']).collect();
        Self {
            empty_cells: line.chars().take_while(|c| ",;|".contains(*c)).count(),
            may_be_date: parts.len() == 3 && parts.iter().all(|part| number(part).is_some()),
        }
    }
}

/// Checks rows that no header divides into cells.
pub(super) fn check_lines(entries: &[Entry], notation: &Notation) -> Result<(), ReadError> {
    let Some(first) = entries.first() else { return Ok(()) };
    // In `1 5 4 3 7`, `2 1 0 5 3` the first symbols may number the rows.
    if !notation.is_board_named
        && counts_rows(entries.iter().map(|entry| entry.line.text.as_str()))
        && counts_rows(entries.iter().map(|entry| entry.guess.as_str()))
    {
        return Err(first.line.error(Cause::SplitsTwoWays));
    }
    let layout = RowLayout::of(&first.line.text);
    if let Some(other) = entries.iter().find(|entry| RowLayout::of(&entry.line.text) != layout) {
        return Err(other.line.error(Cause::AnotherLayout));
    }
    // `1 2 3 4 black white` may be a header, and `2 cows 1 bull` may set the order of bare figures.
    let may_be_header = |entry: &&Entry| {
        let names_two = letter_words(&entry.score).filter_map(CountKind::named).count() > 1;
        let is_usual = has_digit(&entry.score)
            && ScoreOrder::named_in(&entry.score) == Some(ScoreOrder::RightWrong);
        names_two && !is_usual
    };
    let is_ambiguous = entries.iter().any(|entry| entry.has_ambiguous_order(notation));
    let header = entries.iter().filter(|_| is_ambiguous).find(may_be_header);
    header.map_or(Ok(()), |entry| Err(entry.line.error(Cause::MayBeHeader)))
}

/// Checks that the scores are all in one system of signs.
pub(super) fn check_scores(entries: &[Entry], notation: &Notation) -> Result<(), ReadError> {
    if has_two_signs_for_one_count(entries, notation) || has_digits_as_pegs(entries) {
        return Err(entries[0].line.error(Cause::MixedSigns));
    }
    Ok(())
}

/// Whether two different signs would be read as the same count. For example, a game with both `C`
/// and `W` cannot mean the wrong place by both, as "cow" and "white" would.
fn has_two_signs_for_one_count(entries: &[Entry], notation: &Notation) -> bool {
    let has_words = |score: &str| letter_words(score).any(|it| it.len() > 2 && is_score_word(it));
    let scores = entries.iter().map(|entry| entry.score.to_lowercase());
    let in_signs: String = scores.filter(|score| !has_words(score)).collect();
    let signs: BTreeSet<char> =
        in_signs.chars().filter(|c| c.is_alphabetic() || !c.is_ascii()).collect();
    let mut meanings = BTreeSet::new();
    let scores =
        signs.iter().filter_map(|sign| parse_score(notation.rules, &sign.to_string()).ok());
    scores.filter(|score| score.black() + score.white() > 0).any(|score| !meanings.insert(score))
}

/// Beside `10`, a lone `0` suggests that each digit is a peg.
fn has_digits_as_pegs(entries: &[Entry]) -> bool {
    let has_score =
        |scores: &[&str]| entries.iter().any(|entry| scores.contains(&entry.score.as_str()));
    has_score(&["0"]) && has_score(&["00", "10", "11"])
}
