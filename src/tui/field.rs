//! A one-line input for symbols.

use super::command::Edit;

/// Twice the longest code: room to be wrong in, so that a symbol too many is explained and not
/// silently dropped.
pub(super) const CAPACITY: usize = 32;

/// Holds only ASCII, so a byte is a character.
#[derive(Clone, Debug, Default)]
pub(super) struct Field {
    text: String,
    cursor: usize,
    /// The text has served its purpose, and typing replaces it.
    spent: bool,
}

impl Field {
    pub(super) fn holding(text: impl ToString) -> Self {
        let text = text.to_string();
        Self { cursor: text.len(), text, spent: false }
    }

    pub(super) fn spent(text: impl ToString) -> Self {
        Self { spent: true, ..Self::holding(text) }
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn cursor(&self) -> usize {
        self.cursor
    }

    pub(super) fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub(super) fn is_spent(&self) -> bool {
        self.spent
    }

    pub(super) fn insert(&mut self, typed: char) {
        if self.spent {
            *self = Self::default();
        }
        if typed.is_ascii() && self.text.len() < CAPACITY {
            self.text.insert(self.cursor, typed);
            self.cursor += 1;
        }
    }

    pub(super) fn step(&mut self, by: isize) {
        self.cursor = self.cursor.saturating_add_signed(by).min(self.text.len());
        self.spent = false;
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        self.spent = false;
        match edit {
            Edit::Backspace if self.cursor > 0 => {
                self.cursor -= 1;
                self.text.remove(self.cursor);
            }
            Edit::Delete if self.cursor < self.text.len() => {
                self.text.remove(self.cursor);
            }
            Edit::Backspace | Edit::Delete => {}
            Edit::Home => self.cursor = 0,
            Edit::End => self.cursor = self.text.len(),
            Edit::Clear => *self = Self::default(),
        }
    }
}
