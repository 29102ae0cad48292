//! Counting a search's effort, and stopping it.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Stop;
use crate::engine::{board::CancelToken, position::listed::Space};

/// Effort, in pairs of codes scored by the kernel. Other steps are charged at about what they cost
/// beside that; one core with AVX-512 gets through some 40 billion a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::engine) struct Work(pub(in crate::engine) u64);

impl Work {
    pub(in crate::engine) const fn billions(billions: u64) -> Self {
        Self(billions * 1_000_000_000)
    }

    /// Finding the partition count of so many guesses on a set.
    pub(super) fn partition_counts(size: usize, guesses: usize, space: &Space) -> Self {
        Self((size as u64 + 16) * per_code(space) * guesses as u64 / space.len() as u64 / 2)
    }

    /// Finding and weighing the part sizes of every guess on a set.
    pub(in crate::engine) fn sizes(size: usize, space: &Space) -> Self {
        Self((2 * size as u64 + 600) * per_code(space))
    }

    /// Finding the lower bounds on so many guesses on a set.
    pub(super) fn one_ply(size: usize, guesses: usize, space: &Space) -> Self {
        Self((2 * size as u64 + 80) * per_code(space) * guesses as u64 / space.len() as u64)
    }

    /// Less than it usually takes to solve a set, so that one that costs more than this is not worth a try.
    pub(super) fn solution(size: usize, space: &Space) -> Self {
        Self((size as u64).pow(2).saturating_mul(per_code(space)))
    }

    /// Looking a set up in the table.
    pub(super) fn key(size: usize) -> Self {
        Self(4000 + 300 * size as u64)
    }

    /// Asking whether a symmetry lowers a guess.
    pub(super) fn symmetry(space: &Space) -> Self {
        Self(200 * space.rules.holes().pow(2).max(25) as u64)
    }

    /// Splitting a set by one guess.
    pub(super) fn split(size: usize) -> Self {
        Self(3000 + 150 * size as u64)
    }
}

/// Scoring one code against the whole board. The scores to tell apart grow as the holes squared,
/// and beyond six holes their counters no longer fit the registers. The factors decide which
/// positions `best` solves, so a change to them changes its guesses.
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

    /// The sets in which guesses have been tried.
    pub(super) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub(super) fn enter_node(&self) -> Result<(), Stop> {
        self.nodes.fetch_add(1, Relaxed);
        // A search with a budget is a step of other work, whose progress is the one on show.
        if self.budget.is_none() {
            self.token.add_progress(1);
        }
        self.check()
    }
}
