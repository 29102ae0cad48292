//! What `solve` prints.

use std::{
    collections::HashSet,
    io::{self, Write},
};

use serde::Serialize;

use super::top::{self, RankedJson};
use crate::{
    cli::{
        board::{Given, ReadingJson},
        explain::Explanation,
        output::LINE_WIDTH,
    },
    engine::{
        board::{Code, Count},
        coach::Purpose,
        position::Position,
        strategy::{BestChance, Builtin, ChanceKind, RankedGuess},
    },
    game::wording,
};

pub(super) struct Advice<'a> {
    pub(super) given: &'a Given,
    pub(super) guess: Code,
    pub(super) kind: GuessKind,
    pub(super) remaining: Count,
    /// With `--explain`, what the guess is good for.
    pub(super) purpose: Option<Purpose>,
    /// With `--wrong`, how many of the remaining codes fit every row.
    pub(super) fitting: Option<usize>,
    /// With `--max-guesses`, the limit and the chance of finding the target within it.
    pub(super) chance: Option<(u32, BestChance)>,
    pub(super) candidates: Option<Vec<Code>>,
    pub(super) steps: Option<Explanation>,
    pub(super) top: Option<Vec<RankedGuess>>,
}

/// What a guess can do.
#[derive(Clone, Copy)]
pub(super) enum GuessKind {
    Target,
    Candidate,
    Probe,
    /// A probe that gets a different score from each code that is left.
    DecisiveProbe,
    /// A guess by `easy` or `medium` that contradicts the row with this number, counted from 1.
    Breaks(usize),
}

#[derive(Serialize)]
pub(super) struct AdviceJson<'a> {
    rules: String,
    remaining: u128,
    guess: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    exact: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance_exact: Option<bool>,
    /// Whether `chance` is only a lower bound, so that the best play may do much better.
    #[serde(skip_serializing_if = "Option::is_none")]
    chance_is_lower_bound: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<&'a Explanation>,
    #[serde(skip_serializing_if = "Option::is_none")]
    top: Option<Vec<RankedJson>>,
    #[serde(flatten)]
    reading: Option<ReadingJson>,
}

impl GuessKind {
    pub(super) fn of(guess: Code, position: &Position, strategy: Builtin) -> Self {
        let (mut scores, codes) = (HashSet::new(), position.candidates());
        let is_new = |&code: &Code| scores.insert(position.rules().score(guess, code));
        let broken = position.clues().iter().position(|clue| !clue.allows(guess));
        match broken {
            Some(row) if matches!(strategy, Builtin::Easy | Builtin::Medium) => {
                Self::Breaks(row + 1)
            }
            _ if position.is_exact() && codes == [guess] => Self::Target,
            _ if position.allows(guess) => Self::Candidate,
            _ if position.is_exact() && codes.iter().all(is_new) => Self::DecisiveProbe,
            _ => Self::Probe,
        }
    }

    fn remark(self) -> String {
        match self {
            Self::Target => " (the target)".into(),
            Self::Candidate => String::new(),
            Self::Probe => " (a probe: not the target, but it narrows the rest down)".into(),
            Self::DecisiveProbe => " (a probe: not the target, but it tells the rest apart)".into(),
            Self::Breaks(row) => {
                format!(" (row {row} rules it out, but this level does not check every row)")
            }
        }
    }
}

impl<'a> Advice<'a> {
    pub(super) fn new(given: &'a Given, guess: Code, remaining: Count) -> Self {
        let kind = GuessKind::Candidate;
        Self {
            given,
            guess,
            kind,
            remaining,
            purpose: None,
            fitting: None,
            chance: None,
            candidates: None,
            steps: None,
            top: None,
        }
    }

    fn listing(&self) -> Option<impl Iterator<Item = String>> {
        Some(self.candidates.as_ref()?.iter().map(|&code| self.given.alphabet.spell(code)))
    }

    pub(super) fn json(&self) -> AdviceJson<'_> {
        AdviceJson {
            rules: self.given.rules.to_string(),
            remaining: self.remaining.codes,
            guess: self.given.alphabet.spell(self.guess),
            exact: (!self.remaining.exact).then_some(false),
            chance: self.chance.map(|(_, best)| best.chance),
            chance_exact: self.chance.map(|(_, best)| best.kind == ChanceKind::Exact),
            chance_is_lower_bound: self.chance.map(|(_, best)| best.kind == ChanceKind::AtLeast),
            candidates: self.listing().map(Iterator::collect),
            steps: self.steps.as_ref(),
            top: self.top.as_ref().map(|top| {
                top.iter().map(|ranked| RankedJson::new(ranked, &self.given.alphabet)).collect()
            }),
            reading: self.given.reading(),
        }
    }

    pub(super) fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        if let Some(steps) = &self.steps {
            steps.write_text(out, "", &self.given.alphabet)?;
            writeln!(out)?;
        }
        let guess = self.given.alphabet.spell(self.guess);
        writeln!(out, "Next guess: {guess}{}", self.kind.remark())?;
        if let Some(purpose) = self.purpose.as_ref().filter(|_| self.remaining.codes > 1) {
            let why = format!("Why: {}", purpose.text(&self.given.alphabet, "code"));
            writeln!(out, "{}", textwrap::fill(&why, LINE_WIDTH))?;
        }
        if let Some((guesses, best)) = self.chance {
            let tries = wording::guesses(guesses as usize);
            writeln!(out, "Chance within {tries}: {}", chance_text(best))?;
        }
        let trust = match self.fitting {
            None => String::new(),
            Some(0) => " (one score is wrong)".to_owned(),
            Some(fitting) => format!(" ({fitting} if no score is wrong)"),
        };
        writeln!(out, "Codes left: {}{trust}", self.remaining)?;
        self.listing().into_iter().flatten().try_for_each(|code| writeln!(out, "{code}"))?;
        self.top.iter().try_for_each(|top| top::write_table(out, top, &self.given.alphabet))
    }
}

fn chance_text(BestChance { chance, kind, .. }: BestChance) -> String {
    match kind {
        ChanceKind::Exact => percent(chance),
        ChanceKind::Estimate => format!("{} (an estimate)", percent(chance)),
        ChanceKind::AtLeast if chance < 0.001 => {
            "not known; the only lower bound is near 0% (tournament --sample measures whole games)"
                .to_owned()
        }
        ChanceKind::AtLeast => {
            let rounded_down = (1000.0 * chance).floor() / 10.0;
            format!("at least {rounded_down:.1}% (a lower bound; the true chance may be higher)")
        }
    }
}

/// Formats `chance` as a percentage, without rounding it to 0% or 100%.
fn percent(chance: f64) -> String {
    match chance {
        1.0.. => "100%".to_owned(),
        0.9995.. => "over 99.9%".to_owned(),
        ..0.0005 => "under 0.1%".to_owned(),
        _ => format!("{:.1}%", 100.0 * chance),
    }
}
