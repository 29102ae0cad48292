//! Evolutionary search over all legal guesses. Each generation mutates the best guesses so far, and
//! the best of the parents and children survive. There is no crossover between parents.

use std::collections::HashSet;

use super::cost::{Fitness, RatedGuess, ScaledTotal};
use crate::engine::board::{Code, Seed, SeededRng};

/// The number of children in a generation, which is as many as the kernel rates in one pass.
const GENERATION: usize = 512;
/// The number of guesses that survive each generation.
const ELITE: usize = 64;
/// The most mutations between a parent and its child. There is always at least one.
const MOST_CHANGES: usize = 3;

/// The best guesses so far against one set of codes.
pub(super) struct Population<'a> {
    fitness: &'a Fitness<'a>,
    /// The surviving guesses, without duplicates and with the cheapest first.
    elite: Vec<RatedGuess>,
    rng: SeededRng,
}

impl<'a> Population<'a> {
    pub(super) fn new(fitness: &'a Fitness<'a>, initial: &[Code]) -> Self {
        let mut population = Self { fitness, elite: Vec::new(), rng: Seed::default().rng() };
        population.admit(initial);
        population
    }

    /// The surviving guesses, the cheapest first.
    pub(super) fn guesses(&self) -> Vec<Code> {
        self.elite.iter().map(|rated| rated.guess).collect()
    }

    pub(super) fn least_cost(&self) -> ScaledTotal {
        self.elite[0].cost
    }

    /// Whether the best guess already costs no more than a probe that tells all the codes apart, so
    /// that no probe can beat it.
    pub(super) fn is_unbeatable(&self) -> bool {
        self.least_cost() <= self.fitness.perfect_probe()
    }

    /// Advances the population by one generation.
    pub(super) fn breed(&mut self) {
        let child = |_| {
            let mut roll = Roll::new(&mut self.rng);
            // Tournament selection: the better of two random guesses becomes the parent.
            let rank = roll.below(self.elite.len()).min(roll.below(self.elite.len()));
            let mut child = self.mutant(self.elite[rank].guess);
            for _ in 0..roll.below(MOST_CHANGES) {
                child = self.mutant(child);
            }
            child
        };
        let generation: Vec<_> = (0..GENERATION).map(child).collect();
        self.admit(&generation);
    }

    /// Rates `guesses`, and keeps the best of them and the current elite. Newcomers win ties, so
    /// that the search can drift across plateaus.
    fn admit(&mut self, guesses: &[Code]) {
        let mut rated = self.fitness.rate(guesses);
        if let Some(last) = self.elite.get(ELITE - 1) {
            rated.retain(|newcomer| newcomer.cost <= last.cost);
        }
        rated.append(&mut self.elite);
        rated.sort_by_key(|each| each.cost);
        let mut seen = HashSet::with_capacity(ELITE);
        self.elite.extend(rated.into_iter().filter(|each| seen.insert(each.guess)).take(ELITE));
    }

    /// Mutates `code` by changing one place or swapping two. A new symbol usually comes from a
    /// candidate, since a symbol that no candidate has in that place cannot score a black.
    fn mutant(&mut self, code: Code) -> Code {
        let Fitness { rules, codes, .. } = self.fitness;
        let rules = rules.for_guesses();
        let (holes, symbols) = (rules.holes(), code.symbols());
        let donor = codes[Roll::new(&mut self.rng).below(codes.len())];
        let mut roll = Roll::new(&mut self.rng);
        let (place, other) = (roll.below(holes), roll.below(holes));
        let (symbol, swaps) = match roll.below(4) {
            0 => (roll.below(rules.colours()) as u8, false),
            1 => (symbols[other], true),
            kind => (donor.symbols()[place], kind == 2),
        };
        // Without repeats, a symbol that the code has already can only be swapped in.
        let holder = (other..holes).chain(0..other).find(|&at| symbols[at] == symbol);
        let partner = holder.filter(|_| swaps || rules.is_distinct());
        let changed = Code::from_fn(holes, |at| match at {
            _ if at == place => symbol,
            _ if Some(at) == partner => symbols[place],
            _ => symbols[at],
        });
        if changed.symbols()[0] < rules.lowest_at(0) { code } else { changed }
    }
}

/// Splits one random number into several small, nearly uniform ones. Drawing each exactly would
/// cost more than rating the guess.
struct Roll(u64);

impl Roll {
    const BITS: u32 = 30;

    fn new(rng: &mut SeededRng) -> Self {
        Self(rng.below(1 << Self::BITS) as u64)
    }

    fn below(&mut self, bound: usize) -> usize {
        let scaled = self.0 * bound as u64;
        self.0 = scaled % (1 << Self::BITS);
        (scaled >> Self::BITS) as usize
    }
}
