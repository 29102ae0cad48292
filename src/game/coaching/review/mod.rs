//! The review of a finished game, which fills in row by row.

mod lesson;

pub(crate) use lesson::{Lesson, Practice, Selection};

use super::best_game;
use crate::{
    engine::{
        board::{Clue, Code, Count, Error, Rules},
        coach::{Appraisal, appraise_after},
    },
    game::{
        jobs::{JobContext, JobSource, PositionCache, PositionKey},
        model::{Played, choice},
    },
};

/// A loss below this rounds to nothing where it is shown.
pub(crate) const NEGLIGIBLE: f64 = 0.005;

choice! {
    /// A one-word rating of a guess, by how many guesses it lost against best play.
    Rating {
        Best = "best",
        Good = "good",
        Fair = "fair",
        Weak = "weak",
    }
}

impl Rating {
    pub(crate) fn of(appraisal: &Appraisal) -> Self {
        match appraisal.lost {
            ..NEGLIGIBLE => Self::Best,
            ..0.15 => Self::Good,
            ..0.5 => Self::Fair,
            _ => Self::Weak,
        }
    }
}

/// The share of `guesses` that was not `lost` against best play: 1 for best play.
pub(crate) fn accuracy(lost: f64, guesses: usize) -> f64 {
    (1.0 - lost / guesses.max(1) as f64).max(0.0)
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    rules: Rules,
    clues: Vec<Clue>,
    /// The target. It is unknown in a game from elsewhere that was not played to its end.
    target: Option<Code>,
    /// The rows whose guess a hint supplied.
    hinted: Vec<usize>,
    appraisals: Vec<Appraisal>,
    rival: Option<Vec<Clue>>,
    selection: Option<Selection>,
}

impl Review {
    /// Starts a review. Without a `target`, a winning last row supplies it.
    pub(crate) fn new(rules: Rules, clues: Vec<Clue>, target: Option<Code>) -> Self {
        let won = clues.last().filter(|clue| clue.is_win()).map(|clue| clue.guess);
        let target = target.or(won);
        Self {
            rules,
            clues,
            target,
            hinted: Vec::new(),
            appraisals: Vec::new(),
            rival: None,
            selection: None,
        }
    }

    /// Starts the review of a game that was played here.
    pub(crate) fn of(rules: Rules, played: &Played) -> Self {
        Self {
            hinted: played.hinted.clone(),
            ..Self::new(rules, played.clues(rules), Some(played.target))
        }
    }

    pub(crate) fn is_hinted(&self, row: usize) -> bool {
        self.hinted.contains(&row)
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn clues(&self) -> &[Clue] {
        &self.clues
    }

    pub(crate) fn target(&self) -> Option<Code> {
        self.target
    }

    /// The appraisals computed so far, one for each row from the first.
    pub(crate) fn appraisals(&self) -> &[Appraisal] {
        &self.appraisals
    }

    pub(crate) fn is_appraised(&self) -> bool {
        self.appraisals.len() == self.clues.len()
    }

    pub(crate) fn is_exact(&self) -> bool {
        self.appraisals.iter().all(|appraisal| appraisal.exact)
    }

    /// How the computer would have played the same target.
    pub(crate) fn rival(&self) -> Option<&[Clue]> {
        self.rival.as_deref()
    }

    /// The expected number of guesses lost against best play, summed over the rows.
    pub(crate) fn lost(&self) -> f64 {
        self.appraisals.iter().map(|appraisal| appraisal.lost).sum()
    }

    pub(crate) fn accuracy(&self) -> f64 {
        accuracy(self.lost(), self.appraisals.len())
    }

    /// The guesses saved by getting these scores instead of average ones, summed over the rows.
    pub(crate) fn luck(&self) -> f64 {
        self.appraisals.iter().map(|appraisal| appraisal.luck).sum()
    }

    /// The row that lost the most guesses, or the first of several. `None` if no row lost any.
    pub(crate) fn costliest(&self) -> Option<usize> {
        let lost = |row: &usize| self.appraisals[*row].lost;
        let costly = (0..self.appraisals.len()).rev().filter(|row| lost(row) >= NEGLIGIBLE);
        costly.max_by(|a, b| lost(a).total_cmp(&lost(b)))
    }

    /// How many of a bar's `full` cells stand for `count`. The scale is logarithmic, since a guess
    /// divides the codes and does not subtract from them.
    pub(crate) fn bar(&self, count: Count, full: usize) -> usize {
        let doublings = |codes: u128| (codes as f64).log2() + 1.0;
        let share = doublings(count.codes) / doublings(self.rules.size());
        ((share * full as f64).round() as usize).clamp(1, full)
    }

    pub(crate) fn selection(&self) -> Option<&Selection> {
        self.selection.as_ref()
    }

    /// Selects a row, or none. Selecting the same row again keeps its state.
    pub(crate) fn select(&mut self, row: Option<usize>) {
        if row != self.selection().map(|selection| selection.row) {
            let row = row.filter(|&row| row < self.clues.len());
            self.selection = row.map(|row| Selection {
                row,
                lesson: None,
                tried: None,
                practice: None,
                shows_best: false,
            });
        }
    }

    /// Tries `guess` in place of the selected row's, to be graded, or passes if it is `None`. The
    /// game is unchanged.
    pub(crate) fn try_again(&mut self, guess: Option<Code>) {
        if let Some(selection) = &mut self.selection {
            selection.tried = guess;
            selection.practice = None;
            selection.shows_best = true;
        }
    }

    /// Whether all that has been asked for is worked out.
    pub(crate) fn is_complete(&self) -> bool {
        let is_ready = |selection: &Selection| {
            selection.lesson.is_some() && selection.tried.is_some() == selection.practice.is_some()
        };
        let has_rival = self.rival.is_some() == self.target.is_some();
        self.is_appraised() && has_rival && self.selection().is_none_or(is_ready)
    }
}

impl JobSource for Review {
    /// Asks for one job at a time, starting with the selected row's.
    fn poll_jobs(&mut self, jobs: &mut JobContext) {
        let rules = self.rules;
        let next = self.appraisals.len();
        let before = |row| PositionKey::new(rules, &self.clues[..row]);
        if let Some(selection) = self.selection.as_mut().filter(|selection| selection.row < next) {
            let Selection { row, tried, .. } = *selection;
            if selection.lesson.is_none() {
                let guesses = [self.clues[row].guess, self.appraisals[row].best];
                selection.lesson = jobs.ask(Lesson::of, (before(row), guesses));
                return;
            } else if let (None, Some(tried), Some(target)) =
                (&selection.practice, tried, self.target)
            {
                selection.practice =
                    jobs.ask(Practice::of, (before(row), rules.clue(tried, target)));
                return;
            }
        }
        if let Some(&played) = self.clues.get(next) {
            self.appraisals.extend(
                jobs.ask(appraisal, (before(next), played, self.appraisals.last().copied())),
            );
        } else if let (None, Some(target)) = (&self.rival, self.target) {
            self.rival = jobs.ask(best_game, (rules, target));
        }
    }
}

fn appraisal(
    (key, played, previous): &(PositionKey, Clue, Option<Appraisal>),
    cache: &PositionCache,
) -> Result<Appraisal, Error> {
    appraise_after(previous.as_ref(), &cache.position(key)?, *played, &cache.token)
}

#[cfg(test)]
impl Review {
    pub(crate) fn with_appraisals(self, appraisals: Vec<Appraisal>) -> Self {
        Self { appraisals, ..self }
    }
}

#[cfg(test)]
mod tests;
