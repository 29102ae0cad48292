//! Finds a row's score in the text after its guess, or before it.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::vocabulary::is_prompt_word;
use crate::{
    engine::{
        board::Score,
        notation::{
            CountKind, NotationError, QUOTES, has_digit, is_bare, is_number_word, is_score_word,
            letter_words,
        },
    },
    reader::input::SourceLine,
};

/// The most lines after a guess that its score may take.
const MOST_LINES: usize = 6;
/// The most bytes in a score, with its prompts.
const LONGEST: usize = 400;
/// The marks between a guess and its score. A dash is one too, where it cannot be a sign.
const LINKS: [char; 12] = [' ', '=', ':', ';', ',', '|', '.', '?', '>', '→', '⇒', ')'];

/// The last word of a question, as in `How many bulls?`. After a figure, `?` may say what it
/// counts.
static QUESTION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?<word>[^0-9 ]) *\?").expect("a valid pattern"));

/// Reads a score on the board, and in the order of figures, that the rows are taken to have.
pub(crate) type Parse<'a> = &'a dyn Fn(&str) -> Result<Score, NotationError>;

/// The longest score that follows a guess, and how many of the lines `below` it takes.
pub(crate) fn after<'a>(
    rest_of_line: &str,
    below: impl Iterator<Item = &'a SourceLine>,
    parse: Parse,
) -> Result<(String, usize), NotationError> {
    let read = |text: &str| match extract(text) {
        None => Err(NotationError::NotAScore),
        Some(score) if score.is_empty() => Err(NotationError::NotAClue),
        Some(score) => parse(&score).map(|_| score),
    };
    let mut text = rest_of_line.to_owned();
    let mut longest = read(&text).map(|score| (score, 0));
    for (line, count) in below.take(MOST_LINES).zip(1..) {
        // A number on a line of its own may be the next row's, unless something asked for it.
        let had_nothing = is_blank(&text);
        let is_awaited = had_nothing || text.ends_with(['?', ':']);
        if !is_awaited && !letter_words(&line.text).any(is_score_word) {
            break;
        }
        // Pegs do not go on in the next line, and a line such as `● = bull` is a legend.
        let follows_pegs = longest.is_ok() && !is_awaited && !has_count(&text);
        if follows_pegs || defines_a_sign(&line.text) {
            break;
        }
        text = format!("{text} {}", line.text);
        match read(&text) {
            Ok(score) => longest = Ok((score, count)),
            Err(error) if had_nothing => longest = Err(error),
            Err(_) => {}
        }
    }
    longest
}

/// The score `before` a guess that has nothing `after` it. Bare figures there could be anything,
/// and in `2 cow` the 2 could be the row's number, so neither is read.
pub(crate) fn before(before: &str, after: &str, parse: Parse) -> Option<String> {
    let score = extract(before.trim_end_matches(LINKS).trim_end_matches(" -"))?;
    let unnumbered = score.trim_start_matches(|c: char| c.is_ascii_digit() || LINKS.contains(&c));
    let read = parse(&score).ok()?;
    let is_clear = !is_bare(&score) && !parse(unnumbered).is_ok_and(|other| other != read);
    (is_clear && is_blank(after)).then_some(score)
}

fn has_count(text: &str) -> bool {
    has_digit(text) || letter_words(text).any(is_number_word)
}

/// Whether `line` has a sign and a word of a score, but nothing that they count.
fn defines_a_sign(line: &str) -> bool {
    let has_sign = line.contains(['=', '+', '-', ':']) || !line.is_ascii();
    let names_a_count = |word: &str| word.len() > 1 && CountKind::named(word).is_some();
    has_sign && letter_words(line).any(names_a_count) && !has_count(line) && !line.ends_with(':')
}

fn is_blank(text: &str) -> bool {
    extract(text).is_some_and(|score| score.is_empty())
}

/// `text` as the notation reads a score, unless what surrounds the score makes it doubtful.
pub(crate) fn extract(text: &str) -> Option<String> {
    if text.len() > LONGEST || has_bound(text) {
        return None;
    }
    let text = text.replace(QUOTES, "").replace('[', "(").replace([']', '}'], ")");
    let said = without_prompts(without_link(&text)?)?;
    let score = without_closing_marks(said.trim_start_matches(LINKS));
    if has_counts_in_and_out_of_brackets(score) {
        return None;
    }
    // Beside a delimiter, a 0 may be half of a score. It keeps one, so that the notation refuses it
    // on a board whose scores have two counts.
    let has_delimiter = text.contains([',', ';', '|']) || text.starts_with('-');
    Some(if score == "0" && has_delimiter { "0,".to_owned() } else { score.to_owned() })
}

/// Whether a count is only a bound, as in `1234 >1 bull`. A `>` that touches the count but not the
/// guess is not a link between them.
fn has_bound(text: &str) -> bool {
    text.split(" >").skip(1).any(|rest| rest.starts_with(char::is_numeric))
}

/// Whether `score` has counts both inside and outside brackets. In `2 hits (one misplaced)`, the
/// second count may be a part of the first.
fn has_counts_in_and_out_of_brackets(score: &str) -> bool {
    let pieces = score.split(['(', ')']);
    pieces.clone().step_by(2).any(has_count) && pieces.skip(1).step_by(2).any(has_count)
}

/// A dash is a link if it has the same spacing on both sides. In `- 2 + 1` it may be a sign too.
fn without_link(text: &str) -> Option<&str> {
    let unlinked = text.trim_start_matches(LINKS);
    match text.strip_prefix('-').or(unlinked.strip_prefix("- ")) {
        Some(after_dash) => Some(after_dash).filter(|score| !score.contains('+')),
        None => Some(unlinked),
    }
}

/// `text` without its prompt words. It is `None` if a prompt stands between bare figures, since
/// that prompt may say what the second figure counts.
fn without_prompts(text: &str) -> Option<String> {
    let text = QUESTION.replace_all(text, "$word: ");
    let is_prompt = |word: &&str| is_prompt_word(word.trim_matches(LINKS));
    let mut words: Vec<_> = text.split(' ').skip_while(is_prompt).collect();
    let has_inner_prompt = words.iter().any(is_prompt);
    words.retain(|word| !is_prompt(word));
    Some(words.join(" ")).filter(|score| !(has_inner_prompt && is_bare(score)))
}

fn without_closing_marks(score: &str) -> &str {
    let score = score.trim_end_matches([' ', ',', ';', '|', '!']);
    // A bracket that the score did not open closes the whole row.
    let opened = score.matches('(').count();
    let closed = score.matches(')').count();
    (opened..closed).fold(score, |score, _| score.strip_suffix(')').unwrap_or(score))
}
