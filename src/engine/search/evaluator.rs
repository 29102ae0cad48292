//! Finds the cost of one guess, or proves it too high, by trying the cheapest bounds first.

use std::cmp::Reverse;

use super::{
    Cost, IMPOSSIBLE, Solver, Stop, Work, assess::Node, one_ply::OnePlyBounds,
    prefilter::Prefilter, table::Priority,
};
use crate::engine::position::listed::{CodeIndex, Partition};

/// The smallest sets on which a prefilter, and one-ply bounds, save more work than they cost.
const SMALLEST_PREFILTERED: usize = 32;
const SMALLEST_FOR_ONE_PLY: usize = 56;

/// Tries guesses on one set.
pub(super) struct GuessEvaluator<'a> {
    solver: &'a Solver<'a>,
    node: Node<'a>,
    partition: Partition,
    tried: usize,
    prefilter: Option<Prefilter<'a>>,
}

/// A part whose least cost is not yet known.
struct OpenPart<'a> {
    node: Node<'a>,
    one_ply: Option<OnePlyBounds<'a>>,
}

impl<'a> GuessEvaluator<'a> {
    pub(super) fn new(solver: &'a Solver<'a>, node: Node<'a>) -> Self {
        Self { solver, node, partition: Partition::default(), tried: 0, prefilter: None }
    }

    /// The least cost of a strategy that begins with `guess` if that is below `bound`; otherwise a
    /// lower bound of `bound` or more.
    ///
    /// A guess costs its own charge plus the costs of its losing parts. Each step below raises the
    /// lower bounds of some parts, and the function returns as soon as the sum reaches `bound`.
    pub(super) fn cost(&mut self, guess: CodeIndex, bound: Cost) -> Result<Cost, Stop> {
        let (solver, set) = (self.solver, self.node.set);
        let (partition_count, objective) =
            (self.node.known.partition_count, self.node.objective.after_guess());
        let charge = self.node.objective.price(0) * set.len() as Cost;

        // 1. Apply the prefilter. It is built only when a second guess is tried, because the first
        //    often settles the set.
        self.tried += 1;
        if self.tried == 2 && set.len() >= SMALLEST_PREFILTERED && solver.has_every_guess() {
            self.prefilter = Prefilter::new(solver, self.node);
        }
        if let Some(prefilter) = &mut self.prefilter {
            let lower_bound = charge + prefilter.lower_bound(guess, bound.saturating_sub(charge));
            if lower_bound >= bound {
                return Ok(lower_bound);
            }
        }

        // 2. Bound each part by its size alone.
        solver.meter.spend(Work::split(set.len()));
        let lower_bounds = solver.lower_bounds(objective, partition_count);
        let mut lower_bound =
            charge + lower_bounds.of_parts(self.partition.count(solver.space, guess, set));
        if lower_bound >= bound {
            return Ok(lower_bound);
        }

        // 3. Bound each part by its own partition count, or from the transposition table. Step 2 is
        //    weakest for a part of about as many codes as there are scores, because it assumes that
        //    one reply tells them all apart, so those parts go first.
        let mut parts = Vec::with_capacity(partition_count.into());
        parts.extend(self.partition.parts(set).filter(|part| part.len() > 2));
        parts.sort_by_key(|part| part.len().abs_diff(partition_count.into()));
        let mut open = Vec::new();
        for part in parts {
            let mut node = solver.assess(part, objective, partition_count);
            let counted = lower_bounds.of_size(part.len() as u32);
            node.known.lower_bound = node.known.lower_bound.max(counted);
            lower_bound += node.known.lower_bound - counted;
            if lower_bound >= bound {
                return Ok(lower_bound);
            }
            if !node.known.exact {
                open.push(OpenPart { node, one_ply: None });
            }
        }

        // 4. Compute the one-ply bounds of each large part. With no real bound to beat, the exact
        //    costs are needed anyway, so this is skipped.
        open.sort_by_key(|part| Reverse(part.node.set.len()));
        let one_ply_pays = bound < IMPOSSIBLE / 2 && solver.has_every_guess();
        for part in open
            .iter_mut()
            .filter(|part| one_ply_pays && part.node.set.len() >= SMALLEST_FOR_ONE_PLY)
        {
            solver.meter.check()?;
            lower_bound += part.one_ply(solver);
            if lower_bound >= bound {
                return Ok(lower_bound);
            }
        }

        // 5. Search the parts. Proving the last few units of a part's cost takes far more work than
        //    the first, so each part is asked for only its share of the gap to `bound`, and is
        //    asked again if others fall short.
        while !open.is_empty() && lower_bound < bound {
            for first in 0..open.len() {
                let share = share_of_first(
                    &mut open[first..],
                    bound.saturating_sub(lower_bound),
                    solver.space.len(),
                );
                let OpenPart { node, one_ply } = &mut open[first];
                let before = node.known.lower_bound;
                node.known = solver.search_node(*node, before + share, one_ply.as_mut())?;
                lower_bound += node.known.lower_bound - before;
            }
            open.retain(|part| !part.node.known.exact);
        }
        Ok(lower_bound)
    }
}

impl<'a> OpenPart<'a> {
    /// Computes the part's one-ply bounds if they apply, and returns how much its lower bound rose.
    fn one_ply(&mut self, solver: &'a Solver<'a>) -> Cost {
        self.one_ply = OnePlyBounds::new(solver, self.node);
        let rise = self
            .one_ply
            .as_ref()
            .map_or(0, OnePlyBounds::lower_bound)
            .saturating_sub(self.node.known.lower_bound);
        if let Some(key) = self.node.key.filter(|_| rise > 0) {
            self.node.known.lower_bound += rise;
            solver.table.put(key, self.node.known, Priority::of(self.node.set.len(), 1));
        }
        rise
    }

    fn rise_after_trying(&mut self, guesses: usize, enough: Cost) -> Cost {
        let lower_bound = self.node.known.lower_bound;
        let after = |one_ply: &mut OnePlyBounds<'_>| {
            one_ply.lower_bound_after_trying(guesses, lower_bound + enough)
        };
        self.one_ply.as_mut().map_or(0, after).saturating_sub(lower_bound)
    }
}

/// How much of the `missing` cost the first of `parts` should be asked to prove.
///
/// Raising a part's lower bound takes work for each guess whose one-ply bound is below the new
/// value, so the cheapest proof tries equally many guesses in every part. If the one-ply bounds
/// cannot decide the shares, they are proportional to the squares of the parts' sizes.
fn share_of_first(parts: &mut [OpenPart<'_>], missing: Cost, every_guess: usize) -> Cost {
    let has_one_ply = parts.iter().any(|part| part.one_ply.is_some());
    let mut too_little = 0;
    let more = |&guesses: &usize| (guesses < every_guess).then_some(guesses + guesses / 4 + 1);
    for guesses in std::iter::successors(has_one_ply.then_some(0), more) {
        let first = parts[0].rise_after_trying(guesses, missing);
        let others: Cost =
            parts[1..].iter_mut().map(|part| part.rise_after_trying(guesses, missing)).sum();
        if first + others >= missing {
            // Round the share down, so that the smaller parts, whose guesses are cheaper to try,
            // make up the rest.
            return missing.saturating_sub(others).max(too_little);
        }
        too_little = first;
    }
    let weight = |part: &OpenPart<'_>| (part.node.set.len() as u128).pow(2);
    let weights: u128 = parts.iter().map(weight).sum();
    (u128::from(missing) * weight(&parts[0])).div_ceil(weights) as Cost
}
