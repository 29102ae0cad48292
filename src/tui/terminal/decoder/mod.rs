//! Turns the bytes that a Unix terminal sends into keys, clicks and pastes.
//!
//! crossterm's parser cannot be used for this. It merges `Esc Esc` into one key, takes a sequence
//! that arrives in pieces for keys, and types out the terminal's own replies. It also blocks after
//! a key that it does not know, and cannot be kept from reading while the game is in the background.

mod keys;

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use keys::{finished_sequence, keypad_key, mouse, typed};

use crate::tui::{editors::PASTE_LIMIT, theme::Background};

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const CTRL_C: u8 = 0x03;
const END_OF_PASTE: &[u8] = b"\x1b[201~";
/// How long the next byte of a sequence is waited for: longer than the gaps of a slow link, and
/// too short to be felt after the key Esc.
const SEQUENCE_WAIT: Duration = Duration::from_millis(120);
/// The wait inside what no key can have sent: a paste, a reply, or a sequence with parameters.
const LONG_WAIT: Duration = Duration::from_millis(500);
/// No sequence that means anything here has more bytes of parameters.
const PARAMETERS_KEPT: usize = 32;
/// How the terminal's answer about its background begins, after `Esc ]`.
const BACKGROUND_REPLY: &str = "11;";

#[derive(Debug, Default)]
enum State {
    #[default]
    Text,
    /// Inside a character of several bytes.
    Character(Vec<u8>),
    /// After Esc, which is a key or the start of a sequence.
    Escape,
    /// After an Esc that was taken for a key, because nothing followed it in time.
    Escaped,
    /// After `Esc [`, with the parameters so far.
    Sequence(String),
    /// After `Esc O`.
    Keypad,
    /// After `Esc [ [`, which the Linux console sends for its function keys.
    ConsoleKey,
    /// After `Esc [ M`, the oldest form of mouse report.
    Mouse(Vec<u8>),
    Paste(Vec<u8>),
    /// After `Esc ]`, `Esc P` or `Esc _`, with any digits since. This may begin a control string,
    /// or be an Alt chord with typing after it.
    StringStart(String),
    /// Inside one of ECMA-48's control strings, in which a terminal replies to a question.
    ControlString(String),
    /// After an Esc inside a control string. A `\` now ends the string.
    ControlStringEnd,
}

#[derive(Debug, Default)]
pub(super) struct Decoder {
    state: State,
    events: Vec<Event>,
    /// An Esc came just before this sequence. It is a key, unless it is Alt with an arrow.
    has_pending_escape: bool,
    background: Option<Background>,
}

impl Decoder {
    /// The events that these bytes complete.
    pub(super) fn decode(&mut self, bytes: &[u8]) -> Vec<Event> {
        // Treat the last Esc as the start of a sequence after all. A slow link can delay the rest
        // of a sequence, whereas nobody types a bracket and more in one instant.
        if matches!((&self.state, bytes), (State::Escaped, [b'[' | b']', _, ..])) {
            self.state = State::Escape;
        }
        // Ctrl-C on its own was pressed and not pasted, so the end of the paste has been lost.
        if matches!((&self.state, bytes), (State::Paste(_), [CTRL_C])) {
            self.events = self.expire();
        }
        bytes.iter().for_each(|&byte| self.feed(byte));
        std::mem::take(&mut self.events)
    }

    /// The background, if the terminal has just told it.
    pub(super) fn take_background(&mut self) -> Option<Background> {
        self.background.take()
    }

    /// How long to wait for the rest of what has been begun, or `None` to wait for ever. While the
    /// game `expects_answer` from the terminal, a lone Esc is likely to be the start of that.
    pub(super) fn timeout(&self, expects_answer: bool) -> Option<Duration> {
        match &self.state {
            State::Text | State::Escaped => None,
            State::ControlString(reply) if reply.starts_with(BACKGROUND_REPLY) => None,
            State::Paste(_) | State::ControlString(_) | State::ControlStringEnd => Some(LONG_WAIT),
            State::Sequence(parameters) if !parameters.is_empty() => Some(LONG_WAIT),
            _ if expects_answer => Some(LONG_WAIT),
            _ => Some(SEQUENCE_WAIT),
        }
    }

    /// Called when the timeout has passed. An Esc was then the key, and a paste is over.
    pub(super) fn expire(&mut self) -> Vec<Event> {
        self.flush_escape();
        match std::mem::take(&mut self.state) {
            State::Escape => {
                self.press(Some(KeyCode::Esc));
                self.state = State::Escaped;
            }
            State::Paste(text) => _ = self.end_paste(&text),
            State::StringStart(digits) => self.type_out(&digits),
            _ => {}
        }
        std::mem::take(&mut self.events)
    }

    fn flush_escape(&mut self) {
        if std::mem::take(&mut self.has_pending_escape) {
            self.events.push(Event::Key(KeyCode::Esc.into()));
        }
    }

    fn feed(&mut self, byte: u8) {
        self.state = match (std::mem::take(&mut self.state), byte) {
            (State::Paste(text), _) => self.paste(text, byte),
            (State::Escape, b'[') => State::Sequence(String::new()),
            (State::Escape, b'O') => State::Keypad,
            (State::Escape, b']' | b'P' | b'_') => State::StringStart(String::new()),
            (State::StringStart(digits), _) => self.string_start(digits, byte),
            // Option with an arrow on macOS, and Shift-Tab on the Linux console.
            (State::Escape, b'b') => self.press(Some(KeyCode::Left)),
            (State::Escape, b'f') => self.press(Some(KeyCode::Right)),
            (State::Escape, b'\t') => self.press(Some(KeyCode::BackTab)),
            (State::Escape, ESC) => {
                self.flush_escape();
                self.has_pending_escape = true;
                State::Escape
            }
            (State::ControlString(reply), BELL | ESC) => {
                self.background = background(&reply).or(self.background);
                if byte == BELL { State::Text } else { State::ControlStringEnd }
            }
            (State::ControlStringEnd, b'\\') => State::Text,
            (State::ControlString(mut reply), _) if continues_reply(&reply, byte) => {
                reply.extend((reply.len() < PARAMETERS_KEPT).then_some(char::from(byte)));
                State::ControlString(reply)
            }
            (State::ControlStringEnd, _) => {
                self.state = State::Escape;
                return self.feed(byte);
            }
            (State::Escape, b' '..=b'~') => {
                let key = KeyEvent::new(KeyCode::Char(byte.into()), KeyModifiers::ALT);
                self.emit(Some(Event::Key(key)))
            }
            (State::Escape, _) => {
                self.press(Some(KeyCode::Esc));
                self.text(byte)
            }
            (State::Character(begun), 0x80..0xc0) => self.character([&begun[..], &[byte]].concat()),
            (State::Mouse(report), b' '..) => self.old_mouse([&report[..], &[byte]].concat()),
            (State::Sequence(parameters), b' '..=b'~') => self.sequence(parameters, byte),
            (State::Keypad, b'0'..=b'9' | b';') => State::Keypad,
            (State::Keypad, b' '..=b'~') => self.press(keypad_key(byte)),
            (State::ConsoleKey, b' '..=b'~') => self.press((byte == b'A').then_some(KeyCode::F(1))),
            // A byte that cannot go on with a sequence ends it, and counts for itself.
            _ => self.text(byte),
        };
        if matches!(self.state, State::Text) {
            self.flush_escape();
        }
    }

    /// A terminal's reply goes on with a number and one of a few signs. Anything else is typing.
    fn string_start(&mut self, mut digits: String, byte: u8) -> State {
        const MOST_DIGITS: usize = 4;
        let begins_reply = b";>$+!|=".contains(&byte) || (byte == b'G' && digits.is_empty());
        if begins_reply {
            digits.push(byte.into());
            State::ControlString(digits)
        } else if byte.is_ascii_digit() && digits.len() < MOST_DIGITS {
            digits.push(byte.into());
            State::StringStart(digits)
        } else {
            self.type_out(&digits);
            self.text(byte)
        }
    }

    fn type_out(&mut self, digits: &str) {
        for digit in digits.chars() {
            self.press(Some(KeyCode::Char(digit)));
        }
    }

    fn emit(&mut self, event: Option<Event>) -> State {
        let is_sideways = |event: &Event| {
            event
                .as_key_event()
                .is_some_and(|key| matches!(key.code, KeyCode::Left | KeyCode::Right))
        };
        self.has_pending_escape &= !event.as_ref().is_some_and(is_sideways);
        self.flush_escape();
        self.events.extend(event);
        State::Text
    }

    fn press(&mut self, key: Option<KeyCode>) -> State {
        self.emit(key.map(|key| Event::Key(key.into())))
    }

    fn text(&mut self, byte: u8) -> State {
        match byte {
            ESC => State::Escape,
            0x80.. => self.character(vec![byte]),
            _ => self.emit(typed(byte.into()).map(Event::Key)),
        }
    }

    fn character(&mut self, bytes: Vec<u8>) -> State {
        match str::from_utf8(&bytes) {
            Ok(text) => self.press(text.chars().next().map(KeyCode::Char)),
            Err(error) if error.error_len().is_none() => State::Character(bytes),
            Err(_) => State::Text,
        }
    }

    fn sequence(&mut self, mut parameters: String, byte: u8) -> State {
        match (parameters.as_str(), byte) {
            ("", b'[') => State::ConsoleKey,
            ("", b'M') => State::Mouse(Vec::new()),
            ("200", b'~') => State::Paste(Vec::new()),
            (_, b'@'..) => self.emit(finished_sequence(&parameters, byte)),
            // rxvt ends its shifted keys with `$`. In a report of a mode, a letter follows it.
            (number, b'$') if number.parse::<u8>().is_ok() => State::Text,
            _ => {
                if parameters.len() < PARAMETERS_KEPT {
                    parameters.push(byte.into());
                }
                State::Sequence(parameters)
            }
        }
    }

    fn old_mouse(&mut self, report: Vec<u8>) -> State {
        let [button, column, row] = report[..] else { return State::Mouse(report) };
        let [button, column, row] = [button, column, row].map(|byte| u32::from(byte - b' '));
        self.emit(mouse(button, column, row))
    }

    fn paste(&mut self, mut text: Vec<u8>, byte: u8) -> State {
        text.push(byte);
        if let Some(pasted) = text.strip_suffix(END_OF_PASTE) {
            return self.end_paste(pasted);
        }
        // One byte past the limit is enough for the paste to be refused.
        if text.len() > PASTE_LIMIT + END_OF_PASTE.len() {
            text.remove(PASTE_LIMIT + 1);
        }
        State::Paste(text)
    }

    fn end_paste(&mut self, text: &[u8]) -> State {
        self.emit(Some(Event::Paste(String::from_utf8_lossy(text).into_owned())))
    }
}

/// Whether `byte` can be a part of the control string that begins with `reply`. The reply about the
/// background has no timeout, so it ends at the first byte that cannot belong to it.
fn continues_reply(reply: &str, byte: u8) -> bool {
    if reply.starts_with(BACKGROUND_REPLY) {
        reply.len() < PARAMETERS_KEPT && (byte.is_ascii_hexdigit() || b"rg:/#".contains(&byte))
    } else {
        matches!(byte, 0x08..=0x0d | b' '..)
    }
}

/// Reads a reply such as `11;rgb:1e1e/1e1e/2e2e`, in which a channel has one to four digits.
fn background(reply: &str) -> Option<Background> {
    let channels = reply.strip_prefix("11;rgb")?.split([':', '/']).skip(1);
    let sixteenths =
        |(channel, weight): (&str, u32)| Some(channel.chars().next()?.to_digit(16)? * weight);
    // The eye takes most of its light from green, and least from blue.
    let light: u32 = channels.zip([3, 6, 1]).map(sixteenths).sum::<Option<_>>()?;
    Some(if light < 80 { Background::Dark } else { Background::Light })
}

#[cfg(test)]
mod tests;
