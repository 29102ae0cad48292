//! Cancelling long work, and following its progress.

use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

use super::Error;

/// Lets one thread cancel the work of others. The workers report their progress through it too.
/// Clones share their state.
#[derive(Clone, Debug, Default)]
pub(crate) struct CancelToken(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    done: AtomicU64,
    total: AtomicU64,
    best: AtomicU64,
    lower_bound: AtomicU64,
}

/// How far the work has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    /// The games played in a tournament, or the positions visited in a search.
    pub(crate) done: u64,
    /// What `done` will reach, where that is known.
    pub(crate) total: Option<u64>,
    /// The total of the best strategy that a search has so far.
    pub(crate) best: Option<u64>,
    /// The search's proven lower bound on the total of any strategy.
    pub(crate) lower_bound: Option<u64>,
}

impl CancelToken {
    pub(crate) fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// Fails once the work is cancelled, so that `?` unwinds it.
    #[inline]
    pub(crate) fn check(&self) -> Result<(), Error> {
        if self.0.cancelled.load(Relaxed) { Err(Error::Cancelled) } else { Ok(()) }
    }

    /// Resets the progress for a task of `total` steps.
    pub(crate) fn start_progress(&self, total: u64) {
        self.0.done.store(0, Relaxed);
        self.0.total.store(total, Relaxed);
    }

    pub(crate) fn add_progress(&self, steps: u64) {
        self.0.done.fetch_add(steps, Relaxed);
    }

    pub(crate) fn report_bounds(&self, best: Option<u64>, lower_bound: Option<u64>) {
        self.0.best.store(best.unwrap_or(0), Relaxed);
        self.0.lower_bound.store(lower_bound.unwrap_or(0), Relaxed);
    }

    pub(crate) fn progress(&self) -> Progress {
        let known = |cell: &AtomicU64| Some(cell.load(Relaxed)).filter(|&value| value > 0);
        Progress {
            done: self.0.done.load(Relaxed),
            total: known(&self.0.total),
            best: known(&self.0.best),
            lower_bound: known(&self.0.lower_bound),
        }
    }
}
