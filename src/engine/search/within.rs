//! Searches with a work budget, for use as steps of larger tasks.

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

/// Solves `set`, or returns `None` if that takes more than `budget`. The objective must have no
/// limit on guesses.
pub(in crate::engine) fn solve_within(
    context: SearchContext<'_>,
    set: &[CodeIndex],
    objective: Objective<'_>,
    budget: Work,
) -> Result<Option<Solution>, Error> {
    // If only three guesses matter, the search costs little more than weighing every guess once.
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

/// The index of the set that needs the most guesses in the worst case, the first if several tie. It
/// is found by iterative deepening on the limit. If `budget` runs out, the result is the hardest
/// set found until then.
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
