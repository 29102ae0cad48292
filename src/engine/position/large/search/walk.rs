//! What the exhaustive walks share.

use std::ops::ControlFlow;

use crate::engine::board::{CancelToken, Code};

/// Nodes between looks at the cancel token.
const STRIDE: u64 = 1 << 14;

/// The codes that a walk has found, and when it must stop.
pub(super) struct Walk<'a> {
    pub(super) token: &'a CancelToken,
    /// How many more may be visited.
    pub(super) nodes: u64,
    /// The walk ends at the first code beyond this many.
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
