//! Finds the likely score, if there is one, of each guess that the scan found.

use crate::{
    engine::notation::{
        Notation, has_digit, is_bare, is_score_word, is_verdict, letter_words, parse_score,
    },
    reader::{
        input::SourceLine,
        parsed::{Entry, ParsedText},
        rows::{
            label::Label,
            remarks::{Remark, is_legend},
            score,
        },
    },
};

/// A guess, with the text on either side of it.
pub(super) struct Found<'a> {
    /// An index into the lines.
    pub(super) line: usize,
    pub(super) guess: String,
    pub(super) before: &'a str,
    pub(super) after: &'a str,
}

pub(super) fn with_likely_scores(
    found: &[Found],
    lines: &[SourceLine],
    notation: &Notation,
) -> ParsedText {
    let mut parsed = ParsedText::default();
    let mut first_unused = 0;
    for (index, row) in found.iter().enumerate() {
        let end = found.get(index + 1).map_or(lines.len(), |next| next.line);
        let below = lines.get(row.line + 1..end).unwrap_or_default();
        let (score, more_lines) = score_of(row, below, notation);
        if more_lines > 0 || !score.is_empty() || is_meant_as_row(found, index, below) {
            parsed.skipped.extend_from_slice(lines.get(first_unused..row.line).unwrap_or_default());
            parsed.entries.push(Entry::new(
                &quotation(row, &lines[row.line], below),
                &row.guess,
                &score,
            ));
            first_unused = row.line + 1 + more_lines;
        }
    }
    parsed.skipped.extend_from_slice(&lines[first_unused..]);
    withhold_doubtful_scores(&mut parsed, notation);
    parsed
}

/// The score after or before a guess, which is empty if none is found, and how many of the lines
/// `below` it takes.
fn score_of(row: &Found, below: &[SourceLine], notation: &Notation) -> (String, usize) {
    // Bare figures are checked later, once the board and their order are known.
    let is_figures = |text: &str| text.len() <= "(1, 2)".len() && is_bare(text);
    let parse =
        &|text: &str| parse_score(notation.rules, if is_figures(text) { "0" } else { text });
    let is_more_score = |line: &SourceLine| {
        has_digit(&line.text)
            && matches!(Remark::of(&line.text, notation), Remark::Legend | Remark::PartOfRow)
    };
    // In a chat, the score follows the name of whoever replies.
    let reply = below
        .first()
        .filter(|_| !has_digit(row.after))
        .and_then(|line| line.text.rsplit_once(": "));
    let reply = reply.and_then(|(_, text)| score::after(text, [].iter(), parse).ok());
    let reply = reply.filter(|(score, _)| !is_bare(score)).map(|(score, _)| (score, 1));
    match score::after(row.after, below.iter(), parse) {
        // Only the first part of the score was understood.
        Ok((_, lines @ 1..)) if below.get(lines).is_some_and(is_more_score) => {
            (String::new(), lines)
        }
        Ok(whole) => whole,
        Err(_) => reply.unwrap_or_else(|| {
            (score::before(row.before, row.after, parse).unwrap_or_default(), 0)
        }),
    }
}

/// The text to quote so that the user can check a row. A long line is quoted from its guess on. If
/// the guess ends its line, the next line is added.
fn quotation(row: &Found, line: &SourceLine, below: &[SourceLine]) -> SourceLine {
    let is_long =
        line.text.len() > row.before.len().min(30) + 2 * row.guess.len() + row.after.len();
    let mut text = if is_long { format!("{}{}", row.guess, row.after) } else { line.text.clone() };
    if let Some(next) = below.first().filter(|_| !row.after.contains(char::is_alphanumeric)) {
        text = format!("{text} {}", next.text);
    }
    SourceLine { text, ..*line }
}

/// Whether the guess at `index` seems to be a row's, and not a number in a title. Such a number has
/// nothing like a score after it, and no label like those of the rows.
fn is_meant_as_row(found: &[Found], index: usize, below: &[SourceLine]) -> bool {
    let row = &found[index];
    let has_same_label = |other: &Found| letter_words(other.before).eq(letter_words(row.before));
    found.len() <= 2
        || may_have_score(row.after)
        || below
            .first()
            .is_some_and(|line| has_digit(&line.text) && letter_words(&line.text).any(is_verdict))
        || Label::parse(row.before).is_some()
        || found[..index].last().is_some_and(has_same_label)
        || found.get(index + 1).is_some_and(has_same_label)
}

pub(super) fn may_have_score(text: &str) -> bool {
    has_digit(text)
        || !text.is_ascii()
        || text.contains('+')
        || letter_words(text).any(is_score_word)
}

/// Takes back the figures and pegs that a header or a legend may give another meaning.
fn withhold_doubtful_scores(parsed: &mut ParsedText, notation: &Notation) {
    let first_row = parsed.entries.first().map_or(0, |entry| entry.line.number);
    let is_header = |line: &SourceLine| {
        let is_sentence = line.text.ends_with(['.', '?', '!']);
        match Remark::of(&line.text, notation) {
            Remark::Title => line.number + 1 == first_row && !is_sentence,
            remark => remark == Remark::WordyComment && !is_sentence,
        }
    };
    let has_header = parsed.skipped.iter().any(is_header);
    let has_legend = parsed.skipped.iter().any(|line| is_legend(&line.text, notation));
    // If a score stands above the first guess, each guess has been given the next one's.
    let is_shifted = parsed.skipped.iter().any(|line| {
        line.number + 1 == first_row && parse_score(notation.rules, &line.text).is_ok()
    });
    for entry in &mut parsed.entries {
        let is_ambiguous = entry.has_ambiguous_order(notation);
        let is_signs =
            !entry.has_bare_figures() && letter_words(&entry.score).all(|word| word.len() <= 2);
        if is_shifted || (is_ambiguous && (has_header || has_legend)) || (is_signs && has_legend) {
            entry.score.clear();
        }
    }
}
