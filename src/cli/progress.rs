//! Long work at the command line: progress on a terminal, and Ctrl-C.

use std::{
    process,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::signals;
use crate::engine::board::{Progress, Watch};

/// How soon Ctrl-C reaches the work.
const POLL: Duration = Duration::from_millis(25);
/// Work that ends sooner shows no progress.
const QUIET_START: Duration = Duration::from_secs(1);
/// Few enough for a screen reader or a slow link.
const REDRAWS_A_SECOND: u8 = 2;

/// Whether a signal such as Ctrl-C came during `watched` work, which may have a result even so.
pub(super) fn interrupted() -> bool {
    signals::exit_status().is_some()
}

/// Runs `work`, showing `label` and its progress if it takes long. Ctrl-C cancels the watch, and
/// a second Ctrl-C ends the process.
pub(super) fn watched<T>(label: &str, work: impl FnOnce(&Watch) -> T) -> T {
    let watch = &Watch::default();
    let (working, finished) = mpsc::channel::<()>();
    signals::defer();
    let result = thread::scope(|scope| {
        scope.spawn(move || {
            let (start, mut bar) = (Instant::now(), None);
            while finished.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
                if interrupted() {
                    watch.cancel();
                    signals::resume();
                }
                if start.elapsed() > QUIET_START {
                    let status = status(label, watch.progress(), start.elapsed());
                    bar.get_or_insert_with(status_line).set_message(status);
                }
            }
            bar.inspect(ProgressBar::finish_and_clear);
        });
        // Dropped on return and on a panic alike, which ends the thread above.
        let _working = working;
        work(watch)
    });
    signals::resume();
    // Pressed too late to cancel the work, Ctrl-C does what it would have done a moment later.
    if let Some(status) = signals::exit_status().filter(|_| watch.check().is_ok()) {
        process::exit(status.into());
    }
    result
}

/// A line on standard error that redraws itself; hidden unless that is a terminal.
fn status_line() -> ProgressBar {
    let target = ProgressDrawTarget::stderr_with_hz(REDRAWS_A_SECOND);
    let style = ProgressStyle::with_template("{wide_msg}");
    ProgressBar::with_draw_target(None, target)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()))
}

fn status(label: &str, progress: Progress, elapsed: Duration) -> String {
    let done = match (progress.done, progress.total) {
        (done, Some(total)) => format!("{}%, ", done.saturating_mul(100) / total),
        (0, None) => String::new(),
        (done, None) => format!("{done} positions, "),
    };
    let best = progress.best.map_or_else(String::new, |total| format!("best total {total}, "));
    let floor = progress.floor.map_or_else(String::new, |floor| format!("proven floor {floor}, "));
    format!("{label}: {done}{best}{floor}{} s (Ctrl-C stops)", elapsed.as_secs())
}
