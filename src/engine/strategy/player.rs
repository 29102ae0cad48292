//! Chooses the guess of a built-in strategy.

use super::{Builtin, best, human};
use crate::engine::{
    board::{CancelToken, Code, Error, Seed, SeededRng},
    deduction::Grade,
    position::{
        Position,
        listed::{Criterion, SearchContext},
    },
};

/// A built-in strategy with its settings. Its guess depends only on these fields and the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub(crate) strategy: Builtin,
    pub(crate) seed: Seed,
    /// Guess only codes that may be the target.
    pub(crate) candidates_only: bool,
}

impl Player {
    pub(crate) fn new(strategy: Builtin, seed: Seed) -> Self {
        Self { strategy, seed, candidates_only: false }
    }

    pub(crate) fn guess(self, position: &Position, token: &CancelToken) -> Result<Code, Error> {
        self.strategy.check(position.rules())?;
        let candidates = position.candidates();
        match self.strategy {
            Builtin::First => position.lowest(token),
            // With at most two candidates, guessing one of them is optimal.
            Builtin::Minimax
            | Builtin::Expected
            | Builtin::Parts
            | Builtin::Entropy
            | Builtin::Best
            | Builtin::Perfect
                if candidates.len() <= 2 =>
            {
                Ok(candidates[0])
            }
            Builtin::Minimax => self.lightest(Criterion::Minimax, position, token),
            Builtin::Expected => self.lightest(Criterion::Expected, position, token),
            Builtin::Parts => self.lightest(Criterion::Parts, position, token),
            Builtin::Entropy => self.lightest(Criterion::Entropy, position, token),
            Builtin::Best | Builtin::Perfect => best::guess(position, self.candidates_only, token),
            Builtin::Easy if !self.candidates_only => {
                human::guess(Grade::Easy, position, &mut self.rng(position), token)
            }
            Builtin::Medium if !self.candidates_only => {
                human::guess(Grade::Medium, position, &mut self.rng(position), token)
            }
            Builtin::Random | Builtin::Hard | Builtin::Easy | Builtin::Medium => {
                Ok(candidates[self.rng(position).below(candidates.len())])
            }
        }
    }

    fn lightest(
        self,
        criterion: Criterion,
        position: &Position,
        token: &CancelToken,
    ) -> Result<Code, Error> {
        let space = position.space_for(self.strategy.name())?;
        let set = space.set(position.candidates());
        let context = SearchContext { space, candidates_only: self.candidates_only, token };
        Ok(*space.code(context.best_guess(&set, space.heuristic(criterion))?))
    }

    /// A generator seeded by the sequence of scores so far. Each sequence gets independent random
    /// numbers, and the same scores always lead to the same guesses.
    fn rng(self, position: &Position) -> SeededRng {
        let scores = position
            .clues()
            .iter()
            .map(|clue| (clue.score.black() << 8 | clue.score.white()) as u64);
        scores.fold(self.seed, Seed::child).rng()
    }
}

impl Builtin {
    /// This strategy's guess in `position`. A randomized strategy uses a fixed seed, so the result
    /// is repeatable.
    pub fn guess(&self, position: &Position) -> Result<Code, Error> {
        Player::new(*self, Seed::default()).guess(position, &CancelToken::default())
    }
}
