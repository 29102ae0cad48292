//! Chooses a guess on a board with too many guesses to try them all, by an evolutionary local
//! search that rates guesses against a sample of the candidates.

mod cost;
mod covariance;
mod genetic;
mod look_ahead;
mod order;

use cost::{Fitness, PartCosts};
use genetic::Population;
use order::OrderBias;

use crate::engine::{
    board::{CancelToken, Code, Error, Relabelling, Rules, group_by_score},
    kernel::BLOCK,
    position::Position,
};

/// The most codes that the final choice is rated against. The search overfits a small sample, and
/// that loses more than cutting the search short does.
const SAMPLE: usize = 1 << 15;
/// The most codes for the first, rough search, which only has to get near a good guess.
const ROUGH_SAMPLE: usize = 1 << 12;
/// The most candidates to start a search from.
const INITIAL_POPULATION: usize = 1024;
/// With at most this many candidates left, the best few guesses go through a look-ahead.
const LOOK_AHEAD_LIMIT: usize = 2000;
/// How many guesses go through that look-ahead.
const FINALISTS: usize = 32;

/// The strongest guess that a fixed amount of work can find.
pub(in crate::engine) fn guess(
    position: &Position,
    candidates_only: bool,
    token: &CancelToken,
) -> Result<Code, Error> {
    let (rules, candidates) = (position.rules(), position.candidates());
    if candidates.len() <= 2 {
        return Ok(candidates[0]);
    }
    let sample = spread(candidates, SAMPLE);
    let (search, bias) =
        (LocalSearch { rules, candidates_only, token }, OrderBias::new(rules, &sample));
    let stage = |codes: &[Code], initial: &[Code], generations: usize| {
        let part_costs = PartCosts::new(rules, codes.len(), position.remaining().codes);
        let fitness = Fitness::new(rules, codes, &part_costs, bias.as_ref());
        search.evolve(&fitness, initial, generations).map(|population| population.guesses())
    };
    if position.clues().is_empty() {
        let allowed = if candidates_only { rules } else { rules.for_guesses() };
        return Ok(stage(&sample, &openings(allowed), 0)?[0]);
    }

    let initial = spread(candidates, INITIAL_POPULATION);
    let mut best = stage(&spread(candidates, ROUGH_SAMPLE), &initial, rules.holes())?;
    if candidates.len() > ROUGH_SAMPLE {
        best = stage(&sample, &best, rules.holes() / 2)?;
    } else if position.is_exact() && candidates.len() <= LOOK_AHEAD_LIMIT {
        best.truncate(FINALISTS);
        return look_ahead::best_of(&search, candidates, &best);
    }
    Ok(best[0])
}

/// Counts the `codes` found within `guesses` guesses by a greedy rollout. It begins with `guess`,
/// and then plays the best of a few candidates in each position.
pub(super) fn found_within(
    rules: Rules,
    codes: &[Code],
    guess: Code,
    guesses: usize,
    token: &CancelToken,
) -> Result<usize, Error> {
    token.check()?;
    let mut found = usize::from(codes.contains(&guess));
    let guesses_left = guesses - 1;
    for part in group_by_score(rules, guess, codes).into_values() {
        // Guessing candidates finds at least one code per guess, and the last guess finds at most
        // one, so these cases need no choice.
        if part.len() <= guesses_left || guesses_left <= 1 {
            found += part.len().min(guesses_left);
            continue;
        }
        let sample = spread(&part, ROUGH_SAMPLE);
        let part_costs = PartCosts::new(rules, sample.len(), part.len() as u128);
        let rated = Fitness::new(rules, &sample, &part_costs, None).rate(&spread(&part, BLOCK));
        let next = rated.iter().min_by_key(|rated| rated.cost).map_or(part[0], |best| best.guess);
        found += found_within(rules, &part, next, guesses_left, token)?;
    }
    Ok(found)
}

struct LocalSearch<'a> {
    rules: Rules,
    candidates_only: bool,
    token: &'a CancelToken,
}

impl LocalSearch<'_> {
    /// Evolves a population from `initial` for up to `generations` generations. If only candidates
    /// may be guessed it just rates `initial`, because a mutant need not be a candidate.
    fn evolve<'a>(
        &self,
        fitness: &'a Fitness,
        initial: &[Code],
        generations: usize,
    ) -> Result<Population<'a>, Error> {
        self.token.check()?;
        let mut population = Population::new(fitness, initial);
        for _ in 0..generations {
            if self.candidates_only || population.is_unbeatable() {
                break;
            }
            self.token.check()?;
            population.breed();
        }
        Ok(population)
    }
}

/// At most `most` of `codes`, evenly spaced.
pub(super) fn spread<T: Copy>(codes: &[T], most: usize) -> Vec<T> {
    let count = codes.len().min(most);
    (0..count).map(|index| codes[index * codes.len() / count]).collect()
}

/// One opening for each pattern of repeats. Before any clue, only the sizes of the groups of equal
/// symbols matter, so the patterns are the integer partitions of the number of holes.
fn openings(rules: Rules) -> Vec<Code> {
    fn extend(rules: Rules, symbols: &[u8], colour: u8, most: usize, found: &mut Vec<Code>) {
        let open = rules.holes() - symbols.len();
        if open == 0 {
            found.push(Code::from_fn(rules.holes(), |place| symbols[place]));
        } else if usize::from(colour) < rules.colours() {
            for copies in 1..=open.min(most) {
                extend(
                    rules,
                    &[symbols, &vec![colour; copies]].concat(),
                    colour + 1,
                    copies,
                    found,
                );
            }
        }
    }
    let mut found = Vec::new();
    extend(rules, &[], 0, if rules.is_distinct() { 1 } else { rules.holes() }, &mut found);
    // Each opening begins with 0, so swap 0 and 1 on a board that forbids that.
    let mut legal = Relabelling::identity();
    legal.symbols.swap(0, rules.lowest_at(0).into());
    found.into_iter().map(|opening| legal.code(opening)).collect()
}
