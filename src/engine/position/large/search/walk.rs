//! The state that both exhaustive searches keep: their results and their limits.

use std::ops::ControlFlow;

use crate::engine::board::{CancelToken, Code};

/// The number of nodes between checks of the cancel token.
const STRIDE: u64 = 1 << 14;

/// The codes that a depth-first search has found, and when it must stop.
pub(super) struct Walk<'a> {
    pub(super) token: &'a CancelToken,
    /// How many more nodes may be visited.
    pub(super) nodes: u64,
    /// The search stops as soon as it has found more codes than this.
    pub(super) limit: usize,
    pub(super) codes: Vec<Code>,
}

impl Walk<'_> {
    pub(super) fn enter_node(&mut self) -> ControlFlow<()> {
        stop_if(
            self.nodes == 0 || self.nodes.is_multiple_of(STRIDE) && self.token.check().is_err(),
        )?;
        self.nodes -= 1;
        ControlFlow::Continue(())
    }

    pub(super) fn add(&mut self, code: Code) -> ControlFlow<()> {
        self.codes.push(code);
        stop_if(self.codes.len() > self.limit)
    }
}

fn stop_if(condition: bool) -> ControlFlow<()> {
    if condition { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}
