//! The exact search for the strategy that costs least. docs/search.md argues its soundness.

mod assess;
mod audit;
mod branch_and_bound;
pub(super) mod budgets;
mod evaluator;
mod greedy;
mod guesses;
mod incumbent;
mod key;
mod lower_bounds;
mod meter;
mod objective;
mod one_ply;
mod optimize;
mod prefilter;
mod run;
mod solver;
mod stop;
mod table;
#[cfg(test)]
pub(super) mod tests;
mod within;

pub(crate) use audit::{Audit, Sample};
pub(super) use greedy::play_out;
pub(super) use meter::Work;
use objective::IMPOSSIBLE;
pub(super) use objective::{Cost, Objective};
#[cfg(test)]
pub(crate) use optimize::optimize;
pub(crate) use optimize::{Limits, Search};
pub use optimize::{Optimum, SearchError};
pub(crate) use run::{Journal, JournalEntry, Shard, Subproblem};
use solver::{Scope, Solver};
use stop::{Fault, Stop};
pub(super) use within::{hardest, solve_within};
