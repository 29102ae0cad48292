//! Random games in many layouts, inside the grammar and outside it.

use proptest::prelude::*;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::*;
use crate::engine::{
    board::{Clue, Rules, Seed},
    notation::NUMBER_WORDS,
};

const BOARDS: [(&str, &str); 6] = [
    ("4x10-distinct", "from 0"),
    ("3x10", "from 0"),
    ("5x8", "from 0"),
    ("4x6", "1-6"),
    ("4x6", "RGBYOP"),
    ("4x6", "colours"),
];

// A layout is the text above the rows, a row, and the text below. In a row, `{g}` is the guess, and
// `{n}` and `{l}` are its number and its letter. `{b}`, `{w}` and `{t}` count the right places, the
// wrong places and both, and `{B}` and `{W}` do so in words. `{b:x}` is an x for each right place.

/// Layouts that the grammar has. Each row of those without a header may have a label.
const CERTAIN: [(&str, &str, &str); 19] = [
    ("", "{label}{g} = {b},{w}", ""),
    ("Can you open the lock?", "{label}{g}: {b} {w}", "Good luck!"),
    ("Tuesday at lunch", "{label}{g} -> {b}A{w}B", ""),
    ("# notes", "{label}{g} => +{b} -{w}", "-----"),
    ("", "{label}{g}\nBulls: {b}, cows: {w}", ""),
    ("", "{label}{g}\nHow many cows? {w}\nHow many bulls? {b}", ""),
    ("Bulls and Cows", "{label}{g}. Result: {b} bulls and {w} cows", ""),
    ("", "{label}{g}\n\nYou have {B} bulls and {W} cows.", ""),
    ("", "{label}{g} {B} digits are in the right\nplace and {W} are in\nthe wrong place", ""),
    ("", "{b} bulls {w} cows -> {g}", ""),
    ("", "[\"{g}\", {b}, {w}]", ""),
    ("", "{\"white\": {w}, \"guess\": \"{g}\", \"black\": {b}}", ""),
    ("", "| {g} | {b} | {w} |", "| | | |"),
    ("guess  cows  bulls", "{g}  {w}  {b}", ""),
    ("turn,bulls,cows,guess", "{n},{b}.0,{w}.0,\"{g}\"", ""),
    ("Guess;White pegs;Black pegs;Time", "{g};{w};{b};12:0{n}", ";;;"),
    ("| Total | In place | Guess |\n|---|---|---|", "| {t} | {b} | {g} |", ""),
    ("Guess\tCows/Bulls", "{g}\t{w}/{b}", ""),
    ("Player1,Cows,Bulls", "{g},{w},{b}", ""),
];
const LABELS: [&str; 7] = ["", "{n}. ", "Round {n}: ", "{l}) ", "Your guess: ", "- ", "{n}  "];

/// Layouts that would be misread by taking their figures and pegs at face value.
const TREACHEROUS: [(&str, &str, &str); 27] = [
    ("Versuch Kühe Bullen", "{g} {w} {b}", ""),
    ("Guess,WP,RP", "{g},{w},{b}", ""),
    ("Guess Correct Position", "{g} {t} {b}", ""),
    ("My guess,Matches,Exact", "{g},{t},{b}", ""),
    ("Try 1;Found;Placed", "{g};{t};{b}", ""),
    ("Essai (4 chiffres) | Présents | Placés", "{g} | {t} | {b}", ""),
    ("猜测 B A", "{g} {w} {b}", ""),
    ("# guess cows bulls", "{g} {w} {b}", ""),
    ("", "{g} {w} {b}", "Format: guess cows bulls"),
    ("", "{g} {t} {b}", "(erst alle, dann die genauen)"),
    ("○ = right place, ● = wrong place", "{g} {b:○}{w:●}", ""),
    ("White pegs mark the exact ones.", "{g} {b} white {w} black", ""),
    ("", "{g} {w}A{b}B", "A: wrong place"),
    ("+ is present, - is exact", "{g} +{w} -{b}", ""),
    ("", "{g} {w}- {b}+", ""),
    ("", "{g} - {w} + {b}", ""),
    ("", "{g} {t} ({b})", ""),
    ("", "{w:○} {g} {b:●}", ""),
    ("", "{b} {g} {w}", ""),
    ("", "{n} {g} {b}A{w}B", ""),
    ("", "{n} {g} {b} {w}", ""),
    ("", "{n}\n{g} {b:bull }{w:cow }", ""),
    ("", "Round {n}\n{g} {b:bull }{w:cow }", ""),
    ("", "{n} {b:●}{w:○} {g}", ""),
    ("", "{b}A{w}B\n{g}", ""),
    ("", "{g}\n{b}\n{w}", ""),
    ("", "{g}\nExact: {b}\nClose hits: {w}", ""),
];

/// Two players' rows, where `{p}` is the player's number.
const TWO_PLAYERS: [(&str, &str, &str); 5] = [
    ("", "Player {p}: {g} {b} {w}", ""),
    ("", "P{p}: {g} {b}A{w}B", ""),
    ("player,guess,bulls,cows", "{p},{g},{b},{w}", ""),
    ("guess;bulls;cows;Spieler", "{g};{b};{w};x{p}", ""),
    ("", "{\"who\": {p}, \"guess\": \"{g}\", \"score\": [{b}, {w}]}", ""),
];

struct Game {
    notation: Notation,
    clues: Vec<Clue>,
    text: String,
}

fn game(seed: u64, layouts: &[(&str, &str, &str)], fewest_rows: u8) -> Game {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let &(board, symbols) = BOARDS.choose(rng).unwrap();
    let rules: Rules = board.parse().unwrap();
    let notation = Notation::new(Some(rules), symbols.into(), None).unwrap();
    let &(above, row, below) = layouts.choose(rng).unwrap();
    let row = row.replace("{label}", LABELS.choose(rng).unwrap());
    let is_spaced = rng.random();
    let mut codes = Seed(seed).rng();
    let target = codes.code(rules);
    let mut clues = Vec::new();
    let mut lines = vec![above.to_owned()];
    for index in 0..rng.random_range(fewest_rows..=6) {
        let clue = rules.clue(codes.code(rules), target);
        let names: Vec<_> =
            clue.guess.symbols().iter().map(|&it| notation.alphabet.name(it)).collect();
        let guess = if is_spaced { names.join(" ") } else { notation.alphabet.spell(clue.guess) };
        lines.push(fill_in(&row, index, &guess, clue));
        clues.push(clue);
    }
    lines.push(below.to_owned());
    Game { notation, clues, text: lines.join("\n") }
}

fn fill_in(row: &str, index: u8, guess: &str, clue: Clue) -> String {
    let black = clue.score.black();
    let white = clue.score.white();
    let mut text = row.to_owned();
    for peg in ["●", "○", "bull ", "cow "] {
        text = text.replace(&format!("{{b:{peg}}}"), &peg.repeat(black));
        text = text.replace(&format!("{{w:{peg}}}"), &peg.repeat(white));
    }
    for (mark, value) in [
        ("{n}", (index + 1).to_string()),
        ("{p}", (index % 2 + 1).to_string()),
        ("{l}", char::from(b'A' + index).to_string()),
        ("{g}", guess.to_owned()),
        ("{b}", black.to_string()),
        ("{w}", white.to_string()),
        ("{t}", (black + white).to_string()),
        ("{B}", NUMBER_WORDS[black].to_owned()),
        ("{W}", NUMBER_WORDS[white].to_owned()),
    ] {
        text = text.replace(mark, &value);
    }
    text
}

/// `text` with a letter or a digit dropped, doubled or mistyped. It never becomes another symbol
/// or count, since that would be another game, rightly typed.
fn with_a_slip(text: &str, seed: u64) -> String {
    let rng = &mut ChaCha8Rng::seed_from_u64(!seed);
    let places: Vec<_> = text.match_indices(|c: char| c.is_ascii_alphanumeric()).collect();
    let &(at, typed) = places.choose(rng).unwrap();
    let slips = [String::new(), typed.repeat(2), "z".to_owned(), format!("{typed}q")];
    format!("{}{}{}", &text[..at], slips.choose(rng).unwrap(), &text[at + 1..])
}

fn certain_clues(text: &str, notation: &Notation) -> Result<Vec<Clue>, ReadError> {
    let reading = read(&Input::read(&mut text.as_bytes())?, notation)?;
    Ok(reading.rows.iter().map(|row| row.clue).collect())
}

proptest! {
    #![proptest_config(crate::testing::cases(1500))]

    #[test]
    fn a_layout_of_the_grammar_is_certain(seed: u64) {
        let Game { notation, clues, text } = game(seed, &CERTAIN, 1);
        prop_assert_eq!(certain_clues(&text, &notation), Ok(clues), "\n{}", text);
    }

    #[test]
    fn a_certain_reading_is_the_game_in_any_layout(seed: u64, is_board_named: bool) {
        let layouts = [&TREACHEROUS[..], &CERTAIN].concat();
        let Game { notation, clues, text } = game(seed, &layouts, 2);
        if let Ok(read) = certain_clues(&text, &Notation { is_board_named, ..notation }) {
            prop_assert_eq!(read, clues, "\n{}", text);
        }
    }

    #[test]
    fn a_certain_reading_is_the_game_despite_a_slip(seed: u64) {
        let Game { notation, clues, text } = game(seed, &CERTAIN, 2);
        let text = with_a_slip(&text, seed);
        // A lone 0 or one sign is a whole score, so what is left of `0 2` is another game.
        prop_assume!(![": 0 \n", ":  0\n"].iter().any(|zero| format!("{text}\n").contains(zero)));
        if let Ok(read) = certain_clues(&text, &notation) {
            prop_assert_eq!(read, clues, "\n{}", text);
        }
    }

    #[test]
    fn two_players_are_never_one_game(seed: u64) {
        let Game { notation, text, .. } = game(seed, &TWO_PLAYERS, 3);
        prop_assert!(certain_clues(&text, &notation).is_err(), "\n{}", text);
    }

    #[test]
    fn a_proposal_has_the_guesses(seed: u64) {
        // With a count on either side, nothing shows where a spaced guess begins.
        let layouts: Vec<_> = TREACHEROUS.into_iter().filter(|it| it.1 != "{b} {g} {w}").collect();
        let Game { notation, clues, text } = game(seed, &layouts, 3);
        let proposal = propose(&Input::read(&mut text.as_bytes()).unwrap(), &notation, true).unwrap();
        let guesses: Vec<_> = proposal.rows.iter().map(|row| row.guess).collect();
        prop_assert_eq!(guesses, clues.iter().map(|clue| clue.guess).collect::<Vec<_>>(), "\n{}", text);
    }

    #[test]
    fn a_printed_row_is_certain_on_every_board(holes in 1..=16_usize, colours in 1..=32_usize, seed: u64) {
        let rules = Rules::new(holes, colours, false).unwrap();
        let mut codes = Seed(seed).rng();
        let clue = rules.clue(codes.code(rules), codes.code(rules));
        let symbols = [Symbols::FromZero, Symbols::Colours, Symbols::Given(format!("1-{colours}"))];
        let symbols = symbols[seed as usize % 3].clone();
        let Ok(notation) = Notation::new(Some(rules), symbols, None) else { return Ok(()) };
        for link in ["=", ": ", ";", " - ", ",", "\t", " "] {
            let row = format!("{}{link}{}", notation.alphabet.spell(clue.guess), clue.score);
            prop_assert_eq!(certain_clues(&row, &notation), Ok(vec![clue]), "{}", row);
        }
    }
}
