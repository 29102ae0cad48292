//! The state of what is being entered or scrolled. Widgets draw it.

mod code;
mod paste;
mod score;
mod scroll;
mod text;

pub(crate) use code::{CodeEditor, CodeRole};
pub(crate) use paste::{PASTE_LIMIT, first_line, pasted_lines};
pub(crate) use score::ScoreEditor;
pub(crate) use scroll::Scroll;
pub(crate) use text::TextEditor;

use super::{
    command::{Command, Page},
    context::{CommandError, Context},
    keymap,
};
use crate::engine::notation::{excerpt, normalise};

/// The plain form of a full-width digit or letter.
pub(crate) fn plain_char(typed: char) -> char {
    normalise(typed.encode_utf8(&mut [0; 4])).chars().next().unwrap_or(' ')
}

/// The error for a key that is not a `wanted` thing. It says how to reach the commands, also from
/// a keyboard without Latin letters.
pub(crate) fn wrong_key(cx: &Context, typed: char, wanted: &str) -> CommandError {
    let key = excerpt(&typed.to_string());
    let way_on = match keymap::command_of(typed) {
        Some(command) => format!("{} is its command", cx.key(command)),
        None if typed.is_ascii() => format!("{} lists the keys", cx.key(Command::Open(Page::Help))),
        None => "Esc on an empty row opens the menu, which has every command".to_owned(),
    };
    format!("The key {key} is not a {wanted}. {way_on}").into()
}
