//! The exact search for the strategy that costs least, by branch and bound with a transposition
//! table. docs/search.md explains why it is sound.
//!
//! These terms are used throughout:
//!
//! - A *set* is the codes that may still be the target. A guess splits it into *parts* by score.
//!   The *winning* part holds the guess itself, and the others are *losing* parts.
//! - A *probe* is a guess that is not in the set, and so cannot win.
//! - The *opening* is the search's first guess, and a *reply* is the next guess on a part.
//! - A guess's *partition count* is its number of parts, with the winning part counted twice.
//! - A *counting bound* is a lower bound from only a set's size and its greatest partition count.
//! - A *narrow* search is a beam search: it tries only the most promising guesses on large sets.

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

pub(crate) use audit::{Audit, Flaw, Sample};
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
