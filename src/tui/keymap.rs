//! The one map from keys to commands. The help and the manual's key table are drawn from it.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::command::{Arrow, Command, Edit, Field, Page};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keystroke {
    Plain(KeyCode),
    Ctrl(char),
}

/// One line of the help.
#[derive(Debug)]
pub(crate) struct Binding {
    pub(crate) label: &'static str,
    pub(crate) action: &'static str,
    pub(crate) keys: &'static [(Keystroke, Command)],
}

const fn bind(
    label: &'static str,
    action: &'static str,
    keys: &'static [(Keystroke, Command)],
) -> Binding {
    Binding { label, action, keys }
}

const fn letter(letter: char) -> Keystroke {
    Keystroke::Plain(KeyCode::Char(letter))
}

/// The keys of the game. No command may use `a` to `f`, which are symbols on larger boards.
#[rustfmt::skip]
pub(crate) const PLAYING: &[Binding] = {
    use {Command as C, Keystroke::{Ctrl, Plain}, KeyCode as K};
    &[
        bind("p", "menu", &[(letter('p'), C::Open(Page::Menu))]),
        bind("m", "to the match, and back", &[(letter('m'), C::Match)]),
        bind("n", "new game", &[(letter('n'), C::New(None))]),
        bind("v", "reveal, and give up", &[(letter('v'), C::Reveal)]),
        bind("r", "a random number of yours", &[(letter('r'), C::Random)]),
        bind("u", "retract a score or a row", &[(letter('u'), C::Retract)]),
        bind("l", "allow for a wrong score (helper)", &[(letter('l'), C::AllowWrongScore)]),
        bind("h", "hint, in three steps", &[(letter('h'), C::Hint)]),
        bind("k", "keep a hint in the notes", &[(letter('k'), C::KeepHint)]),
        bind("x", "notes", &[(letter('x'), C::Notes)]),
        bind("z Ctrl-R", "undo, redo a note", &[(letter('z'), C::UndoNote), (Ctrl('r'), C::RedoNote), (Ctrl('y'), C::RedoNote)]),
        bind("w", "review your game", &[(letter('w'), C::Open(Page::Review))]),
        bind("y", "share, or challenge", &[(letter('y'), C::Open(Page::Share))]),
        bind("i", "statistics", &[(letter('i'), C::Open(Page::Statistics))]),
        bind("o", "options", &[(letter('o'), C::Open(Page::Options))]),
        bind("? F1", "help", &[(letter('?'), C::Open(Page::Help)), (Plain(K::F(1)), C::Open(Page::Help))]),
        bind("q Ctrl-C", "quit", &[(letter('q'), C::Quit), (Ctrl('c'), C::Quit)]),
    ]
};

/// The keys for fields, and for the terminal.
#[rustfmt::skip]
pub(crate) const EDITING: &[Binding] = {
    use {Command as C, Keystroke::{Ctrl, Plain}, KeyCode as K};
    &[
        // Terminals send Ctrl-J for a line feed, and some send Ctrl-H for Backspace.
        bind("Enter", "guess, score; next game", &[(Plain(K::Enter), C::Enter), (Ctrl('j'), C::Enter), (Ctrl('m'), C::Enter)]),
        bind("Tab Shift-Tab", "next, previous field", &[(Plain(K::Tab), C::NextField), (Plain(K::BackTab), C::PreviousField)]),
        bind("g s t", "guess, score, target", &[(letter('g'), C::GoTo(Field::Guess)), (letter('s'), C::GoTo(Field::Score)), (letter('t'), C::GoTo(Field::Target))]),
        bind("← → Home End", "choose a hole", &[(Plain(K::Left), C::Arrow(Arrow::Left)), (Plain(K::Right), C::Arrow(Arrow::Right)), (Plain(K::Home), C::Edit(Edit::Home)), (Plain(K::End), C::Edit(Edit::End))]),
        bind("Backspace Del", "empty a hole", &[(Plain(K::Backspace), C::Edit(Edit::Backspace)), (Ctrl('h'), C::Edit(Edit::Backspace)), (Plain(K::Delete), C::Edit(Edit::Delete))]),
        bind("Esc", "empty the row; menu", &[(Plain(K::Esc), C::Escape)]),
        bind("Ctrl-U", "empty the row", &[(Ctrl('u'), C::Edit(Edit::Clear))]),
        bind("↑ ↓", "copy an earlier guess", &[(Plain(K::Up), C::Arrow(Arrow::Up)), (Plain(K::Down), C::Arrow(Arrow::Down))]),
        bind("PgUp PgDn", "scroll", &[(Plain(K::PageUp), C::PageUp), (Plain(K::PageDown), C::PageDown)]),
        bind("Ctrl-Z", "suspend", &[(Ctrl('z'), C::Suspend)]),
        bind("Ctrl-L", "repaint", &[(Ctrl('l'), C::Repaint)]),
    ]
};

pub(crate) fn bindings() -> impl Iterator<Item = &'static Binding> {
    PLAYING.iter().chain(EDITING)
}

fn keys() -> impl Iterator<Item = (Keystroke, Command)> {
    bindings().flat_map(|binding| binding.keys).copied()
}

fn bound_to(key: Keystroke) -> Option<Command> {
    keys().find(|&(known, _)| known == key).map(|(_, command)| command)
}

/// The Ctrl and Alt keys that are held. Windows reports AltGr, which only picks a character, as both.
fn chord(event: KeyEvent) -> KeyModifiers {
    let both = KeyModifiers::ALT | KeyModifiers::CONTROL;
    let chord = event.modifiers & both;
    if cfg!(windows) && chord == both { KeyModifiers::NONE } else { chord }
}

/// Terminals send an Alt chord as Esc followed at once by the key, so it is taken as those two.
pub(crate) fn is_alt_chord(event: KeyEvent) -> bool {
    chord(event).contains(KeyModifiers::ALT)
}

/// The command of a key press. Every character comes as [`Command::Type`], because only the app
/// knows whether it is a symbol or a command now.
pub(crate) fn command(event: KeyEvent) -> Option<Command> {
    match event.code {
        KeyCode::Char(typed) if chord(event).contains(KeyModifiers::CONTROL) => {
            bound_to(Keystroke::Ctrl(typed.to_ascii_lowercase()))
        }
        KeyCode::Char(typed) => Some(Command::Type(typed)),
        code => bound_to(Keystroke::Plain(code)),
    }
}

/// The command that a character is bound to, in either case.
pub(crate) fn command_of(typed: char) -> Option<Command> {
    bound_to(letter(typed.to_ascii_lowercase()))
}

/// What a letter does in a list, as in vi.
pub(crate) fn step_in_list(typed: char) -> Option<Command> {
    match typed.to_ascii_lowercase() {
        'j' => Some(Command::Arrow(Arrow::Down)),
        'k' => Some(Command::Arrow(Arrow::Up)),
        _ => None,
    }
}

/// The keys for `command`, the usual one first.
pub(crate) fn keys_for(command: Command) -> Vec<Keystroke> {
    let command = match command {
        Command::New(_) => Command::New(None),
        Command::Submit(_) => Command::Enter,
        Command::Type(typed) => return vec![letter(typed)],
        other => other,
    };
    keys().filter(|&(_, bound)| bound == command).map(|(key, _)| key).collect()
}

impl Keystroke {
    /// The character, if this is the plain key of a command that could also be typed as text.
    pub(crate) fn command_letter(self) -> Option<char> {
        match self {
            Self::Plain(KeyCode::Char(typed)) if command_of(typed).is_some() => Some(typed),
            _ => None,
        }
    }
}

impl fmt::Display for Keystroke {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            // crossterm calls it Return on macOS.
            Self::Plain(KeyCode::Enter) => f.write_str("Enter"),
            Self::Plain(KeyCode::PageDown) => f.write_str("PgDn"),
            Self::Plain(code) => code.fmt(f),
            Self::Ctrl(letter) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_meanings_and_none_is_a_symbol() {
        let keys: Vec<_> = keys().map(|(key, _)| key).collect();
        for (index, key) in keys.iter().enumerate() {
            assert!(!keys[..index].contains(key), "{key:?}");
            assert!(!matches!(key, Keystroke::Plain(KeyCode::Char(c)) if c.is_ascii_hexdigit()));
        }
    }

    #[test]
    fn the_manual_has_the_same_key_table() {
        let rows = bindings().map(|binding| {
            let keys: Vec<_> = binding.label.split(' ').map(|key| format!("`{key}`")).collect();
            format!("| {} | {} |\n", keys.join(" "), binding.action)
        });
        let table = format!("| Key | Action |\n|---|---|\n{}\n", rows.collect::<String>());
        let manual = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/playing.md");
        let manual = std::fs::read_to_string(manual).unwrap();
        assert!(manual.contains(&table), "docs/playing.md should hold:\n{table}");
    }
}
