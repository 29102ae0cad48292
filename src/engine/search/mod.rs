//! The exact search for the strategy with the smallest total. docs/strategies.md argues its soundness.

mod assess;
mod bounds;
mod guesses;
mod key;
mod meter;
mod optimize;
mod solver;
mod table;
#[cfg(test)]
pub(super) mod tests;
mod trial;

pub(super) use bounds::{Depth, IMPOSSIBLE, Total};
pub(super) use meter::{Work, unless_spent};
pub(crate) use optimize::{Limits, Optimum, optimize};
pub(super) use solver::{Scope, Solver};
