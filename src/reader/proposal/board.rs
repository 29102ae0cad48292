//! The board and the symbols that a set of guesses suggests.

use std::{cmp::Reverse, collections::BTreeMap};

use unicode_segmentation::UnicodeSegmentation;

use crate::engine::{
    board::{Choice, Code, HouseRule, MAX_COLOURS, MAX_HOLES, Rules},
    notation::{Colour, Notation, Symbols, USUAL_COLOURS, is_separator, read_symbols},
};

const LETTERS: &str = "A-J";

/// The kinds of symbol that can be recognised without being told a game's symbols.
#[derive(Clone, Copy)]
pub(super) enum SymbolKind {
    Digit,
    ColourName,
    /// The first letters of the alphabet, or the initials of colours.
    Letter,
    Emoji,
}

impl SymbolKind {
    pub(super) const ALL: [Self; 4] = [Self::Digit, Self::ColourName, Self::Letter, Self::Emoji];

    /// How many symbols of this kind `word` spells, or 0 if it has anything else.
    pub(super) fn count(self, word: &str) -> usize {
        let is_of = |letters: &str| word.chars().all(|c| letters.contains(c));
        let is_drawing = |c: char| "●○◯·…\u{fffd}".contains(c) || ('─'..='▟').contains(&c);
        let is_emoji = |symbol: &str| {
            symbol.contains(|c: char| c > '\u{2000}' && !c.is_alphanumeric() && !is_drawing(c))
        };
        match self {
            Self::Digit if is_of("0123456789") => word.len(),
            Self::ColourName if Colour::called(word).is_some() => 1,
            Self::Letter if is_of("ABCDEFGHIJ") || is_of("RGBYOPWKCMV") || is_of("rgbyopwk") => {
                word.len()
            }
            Self::Emoji if !word.is_ascii() && word.graphemes(true).all(is_emoji) => {
                word.graphemes(true).count()
            }
            _ => 0,
        }
    }
}

/// The notation closest to the `given` one in which most of the `guesses` are legal.
pub(crate) fn suited_notation(given: &Notation, guesses: &[&str]) -> Notation {
    let readings = alternatives(given, guesses).into_iter().map(|notation| {
        let codes = commonest_codes(&notation, guesses, given.is_board_named);
        (notation, codes)
    });
    // A tie goes to the first reading, which has the given symbols.
    let best = readings.min_by_key(|(_, codes)| Reverse(codes.len()));
    best.and_then(|(widest, codes)| fitted(given, &widest, &codes)).unwrap_or_else(|| given.clone())
}

/// The given symbols and then the usual others, each with as many colours as it can have.
fn alternatives(given: &Notation, guesses: &[&str]) -> Vec<Notation> {
    let colours = given.rules.colours();
    let mut alternatives = vec![(given.symbols.clone(), colours)];
    // Symbols that were spelt out are not replaced for the sake of a mistyped guess.
    let is_spelt_out = matches!(given.symbols, Symbols::Given(_));
    if !is_spelt_out || guesses.iter().all(|guess| given.count_symbols(guess) == 0) {
        let used = symbols_used(guesses);
        if colours < 10 {
            alternatives.push((Symbols::Given(format!("1-{colours}")), colours));
        }
        alternatives.extend([
            (Symbols::FromZero, 10),
            (Symbols::Colours, USUAL_COLOURS),
            (Symbols::Given(LETTERS.to_owned()), 10),
            (Symbols::Given(used.join(",")), used.len()),
        ]);
    }
    let notation = |(symbols, colours)| {
        let rules = Rules::new(given.rules.holes(), colours, false).ok()?;
        Notation::new(Some(rules), symbols, given.order).ok()
    };
    alternatives.into_iter().filter_map(notation).collect()
}

/// The names, letters and emoji in `guesses`, in the order of their first use.
fn symbols_used(guesses: &[&str]) -> Vec<String> {
    let mut used = Vec::new();
    for word in guesses.iter().flat_map(|guess| guess.split(is_separator)) {
        let symbols = match SymbolKind::ALL.into_iter().find(|kind| kind.count(word) > 0) {
            Some(SymbolKind::ColourName) => vec![word.to_lowercase()],
            Some(SymbolKind::Letter | SymbolKind::Emoji) => {
                word.graphemes(true).map(str::to_uppercase).collect()
            }
            Some(SymbolKind::Digit) | None => continue,
        };
        for symbol in symbols {
            if !used.contains(&symbol) && used.len() <= MAX_COLOURS {
                used.push(symbol);
            }
        }
    }
    used
}

/// The symbols of those `guesses` that have the commonest length. If the board is named, guesses of
/// its length count double.
fn commonest_codes(notation: &Notation, guesses: &[&str], is_board_named: bool) -> Vec<Vec<u8>> {
    let mut by_length = BTreeMap::<_, Vec<_>>::new();
    let codes =
        guesses.iter().filter_map(|it| read_symbols(notation.rules, &notation.alphabet, it).ok());
    for code in codes.filter(|code| (1..=MAX_HOLES).contains(&code.len())) {
        by_length.entry(code.len()).or_default().push(code);
    }
    let commonest = by_length.into_iter().max_by_key(|(length, codes)| {
        let distance = length.abs_diff(notation.rules.holes());
        let weight = if is_board_named && distance == 0 { 2 } else { 1 };
        (weight * codes.len(), Reverse(distance))
    });
    commonest.map(|(_, codes)| codes).unwrap_or_default()
}

/// The symbols of `widest` on a board that is just large enough for `codes`. It keeps the given
/// house rules that they obey, unless it is so different as to be another game.
fn fitted(given: &Notation, widest: &Notation, codes: &[Vec<u8>]) -> Option<Notation> {
    let holes = codes.first()?.len();
    let needed = usize::from(*codes.iter().flatten().max()?) + 1;
    // Nobody has ten colours or letters without saying so.
    let has_ten = given.rules.colours() == Rules::MARK4.colours();
    let enough = needed.max(if has_ten { Rules::MASTERMIND } else { given.rules }.colours());
    let (symbols, colours) = match &widest.symbols {
        symbols if *symbols == given.symbols => {
            (symbols.clone(), needed.max(given.rules.colours()))
        }
        Symbols::Colours => (Symbols::Colours, enough),
        Symbols::Given(letters) if letters == LETTERS => {
            (Symbols::Given(format!("A-{}", ('A'..='Z').nth(enough - 1)?)), enough)
        }
        symbols => (symbols.clone(), widest.rules.colours()),
    };
    let is_same_game =
        holes == given.rules.holes() && (!has_ten || colours == given.rules.colours());
    let mut rules = Rules::new(holes, colours, false).ok()?;
    for rule in HouseRule::all().filter(|&rule| given.rules.has(rule)) {
        let is_obeyed = |strict: &Rules| {
            given.rules.has_free_guesses()
                || codes.iter().all(|code| Code::new(*strict, code).is_ok())
        };
        let is_kept = is_same_game || rule == HouseRule::Blacks;
        rules = rules.with(rule, is_kept).ok().filter(is_obeyed).unwrap_or(rules);
    }
    Notation::new(Some(rules), symbols, given.order).ok()
}
