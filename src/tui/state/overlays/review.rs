//! The review of a finished game, in which a row can be selected and tried again.

use super::{App, Content, Objection, Reply, reasoning};
use crate::{
    engine::notation::{Alphabet, parse_code},
    game::{Hint, Inquiry, Reasoning, Review, Side, Thinker},
    tui::{
        command::{Command, Direction, Edit, Part},
        state::{CodeField, Typed},
    },
};

#[derive(Debug)]
pub(in crate::tui) struct ReviewPage {
    pub(in crate::tui) review: Review,
    /// A new guess for the selected row's position.
    pub(in crate::tui) field: CodeField,
    /// About that position. While it is open it covers the page.
    pub(in crate::tui) reasoning: Option<Reasoning>,
}

/// What there is to learn from now: a finished game's review, a finished puzzle's reasoning, or the
/// reason of the hint that is showing. Between friends, it is of the game in the focused pane.
pub(super) fn open(app: &App) -> Result<Content, Objection> {
    let table = app.table();
    let focused = table.pane(app.focus.side).scorer();
    let side = if focused.is_some() { app.focus.side } else { Side::Right };
    let (pane, rules) = (table.pane(side), table.rules());
    let (clues, scorer) = (pane.clues(), pane.scorer());
    let given = scorer.and_then(|scorer| scorer.given());
    match (table.shown_target(side), given) {
        (None, _) => match (scorer, scorer.and_then(|scorer| scorer.hint())) {
            (Some(scorer), Some(Hint::Step(step))) => {
                Ok(Content::Reasoning(Reasoning::of_hint(step, clues, scorer.notes())))
            }
            _ if given.is_some() => Err("The reasoning opens once you have answered".into()),
            _ => Err("The review opens when your game in the Scorer is over".into()),
        },
        (Some(_), Some(given)) => {
            Ok(Content::Reasoning(Reasoning::new(rules, clues.get(..given).unwrap_or(clues))))
        }
        _ if clues.is_empty() => Err("There are no guesses to review".into()),
        (target, None) => {
            let review = Review::new(rules, clues.to_vec(), target);
            let page = ReviewPage { review, field: CodeField::default(), reasoning: None };
            Ok(Content::Review(Box::new(page)))
        }
    }
}

impl ReviewPage {
    pub(super) fn think(&mut self, inquiry: &mut Inquiry) {
        match &mut self.reasoning {
            Some(reasoning) if reasoning.steps().is_none() => reasoning.think(inquiry),
            _ => self.review.think(inquiry),
        }
    }

    pub(super) fn command(&mut self, app: &App, command: Command) -> Result<Reply, Objection> {
        if let Some(open) = &mut self.reasoning {
            return Ok(match (reasoning::command(open, command), command) {
                (Reply::Finished, _) | (_, Command::Escape) => {
                    self.reasoning = None;
                    Reply::Turned
                }
                (reply, _) => reply,
            });
        }
        let (row, last) = (self.row(), self.review.clues().len() - 1);
        let worst = row.or(self.review.costliest()).unwrap_or(last);
        match command {
            Command::Arrow(Direction::Up) => {
                self.select(row.map_or(Some(last), |it| it.checked_sub(1)))
            }
            Command::Arrow(Direction::Down) => {
                self.select(Some(row.map_or(0, |it| last.min(it + 1))))
            }
            Command::Row(_, clicked) => self.select(Some(clicked).filter(|_| row != Some(clicked))),
            Command::GoTo(Part::Guess) => self.select(Some(worst)),
            Command::Hint if !self.review.rules().is_listed() => {
                return Err("This board is too large for the reasoner".into());
            }
            Command::Hint => {
                self.review.select(Some(worst));
                let before = &self.review.clues()[..worst];
                self.reasoning = Some(Reasoning::new(self.review.rules(), before));
            }
            _ if row.is_none() => return Ok(Reply::Passed),
            _ => return self.edit(app, command),
        }
        Ok(Reply::Turned)
    }

    fn row(&self) -> Option<usize> {
        self.review.selection().map(|selection| selection.row)
    }

    fn select(&mut self, row: Option<usize>) {
        self.review.select(row);
        self.field = CodeField::default();
    }

    fn edit(&mut self, app: &App, command: Command) -> Result<Reply, Objection> {
        let (rules, alphabet) = (self.review.rules(), &app.alphabet);
        match command {
            Command::Type(typed) => {
                app.typed_in_code(typed)?.into_iter().for_each(|it| self.field.insert(it))
            }
            Command::Symbol(_, symbol) => self.field.insert(Typed::Symbol(symbol)),
            Command::Erase(_) => self.field.edit(Edit::Backspace),
            Command::Edit(edit) => self.field.edit(edit),
            Command::Arrow(direction) => {
                self.field.step(if direction == Direction::Left { -1 } else { 1 })
            }
            Command::Enter if self.field.is_empty() => {
                return Err("Type a guess to try in this position".into());
            }
            Command::Enter => {
                let guess = self.field.code(rules.for_guesses(), alphabet);
                let guess = guess.map_err(|error| Objection::check("the guess", error))?;
                self.review.try_again(guess);
                self.field = CodeField::holding(guess).selected();
            }
            _ => return Ok(Reply::Passed),
        }
        Ok(Reply::Taken)
    }

    pub(super) fn paste(&mut self, alphabet: &Alphabet, text: &str) -> Result<(), Objection> {
        if self.row().is_none() || self.reasoning.is_some() {
            return Err("There is no field here to paste into".into());
        }
        let guess =
            parse_code(self.review.rules(), alphabet, text.lines().next().unwrap_or_default());
        self.field =
            CodeField::holding(guess.map_err(|error| Objection::check("the paste", error))?);
        Ok(())
    }
}
