//! Cleaning text on its way in, and making it harmless on its way out.

/// Characters after which an excerpt is cut.
const EXCERPT_LENGTH: usize = 40;

/// Numbers as words, from zero up to the most holes.
pub(crate) const NUMBER_WORDS: [&str; 17] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen",
];

pub(crate) const QUOTES: [char; 9] = ['"', '\'', '`', '“', '”', '‘', '’', '«', '»'];

const JOINER: char = '\u{200d}';

/// Folds what keyboards, editors and web pages add to plain text: full-width forms, typographic
/// spaces and dashes, invisible marks, and outer white space.
pub(crate) fn normalise(text: &str) -> String {
    // Between two emoji, a joiner makes them one.
    let is_picture = |c: char| c >= '\u{2190}' && !c.is_alphanumeric() && !is_folded(c);
    let joins = |at: usize| {
        text[..at].ends_with(is_picture) && text[at + JOINER.len_utf8()..].starts_with(is_picture)
    };
    let kept = |(at, c)| if c == JOINER && joins(at) { Some(c) } else { fold(c) };
    text.char_indices().filter_map(kept).collect::<String>().trim().to_owned()
}

fn is_folded(c: char) -> bool {
    fold(c) != Some(c)
}

fn fold(c: char) -> Option<char> {
    match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '、' => Some(','),
        '。' => Some('.'),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    }
}

/// `text` with every character that would steer a terminal written as an escape.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if steers_terminal(c) { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    shown
}

/// The printable start of `text`, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    excerpt_of(text, EXCERPT_LENGTH)
}

/// The printable start of `text`, cut after `length` characters.
pub(crate) fn excerpt_of(text: &str, length: usize) -> String {
    match text.char_indices().nth(length) {
        Some((end, _)) => format!("{}...", printable(&text[..end])),
        None => printable(text),
    }
}

/// Control characters, and those that reorder or break a line.
pub(super) fn steers_terminal(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` without the brackets or quotes that a program or a spreadsheet put round it.
pub(super) fn unwrapped(text: &str) -> &str {
    [('(', ')'), ('[', ']'), ('"', '"'), ('\'', '\'')]
        .into_iter()
        .find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close))
        .map_or(text, str::trim)
}

pub(crate) fn is_separator(c: char) -> bool {
    matches!(c, ' ' | ',' | ';' | '-' | '/' | '+' | ':' | '|')
}

/// What lies between the separators.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// Asks for the character before it to be drawn as text, or as an emoji.
pub(super) fn is_variation_selector(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}')
}

/// A dash separates in `1-2` and `1 - 2`, but in `-1 2` and `1 -2` it is a sign.
pub(super) fn has_minus_sign(text: &str) -> bool {
    text.match_indices('-').any(|(at, _)| {
        text[at + 1..].starts_with(|c: char| c.is_ascii_digit())
            && text[..at].chars().next_back().is_none_or(is_separator)
    })
}

/// The value of a run of digits. A number that overflows becomes `usize::MAX`, so that it is
/// reported as too large rather than as misspelt.
pub(crate) fn number(digits: &str) -> Option<usize> {
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(usize::MAX))
}

/// The runs of letters in `text`. An apostrophe stays inside its word.
pub(crate) fn letter_words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_alphabetic() && !matches!(c, '\'' | '’'));
    words.map(|word| word.trim_matches(['\'', '’'])).filter(|word| !word.is_empty())
}

pub(crate) fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}
