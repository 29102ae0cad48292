//! Searches that are steps of other work, and give up after a fixed amount of their own.

use super::{Cost, IMPOSSIBLE, Objective, Scope, Solver, Work, stop::unless_spent};
use crate::engine::{
    board::Error,
    position::listed::{CodeIndex, SearchContext},
};

/// A best guess on a set, and the least cost, which it achieves.
#[derive(Clone, Copy, Debug)]
pub(in crate::engine) struct Solution {
    pub(in crate::engine) guess: CodeIndex,
    pub(in crate::engine) cost: Cost,
}

/// The solution of `set`, unless it takes more than `budget`. The objective has no limit.
pub(in crate::engine) fn solve_within(
    context: SearchContext<'_>,
    set: &[CodeIndex],
    objective: Objective<'_>,
    budget: Work,
) -> Result<Option<Solution>, Error> {
    // Where only three guesses matter, the search is not much more than a look at every guess.
    let least_work = if objective.ends_after(3) { Work::sizes } else { Work::solution };
    if least_work(set.len(), context.space) > budget {
        return Ok(None);
    }
    let solver = Solver::new(context, Scope::within(budget));
    unless_spent(
        solver.solve(set, objective, IMPOSSIBLE).and_then(|cost| {
            Ok(Solution { guess: solver.best_guess(set, objective, cost)?, cost })
        }),
    )
}

/// The number of the first of `sets` that needs the most guesses in the worst case. If `budget`
/// runs out, it is the first of the hardest among those looked at.
pub(in crate::engine) fn hardest(
    context: SearchContext<'_>,
    sets: &[Vec<CodeIndex>],
    budget: Work,
) -> Result<usize, Error> {
    let solver = Solver::new(context, Scope::within(budget));
    let (mut hardest, mut guesses) = (0, 1);
    for (number, set) in sets.iter().enumerate() {
        if Work::solution(set.len(), context.space) > budget {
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
