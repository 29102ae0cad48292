//! Long work at the command line: progress on a terminal, and Ctrl-C.

use std::{
    io::{self, IsTerminal},
    process,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use crossterm::{
    cursor::MoveToColumn,
    execute,
    style::Print,
    terminal::{self, Clear, ClearType},
};

use super::signals;
use crate::engine::board::{CancelToken, Progress};

/// How soon Ctrl-C reaches the work.
const POLL: Duration = Duration::from_millis(25);
/// How long work runs before its progress is shown.
const QUIET_START: Duration = Duration::from_secs(1);
/// The time between updates of the progress. It is long enough for a screen reader or a slow link.
const REDRAW: Duration = Duration::from_millis(500);

/// Whether a signal such as Ctrl-C came during `with_progress`. The work may still have a result.
pub(super) fn interrupted() -> bool {
    signals::exit_status().is_some()
}

/// Runs `work`, showing `label` and its progress if it takes long. Ctrl-C cancels the work through
/// its token, and a second Ctrl-C ends the process.
pub(super) fn with_progress<T>(label: &str, work: impl FnOnce(&CancelToken) -> T) -> T {
    let token = &CancelToken::default();
    let (working, finished) = mpsc::channel::<()>();
    signals::defer();
    let result = thread::scope(|scope| {
        scope.spawn(move || {
            let (start, mut due) = (Instant::now(), QUIET_START);
            while finished.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
                if interrupted() {
                    token.cancel();
                    signals::resume();
                }
                if start.elapsed() > due {
                    show(&status(label, token.progress(), start.elapsed()));
                    due = start.elapsed() + REDRAW;
                }
            }
            if due > QUIET_START {
                show("");
            }
        });
        // This sender is dropped on return or on a panic, which ends the thread above.
        let _working = working;
        work(token)
    });
    signals::resume();
    // If Ctrl-C came too late to cancel the work, exit as if it had come just after the work.
    if let Some(status) = signals::exit_status().filter(|_| token.check().is_ok()) {
        process::exit(status.into());
    }
    result
}

/// Replaces the last line of standard error, if that is a terminal which can do so.
fn show(status: &str) {
    let mut out = io::stderr();
    if out.is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb") {
        // Shorten the status to fit, since a wrapped line could not be erased. Cut it at
        // punctuation, since half a number would mislead.
        let columns = terminal::size().ok().and_then(|(columns, _)| columns.checked_sub(1));
        let columns = columns.map_or(usize::MAX, usize::from);
        let ends = status.match_indices([',', ':', '(']).map(|(at, _)| at).chain([status.len()]);
        let whole = ends.take_while(|&end| end <= columns).last().map(|end| &status[..end]);
        let status = format!("{:.1$}", whole.unwrap_or(status), columns.min(u16::MAX.into()));
        let _ = execute!(out, MoveToColumn(0), Print(status), Clear(ClearType::UntilNewLine));
    }
}

fn status(label: &str, progress: Progress, elapsed: Duration) -> String {
    let done = match (progress.done, progress.total) {
        (done, Some(total)) => format!("{}%, ", done.saturating_mul(100) / total),
        (0, None) => String::new(),
        (done, None) => format!("{done} positions, "),
    };
    let best = progress.best.map_or_else(String::new, |total| format!("best total {total}, "));
    let lower_bound = progress
        .lower_bound
        .map_or_else(String::new, |lower_bound| format!("lower bound {lower_bound}, "));
    format!("{label}: {done}{best}{lower_bound}{} s (Ctrl-C stops)", elapsed.as_secs())
}
