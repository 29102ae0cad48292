//! English for small numbers and lists. Counts are words, so that none is taken for a symbol.

use crate::engine::{
    board::{MAX_HOLES, Rules},
    notation::{Alphabet, NUMBER_WORDS},
};

/// What a score counts. Where a row can have a colour twice, "two colours" would mislead.
pub(crate) fn piece_noun(rules: Rules, alphabet: &Alphabet) -> &'static str {
    if alphabet.is_digits() || rules.for_guesses().is_distinct() { alphabet.noun() } else { "peg" }
}

pub(crate) fn number(count: usize) -> String {
    NUMBER_WORDS.get(count).map_or_else(|| count.to_string(), |&word| word.to_owned())
}

/// `first` for 0.
pub(crate) fn ordinal(index: usize) -> &'static str {
    const ORDINALS: [&str; MAX_HOLES] = [
        "first",
        "second",
        "third",
        "fourth",
        "fifth",
        "sixth",
        "seventh",
        "eighth",
        "ninth",
        "tenth",
        "eleventh",
        "twelfth",
        "thirteenth",
        "fourteenth",
        "fifteenth",
        "sixteenth",
    ];
    ORDINALS[index]
}

/// `once`, `twice`, `three times`.
pub(super) fn times(count: usize) -> String {
    match count {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => format!("{} times", number(count)),
    }
}

/// `7, 3 and 8`, with `and` or another word before the last.
pub(crate) fn list(items: impl IntoIterator<Item = String>, and: &str) -> String {
    let mut items = Vec::from_iter(items);
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {and} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// `text` with a capital first letter. Use it only on text that begins with a word, not a symbol.
pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
