//! A puzzle: a few scored rows that only one code fits, and the player's tries at that code.

use super::Scorer;
use crate::{
    engine::{
        board::{Clue, Code, Error, Rules, Seed},
        coach::{Grade, Puzzle},
    },
    game::{
        jobs::{JobContext, PositionCache},
        model::{Assistance, Ending, GameId, MoveError, Notes, Outcome, Played},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PuzzleGame {
    rules: Rules,
    grade: Grade,
    seed: Seed,
    /// How many rows came with the puzzle.
    given: usize,
    /// Holds the rows, the notes and the hints, once the puzzle has been generated.
    pub(super) scorer: Option<Scorer>,
    /// The latest wrong answer. It gets no score, so the rows stay as they were given.
    missed: Option<Code>,
    /// Whether the puzzle was solved, according to the history. This holds a result that arrives
    /// while the puzzle is still being generated.
    concluded: Option<bool>,
    /// Why the board has no such puzzle.
    obstacle: Option<String>,
}

impl PuzzleGame {
    pub(crate) fn new(rules: Rules, grade: Grade, seed: Seed) -> Self {
        Self {
            rules,
            grade,
            seed,
            given: 0,
            scorer: None,
            missed: None,
            concluded: None,
            obstacle: None,
        }
    }

    /// Plays the moves of a saved puzzle, whose first guesses are the `given` rows.
    pub(crate) fn replay(
        self,
        given: usize,
        played: &Played,
        missed: Option<Code>,
        notes: Notes,
    ) -> Result<Self, MoveError> {
        let scorer = Scorer::new(self.rules, self.seed).replay(played, notes)?;
        let is_sound = scorer.board().len() <= given + usize::from(scorer.board().ends_in_a_win());
        is_sound
            .then_some(Self { given, scorer: Some(scorer), missed, ..self })
            .ok_or(MoveError::Over)
    }

    pub(crate) fn answer(&mut self, answer: Code) -> Result<(), MoveError> {
        match self.scorer.as_mut().filter(|scorer| scorer.target() == answer) {
            Some(scorer) => scorer.guess(answer)?,
            None => {
                self.missed = Some(answer);
                self.scorer.iter_mut().for_each(Scorer::cancel_hint);
            }
        }
        Ok(())
    }

    /// Whether `answer` breaks one of the rows. Exactly one code breaks none.
    pub(crate) fn rejects(&self, answer: Code) -> bool {
        self.given().iter().any(|clue| !clue.allows(answer))
    }

    pub(crate) fn missed(&self) -> Option<Code> {
        self.missed
    }

    pub(crate) fn grade(&self) -> Grade {
        self.grade
    }

    /// The rows that came with the puzzle.
    pub(crate) fn given(&self) -> &[Clue] {
        self.scorer
            .as_ref()
            .and_then(|scorer| scorer.board().clues().get(..self.given))
            .unwrap_or_default()
    }

    pub(crate) fn obstacle(&self) -> Option<&str> {
        self.obstacle.as_deref()
    }

    /// Whether the player has begun. Notes and hints count, as well as answers.
    pub(crate) fn is_begun(&self) -> bool {
        self.missed.is_some()
            || self.scorer.as_ref().is_some_and(|scorer| {
                scorer.board().len() > self.given
                    || scorer.is_assisted()
                    || !scorer.notes().is_blank()
            })
    }

    pub(super) fn is_untouched(&self) -> bool {
        !self.is_begun() && !self.scorer.as_ref().is_some_and(Scorer::is_over)
    }

    /// A new grade replaces a puzzle that the player has not begun.
    pub(crate) fn regrade(&mut self, grade: Grade) {
        if grade != self.grade && self.is_untouched() {
            *self = Self::new(self.rules, grade, self.seed.child(0));
        }
    }

    /// The first row that the wrong answer breaks.
    pub(crate) fn broken_row(&self) -> Option<usize> {
        self.scorer.as_ref()?.board().rules_out(self.missed?, self.given)
    }

    /// The id of the puzzle's result, which is the same as its Scorer's.
    pub(crate) fn id(&self) -> GameId {
        Scorer::id_of(self.seed)
    }

    /// Ends the puzzle as the history recorded it, so the answer shows and there is no second try.
    pub(crate) fn conclude(&mut self, solved: bool) {
        match &mut self.scorer {
            None => self.concluded = Some(solved),
            Some(scorer) if solved => _ = scorer.guess(scorer.target()),
            Some(scorer) => scorer.give_up(Ending::Revealed),
        }
    }

    /// The puzzle's result, which the first answer decides.
    pub(crate) fn result(&self) -> Option<(GameId, Outcome)> {
        let scorer = self.scorer.as_ref()?;
        let solved = self.missed.is_none() && scorer.ending()? == Ending::Solved;
        // A hint after a wrong answer changes nothing.
        let assisted = self.missed.is_none() && scorer.is_assisted();
        Some((scorer.id(), Outcome::Puzzle { grade: self.grade, solved, assisted }))
    }

    /// Asks for the puzzle, and then for its Scorer's jobs. With `may_ease`, it falls back to the
    /// easy grade if the board has no puzzle of the chosen one.
    pub(crate) fn poll_jobs(&mut self, may_ease: bool, jobs: &mut JobContext) {
        if let Some(scorer) = &mut self.scorer {
            scorer.poll_jobs(Assistance::Off, jobs);
        } else if self.obstacle.is_none() {
            match jobs.ask(generate, (self.rules, self.grade, self.seed)) {
                Some(Ok(puzzle)) => {
                    self.given = puzzle.clues.len();
                    self.scorer = Some(Scorer::of_puzzle(puzzle, self.seed));
                    self.concluded.take().into_iter().for_each(|solved| self.conclude(solved));
                }
                Some(Err(_)) if may_ease && self.grade != Grade::Easy => self.grade = Grade::Easy,
                Some(Err(obstacle)) => self.obstacle = Some(obstacle),
                None => {}
            }
        }
    }
}

/// A puzzle, or why the board has none.
fn generate(
    &(rules, grade, seed): &(Rules, Grade, Seed),
    cache: &PositionCache,
) -> Result<Result<Puzzle, String>, Error> {
    match Puzzle::generate(rules, grade, seed, &cache.token) {
        Err(Error::TooLarge { limit, .. }) => {
            Ok(Err(format!("Puzzles take boards of at most {limit} codes")))
        }
        found => Ok(found?.ok_or_else(|| format!("No {grade} puzzle was found on this board"))),
    }
}
