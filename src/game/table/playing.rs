//! Making a move, or saying why not.

use super::Table;
use crate::{
    engine::board::Code,
    game::{
        model::{Ending, Move, Refusal, Side, Stake},
        panes::{Guesser, Helper, Phase, Scorer},
    },
};

impl Table {
    /// Makes the move. If it is refused, nothing has changed.
    pub(crate) fn apply(&mut self, made: Move) -> Result<(), Refusal> {
        match self.mode.rules_mut().apply(&made, &mut self.panes) {
            Some(result) => result?,
            None => self.apply_to_panes(made)?,
        }
        self.update();
        Ok(())
    }

    fn apply_to_panes(&mut self, made: Move) -> Result<(), Refusal> {
        match made {
            Move::Guess(guess) => {
                self.check_guess()?;
                let counts_repeats = self.mode.rules().counts_repeats();
                let scorer = self.open_scorer()?;
                if !counts_repeats {
                    scorer.check_new(guess)?;
                }
                scorer.guess(guess)?;
            }
            Move::GiveUp => self.open_scorer()?.give_up(Ending::Revealed),
            Move::Hint => self.open_scorer()?.ask_for_hint(),
            Move::KeepHint => self.open_scorer()?.keep_hint(),
            Move::CancelHint => self.scorer_mut()?.cancel_hint(),
            Move::Mark(cell, mark) => self.scorer_mut()?.mark(cell, mark),

            Move::Score(score) => {
                self.check_score()?;
                self.guesser_mut()?.score(score)?;
            }
            Move::ScoreAutomatically if self.can_score_automatically() => {
                self.guesser_mut()?.score_automatically();
            }
            Move::ScoreAutomatically => {}
            Move::Retract => {
                self.check_retract()?;
                self.guesser_mut()?.retract();
            }
            Move::Disclose(number) => self.disclose(number)?,
            Move::Random if self.random_starts_over() => self.new_guesser(self.deck.number())?,
            Move::Random => self.disclose(self.deck.number())?,
            Move::Stop | Move::Resume => match self.panes.helper_mut() {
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
            Move::Name(..) => return Err(Refusal::NotInThisMode),
        }
        Ok(())
    }

    fn scorer_mut(&mut self) -> Result<&mut Scorer, Refusal> {
        let side = self.scorer_side();
        self.panes[side].scorer_mut().ok_or(Refusal::NotInThisMode)
    }

    fn open_scorer(&mut self) -> Result<&mut Scorer, Refusal> {
        self.check_scorer_open()?;
        self.scorer_mut()
    }

    fn guesser_mut(&mut self) -> Result<&mut Guesser, Refusal> {
        self.panes.guesser_mut().ok_or(Refusal::NotInThisMode)
    }

    fn helper_mut(&mut self) -> Result<&mut Helper, Refusal> {
        self.panes.helper_mut().ok_or(Refusal::NotInThisMode)
    }

    fn disclose(&mut self, number: Code) -> Result<(), Refusal> {
        self.check_not_given_up()?;
        self.guesser_mut()?.disclose(number)
    }

    fn new_guesser(&mut self, number: Code) -> Result<(), Refusal> {
        self.guesser_mut()?;
        self.rules().check_target(number)?;
        self.new_game(Side::Left)?;
        self.guesser_mut()?.disclose(number)
    }

    /// Whether the move would be made.
    pub(crate) fn check(&self, made: &Move) -> Result<(), Refusal> {
        self.clone().apply(made.clone())
    }

    /// Whether the Scorer in play takes hints and giving up, even out of turn.
    pub(crate) fn check_scorer_open(&self) -> Result<(), Refusal> {
        match self.scorer() {
            _ if self.number_due().is_some() => Err(Refusal::NumbersFirst),
            _ if self.verdict().is_some() => Err(Refusal::Over),
            Some(scorer) => scorer.check_open(),
            None if self.mode.rules().is_dealing() => Err(Refusal::Busy),
            None => Err(Refusal::NotInThisMode),
        }
    }

    /// Whether some guess could be made now.
    pub(crate) fn check_guess(&self) -> Result<(), Refusal> {
        self.check_scorer_open()?;
        match self.guesser().filter(|_| self.turn() == Some(Side::Left)) {
            Some(guesser) if guesser.phase() == &Phase::Stopped => Err(Refusal::Stopped),
            Some(guesser) if guesser.target().is_some() => Err(Refusal::Busy),
            Some(_) => Err(Refusal::ComputersTurn),
            None => Ok(()),
        }
    }

    /// Whether some score could be given now.
    pub(crate) fn check_score(&self) -> Result<(), Refusal> {
        match self.guesser().ok_or(Refusal::NotInThisMode)?.check_score() {
            _ if self.verdict().is_some() => Err(Refusal::Over),
            Err(Refusal::Automatic) => Err(Refusal::Automatic),
            _ if !self.guesser_may_move() => Err(Refusal::YourTurn),
            other => other.map(drop),
        }
    }

    pub(crate) fn check_retract(&self) -> Result<(), Refusal> {
        let guesser = self.guesser().ok_or(Refusal::NotInThisMode)?;
        self.check_not_given_up()?;
        guesser.check_retract()
    }

    /// Giving up a match game is final, whatever the scores were.
    fn check_not_given_up(&self) -> Result<(), Refusal> {
        let solved = self.scorer().and_then(Scorer::ending) == Some(Ending::Solved);
        if self.verdict().is_some() && !solved { Err(Refusal::Over) } else { Ok(()) }
    }

    /// What the move would throw away, so that the player can be asked first.
    pub(crate) fn at_stake(&self, made: &Move) -> Option<Stake> {
        let stake = match *made {
            Move::GiveUp if self.series().is_some() => Stake::GiveUpAndLose,
            Move::GiveUp => {
                let scorer = self.scorer()?;
                let counts = !scorer.board().is_empty() || self.deck.origin.is_only_game();
                counts.then_some(Stake::GiveUp)?
            }
            Move::New(_) if self.would_end_series() => Stake::Series,
            Move::New(side) => self.stake_of_new_game(side)?,
            Move::NewWithNumber(_) => self.stake_of_new_game(Side::Left)?,
            Move::Random if self.random_starts_over() => self.stake_of_new_game(Side::Left)?,
            _ => return None,
        };
        self.check(made).is_ok().then_some(stake)
    }

    fn stake_of_new_game(&self, side: Side) -> Option<Stake> {
        let mode = self.mode.rules();
        if mode.would_forfeit(&self.panes) {
            Some(Stake::Forfeit)
        } else if mode.has_separate_panes() {
            self.panes[side].is_under_way().then_some(Stake::Game)
        } else {
            self.is_under_way().then_some(Stake::Game)
        }
    }

    /// A game that nobody has touched is new already, so a new one can only mean a new series.
    fn would_end_series(&self) -> bool {
        self.is_fresh() && !self.is_blank()
    }
}
