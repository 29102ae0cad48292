//! The two counters in which a score is entered. A board without white pegs has only one.

use super::{first_line, plain_char, wrong_key};
use crate::{
    engine::{
        board::{Rules, Score},
        notation::{NotationError, ScoreOrder, normalise, parse_score_in},
    },
    tui::{
        command::{Command, Edit, PegButton},
        context::{CommandError, Context},
    },
};

#[derive(Clone, Debug)]
pub(crate) struct ScoreEditor {
    /// In the order in which the player has chosen to type scores.
    counters: Vec<Option<usize>>,
    cursor: usize,
    /// The counter that Backspace empties. Once the cursor has been moved, that is the last full one.
    last_filled: Option<usize>,
    /// Whether the counter at the cursor holds a 1 that may be the start of 10 or more.
    awaits_second_digit: bool,
}

impl ScoreEditor {
    pub(crate) fn new(rules: Rules) -> Self {
        let counters = vec![None; 1 + usize::from(rules.tells_whites())];
        Self { counters, cursor: 0, last_filled: None, awaits_second_digit: false }
    }

    pub(crate) fn counters(&self) -> &[Option<usize>] {
        &self.counters
    }

    pub(crate) fn cursor(&self) -> usize {
        self.cursor
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.counters.iter().all(Option::is_none)
    }

    pub(crate) fn clear(&mut self) {
        self.counters.fill(None);
        self.select(0);
    }

    /// Shows `score`, with the cursor on the first counter so that typing replaces it.
    pub(crate) fn set(&mut self, cx: &Context, score: Score) {
        self.set_pegs(cx, [score.black(), score.white()]);
    }

    fn set_pegs(&mut self, cx: &Context, pegs: [usize; 2]) {
        for (counter, figure) in self.counters.iter_mut().zip(order(cx).figures(pegs)) {
            *counter = Some(figure);
        }
        self.select(0);
    }

    /// Puts the cursor where typing should go on: in the first empty counter, or else in the first.
    pub(crate) fn move_to_first_empty(&mut self) {
        self.select(self.counters.iter().position(Option::is_none).unwrap_or(0));
    }

    fn select(&mut self, counter: usize) {
        self.cursor = counter.min(self.counters.len() - 1);
        self.last_filled = None;
        self.awaits_second_digit = false;
    }

    /// Applies a command for which [`Command::is_editing`] holds.
    pub(crate) fn edit(&mut self, cx: &Context, command: Command) -> Result<(), CommandError> {
        match command {
            Command::Type(typed) => self.type_char(cx, plain_char(typed))?,
            Command::Peg(_, button) => self.press_peg_button(cx, button)?,
            Command::Select(_, counter) => self.select(counter),
            Command::LEFT | Command::Edit(Edit::Home) => self.select(0),
            Command::RIGHT | Command::Edit(Edit::End) => self.select(1),
            Command::Edit(Edit::Clear) => self.clear(),
            Command::Edit(Edit::Delete) => self.empty(self.cursor),
            Command::Edit(Edit::Backspace) => {
                let last_full = self.counters.iter().rposition(Option::is_some);
                self.empty(self.last_filled.or(last_full).unwrap_or(0));
            }
            _ => {}
        }
        Ok(())
    }

    fn empty(&mut self, counter: usize) {
        self.counters[counter] = None;
        self.select(counter);
    }

    fn type_char(&mut self, cx: &Context, typed: char) -> Result<(), CommandError> {
        if let Some(digit) = typed.to_digit(10) {
            self.type_digit(cx.rules().holes(), digit as usize);
        } else if typed.is_alphanumeric() {
            return Err(wrong_key(cx, typed, "count"));
        } else if self.awaits_second_digit {
            self.select(self.cursor + 1);
        }
        Ok(())
    }

    fn type_digit(&mut self, holes: usize, digit: usize) {
        if self.awaits_second_digit {
            if 10 + digit <= holes {
                return self.fill(10 + digit);
            }
            self.select(self.cursor + 1);
        }
        if digit == 1 && holes >= 10 {
            self.counters[self.cursor] = Some(1);
            self.last_filled = Some(self.cursor);
            self.awaits_second_digit = true;
        } else {
            self.fill(digit);
        }
    }

    fn fill(&mut self, count: usize) {
        let counter = self.cursor;
        self.counters[counter] = Some(count);
        self.select(counter + 1);
        self.last_filled = Some(counter);
    }

    fn press_peg_button(&mut self, cx: &Context, button: PegButton) -> Result<(), CommandError> {
        let [black, white] = self.pegs(cx).unwrap_or_default();
        let pegs = match button {
            PegButton::NoPegs => [0, 0],
            _ if black + white >= cx.rules().holes() => {
                return Err("Each hole has a peg already. [none] starts again".into());
            }
            PegButton::AddBlack => [black + 1, white],
            PegButton::AddWhite => [black, white + 1],
        };
        self.set_pegs(cx, pegs);
        Ok(())
    }

    /// Takes a whole score in any notation, or one count at the cursor.
    pub(crate) fn paste(&mut self, cx: &Context, text: &str) -> Result<(), CommandError> {
        if !cx.capabilities.sends_emoji {
            return Err("This terminal drops emoji from a paste, so type the score".into());
        }
        let line = first_line(text)?;
        let single_digit = normalise(line).parse::<char>().ok().filter(char::is_ascii_digit);
        match (parse_score_in(cx.settings.score_order, cx.rules(), line), single_digit) {
            (Ok(score), _) => self.set(cx, score),
            (Err(_), Some(digit)) => self.type_char(cx, digit)?,
            (Err(error), None) => return Err(CommandError::check("the paste", error)),
        }
        Ok(())
    }

    /// The black and white pegs that the counters stand for. An empty counter counts as 0.
    pub(crate) fn pegs(&self, cx: &Context) -> Option<[usize; 2]> {
        let figure = |counter| self.counters.get(counter).copied().flatten().unwrap_or(0);
        order(cx).counts([figure(0), figure(1)])
    }

    /// What each counter counts, if that is not what the headings of the board say.
    pub(crate) fn unusual_labels(cx: &Context) -> Option<[&'static str; 2]> {
        match order(cx) {
            ScoreOrder::RightWrong => None,
            ScoreOrder::WrongRight => Some(["○", "●"]),
            ScoreOrder::TotalRight => Some(["all", "●"]),
            ScoreOrder::RightTotal => Some(["●", "all"]),
        }
    }

    /// The score in the counters, or why no guess can get it.
    pub(crate) fn score(&self, cx: &Context) -> Result<Score, CommandError> {
        if self.is_empty() {
            return Err("Type the score first".into());
        }
        if self.counters.contains(&None) {
            return Err("Fill both counters. Type 0 where there are none".into());
        }
        let [black, white] = self
            .pegs(cx)
            .ok_or_else(|| CommandError::check("the score", NotationError::TotalTooSmall))?;
        Score::new(cx.rules(), black, white)
            .map_err(|error| CommandError::check("the score", error))
    }
}

/// The order of the counters. A single counter always counts the right places, whatever the option
/// says.
fn order(cx: &Context) -> ScoreOrder {
    if cx.rules().tells_whites() { cx.settings.score_order } else { ScoreOrder::RightWrong }
}
