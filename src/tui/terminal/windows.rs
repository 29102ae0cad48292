//! Input on Windows, which has no signals and no job control. `unix.rs` has the same functions.

use std::{
    io,
    sync::mpsc::Sender,
    time::{Duration, Instant},
};

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use crossterm_winapi::{ConsoleMode, Handle};

use super::{Suspension, TerminalEvent, burst::Burst};

pub(super) const MOUSE_ON: EnableMouseCapture = EnableMouseCapture;
pub(super) const MOUSE_OFF: DisableMouseCapture = DisableMouseCapture;

/// Characters this close together are a paste. With zero, a press of Shift would end the wait.
const SAME_INSTANT: Duration = Duration::from_millis(2);
/// A long paste comes in pieces, at most this far apart. A key that is held repeats more slowly.
const PASTE_PAUSE: Duration = Duration::from_millis(15);

/// Checks that the terminal is a console with escape sequences, and turns those on.
pub(super) fn check_console() -> Result<(), &'static str> {
    // Without ConPTY, Git Bash gives programs a pipe that passes for a terminal but brings no keys.
    if Handle::input_handle().and_then(|input| ConsoleMode::from(input).mode()).is_err() {
        return Err("this terminal is no Windows console, so no keys would reach the game; \
                    run it in Windows Terminal, or as: winpty mark4");
    }
    if !crossterm::ansi_support::supports_ansi() {
        return Err("this console has no escape sequences; the game needs Windows 10 or later");
    }
    Ok(())
}

pub(crate) fn is_in_foreground() -> bool {
    true
}

pub(super) fn stop(_: Suspension) -> io::Result<()> {
    Ok(())
}

pub(crate) fn listen_for_signals<M>(_: Sender<M>) -> io::Result<()> {
    Ok(())
}

pub(super) fn read_input(
    _expects_answer: bool,
    mut deliver: impl FnMut(TerminalEvent),
) -> io::Result<()> {
    loop {
        let mut burst = Burst::default();
        let mut deadline = Instant::now();
        loop {
            if burst.push(event::read()?) {
                deadline =
                    Instant::now() + if burst.is_paste() { PASTE_PAUSE } else { SAME_INSTANT };
            }
            if !event::poll(deadline.saturating_duration_since(Instant::now()))? {
                break;
            }
        }
        for event in burst.into_events() {
            match event {
                Event::Resize(..) => deliver(TerminalEvent::Resized),
                event => deliver(TerminalEvent::Input(event)),
            }
        }
    }
}

pub(super) fn listed_colours(_: &str) -> Option<i32> {
    None
}

pub(crate) fn is_ignored(_: i32) -> bool {
    false
}
