//! One-ply bounds: a lower bound on each guess on a set, from the sizes of its parts.
//!
//! The least of them is a lower bound on the set, and is well above the set's counting bound. The
//! number of guesses whose bounds lie just above the least predicts how much work it will take to
//! raise the set's bound by each further unit.

use super::{Cost, Solver, Work, assess::Node, guesses::Guess};
use crate::engine::{
    kernel::{Candidates, Rated, Ratings},
    position::listed::{Batches, Guesses},
};

/// The largest set that gets one-ply bounds. A larger one could overflow the kernel's 16-bit sums.
const MOST_CODES: usize = 4096;

/// Lists guesses lazily, in ascending order of lower bound. The guesses of a colour multiset are
/// scored only when the listing reaches the multiset's own bound.
///
/// A guess's *saving* is how far its lower bound lies below `base`. The kernel computes savings.
pub(super) struct OnePlyBounds<'a> {
    solver: &'a Solver<'a>,
    set: Candidates,
    size: usize,
    steps: Vec<u32>,
    base: Cost,
    unopened: Batches<'a, Box<dyn Iterator<Item = (u32, u32)>>>,
    opened: Vec<(Guesses<'a>, Ratings)>,
    /// The least lower bound of any guess.
    lower_bound: Cost,
    /// Every guess whose lower bound is below `frontier`, the lowest first.
    listed: Vec<Guess>,
    frontier: Cost,
}

impl<'a> OnePlyBounds<'a> {
    /// Returns `None` if the set is too large, if any guess has a price other than 1, or if a part
    /// could break the limit on guesses.
    pub(super) fn new(solver: &'a Solver<'a>, node: Node<'_>) -> Option<Self> {
        let (space, size) = (solver.space, node.set.len());
        if size > MOST_CODES {
            return None;
        }
        let lower_bounds =
            solver.lower_bounds(node.objective.after_guess(), node.known.partition_count);
        let steps = lower_bounds.steps(size as u32).filter(|_| node.objective.price(0) == 1)?;
        let set = space.candidates(node.set);
        let unopened = Batches::new(space, node.set, |multisets, lanes| {
            solver.meter.spend(Work::one_ply(size, multisets.matrix.len(), space));
            let savings = multisets.matrix.capped_sums(&set, lanes, &steps);
            Box::new(Ratings::descending(savings, 1).map(Rated::into_pair))
                as Box<dyn Iterator<Item = _>>
        });
        // Each code pays for this guess, for the next one unless it wins, and once more for each
        // step that its position in its part exceeds. `base` charges every code for all of these.
        let base = (size * (2 + steps.len())) as Cost;
        let (opened, listed) = (Vec::new(), Vec::new());
        let mut one_ply = Self {
            solver,
            set,
            size,
            steps,
            base,
            unopened,
            opened,
            lower_bound: 0,
            listed,
            frontier: 0,
        };
        let mut most = 0;
        while let Some(saving) = one_ply.open(most + 1) {
            most = most.max(saving);
        }
        one_ply.lower_bound = base - Cost::from(most);
        one_ply.frontier = one_ply.lower_bound;
        Some(one_ply)
    }

    pub(super) fn lower_bound(&self) -> Cost {
        self.lower_bound
    }

    /// The highest lower bound on the set, up to `enough`, that trying at most `guesses` guesses
    /// could prove.
    pub(super) fn lower_bound_after_trying(&mut self, guesses: usize, enough: Cost) -> Cost {
        while self.listed.len() <= guesses && self.frontier < enough && self.advance() {}
        self.listed.get(guesses).map_or(self.frontier, |guess| guess.lower_bound).min(enough)
    }

    /// The guesses whose lower bound is below `bound`, the lowest first.
    pub(super) fn guesses_below(&mut self, bound: Cost) -> &[Guess] {
        while self.frontier < bound && self.advance() {}
        &self.listed[..self.listed.partition_point(|guess| guess.lower_bound < bound)]
    }

    /// Lists the guesses whose lower bound equals `frontier`, and raises that by 1. Returns false
    /// if no useful guess is left.
    fn advance(&mut self) -> bool {
        let (lower_bound, saving) = (self.frontier, (self.base - self.frontier) as u32);
        // A probe that does not split the set saves the sum of the steps. Any useful guess saves
        // more.
        if saving <= self.steps.iter().sum() {
            return false;
        }
        while self.open(saving).is_some() {}
        for (guesses, savings) in &self.opened {
            savings.each_rated(saving, |lane| {
                self.listed.push(Guess { code: guesses.index(lane), lower_bound })
            });
        }
        self.frontier += 1;
        true
    }

    /// Rates the next batch of guesses and returns its best saving, or returns `None` if no unrated
    /// guess could save `wanted`.
    fn open(&mut self, wanted: u32) -> Option<u32> {
        let guesses = self.unopened.next(1 + self.opened.len() / 3, |&bound| bound >= wanted)?;
        self.solver.meter.spend(Work::one_ply(
            self.size,
            guesses.matrix().len(),
            self.solver.space,
        ));
        let savings = guesses.matrix().capped_sums(&self.set, guesses.lanes(), &self.steps);
        let most = savings.highest();
        self.opened.push((guesses, savings));
        Some(most)
    }
}
