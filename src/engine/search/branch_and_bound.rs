//! The branch-and-bound loop over the guesses on one set.

use std::sync::{
    Mutex, OnceLock, PoisonError,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use rayon::prelude::*;

use super::{Cost, Solver, Stop, Work, assess::Node, evaluator::GuessEvaluator, guesses::Guess};
use crate::engine::position::listed::{CodeIndex, Symmetry};

/// Symmetry breaking on one thread starts at this many guesses. Most sets are settled before then,
/// so finding their symmetries would not pay.
const GUESSES_BEFORE_SYMMETRY: usize = 8;

/// A guess that is about to be evaluated.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub(super) guess: CodeIndex,
    /// The guess's position in the move order, from 0.
    pub(super) rank: usize,
    /// The cost to beat. Only guesses of a lower rank can have lowered it, however the threads are
    /// scheduled.
    pub(super) bound: Cost,
}

/// When the threads join in on a large set.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sharing {
    /// After the most promising guess, so that the others have a good bound. This is the Young
    /// Brothers Wait rule.
    AfterFirstGuess,
    /// After this many guesses have been tried in order. For openings and replies that is usually
    /// none, since their first guess seldom lowers the bound.
    After(usize),
}

impl Solver<'_> {
    /// The least cost of any of `guesses` on `node`, or `bound` if none is below it.
    ///
    /// `evaluate` must return a branch's exact cost if that is below the branch's bound. Otherwise
    /// it may return any value at or above that bound.
    pub(super) fn branch_and_bound(
        &self,
        node: Node<'_>,
        guesses: impl Iterator<Item = Guess> + Send,
        bound: Cost,
        sharing: Sharing,
        evaluate: impl Fn(&mut GuessEvaluator<'_>, Branch) -> Result<Cost, Stop> + Sync,
    ) -> Result<Cost, Stop> {
        let mut guesses = guesses.enumerate();
        let mut evaluator = GuessEvaluator::new(self, node);
        let best = AtomicU64::new(bound);
        if sharing == Sharing::AfterFirstGuess {
            let Some((rank, first)) = guesses.next() else { return Ok(bound) };
            let cost = evaluate(&mut evaluator, Branch { guess: first.code, rank, bound })?;
            best.fetch_min(cost, Relaxed);
        }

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
        if let Sharing::After(count) = sharing {
            let mut in_order = guesses.by_ref().take(count);
            work(&mut evaluator, &mut || in_order.next())?;
        }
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

    /// Symmetry breaking: whether a symmetry of the set maps `guess` to a lower code, which has the
    /// same cost and is tried instead. This is always false on a narrowed set, where the lower code
    /// may not be on the list.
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
