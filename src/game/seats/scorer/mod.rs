//! The Scorer: a person guesses, and the program scores.

use super::scoreboard::Scoreboard;
use crate::{
    engine::{
        board::{Clue, Code, Error, Rules, Seed},
        coach::{Cell, Puzzle, evasive_score},
    },
    game::{
        coaching::{Coach, Hint},
        jobs::{JobContext, PositionCache, PositionKey},
        model::{
            Assistance, Ending, GameId, GuessesLost, Limit, Mark, MoveError, Notes, Played, Setter,
        },
    },
};

// What each part of a game's seed is for. Saved and seeded games depend on these numbers.
const TARGET: u64 = 0;
const WITNESS: u64 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scorer {
    seed: Seed,
    setter: Setter,
    /// The target, which fits every row. At each guess the evasive setter swaps it for another code
    /// that fits.
    target: Code,
    board: Scoreboard,
    /// The most guesses allowed.
    row_limit: Option<Limit>,

    /// A guess that the evasive setter has yet to score.
    pending: Option<Code>,
    /// How the player gave up.
    given_up: Option<Ending>,
    assisted: bool,
    /// The rows whose guess a hint supplied.
    hinted: Vec<usize>,
    /// The guesses lost against best play, computed once the game is solved.
    lost: Option<GuessesLost>,
    notes: Notes,
    /// The undo and redo stacks of the notes, each with its nearest state last.
    earlier_notes: Vec<Notes>,
    later_notes: Vec<Notes>,
    coach: Coach,
}

impl Scorer {
    /// A game against the target that `seed` draws.
    pub(crate) fn new(rules: Rules, seed: Seed) -> Self {
        Self::against(rules, seed, seed.child(TARGET).rng().code(rules))
    }

    pub(crate) fn against(rules: Rules, seed: Seed, target: Code) -> Self {
        Self {
            seed,
            setter: Setter::Fair,
            target,
            board: Scoreboard::new(rules, Vec::new()),
            row_limit: None,

            pending: None,
            given_up: None,
            assisted: false,
            hinted: Vec::new(),
            lost: None,
            notes: Notes::new(rules),
            earlier_notes: Vec::new(),
            later_notes: Vec::new(),
            coach: Coach::default(),
        }
    }

    /// A game that begins with the puzzle's rows.
    pub(super) fn of_puzzle(Puzzle { rules, clues, answer, .. }: Puzzle, seed: Seed) -> Self {
        Self { board: Scoreboard::new(rules, clues), ..Self::against(rules, seed, answer) }
    }

    /// Plays the moves of a saved game, which has no ending if it is still going.
    pub(crate) fn replay(mut self, played: &Played, notes: Notes) -> Result<Self, MoveError> {
        self.set_target(played.target)?;
        self.set_options(played.setter, played.row_limit);
        for &guess in &played.guesses {
            self.check_open()?;
            self.board.push(self.board.rules().clue(guess, self.target));
        }
        if let Some(ending @ (Ending::Revealed | Ending::Abandoned | Ending::Unfinished)) =
            played.ending
        {
            self.check_open()?;
            self.give_up(ending);
        }
        Ok(Self { assisted: played.assisted, hinted: played.hinted.clone(), notes, ..self })
    }

    pub(crate) fn played(&self) -> Played {
        Played {
            target: self.target,
            guesses: self.board.clues().iter().map(|clue| clue.guess).collect(),
            ending: self.ending(),
            setter: self.setter,
            assisted: self.assisted,
            hinted: self.hinted.clone(),
            row_limit: self.row_limit,
        }
    }

    pub(crate) fn seed(&self) -> Seed {
        self.seed
    }

    /// The id of this game's result.
    pub(crate) fn id(&self) -> GameId {
        Self::id_of(self.seed)
    }

    pub(super) fn id_of(seed: Seed) -> GameId {
        GameId::of(seed, b"scorer..")
    }

    pub(crate) fn target(&self) -> Code {
        self.target
    }

    /// Sets the target. Use it only before the first guess.
    pub(crate) fn set_target(&mut self, target: Code) -> Result<(), MoveError> {
        self.board.rules().check_target(target)?;
        self.target = target;
        Ok(())
    }

    pub(crate) fn row_limit(&self) -> Option<Limit> {
        self.row_limit
    }

    /// The guesses that may still be made, where there is a limit.
    pub(crate) fn rows_left(&self) -> Option<usize> {
        Some(self.row_limit?.get().saturating_sub(self.board.len()))
    }

    /// The guesses that a solved game gave away, once that has been worked out.
    pub(crate) fn lost(&self) -> Option<GuessesLost> {
        self.lost
    }

    pub(crate) fn set_lost(&mut self, lost: GuessesLost) {
        self.lost = Some(lost);
    }

    pub(crate) fn setter(&self) -> Setter {
        self.setter
    }

    pub(crate) fn board(&self) -> &Scoreboard {
        &self.board
    }

    pub(crate) fn pending(&self) -> Option<Code> {
        self.pending
    }

    pub(crate) fn is_assisted(&self) -> bool {
        self.assisted
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        if self.board.ends_in_a_win() {
            Some(Ending::Solved)
        } else if self.rows_left() == Some(0) {
            Some(Ending::OutOfRows)
        } else {
            self.given_up
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    /// Whether the player has made guesses that a new game would throw away.
    pub(crate) fn is_under_way(&self) -> bool {
        !self.board.is_empty() && !self.is_over()
    }

    /// Whether nothing at all has happened in this game.
    pub(crate) fn is_untouched(&self) -> bool {
        self.is_unplayed() && !self.assisted && self.notes.is_blank()
    }

    /// Whether the player has neither guessed nor given up.
    pub(crate) fn is_unplayed(&self) -> bool {
        self.board.is_empty() && self.pending.is_none() && !self.is_over()
    }

    /// Sets the setter and the row limit. Use it only before any guess has been scored.
    pub(crate) fn set_options(&mut self, setter: Setter, row_limit: Option<Limit>) {
        self.setter = setter;
        self.row_limit = row_limit;
    }

    /// The target, once the game is over.
    pub(crate) fn shown_target(&self) -> Option<Code> {
        self.is_over().then_some(self.target)
    }

    pub(crate) fn check_open(&self) -> Result<(), MoveError> {
        match self.pending {
            _ if self.is_over() => Err(MoveError::Over),
            Some(_) => Err(MoveError::Busy),
            None => Ok(()),
        }
    }

    /// Rejects a guess that has been made before.
    pub(crate) fn check_new(&self, guess: Code) -> Result<(), MoveError> {
        let earlier = self.board.clues().iter().position(|clue| clue.guess == guess);
        earlier.map_or(Ok(()), |row| Err(MoveError::Repeated { guess, row }))
    }

    pub(crate) fn guess(&mut self, guess: Code) -> Result<(), MoveError> {
        self.check_open()?;

        match self.setter {
            Setter::Fair => self.score(guess),
            Setter::Evasive => self.pending = Some(guess),
        }
        Ok(())
    }

    fn score(&mut self, guess: Code) {
        if self.coach.best_guess() == Some(guess) {
            self.hinted.push(self.board.len());
        }
        self.board.push(self.board.rules().clue(guess, self.target));
        self.coach.next_row();
    }

    pub(crate) fn give_up(&mut self, ending: Ending) {
        self.given_up = Some(ending);
        self.pending = None;
    }

    pub(crate) fn notes(&self) -> &Notes {
        &self.notes
    }

    pub(crate) fn mark(&mut self, cell: Cell, mark: Mark) {
        self.edit_notes(|notes| notes.set(cell, mark));
    }

    /// Edits the notes. Everything that `edit` changes is one undo step.
    fn edit_notes(&mut self, edit: impl FnOnce(&mut Notes)) {
        let mut notes = self.notes.clone();
        edit(&mut notes);
        if notes != self.notes {
            let before = self.replace_notes(notes);
            self.earlier_notes.push(before);
            self.later_notes.clear();
        }
    }

    pub(crate) fn check_undo(&self) -> Result<(), MoveError> {
        if self.earlier_notes.is_empty() { Err(MoveError::NothingToUndo) } else { Ok(()) }
    }

    pub(crate) fn check_redo(&self) -> Result<(), MoveError> {
        if self.later_notes.is_empty() { Err(MoveError::NothingToRedo) } else { Ok(()) }
    }

    pub(crate) fn undo_note(&mut self) {
        if let Some(earlier) = self.earlier_notes.pop() {
            let undone = self.replace_notes(earlier);
            self.later_notes.push(undone);
        }
    }

    pub(crate) fn redo_note(&mut self) {
        if let Some(later) = self.later_notes.pop() {
            let before = self.replace_notes(later);
            self.earlier_notes.push(before);
        }
    }

    /// Replaces the notes and returns the old ones. A hint that faults the old notes is dismissed.
    fn replace_notes(&mut self, notes: Notes) -> Notes {
        if self.hint().is_some_and(|hint| hint.faults_the_notes()) {
            self.coach.put_away();
        }
        std::mem::replace(&mut self.notes, notes)
    }

    /// What the clues prove, once a hint or full assistance has had it worked out.
    pub(crate) fn proved(&self) -> Option<&Notes> {
        self.coach.proved()
    }

    pub(crate) fn hint(&self) -> Option<Hint> {
        self.coach.hint()
    }

    /// Asks for a hint for a player who sees these `notes`. With `steps_only`, the hint never goes
    /// on to the stages that would give a puzzle's answer away.
    pub(crate) fn ask_for_hint(&mut self, notes: &Notes, steps_only: bool) {
        if steps_only {
            self.coach.next_step(notes, self.board.clues());
        } else {
            self.coach.next_stage(notes, self.board.clues());
        }
    }

    /// Whether the hint on show tells anything that can go into the notes.
    pub(crate) fn has_hint_to_keep(&self) -> bool {
        self.hint().is_some_and(|hint| !hint.facts().is_empty())
    }

    pub(crate) fn keep_hint(&mut self) {
        let facts = self.hint().map(|hint| hint.facts()).unwrap_or_default();
        self.edit_notes(|notes| facts.into_iter().for_each(|fact| notes.note(fact)));
        self.coach.put_away();
    }

    pub(crate) fn cancel_hint(&mut self) {
        self.coach.put_away();
    }

    /// Marks the game as assisted once help has shown something. A hint cancelled before then is
    /// free.
    pub(crate) fn note_assistance(&mut self, assistance: Assistance) {
        let shows_hint = !self.is_over() && self.hint().is_some_and(|hint| hint != Hint::Thinking);
        self.assisted |= shows_hint || (assistance != Assistance::Off && self.is_under_way());
    }

    pub(crate) fn poll_jobs(&mut self, assistance: Assistance, jobs: &mut JobContext) {
        let seed = self.seed.child(WITNESS).child(self.board.len() as u64);
        if let Some(guess) = self.pending
            && let Some(witness) = jobs.ask(evade, (self.board.key(), guess, seed))
        {
            self.target = witness;
            self.pending = None;
            self.score(guess);
        }
        if assistance != Assistance::Off {
            self.board.count(jobs);
        }
        let rules = self.board.rules();
        let clues = self.board.clues();
        self.coach.poll_jobs(rules, clues, assistance == Assistance::Full, jobs);
    }
}

/// A code that gives `guess` the evasive setter's score, and fits every earlier one.
fn evade(
    (key, guess, seed): &(PositionKey, Code, Seed),
    cache: &PositionCache,
) -> Result<Code, Error> {
    let position = cache.position(key)?;
    let score = evasive_score(&position, *guess, &cache.token)?;
    let after = position.after(Clue { guess: *guess, score }, &cache.token)?;
    Ok(after.candidates()[seed.rng().below(after.candidates().len())])
}

#[cfg(test)]
mod tests;
