//! Symbols, codes and scores as people type them. One parser serves pastes, arguments and lines.

mod alphabet;
mod code;
mod colour;
mod convention;
mod encoding;
mod error;
mod score;
mod symbol_list;
mod symbols;
mod text;

pub(crate) use alphabet::Alphabet;
pub(crate) use code::{parse_code, parse_target, read_symbols};
pub(crate) use colour::{Colour, USUAL_COLOURS};
pub(crate) use convention::Notation;
pub(crate) use encoding::{LINE_LIMIT, Line, Lines, decode};
pub(crate) use error::NotationError;
pub(crate) use score::{
    CountKind, ScoreOrder, is_bare, is_number_word, is_score_word, is_verdict, parse_score,
    parse_score_in,
};
pub(crate) use symbols::{NamedBoard, Symbols, infer_board};
pub(crate) use text::{
    NUMBER_WORDS, QUOTES, excerpt, excerpt_of, has_digit, is_separator, letter_words, normalise,
    number, printable,
};

use crate::engine::board::{Clue, Rules};

/// Reads `GUESS=B,W`, with either half in any of its forms.
pub(crate) fn parse_clue(
    rules: Rules,
    alphabet: &Alphabet,
    text: &str,
) -> Result<Clue, NotationError> {
    let text = normalise(text);
    let (guess, score) = text.split_once('=').ok_or(NotationError::NotAClue)?;
    Ok(Clue { guess: parse_code(rules, alphabet, guess)?, score: parse_score(rules, score)? })
}

#[cfg(test)]
mod tests;
