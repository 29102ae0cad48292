//! Every word that a score may have in it. docs/notation.md has the same table, and a test
//! compares the two.

use std::{collections::HashMap, sync::LazyLock};

use crate::engine::notation::text::{NUMBER_WORDS, is_separator, is_variation_selector};

/// What a word does in a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    RightPlace,
    WrongPlace,
    /// The wrong place in `1A2B` and `1S2B`, but the right place in `1B2C` and `1b2w`.
    B,
    /// As `RightPlace`, and needs no count: each is one.
    RightPeg,
    WrongPeg,
    NoPeg,
    /// Not in the code.
    Out,
    /// In the code; or, beside `Place`, in the right place.
    Right,
    /// Not in the code; or, beside `Place`, in the wrong place.
    Wrong,
    Place,
    Not,
    Nothing,
    Another,
    Both,
    All,
    /// The count is a part of the one before.
    OfThem,
    Only,
    /// Says nothing, but keeps the words on either side apart.
    Pause,
    Filler,
}

pub(super) const VOCABULARY: [(Meaning, &str); 19] = [
    (
        Meaning::RightPlace,
        "a, blacks, bulls, reds, s, strikes, h, hits, e, eat, exact, in place, dead, fijas, toros, \
         б, бык, быка, быков, 스트라이크, 스트, ヒット, イート",
    ),
    (
        Meaning::WrongPlace,
        "c, w, whites, cows, balls, blows, bite, bites, misplaced, out of place, elsewhere, \
         near, partial, injured, picas, vacas, к, корова, коровы, коров, 볼, ブロー, バイト",
    ),
    (Meaning::B, "b"),
    (Meaning::RightPeg, "black, bull, red, strike, hit, fermi, ●, ⚫, 🔴, 🐂"),
    (Meaning::WrongPeg, "white, cow, ball, blow, pico, ○, ◯, ⚪, 🐄"),
    (Meaning::NoPeg, "·, _"),
    (Meaning::Out, "out, outs, o, 아웃"),
    (Meaning::Right, "right, rightly, correct, correctly, well, proper, properly"),
    (Meaning::Wrong, "wrong, wrongly, incorrect, incorrectly, badly"),
    (
        Meaning::Place,
        "place, places, placed, position, positions, positioned, spot, spots, location, locations",
    ),
    (Meaning::Not, "not"),
    (Meaning::Nothing, "nothing, none, no, neither, bagel, bagels, 낫싱"),
    (Meaning::Another, "another, other, other one"),
    (Meaning::Both, "both"),
    (Meaning::All, "all, everything"),
    (Meaning::OfThem, "of them, of which, of these, of those"),
    (Meaning::Only, "only, just"),
    (
        Meaning::Pause,
        "and, but, number, numbers, digit, digits, colour, colours, color, colors, letter, letters, \
         symbol, symbols, peg, pegs, и",
    ),
    (
        Meaning::Filler,
        "is, are, in, in a, at, on, of, the, it, its, they, their, own, also, exactly",
    ),
];

/// The most words in an entry of the vocabulary.
const LONGEST_PHRASE: usize = 3;

static MEANINGS: LazyLock<HashMap<&str, Meaning>> = LazyLock::new(|| {
    let entries =
        |&(meaning, words): &(_, &'static str)| words.split(", ").map(move |w| (w, meaning));
    VOCABULARY.iter().flat_map(entries).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Digits(&'a str),
    NumberWord(usize),
    Word(Meaning),
    /// Any separator but a space or a hyphen.
    Punctuation,
}

/// The meaning of one word or phrase, in lower case.
pub(super) fn meaning(phrase: &str) -> Option<Meaning> {
    MEANINGS.get(phrase).copied()
}

/// Whether `word` can be a part of a score.
pub(crate) fn is_score_word(word: &str) -> bool {
    let word = word.to_lowercase();
    meaning(&word).is_some() || NUMBER_WORDS.contains(&word.as_str())
}

/// Whether `word` is a count that is spelt out.
pub(crate) fn is_number_word(word: &str) -> bool {
    NUMBER_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// Whether `word` says that a symbol is right or wrong, or names a kind of peg.
pub(crate) fn is_verdict(word: &str) -> bool {
    use Meaning::*;

    let word = word.to_lowercase();
    // "A" is far more often the article.
    word != "a"
        && matches!(
            meaning(&word),
            Some(RightPlace | WrongPlace | B | RightPeg | WrongPeg | Right | Wrong)
        )
}

/// The tokens of `text`, which is in lower case; or the first word that the vocabulary lacks.
pub(super) fn tokens(text: &str) -> Result<Vec<Token<'_>>, &str> {
    let pieces = pieces(text);
    let (mut tokens, mut rest) = (Vec::new(), &pieces[..]);
    while let Some(&piece) = rest.first() {
        let phrase = (1..=LONGEST_PHRASE.min(rest.len()))
            .rev()
            .find_map(|length| Some((meaning(&rest[..length].join(" "))?, length)));
        let follows_count = matches!(tokens.last(), Some(Token::Digits(_) | Token::NumberWord(_)));
        let next_is_word =
            rest.get(1).is_some_and(|next| next.len() > 1 && meaning(next).is_some());
        tokens.push(match phrase {
            // The article of `a bull and a cow`, not the label of `1A2B` or `A and 1`.
            _ if piece == "a" && !follows_count && next_is_word && !text.contains(is_digit) => {
                Token::NumberWord(1)
            }
            Some((meaning, _)) => Token::Word(meaning),
            None if piece.starts_with(is_digit) => Token::Digits(piece),
            // A full stop ends a sentence, but not in `1.2`.
            None if piece == "." && follows_count && rest.len() > 1 => return Err(piece),
            None if piece.starts_with(is_punctuation) => Token::Punctuation,
            None => Token::NumberWord(NUMBER_WORDS.iter().position(|&n| n == piece).ok_or(piece)?),
        });
        rest = &rest[phrase.map_or(1, |(_, length)| length)..];
    }
    Ok(tokens)
}

/// Runs of digits, runs of letters, and single other characters.
fn pieces(text: &str) -> Vec<&str> {
    let is_skipped = |c: char| matches!(c, ' ' | '-') || is_variation_selector(c);
    let (mut pieces, mut rest) = (Vec::new(), text.trim_start_matches(is_skipped));
    while let Some(first) = rest.chars().next() {
        let kind = [is_digit, char::is_alphabetic].into_iter().find(|is| is(first));
        let end = kind.map_or(Some(first.len_utf8()), |is| rest.find(|c| !is(c)));
        let (piece, after) = rest.split_at(end.unwrap_or(rest.len()));
        pieces.push(piece);
        rest = after.trim_start_matches(is_skipped);
    }
    pieces
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

fn is_punctuation(c: char) -> bool {
    is_separator(c) || matches!(c, '.' | '!' | '&' | '=' | '(' | ')')
}
