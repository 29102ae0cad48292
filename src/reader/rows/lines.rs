//! Reads rows that are written as lines of text.

use super::{
    consistency,
    label::{Label, LabelSequence},
    remarks::{self, is_comment},
    score,
    words::{self, Guess},
};
use crate::{
    engine::notation::{Notation, has_digit, parse_score_in},
    reader::{
        input::{Cause, MOST_ROWS, ReadError, SourceLine},
        parsed::{Entry, ParsedText},
    },
};

pub(super) fn read(lines: &[SourceLine], notation: &Notation) -> ParsedText {
    let lines = lines.iter().flat_map(|line| split_shared(line, notation));
    let lines: Vec<_> = lines.take(MOST_ROWS + 1).collect();
    if let Some(surplus) = lines.get(MOST_ROWS) {
        return ParsedText::refused(surplus.error(Cause::TooManyRows));
    }
    let mut parsed = ParsedText::default();
    let outcome = parse_into(&mut parsed, &lines, notation);
    // Lines above a faulty row are reported first, unless there is no row to call them titles of.
    if outcome.is_ok() || !parsed.entries.is_empty() {
        parsed.keep_first_error(remarks::check(&parsed, None, notation));
    }
    parsed.keep_first_error(outcome);
    parsed.keep_first_error(consistency::check_lines(&parsed.entries, notation));
    parsed.keep_first_error(consistency::check_scores(&parsed.entries, notation));
    parsed
}

/// The rows of `682=1,0 614=0,1` as lines of their own. Any other line stays whole.
fn split_shared(line: &SourceLine, notation: &Notation) -> Vec<SourceLine> {
    let is_row = |word: &str| {
        word.split_once('=').is_some_and(|(guess, _)| notation.count_symbols(guess) > 0)
    };
    if !line.text.split_whitespace().all(is_row) {
        return vec![line.clone()];
    }
    line.text.split_whitespace().map(|row| SourceLine { text: row.to_owned(), ..*line }).collect()
}

fn parse_into(
    parsed: &mut ParsedText,
    mut lines: &[SourceLine],
    notation: &Notation,
) -> Result<(), ReadError> {
    let mut labels = LabelSequence::default();
    while let [line, below @ ..] = lines {
        lines = below;
        match row(line, below, notation).map_err(|cause| line.error(cause))? {
            Some((label, entry, more_lines)) => {
                labels.push(label).map_err(|cause| line.error(cause))?;
                parsed.entries.push(entry);
                lines = &below[more_lines..];
            }
            None => parsed.skipped.push(line.clone()),
        }
    }
    Ok(())
}

/// The row that begins in `line`, and how many of the lines `below` it takes.
fn row(
    line: &SourceLine,
    below: &[SourceLine],
    notation: &Notation,
) -> Result<Option<(Label, Entry, usize)>, Cause> {
    let mut first_error = None;
    for guess in guesses(line, notation) {
        let rules = notation.lenient_board(guess.holes);
        let parse = &|text: &str| parse_score_in(notation.order.unwrap_or_default(), rules, text);
        let before = &line.text[..guess.at.start];
        let after = &line.text[guess.at.end..];
        if let Some(label) = Label::parse(before) {
            let below = below.iter().take_while(|line| guesses(line, notation).is_empty());
            match score::after(after, below, parse) {
                Ok((score, _)) if splits_two_ways(&guess, &score, line, notation, parse) => {
                    return Err(Cause::SplitsTwoWays);
                }
                Ok((score, more)) => {
                    return Ok(Some((label, Entry::new(line, &guess.text, &score), more)));
                }
                Err(error) => first_error = first_error.or(Some(error)),
            }
        } else if let Some(score) = score::before(before, after, parse) {
            return Ok(Some((Label::default(), Entry::new(line, &guess.text, &score), 0)));
        }
    }
    first_error.map_or(Ok(None), |error| Err(error.into()))
}

/// Whether the guess's last symbol could begin the score instead. `5 6 7 1 0` may be 567=1,0 with a
/// symbol missing, and `1 2 3 4 1 bull` may have four holes or five.
fn splits_two_ways(
    guess: &Guess,
    score: &str,
    line: &SourceLine,
    notation: &Notation,
    parse: score::Parse,
) -> bool {
    let may_be_shorter =
        notation.rules.tells_whites() && (score == "0" || !notation.is_board_named);
    may_be_shorter
        && guess.run_on(&line.text).is_some_and(|longer_score| parse(longer_score).is_ok())
}

/// What may be the guess of `line`.
fn guesses(line: &SourceLine, notation: &Notation) -> Vec<Guess> {
    if is_comment(&line.text) {
        return Vec::new();
    }
    let mut guesses = words::guesses(&words::split(&line.text, notation), notation);
    if let Some(guess) = guess_before_equals(&line.text, notation)
        && !guesses.iter().any(|found| found.at.end == guess.at.end)
    {
        guesses.push(guess);
    }
    guesses
}

/// Before `=` a guess may be short, mistyped, or spaced unevenly, as in `01 23=1,2`.
fn guess_before_equals(line: &str, notation: &Notation) -> Option<Guess> {
    let text = line.split_once('=')?.0.trim_end();
    let holes = notation.count_symbols(text);
    // Without a named board, or after a wide gap, a number may stand beside the guess.
    let may_have_spaces = holes > 0 && notation.is_board_named && !text.contains("  ");
    let is_guess = may_have_spaces || (!text.contains(' ') && (holes > 0 || has_digit(text)));
    is_guess.then(|| Guess { at: 0..text.len(), text: text.to_owned(), holes })
}
