//! Repeatable chance. A seed names the same draws on every machine and in every release.

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

use super::{Code, Rules};

/// The source of one piece of chance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Seed(pub(crate) u64);

impl Seed {
    /// An independent seed for the purpose numbered `label`. It is a cipher's output, so it gives
    /// away neither this seed nor its siblings: a strategy's seed says nothing of the target's.
    pub(crate) fn child(self, label: u64) -> Self {
        Self(self.generator(1, label).next_u64())
    }

    pub(crate) fn dice(self) -> Dice {
        Dice(self.generator(0, 0))
    }

    fn generator(self, domain: u8, label: u64) -> ChaCha8Rng {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.0.to_le_bytes());
        key[8..16].copy_from_slice(&label.to_le_bytes());
        key[16] = domain;
        ChaCha8Rng::from_seed(key)
    }
}

/// Uniform draws. rand keeps ChaCha's output stable between its releases but not its ranges and
/// shuffles, so those are spelt out here.
#[derive(Debug)]
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    /// A number from 0 up to but not including `bound`; 0 if there is none.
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

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// A code of the board, each as likely as any other.
    pub(crate) fn code(&mut self, rules: Rules) -> Code {
        let mut unused: Vec<u8> = (0..rules.colours() as u8).collect();
        Code::from_fn(rules.holes(), |place| {
            let choice = self.below(rules.choices_at(place));
            if rules.is_distinct() { unused.remove(choice) } else { unused[choice] }
        })
    }
}
