//! Boards with too many codes to list: finding the codes that fit by constraint search.
//! docs/large-boards.md explains the method.
//!
//! Effort is counted in nodes and evaluations, random numbers come from fixed seeds, and nothing
//! here starts a thread, so the same clues give the same answers everywhere.

mod constraint;
mod search;
mod tree;

pub(in crate::engine) use constraint::Constraint;
pub(in crate::engine) use search::{Effort, Found, all, any, list_or_sample, lowest};

#[cfg(all(test, feature = "programs"))]
mod tests;
