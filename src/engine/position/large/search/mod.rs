//! Queries on a set of constraints: one code that fits, a sample, all of them, or the lowest. Each
//! query tries its cheap methods before its expensive ones.

mod by_rows;
mod exhaustive;
mod particle_filter;
mod relaxation;
mod walk;

use std::collections::HashSet;

pub(super) use relaxation::refutes;

use super::{Constraint, tree::SearchTree};
use crate::engine::board::{CancelToken, Code, Error, Rules};

/// The particle filter widths to try in turn, first for a sample and then for any one code. The
/// widest takes about 100 MB.
const SAMPLING_WIDTHS: [usize; 2] = [1 << 15, 1 << 18];
const SEEKING_WIDTHS: [usize; 3] = [1 << 12, 1 << 15, 1 << 18];
/// A sample this large is good enough to choose a guess by.
const ENOUGH: usize = 1000;
/// If the estimated number of codes is at most this, they are worth listing in full.
const EXACT_LIMIT: usize = 1 << 15;
/// A depth-first search may visit this many nodes per unit of the particle filter's width.
const NODES_PER_WIDTH: u64 = 128;
/// A node budget that lets a depth-first search run for about a millisecond.
const QUICK_NODES: u64 = 20_000;
/// How many constraints join the search at a time.
const BATCH: usize = 32;

/// The result of a search: codes that fit the constraints.
pub(in crate::engine) struct Found {
    pub(in crate::engine) codes: Vec<Code>,
    /// Whether `codes` has every code that fits. If it is also empty, that proves that none fits.
    pub(in crate::engine) complete: bool,
    /// The estimated number of codes that fit, for use when `codes` is not complete.
    pub(in crate::engine) estimate: f64,
}

impl Found {
    const NONE: Self = Self { codes: Vec::new(), complete: true, estimate: 0.0 };

    pub(in crate::engine) fn exactly(codes: Vec<Code>) -> Self {
        Self { codes, ..Self::NONE }
    }

    pub(in crate::engine) fn proves_none(&self) -> bool {
        self.complete && self.codes.is_empty()
    }

    fn is_conclusive(&self) -> bool {
        self.complete || !self.codes.is_empty()
    }
}

/// How hard to look for one code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::engine) enum Effort {
    /// Search for a few milliseconds, which may be inconclusive.
    Quick,
    /// Search until a code is found or it is proved that none fits.
    Conclusive,
}

/// All the codes that fit if they are few, and otherwise a sample. It is empty only if none fits.
pub(in crate::engine) fn list_or_sample(
    rules: Rules,
    constraints: &[Constraint],
    token: &CancelToken,
) -> Result<Found, Error> {
    in_batches(rules, constraints, |active| {
        let tree = SearchTree::new(rules, active).pruned();
        let mut found = Found::NONE;
        for width in SAMPLING_WIDTHS {
            found = particle_filter::sample(&tree, width, token)?;
            if found.complete {
                return Ok(found);
            }
            if found.codes.is_empty() && width == SAMPLING_WIDTHS[0] {
                let quick_look = quick_look(&tree, token)?;
                if quick_look.complete {
                    return Ok(quick_look);
                }
            }
            if found.estimate <= EXACT_LIMIT as f64 {
                let nodes = NODES_PER_WIDTH * width as u64;
                let listed = exhaustive::list(&tree, 2 * EXACT_LIMIT, nodes, token)?;
                if listed.complete {
                    return Ok(listed);
                }
            }
            if found.codes.len() >= ENOUGH {
                break;
            }
        }
        if found.is_conclusive() { Ok(found) } else { exhaustive::first(&tree, u64::MAX, token) }
    })
}

/// At least one code that fits, or the proof that none does, if `effort` suffices.
pub(in crate::engine) fn any(
    rules: Rules,
    constraints: &[Constraint],
    effort: Effort,
    token: &CancelToken,
) -> Result<Found, Error> {
    in_batches(rules, constraints, |active| {
        let tree = SearchTree::new(rules, active);
        let found = quick_look(&tree, token)?;
        if found.is_conclusive() || effort == Effort::Quick {
            return Ok(found);
        }
        let tree = tree.pruned();
        for width in SEEKING_WIDTHS {
            let mut found = particle_filter::sample(&tree, width, token)?;
            if !found.is_conclusive() {
                found = exhaustive::first(&tree, NODES_PER_WIDTH * width as u64, token)?;
            }
            if found.is_conclusive() {
                return Ok(found);
            }
        }
        exhaustive::first(&tree, u64::MAX, token)
    })
}

/// Every code that fits. The result is incomplete if there are more than `limit`.
pub(in crate::engine) fn all(
    rules: Rules,
    constraints: &[Constraint],
    limit: usize,
    token: &CancelToken,
) -> Result<Found, Error> {
    in_batches(rules, constraints, |active| {
        exhaustive::list(&SearchTree::new(rules, active).pruned(), limit, u64::MAX, token)
    })
}

/// The lowest code that fits. It starts from `known`, which must fit, and lowers each place in turn
/// as far as the constraints allow.
pub(in crate::engine) fn lowest(
    rules: Rules,
    constraints: &[Constraint],
    mut known: Code,
    token: &CancelToken,
) -> Result<Code, Error> {
    for place in 0..rules.holes() {
        for symbol in 0..known.symbols()[place] {
            let prefix = Constraint::prefix(&[&known.symbols()[..place], &[symbol]].concat());
            let found = any(rules, &[&[prefix], constraints].concat(), Effort::Conclusive, token)?;
            if let Some(&lower) = found.codes.iter().min() {
                known = lower;
                break;
            }
        }
    }
    Ok(known)
}

/// Tries a short depth-first search and, if that is inconclusive, the relaxations.
fn quick_look(tree: &SearchTree, token: &CancelToken) -> Result<Found, Error> {
    let found = exhaustive::first(tree, QUICK_NODES, token)?;
    let refuted = !found.is_conclusive() && refutes(tree.rules(), tree.constraints());
    Ok(if refuted { Found::NONE } else { found })
}

/// Runs `search` with lazy constraint generation: it starts with one batch of constraints, and adds
/// others only when the codes found violate them. A few dozen clues settle even a game of ten
/// thousand, and the rest need only be checked.
fn in_batches(
    rules: Rules,
    constraints: &[Constraint],
    search: impl Fn(&[Constraint]) -> Result<Found, Error>,
) -> Result<Found, Error> {
    let mut seen = HashSet::new();
    let mut active: Vec<_> = Constraint::of_board(rules)
        .iter()
        .chain(constraints)
        .copied()
        .filter(|&each| seen.insert(each))
        .collect();
    let mut waiting = active.split_off(active.len().min(BATCH));
    loop {
        let mut found = search(&active)?;
        if found.complete {
            found.codes.retain(|&code| waiting.iter().all(|each| each.allows(code)));
            return Ok(found);
        }
        let is_broken = |each: &mut Constraint| !found.codes.iter().all(|&code| each.allows(code));
        let before = active.len();
        active.extend(waiting.extract_if(.., is_broken).take(BATCH));
        if active.len() == before {
            return Ok(found);
        }
    }
}
