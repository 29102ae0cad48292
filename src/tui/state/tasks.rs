//! Work that is under way.

use std::time::Duration;

use crate::engine::board::Progress;

/// Work that has gone on long enough to be worth showing.
#[derive(Clone, Copy, Debug)]
pub(in crate::tui) struct Activity {
    pub(in crate::tui) elapsed: Duration,
    pub(in crate::tui) progress: Progress,
}
