//! What a guess is expected to cost, judged by the parts into which it splits the candidates.

use super::order::OrderBias;
use crate::engine::{
    board::{Code, Rules},
    kernel::{BitMatrix, Candidates, Cutoff},
    position::{GUESSES_PER_NAT, estimate},
};

/// A number of guesses summed over the codes of a sample, in units of 1/[`ONE_GUESS`]. It is an
/// integer so that equal splits compare equal whatever the order of their parts.
pub(super) type ScaledTotal = u64;
pub(super) const ONE_GUESS: ScaledTotal = 1024;

/// A guess, and the estimated total of the guesses needed after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RatedGuess {
    pub(super) guess: Code,
    pub(super) cost: ScaledTotal,
}

/// The cost of finishing a part of a sample, by the size of the part.
pub(super) struct PartCosts(Vec<ScaledTotal>);

impl PartCosts {
    /// Tabulates the costs for a sample of `sampled` codes that stands for `remaining` candidates.
    pub(super) fn new(rules: Rules, sampled: usize, remaining: u128) -> Self {
        let scale = remaining as f64 / sampled as f64;
        let cost = |size: usize| {
            let codes = (size as f64 * scale).max(1.0);
            let each = estimate(codes, rules) / codes;
            (size as f64 * each * ONE_GUESS as f64).round() as ScaledTotal
        };
        Self((0..=sampled).map(cost).collect())
    }
}

/// The fitness function of the evolutionary search. It rates guesses against one set of codes, and
/// a lower cost is better.
pub(super) struct Fitness<'a> {
    pub(super) rules: Rules,
    pub(super) codes: &'a [Code],
    candidates: Candidates,
    part_costs: &'a PartCosts,
    bias: Option<&'a OrderBias>,
}

impl<'a> Fitness<'a> {
    pub(super) fn new(
        rules: Rules,
        codes: &'a [Code],
        part_costs: &'a PartCosts,
        bias: Option<&'a OrderBias>,
    ) -> Self {
        Self { rules, codes, candidates: Candidates::new(rules, codes.iter()), part_costs, bias }
    }

    /// The cost of a probe that tells all the codes apart. Only a guess that may win can cost less.
    pub(super) fn perfect_probe(&self) -> ScaledTotal {
        self.codes.len() as ScaledTotal * ONE_GUESS
    }

    /// Rates each of `guesses` by the costs of its losing parts. The winning part costs nothing,
    /// which rewards a guess for possibly being the target.
    pub(super) fn rate(&self, guesses: &[Code]) -> Vec<RatedGuess> {
        let (matrix, PartCosts(part_costs)) =
            (BitMatrix::new(self.rules, guesses), self.part_costs);
        let per_nat = self.perfect_probe() as f64 * GUESSES_PER_NAT;
        let mut rated = Vec::with_capacity(guesses.len());
        matrix.visit_splits(
            &self.candidates,
            matrix.all(),
            Cutoff::OPEN,
            &mut |index, split, _| {
                let (guess, unsolved) = (guesses[index], split.losing());
                let mut cost: ScaledTotal =
                    unsolved.iter().map(|&size| part_costs[size as usize]).sum();
                if let Some(bias) = self.bias {
                    let gained = (part_costs[self.codes.len()] - cost) as f64 / per_nat;
                    cost += (bias.discount(&guess, split, gained) * per_nat) as ScaledTotal;
                }
                rated.push(RatedGuess { guess, cost });
            },
        );
        rated
    }
}
