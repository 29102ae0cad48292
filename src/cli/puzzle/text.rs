//! A sheet of puzzles as plain text.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::{
    Sheet,
    words::{clue, rules_of, spaced},
};
use crate::engine::{coach::Puzzle, notation::Alphabet};

pub(super) fn write(out: &mut impl Write, sheet: &Sheet) -> io::Result<()> {
    let Sheet { alphabet, seed, puzzles, answers, .. } = sheet;
    for (puzzle, index) in puzzles.iter().zip(1..) {
        let gap = if index == 1 { "" } else { "\n\n" };
        writeln!(out, "{gap}Puzzle {index} ({}, seed {})", puzzle.grade, seed.0)?;
        write_puzzle(out, puzzle, alphabet)?;
    }
    if !answers.is_empty() {
        writeln!(out, "\n\nAnswers")?;
    }
    for ((puzzle, steps), index) in puzzles.iter().zip(answers).zip(1..) {
        writeln!(out, "\nPuzzle {index}: {}", spaced(puzzle.answer, alphabet))?;
        // Each number has "Step" before it, or it could be mistaken for the number of a row.
        steps.write_text(out, "Step ", alphabet)?;
    }
    Ok(())
}

/// Writes a puzzle with its rows last, so that `solve -` can read it as it stands.
fn write_puzzle(out: &mut impl Write, puzzle: &Puzzle, alphabet: &Alphabet) -> io::Result<()> {
    let (rules, blanks) = (puzzle.rules, " __".repeat(puzzle.rules.holes()));
    writeln!(out, "Find the code:{blanks}\n{}\n", rules_of(rules, alphabet).join("\n"))?;
    let guesses = Vec::from_iter(puzzle.clues.iter().map(|clue| spaced(clue.guess, alphabet)));
    let widest = guesses.iter().map(|guess| guess.width()).max().unwrap_or_default();
    let digits = guesses.len().to_string().len();
    for ((guess, scored), row) in guesses.iter().zip(&puzzle.clues).zip(1..) {
        let (gap, clue) = (" ".repeat(widest - guess.width()), clue(rules, alphabet, scored.score));
        writeln!(out, "{row:>digits$}.  {guess}{gap}   {clue}")?;
    }
    Ok(())
}
