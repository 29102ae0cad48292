//! Entering and correcting the helper's rows.

use super::{GUESS, HelperPane, SCORE, SIDE, TRIES};
use crate::{
    engine::board::Clue,
    game::{Helper, Move, MoveError},
    tui::{
        command::{Command, Edit, Field},
        component::{Effect, HANDLED, HandleResult, NOT_HANDLED, handled, handled_if},
        context::Context,
        editors::{Scroll, plain_char},
    },
};

const MOST_TRIES: usize = 99;

impl HelperPane {
    pub(super) fn handle_command(
        &mut self,
        cx: &Context,
        helper: &Helper,
        command: Command,
    ) -> HandleResult {
        let played = helper.board().len();
        match command {
            // The helper has no target, so the key for the target row goes to the tries left.
            Command::GoTo(Field::Target) => handled([Effect::Focus(TRIES)]),
            Command::AddTries(more) => add_tries(helper, more),
            Command::AllowWrongScore => {
                handled([Effect::Play(Move::AllowWrongScore(!helper.allows_wrong_score()))])
            }
            Command::Retract => change_rows(self.edited_row.map_or(Move::Retract, Move::RemoveRow)),
            Command::PlayedRow { row, place, .. } => self.edit_row(cx, helper, row, place),
            Command::PageUp | Command::PageDown | Command::Scroll(..) => handled_if(
                self.scroll.handle(command, self.row_count(helper), cx.layout.visible_rows()),
            ),
            _ if cx.focus == TRIES => self.edit_tries(helper, command),
            Command::Enter if self.offers_repair(cx) => {
                self.repairs.offer().map_or(HANDLED, change_rows)
            }
            _ if self.offers_repair(cx) && self.repairs.browse(command) => HANDLED,
            Command::Enter => self.submit(cx, helper),
            Command::Escape => self.escape(cx),
            Command::UP if played > 0 => {
                self.edit_row(cx, helper, self.edited_row.unwrap_or(played).saturating_sub(1), None)
            }
            Command::DOWN => {
                self.edited_row.map_or(HANDLED, |row| self.edit_row(cx, helper, row + 1, None))
            }
            _ if command.is_editing() => {
                self.check_open(helper)?;
                self.edit(cx, command)
            }
            _ => NOT_HANDLED,
        }
    }

    fn edit(&mut self, cx: &Context, command: Command) -> HandleResult {
        match (cx.focus, command) {
            // A guess runs on into its score, so `012302` is a whole row.
            (GUESS, Command::Type(typed))
                if self.is_guess_complete(cx) && !typed.is_alphabetic() =>
            {
                self.score.edit(cx, command)?;
                handled([Effect::Focus(SCORE)])
            }
            (GUESS, _) => self.guess.edit(cx, command).and(HANDLED),
            (_, Command::Edit(Edit::Backspace)) if self.score.is_empty() => {
                handled([Effect::Focus(GUESS)])
            }
            _ => self.score.edit(cx, command).and(HANDLED),
        }
    }

    /// Esc undoes one step of entering a row.
    fn escape(&mut self, cx: &Context) -> HandleResult {
        if self.edited_row.is_some() {
            handled([Effect::Reset(SIDE), Effect::FollowTurn])
        } else if self.proposed.pop_front().is_some() {
            handled([Effect::Reset(SIDE), self.focus_for_next_row()])
        } else if cx.focus == SCORE && !self.score.is_empty() {
            self.score.clear();
            HANDLED
        } else if cx.focus == SCORE {
            handled([Effect::Focus(GUESS)])
        } else if !self.guess.is_empty() {
            self.guess.clear();
            HANDLED
        } else {
            NOT_HANDLED
        }
    }

    /// Enter in the guess goes on to its score, and Enter in the score adds the row.
    fn submit(&mut self, cx: &Context, helper: &Helper) -> HandleResult {
        if helper.is_stopped() && self.guess.is_empty() {
            return handled([Effect::Play(Move::Resume)]);
        }
        self.check_open(helper)?;
        self.guess.move_to_first_empty();
        let guess = match helper.suggestion() {
            _ if !self.guess.is_empty() || self.edited_row.is_some() => self.guess.code(cx)?,
            Some(suggestion) => suggestion.guess,
            None if helper.is_inconsistent() => {
                return Err("No code fits these rows, so there is no guess to suggest".into());
            }
            None => return Err(MoveError::Busy.into()),
        };
        if cx.focus != SCORE {
            self.guess.set(guess);
            return handled([Effect::Focus(SCORE)]);
        }
        self.score.move_to_first_empty();
        let clue = Clue { guess, score: self.score.score(cx)? };
        if let Some(row) = self.edited_row {
            return change_rows(Move::CorrectRow(row, clue));
        }
        if clue.is_win() && self.proposed.len() > 1 {
            return Err(MoveError::RowAfterWin.into());
        }
        self.proposed.pop_front();
        handled([
            Effect::Play(Move::AddRows(vec![clue])),
            Effect::Reset(SIDE),
            self.focus_for_next_row(),
        ])
    }

    fn focus_for_next_row(&self) -> Effect {
        if self.proposed.is_empty() { Effect::FollowTurn } else { Effect::Focus(SCORE) }
    }

    /// Puts a played row into the editors, to be corrected. Past the last row they are empty again.
    fn edit_row(
        &mut self,
        cx: &Context,
        helper: &Helper,
        row: usize,
        place: Option<usize>,
    ) -> HandleResult {
        let Some(clue) = helper.board().clues().get(row) else {
            return handled([Effect::Reset(SIDE), Effect::Focus(GUESS)]);
        };
        self.edited_row = Some(row);
        self.guess.set(clue.guess);
        self.guess.select(place.unwrap_or(0));
        self.score.set(cx, clue.score);
        let height = cx.layout.visible_rows();
        if !self.scroll.visible(self.row_count(helper), height).contains(&row) {
            self.scroll = Scroll::centred_on(row, height);
        }
        handled([Effect::Focus(GUESS)])
    }

    /// The tries left take effect as they are typed.
    fn edit_tries(&mut self, helper: &Helper, command: Command) -> HandleResult {
        let now = helper.tries_left().unwrap_or(0);
        let tries = match command {
            Command::Enter | Command::Escape => return handled([Effect::FollowTurn]),
            Command::UP | Command::RIGHT => return add_tries(helper, 1),
            Command::DOWN | Command::LEFT => return add_tries(helper, -1),
            Command::Type(typed) => {
                let digit = plain_char(typed).to_digit(10).ok_or("Type the tries that are left")?;
                let so_far = if self.is_typing_tries { now } else { 0 };
                so_far * 10 + digit as usize
            }
            Command::Edit(Edit::Backspace) => now / 10,
            Command::Edit(Edit::Delete | Edit::Clear) => 0,
            _ => return NOT_HANDLED,
        };
        if tries > MOST_TRIES {
            return Err(format!("The tries left are 1 to {MOST_TRIES}, or 0 for no limit").into());
        }
        self.is_typing_tries = true;
        set_tries(tries)
    }
}

fn add_tries(helper: &Helper, more: isize) -> HandleResult {
    set_tries(helper.tries_left().unwrap_or(0).saturating_add_signed(more).min(MOST_TRIES))
}

/// Sets the tries left. 0 stands for no limit.
fn set_tries(tries: usize) -> HandleResult {
    handled([Effect::Play(Move::TriesLeft((tries > 0).then_some(tries)))])
}

fn change_rows(change: Move) -> HandleResult {
    handled([Effect::Play(change), Effect::Reset(SIDE), Effect::FollowTurn])
}
