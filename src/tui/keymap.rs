//! The one map from keys to commands. The help and the manual's key table are drawn from it.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::command::{Command, Direction, Edit, Focus};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Plain(KeyCode),
    Ctrl(char),
}

/// One line of the help.
#[derive(Debug)]
pub(super) struct Binding {
    pub(super) label: &'static str,
    pub(super) action: &'static str,
    pub(super) keys: &'static [(Key, Command)],
}

const fn bind(
    label: &'static str,
    action: &'static str,
    keys: &'static [(Key, Command)],
) -> Binding {
    Binding { label, action, keys }
}

const fn letter(letter: char) -> Key {
    Key::Plain(KeyCode::Char(letter))
}

/// No command may use `a` to `f`, which are symbols on larger boards.
#[rustfmt::skip]
pub(super) const BINDINGS: &[Binding] = {
    use {Command as C, Key::{Ctrl, Plain}, KeyCode as K};
    &[
        // Terminals send Ctrl-J for a line feed, and some send Ctrl-H for Backspace.
        bind("Enter", "the field's button", &[(Plain(K::Enter), C::Enter), (Ctrl('j'), C::Enter), (Ctrl('m'), C::Enter)]),
        bind("Tab Shift-Tab", "next, previous field", &[(Plain(K::Tab), C::NextField), (Plain(K::BackTab), C::PreviousField)]),
        bind("g s t", "guess, score, target", &[(letter('g'), C::Focus(Focus::Guess)), (letter('s'), C::Focus(Focus::Score)), (letter('t'), C::Focus(Focus::Target))]),
        bind("← → Home End", "move in the field", &[(Plain(K::Left), C::Arrow(Direction::Left)), (Plain(K::Right), C::Arrow(Direction::Right)), (Plain(K::Home), C::Edit(Edit::Home)), (Plain(K::End), C::Edit(Edit::End))]),
        bind("Backspace Del", "rub out a symbol", &[(Plain(K::Backspace), C::Edit(Edit::Backspace)), (Ctrl('h'), C::Edit(Edit::Backspace)), (Plain(K::Delete), C::Edit(Edit::Delete))]),
        bind("Esc Ctrl-U", "clear; Esc closes too", &[(Plain(K::Esc), C::Escape), (Ctrl('u'), C::Edit(Edit::Clear))]),
        bind("↑ ↓", "recall a guess", &[(Plain(K::Up), C::Arrow(Direction::Up)), (Plain(K::Down), C::Arrow(Direction::Down))]),
        bind("PgUp PgDn", "scroll", &[(Plain(K::PageUp), C::PageUp), (Plain(K::PageDown), C::PageDown)]),
        bind("Ctrl-Z", "suspend", &[(Ctrl('z'), C::Suspend)]),
        bind("Ctrl-L", "repaint", &[(Ctrl('l'), C::Repaint)]),
        bind("q Ctrl-C", "quit", &[(letter('q'), C::Quit), (Ctrl('c'), C::Quit)]),
        bind("n", "new game", &[(letter('n'), C::New(None))]),
        bind("v", "give up and reveal", &[(letter('v'), C::Reveal)]),
        bind("u", "retract a score", &[(letter('u'), C::Retract)]),
        bind("r", "a random number to find", &[(letter('r'), C::Random)]),
        bind("m", "start or leave a match", &[(letter('m'), C::Match)]),
        bind("h", "hint, in three steps", &[(letter('h'), C::Hint)]),
        bind("x", "notes", &[(letter('x'), C::Notes)]),
        bind("w", "review your game", &[(letter('w'), C::Review)]),
        bind("i", "statistics", &[(letter('i'), C::Statistics)]),
        bind("o", "options", &[(letter('o'), C::Options)]),
        bind("? F1", "help", &[(letter('?'), C::Help), (Plain(K::F(1)), C::Help)]),
    ]
};

/// The commands of one key press. Esc followed at once by another key arrives as an Alt chord,
/// and means both.
pub(super) fn commands(event: KeyEvent) -> impl Iterator<Item = Command> {
    let (alt, ctrl) = (KeyModifiers::ALT, KeyModifiers::CONTROL);
    let chord = event.modifiers & (alt | ctrl);
    // Windows reports AltGr, which only picks a character, as Ctrl with Alt.
    let chord = if cfg!(windows) && chord == alt | ctrl { KeyModifiers::NONE } else { chord };
    let key = match event.code {
        KeyCode::Char(typed) if chord.contains(ctrl) => Key::Ctrl(typed.to_ascii_lowercase()),
        KeyCode::Char(typed) => letter(typed.to_ascii_lowercase()),
        code => Key::Plain(code),
    };
    let bound = BINDINGS.iter().flat_map(|binding| binding.keys).find(|(known, _)| *known == key);
    let command = match (bound, key) {
        (Some(&(_, command)), _) => Some(command),
        (None, Key::Plain(KeyCode::Char(typed))) => Some(Command::Type(typed)),
        (None, _) => None,
    };
    chord.contains(alt).then_some(Command::Escape).into_iter().chain(command)
}

/// How the first key for `command` is written.
pub(super) fn key_for(command: Command) -> String {
    let command = if let Command::New(_) = command { Command::New(None) } else { command };
    let mut keys = BINDINGS.iter().flat_map(|binding| binding.keys);
    match keys.find(|(_, bound)| *bound == command) {
        Some((Key::Plain(KeyCode::Enter), _)) | None => "Enter".to_owned(),
        Some((Key::Plain(code), _)) => code.to_string(),
        Some((Key::Ctrl(letter), _)) => format!("Ctrl-{}", letter.to_ascii_uppercase()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_meanings_and_none_is_a_symbol() {
        let keys: Vec<_> = BINDINGS.iter().flat_map(|b| b.keys).map(|(key, _)| *key).collect();
        for (index, key) in keys.iter().enumerate() {
            assert!(!keys[..index].contains(key), "{key:?}");
            assert!(!matches!(key, Key::Plain(KeyCode::Char(c)) if c.is_ascii_hexdigit()));
        }
    }

    #[test]
    fn the_manual_has_the_same_key_table() {
        let rows = BINDINGS.iter().map(|binding| {
            let keys: Vec<_> = binding.label.split(' ').map(|key| format!("`{key}`")).collect();
            format!("| {} | {} |\n", keys.join(" "), binding.action)
        });
        let table = format!("| Key | Action |\n|---|---|\n{}\n", rows.collect::<String>());
        let manual = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/playing.md");
        let manual = std::fs::read_to_string(manual).unwrap();
        assert!(manual.contains(&table), "docs/playing.md should hold:\n{table}");
    }
}
