//! The key or the mouse event that a character or a complete escape sequence stands for.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

pub(super) fn typed(character: char) -> Option<KeyEvent> {
    Some(match character {
        '\r' => KeyCode::Enter.into(),
        '\t' => KeyCode::Tab.into(),
        '\x1b' => KeyCode::Esc.into(),
        '\x7f' => KeyCode::Backspace.into(),
        '\x01'..='\x1a' => {
            let letter = char::from(character as u8 - 1 + b'a');
            KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL)
        }
        _ if character.is_control() => return None,
        _ => KeyCode::Char(character).into(),
    })
}

pub(super) fn keypad_key(last: u8) -> Option<KeyCode> {
    match last {
        b'M' => Some(KeyCode::Enter),
        b'p'..=b'y' => Some(KeyCode::Char(char::from(last - b'p' + b'0'))),
        _ => cursor_key(last),
    }
}

pub(super) fn finished_sequence(parameters: &str, last: u8) -> Option<Event> {
    let fields: Vec<&str> = parameters.trim_start_matches('<').split(';').collect();
    let part = |field: usize, part: usize| fields.get(field)?.split(':').nth(part)?.parse().ok();
    let number = |field| part(field, 0);
    // The kitty protocol can report that a key was let go.
    if part(1, 1) == Some(3_u32) {
        return None;
    }
    let key = match last {
        b'M' if parameters.starts_with('<') => return mouse(number(0)?, number(1)?, number(2)?),
        b'u' => return kitty_key(number(0)?, number(1).unwrap_or(1)).map(Event::Key),
        b'~' => match number(0)? {
            1 | 7 => KeyCode::Home,
            3 => KeyCode::Delete,
            4 | 8 => KeyCode::End,
            5 => KeyCode::PageUp,
            6 => KeyCode::PageDown,
            11 => KeyCode::F(1),
            // xterm's modifyOtherKeys.
            27 => return kitty_key(number(2)?, number(1)?).map(Event::Key),
            _ => return None,
        },
        _ => cursor_key(last)?,
    };
    Some(Event::Key(key.into()))
}

/// A press of the left button, or a turn of the wheel. Terminals count cells from 1.
pub(super) fn mouse(button: u32, column: u32, row: u32) -> Option<Event> {
    const MODIFIERS: u32 = 4 | 8 | 16;
    let kind = match button & !MODIFIERS {
        0 => MouseEventKind::Down(MouseButton::Left),
        35 => MouseEventKind::Moved,
        64 => MouseEventKind::ScrollUp,
        65 => MouseEventKind::ScrollDown,
        _ => return None,
    };
    let from_0 = |cell: u32| u16::try_from(cell.checked_sub(1)?).ok();
    let column = from_0(column)?;
    let row = from_0(row)?;
    Some(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
}

fn cursor_key(last: u8) -> Option<KeyCode> {
    Some(match last {
        b'A' => KeyCode::Up,
        b'B' => KeyCode::Down,
        b'C' => KeyCode::Right,
        b'D' => KeyCode::Left,
        b'F' => KeyCode::End,
        b'H' => KeyCode::Home,
        b'P' => KeyCode::F(1),
        b'Z' => KeyCode::BackTab,
        _ => return None,
    })
}

/// A key in the kitty protocol, which an earlier program may have left turned on.
fn kitty_key(number: u32, modifiers: u32) -> Option<KeyEvent> {
    const KEYPAD_0: u32 = 57399;
    const KEYPAD_9: u32 = KEYPAD_0 + 9;
    const KEYPAD_ENTER: u32 = 57414;
    const CONTROL: u32 = 4;
    let mut key = match number {
        KEYPAD_0..=KEYPAD_9 => typed(char::from_digit(number - KEYPAD_0, 10)?),
        KEYPAD_ENTER => typed('\r'),
        // The other keys that type nothing are numbered in Unicode's private use area.
        0xe000..0xf900 => None,
        _ => typed(char::from_u32(number)?),
    }?;
    if modifiers.saturating_sub(1) & CONTROL != 0 {
        key.modifiers = KeyModifiers::CONTROL;
    }
    Some(key)
}
