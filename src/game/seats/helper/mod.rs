//! The helper: the player brings the rows of a game played elsewhere, and is told what is left and
//! what to guess. All that it knows follows from the rows, so any of them can be changed.

mod jobs;
#[cfg(test)]
mod tests;

use jobs::{codes_left, suggestion, suggestion_despite_wrong_score};

use super::scoreboard::Scoreboard;
use crate::{
    engine::{
        board::{Clue, Code, Count, Rules, Seed},
        coach::Suspect,
        strategy::ChanceKind,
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
    /// The total number of rows that the other game allows.
    row_limit: Option<usize>,
    allows_wrong_score: bool,
    analysis: Analysis,
}

/// What has been worked out from the present rows.
#[derive(Clone, Debug, Default, PartialEq)]
struct Analysis {
    codes_left: Option<CodesLeft>,
    suggestion: Option<Suggestion>,
    proved: Option<Notes>,
    suspects: Option<Vec<Suspect>>,
    /// Whether the player has cancelled the rest of the analysis.
    stopped: bool,
}

/// The codes that may be the target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CodesLeft {
    /// How many codes are left. It is zero when the scores contradict each other.
    pub(crate) left: Count,
    /// The first [`MOST_CODES`](Self::MOST_CODES) of the codes left, or of a sample of them.
    pub(crate) codes: Vec<Code>,
    /// How many of `codes` fit every row. Any after those need a score to be wrong.
    pub(crate) fitting: usize,
}

impl CodesLeft {
    /// The most codes to list, which is more than the screen can show.
    pub(super) const MOST_CODES: usize = 500;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Suggestion {
    pub(crate) guess: Code,
    /// The chance, from 0 to 1, of finding the target in the tries left, if they are limited.
    pub(crate) chance: Option<f64>,
    pub(crate) kind: ChanceKind,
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
        self.analysis.codes_left.as_ref()
    }

    pub(crate) fn suggestion(&self) -> Option<Suggestion> {
        self.analysis.suggestion
    }

    /// What is known of each place.
    pub(crate) fn proved(&self) -> Option<&Notes> {
        self.analysis.proved.as_ref()
    }

    /// The rows that could have the wrong score, when the scores contradict each other.
    pub(crate) fn suspects(&self) -> Option<&[Suspect]> {
        self.analysis.suspects.as_deref()
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.analysis.stopped
    }

    pub(crate) fn is_inconsistent(&self) -> bool {
        self.survey().is_some_and(|codes| codes.left.codes == 0)
    }

    /// Whether the last row is a win that fits the other rows, or all but one if a wrong score is
    /// allowed.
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
        self.row_limit = row_limit;
        self.analysis.suggestion = None;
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
    /// Asks for the codes left first, and then for a suggestion or the wrongly scored row.
    fn poll_jobs(&mut self, jobs: &mut JobContext) {
        let is_inconsistent = self.is_inconsistent();
        let is_solved = self.is_solved();
        let tries_left = self.tries_left().filter(|&tries| tries > 0);
        let analysis = &mut self.analysis;
        let key = || self.board.key();
        if analysis.stopped {
            return;
        } else if analysis.codes_left.is_none() {
            if let Some((codes, proved)) = jobs.ask(codes_left, (key(), self.allows_wrong_score)) {
                analysis.codes_left = Some(codes);
                analysis.proved = proved;
            }
            return;
        }
        if is_inconsistent && analysis.suspects.is_none() {
            analysis.suspects = jobs.ask(suspect_rows, key());
        } else if !is_inconsistent && !is_solved && analysis.suggestion.is_none() {
            analysis.suggestion = if self.allows_wrong_score {
                jobs.ask(suggestion_despite_wrong_score, (key(), tries_left))
            } else {
                jobs.ask(suggestion, (key(), self.player, tries_left))
            };
        }
        if !is_inconsistent && analysis.proved.is_none() {
            analysis.proved = jobs.ask(proof, key()).map(|(proved, _)| proved);
        } else {
            self.board.count(jobs);
        }
    }
}
