//! Reproducible random numbers. A seed gives the same numbers on every machine and in every
//! release.

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

use super::{Code, Rules};

/// The seed of one stream of random numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Seed(pub(crate) u64);

impl Seed {
    /// Derives an independent seed for the purpose numbered `label`. The result is a cipher's
    /// output, so it reveals neither this seed nor its other children: a strategy cannot work out
    /// the target's seed from its own.
    pub(crate) fn child(self, label: u64) -> Self {
        Self(self.generator(1, label).next_u64())
    }

    pub(crate) fn rng(self) -> SeededRng {
        SeededRng(self.generator(0, 0))
    }

    fn generator(self, domain: u8, label: u64) -> ChaCha8Rng {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.0.to_le_bytes());
        key[8..16].copy_from_slice(&label.to_le_bytes());
        key[16] = domain;
        ChaCha8Rng::from_seed(key)
    }
}

/// A generator of uniform random values. The `rand` crate keeps ChaCha's output stable between its
/// releases, but not its ranges and shuffles, so those are implemented here.
#[derive(Debug)]
pub(crate) struct SeededRng(ChaCha8Rng);

impl SeededRng {
    /// A number in `0..bound`, or 0 if `bound` is 0. Rejection sampling avoids modulo bias.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let bound = bound.max(1) as u64;
        let unbiased = u64::MAX - u64::MAX % bound;
        loop {
            let draw = self.0.next_u64();
            if draw < unbiased {
                return (draw % bound) as usize;
            }
        }
    }

    /// A Fisher-Yates shuffle.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// A uniformly random target of the board.
    pub(crate) fn code(&mut self, rules: Rules) -> Code {
        let mut unused: Vec<u8> = (0..rules.colours() as u8).collect();
        Code::from_fn(rules.holes(), |place| {
            let choice = usize::from(rules.lowest_at(place)) + self.below(rules.choices_at(place));
            if rules.is_distinct() { unused.remove(choice) } else { unused[choice] }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Saved games and the daily target depend on these values, so they must never change.
    #[test]
    fn a_seed_names_the_same_draws_for_good() {
        let mut rng = Seed(2026).rng();
        let boards = ["mark4", "mark4", "super", "16x32"];
        let codes = boards.map(|board| rng.code(board.parse().unwrap()).to_string());
        let mut items = [0, 1, 2, 3, 4, 5];
        rng.shuffle(&mut items);
        assert_eq!(codes, ["7290", "0637", "11161", "f4na4f0fk19rsfjs"]);
        assert_eq!(items, [0, 5, 3, 2, 1, 4]);
        assert_eq!(Seed(2026).child(7), Seed(18_291_385_062_772_929_952));
    }

    #[test]
    fn every_code_is_as_likely_as_any_other() {
        for rules in ["3x4-distinct", "2x5", "3x4-distinct-nozero-free", "2x3-nozero"]
            .map(|board| board.parse::<Rules>().unwrap())
        {
            let mut rng = Seed(1).rng();
            let draws: Vec<_> = (0..1000 * rules.size()).map(|_| rng.code(rules)).collect();
            for code in rules.codes() {
                // The tolerance is four standard deviations.
                let count = draws.iter().filter(|&&draw| draw == code).count();
                assert!(count.abs_diff(1000) < 125, "{code} came {count} times");
            }
        }
    }
}
