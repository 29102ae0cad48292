//! Chooses the proofs of an explanation: direct arguments for as long as there are any, the easiest
//! first, and only those suppositions that are worth their words.

use std::cmp::Reverse;

use super::{
    direct::{DirectArguments, MOST_READING, Priority},
    proof::{Proof, after, length},
    search::ProofSearch,
};
use crate::engine::{
    board::Error,
    deduction::{
        claims::{ClaimKind, Knowledge},
        clue_set::ClueSet,
    },
};

/// The most suppositions in an explanation, while several codes fit.
const MOST_SUPPOSITIONS: usize = 2;

/// The facts that an explanation has to reach: all that is `implied`, or just the places if they
/// are all fixed.
pub(super) fn goal_of(clue_set: &ClueSet, implied: Knowledge) -> Knowledge {
    let placed = implied.yes.only(ClaimKind::Places);
    if placed.len() == clue_set.grid.rules.holes() { Knowledge::holding(placed) } else { implied }
}

/// Finds several routes from what the `search` knows towards the `goal`, each with one proof per
/// step. It also returns as much of the goal as they reach. If the goal fixes every place, a route
/// may use any number of suppositions.
pub(super) fn proofs(
    mut search: ProofSearch,
    goal: Knowledge,
    priorities: &[Priority],
) -> Result<(Vec<Vec<Proof>>, Knowledge), Error> {
    let clue_set = search.clue_set;
    let start = search.known;
    let is_answer = goal.yes.only(ClaimKind::Places).len() == clue_set.grid.rules.holes();
    let mut direct = DirectArguments::new(clue_set, search.rows, goal, is_answer);
    let mut hard = Vec::new();
    loop {
        search.known = direct.follow(search.known, &[]).1;
        if goal.minus(search.known).is_empty() || (!is_answer && hard.len() == MOST_SUPPOSITIONS) {
            break;
        }
        search.token.check()?;
        let implied = search.oracle.implied(search.known, search.rows).unwrap_or_default();
        let found = if !is_answer {
            direct.supposition(search.known, implied.major(), MOST_READING)
        } else if let Some(plain) = direct.supposition(search.known, implied, usize::MAX) {
            Some(plain)
        } else {
            search.simplest(search.rows.len())?
        };
        let Some(proof) = found else { break };
        search.known = after(clue_set, search.known, &proof);
        hard.push(proof);
    }
    let goal = goal.about(search.known.settled());
    direct.goal = goal;
    // Drop the suppositions that later ones have made needless, trying the longest first.
    let mut order = Vec::from_iter(0..hard.len().saturating_sub(1));
    order.sort_by_key(|&index| Reverse(length(&hard[index])));
    for index in order {
        search.token.check()?;
        let proof = std::mem::take(&mut hard[index]);
        if !goal.minus(direct.follow(start, &hard).1).is_empty() {
            hard[index] = proof;
        }
    }
    let way = |priority| {
        direct.priority = priority;
        let (proofs, known) = direct.follow(start, &hard);
        goal.minus(known).is_empty().then_some(proofs)
    };
    Ok((priorities.iter().copied().filter_map(way).collect(), goal))
}
