//! Telling a paste from typing where the terminal does not, as on Windows. Nobody types two
//! characters in the same instant.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

/// Events that arrived in the same instant.
#[derive(Default)]
pub(super) struct Burst {
    events: Vec<Event>,
    text: String,
}

impl Burst {
    /// Whether `event` added to the text, so that more of a paste may follow.
    pub(super) fn push(&mut self, event: Event) -> bool {
        // A character that is on no key comes as an Alt code, which has only a release.
        let is_alt_code = |key: &KeyEvent| {
            matches!(key.code, KeyCode::Char(typed) if !typed.is_ascii())
                && self
                    .events
                    .last()
                    .and_then(Event::as_key_press_event)
                    .is_none_or(|last| last.code != key.code)
        };
        let typed = event
            .as_key_event()
            .filter(|key| key.is_press() || is_alt_code(key))
            .and_then(character);
        self.text.extend(typed);
        self.events.push(event);
        typed.is_some()
    }

    pub(super) fn is_paste(&self) -> bool {
        self.text.chars().nth(1).is_some()
    }

    /// The events, with the characters of a paste made into one.
    pub(super) fn into_events(mut self) -> Vec<Event> {
        if self.is_paste() {
            self.events.retain(|event| event.as_key_event().and_then(character).is_none());
            self.events.insert(0, Event::Paste(self.text));
        }
        self.events
    }
}

fn character(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<char> {
    // Ctrl and Alt together are AltGr, not a chord. A bare line feed arrives as Ctrl-Enter.
    let is_chord =
        modifiers.contains(KeyModifiers::CONTROL) != modifiers.contains(KeyModifiers::ALT);
    match code {
        KeyCode::Char(typed) if !is_chord => Some(typed),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEventKind;

    use super::*;

    fn gathered(events: Vec<Event>) -> Vec<Event> {
        let mut burst = Burst::default();
        events.into_iter().for_each(|event| _ = burst.push(event));
        burst.into_events()
    }

    fn keys(codes: &[KeyCode]) -> Vec<Event> {
        let key = |code, kind| Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind));
        let stroke = |&code| [key(code, KeyEventKind::Press), key(code, KeyEventKind::Release)];
        codes.iter().flat_map(stroke).collect()
    }

    #[test]
    fn characters_that_come_together_are_a_paste_and_no_commands() {
        let burst = keys(&[KeyCode::Char('q'), KeyCode::Enter, KeyCode::Char('é'), KeyCode::Esc]);
        let alt_code = keys(&[KeyCode::Char('●')]).split_off(1);
        let meant = [vec![Event::Paste("q\né●".into())], keys(&[KeyCode::Esc])];
        assert_eq!(gathered([burst, alt_code].concat()), meant.concat());
    }

    #[test]
    fn a_key_stays_a_key() {
        for burst in
            [keys(&[KeyCode::Char('q')]), keys(&[KeyCode::Up, KeyCode::Up, KeyCode::Enter])]
        {
            assert_eq!(gathered(burst.clone()), burst);
        }
    }
}
