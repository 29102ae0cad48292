//! `solve --explain`: the reasoning, step by step.

use std::io::{self, Write};

use itertools::Itertools;

use serde::Serialize;
use textwrap::{Options, WordSplitter};

use super::{Failure, board::check_length, progress::with_progress};
use crate::{
    engine::{
        board::{Clue, Rules},
        coach::{Cell, Fact, Step, explain, words::ordinal},
        notation::Alphabet,
    },
    game::{Mark, Notes},
};

/// The columns of a printed page.
const PAGE_WIDTH: usize = 78;
/// The grid is printed before a step that cites at least this many others, provided that this many
/// steps in a row have gone without one.
const MANY_CITED: usize = 3;

/// The steps in the player's own symbols. As JSON it is a list of them.
#[derive(Serialize)]
pub(super) struct Explanation(Vec<ToldStep>);

#[derive(Serialize)]
pub(super) struct ToldStep {
    rows: Vec<usize>,
    facts: Vec<FactJson>,
    pub(super) text: String,
    /// What is known before this step, if that helps the reader to follow the step.
    #[serde(skip)]
    grid: Option<Notes>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    last_resort: bool,
}

#[derive(Serialize)]
struct FactJson {
    symbol: String,
    place: Option<usize>,
    holds: bool,
}

impl Explanation {
    pub(super) fn find(rules: Rules, clues: &[Clue], alphabet: &Alphabet) -> Result<Self, Failure> {
        check_length(clues, "--explain")?;
        let fact = |Fact { cell, holds }| FactJson {
            symbol: alphabet.name(cell.symbol),
            place: cell.place.map(|place| place + 1),
            holds,
        };
        let (mut notes, mut since_grid) = (Notes::new(rules), MANY_CITED);
        Fact::of_every_code(rules).for_each(|fact| notes.note(fact));
        let tell = |step: &Step| {
            let helps = step.cited().len() >= MANY_CITED && since_grid >= MANY_CITED;
            let grid = helps.then(|| notes.clone());
            since_grid = if grid.is_some() { 0 } else { since_grid + 1 };
            step.facts().into_iter().for_each(|fact| notes.note(fact));
            ToldStep {
                rows: step.rows().iter().map(|row| row + 1).collect(),
                facts: step.facts().into_iter().map(fact).collect(),
                text: step.text(alphabet),
                grid,
                last_resort: step.is_last_resort(),
            }
        };
        let steps = with_progress("Reasoning", |token| explain(rules, clues, token))?;
        Ok(Self(steps.iter().map(tell).collect()))
    }

    pub(super) fn steps(&self) -> &[ToldStep] {
        &self.0
    }

    /// The number of words in all the steps.
    pub(super) fn words(&self) -> usize {
        self.0.iter().map(|step| step.text.split_whitespace().count()).sum()
    }

    /// A numbered list, wrapped for the page. `label` stands before each number.
    pub(super) fn write_text(
        &self,
        out: &mut impl Write,
        label: &str,
        alphabet: &Alphabet,
    ) -> io::Result<()> {
        if self.0.is_empty() {
            writeln!(out, "Nothing follows yet about any one symbol.")?;
        }
        for (step, number) in self.0.iter().zip(1..) {
            let lead = format!("{label}{number}. ");
            let indent = " ".repeat(lead.len());
            if let Some(notes) = &step.grid {
                writeln!(out, "\n{indent}Still possible")?;
                for (place, symbols) in still_possible(notes, alphabet) {
                    write_wrapped(out, &format!("{indent}  {:8}", format!("{place}:")), &symbols)?;
                }
                writeln!(out)?;
            }
            for (line, index) in step.text.lines().zip(0..) {
                write_wrapped(out, if index == 0 { &lead } else { &indent }, line)?;
            }
        }
        Ok(())
    }
}

/// Each place by name, with the symbols that the `notes` leave it.
fn still_possible(notes: &Notes, alphabet: &Alphabet) -> Vec<(&'static str, String)> {
    let line = |place| {
        let is_open =
            |&symbol: &u8| notes.shown(Cell { place: Some(place), symbol }) != Mark::Crossed;
        let open = (0..notes.rules().colours() as u8).filter(is_open);
        (ordinal(place), open.map(|symbol| alphabet.name(symbol)).join(", "))
    };
    (0..notes.rules().holes()).map(line).collect()
}

fn write_wrapped(out: &mut impl Write, lead: &str, text: &str) -> io::Result<()> {
    // A numbered item of a supposition has a hanging indent, past its number.
    let hang = " ".repeat(lead.len() + if text.starts_with('(') { "(1) ".len() } else { 0 });
    let page = Options::new(PAGE_WIDTH).initial_indent(lead).subsequent_indent(&hang);
    // A citation stays on one line.
    let text = text.replace("(step ", "(step\u{a0}");
    let filled = textwrap::fill(&text, page.word_splitter(WordSplitter::NoHyphenation));
    writeln!(out, "{}", filled.replace("(step\u{a0}", "(step "))
}
