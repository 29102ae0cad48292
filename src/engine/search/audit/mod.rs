//! Checks that the lines of some journals add up to a proof, without repeating their search.
//!
//! The audit lists the openings, their parts and the replies for itself, and replays every tree.
//! That leaves the lower bounds of the subproblems that are not divided further, which only a
//! search can confirm. Those bounds are *trusted*, except for a random sample that is searched
//! again.

mod flaw;
mod proof;

pub(crate) use flaw::Flaw;
use itertools::Itertools;
use proof::{LeafBound, ProofChecker};
use rayon::prelude::*;

use super::{
    IMPOSSIBLE, JournalEntry, Objective, Search, SearchError, Solver, Stop, Subproblem,
    evaluator::GuessEvaluator, run::Driver,
};
use crate::engine::{
    board::{CancelToken, Seed},
    position::Position,
    tree::Report,
};

/// How many of the lower bounds to search again, and the seed that picks them.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sample {
    pub(crate) size: usize,
    pub(crate) seed: Seed,
}

/// What an audit found.
#[derive(Debug, Default)]
pub(crate) struct Audit {
    /// The games of the best strategy that is known, if one keeps to the limit on guesses.
    pub(crate) games: Option<Report>,
    /// The limit on guesses under which the result holds.
    pub(crate) max_guesses: Option<usize>,
    /// The reasons why the journals do not prove their result. It is empty if they do.
    pub(crate) flaws: Vec<Flaw>,
    /// The number of trees that were replayed against their targets.
    pub(crate) trees: usize,
    /// The number of large parts whose bounds were checked against those of their replies.
    pub(crate) parts: usize,
    /// The number of lower bounds that were not searched again.
    pub(crate) trusted: usize,
    /// The number of lower bounds that were searched again.
    pub(crate) searched: usize,
}

impl Search<'_> {
    /// Checks that `lines`, from this search's journals, prove its result.
    pub(crate) fn audit(
        &self,
        position: &Position,
        lines: &[(Subproblem, JournalEntry)],
        sample: Sample,
        token: &CancelToken,
    ) -> Result<Audit, SearchError> {
        let solver = &self.solver(position, token)?;
        let prices = self.prices(position);
        let set = solver.space.set(position.candidates());
        let mut audit = Audit { max_guesses: self.first_limit(), ..Audit::default() };
        let mut leaves = Vec::new();
        loop {
            let objective = Objective::new(&prices).within(audit.max_guesses);
            let driver = Driver { solver, objective, journal: None, shard: None };
            let checker = ProofChecker::new(driver, &set, &mut audit, &mut leaves);
            let best = checker.check(self.limits.opening, lines)?;
            if best.cost < IMPOSSIBLE {
                audit.games = Some(solver.verify(&best, &set, objective)?);
            }
            // The least worst case is proved by ruling out each smaller limit in turn.
            if !self.least_worst_case || audit.games.is_some() || !audit.flaws.is_empty() {
                break;
            }
            audit.max_guesses = audit.max_guesses.map(|guesses| guesses + 1);
        }

        sample.seed.rng().shuffle(&mut leaves);
        audit.searched = sample.size.min(leaves.len());
        audit.trusted = leaves.len() - audit.searched;
        token.start_progress(0);
        let outcomes = leaves[..audit.searched].par_iter().map(|leaf| search_again(solver, leaf));
        let refutations: Vec<Option<Flaw>> = outcomes.collect::<Result<_, Stop>>()?;
        audit.flaws.extend(refutations.into_iter().flatten());
        audit.flaws = audit.flaws.into_iter().unique().collect();
        Ok(audit)
    }
}

/// Repeats the search behind `leaf`, and returns a flaw if some strategy costs less than the
/// claimed lower bound.
fn search_again(solver: &Solver<'_>, leaf: &LeafBound<'_>) -> Result<Option<Flaw>, Stop> {
    let LeafBound { subproblem, lower_bound, objective, .. } = *leaf;
    solver.meter.check()?;
    let cost = match subproblem.first_guess() {
        Some(guess) => {
            let node = solver.assess(&leaf.set, objective, u8::MAX);
            GuessEvaluator::new(solver, node).cost(solver.space.index(&guess), lower_bound)?
        }
        None => solver.solve(&leaf.set, objective, lower_bound)?,
    };
    Ok((cost < lower_bound).then_some(Flaw::FalseBound { subproblem, lower_bound, cost }))
}
