//! A sheet of puzzles as one web page to print, with a worked example and a grid for each.

use std::io::{self, Write};

use html_escape::encode_text;
use unicode_width::UnicodeWidthStr;

use super::{
    Sheet,
    words::{clue, rules_of, spaced},
};
use crate::{
    cli::explain::Explanation,
    engine::{
        board::{Code, Rules},
        coach::{
            Cell, Fact, Puzzle,
            words::{capitalised, number, ordinal, piece_noun},
        },
        notation::Alphabet,
    },
    game::Notes,
};

const STYLE: &str = include_str!("worksheet.css");
const TITLE: &str = "Crack the code";

pub(super) fn write(
    out: &mut impl Write,
    sheet: &Sheet,
    example: Option<(&Puzzle, &Explanation)>,
) -> io::Result<()> {
    let Sheet { rules, alphabet, seed, puzzles, answers } = sheet;
    let [codes, clues] = rules_of(*rules, alphabet);
    let task = match rules.holes() {
        1 => codes,
        holes => format!("Each code has {} places. {codes}", number(holes)),
    };
    writeln!(out, "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n<title>{TITLE}</title>")?;
    let widest = (0..rules.colours() as u8).map(|it| alphabet.name(it).width()).max().unwrap_or(1);
    // Names are set smaller than digits, so that a puzzle's grid fits beside its rows.
    let size = if widest > 2 { 7.5 } else { 10.5 };
    writeln!(out, "<style>\n:root {{ --name: {widest}ch; --symbol: {size}pt; }}\n{STYLE}</style>")?;
    writeln!(
        out,
        "<header><h1>{TITLE}</h1><p class=name>Name</p><small>Seed {}</small></header>",
        seed.0
    )?;
    writeln!(out, "<p>{}<br>{}</p>", encode_text(&task), encode_text(&clues))?;
    if let Some(text) = about_repeats(*rules, alphabet) {
        writeln!(out, "<p class=repeats>{}</p>", encode_text(&text))?;
    }
    if let Some((puzzle, steps)) = example {
        writeln!(out, "<section class=example>\n<h2>A worked example</h2>")?;
        write_puzzle(out, puzzle, Some(puzzle.answer), alphabet)?;
        write_steps(out, steps)?;
        writeln!(out, "</section>")?;
    }
    for (puzzle, index) in puzzles.iter().zip(1..) {
        writeln!(
            out,
            "<section class=puzzle>\n<h2>Puzzle {index} <small>{}</small></h2>",
            puzzle.grade
        )?;
        write_puzzle(out, puzzle, None, alphabet)?;
        writeln!(out, "</section>")?;
    }
    if !answers.is_empty() {
        writeln!(out, "<header class=key><h1>Answers</h1><small>Seed {}</small></header>", seed.0)?;
        writeln!(out, "<div class=answers>")?;
        for ((puzzle, steps), index) in puzzles.iter().zip(answers).zip(1..) {
            let answer = spaced(puzzle.answer, alphabet);
            writeln!(
                out,
                "<section class=answer>\n<h2>Puzzle {index}: {}</h2>",
                encode_text(&answer)
            )?;
            write_steps(out, steps)?;
            writeln!(out, "</section>")?;
        }
        writeln!(out, "</div>")?;
    }
    writeln!(out, "</html>")
}

/// Explains by example how a row is scored if it has a symbol more often than the code does. It is
/// `None` if the board allows no such example.
fn about_repeats(rules: Rules, alphabet: &Alphabet) -> Option<String> {
    if rules.for_guesses().is_distinct() || !rules.tells_whites() || rules.holes() < 3 {
        return None;
    }
    // The code has each symbol once for as long as there are symbols, and then repeats the last.
    let last = (rules.colours() - 1) as u8;
    let code: Vec<_> =
        [1, 0].into_iter().chain(2..).map(|symbol| symbol.min(last)).take(rules.holes()).collect();
    let row: Vec<_> = [1, 1].into_iter().chain(std::iter::repeat(0)).take(rules.holes()).collect();
    let code = Code::new(rules, &code).ok().filter(|_| last > 1)?;
    let row = Code::new(rules.for_guesses(), &row).ok()?;
    let piece = piece_noun(rules, alphabet);
    Some(format!(
        "Repeats: each {piece} of the code is counted only once. If the code is {}, the row {} gets \"{}\". \
         Its first {repeated} is in its place, and its second {repeated} counts for nothing, since the \
         code has only one. One {} is right but in the wrong place.",
        spaced(code, alphabet),
        spaced(row, alphabet),
        clue(rules, alphabet, rules.score(row, code)),
        alphabet.name(0),
        repeated = alphabet.name(1),
    ))
}

/// Writes the rows, the boxes for the code, and the grid. An `answer` fills in the boxes and grid.
fn write_puzzle(
    out: &mut impl Write,
    puzzle: &Puzzle,
    answer: Option<Code>,
    alphabet: &Alphabet,
) -> io::Result<()> {
    let rules = puzzle.rules;
    let name = |symbol| encode_text(&alphabet.name(symbol)).into_owned();
    writeln!(out, "<div>\n<table class=rows>")?;
    for (scored, row) in puzzle.clues.iter().zip(1..) {
        let symbols: String =
            scored.guess.symbols().iter().map(|&it| format!("<td>{}", name(it))).collect();
        let words = clue(rules, alphabet, scored.score);
        writeln!(out, "<tr><th>Row {row}{symbols}<td class=clue>{}", encode_text(&words))?;
    }
    write!(out, "<tr class=code><th>Code")?;
    for place in 0..rules.holes() {
        write!(out, "<td>{}", answer.map(|code| name(code.symbols()[place])).unwrap_or_default())?;
    }
    writeln!(out, "\n</table>\n<table class=grid>")?;
    writeln!(
        out,
        "<tr><th><th colspan={}>Cross out what cannot be, and ring what must",
        rules.colours()
    )?;
    for place in Notes::places(rules) {
        write!(
            out,
            "<tr><th>{}",
            place.map_or("In the code".to_owned(), |it| capitalised(ordinal(it)))
        )?;
        for symbol in 0..rules.colours() as u8 {
            let is_there = Fact { cell: Cell { place, symbol }, holds: true };
            let mark = match answer {
                Some(code) if is_there.is_true_of(code) => " class=ringed",
                Some(_) => " class=crossed",
                None => "",
            };
            write!(out, "<td{mark}><span>{}</span>", name(symbol))?;
        }
        writeln!(out)?;
    }
    writeln!(out, "</table>\n</div>")
}

fn write_steps(out: &mut impl Write, steps: &Explanation) -> io::Result<()> {
    writeln!(out, "<ol>")?;
    for step in steps.steps() {
        write!(out, "<li>")?;
        for line in step.text.lines() {
            let class = if line.starts_with('(') { " class=case" } else { "" };
            write!(out, "<p{class}>{}</p>", encode_text(line))?;
        }
        writeln!(out, "</li>")?;
    }
    writeln!(out, "</ol>")
}
