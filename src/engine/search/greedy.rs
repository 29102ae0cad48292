//! A good tree at once, by taking the most promising guess everywhere.

use super::{Scope, Solver, Stop, Work};
use crate::engine::{
    board::{CancelToken, Code, Error},
    position::listed::{CodeIndex, Criterion, Partition, Space, shortlist},
    tree::{Report, Tree},
};

/// Once cancelled, each guess is the best of so many of the set's own codes.
const GUESSES_WHEN_CANCELLED: usize = 4;

impl Work {
    /// Growing a greedy tree: each of its few levels scores every code against every guess.
    pub(in crate::engine) fn play_out(size: usize, space: &Space) -> Self {
        Self(4 * Self::sizes(size, space).0)
    }
}

impl Solver<'_> {
    /// The greedy tree for `set`. If the work is cancelled, the rest is filled in with less care.
    pub(super) fn greedy_tree(
        &self,
        opening: Option<CodeIndex>,
        set: &[CodeIndex],
    ) -> Result<Tree, Stop> {
        let guess = opening.unwrap_or_else(|| self.greedy_guess(set));
        self.branch_out(guess, set, |part| self.greedy_tree(None, part))
    }

    fn greedy_guess(&self, set: &[CodeIndex]) -> CodeIndex {
        if set.len() <= 2 {
            return set[0];
        }
        let (space, heuristic) = (self.space, self.space.heuristic(Criterion::Estimate));
        match shortlist(space, set, heuristic, 1, self.scope.candidates_only, self.meter.token) {
            Ok(lightest) => lightest[0],
            Err(_) => {
                let mut partition = Partition::default();
                let few = set.iter().copied().step_by(set.len().div_ceil(GUESSES_WHEN_CANCELLED));
                few.min_by_key(|&guess| heuristic.weigh(partition.count(space, guess, set)))
                    .unwrap_or(set[0])
            }
        }
    }
}

/// The games of the greedy tree for `set`, unless growing it would take more than `budget`.
pub(in crate::engine) fn greedy_games(
    space: &Space,
    set: &[CodeIndex],
    budget: Work,
    token: &CancelToken,
) -> Result<Option<Report>, Error> {
    if Work::play_out(set.len(), space) > budget {
        return Ok(None);
    }
    play_out(space, set, None, false, token).map(Some)
}

/// The games of the greedy tree for `set`, after `opening` if one is given.
pub(in crate::engine) fn play_out(
    space: &Space,
    set: &[CodeIndex],
    opening: Option<CodeIndex>,
    candidates_only: bool,
    token: &CancelToken,
) -> Result<Report, Error> {
    let budget = Work::play_out(set.len(), space);
    let scope = Scope { parallel: true, candidates_only, ..Scope::within(budget) };
    let tree = Solver::new(space, scope, token).greedy_tree(opening, set);
    token.check()?;
    let targets: Vec<Code> = set.iter().map(|&code| *space.code(code)).collect();
    Report::replay(&tree.map_err(Stop::into_error)?, &targets, false)
}
