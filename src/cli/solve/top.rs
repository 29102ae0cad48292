//! `solve --top`: the best guesses side by side, with their splits.

use std::{
    collections::BTreeSet,
    io::{self, Write},
};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::{
    cli::output::{LINE_WIDTH, rounded},
    engine::{notation::Alphabet, strategy::RankedGuess},
};

const NAME_WIDTH: usize = 10;
/// The least width of a column: room for the largest figure, and a gap.
const LEAST_WIDTH: usize = 10;

#[derive(Serialize)]
pub(super) struct RankedJson {
    guess: String,
    parts: Vec<usize>,
    entropy: f64,
    expected: f64,
    possible: bool,
}

impl RankedJson {
    pub(super) fn new(ranked: &RankedGuess, alphabet: &Alphabet) -> Self {
        Self {
            guess: alphabet.spell(ranked.guess),
            parts: ranked.sizes(),
            entropy: rounded(ranked.entropy(), 4),
            expected: rounded(ranked.expected(), 4),
            possible: ranked.possible,
        }
    }
}

/// Writes a table with a column for each guess, best first, and a row for each score.
pub(super) fn write_table(
    out: &mut impl Write,
    top: &[RankedGuess],
    alphabet: &Alphabet,
) -> io::Result<()> {
    let widths = top.iter().map(|ranked| alphabet.spell_short(ranked.guess).width() + 2);
    let width = widths.fold(LEAST_WIDTH, usize::max);
    for columns in top.chunks(((LINE_WIDTH - NAME_WIDTH) / width).max(1)) {
        writeln!(out)?;
        let mut row = |name: &str, cell: &dyn Fn(&RankedGuess) -> String| {
            let padded = |text: String| " ".repeat(width.saturating_sub(text.width())) + &text;
            writeln!(
                out,
                "{name:NAME_WIDTH$}{}",
                String::from_iter(columns.iter().map(cell).map(padded))
            )
        };
        row("Guess", &|ranked| alphabet.spell_short(ranked.guess))?;
        for score in BTreeSet::from_iter(columns.iter().flat_map(|ranked| ranked.parts.keys())) {
            let size =
                |ranked: &RankedGuess| ranked.parts.get(score).map_or("-".into(), usize::to_string);
            row(&format!("{score:>5}"), &size)?;
        }
        row("Parts", &|ranked| ranked.parts.len().to_string())?;
        row("Largest", &|ranked| ranked.sizes()[0].to_string())?;
        row("Expected", &|ranked| format!("{:.1}", ranked.expected()))?;
        row("Entropy", &|ranked| format!("{:.3}", ranked.entropy()))?;
        row("Possible", &|ranked| if ranked.possible { "yes" } else { "no" }.to_owned())?;
    }
    Ok(())
}
