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
mod within;
mod worst_case;

use bounds::{Depth, IMPOSSIBLE, Total};
pub(super) use meter::Work;
pub(crate) use optimize::{Limits, Optimum, SearchError, optimize};
use solver::{Scope, Solver};
pub(super) use within::solve_within;
pub(super) use worst_case::hardest;
