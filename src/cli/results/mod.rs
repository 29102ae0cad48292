//! How strategies did, as text or JSON. `tournament`, `optimize` and `mm -a` all print these.

mod table;

use std::{collections::BTreeMap, time::Duration};

use serde::Serialize;
pub(super) use table::{Bars, write_match_scores, write_table};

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
    /// Whether all games shared one draw of the strategy's luck.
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
}

impl EntrantResult {
    pub(super) fn new(strategy: &'static str, report: Report, elapsed: Duration) -> Self {
        Self { strategy, name: strategy.to_owned(), report, elapsed, one_draw: false }
    }

    /// What was played, as a line to stand above the table.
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
        }
    }
}

impl<'a> ResultJson<'a> {
    /// Adds the match score against each other of `entries`, if there is another.
    pub(super) fn versus(self, entries: &'a [EntrantResult]) -> Self {
        let own = entries.iter().find(|entry| entry.name == self.name);
        let score = |rival: &'a EntrantResult| {
            Some((rival.name.as_str(), rounded(own?.report.match_score(&rival.report), 6)))
        };
        Self {
            versus: entries
                .iter()
                .filter(|rival| rival.name != self.name)
                .filter_map(score)
                .collect(),
            ..self
        }
    }
}

/// A warning, if all the games of a strategy that uses chance followed one random tree.
pub(super) fn one_draw(entries: &[EntrantResult], seed: u64) -> Option<String> {
    let names = entries.iter().filter(|entry| entry.one_draw).map(|entry| entry.name.as_str());
    let names = Some(Vec::from_iter(names).join(", ")).filter(|names| !names.is_empty())?;
    Some(format!(
        "The figures of {names} are of one draw (seed {seed}); another --seed gives others."
    ))
}
