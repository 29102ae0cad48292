//! `mm -C` and `mm -S`: the computer guesses, from the start or from the user's own rows.

use super::{Console, Stop, Supervisor, console::Reply};
use crate::{
    engine::{
        board::{Clue, Code, Count, Error, Rules},
        notation::{Alphabet, NotationError, parse_clue, parse_code, parse_score},
        strategy::Player,
    },
    game::{Helper, Solver, Thinker},
};

/// The dialogue of one game in which the computer guesses. The game itself is the helper's.
pub(crate) struct Guessing<'a, S> {
    console: Console<'a>,
    supervisor: S,
    helper: Helper,
    /// How many rows the user gave before handing over; `None` while they still give them.
    own_rows: Option<usize>,
    solver: Solver,
}

/// What the dialogue needs next. Each is a function of the rows, so `undo` only has to drop one.
#[derive(Clone, Copy)]
enum Step {
    /// See where the rows stand.
    Assess,
    OwnGuess,
    Rating(Code),
    Retraction,
    Solved,
}

impl<'a, S: Supervisor> Guessing<'a, S> {
    pub(crate) fn new(console: Console<'a>, supervisor: S, rules: Rules, player: Player) -> Self {
        let helper = Helper::new(rules, None).advised_by(player);
        Self { console, supervisor, helper, own_rows: Some(0), solver: Solver::default() }
    }

    /// Finds `target`, rating its own guesses. The player sees only the ratings.
    pub(crate) fn rate_itself(mut self, target: Code) -> Result<(), Stop> {
        while !self.is_won() {
            self.codes_left()?;
            let clue = self.helper.board().rules().clue(self.offer_guess()?, target);
            self.console.say_rating(clue.score)?;
            self.add(clue)?;
        }
        Ok(self.console.say_solved(self.clues().len())?)
    }

    /// Finds a code that only the user knows.
    pub(crate) fn ask_for_ratings(mut self) -> Result<(), Stop> {
        let task = "Think of a code, and rate each guess with two numbers: black, then white.\n\
                    Type undo to take a rating back, or quit.";
        self.console.introduce(self.helper.board().rules(), task)?;
        self.converse()
    }

    /// Takes the rows of another game, then goes on from them.
    pub(crate) fn take_over(mut self) -> Result<(), Stop> {
        let task = "Enter each guess so far, then its rating: black, then white.\n\
                    A full stop in place of a guess hands over to me. Type undo to go back, or quit.";
        self.console.introduce(self.helper.board().rules(), task)?;
        self.own_rows = None;
        self.converse()
    }

    fn converse(&mut self) -> Result<(), Stop> {
        let mut step = Step::Assess;
        loop {
            step = match step {
                Step::Assess => self.assess()?,
                Step::OwnGuess => self.ask_own_guess()?,
                Step::Rating(guess) => self.ask_rating(guess)?,
                Step::Retraction => self.ask_retraction()?,
                Step::Solved => return Ok(self.console.say_solved(self.clues().len())?),
            }
        }
    }

    fn assess(&mut self) -> Result<Step, Stop> {
        // A pipe's own rows are judged together, since the later ones help to find a slip.
        if self.own_rows.is_none() && !self.console.has_person() && !self.is_won() {
            return Ok(Step::OwnGuess);
        }
        let left = self.codes_left()?;
        if left.codes == 0 {
            let contradiction = self.contradiction()?;
            if !self.console.has_person() {
                return Err(contradiction);
            }
            self.console.explain(format_args!("Sorry, {contradiction}"))?;
            return Ok(Step::Retraction);
        }
        if self.is_won() {
            return Ok(Step::Solved);
        }
        if !self.clues().is_empty() {
            self.console.explain(format_args!("Codes left: {left}"))?;
        }
        match self.own_rows {
            None => Ok(Step::OwnGuess),
            Some(_) => self.offer_guess().map(Step::Rating),
        }
    }

    fn offer_guess(&mut self) -> Result<Code, Stop> {
        let guess = self.think("Thinking", Helper::suggestion)?.guess;
        self.console.say_guess(self.clues().len() + 1, guess)?;
        Ok(guess)
    }

    fn ask_own_guess(&mut self) -> Result<Step, Stop> {
        let (rules, numbers) = (self.helper.board().rules(), &Alphabet::Numbers);
        let prompt = format!("Your guess {}, or a full stop?", self.clues().len() + 1);
        let reply = match self.console.ask(&prompt) {
            Err(Stop::InputEnded) if self.codes_left().is_ok_and(|left| left.codes == 0) => {
                return Err(self.contradiction()?);
            }
            reply => reply?,
        };
        let next = match reply {
            Reply::Undo => return self.undo(Step::OwnGuess),
            Reply::HandOver => {
                self.own_rows = Some(self.clues().len());
                Ok(Step::Assess)
            }
            Reply::Text(text) if text.contains('=') => match parse_clue(rules, numbers, &text) {
                Ok(clue) => return self.add(clue),
                Err(error) => Err(error),
            },
            Reply::Text(text) => parse_code(rules, numbers, &text).map(Step::Rating),
        };
        next.or_else(|error| self.console.refuse(error).map(|()| Step::OwnGuess))
    }

    fn ask_rating(&mut self, guess: Code) -> Result<Step, Stop> {
        let score = match self.console.ask("Black and white?")? {
            Reply::Undo if self.own_rows.is_none() => return Ok(Step::OwnGuess),
            Reply::Undo => return self.undo(Step::Rating(guess)),
            Reply::HandOver => Err(NotationError::NotAScore),
            Reply::Text(text) => parse_score(self.helper.board().rules(), &text),
        };
        match score {
            Ok(score) => self.add(Clue { guess, score }),
            Err(error) => self.console.refuse(error).map(|()| Step::Rating(guess)),
        }
    }

    fn ask_retraction(&mut self) -> Result<Step, Stop> {
        match self.console.ask("Type undo to take back the last rating, or quit:")? {
            Reply::Undo => self.undo(Step::Retraction),
            _ => Ok(Step::Retraction),
        }
    }

    fn add(&mut self, clue: Clue) -> Result<Step, Stop> {
        self.helper.add(&[clue]).or_else(|refusal| self.console.refuse(refusal))?;
        Ok(Step::Assess)
    }

    /// Takes back the last row. With none, the dialogue stays at `current`.
    fn undo(&mut self, current: Step) -> Result<Step, Stop> {
        let Some(&Clue { guess, .. }) = self.clues().last() else {
            return self.console.refuse("there is nothing to undo").map(|()| current);
        };
        self.helper
            .replace(self.clues().len() - 1, None)
            .or_else(|refusal| self.console.refuse(refusal))?;
        self.own_rows = self.own_rows.filter(|&rows| rows <= self.clues().len());
        if self.own_rows.is_some() {
            self.console.say_guess(self.clues().len() + 1, guess)?;
        } else {
            let (row, guess) = (self.clues().len() + 1, Alphabet::Numbers.spell(guess));
            self.console.explain(format_args!("Back to your guess {row}: {guess}"))?;
        }
        Ok(Step::Rating(guess))
    }

    fn clues(&self) -> &[Clue] {
        self.helper.board().clues()
    }

    fn is_won(&self) -> bool {
        self.clues().last().is_some_and(|clue| clue.is_win())
    }

    fn codes_left(&mut self) -> Result<Count, Error> {
        self.think("Checking the ratings", |helper| Some(helper.survey()?.left))
    }

    fn contradiction(&mut self) -> Result<Stop, Error> {
        let suspects = |helper: &Helper| helper.suspects().map(<[_]>::to_vec);
        self.think("Looking for the slip", suspects).map(Stop::Contradiction)
    }

    /// Answers the helper's questions, the most pressing first, until it knows what is wanted.
    fn think<T>(&mut self, label: &str, wanted: impl Fn(&Helper) -> Option<T>) -> Result<T, Error> {
        loop {
            if let Some(found) = wanted(&self.helper) {
                return Ok(found);
            }
            let question = self.helper.questions().into_iter().next().ok_or(Error::Inconsistent)?;
            let work = |watch: &_| question.answer(&self.solver.watched_by(watch));
            self.helper.learn(self.supervisor.supervise(label, work)?);
        }
    }
}
