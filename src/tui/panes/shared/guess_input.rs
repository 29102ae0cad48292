//! The entry row and the notes of a pane where the player guesses, which share the keyboard.

use super::{GuessEntry, Notebook};
use crate::tui::{
    command::Command,
    component::{HandleResult, NOT_HANDLED, Response},
    context::Context,
};

pub(crate) struct GuessInput {
    pub(crate) entry: GuessEntry,
    pub(crate) notebook: Notebook,
}

impl GuessInput {
    pub(crate) fn has_entry(&self, cx: &Context) -> bool {
        self.notebook.is_focused(cx) || self.entry.has_entry(cx)
    }

    /// Offers the command to the notes first, because their keys also work from the entry row.
    pub(crate) fn handle(&mut self, cx: &Context, command: Command) -> HandleResult {
        match self.notebook.handle(cx, command)? {
            Response::NotHandled => self.entry.handle(cx, command),
            handled => Ok(handled),
        }
    }

    pub(crate) fn paste(&mut self, cx: &Context, text: &str) -> HandleResult {
        if self.notebook.is_focused(cx) { NOT_HANDLED } else { self.entry.paste(cx, text) }
    }
}
