//! Boards small enough to list: every code has a number, and every guess can be weighed.

mod criterion;
mod partition;
mod shortlist;
mod space;
mod symmetry;

pub(super) use criterion::{Criterion, Weigher, Weight, estimate};
pub(super) use partition::Partition;
pub(super) use shortlist::{shortlist, shortlist_among};
pub(super) use space::{CodeIndex, Space};
pub(super) use symmetry::Symmetry;
