//! A puzzle's task and clues in words. They mean just what they say, and `solve` reads them back.

use crate::engine::{
    board::{Code, Rules, Score},
    coach::words::{capitalised, number, piece_noun},
    notation::Alphabet,
};

/// The rules in two lines, for someone who has only the sheet. Neither line ends in a symbol, which
/// `solve` could take for a score.
pub(super) fn rules_of(rules: Rules, alphabet: &Alphabet) -> [String; 2] {
    let (noun, piece) = (alphabet.noun(), piece_noun(rules, alphabet));
    let names = (0..rules.colours() as u8).map(|symbol| alphabet.name(symbol));
    let is_range = rules.colours() > 1 && alphabet.is_described_by_names(rules);
    let symbols =
        if is_range { alphabet.describe(rules) } else { Vec::from_iter(names).join(", ") };
    let mut codes = format!("The {noun}s are {symbols}. ");
    codes += if rules.holes() == 1 {
        "The code is just one of them."
    } else if rules.is_distinct() {
        "None comes twice in the code."
    } else {
        "The code may repeat them."
    };
    if rules.forbids_leading_zero() {
        codes += &format!(" No code has {} at its start.", alphabet.name(0));
    }
    let clues = if !rules.tells_whites() {
        format!("Each clue counts only the {piece}s that are in their places.")
    } else if rules.for_guesses().is_distinct() {
        format!("Each clue counts the {piece}s of its row that the code has too.")
    } else {
        format!("Each clue counts the {piece}s of its row that pair off with {piece}s of the code.")
    };
    [codes, clues]
}

/// Spells `code` with spaces between its symbols, or with commas if any name has a space in it.
pub(super) fn spaced(code: Code, alphabet: &Alphabet) -> String {
    let names = Vec::from_iter(code.symbols().iter().map(|&symbol| alphabet.name(symbol)));
    let has_spaces = alphabet.longest_name() > 1;
    names.join(if has_spaces { ", " } else { " " })
}

pub(super) fn clue(rules: Rules, alphabet: &Alphabet, score: Score) -> String {
    let noun = piece_noun(rules, alphabet);
    let some = |count| match count {
        1 => format!("One {noun} is"),
        _ => format!("{} {noun}s are", capitalised(&number(count))),
    };
    let placed = |count| if count == 1 { "in its place" } else { "in their places" };
    match (score.black(), score.white()) {
        (0, _) if !score.tells_whites() => format!("No {noun} is in its place"),
        (black, _) if !score.tells_whites() => format!("{} {}", some(black), placed(black)),
        (0, 0) => "Nothing is right".to_owned(),
        (black, 0) => format!("{} right and {}", some(black), placed(black)),
        (0, white) => format!("{} right but in the wrong place", some(white)),
        (black, white) => format!(
            "{} right: {} {}, {} in the wrong place",
            some(black + white),
            number(black),
            placed(black),
            number(white)
        ),
    }
}
