//! The source of a session's games.

use crate::engine::board::{Code, Rules, Seed};

// What each part of a session's seed is for. Seeded games depend on these numbers.
const SCORERS: u64 = 0;
const GUESSERS: u64 = 1;
const NUMBERS: u64 = 2;

/// Each pane draws from a pile of its own, so a seed names the same run of targets whatever
/// happens in the Guesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SeedSource {
    pub(crate) rules: Rules,
    pub(crate) seed: Seed,
    /// The seed is the player's, who may therefore know the targets.
    pub(crate) seeded: bool,
    /// How many games of each kind have been dealt.
    scorers: u32,
    guessers: u32,
}

impl SeedSource {
    pub(crate) fn new(rules: Rules, seed: Seed, seeded: bool) -> Self {
        Self { rules, seed, seeded, scorers: 0, guessers: 0 }
    }

    /// Passes over the games that `other`, of the same seed, has dealt.
    pub(crate) fn after(self, other: Self) -> Self {
        let (scorers, guessers) =
            (self.scorers.max(other.scorers), self.guessers.max(other.guessers));
        Self { scorers, guessers, ..self }
    }

    pub(super) fn scorer_seed(&mut self) -> Seed {
        draw(self.seed.child(SCORERS), &mut self.scorers)
    }

    pub(super) fn guesser_seed(&mut self) -> Seed {
        draw(self.seed.child(GUESSERS), &mut self.guessers)
    }

    /// A number for the computer to find, which its own seed says nothing of.
    pub(crate) fn number(&self) -> Code {
        self.seed.child(NUMBERS).child(self.guessers.into()).dice().code(self.rules)
    }
}

fn draw(pile: Seed, drawn: &mut u32) -> Seed {
    let seed = pile.child((*drawn).into());
    *drawn = drawn.wrapping_add(1);
    seed
}
