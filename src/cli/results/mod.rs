//! Formats the results of strategies as text or JSON, for `tournament`, `optimize` and `mm -a`.

mod table;

use std::{collections::BTreeMap, time::Duration};

use serde::Serialize;
pub(super) use table::{Bars, write_comparisons, write_table};

use super::output::rounded;
use crate::engine::{
    board::{Clue, Rules},
    notation::Alphabet,
    tree::Report,
};

/// One entrant's results.
pub(super) struct EntrantResult {
    pub(super) strategy: &'static str,
    pub(super) name: String,
    pub(super) report: Report,
    pub(super) elapsed: Duration,
    /// Whether the strategy is randomized and played all its games with one seed.
    pub(super) one_draw: bool,
}

#[derive(Serialize)]
pub(super) struct ResultJson<'a> {
    rules: String,
    strategy: &'static str,
    name: &'a str,
    games: u64,
    sampled: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    one_draw: bool,
    total: u64,
    average: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    standard_error: Option<f64>,
    worst: usize,
    distribution: &'a [u64],
    seconds: f64,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    versus: BTreeMap<&'a str, f64>,
    /// In a sample, the standard error of the difference from each other entrant's average.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    paired_standard_error: BTreeMap<&'a str, f64>,
}

impl EntrantResult {
    pub(super) fn new(strategy: &'static str, report: Report, elapsed: Duration) -> Self {
        Self { strategy, name: strategy.to_owned(), report, elapsed, one_draw: false }
    }

    /// The line above the table, which names the board, the clues and the targets.
    pub(super) fn heading(&self, rules: Rules, clues: &[Clue], alphabet: &Alphabet) -> String {
        let rows: String =
            clues.iter().map(|&clue| format!(" {}", alphabet.spell_clue(clue))).collect();
        let after = if clues.is_empty() { "" } else { " after" };
        let targets = match (self.report.games(), self.report.is_sampled()) {
            (1, true) => "1 random target".to_owned(),
            (1, false) => "the only target".to_owned(),
            (games, true) => format!("{games} random targets"),
            (games, false) => format!("all {games} targets"),
        };
        format!("{rules}{after}{rows}: {targets}")
    }

    pub(super) fn json(&self, rules: Rules) -> ResultJson<'_> {
        let Self { strategy, name, report, elapsed, one_draw } = self;
        ResultJson {
            rules: rules.to_string(),
            strategy,
            name,
            games: report.games(),
            sampled: report.is_sampled(),
            one_draw: *one_draw,
            total: report.total(),
            average: rounded(report.average(), 4),
            standard_error: report.standard_error().map(|error| rounded(error, 4)),
            worst: report.worst(),
            distribution: report.distribution(),
            seconds: rounded(elapsed.as_secs_f64(), 3),
            versus: BTreeMap::new(),
            paired_standard_error: BTreeMap::new(),
        }
    }
}

impl<'a> ResultJson<'a> {
    /// Adds the match score of `own` against each other entrant, and any paired standard errors.
    pub(super) fn versus(mut self, own: &Report, entries: &'a [EntrantResult]) -> Self {
        for rival in entries.iter().filter(|rival| rival.name != self.name) {
            self.versus.insert(&rival.name, rounded(own.match_score(&rival.report), 6));
            if let Some(error) = own.paired_error(&rival.report) {
                self.paired_standard_error.insert(&rival.name, rounded(error, 4));
            }
        }
        self
    }
}

/// A warning if any randomized strategy played all its games with one seed, since its figures then
/// describe only one of its possible trees.
pub(super) fn one_draw(entries: &[EntrantResult], seed: u64) -> Option<String> {
    let names = entries.iter().filter(|entry| entry.one_draw).map(|entry| entry.name.as_str());
    let names = Some(Vec::from_iter(names).join(", ")).filter(|names| !names.is_empty())?;
    Some(format!(
        "The figures of {names} are of one draw (seed {seed}); another --seed gives others."
    ))
}
