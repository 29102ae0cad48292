//! Finds the likely guesses in any text, at a cost that is linear in its length.
//!
//! Each run of digits, letters, colours or emoji is a vote on what the guesses look like. The runs
//! that look so are the guesses, and each takes the score beside it.

use std::collections::BTreeSet;

use super::{
    board::{SymbolKind, suited_notation},
    likely_scores::{Found, may_have_score, with_likely_scores},
};
use crate::{
    engine::notation::{Notation, has_digit, is_score_word, is_verdict, letter_words, parse_score},
    reader::{
        input::{Cause, MOST_ROWS, SourceLine},
        parsed::ParsedText,
        rows::{
            label::counts_rows,
            remarks::is_comment,
            score,
            vocabulary::is_neutral_word,
            words::{self, Guess, Word},
        },
    },
};

pub(super) fn scan(lines: &[SourceLine], given: &Notation) -> ParsedText {
    let is_numbered = counts_rows(lines.iter().map(|line| line.text.as_str()));
    let mut votes = BTreeSet::new();
    for line in lines {
        let mut words = words_of(line, is_numbered, given);
        votes.extend(likely_guesses(&words, &line.text, given));
        for kind in SymbolKind::ALL {
            words.iter_mut().for_each(|word| word.symbols = kind.count(word.text));
            votes.extend(likely_guesses(&words, &line.text, given));
        }
    }
    let notation = &suited_notation(given, &votes.iter().map(String::as_str).collect::<Vec<_>>());
    let find =
        |(index, line)| find_guesses(index, line, &words_of(line, is_numbered, notation), notation);
    let found: Vec<_> = lines.iter().enumerate().flat_map(find).take(MOST_ROWS + 1).collect();
    if take_turns(&found) {
        return ParsedText::refused(lines[found[1].line].error(Cause::SeveralGames));
    }
    with_likely_scores(&found, lines, notation)
}

/// The words of `line`, without its number and the words that we know are no guess.
fn words_of<'a>(line: &'a SourceLine, is_numbered: bool, notation: &Notation) -> Vec<Word<'a>> {
    let mut words = words::split(if is_comment(&line.text) { "" } else { &line.text }, notation);
    if is_numbered && words.first().is_some_and(|word| word.text.len() <= 2 && has_digit(word.text))
    {
        words.remove(0);
    }
    for word in words.iter_mut().filter(|word| word.symbols > 1) {
        if is_score_word(word.text) || is_neutral_word(word.text) {
            word.symbols = 0;
        }
    }
    words
}

/// The runs that are long enough to be a guess, without any score that they run on into.
fn likely_guesses(words: &[Word], line: &str, notation: &Notation) -> Vec<String> {
    let mut runs = words::runs(words);
    runs.retain(|run| run.len() * run[0].symbols >= notation.rules.holes().min(3));
    runs.iter().map(|run| Guess::of(&run[..guess_length(run, line, notation)]).text).collect()
}

/// How many of the words of `run` are the guess. The last two may be the start of its score.
fn guess_length(run: &[Word], line: &str, notation: &Notation) -> usize {
    let holes = notation.rules.holes();
    if notation.is_board_named && (holes..=holes + 2).contains(&run.len()) {
        return holes;
    }
    let leaves_score = |&length: &usize| {
        let score = score::extract(&line[run[length - 1].at.end..]).filter(|score| score != "0");
        score.is_some_and(|score| parse_score(notation.lenient_board(length), &score).is_ok())
    };
    (run.len().saturating_sub(2).max(3)..run.len()).find(leaves_score).unwrap_or(run.len())
}

/// The guesses of a line. Of several, those with no score are something else, such as the secret.
fn find_guesses<'a>(
    line: usize,
    source: &'a SourceLine,
    words: &[Word],
    notation: &Notation,
) -> Vec<Found<'a>> {
    let text = source.text.as_str();
    let mut guesses = words::guesses(words, notation);
    guesses.retain(|guess| guess.holes == notation.rules.holes());
    guesses.dedup_by(|next, previous| next.at.start < previous.at.end);
    let before = &text[..guesses.first().map_or(0, |first| first.at.start)];
    // Rows that share a line have labels as long as the first one's, unless the line is prose.
    let label_words = before.split(' ').filter(|word| word.contains(char::is_alphanumeric)).count();
    let label_words = if label_words <= 2 { label_words } else { 0 };
    let is_secret = |word: &str| ["secret", "solution", "answer"].contains(&&*word.to_lowercase());
    let names_secret = letter_words(before).any(is_secret);
    let mut found = Vec::new();
    for (index, guess) in guesses.iter().enumerate() {
        let next = guesses.get(index + 1);
        let after = match next {
            Some(next) => without_last_words(&text[guess.at.end..next.at.start], label_words),
            None => &text[guess.at.end..],
        };
        let is_last_chance = next.is_none() && found.is_empty() && (index > 0 || !names_secret);
        if may_have_score(after) || is_last_chance {
            let before = if found.is_empty() { before } else { "" };
            found.push(Found { line, guess: guess.text.clone(), before, after });
        }
    }
    found
}

fn without_last_words(text: &str, count: usize) -> &str {
    text.trim_end().rsplitn(count + 1, ' ').last().unwrap_or_default()
}

/// Whether two names take turns in the labels: `Ann 1`, `Bob 1`, or `Player 1`, `Player 2`.
fn take_turns(found: &[Found]) -> bool {
    let alternate = |names: Vec<Vec<&str>>| {
        names.len() > 2
            && names[0] != names[1]
            && names.windows(3).all(|three| three[0] == three[2])
    };
    found.iter().all(|row| letter_words(row.before).next().is_some_and(|name| !is_verdict(name)))
        && (alternate(found.iter().map(|row| letter_words(row.before).collect()).collect())
            || alternate(found.iter().map(|row| vec![row.before]).collect()))
}
