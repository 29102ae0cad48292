//! Input on Windows, which has no signals and no job control. `unix.rs` has the same functions.

use std::{
    io,
    sync::mpsc::Sender,
    time::{Duration, Instant},
};

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};

use super::{Suspension, TerminalEvent, burst::Burst};

pub(super) const MOUSE_ON: EnableMouseCapture = EnableMouseCapture;
pub(super) const MOUSE_OFF: DisableMouseCapture = DisableMouseCapture;

/// Characters this close together are a paste. With zero, a press of Shift would end the wait.
const SAME_INSTANT: Duration = Duration::from_millis(2);
/// A long paste comes in pieces, at most this far apart. A key that is held repeats more slowly.
const PASTE_PAUSE: Duration = Duration::from_millis(15);

/// This call also turns escape sequences on. Consoles from before Windows 10 have none.
pub(super) fn takes_escape_sequences() -> bool {
    crossterm::ansi_support::supports_ansi()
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
