//! The cost model that measures a search's work, and the meter that stops the search.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Stop;
use crate::engine::{board::CancelToken, position::listed::Space};

/// An amount of work. The unit is one pair of codes scored by the kernel, and other steps are
/// charged roughly in proportion to their time. One core with AVX-512 does about 40 billion units a
/// second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::engine) struct Work(pub(in crate::engine) u64);

impl Work {
    pub(in crate::engine) const fn billions(billions: u64) -> Self {
        Self(billions * 1_000_000_000)
    }

    /// The work of finding the partition counts of `guesses` guesses on `size` codes.
    pub(super) fn partition_counts(size: usize, guesses: usize, space: &Space) -> Self {
        Self((size as u64 + 16) * per_code(space) * guesses as u64 / space.len() as u64 / 2)
    }

    /// The work of finding and weighing the part sizes of every guess on `size` codes.
    pub(in crate::engine) fn sizes(size: usize, space: &Space) -> Self {
        Self((2 * size as u64 + 600) * per_code(space))
    }

    /// The work of finding the one-ply bounds of `guesses` guesses on `size` codes.
    pub(super) fn one_ply(size: usize, guesses: usize, space: &Space) -> Self {
        Self((2 * size as u64 + 80) * per_code(space) * guesses as u64 / space.len() as u64)
    }

    /// A low estimate of the work of solving `size` codes. If even this exceeds the budget, the
    /// search is not worth starting.
    pub(super) fn solution(size: usize, space: &Space) -> Self {
        Self((size as u64).pow(2).saturating_mul(per_code(space)))
    }

    /// The work of hashing a set and looking it up in the transposition table.
    pub(super) fn key(size: usize) -> Self {
        Self(4000 + 300 * size as u64)
    }

    /// The work of testing whether a guess is canonical.
    pub(super) fn symmetry(space: &Space) -> Self {
        Self(200 * space.rules.holes().pow(2).max(25) as u64)
    }

    /// The work of splitting `size` codes by one guess.
    pub(super) fn split(size: usize) -> Self {
        Self(3000 + 150 * size as u64)
    }
}

/// The work of scoring one code against every guess of the board. The number of scores grows as the
/// square of the holes, and beyond six holes their counters no longer fit in the registers. These
/// factors decide which positions `best` solves exactly, so changing them changes its guesses.
pub(super) fn per_code(space: &Space) -> u64 {
    let holes = space.rules.holes();
    let slowness = if holes > 6 { 5 } else { 1 };
    (space.len() * holes.pow(2).max(25) / 25 * slowness) as u64
}

/// Tells a search when it is cancelled or has used up its budget.
pub(super) struct Meter<'a> {
    pub(super) token: &'a CancelToken,
    budget: Option<Work>,
    spent: AtomicU64,
    nodes: AtomicU64,
}

impl<'a> Meter<'a> {
    pub(super) fn new(budget: Option<Work>, token: &'a CancelToken) -> Self {
        Self { token, budget, spent: AtomicU64::new(0), nodes: AtomicU64::new(0) }
    }

    #[inline]
    pub(super) fn spend(&self, work: Work) {
        if self.budget.is_some() {
            self.spent.fetch_add(work.0, Relaxed);
        }
    }

    #[inline]
    pub(super) fn check(&self) -> Result<(), Stop> {
        self.token.check()?;
        match self.budget {
            Some(budget) if self.spent.load(Relaxed) > budget.0 => Err(Stop::OutOfBudget),
            _ => Ok(()),
        }
    }

    /// The number of nodes searched, which are the sets on which guesses have been tried.
    pub(super) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub(super) fn enter_node(&self) -> Result<(), Stop> {
        self.nodes.fetch_add(1, Relaxed);
        // A search with a budget is one step of a larger task, which reports its own progress.
        if self.budget.is_none() {
            self.token.add_progress(1);
        }
        self.check()
    }
}
