//! The source of the seeds for a session's games.

use crate::engine::board::{Code, Rules, Seed};

// What each part of a session's seed is for. Seeded games depend on these numbers.
const SCORERS: u64 = 0;
const GUESSERS: u64 = 1;
const NUMBERS: u64 = 2;

/// Each kind of seat has its own sequence of seeds, so one session seed gives the same targets
/// whatever happens in the Guesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SeedSource {
    pub(crate) rules: Rules,
    pub(crate) seed: Seed,
    /// Whether the player chose the seed, and so may know the targets.
    pub(crate) seeded: bool,
    /// How many games of each kind have been started.
    scorers: u32,
    guessers: u32,
}

impl SeedSource {
    pub(crate) fn new(rules: Rules, seed: Seed, seeded: bool) -> Self {
        Self { rules, seed, seeded, scorers: 0, guessers: 0 }
    }

    /// Skips the games that `other`, which has the same seed, has already started.
    pub(crate) fn after(self, other: Self) -> Self {
        let scorers = self.scorers.max(other.scorers);
        let guessers = self.guessers.max(other.guessers);
        Self { scorers, guessers, ..self }
    }

    pub(super) fn scorer_seed(&mut self) -> Seed {
        next_seed(self.seed.child(SCORERS), &mut self.scorers)
    }

    pub(super) fn guesser_seed(&mut self) -> Seed {
        next_seed(self.seed.child(GUESSERS), &mut self.guessers)
    }

    /// A number for the computer to find. The Guesser's own seed reveals nothing about it.
    pub(crate) fn number(&self) -> Code {
        self.seed.child(NUMBERS).child(self.guessers.into()).rng().code(self.rules)
    }
}

fn next_seed(parent: Seed, used: &mut u32) -> Seed {
    let seed = parent.child((*used).into());
    *used = used.wrapping_add(1);
    seed
}
