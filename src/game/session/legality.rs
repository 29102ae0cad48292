//! Whether a move is legal now. Nothing here changes the session, so the screen can ask about every
//! key that it lists.

use super::{Phase, Session};
use crate::{
    engine::board::{Clue, Code},
    game::{
        coaching::Hint,
        model::{Move, MoveError, Side},
        seats::{Guesser, GuesserState, Helper, Scorer},
    },
};

impl Session {
    /// Fails with the error that [`apply`](Self::apply) would give.
    pub(crate) fn check(&self, intended: &Move) -> Result<(), MoveError> {
        match *intended {
            Move::Guess(guess) => {
                self.check_guess()?;
                self.require_scorer()?.check_new(guess)?;
                // A puzzle's answer must be a legal target. Any other guess could be wrong without
                // breaking any row.
                if self.puzzle().is_some() {
                    self.rules().check_target(guess)?;
                }
                Ok(())
            }
            Move::GiveUp | Move::Hint => self.check_scorer_open(),
            Move::KeepHint => match self.scorer().and_then(Scorer::hint) {
                Some(Hint::Thinking) => Err(MoveError::Busy),
                Some(hint) if !hint.facts().is_empty() => self.check_scorer_open(),
                _ => Err(MoveError::NoFacts),
            },
            Move::CancelHint | Move::Mark(..) => self.require_scorer().map(drop),
            Move::UndoNote => self.require_scorer()?.check_undo(),
            Move::RedoNote => self.require_scorer()?.check_redo(),

            Move::Score(_) => self.check_score(),
            Move::ScoreAutomatically => Ok(()),
            Move::Retract => self.check_retract(),
            Move::Repair(row, score) => {
                let clue = *self.seats[Side::Left].clues().get(row).ok_or(MoveError::NoSuchRow)?;
                self.check_not_resigned()?;
                match self.helper() {
                    Some(helper) => helper.check_replace(row, Some(Clue { score, ..clue })),
                    None => self.require_guesser()?.check_scored_by_hand(),
                }
            }
            Move::GiveNumber(number) => self.check_number(number),
            Move::Random if self.random_starts_over() => self.check_new_game(Side::Left),
            Move::Random => self.check_number(self.seeds.number()),
            Move::Stop | Move::Resume if self.helper().is_some() => Ok(()),
            Move::Stop | Move::Resume => self.require_guesser().map(drop),

            Move::AddRows(ref clues) => self.require_helper()?.check_add(clues),
            Move::CorrectRow(row, clue) => self.require_helper()?.check_replace(row, Some(clue)),
            Move::RemoveRow(row) => self.require_helper()?.check_replace(row, None),
            Move::TriesLeft(_) => self.require_helper().map(drop),
            Move::AllowWrongScore(allowed) => self.require_helper()?.check_wrong_score(allowed),

            Move::New(_) if self.would_end_series() => Ok(()),
            Move::New(side) => self.check_new_game(side),
            Move::NewWithNumber(number) => {
                self.require_guesser()?;
                self.rules().check_target(number)?;
                self.check_new_game(Side::Left)
            }
            Move::Name(..) => self.friends().map(drop).ok_or(MoveError::NotInThisMode),
        }
    }

    /// Whether the Scorer in play takes hints and giving up, even out of turn.
    pub(crate) fn check_scorer_open(&self) -> Result<(), MoveError> {
        let is_making_puzzle = self.puzzle().is_some_and(|puzzle| puzzle.obstacle().is_none());
        match (self.phase(), self.scorer()) {
            (Phase::AwaitingSecret(_), _) => Err(MoveError::NumbersFirst),
            (Phase::Resigned(_), _) => Err(MoveError::Over),
            (_, Some(scorer)) => scorer.check_open(),
            (_, None) if is_making_puzzle => Err(MoveError::Busy),
            (_, None) => Err(MoveError::NotInThisMode),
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
        let guesser = self.require_guesser()?;
        self.check_not_resigned()?;
        match guesser.check_score() {
            Err(error @ (MoveError::Over | MoveError::Automatic)) => Err(error),
            _ if !self.guesser_may_move() => Err(MoveError::YourTurn),
            other => other.map(drop),
        }
    }

    fn check_retract(&self) -> Result<(), MoveError> {
        let has_rows = !self.seats[Side::Left].clues().is_empty();
        if self.helper().is_some() {
            return has_rows.then_some(()).ok_or(MoveError::NothingToRemove);
        }
        let guesser = self.require_guesser()?;
        self.check_not_resigned()?;
        guesser.check_scored_by_hand()?;
        has_rows.then_some(()).ok_or(MoveError::NothingToRetract)
    }

    /// Whether the game under way takes the player's own number, or a friend's secret.
    fn check_number(&self, number: Code) -> Result<(), MoveError> {
        if self.friends.is_some() {
            self.number_due().ok_or(MoveError::NotInThisMode)?;
        } else {
            self.check_not_resigned()?;
            self.require_guesser()?.check_scored_by_hand()?;
        }
        Ok(self.rules().check_target(number)?)
    }

    fn check_new_game(&self, side: Side) -> Result<(), MoveError> {
        let replaces_players_game = side == Side::Right || self.links_seats();
        if replaces_players_game && self.mode.has_fixed_target() {
            Err(MoveError::NoOtherGame)
        } else if self.phase() == Phase::CheckingLastScore {
            // The verdict is not known until the computer has looked at that score.
            self.require_guesser()?.check_score().and(Err(MoveError::Busy))
        } else {
            Ok(())
        }
    }

    fn check_not_resigned(&self) -> Result<(), MoveError> {
        if self.is_resigned() { Err(MoveError::Over) } else { Ok(()) }
    }

    fn require_scorer(&self) -> Result<&Scorer, MoveError> {
        self.scorer().ok_or(MoveError::NotInThisMode)
    }

    fn require_guesser(&self) -> Result<&Guesser, MoveError> {
        self.guesser().ok_or(MoveError::NotInThisMode)
    }

    fn require_helper(&self) -> Result<&Helper, MoveError> {
        self.helper().ok_or(MoveError::NotInThisMode)
    }
}
