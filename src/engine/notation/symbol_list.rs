//! Another game's symbols: checking them, abbreviating them, and finding the one that was typed.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::{
    Colour, NotationError,
    text::{
        excerpt, has_minus_sign, is_separator, is_variation_selector, normalise, number,
        steers_terminal, words,
    },
};
use crate::engine::board::{MAX_COLOURS, Rules};

/// The most characters in a symbol's name.
pub(super) const NAME_LIMIT: usize = 32;

/// Abbreviations for the symbols that have no letter of their own, such as emoji.
const SPARE_ABBREVIATIONS: &str = "1234567890abcdefghijklmnopqrstuvwxyz";

/// The symbols of a [custom](super::Alphabet::Custom) alphabet.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct SymbolList {
    symbols: Vec<Symbol>,
    /// What stands between the symbols of a printed code.
    pub(super) between: &'static str,
    /// The most words in a name.
    pub(super) longest_name: usize,
    /// Whether some symbol is more than one character.
    has_names: bool,
    /// Whether each name has an initial of its own, so that initials can be run together.
    has_distinct_initials: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Symbol {
    pub(super) name: String,
    pub(super) label: String,
    pub(super) abbreviation: char,
    pub(super) colour: Option<Colour>,
    /// The name as it is compared with what is typed.
    plain: String,
    /// `plain` in lower case, which is compared if no name has the case that was typed.
    lower_case: String,
}

/// What a typed word may stand for.
pub(super) enum Match {
    Symbols(Vec<u8>),
    /// The beginning of two names.
    Ambiguous([String; 2]),
    /// The part of the word that is no symbol.
    Unknown(String),
}

impl SymbolList {
    pub(super) fn new(rules: Rules, names: &[String]) -> Result<Self, NotationError> {
        if !(1..=MAX_COLOURS).contains(&names.len()) {
            return Err(NotationError::SymbolCount);
        }
        if names.len() != rules.colours() {
            return Err(NotationError::AlphabetLength { rules, found: names.len() });
        }
        let has_names = names.iter().any(|name| name.graphemes(true).count() > 1);
        let plain: Vec<_> = names.iter().map(|name| plain(name, has_names)).collect();
        for (index, name) in names.iter().enumerate() {
            check_name(name)?;
            if plain[..index].contains(&plain[index]) {
                return Err(NotationError::AlphabetRepeat { symbol: excerpt(name) });
            }
            if index > 0 && name == "0" && rules.forbids_leading_zero() {
                return Err(NotationError::ZeroNotFirst { first: names[0].clone() });
            }
        }

        let colour = if has_names { Colour::called } else { Colour::with_initial };
        // Among other letters, B and C are just letters.
        let are_colours = has_names || names.iter().all(|name| colour(name).is_some());
        let mut symbols = Vec::new();
        for ((name, abbreviation), plain) in names.iter().zip(abbreviations(&plain)).zip(plain) {
            let is_short = name.width() <= 2 && (is_one_character(name) || is_number(name));
            symbols.push(Symbol {
                name: name.clone(),
                label: if is_short { name.clone() } else { capital(abbreviation).to_string() },
                abbreviation,
                colour: colour(name).filter(|_| are_colours),
                lower_case: plain.to_lowercase(),
                plain,
            });
        }
        let between = between(names, has_names);
        let longest_name = names.iter().map(|name| words(name).count()).max().unwrap_or(1);
        let mut list =
            Self { symbols, between, longest_name, has_names, has_distinct_initials: false };
        list.has_distinct_initials = has_names
            && (0..).zip(&list.symbols).all(|(index, symbol)| {
                let initial = symbol.plain.graphemes(true).next().unwrap_or_default();
                list.beginning_with(initial) == [index]
            });
        Ok(list)
    }

    pub(super) fn get(&self, symbol: u8) -> Option<&Symbol> {
        self.symbols.get(usize::from(symbol))
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.symbols.iter().map(|symbol| symbol.name.as_str())
    }

    pub(super) fn label_width(&self) -> usize {
        self.symbols.iter().map(|symbol| symbol.label.width()).max().unwrap_or(1)
    }

    /// Whether the labels are letters that stand for names, and can be run together.
    pub(super) fn has_letter_labels(&self) -> bool {
        self.has_names && self.symbols.iter().all(|symbol| is_one_character(&symbol.label))
    }

    /// Whether some name has this character in it, which is then no quote or bracket.
    pub(super) fn uses(&self, character: char) -> bool {
        self.names().any(|name| name.contains(character))
    }

    /// The symbol with this abbreviation or name, in the same case if there is one.
    pub(super) fn abbreviated(&self, typed: &str) -> Option<usize> {
        let abbreviations = self.symbols.iter().map(|symbol| symbol.abbreviation.to_string());
        let lower_case = typed.to_lowercase();
        (abbreviations.clone().position(|short| short == typed))
            .or_else(|| abbreviations.clone().position(|short| short.to_lowercase() == lower_case))
            .or_else(|| self.named(typed))
    }

    /// The symbol with exactly this name, in the same case if there is one.
    pub(super) fn named(&self, typed: &str) -> Option<usize> {
        let typed = plain(typed, self.has_names);
        self.symbols.iter().position(|symbol| symbol.plain == typed).or_else(|| {
            let lower_case = typed.to_lowercase();
            self.symbols.iter().position(|symbol| symbol.lower_case == lower_case)
        })
    }

    /// Reads a name, the beginning of one, or characters or initials that are run together.
    pub(super) fn read(&self, word: &str) -> Match {
        if !self.has_names {
            let symbol = |typed: &str| self.named(typed).map(|s| s as u8).ok_or(typed.to_owned());
            let symbols: Result<_, _> = word.graphemes(true).map(symbol).collect();
            return symbols.map_or_else(Match::Unknown, Match::Symbols);
        }
        match self.beginning_with(word)[..] {
            [] => self.initials(word).map_or(Match::Unknown(word.to_owned()), Match::Symbols),
            [symbol] => Match::Symbols(vec![symbol]),
            [one, other, ..] => Match::Ambiguous(
                [one, other].map(|symbol| self.symbols[usize::from(symbol)].name.clone()),
            ),
        }
    }

    /// The symbols whose initials make up `word`, where no two symbols have the same initial.
    pub(super) fn initials(&self, word: &str) -> Option<Vec<u8>> {
        let only = |initial: &str| match self.beginning_with(initial)[..] {
            [symbol] => Some(symbol),
            _ => None,
        };
        self.has_distinct_initials.then(|| word.graphemes(true).map(only).collect())?
    }

    /// The symbols whose names begin with `typed`. A whole name matches only itself, and a number
    /// must be typed in full: 1 is not short for 10.
    fn beginning_with(&self, typed: &str) -> Vec<u8> {
        if let Some(symbol) = self.named(typed) {
            return vec![symbol as u8];
        }
        let typed = plain(typed, true);
        let begins = |symbol: &Symbol| symbol.plain.starts_with(&typed) && !is_number(&symbol.name);
        (0..).zip(&self.symbols).filter(|(_, symbol)| begins(symbol)).map(|(n, _)| n).collect()
    }
}

/// A name must survive being printed, and being read back as part of a clue.
fn check_name(name: &str) -> Result<(), NotationError> {
    let is_reserved =
        |c: char| c == '=' || steers_terminal(c) || (is_separator(c) && !matches!(c, ' ' | '-'));
    // An accent with no letter of its own would join the space before it.
    let stands_alone = |word: &str| {
        format!(" {word}").graphemes(true).next() == Some(" ")
            && format!("{word} ").graphemes(true).next_back() == Some(" ")
    };
    if name.chars().count() > NAME_LIMIT {
        Err(NotationError::NameTooLong { symbol: excerpt(name) })
    } else if name.width() == 0
        || name.contains(is_reserved)
        || name.trim_matches(is_separator) != name
        || normalise(name) != name
        || has_minus_sign(name)
        || !words(name).all(stands_alone)
    {
        Err(NotationError::AlphabetReserved { symbol: excerpt(name) })
    } else {
        Ok(())
    }
}

/// An emoji is the same with or without its variation selector, and a name in any case.
fn plain(name: &str, is_name: bool) -> String {
    let bare = name.replace(is_variation_selector, "");
    if is_name { words(&bare).collect::<Vec<_>>().join(" ").to_lowercase() } else { bare }
}

fn between(names: &[String], has_names: bool) -> &'static str {
    // Some characters, such as the letters of flags, become one when they meet.
    let join = |one: &String| names.iter().any(|next| is_one_character(&format!("{one}{next}")));
    if names.iter().any(|name| name.contains(is_separator)) {
        ", "
    } else if has_names || names.iter().any(join) {
        " "
    } else {
        ""
    }
}

/// A different character for each symbol. Each pass serves the symbols that still have none.
fn abbreviations(names: &[String]) -> Vec<char> {
    let mut chosen = vec![None; names.len()];
    // A symbol of one character is its own abbreviation, and only these may differ just in case.
    for (name, abbreviation) in names.iter().zip(&mut chosen) {
        *abbreviation = name.parse::<char>().ok().filter(is_plain_character);
    }
    let passes: [fn(&str) -> String; 4] = [
        // The initial.
        |name| name.chars().take(1).collect(),
        // The last free letter, as in blac*k* and brow*n*.
        |name| name.chars().rev().filter(|c| c.is_alphabetic()).collect(),
        |_| SPARE_ABBREVIATIONS.to_owned(),
        |_| SPARE_ABBREVIATIONS.to_owned(),
    ];
    for (pass, candidates) in passes.iter().enumerate() {
        for (index, name) in names.iter().enumerate() {
            // A digit would be a misleading name for the number 10, so it is the last resort.
            let may_be_digit = !is_number(name) || pass + 1 == passes.len();
            let is_taken = |candidate: char| {
                chosen
                    .iter()
                    .flatten()
                    .any(|taken| taken.to_lowercase().eq(candidate.to_lowercase()))
            };
            let free = candidates(name).chars().filter(is_plain_character).find(|&candidate| {
                !is_taken(candidate) && (may_be_digit || !candidate.is_ascii_digit())
            });
            chosen[index] = chosen[index].or(free);
        }
    }
    chosen.into_iter().map(|abbreviation| abbreviation.unwrap_or('?')).collect()
}

fn is_plain_character(character: &char) -> bool {
    character.is_ascii_graphic() || character.is_alphabetic()
}

fn capital(letter: char) -> char {
    let mut capitals = letter.to_uppercase();
    if capitals.len() == 1 { capitals.next().unwrap_or(letter) } else { letter }
}

fn is_one_character(text: &str) -> bool {
    text.graphemes(true).count() == 1
}

fn is_number(text: &str) -> bool {
    number(text).is_some()
}
