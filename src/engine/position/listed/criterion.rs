//! Heuristics that weigh a guess by the sizes of its parts. A lower weight is better.

use crate::engine::{
    board::Rules,
    kernel::{Cutoff, PartWeights, Split},
    position::estimate,
};

/// What makes one split better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) enum Criterion {
    Minimax,
    Expected,
    Parts,
    Entropy,
    /// The total number of guesses that good play will need, estimated from the part sizes alone.
    Estimate,
}

impl Criterion {
    pub(super) const COUNT: usize = 5;
    /// The weight of one guess under `Estimate`, whose weights are fixed-point numbers.
    pub(in crate::engine) const GUESS: Weight = 4096;

    /// The guesses that `size` codes are expected to need, as a weight of `Estimate`.
    pub(in crate::engine) fn estimated(size: u64, rules: Rules) -> Weight {
        (Self::GUESS as f64 * estimate(size as f64, rules)) as Weight
    }
}

/// Weights are whole numbers, so that a sum does not depend on the order of its terms.
pub(in crate::engine) type Weight = u64;

/// One bit of entropy, as a weight.
const BIT: f64 = (1_u64 << 36) as f64;
/// The largest size up to which the weights are known to be convex. Beyond it, the rounding of
/// entropies could break the convexity that cutoffs and even-split bounds rely on.
pub(super) const CONVEX_UP_TO: usize = 1 << 15;

/// A table of one criterion's weight for each part size on a board. The weight is convex in the
/// size.
#[derive(Debug)]
pub(in crate::engine) struct Heuristic {
    criterion: Criterion,
    by_size: Vec<Weight>,
    most_parts: usize,
}

impl Heuristic {
    pub(super) fn new(criterion: Criterion, rules: Rules) -> Self {
        let sizes = 0..=rules.size() as u64;
        let by_size = match criterion {
            Criterion::Minimax => sizes.collect(),
            Criterion::Expected => sizes.map(|size| size * size).collect(),
            Criterion::Parts => sizes.map(|size| size.saturating_sub(1)).collect(),
            Criterion::Entropy => {
                sizes.zip(logarithms(rules.size() as usize)).map(|(size, log)| size * log).collect()
            }
            Criterion::Estimate => {
                made_convex(sizes.map(|size| Criterion::estimated(size, rules)).collect())
            }
        };
        Self { criterion, by_size, most_parts: most_parts(rules) }
    }

    /// A heuristic that sums `by_size` over the losing parts, as [`Criterion::Estimate`] does with
    /// its own table. `by_size` must be convex apart from rounding, and must have an entry for the
    /// size of any set that is weighed.
    pub(in crate::engine) fn of_losing_parts(by_size: Vec<Weight>, rules: Rules) -> Self {
        let by_size = made_convex(by_size);
        Self { criterion: Criterion::Estimate, by_size, most_parts: most_parts(rules) }
    }

    /// The weight of a split.
    #[inline]
    pub(in crate::engine) fn weigh(&self, split: Split<'_>) -> Weight {
        let weight = |&size: &u32| self.by_size[size as usize];
        match self.criterion {
            Criterion::Minimax => split.largest().into(),
            // The winning part needs no more guesses.
            Criterion::Estimate => split.losing().iter().map(weight).sum(),
            _ => split.sizes().iter().map(weight).sum(),
        }
    }

    /// This heuristic in the form that the kernel uses to weigh probes.
    pub(super) fn part_weights(&self) -> PartWeights<'_> {
        if self.criterion == Criterion::Minimax {
            PartWeights::Largest
        } else {
            PartWeights::Sum(&self.by_size)
        }
    }

    /// A cutoff that passes every probe that splits `size` codes with a weight below `limit`. It is
    /// sound because the weights are convex: no split is lighter than the even one with as many
    /// parts.
    pub(super) fn cutoff(&self, size: usize, limit: Weight) -> Cutoff {
        if size > CONVEX_UP_TO {
            return Cutoff::OPEN;
        }
        let Some(fewest) =
            (1..=self.most_parts.min(size)).find(|&parts| self.even(size, parts) < limit)
        else {
            return Cutoff::SHUT;
        };
        let with_part = |part: usize| {
            self.join(self.by_size[part], self.even(size - part, self.most_parts - 1))
        };
        let (mut passes, mut fails) = (size.div_ceil(self.most_parts), size + 1);
        while fails - passes > 1 {
            let middle = passes.midpoint(fails);
            if with_part(middle) < limit { passes = middle } else { fails = middle }
        }
        Cutoff { min_partition_count: fewest as u32, max_part: passes as u32 }
    }

    /// The weight of the most even split of `size` codes into `parts`.
    fn even(&self, size: usize, parts: usize) -> Weight {
        let (small, large) = (self.by_size[size / parts], self.by_size[size.div_ceil(parts)]);
        match self.criterion {
            Criterion::Minimax => large,
            _ => small * (parts - size % parts) as Weight + large * (size % parts) as Weight,
        }
    }

    fn join(&self, a: Weight, b: Weight) -> Weight {
        if self.criterion == Criterion::Minimax { a.max(b) } else { a + b }
    }
}

/// The most parts that a probe can leave, but at least two.
fn most_parts(rules: Rules) -> usize {
    Split::most_losing_parts(rules).max(2)
}

/// Restores the convexity that rounding can break in a nearly straight curve. Any weight that lies
/// below the line through the two before it is raised to that line.
fn made_convex(mut weights: Vec<Weight>) -> Vec<Weight> {
    for size in 2..weights.len() {
        weights[size] =
            weights[size].max((2 * weights[size - 1]).saturating_sub(weights[size - 2]));
    }
    weights
}

/// The fixed-point base-2 logarithms of 0 to `last`, with 0 for that of 0. Only those of primes are
/// rounded and the rest are sums of them, so splits of equal entropy, such as 4+1+1+1+1 and
/// 2+2+2+2, have exactly equal weights.
fn logarithms(last: usize) -> Vec<Weight> {
    let mut logs = vec![0; last + 1];
    for prime in 2..=last {
        if logs[prime] == 0 {
            let log = (libm::log2(prime as f64) * BIT).round() as Weight;
            let powers = std::iter::successors(Some(prime), |power| power.checked_mul(prime));
            for power in powers.take_while(|&power| power <= last) {
                (power..=last).step_by(power).for_each(|multiple| logs[multiple] += log);
            }
        }
    }
    logs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_entropies_weigh_the_same() {
        let entropy = Heuristic::new(Criterion::Entropy, Rules::MASTERMIND);
        let weigh =
            |sizes: &[usize]| sizes.iter().map(|&size| entropy.by_size[size]).sum::<Weight>();
        assert_eq!(weigh(&[4, 1, 1, 1, 1]), weigh(&[2, 2, 2, 2]));
        assert_eq!(weigh(&[6, 1, 1, 1, 1, 1, 1]), weigh(&[3, 2, 3, 2, 2]));
        assert!(weigh(&[3, 3]) < weigh(&[4, 2]));
    }

    #[test]
    fn every_weight_is_convex_as_far_as_the_cutoff_is_used() {
        use Criterion::*;
        for rules in ["5x8", "5x8-blacks", "3x32", "15x2"].map(|board| board.parse().unwrap()) {
            for criterion in [Minimax, Expected, Parts, Entropy, Estimate] {
                let weights = &Heuristic::new(criterion, rules).by_size[..=CONVEX_UP_TO];
                let is_convex = |three: &[Weight]| three[0] + three[2] >= 2 * three[1];
                assert!(weights.windows(3).all(is_convex), "{criterion:?} on {rules}");
            }
        }
    }

    #[test]
    fn being_made_convex_hardly_moves_an_estimate() {
        let weights = Heuristic::new(Criterion::Estimate, Rules::SUPER).by_size;
        for (size, &weight) in weights.iter().enumerate() {
            let guesses = weight as f64 / Criterion::GUESS as f64;
            assert!((guesses - estimate(size as f64, Rules::SUPER)).abs() < 0.01, "{size}");
        }
    }
}
