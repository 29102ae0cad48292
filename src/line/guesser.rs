//! `mm -C` and `mm -S`: the computer guesses, from the start or from the user's own rows.

use super::{Console, Supervisor, Unfinished, console::Response};
use crate::{
    engine::{
        board::{Clue, Code, Count, Error, Rules},
        notation::{Alphabet, NotationError, parse_clue, parse_code, parse_score},
        strategy::Player,
    },
    game::{Helper, JobSource, PositionCache},
};

/// The dialogue of one game in which the computer guesses. A [`Helper`] holds the game's state.
pub(crate) struct GuesserDialogue<'a, S> {
    console: Console<'a>,
    supervisor: S,
    helper: Helper,
    /// How many rows the user gave before handing over; `None` while they still give them.
    own_rows: Option<usize>,
    cache: PositionCache,
}

/// The dialogue's next step. It is derived from the rows, so `undo` only has to drop a row.
#[derive(Clone, Copy)]
enum Prompt {
    /// Check the rows so far, and choose the next step.
    Assess,
    OwnGuess,
    Rating(Code),
    Retraction,
    Solved,
}

impl<'a, S: Supervisor> GuesserDialogue<'a, S> {
    pub(crate) fn new(console: Console<'a>, supervisor: S, rules: Rules, player: Player) -> Self {
        let helper = Helper::new(rules, None).advised_by(player);
        Self { console, supervisor, helper, own_rows: Some(0), cache: PositionCache::default() }
    }

    /// Finds `target`, rating its own guesses. The player sees only the ratings.
    pub(crate) fn rate_itself(mut self, target: Code) -> Result<(), Unfinished> {
        while !self.is_won() {
            self.codes_left()?;
            let clue = self.helper.board().rules().clue(self.offer_guess()?, target);
            self.console.say_rating(clue.score)?;
            self.add(clue)?;
        }
        Ok(self.console.say_solved(self.clues().len())?)
    }

    /// Finds a code that only the user knows.
    pub(crate) fn ask_for_ratings(mut self) -> Result<(), Unfinished> {
        let task = "Think of a code, and rate each guess with two numbers: black, then white.\n\
                    Type undo to take a rating back, or quit.";
        self.console.introduce(self.helper.board().rules(), task)?;
        self.converse()
    }

    /// Reads the rows of a game begun elsewhere, then continues guessing from them.
    pub(crate) fn take_over(mut self) -> Result<(), Unfinished> {
        let task = "Enter each guess so far, then its rating: black, then white.\n\
                    A full stop in place of a guess hands over to me. Type undo to go back, or quit.";
        self.console.introduce(self.helper.board().rules(), task)?;
        self.own_rows = None;
        self.converse()
    }

    fn converse(&mut self) -> Result<(), Unfinished> {
        let mut step = Prompt::Assess;
        loop {
            step = match step {
                Prompt::Assess => self.assess()?,
                Prompt::OwnGuess => self.ask_own_guess()?,
                Prompt::Rating(guess) => self.ask_rating(guess)?,
                Prompt::Retraction => self.ask_retraction()?,
                Prompt::Solved => return Ok(self.console.say_solved(self.clues().len())?),
            }
        }
    }

    fn assess(&mut self) -> Result<Prompt, Unfinished> {
        // Check piped rows only once all are in, since later rows help to find a wrong rating.
        if self.own_rows.is_none() && !self.console.has_person() && !self.is_won() {
            return Ok(Prompt::OwnGuess);
        }
        let left = self.codes_left()?;
        if left.codes == 0 {
            let contradiction = self.contradiction()?;
            if !self.console.has_person() {
                return Err(contradiction);
            }
            self.console.explain(format_args!("Sorry, {contradiction}"))?;
            return Ok(Prompt::Retraction);
        }
        if self.is_won() {
            return Ok(Prompt::Solved);
        }
        if !self.clues().is_empty() {
            self.console.explain(format_args!("Codes left: {left}"))?;
        }
        match self.own_rows {
            None => Ok(Prompt::OwnGuess),
            Some(_) => self.offer_guess().map(Prompt::Rating),
        }
    }

    fn offer_guess(&mut self) -> Result<Code, Unfinished> {
        let guess = self.analyse("Thinking", Helper::suggestion)?.guess;
        self.console.say_guess(self.clues().len() + 1, guess)?;
        Ok(guess)
    }

    fn ask_own_guess(&mut self) -> Result<Prompt, Unfinished> {
        let rules = self.helper.board().rules();
        let numbers = &Alphabet::Numbers;
        let prompt = format!("Your guess {}, or a full stop?", self.clues().len() + 1);
        let reply = match self.console.ask(&prompt) {
            Err(Unfinished::InputEnded) if self.codes_left().is_ok_and(|left| left.codes == 0) => {
                return Err(self.contradiction()?);
            }
            reply => reply?,
        };
        let next = match reply {
            Response::Undo => return self.undo(Prompt::OwnGuess),
            Response::HandOver => {
                self.own_rows = Some(self.clues().len());
                Ok(Prompt::Assess)
            }
            Response::Text(text) if text.contains('=') => match parse_clue(rules, numbers, &text) {
                Ok(clue) => return self.add(clue),
                Err(error) => Err(error),
            },
            Response::Text(text) => parse_code(rules, numbers, &text).map(Prompt::Rating),
        };
        next.or_else(|error| self.console.refuse(error).map(|()| Prompt::OwnGuess))
    }

    fn ask_rating(&mut self, guess: Code) -> Result<Prompt, Unfinished> {
        let score = match self.console.ask("Black and white?")? {
            Response::Undo if self.own_rows.is_none() => return Ok(Prompt::OwnGuess),
            Response::Undo => return self.undo(Prompt::Rating(guess)),
            Response::HandOver => Err(NotationError::NotAScore),
            Response::Text(text) => parse_score(self.helper.board().rules(), &text),
        };
        match score {
            Ok(score) => self.add(Clue { guess, score }),
            Err(error) => self.console.refuse(error).map(|()| Prompt::Rating(guess)),
        }
    }

    fn ask_retraction(&mut self) -> Result<Prompt, Unfinished> {
        match self.console.ask("Type undo to take back the last rating, or quit:")? {
            Response::Undo => self.undo(Prompt::Retraction),
            _ => Ok(Prompt::Retraction),
        }
    }

    fn add(&mut self, clue: Clue) -> Result<Prompt, Unfinished> {
        self.helper.add(&[clue]).or_else(|error| self.console.refuse(error))?;
        Ok(Prompt::Assess)
    }

    /// Takes back the last row. If there is none, the dialogue stays at `current`.
    fn undo(&mut self, current: Prompt) -> Result<Prompt, Unfinished> {
        let Some(&Clue { guess, .. }) = self.clues().last() else {
            return self.console.refuse("there is nothing to undo").map(|()| current);
        };
        self.helper
            .replace(self.clues().len() - 1, None)
            .or_else(|error| self.console.refuse(error))?;
        self.own_rows = self.own_rows.filter(|&rows| rows <= self.clues().len());
        if self.own_rows.is_some() {
            self.console.say_guess(self.clues().len() + 1, guess)?;
        } else {
            let row = self.clues().len() + 1;
            let guess = Alphabet::Numbers.spell(guess);
            self.console.explain(format_args!("Back to your guess {row}: {guess}"))?;
        }
        Ok(Prompt::Rating(guess))
    }

    fn clues(&self) -> &[Clue] {
        self.helper.board().clues()
    }

    fn is_won(&self) -> bool {
        self.clues().last().is_some_and(|clue| clue.is_win())
    }

    fn codes_left(&mut self) -> Result<Count, Error> {
        self.analyse("Checking the ratings", |helper| Some(helper.survey()?.left))
    }

    fn contradiction(&mut self) -> Result<Unfinished, Error> {
        let suspects = |helper: &Helper| helper.suspects().map(<[_]>::to_vec);
        self.analyse("Looking for the wrong score", suspects).map(Unfinished::Contradiction)
    }

    /// Runs the helper's jobs, the most urgent first, until `wanted` returns a value.
    fn analyse<T>(
        &mut self,
        label: &str,
        wanted: impl Fn(&Helper) -> Option<T>,
    ) -> Result<T, Error> {
        loop {
            if let Some(found) = wanted(&self.helper) {
                return Ok(found);
            }
            let job = self.helper.pending_jobs().into_iter().next().ok_or(Error::Inconsistent)?;
            let work = |token: &_| job.answer(&self.cache.watched_by(token));
            self.helper.accept_result(self.supervisor.supervise(label, work)?);
        }
    }
}
