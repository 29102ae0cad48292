//! The helper: the player brings the rows of a game played elsewhere, and is told what is left and
//! what to guess. All that it knows follows from the rows, so any of them can be changed.

mod jobs;
#[cfg(test)]
mod tests;

use jobs::{codes_left, suggestion, suggestion_in_doubt};

use super::scoreboard::Scoreboard;
use crate::{
    engine::{
        board::{Clue, Code, Count, Rules, Seed},
        coach::Suspect,
        strategy::{Builtin, Player},
    },
    game::{
        coaching::{proof, suspect_rows},
        jobs::{JobContext, JobSource},
        model::{MoveError, Notes},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Helper {
    board: Scoreboard,
    player: Player,
    /// The rows that the other game allows in all.
    row_limit: Option<usize>,
    allows_wrong_score: bool,
    analysis: Analysis,
}

/// What has been worked out from the present rows.
#[derive(Clone, Debug, Default, PartialEq)]
struct Analysis {
    survey: Option<CodesLeft>,
    suggestion: Option<Suggestion>,
    proved: Option<Notes>,
    suspects: Option<Vec<Suspect>>,
    /// The player has cancelled the rest.
    stopped: bool,
}

/// The codes that may be the target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CodesLeft {
    /// None are left when the scores contradict each other.
    pub(crate) left: Count,
    /// The first [`MOST_CODES`](Self::MOST_CODES) of them, or of a sample.
    pub(crate) codes: Vec<Code>,
    /// How many of `codes` fit every row. Any after those need a score to be wrong.
    pub(crate) fitting: usize,
}

impl CodesLeft {
    /// More than a pane can show.
    pub(super) const MOST_CODES: usize = 500;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Suggestion {
    pub(crate) guess: Code,
    /// Of finding the target in the tries left, from 0 to 1, where they are limited.
    pub(crate) chance: Option<f64>,
    /// Whether the chance is proved rather than estimated.
    pub(crate) exact: bool,
}

impl Helper {
    pub(crate) fn new(rules: Rules, row_limit: Option<usize>) -> Self {
        Self {
            board: Scoreboard::new(rules, Vec::new()),
            player: Player::new(Builtin::Best, Seed::default()),
            row_limit,
            allows_wrong_score: false,
            analysis: Analysis::default(),
        }
    }

    pub(crate) fn advised_by(self, player: Player) -> Self {
        Self { player, ..self }
    }

    /// Enters the rows of a saved game.
    pub(crate) fn replay(mut self, clues: &[Clue], wrong_score: bool) -> Result<Self, MoveError> {
        self.add(clues)?;
        self.allow_wrong_score(wrong_score)?;
        Ok(self)
    }

    pub(crate) fn board(&self) -> &Scoreboard {
        &self.board
    }

    pub(crate) fn row_limit(&self) -> Option<usize> {
        self.row_limit
    }

    pub(crate) fn tries_left(&self) -> Option<usize> {
        Some(self.row_limit?.saturating_sub(self.board.len()))
    }

    pub(crate) fn allows_wrong_score(&self) -> bool {
        self.allows_wrong_score
    }

    pub(crate) fn survey(&self) -> Option<&CodesLeft> {
        self.analysis.survey.as_ref()
    }

    pub(crate) fn suggestion(&self) -> Option<Suggestion> {
        self.analysis.suggestion
    }

    /// What is known of each place.
    pub(crate) fn proved(&self) -> Option<&Notes> {
        self.analysis.proved.as_ref()
    }

    /// The rows that could be the slip, when the scores contradict each other.
    pub(crate) fn suspects(&self) -> Option<&[Suspect]> {
        self.analysis.suspects.as_deref()
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.analysis.stopped
    }

    pub(crate) fn is_inconsistent(&self) -> bool {
        self.survey().is_some_and(|survey| survey.left.codes == 0)
    }

    /// A win is believed only if it fits the other rows, or all but one where one may be wrong.
    pub(crate) fn is_solved(&self) -> bool {
        self.board.clues().last().filter(|last| last.is_win()).is_some_and(
            |&Clue { guess, .. }| {
                let against = self.board.clues().iter().filter(|clue| !clue.allows(guess));
                let excused = against.clone().count() <= self.allows_wrong_score.into()
                    && against.clone().all(|clue| clue.guess != guess);
                excused && self.board.rules().is_target(guess)
            },
        )
    }

    pub(crate) fn check_add(&self, clues: &[Clue]) -> Result<(), MoveError> {
        let all = self.board.clues().last().into_iter().chain(clues);
        if all.rev().skip(1).any(|clue| clue.is_win()) {
            Err(MoveError::RowAfterWin)
        } else {
            Ok(())
        }
    }

    pub(crate) fn add(&mut self, clues: &[Clue]) -> Result<(), MoveError> {
        self.check_add(clues)?;
        for &clue in clues {
            self.board.push(clue);
        }
        self.analysis = Analysis::default();
        Ok(())
    }

    pub(crate) fn check_replace(&self, row: usize, clue: Option<Clue>) -> Result<(), MoveError> {
        if row >= self.board.len() {
            Err(MoveError::NoSuchRow)
        } else if clue.is_some_and(Clue::is_win) && row + 1 < self.board.len() {
            Err(MoveError::RowAfterWin)
        } else {
            Ok(())
        }
    }

    /// Corrects a row, or removes it.
    pub(crate) fn replace(&mut self, row: usize, clue: Option<Clue>) -> Result<(), MoveError> {
        self.check_replace(row, clue)?;
        let later = self.board.clues()[row + 1..].to_vec();
        self.board.truncate(row);
        self.add(&Vec::from_iter(clue.into_iter().chain(later)))
    }

    pub(crate) fn set_row_limit(&mut self, row_limit: Option<usize>) {
        (self.row_limit, self.analysis.suggestion) = (row_limit, None);
    }

    pub(crate) fn set_tries_left(&mut self, tries: Option<usize>) {
        self.set_row_limit(tries.map(|tries| tries.saturating_add(self.board.len())));
    }

    pub(crate) fn check_wrong_score(&self, allowed: bool) -> Result<(), MoveError> {
        if allowed && !self.board.rules().is_listed() {
            Err(MoveError::TooLargeForWrongScore)
        } else {
            Ok(())
        }
    }

    pub(crate) fn allow_wrong_score(&mut self, allowed: bool) -> Result<(), MoveError> {
        self.check_wrong_score(allowed)?;
        self.allows_wrong_score = allowed;
        self.analysis = Analysis::default();
        Ok(())
    }

    pub(crate) fn set_stopped(&mut self, stopped: bool) {
        self.analysis.stopped = stopped && !self.pending_jobs().is_empty();
    }
}

impl JobSource for Helper {
    /// What is left comes first, and then what to guess or where the slip is.
    fn poll_jobs(&mut self, jobs: &mut JobContext) {
        let (is_inconsistent, is_solved) = (self.is_inconsistent(), self.is_solved());
        let tries_left = self.tries_left().filter(|&tries| tries > 0);
        let (found, key) = (&mut self.analysis, || self.board.key());
        if found.stopped {
            return;
        } else if found.survey.is_none() {
            if let Some((survey, proved)) = jobs.ask(codes_left, (key(), self.allows_wrong_score)) {
                (found.survey, found.proved) = (Some(survey), proved);
            }
            return;
        }
        if is_inconsistent && found.suspects.is_none() {
            found.suspects = jobs.ask(suspect_rows, key());
        } else if !is_inconsistent && !is_solved && found.suggestion.is_none() {
            found.suggestion = match self.allows_wrong_score {
                true => jobs.ask(suggestion_in_doubt, (key(), tries_left)),
                false => jobs.ask(suggestion, (key(), self.player, tries_left)),
            };
        }
        if !is_inconsistent && found.proved.is_none() {
            found.proved = jobs.ask(proof, key()).map(|(proved, _)| proved);
        } else {
            self.board.count(jobs);
        }
    }
}
