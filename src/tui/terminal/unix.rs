//! Input, signals and job control on Unix. The threads sleep for as long as nothing happens, and
//! end with the process.

use std::{
    io::{self, IsTerminal},
    os::fd::{AsFd, AsRawFd},
    sync::mpsc::Sender,
    thread,
    time::{Duration, Instant},
};

use crossterm::style::Print;
use nix::{
    errno::Errno,
    sys::{
        select::{FdSet, select},
        signal::{Signal, kill, killpg},
        time::{TimeVal, TimeValLike},
    },
    unistd::{getpgrp, getpid, read, tcgetpgrp},
};
use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ},
    iterator::Signals,
};

use super::{FOREGROUND_CHECK, Suspension, TerminalEvent, decoder::Decoder};

/// Reports presses, the wheel and movements, in the SGR form, which has no limit on columns.
pub(super) const MOUSE_ON: Print<&str> = Print("\x1b[?1000h\x1b[?1003h\x1b[?1006h");
pub(super) const MOUSE_OFF: Print<&str> = Print("\x1b[?1006l\x1b[?1003l\x1b[?1000l");

/// A terminal that has not reported its background after this long is taken not to answer.
const ANSWER_EXPECTED: Duration = Duration::from_secs(2);

pub(super) fn check_console() -> Result<(), &'static str> {
    Ok(())
}

/// Whether the game is the terminal's foreground job. Without job control it always is.
pub(crate) fn is_in_foreground() -> bool {
    tcgetpgrp(io::stdin()).ok().is_none_or(|group| group == getpgrp())
}

/// Stops the game, and returns when it is continued. The game catches SIGTSTP, so this sends
/// SIGTTIN instead. Unlike SIGSTOP, SIGTTIN does nothing if no shell is there to continue the game.
pub(super) fn stop(suspension: Suspension) -> io::Result<()> {
    Ok(match suspension {
        Suspension::Job => killpg(getpgrp(), Signal::SIGTTIN),
        Suspension::Process => kill(getpid(), Signal::SIGTTIN),
    }?)
}

pub(crate) fn listen_for_signals<M: From<TerminalEvent> + Send + 'static>(
    sender: Sender<M>,
) -> io::Result<()> {
    let endings =
        [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter().filter(|&signal| !is_ignored(signal));
    let mut signals = Signals::new(endings.chain([SIGCONT, SIGTSTP, SIGWINCH, SIGXFSZ]))?;
    let event = |signal| match signal {
        SIGCONT => Some(TerminalEvent::Continued),
        SIGTSTP => Some(TerminalEvent::ToldToStop),
        SIGWINCH => Some(TerminalEvent::Resized),
        // This is caught so that a limit on file size fails the write instead of ending the game.
        SIGXFSZ => None,
        _ => Some(TerminalEvent::Ended { signal: signal as u8 }),
    };
    let pass_on = move || {
        signals.forever().filter_map(event).try_for_each(|event| sender.send(event.into()).ok())
    };
    thread::Builder::new().name("signals".into()).spawn(pass_on).map(drop)
}

/// Hands each event to `deliver`, until the terminal has gone.
pub(super) fn read_input(
    expects_answer: bool,
    mut deliver: impl FnMut(TerminalEvent),
) -> io::Result<()> {
    let input = io::stdin();
    let mut decoder = Decoder::default();
    let mut bytes = [0; 4096];
    let mut answer_due = expects_answer.then(|| Instant::now() + ANSWER_EXPECTED);
    loop {
        let expects_answer = answer_due.is_some_and(|due| Instant::now() < due);
        if !wait_for_input(decoder.timeout(expects_answer))? {
            decoder.expire().into_iter().map(TerminalEvent::Input).for_each(&mut deliver);
        } else if !is_in_foreground() {
            // What was typed is for the shell, and reading it would stop the game.
            thread::sleep(FOREGROUND_CHECK);
        } else {
            let length = match read(input.as_raw_fd(), &mut bytes) {
                Ok(0) => return Ok(()),
                // An earlier program may have left the terminal non-blocking.
                Err(Errno::EAGAIN | Errno::EINTR) => 0,
                other => other?,
            };
            decoder
                .decode(&bytes[..length])
                .into_iter()
                .map(TerminalEvent::Input)
                .for_each(&mut deliver);
            if let Some(background) = decoder.take_background() {
                answer_due = None;
                deliver(TerminalEvent::Background(background));
            }
        }
    }
}

/// Whether input came in time. This takes `select`, since on macOS `poll` fails on `/dev/tty`.
fn wait_for_input(timeout: Option<Duration>) -> io::Result<bool> {
    let input = io::stdin();
    loop {
        let mut timeout = timeout.map(|wait| TimeVal::microseconds(wait.as_micros() as i64));
        let mut watched = FdSet::new();
        watched.insert(input.as_fd());
        match select(None, &mut watched, None, None, &mut timeout) {
            Err(Errno::EINTR) => {}
            ready => return Ok(ready? > 0),
        }
    }
}

/// The colours that the terminfo database gives this kind of terminal.
pub(super) fn listed_colours(term: &str) -> Option<i32> {
    let entry = termini::TermInfo::from_name(term).ok()?;
    Some(entry.number_cap(termini::NumberCapability::MaxColors).unwrap_or(0))
}

/// Whether the parent has left this signal ignored, as `nohup` and a shell's `&` do. A handler would
/// undo that. Only Linux lets safe code find out, so elsewhere SIGHUP is taken to be ignored
/// whenever standard error is not a terminal.
pub(crate) fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask >> (signal - 1) & 1 == 1,
        None => signal == SIGHUP && !io::stderr().is_terminal(),
    }
}
