//! Decides whether the lines that are not rows can be passed over.

use std::sync::LazyLock;

use itertools::Itertools;
use regex_lite::Regex;

use super::{
    label::without_other_numbers,
    vocabulary::{is_legend_word, is_neutral_word, is_player_word},
    words::{self, Guess},
};
use crate::{
    engine::notation::{
        Notation, NotationError, ScoreOrder, has_digit, is_bare, letter_words, parse_code,
        parse_score,
    },
    reader::{
        input::{Cause, MOST_TITLES, ReadError, SourceLine},
        parsed::{Entry, ParsedText},
    },
};

/// A rule, or a board's row with nothing in its holes: `+---+`, `5.`, `5 | o o o o |`.
static EMPTY: LazyLock<Regex> = LazyLock::new(|| {
    let filler = r"(?:[[:punct:]─-╿· ]|\bo\b)";
    let hole = r"(?:[-_.,;|?· ]|\bo\b)";
    let numbered = format!(r"[ |]*\d\d?(?:[.),;|]| {hole}){hole}*");
    Regex::new(&format!(r"^(?:[ ,;|]*|{filler}{{3,}}|{numbered})$")).expect("a valid pattern")
});

/// The game's name, and the names of the two counts in their usual order.
static USUAL_ORDER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\bbulls (and|&) cows\b|\b(?<columns>bulls\W+cows|blacks?\W+whites?)$")
        .expect("a valid pattern")
});

/// What a line that is not a row may be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Remark {
    /// A rule, an empty board row or a `#` comment.
    Ignorable,
    /// A `#` comment with two or more unknown words, so that it may be a header.
    WordyComment,
    /// It has only neutral words, and at most a small number.
    Neutral,
    /// It has words that we do not know, so it may be a header in another language.
    Title,
    /// A `Title` that also has a number as long as a guess.
    NumberedTitle,
    /// It has a peg, a definition or a word of a score.
    Legend,
    /// It ends as a row does.
    PartOfRow,
}

impl Remark {
    pub(crate) fn of(line: &str, notation: &Notation) -> Self {
        if is_rule_or_empty_row(line) {
            return Self::Ignorable;
        }
        if is_comment(line) {
            return Self::of_comment(line, notation);
        }
        let text = without_other_numbers(&without_game_name(line, notation));
        let words: Vec<_> = text.split([' ', ',', ';', '|']).filter(|it| !it.is_empty()).collect();
        if is_legend(line, notation) {
            Self::Legend
        } else if ends_in_score(&words, notation)
            || !line.contains(char::is_alphabetic) && has_digit(&text)
        {
            Self::PartOfRow
        } else if digits_in(&text) <= 2 && words.iter().all(|word| is_neutral(word)) {
            Self::Neutral
        } else if has_long_number(&text) {
            Self::NumberedTitle
        } else {
            Self::Title
        }
    }

    /// A comment may be a row that was struck out, but it may also be a legend or a header, or
    /// begin a game.
    fn of_comment(line: &str, notation: &Notation) -> Self {
        let first_word = line[1..].trim_start().split([' ', ',', ';', '=', ':']).next();
        let is_row = first_word.is_some_and(|word| notation.count_symbols(word) > 2);
        let is_wordy = !is_row && count_column_names(&line[1..]) >= 2;
        if !is_row && is_legend(line, notation) {
            Self::Legend
        } else if letter_words(line).any(is_player_word) {
            if is_wordy { Self::Title } else { Self::Neutral }
        } else if is_wordy {
            Self::WordyComment
        } else {
            Self::Ignorable
        }
    }
}

/// The words and single characters of `text` that could name a column.
fn count_column_names(text: &str) -> usize {
    let words = text.split([' ', ',', ';', '|', '/', ':', '(', ')']);
    let is_name = |word: &&str| word.len() == 1 && *word != "a" || !is_neutral(word);
    words.filter(is_name).count()
}

fn is_rule_or_empty_row(line: &str) -> bool {
    // A ruled line, such as `+---+`, repeats its signs or has them as its corners. Any other sign
    // may name a column.
    let is_repeated = |sign: &str| line.matches(sign).count() > 2;
    let has_stroke = ["-", "=", "~", "+"].into_iter().any(is_repeated);
    let is_corner = |sign: &str| has_stroke && !line.split(' ').any(|word| word == sign);
    let is_drawn = |sign: &str| !line.contains(sign) || is_repeated(sign) || is_corner(sign);
    ["+", "~", "=", "!", "*"].into_iter().all(is_drawn)
        && !line.contains(|c: char| c.is_alphabetic() && c != 'o')
        && EMPTY.is_match(line)
}

fn digits_in(text: &str) -> usize {
    text.matches(|c: char| c.is_ascii_digit()).count()
}

/// The blanks for the answer on our own puzzles, `__`, are no score.
fn ends_in_score(words: &[&str], notation: &Notation) -> bool {
    (1..=words.len().min(2)).any(|count| {
        let end = words[words.len() - count..].join(" ");
        !end.contains('_') && parse_score(notation.rules, &end).is_ok()
    })
}

/// Whether `word` says nothing about the scores. Signs, as in `Guess ~ =` or `(~/=)`, may name
/// columns, so they are not neutral. A dash or an ornament such as `***` is.
fn is_neutral(word: &str) -> bool {
    let is_ornament = word == "-" || (word.len() > 1 && word.chars().all_equal());
    let is_sign = !word.is_empty() && !word.contains(char::is_alphanumeric) && !is_ornament;
    word.is_ascii() && !is_sign && !word.contains('+') && letter_words(word).all(is_neutral_word)
}

/// Whether `text` has three digits or more within a word, or between two words. The seed in the
/// title of our own puzzles is ignored.
fn has_long_number(text: &str) -> bool {
    let text = text.split_once("seed ").map_or(text, |(before, _)| before);
    text.split(char::is_alphabetic).chain(text.split(' ')).any(|part| digits_in(part) > 2)
}

/// Whether `line` is a `#` comment. `#3` is not: it is a row's number.
pub(crate) fn is_comment(line: &str) -> bool {
    line.strip_prefix('#').is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
}

pub(crate) fn is_legend(text: &str, notation: &Notation) -> bool {
    let text = without_game_name(text, notation);
    let has_sign =
        text.trim_matches('=').contains(['=', '+']) && text.contains(char::is_alphabetic);
    let is_of_score = |word| is_legend_word(word) && notation.count_symbols(word) != 1;
    // Chinese, Japanese and Korean put no space around the A and B of a legend.
    let latin = text.replace(|c| c >= '\u{3000}', " ");
    has_sign
        || text.contains(['●', '○', '◯', '⚫', '⚪'])
        || letter_words(&text).chain(letter_words(&latin)).any(is_of_score)
}

fn names_columns(line: &str) -> bool {
    USUAL_ORDER.captures(&line.to_lowercase()).is_some_and(|found| found.name("columns").is_some())
}

/// `text` in lower case, and without "bulls and cows" where that agrees with the order in force.
fn without_game_name(text: &str, notation: &Notation) -> String {
    let text = text.to_lowercase();
    if notation.order.unwrap_or_default() == ScoreOrder::RightWrong {
        USUAL_ORDER.replace(&text, "").into_owned()
    } else {
        text.replace("bulls and cows", "")
    }
}

/// Where a skipped line stands. A table's header counts as one of its rows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Above,
    Between,
    Below,
}

/// Doubts the first skipped line that may be a part of a row, or may change what one means.
/// `header` is the number of the line that names a table's columns.
pub(super) fn check(
    parsed: &ParsedText,
    header: Option<usize>,
    notation: &Notation,
) -> Result<(), ReadError> {
    use {Place::*, Remark::*};

    let entries = &parsed.entries;
    let first = header.or(entries.first().map(|entry| entry.line.number));
    let last = entries.last().map(|entry| entry.line.number);
    let place_of = |line: &SourceLine| match (first, last) {
        (Some(first), Some(last)) if line.number > first && line.number <= last => Between,
        (Some(_), Some(last)) if line.number > last => Below,
        _ => Above,
    };
    let is_ambiguous = entries.iter().any(|entry| entry.has_ambiguous_order(notation));
    // Where the user has said what bare figures count, only a legend that disagrees matters.
    let is_explained =
        !is_ambiguous && header.is_none() && entries.iter().all(Entry::has_bare_figures);
    let agrees =
        |text: &str| ScoreOrder::named_in(text).is_none_or(|order| Some(order) == notation.order);
    let has_named_counts = entries.iter().any(|entry| !is_bare(&entry.score));
    for (index, line) in parsed.skipped.iter().enumerate() {
        let place = place_of(line);
        let cause = match (place, Remark::of(&line.text, notation)) {
            (Above, _) if index == MOST_TITLES => Cause::TooManyTitles,
            // Under the names of two columns, pegs and words may count for their column instead.
            (Above, _) if has_named_counts && names_columns(&line.text) => Cause::MayBeLegend,
            (Above | Below, WordyComment) if is_ambiguous => Cause::MayBeHeader,
            (_, Ignorable | WordyComment) => continue,
            _ if entries.is_empty() => Cause::NotARow,
            (Above | Below, Neutral) => continue,
            (Between, Neutral) => Cause::MayBeAnotherGame,
            (Above, Title | Legend) if is_ambiguous => Cause::MayBeHeader,
            (Above, Title) => continue,
            (Above, NumberedTitle) if header.is_some() && !is_ambiguous => continue,
            (Above, Legend) if is_explained && agrees(&line.text) => continue,
            (_, Legend) => Cause::MayBeLegend,
            (_, Title | NumberedTitle | PartOfRow) => Cause::NotARow,
        };
        let typo = mistyped_guess(&line.text, entries.first(), notation).filter(|_| place != Above);
        return Err(line.error(typo.map_or(cause, Cause::from)));
    }
    Ok(())
}

/// The fault in what begins `line`, if that looks like the `first` row's guess: `159O`, `red gren`.
fn mistyped_guess(line: &str, first: Option<&Entry>, notation: &Notation) -> Option<NotationError> {
    let holes = notation.count_symbols(&first?.guess);
    let words = words::split(line, notation);
    let attempt = match words.first()? {
        word if digits_in(word.text) > 1 => &words[..1],
        word if word.symbols == 1 && !has_digit(word.text) => words.get(..holes.max(1))?,
        _ => return None,
    };
    parse_code(notation.lenient_board(holes), &notation.alphabet, &Guess::of(attempt).text).err()
}
