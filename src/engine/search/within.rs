//! Searches that are steps of other work, and give up after a fixed amount of their own.

use super::{Cost, IMPOSSIBLE, Objective, Scope, Solver, Work, stop::unless_spent};
use crate::engine::{
    board::{CancelToken, Error},
    position::listed::{CodeIndex, Space},
};

/// A best guess on a set, and the least cost, which it achieves.
#[derive(Clone, Copy, Debug)]
pub(in crate::engine) struct Solution {
    pub(in crate::engine) guess: CodeIndex,
    pub(in crate::engine) cost: Cost,
}

/// The solution of `set`, unless it takes more than `budget`. The objective has no limit.
pub(in crate::engine) fn solve_within(
    space: &Space,
    set: &[CodeIndex],
    objective: Objective<'_>,
    candidates_only: bool,
    budget: Work,
    token: &CancelToken,
) -> Result<Option<Solution>, Error> {
    // Where only three guesses matter, the search is not much more than a look at every guess.
    let least_work = if objective.ends_after(3) { Work::sizes } else { Work::solution };
    if least_work(set.len(), space) > budget {
        return Ok(None);
    }
    let solver = Solver::new(space, Scope { candidates_only, ..Scope::within(budget) }, token);
    unless_spent(
        solver.solve(set, objective, IMPOSSIBLE).and_then(|cost| {
            Ok(Solution { guess: solver.best_guess(set, objective, cost)?, cost })
        }),
    )
}

/// The number of the first of `sets` that needs the most guesses in the worst case. If `budget`
/// runs out, it is the first of the hardest among those looked at.
pub(in crate::engine) fn hardest(
    space: &Space,
    sets: &[Vec<CodeIndex>],
    budget: Work,
    token: &CancelToken,
) -> Result<usize, Error> {
    let solver = Solver::new(space, Scope::within(budget), token);
    let (mut hardest, mut guesses) = (0, 1);
    for (number, set) in sets.iter().enumerate() {
        if Work::solution(set.len(), space) > budget {
            break;
        }
        loop {
            match unless_spent(solver.solve(set, Objective::ANY_STRATEGY.within(Some(guesses)), 1))?
            {
                Some(0) => break,
                Some(_) => (hardest, guesses) = (number, guesses + 1),
                None => return Ok(hardest),
            }
        }
    }
    Ok(hardest)
}
