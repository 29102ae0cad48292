//! The Guesser: the computer guesses the player's number.

use super::scoreboard::{NONE_LEFT, Scoreboard};
use crate::{
    engine::{
        board::{Clue, Code, Count, Error, Relabelling, Rules, Score, Seed},
        coach::Suspect,
        strategy::{Player, match_guess},
    },
    game::{
        coaching::suspect_rows,
        jobs::{JobContext, PositionCache, PositionKey},
        model::{GameId, Level, MoveError, Outcome},
    },
};

// What each part of a game's seed is for. Saved games depend on these numbers.
const STRATEGY: u64 = 0;
const RELABELLING: u64 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GuesserState {
    /// Checking the scores and choosing a guess.
    Thinking,
    /// The player has cancelled the search for a guess.
    Stopped,
    /// Waiting for the score of this guess.
    Asking(Code),
    /// No code fits the scores.
    Inconsistent(WrongScoreSearch),
    Solved,
}

/// The search for the row that was scored wrongly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum WrongScoreSearch {
    Sought,
    /// The player has cancelled the search.
    Unsought,
    Among(Vec<Suspect>),
}

/// What the Guesser can see of the other side's game.
#[derive(Clone, PartialEq)]
pub(crate) enum Opponent {
    /// There is no match.
    None,
    /// It is not the Guesser's turn.
    ToMove,
    Rows(Vec<Clue>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Guesser {
    seed: Seed,
    level: Level,
    /// The player's number, when scoring is automatic. Only scoring reads it.
    target: Option<Code>,
    board: Scoreboard,
    state: GuesserState,
    /// The player's number, given to find the rows that were scored wrongly.
    audit: Option<Code>,
}

impl Guesser {
    pub(crate) fn new(rules: Rules, seed: Seed, level: Level, target: Option<Code>) -> Self {
        let board = Scoreboard::new(rules, Vec::new());
        Self { seed, level, target, board, state: GuesserState::Thinking, audit: None }
    }

    /// Plays the moves of a saved game. `asking` is the guess that was waiting for its score.
    pub(crate) fn replay(
        mut self,
        clues: &[Clue],
        asking: Option<Code>,
    ) -> Result<Self, MoveError> {
        for &clue in clues {
            self.offer(clue.guess)?;
            if self.target.is_some_and(|target| !clue.allows(target)) {
                return Err(MoveError::Inconsistent);
            }
            self.record(clue);
        }
        if let Some(guess) = asking {
            self.offer(guess)?;
        }
        Ok(self)
    }

    fn offer(&mut self, guess: Code) -> Result<(), MoveError> {
        if self.state != GuesserState::Thinking {
            return Err(MoveError::Over);
        }
        self.state = GuesserState::Asking(guess);
        Ok(())
    }

    pub(crate) fn seed(&self) -> Seed {
        self.seed
    }

    /// What the history keeps of this game.
    pub(crate) fn result(&self) -> (GameId, Outcome) {
        let outcome = Outcome::Guesser {
            level: self.level,
            guesses: self.board.len(),
            solved: self.is_solved(),
        };
        (GameId::of(self.seed, b"guesser."), outcome)
    }

    pub(crate) fn level(&self) -> Level {
        self.level
    }

    pub(crate) fn target(&self) -> Option<Code> {
        self.target
    }

    pub(crate) fn board(&self) -> &Scoreboard {
        &self.board
    }

    pub(crate) fn state(&self) -> &GuesserState {
        &self.state
    }

    pub(crate) fn asking(&self) -> Option<Code> {
        if let GuesserState::Asking(guess) = self.state { Some(guess) } else { None }
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.state == GuesserState::Solved
    }

    /// Whether the computer is choosing a guess, or waiting for a score.
    pub(crate) fn is_playing(&self) -> bool {
        matches!(self.state, GuesserState::Thinking | GuesserState::Asking(_))
    }

    pub(crate) fn is_inconsistent(&self) -> bool {
        matches!(self.state, GuesserState::Inconsistent(_))
    }

    pub(crate) fn suspects(&self) -> Option<&[Suspect]> {
        if let GuesserState::Inconsistent(WrongScoreSearch::Among(suspects)) = &self.state {
            Some(suspects)
        } else {
            None
        }
    }

    /// The number of rows whose scores are known to agree. A score given by hand may be a mistake
    /// until the computer has found a guess to follow it.
    pub(crate) fn checked_rows(&self) -> usize {
        let is_sure = self.target.is_some()
            || matches!(self.state, GuesserState::Asking(_) | GuesserState::Solved);
        self.board.len().saturating_sub((!is_sure).into())
    }

    /// Whether the player has given scores that a new game would throw away.
    pub(crate) fn is_under_way(&self) -> bool {
        self.target.is_none() && !self.board.is_empty() && !self.is_solved()
    }

    /// Whether a guess made in `row` cannot be the target, and was made for what its score tells.
    /// Below the hard level, a guess that contradicts an earlier row is an oversight, not a probe.
    pub(crate) fn is_probe(&self, guess: Code, row: usize) -> bool {
        match self.board.rules_out(guess, row) {
            Some(_) => self.level >= Level::Hard,
            None => !self.board.rules().is_target(guess),
        }
    }

    /// The guess that the player may score now.
    pub(crate) fn check_score(&self) -> Result<Code, MoveError> {
        match self.state {
            GuesserState::Solved => Err(MoveError::Over),
            _ if self.target.is_some() => Err(MoveError::Automatic),
            GuesserState::Asking(guess) => Ok(guess),
            GuesserState::Thinking => Err(MoveError::Busy),
            GuesserState::Stopped => Err(MoveError::Stopped),
            GuesserState::Inconsistent(_) => Err(MoveError::Inconsistent),
        }
    }

    pub(crate) fn score(&mut self, score: Score) -> Result<(), MoveError> {
        let guess = self.check_score()?;
        self.record(Clue { guess, score });
        Ok(())
    }

    /// Scores the waiting guess against the player's number, if there are both.
    pub(crate) fn score_automatically(&mut self) {
        if let (Some(guess), Some(target)) = (self.asking(), self.target) {
            self.record(self.board.rules().clue(guess, target));
        }
    }

    fn record(&mut self, clue: Clue) {
        let is_possible = self.board.rules().is_target(clue.guess)
            && self.board.rules_out(clue.guess, self.board.len()).is_none();
        self.state = match (clue.is_win(), is_possible) {
            (false, _) => GuesserState::Thinking,
            (true, true) => GuesserState::Solved,
            (true, false) => GuesserState::Inconsistent(WrongScoreSearch::Sought),
        };
        self.audit = None;
        self.board.push(clue);
    }

    /// Fails if the computer has the player's number, and so scores itself.
    pub(crate) fn check_scored_by_hand(&self) -> Result<(), MoveError> {
        if self.target.is_some() { Err(MoveError::Automatic) } else { Ok(()) }
    }

    /// Changes the score of `row`. Later rows are dropped, since their guesses relied on the wrong
    /// score.
    pub(crate) fn correct(&mut self, row: usize, score: Score) -> Result<(), MoveError> {
        self.retract_to(row);
        self.score(score)
    }

    /// Takes back the score of `row` and all that followed.
    pub(crate) fn retract_to(&mut self, row: usize) {
        if let Some(clue) = self.board.clues().get(row) {
            self.state = GuesserState::Asking(clue.guess);
            self.audit = None;
            self.board.truncate(row);
        }
    }

    /// The number that the rows are being checked against.
    pub(crate) fn audit(&self) -> Option<Code> {
        self.audit
    }

    /// What `row` should have scored, if the audit shows that it was scored wrongly.
    pub(crate) fn correction(&self, row: usize) -> Option<Score> {
        let clue = self.board.clues().get(row)?;
        Some(self.board.rules().score(clue.guess, self.audit?)).filter(|&right| right != clue.score)
    }

    /// Whether [`give_number`](Self::give_number) would only mark the rows that are wrong for it.
    pub(crate) fn would_audit(&self, number: Code) -> bool {
        self.audit != Some(number) && self.board.rules_out(number, self.board.len()).is_some()
    }

    /// Takes the player's number in the middle of a game. If the number fits the scores, scoring is
    /// automatic from here on. If not, the wrongly scored rows are marked. Giving the same number
    /// again corrects the first of those rows and drops the later ones, since their guesses relied
    /// on a wrong score.
    pub(crate) fn give_number(&mut self, number: Code) {
        match self.board.rules_out(number, self.board.len()) {
            None => {
                self.target = Some(number);
                self.audit = None;
            }
            Some(row) if self.audit == Some(number) => {
                self.retract_to(row);
                self.target = Some(number);
                self.score_automatically();
            }
            Some(_) => self.audit = Some(number),
        }
    }

    /// Cancels the computer's search, or resumes it.
    pub(crate) fn set_stopped(&mut self, stopped: bool) {
        match (&mut self.state, stopped) {
            (GuesserState::Thinking, true) => self.state = GuesserState::Stopped,
            (GuesserState::Inconsistent(search @ WrongScoreSearch::Sought), true) => {
                *search = WrongScoreSearch::Unsought
            }
            (GuesserState::Stopped, false) => self.state = GuesserState::Thinking,
            _ => {}
        }
    }

    /// Asks for one job at a time, the most urgent first, so that jobs do not compete for cores.
    pub(crate) fn poll_jobs(&mut self, opponent: Opponent, jobs: &mut JobContext) {
        // Only the top level adapts to its opponent, so only it must wait for its turn to search.
        let opponent = if self.level == Level::Perfect { opponent } else { Opponent::None };
        match &self.state {
            GuesserState::Thinking if opponent != Opponent::ToMove => {
                let turn = (self.board.key(), self.level, self.seed, opponent);
                if let Some((guess, left)) = jobs.ask(next_guess, turn) {
                    self.state = guess.map_or(
                        GuesserState::Inconsistent(WrongScoreSearch::Sought),
                        GuesserState::Asking,
                    );
                    self.board.set_last_count(left);
                }
            }
            GuesserState::Inconsistent(WrongScoreSearch::Sought) => {
                if let Some(suspects) = jobs.ask(suspect_rows, self.board.key()) {
                    self.state = GuesserState::Inconsistent(WrongScoreSearch::Among(suspects));
                }
            }
            GuesserState::Stopped => {}
            _ => {
                self.board.count(jobs);
                let left = self.board.left(self.board.len().saturating_sub(1));
                if self.state == GuesserState::Thinking && left == Some(NONE_LEFT) {
                    self.state = GuesserState::Inconsistent(WrongScoreSearch::Sought);
                }
            }
        }
    }
}

/// The next guess, or `None` if no code fits, and the count of codes left. Given the opponent's
/// rows, it plays to win the match.
fn next_guess(
    (key, level, seed, opponent): &(PositionKey, Level, Seed, Opponent),
    cache: &PositionCache,
) -> Result<(Option<Code>, Count), Error> {
    let relabelling = Relabelling::random(key.rules, seed.child(RELABELLING));
    let inward = relabelling.inverse();
    let clues = key.clues.iter().map(|&clue| inward.clue(clue)).collect();
    let Some(position) = cache.consistent_position(&PositionKey { clues, ..*key })? else {
        return Ok((None, NONE_LEFT));
    };
    let guess = match opponent {
        Opponent::Rows(rows) => match_guess(&position, rows, &cache.token)?,
        _ => Player::new(level.strategy(), seed.child(STRATEGY)).guess(&position, &cache.token)?,
    };
    Ok((Some(relabelling.code(guess)), position.remaining()))
}

#[cfg(test)]
mod tests;
