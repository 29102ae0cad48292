//! *Listed* boards, which are small enough to number every legal guess and to weigh them all.
//!
//! A *set* is the codes that may still be the target, and a guess splits it into *parts* by score.
//! A *probe* is a guess that is not in the set, and so cannot win.

mod batches;
mod context;
mod criterion;
mod guesses;
mod partition;
mod shortlist;
mod space;
mod symmetry;
#[cfg(test)]
mod tests;

pub(in crate::engine) use batches::Batches;
pub(in crate::engine) use context::SearchContext;
pub(in crate::engine) use criterion::{Criterion, Heuristic, Weight};
pub(in crate::engine) use guesses::{Guesses, PAIRS_PER_CHUNK};
pub(in crate::engine) use partition::Partition;
pub(in crate::engine) use shortlist::{Ranking, Repeats};
pub(in crate::engine) use space::{CodeIndex, Space};
pub(in crate::engine) use symmetry::Symmetry;
