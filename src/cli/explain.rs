//! `solve --explain`: the reasoning, step by step.

use std::io::{self, Write};

use serde::Serialize;

use super::{Failure, board::check_length, progress::watched};
use crate::engine::{
    board::{Clue, Rules},
    coach::{Fact, Step, explain},
    notation::Alphabet,
};

/// The steps in the player's own symbols. As JSON it is a list of them.
#[derive(Serialize)]
pub(super) struct Explanation(Vec<StepJson>);

#[derive(Serialize)]
struct StepJson {
    rows: Vec<usize>,
    facts: Vec<FactJson>,
    text: String,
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
        let step = |step: &Step| StepJson {
            rows: step.rows().iter().map(|row| row + 1).collect(),
            facts: step.facts().into_iter().map(fact).collect(),
            text: step.text(alphabet),
            last_resort: step.is_last_resort(),
        };
        let steps = watched("Reasoning", |watch| explain(rules, clues, watch))?;
        Ok(Self(steps.iter().map(step).collect()))
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|step| step.text.as_str())
    }

    pub(super) fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        if self.0.is_empty() {
            writeln!(out, "Nothing follows yet about any one symbol.")?;
        }
        for (text, number) in self.texts().zip(1..) {
            writeln!(out, "{number}. {text}")?;
        }
        writeln!(out)
    }
}
