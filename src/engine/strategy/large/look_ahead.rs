//! A two-ply look-ahead from the best few guesses. Parts of the same size differ in how easily they
//! split. A cost based on size cannot see that, but a search for the reply can.

use std::collections::HashMap;

use super::{
    LocalSearch,
    cost::{Fitness, ONE_GUESS, PartCosts, RatedGuess, ScaledTotal},
};
use crate::engine::board::{Code, Error, group_by_score};

/// The number of generations in the search for a reply. More bring almost no improvement.
const GENERATIONS: usize = 1;

/// The finalist that costs least once the reply to each of its scores has been searched too.
pub(super) fn best_of(
    search: &LocalSearch,
    codes: &[Code],
    finalists: &[Code],
) -> Result<Code, Error> {
    // No part takes fewer guesses than when one of its codes tells all the others apart.
    let lower_bound = |part: &Vec<Code>| (2 * part.len() as ScaledTotal - 1) * ONE_GUESS;
    let part_costs = PartCosts::new(search.rules, codes.len(), codes.len() as u128);
    let mut excesses = HashMap::<Vec<Code>, ScaledTotal>::new();
    let mut best = RatedGuess { cost: ScaledTotal::MAX, guess: finalists[0] };
    for &guess in finalists {
        let parts = group_by_score(search.rules, guess, codes);
        let mut cost: ScaledTotal = parts.values().map(lower_bound).sum();
        for part in parts.into_values().filter(|part| part.len() > 2) {
            if cost >= best.cost {
                break;
            }
            if !excesses.contains_key(&part) {
                let fitness = Fitness::new(search.rules, &part, &part_costs, None);
                let reply = search.evolve(&fitness, &part, GENERATIONS)?.least_cost();
                let total = part.len() as ScaledTotal * ONE_GUESS + reply;
                excesses.insert(part.clone(), total - lower_bound(&part));
            }
            cost += excesses[&part];
        }
        if cost < best.cost {
            best = RatedGuess { guess, cost };
        }
    }
    Ok(best.guess)
}
