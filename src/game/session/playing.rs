//! Applies moves. `legality.rs` checks each move before anything here changes the session.

use super::Session;
use crate::{
    engine::board::{Clue, Code},
    game::{
        model::{Ending, Move, MoveError, Name, Side},
        seats::{Guesser, Helper, Scorer, Seat},
    },
};

impl Session {
    /// Makes the move. If it is illegal, nothing changes.
    pub(crate) fn apply(&mut self, intended: Move) -> Result<(), MoveError> {
        self.check(&intended)?;
        self.make(intended)?;
        self.update();
        Ok(())
    }

    fn make(&mut self, legal: Move) -> Result<(), MoveError> {
        match legal {
            Move::Guess(guess) => match &mut self.seats[Side::Right] {
                Seat::Puzzle(puzzle) => puzzle.answer(guess)?,
                _ => self.scorer_mut()?.guess(guess)?,
            },
            Move::GiveUp => {
                let ending = self.ending_on_stopping(Ending::Revealed);
                self.scorer_mut()?.give_up(ending);
            }
            Move::Hint => {
                let notes = self.notes_made(self.scorer_side());
                let steps_only = self.hints_only_steps();
                self.scorer_mut()?.ask_for_hint(&notes, steps_only);
            }
            Move::KeepHint => self.scorer_mut()?.keep_hint(),
            Move::CancelHint => self.scorer_mut()?.cancel_hint(),
            Move::Mark(cell, mark) => self.scorer_mut()?.mark(cell, mark),
            Move::UndoNote => self.scorer_mut()?.undo_note(),
            Move::RedoNote => self.scorer_mut()?.redo_note(),

            Move::Score(score) => self.guesser_mut()?.score(score)?,
            Move::ScoreAutomatically if self.can_score_automatically() => {
                self.guesser_mut()?.score_automatically();
            }
            Move::ScoreAutomatically => {}
            Move::Retract => {
                let last = self.seats[Side::Left].clues().len() - 1;
                match self.seats.helper_mut() {
                    Some(helper) => helper.replace(last, None)?,
                    None => self.guesser_mut()?.retract_to(last),
                }
            }
            Move::Repair(row, score) => {
                let corrected = Clue { score, ..self.seats[Side::Left].clues()[row] };
                match self.seats.helper_mut() {
                    Some(helper) => helper.replace(row, Some(corrected))?,
                    None => self.guesser_mut()?.correct(row, score)?,
                }
            }
            Move::GiveNumber(number) if self.friends.is_some() => self.set_secret(Some(number))?,
            Move::Random if self.friends.is_some() => self.set_secret(None)?,
            Move::GiveNumber(number) => self.guesser_mut()?.give_number(number),
            Move::Random => {
                let number = self.seeds.number();
                if self.random_starts_over() {
                    self.new_game(Side::Left);
                }
                self.guesser_mut()?.give_number(number);
            }
            Move::Stop | Move::Resume => match self.seats.helper_mut() {
                Some(helper) => helper.set_stopped(legal == Move::Stop),
                None => self.guesser_mut()?.set_stopped(legal == Move::Stop),
            },

            Move::AddRows(clues) => self.helper_mut()?.add(&clues)?,
            Move::CorrectRow(row, clue) => self.helper_mut()?.replace(row, Some(clue))?,
            Move::RemoveRow(row) => self.helper_mut()?.replace(row, None)?,
            Move::TriesLeft(tries) => self.helper_mut()?.set_tries_left(tries),
            Move::AllowWrongScore(allowed) => self.helper_mut()?.allow_wrong_score(allowed)?,

            Move::New(_) if self.would_end_series() => self.new_series(),
            Move::New(side) => self.new_game(side),
            Move::NewWithNumber(number) => {
                self.new_game(Side::Left);
                self.guesser_mut()?.give_number(number);
            }
            Move::Name(side, name) => {
                if let Some(friends) = &mut self.friends {
                    friends.names[side as usize] = Name::new(&name);
                }
            }
        }
        Ok(())
    }

    /// Updates the assisted flags, the rival's game and the records after any change.
    pub(super) fn update(&mut self) {
        let assistance = self.assistance();
        for scorer in self.seats.0.iter_mut().filter_map(Seat::scorer_mut) {
            scorer.note_assistance(assistance);
        }
        if let [Seat::Rival(rival), Seat::Scorer(scorer)] = &mut self.seats.0
            && scorer.is_over()
        {
            rival.show(self.seeds.rules, scorer.target());
        }
        self.record(self.verdict());
    }

    fn scorer_mut(&mut self) -> Result<&mut Scorer, MoveError> {
        let side = self.scorer_side();
        self.seats[side].scorer_mut().ok_or(MoveError::NotInThisMode)
    }

    fn guesser_mut(&mut self) -> Result<&mut Guesser, MoveError> {
        self.seats.guesser_mut().ok_or(MoveError::NotInThisMode)
    }

    fn helper_mut(&mut self) -> Result<&mut Helper, MoveError> {
        self.seats.helper_mut().ok_or(MoveError::NotInThisMode)
    }

    /// Takes the secret number from the friend who is due to give one. Without a `number`, the game
    /// keeps the random one that it started with.
    fn set_secret(&mut self, number: Option<Code>) -> Result<(), MoveError> {
        let giver = self.number_due().ok_or(MoveError::NotInThisMode)?;
        if let Some((number, scorer)) = number.zip(self.seats[giver.other()].scorer_mut()) {
            scorer.set_target(number)?;
        }
        if let Some(friends) = &mut self.friends {
            friends.number_due = (giver == Side::Left).then_some(Side::Right);
        }
        Ok(())
    }
}
