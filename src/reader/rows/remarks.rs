//! Decides whether the lines that are not rows can be passed over.

use std::sync::LazyLock;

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
        input::{Cause, MOST_TITLES, ReadError},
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
    /// A `#` comment with unknown words enough to name two columns.
    WordyComment,
    /// It has only neutral words, and at most a small number.
    Neutral,
    /// It has words that we do not know, so it may be a header in another language.
    Title,
    /// The same, with a number as long as a guess.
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
        if !is_row && is_legend(line, notation) {
            Self::Legend
        } else if letter_words(line).any(is_player_word) {
            Self::Neutral
        } else if !is_row && count_column_names(&line[1..]) >= 2 {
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
    // A rule repeats its sign. Signs that stand apart, as in `- +`, may be a header.
    let is_drawn = !line.contains(['+', '~', '=', '!'])
        || ['-', '=', '~', '+'].iter().any(|&c| line.matches(c).count() > 2);
    let is_lone_sign =
        |word| ["+", "~", "=", "!", "*"].contains(&word) && line.matches(word).count() < 3;
    is_drawn
        && !line.split(' ').any(is_lone_sign)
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

/// Signs that stand alone, as in `Guess ~ =` or `(~/=)`, may name columns.
fn is_neutral(word: &str) -> bool {
    let has_two_signs =
        ['~', '=', '!', '?', '*', '/'].iter().filter(|&&c| word.contains(c)).count() > 1;
    let is_sign = (word.len() == 1 || has_two_signs)
        && !word.contains(|c: char| c.is_alphanumeric() || c == '-');
    word.is_ascii() && !is_sign && !word.contains('+') && letter_words(word).all(is_neutral_word)
}

/// Three digits in a word or between two. The title of our own puzzles has their seed.
fn has_long_number(text: &str) -> bool {
    let text = text.split_once("seed ").map_or(text, |(before, _)| before);
    text.split(char::is_alphabetic).chain(text.split(' ')).any(|part| digits_in(part) > 2)
}

/// `#3` is a row's number.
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

/// Doubts the first skipped line that may be a part of a row, or may change what one means. Titles
/// end at line `start`, which has the header or else the first row.
pub(super) fn check(
    parsed: &ParsedText,
    start: usize,
    notation: &Notation,
) -> Result<(), ReadError> {
    let entries = &parsed.entries;
    let end = entries.last().map_or(0, |entry| entry.line.number);
    let has_header = entries.first().is_some_and(|entry| entry.line.number > start);
    let has_ambiguous_order = entries.iter().any(|entry| entry.has_ambiguous_order(notation));
    // Where the user has said what bare figures count, only a legend that disagrees matters.
    let is_explained =
        !has_ambiguous_order && !has_header && entries.iter().all(Entry::has_bare_figures);
    let agrees =
        |text: &str| ScoreOrder::named_in(text).is_none_or(|order| Some(order) == notation.order);
    // Under the names of two columns, pegs and labels may count for their column instead.
    let has_named_counts = entries.iter().any(|entry| !is_bare(&entry.score));
    for (index, line) in parsed.skipped.iter().enumerate() {
        let is_title = line.number < start;
        let cause = match Remark::of(&line.text, notation) {
            _ if is_title && index == MOST_TITLES => Cause::TooManyTitles,
            _ if is_title && has_named_counts && names_columns(&line.text) => Cause::MayBeHeader,
            Remark::WordyComment if has_ambiguous_order && (is_title || line.number > end) => {
                Cause::MayBeHeader
            }
            Remark::Ignorable | Remark::WordyComment => continue,
            _ if entries.is_empty() => Cause::NotARow,
            Remark::Neutral if is_title || line.number > end => continue,
            Remark::Neutral => Cause::MayBeAnotherGame,
            Remark::Title | Remark::Legend if is_title && has_ambiguous_order => Cause::MayBeHeader,
            Remark::Title if is_title => continue,
            Remark::NumberedTitle if is_title && has_header && !has_ambiguous_order => continue,
            Remark::Legend if is_title && is_explained && agrees(&line.text) => continue,
            Remark::Legend => Cause::MayBeLegend,
            Remark::Title | Remark::NumberedTitle | Remark::PartOfRow => Cause::NotARow,
        };
        let typo = mistyped_guess(&line.text, entries.first(), notation).filter(|_| !is_title);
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
