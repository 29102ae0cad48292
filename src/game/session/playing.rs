//! Making a move, or saying why not.

use super::Session;
use crate::{
    engine::board::{Clue, Code, Score},
    game::{
        coaching::Hint,
        model::{Confirmation, Ending, Friends, Move, MoveError, Name, Side},
        seats::{Guesser, GuesserState, Helper, Scorer, Seat},
    },
};

impl Session {
    /// Makes the move. If it is refused, nothing has changed.
    pub(crate) fn apply(&mut self, made: Move) -> Result<(), MoveError> {
        match made {
            Move::Guess(guess) => {
                self.check_guess()?;
                self.scorer_mut()?.check_new(guess)?;
                match &mut self.seats[Side::Right] {
                    Seat::Puzzle(puzzle) => puzzle.answer(guess)?,
                    _ => self.scorer_mut()?.guess(guess)?,
                }
            }
            Move::GiveUp => self.open_scorer()?.give_up(Ending::Revealed),
            Move::Hint => {
                let (notes, steps_only) =
                    (self.notes_made(self.scorer_side()), self.hints_only_steps());
                self.open_scorer()?.ask_for_hint(&notes, steps_only);
            }
            Move::KeepHint => match self.scorer().and_then(Scorer::hint) {
                Some(Hint::Thinking) => return Err(MoveError::Busy),
                Some(hint) if !hint.facts().is_empty() => self.open_scorer()?.keep_hint(),
                _ => return Err(MoveError::NoFacts),
            },
            Move::CancelHint => self.scorer_mut()?.cancel_hint(),
            Move::Mark(cell, mark) => self.scorer_mut()?.mark(cell, mark),

            Move::UndoNote => self.scorer_mut()?.undo_note()?,
            Move::RedoNote => self.scorer_mut()?.redo_note()?,

            Move::Score(score) => {
                self.check_score()?;
                self.guesser_mut()?.score(score)?;
            }
            Move::ScoreAutomatically if self.can_score_automatically() => {
                self.guesser_mut()?.score_automatically();
            }
            Move::ScoreAutomatically => {}
            Move::Retract => self.retract()?,
            Move::Repair(row, score) => self.repair(row, score)?,
            Move::GiveNumber(number) if self.friends.is_some() => self.set_secret(Some(number))?,
            Move::Random if self.friends.is_some() => self.set_secret(None)?,
            Move::GiveNumber(number) => self.give_number(number)?,
            Move::Random if self.random_starts_over() => self.new_guesser(self.seeds.number())?,
            Move::Random => self.give_number(self.seeds.number())?,
            Move::Stop | Move::Resume => match self.seats.helper_mut() {
                Some(helper) => helper.set_stopped(made == Move::Stop),
                None => self.guesser_mut()?.set_stopped(made == Move::Stop),
            },

            Move::AddRows(clues) => self.helper_mut()?.add(&clues)?,

            Move::CorrectRow(row, clue) => self.helper_mut()?.replace(row, Some(clue))?,
            Move::RemoveRow(row) => self.helper_mut()?.replace(row, None)?,
            Move::TriesLeft(tries) => self.helper_mut()?.set_tries_left(tries),
            Move::AllowWrongScore(allowed) => self.helper_mut()?.allow_wrong_score(allowed)?,

            Move::New(_) if self.would_end_series() => self.new_series(),
            Move::New(side) => self.new_game(side)?,
            Move::NewWithNumber(number) => self.new_guesser(number)?,
            Move::Name(side, name) => {
                self.friends_mut()?.names[side as usize] = Name::new(&name);
            }
        }
        self.update();
        Ok(())
    }

    /// Does what follows from any change.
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

    fn open_scorer(&mut self) -> Result<&mut Scorer, MoveError> {
        self.check_scorer_open()?;
        self.scorer_mut()
    }

    fn guesser_mut(&mut self) -> Result<&mut Guesser, MoveError> {
        self.seats.guesser_mut().ok_or(MoveError::NotInThisMode)
    }

    fn helper_mut(&mut self) -> Result<&mut Helper, MoveError> {
        self.seats.helper_mut().ok_or(MoveError::NotInThisMode)
    }

    fn friends_mut(&mut self) -> Result<&mut Friends, MoveError> {
        self.friends.as_mut().ok_or(MoveError::NotInThisMode)
    }

    /// The number of the friend from whom one is due. Without it, the one that was dealt stays.
    fn set_secret(&mut self, number: Option<Code>) -> Result<(), MoveError> {
        let giver = self.number_due().ok_or(MoveError::NotInThisMode)?;
        if let Some((number, scorer)) = number.zip(self.seats[giver.other()].scorer_mut()) {
            scorer.set_target(number)?;
        }
        self.friends_mut()?.number_due = (giver == Side::Left).then_some(Side::Right);
        Ok(())
    }

    fn retract(&mut self) -> Result<(), MoveError> {
        if let Some(helper) = self.seats.helper_mut() {
            return helper.replace(
                helper.board().len().checked_sub(1).ok_or(MoveError::NothingToRemove)?,
                None,
            );
        }
        self.guesser_mut()?;
        self.check_not_resigned()?;
        self.guesser_mut()?.retract()
    }

    fn repair(&mut self, row: usize, score: Score) -> Result<(), MoveError> {
        let clue = *self.seats[Side::Left].clues().get(row).ok_or(MoveError::NoSuchRow)?;
        self.check_not_resigned()?;
        match self.seats.helper_mut() {
            Some(helper) => helper.replace(row, Some(Clue { score, ..clue })),
            None => self.guesser_mut()?.correct(row, score),
        }
    }

    fn give_number(&mut self, number: Code) -> Result<(), MoveError> {
        self.check_not_resigned()?;
        self.guesser_mut()?.give_number(number)
    }

    fn new_guesser(&mut self, number: Code) -> Result<(), MoveError> {
        self.guesser_mut()?;
        self.rules().check_target(number)?;
        self.new_game(Side::Left)?;
        self.guesser_mut()?.give_number(number)
    }

    /// The session as the move would leave it, or why the move would be refused.
    pub(crate) fn after(&self, made: &Move) -> Result<Self, MoveError> {
        let mut session = self.clone();
        session.apply(made.clone()).map(|()| session)
    }

    /// Whether the Scorer in play takes hints and giving up, even out of turn.
    pub(crate) fn check_scorer_open(&self) -> Result<(), MoveError> {
        match self.scorer() {
            _ if self.number_due().is_some() => Err(MoveError::NumbersFirst),
            _ if self.is_resigned() => Err(MoveError::Over),
            Some(scorer) => scorer.check_open(),
            None if self.puzzle().is_some_and(|it| it.obstacle().is_none()) => Err(MoveError::Busy),
            None => Err(MoveError::NotInThisMode),
        }
    }

    /// Whether some guess could be made now.
    pub(crate) fn check_guess(&self) -> Result<(), MoveError> {
        self.check_scorer_open()?;
        match self.guesser().filter(|_| self.turn() == Some(Side::Left)) {
            Some(guesser) if guesser.state() == &GuesserState::Stopped => Err(MoveError::Stopped),
            Some(guesser) if guesser.target().is_some() => Err(MoveError::Busy),
            Some(_) => Err(MoveError::ComputersTurn),
            None => Ok(()),
        }
    }

    /// Whether some score could be given now.
    pub(crate) fn check_score(&self) -> Result<(), MoveError> {
        match self.guesser().ok_or(MoveError::NotInThisMode)?.check_score() {
            _ if self.is_resigned() => Err(MoveError::Over),
            Err(error @ (MoveError::Over | MoveError::Automatic)) => Err(error),
            _ if !self.guesser_may_move() => Err(MoveError::YourTurn),
            other => other.map(drop),
        }
    }

    fn check_not_resigned(&self) -> Result<(), MoveError> {
        if self.is_resigned() { Err(MoveError::Over) } else { Ok(()) }
    }

    /// What the move would throw away, so that the player can be asked first.
    pub(crate) fn confirmation_for(&self, made: &Move) -> Option<Confirmation> {
        let confirmation = match *made {
            Move::GiveUp if self.takes_turns() && self.verdict().is_none() => {
                Confirmation::GiveUpAndLose
            }
            Move::GiveUp => {
                let scorer = self.scorer()?;
                let counts = !scorer.board().is_empty() || self.mode.has_fixed_target();
                counts.then_some(Confirmation::GiveUp)?
            }
            Move::Hint if self.is_first_hint_in_a_ranked_game() => Confirmation::Hint,
            Move::Repair(row, _) if self.guesser().is_some() => Confirmation::Repair { row },
            Move::New(_) if self.would_end_series() => Confirmation::Series,
            Move::New(side) => self.confirmation_for_new_game(side)?,
            Move::NewWithNumber(_) => self.confirmation_for_new_game(Side::Left)?,
            Move::Random if self.random_starts_over() => {
                self.confirmation_for_new_game(Side::Left)?
            }
            _ => return None,
        };
        self.after(made).is_ok().then_some(confirmation)
    }

    /// Whether a hint would be the first help in a daily game, a challenge or an undecided match.
    fn is_first_hint_in_a_ranked_game(&self) -> bool {
        let is_ranked =
            self.mode.has_fixed_target() || (self.takes_turns() && self.verdict().is_none());
        is_ranked
            && self.scorer().is_some_and(|scorer| !scorer.is_assisted() && scorer.hint().is_none())
    }

    fn confirmation_for_new_game(&self, side: Side) -> Option<Confirmation> {
        if self.would_forfeit() {
            Some(Confirmation::Forfeit)
        } else if !self.links_seats() {
            self.seats[side].is_under_way().then_some(Confirmation::Game)
        } else {
            self.is_under_way().then_some(Confirmation::Game)
        }
    }

    /// A game that nobody has touched is new already, so a new one can only mean a new series.
    fn would_end_series(&self) -> bool {
        self.is_untouched() && !self.is_blank()
    }
}
