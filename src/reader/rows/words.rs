//! Splits a line into words, and finds the runs of words that could be a guess.

use std::ops::Range;

use crate::engine::notation::{Notation, QUOTES, is_separator};

/// A word, or the several words of one symbol's name.
pub(crate) struct Word<'a> {
    pub(crate) text: &'a str,
    pub(crate) at: Range<usize>,
    /// The marks between it and the word before. Spaces count only where they set columns apart.
    pub(crate) gap: &'a str,
    /// How many symbols the word spells, or 0 if it is not made of symbols.
    pub(crate) symbols: usize,
}

/// A run of words that may be a guess.
pub(crate) struct Guess {
    pub(crate) at: Range<usize>,
    /// Its words, with commas between them.
    pub(crate) text: String,
    pub(crate) holes: usize,
}

/// The gap between single characters that stand several spaces apart, as columns do.
const WIDE_GAP: &str = "  ";

pub(crate) fn split<'a>(line: &'a str, notation: &Notation) -> Vec<Word<'a>> {
    let pieces = pieces(line, notation);
    let mut words: Vec<Word> = Vec::new();
    let mut rest = &pieces[..];
    while let Some(first) = rest.first() {
        let span = |count: usize| first.start..rest[count - 1].end;
        let is_name = |&count: &usize| notation.count_symbols(&line[span(count)]) == 1;
        let longest = notation.alphabet.longest_name().min(rest.len());
        let count = (2..=longest).rfind(is_name).unwrap_or(1);
        let text = &line[span(count)];
        let gap = gap_between(line, words.last().map_or(0..0, |word| word.at.clone()), span(count));
        words.push(Word { text, at: span(count), gap, symbols: notation.count_symbols(text) });
        rest = &rest[count..];
    }
    words
}

/// Where `line` has text between its spaces and marks.
fn pieces(line: &str, notation: &Notation) -> Vec<Range<usize>> {
    let is_gap = |c: char| {
        let is_mark = c.is_ascii_punctuation() || QUOTES.contains(&c) || "•→⇒".contains(c);
        // Chinese and Japanese put no space between a number and a word.
        let is_ideograph = c >= '\u{3000}' && c.is_alphabetic();
        is_separator(c) || ((is_mark || is_ideograph) && !notation.alphabet.uses(c))
    };
    let mut pieces = Vec::new();
    let mut start = 0;
    for (at, gap) in line.match_indices(is_gap).chain([(line.len(), "")]) {
        if at > start {
            pieces.push(start..at);
        }
        start = at + gap.len();
    }
    pieces
}

fn gap_between(line: &str, before: Range<usize>, word: Range<usize>) -> &str {
    let between = &line[before.end..word.start];
    let marks = between.trim_matches(|c| c == ' ' || QUOTES.contains(&c));
    let is_wide = marks.is_empty() && between.starts_with(WIDE_GAP);
    // Names are padded only to align them.
    if is_wide && before.len() == 1 && word.len() == 1 { WIDE_GAP } else { marks }
}

/// Each word of several symbols, and each longest run of single symbols with equal gaps. So
/// `682;1;0` is never 6821 with the score 0.
pub(crate) fn runs<'w, 'a>(words: &'w [Word<'a>]) -> Vec<&'w [Word<'a>]> {
    // The gap by which the word at an index carries on from the one before, if both are symbols.
    let joint = |index: usize| {
        let [before, word] = words.get(index.checked_sub(1)?..=index)? else { return None };
        let is_joint =
            before.symbols == 1 && word.symbols == 1 && word.gap.chars().all(is_separator);
        is_joint.then_some(word.gap)
    };
    let mut runs = Vec::new();
    for (start, word) in words.iter().enumerate() {
        let gap = joint(start + 1);
        let is_inside_run = gap.is_some() && joint(start) == gap;
        if word.symbols > 0 && !is_inside_run && !is_year(words, start) {
            let more =
                (start + 1..).take_while(|&next| gap.is_some() && joint(next) == gap).count();
            runs.push(&words[start..=start + more]);
        }
    }
    runs
}

/// Whether the word at `index` is the year of `2024-01-02` or `2/1/2024`.
fn is_year(words: &[Word], index: usize) -> bool {
    let is_date = |three: &[Word]| {
        matches!([0, 1, 2].map(|part| three[part].text.len()), [4, 2, 2] | [1..=2, 1..=2, 4])
            && matches!([three[1].gap, three[2].gap], ["-", "-"] | ["/", "/"] | [".", "."])
    };
    words[index].text.len() == 4
        && words[index.saturating_sub(2)..words.len().min(index + 3)].windows(3).any(is_date)
}

/// The runs that may be a guess. They have at least three symbols, or as many as a named board has
/// if that is fewer. Single symbols may run on into the score, so a run is cut to the named board's
/// length. With no board named, it is tried whole and without its last one or two symbols.
pub(crate) fn guesses(words: &[Word], notation: &Notation) -> Vec<Guess> {
    let holes = notation.is_board_named.then_some(notation.rules.holes());
    let mut guesses = Vec::new();
    for run in runs(words) {
        let longest = run.len().min(holes.unwrap_or(usize::MAX));
        let shortest = if holes.is_some() { longest } else { longest.saturating_sub(2).max(1) };
        guesses.extend((shortest..=longest).rev().map(|length| Guess::of(&run[..length])));
    }
    guesses.retain(|guess| guess.holes >= holes.unwrap_or(3).min(3));
    guesses
}

impl Guess {
    pub(crate) fn of(words: &[Word]) -> Self {
        let texts: Vec<_> = words.iter().map(|word| word.text).collect();
        Self {
            at: words[0].at.start..words[words.len() - 1].at.end,
            text: texts.join(","),
            holes: words.len() * words[0].symbols,
        }
    }

    /// The rest of `line` from the guess's last symbol, if nothing shows that the guess ends there.
    pub(crate) fn run_on<'a>(&self, line: &'a str) -> Option<&'a str> {
        let spelling = &line[self.at.clone()];
        let before_last = spelling.trim_end_matches(|c: char| c.is_ascii_digit());
        let gap = &before_last[before_last.trim_end_matches(is_separator).len()..];
        let after_gap = line[self.at.end..].strip_prefix(gap).filter(|_| !gap.is_empty())?;
        (!after_gap.starts_with(is_separator)).then(|| &line[self.at.start + before_last.len()..])
    }
}
