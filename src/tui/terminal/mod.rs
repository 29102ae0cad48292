//! The terminal and the operating system: input, signals, the screen and the clipboard.

#[cfg(any(test, not(unix)))]
mod burst;
mod capabilities;
pub(super) mod clipboard;
#[cfg(unix)]
mod decoder;
mod screen;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;
#[cfg(all(test, unix))]
mod tests;

use std::{
    io::{self, IsTerminal},
    sync::mpsc::Sender,
    thread,
    time::Duration,
};

pub(super) use capabilities::capabilities;
use crossterm::event::Event;
use ratatui::layout::Size;
pub(super) use screen::Screen;
pub(crate) use system::{is_ignored, is_in_foreground, listen_for_signals};

/// The size of a terminal that does not know its own, such as a serial console.
const ASSUMED_SIZE: Size = Size::new(80, 24);
/// Nothing is drawn beyond this, whatever size the terminal claims.
const LARGEST_SIZE: Size = Size::new(500, 200);
/// How often a game in the background checks for `fg`, which a shell may do without a signal.
pub(super) const FOREGROUND_CHECK: Duration = Duration::from_millis(50);
/// The number of SIGHUP, which is how the loss of the terminal is reported.
pub(super) const HANG_UP: u8 = 1;

/// What the terminal and the system tell the game.
pub(crate) enum TerminalEvent {
    Input(Event),
    Resized,
    #[cfg(unix)]
    Background(super::theme::Background),
    #[cfg(unix)]
    ToldToStop,
    #[cfg(unix)]
    Continued,
    Ended {
        signal: u8,
    },
}

/// What stops when the game is suspended.
#[derive(Clone, Copy)]
pub(super) enum Suspension {
    /// The whole job, as Ctrl-Z does in a shell. A script may have started the game.
    Job,
    #[cfg(unix)]
    Process,
}

/// Checks that there is a terminal that can show the game, or else says what is lacking.
pub(crate) fn check_terminal() -> Result<(), &'static str> {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() || is_dumb {
        return Err("the game needs a terminal; to play line by line, use mm or mark4 solve");
    }
    system::check_console()
}

pub(super) fn window_size() -> Size {
    let (columns, rows) = crossterm::terminal::size().unwrap_or_default();
    let plausible = |reported: u16, assumed, largest| {
        if reported == 0 { assumed } else { reported.min(largest) }
    };
    Size::new(
        plausible(columns, ASSUMED_SIZE.width, LARGEST_SIZE.width),
        plausible(rows, ASSUMED_SIZE.height, LARGEST_SIZE.height),
    )
}

/// Starts a thread that sends the terminal's input to `sender`. `expects_answer` says that the
/// terminal has just been asked for its background.
pub(crate) fn listen_for_input<M: From<TerminalEvent> + Send + 'static>(
    sender: Sender<M>,
    expects_answer: bool,
) -> io::Result<()> {
    let listen = move || {
        let deliver = |event: TerminalEvent| drop(sender.send(event.into()));
        // A closed terminal does not always send SIGHUP, but reading from it always ends.
        let _ = system::read_input(expects_answer, deliver);
        deliver(TerminalEvent::Ended { signal: HANG_UP });
    };
    thread::Builder::new().name("input".into()).spawn(listen).map(drop)
}
