//! The branch-and-bound loop over the guesses on one set.

use std::sync::{
    Mutex, OnceLock, PoisonError,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use rayon::prelude::*;

use super::{Cost, Solver, Stop, Work, assess::Node, evaluator::GuessEvaluator, guesses::Guess};
use crate::engine::position::listed::{CodeIndex, Symmetry};

/// Most sets are settled within so many guesses, before finding their symmetries would pay.
const GUESSES_BEFORE_SYMMETRY: usize = 8;

/// A guess whose turn has come.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub(super) guess: CodeIndex,
    /// Its place in the order of the guesses, from 0.
    pub(super) rank: usize,
    /// The cost to beat. Only guesses of a lower rank have lowered it, whatever the threads do.
    pub(super) bound: Cost,
}

impl Solver<'_> {
    /// The least cost of any of `guesses` on `node`, or `bound` if none is below it.
    ///
    /// `evaluate` gives a branch's cost if that is below its bound, and otherwise any cost that is not.
    pub(super) fn branch_and_bound(
        &self,
        node: Node<'_>,
        guesses: impl Iterator<Item = Guess> + Send,
        bound: Cost,
        evaluate: impl Fn(&mut GuessEvaluator<'_>, Branch) -> Result<Cost, Stop> + Sync,
    ) -> Result<Cost, Stop> {
        let mut guesses = guesses.enumerate();
        let mut evaluator = GuessEvaluator::new(self, node);
        // The most promising guess goes alone, so that the others start from a good bound.
        let Some((rank, first)) = guesses.next() else { return Ok(bound) };
        let first_cost = evaluate(&mut evaluator, Branch { guess: first.code, rank, bound })?;
        let best = AtomicU64::new(first_cost.min(bound));

        let is_parallel = self.is_parallel(node.set);
        let symmetry = OnceLock::new();
        let work = |evaluator: &mut GuessEvaluator<'_>,
                    next: &mut dyn FnMut() -> Option<(usize, Guess)>| {
            let mut tried = 0;
            loop {
                // The bound is read before the guess is taken, so no later guess has lowered it.
                let bound = best.load(Relaxed);
                if bound <= node.known.lower_bound {
                    return Ok(());
                }
                let Some((rank, guess)) = next() else { return Ok(()) };
                if guess.lower_bound >= bound {
                    continue;
                }
                tried += 1;
                let symmetry_pays = is_parallel || tried >= GUESSES_BEFORE_SYMMETRY;
                if symmetry_pays && self.has_lower_equivalent(guess.code, node, &symmetry) {
                    continue;
                }
                self.meter.check()?;
                let cost = evaluate(evaluator, Branch { guess: guess.code, rank, bound })?;
                best.fetch_min(cost, Relaxed);
            }
        };
        let outcome: Result<(), Stop> = if is_parallel {
            let guesses = Mutex::new(guesses);
            let next = || guesses.lock().unwrap_or_else(PoisonError::into_inner).next();
            (0..rayon::current_num_threads())
                .into_par_iter()
                .try_for_each(|_| work(&mut GuessEvaluator::new(self, node), &mut { next }))
        } else {
            work(&mut evaluator, &mut || guesses.next())
        };
        outcome.map(|()| best.into_inner())
    }

    /// Symmetry breaking: a guess that a symmetry of the set turns into a lower code has the cost
    /// of that code, which is tried in its place. A narrowed search may not have listed that one.
    fn has_lower_equivalent(
        &self,
        guess: CodeIndex,
        node: Node<'_>,
        symmetry: &OnceLock<Option<Symmetry>>,
    ) -> bool {
        if self.is_narrowed(node.set) {
            return false;
        }
        let symmetry = symmetry.get_or_init(|| Symmetry::if_any(self.space, node.set));
        symmetry.as_ref().is_some_and(|symmetry| {
            self.meter.spend(Work::symmetry(self.space));
            !symmetry.is_canonical(self.space.code(guess))
        })
    }
}
