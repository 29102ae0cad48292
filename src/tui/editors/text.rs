//! One line of text, such as a name or a challenge code.

use tui_input::{Input, InputRequest};

use crate::tui::command::{Command, Edit};

/// The most bytes in the line: enough for a challenge with a long game on the largest board.
const CAPACITY: usize = 8192;

#[derive(Clone, Debug, Default)]
pub(crate) struct TextEditor(Input);

impl TextEditor {
    pub(crate) fn new(text: &str) -> Self {
        Self(Input::new(text.to_owned()))
    }

    pub(crate) fn input(&self) -> &Input {
        &self.0
    }

    pub(crate) fn text(&self) -> &str {
        self.0.value()
    }

    /// Applies a command for which [`Command::is_editing`] holds.
    pub(crate) fn edit(&mut self, command: Command) {
        let request = match command {
            Command::Type(typed) => return self.insert([typed]),
            Command::LEFT => InputRequest::GoToPrevChar,
            Command::RIGHT => InputRequest::GoToNextChar,
            Command::Edit(Edit::Home) => InputRequest::GoToStart,
            Command::Edit(Edit::End) => InputRequest::GoToEnd,
            Command::Edit(Edit::Backspace) => InputRequest::DeletePrevChar,
            Command::Edit(Edit::Delete) => InputRequest::DeleteNextChar,
            Command::Edit(Edit::Clear) => InputRequest::DeleteLine,
            _ => return,
        };
        self.0.handle(request);
    }

    /// Inserts characters at the cursor, leaving out control characters.
    pub(crate) fn insert(&mut self, characters: impl IntoIterator<Item = char>) {
        for character in characters.into_iter().filter(|character| !character.is_control()) {
            if self.text().len() >= CAPACITY {
                break;
            }
            self.0.handle(InputRequest::InsertChar(character));
        }
    }
}
