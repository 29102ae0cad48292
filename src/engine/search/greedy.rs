//! Builds a good tree quickly, by greedily taking the most promising guess on every set.

use super::{Scope, Solver, Stop, Work};
use crate::engine::{
    board::Error,
    position::listed::{CodeIndex, Criterion, Partition, SearchContext, Space},
    tree::{Report, Tree},
};

/// After a cancellation, each guess is the best of only this many of the set's own codes.
const GUESSES_WHEN_CANCELLED: usize = 4;

impl Work {
    /// The work of building a greedy tree. Each of its few levels scores every code against every
    /// guess.
    pub(in crate::engine) fn play_out(size: usize, space: &Space) -> Self {
        Self(4 * Self::sizes(size, space).0)
    }
}

impl Solver<'_> {
    /// The greedy tree for `set`. If the work is cancelled, the tree is still completed, with
    /// guesses that are quicker to choose.
    pub(super) fn greedy_tree(
        &self,
        opening: Option<CodeIndex>,
        set: &[CodeIndex],
    ) -> Result<Tree, Stop> {
        let guess = opening.unwrap_or_else(|| self.greedy_guess(set));
        self.branch_out(guess, set, |part| self.greedy_tree(None, part))
    }

    pub(super) fn greedy_guess(&self, set: &[CodeIndex]) -> CodeIndex {
        if set.len() <= 2 {
            return set[0];
        }
        let (space, heuristic) = (self.space, self.space.heuristic(Criterion::Estimate));
        match self.context().best_guess(set, heuristic) {
            Ok(best) => best,
            Err(_) => {
                let mut partition = Partition::default();
                let few = set.iter().copied().step_by(set.len().div_ceil(GUESSES_WHEN_CANCELLED));
                few.min_by_key(|&guess| heuristic.weigh(partition.count(space, guess, set)))
                    .unwrap_or(set[0])
            }
        }
    }
}

/// The games of the greedy tree for `set`, after `opening` if one is given.
pub(in crate::engine) fn play_out(
    context: SearchContext<'_>,
    set: &[CodeIndex],
    opening: Option<CodeIndex>,
) -> Result<Report, Error> {
    let budget = Work::play_out(set.len(), context.space);
    let solver = Solver::new(context, Scope { parallel: true, ..Scope::within(budget) });
    let tree = solver.greedy_tree(opening, set);
    context.token.check()?;
    tree.and_then(|tree| solver.replay(&tree, set)).map_err(Stop::into_error)
}
