//! Finding the cost of one guess, or that it is too high, with as little work as will do.

use std::cmp::Reverse;

use super::{
    Cost, IMPOSSIBLE, Solver, Stop, Work, assess::Node, one_ply::OnePlyBounds,
    prefilter::Prefilter, table::Priority,
};
use crate::engine::position::listed::{CodeIndex, Partition};

/// A smaller set gains too little from a prefilter, or from the one-ply bounds, for the work.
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

    /// The least cost with `guess` first if that is below `bound`, or else a lower bound of `bound` or
    /// more. A guess's cost is its own charge plus the costs of its losing parts, so each step
    /// below raises some part's lower bound, and stops the moment the sum gets to `bound`.
    pub(super) fn cost(&mut self, guess: CodeIndex, bound: Cost) -> Result<Cost, Stop> {
        let (solver, set) = (self.solver, self.node.set);
        let (partition_count, objective) =
            (self.node.known.partition_count, self.node.objective.after_guess());
        let charge = self.node.objective.price(0) * set.len() as Cost;

        // 1. From the multisets of the replies, which the first guess may well make needless.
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

        // 2. From the sizes of the parts alone.
        solver.meter.spend(Work::split(set.len()));
        let lower_bounds = solver.lower_bounds(objective, partition_count);
        let mut lower_bound =
            charge + lower_bounds.of_parts(self.partition.count(solver.space, guess, set));
        if lower_bound >= bound {
            return Ok(lower_bound);
        }

        // 3. From the partition count of each part. Counting is furthest out for a part of about as many
        //    codes as there are scores, which it takes to be told apart at once, so those go first.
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

        // 4. From the one-ply bounds of each part, unless nothing but their least costs will do.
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

        // 5. By search. Proving a part's last few units costs far more than its first, so each part
        //    is asked for only its share of what is missing, and asked again if others fall short.
        while !open.is_empty() && lower_bound < bound {
            for first in 0..open.len() {
                let share = share_of_first(
                    &mut open[first..],
                    bound.saturating_sub(lower_bound),
                    solver.space.len(),
                );
                let OpenPart { node, one_ply } = &mut open[first];
                let before = node.known.lower_bound;
                node.known = solver.deepen(*node, before + share, one_ply.as_mut())?;
                lower_bound += node.known.lower_bound - before;
            }
            open.retain(|part| !part.node.known.exact);
        }
        Ok(lower_bound)
    }
}

impl<'a> OpenPart<'a> {
    /// One-ply bounds the part if that applies, and returns the rise of its lower bound.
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

/// How much of what is `missing` to ask of the first of `parts`.
///
/// One more unit of a part's lower bound takes work for each guess below it, so the cheapest proof has
/// as many guesses to try in every part. Where one-ply bounds cannot tell, the large parts give most.
fn share_of_first(parts: &mut [OpenPart<'_>], missing: Cost, every_guess: usize) -> Cost {
    let has_one_ply = parts.iter().any(|part| part.one_ply.is_some());
    let mut too_little = 0;
    let more = |&guesses: &usize| (guesses < every_guess).then_some(guesses + guesses / 4 + 1);
    for guesses in std::iter::successors(has_one_ply.then_some(0), more) {
        let first = parts[0].rise_after_trying(guesses, missing);
        let others: Cost =
            parts[1..].iter_mut().map(|part| part.rise_after_trying(guesses, missing)).sum();
        if first + others >= missing {
            // Rounded down, so that the smaller parts, whose guesses are cheaper, make up the rest.
            return missing.saturating_sub(others).max(too_little);
        }
        too_little = first;
    }
    let weight = |part: &OpenPart<'_>| (part.node.set.len() as u128).pow(2);
    let weights: u128 = parts.iter().map(weight).sum();
    (u128::from(missing) * weight(&parts[0])).div_ceil(weights) as Cost
}
