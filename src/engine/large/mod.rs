//! Boards with too many codes to list: finding the codes that fit by constraint search, and
//! choosing a guess against a sample of them. docs/large-boards.md explains the method.
//!
//! Effort is counted in nodes and evaluations, chance comes from fixed seeds, and nothing here
//! starts a thread, so the same clues give the same answers everywhere.

mod choice;
mod constraint;
mod search;
mod space;

pub(super) use choice::guess;
pub(super) use constraint::Constraint;
pub(super) use search::{Effort, all, any, lowest, survey};

#[cfg(test)]
mod tests;
