//! The best guesses in a position, each with the way it splits the codes that are left.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::Builtin;
use crate::engine::{
    board::{CancelToken, Code, Error, Score},
    position::{
        Position,
        listed::{Criterion, Ranking, Repeats, SearchContext},
    },
};

/// A guess, and how it splits the codes that are left.
#[derive(Clone, Debug)]
pub(crate) struct RankedGuess {
    pub(crate) guess: Code,
    /// Whether it may be the target.
    pub(crate) possible: bool,
    /// How many candidates give each score, the winning one included.
    pub(crate) parts: BTreeMap<Score, usize>,
}

/// The best `count` guesses by the criterion of `strategy`, or by entropy if it has none. No two of
/// them have the same part sizes.
pub(crate) fn top_guesses(
    position: &Position,
    strategy: Builtin,
    count: usize,
    candidates_only: bool,
    token: &CancelToken,
) -> Result<Vec<RankedGuess>, Error> {
    let space = position.space_for("ranking guesses")?;
    let heuristic = space.heuristic(strategy.criterion().unwrap_or(Criterion::Entropy));
    let ranking = Ranking { heuristic, width: count, repeats: Repeats::SameSizes };
    let context = SearchContext { space, candidates_only, token };
    let guesses = context.shortlist(&space.set(position.candidates()), ranking)?;
    let describe =
        |guess| token.check().and_then(|()| RankedGuess::new(*space.code(guess), position));
    guesses.into_par_iter().map(describe).collect()
}

impl RankedGuess {
    fn new(guess: Code, position: &Position) -> Result<Self, Error> {
        let parts = position.split(guess)?.into_iter().collect();
        Ok(Self { guess, possible: position.allows(guess), parts })
    }

    /// The sizes of the parts, from the largest down.
    pub(crate) fn sizes(&self) -> Vec<usize> {
        let mut sizes = Vec::from_iter(self.parts.values().copied());
        sizes.sort_unstable_by(|one, other| other.cmp(one));
        sizes
    }

    /// The expected information in the guess's score, in bits.
    pub(crate) fn entropy(&self) -> f64 {
        let codes = self.parts.values().sum::<usize>() as f64;
        self.mean(|size| libm::log2(codes / size))
    }

    /// The expected number of candidates left after the guess.
    pub(crate) fn expected(&self) -> f64 {
        self.mean(|size| size)
    }

    /// The mean, over the codes, of a function of the size of their part.
    fn mean(&self, of_size: impl Fn(f64) -> f64) -> f64 {
        let sizes = self.parts.values().map(|&size| size as f64);
        sizes.clone().map(|size| size * of_size(size)).sum::<f64>() / sizes.sum::<f64>()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::board::{Rules, Seed};

    #[test]
    fn the_ranking_is_that_of_weighing_every_guess_under_every_house_rule() {
        let token = &CancelToken::default();
        for rules in Rules::new(3, 5, false).unwrap().with_every_mix() {
            let mut rng = Seed(1).rng();
            let clues = [rules.clue(rng.code(rules), rng.code(rules))];
            for position in [0, 1].map(|rows| Position::find(rules, &clues[..rows], token).unwrap())
            {
                let mut all = Vec::from_iter(
                    rules.guesses().map(|code| RankedGuess::new(code, &position).unwrap()),
                );
                all.sort_by_key(|ranked| (ranked.sizes()[0], !ranked.possible));
                let mut seen = HashSet::new();
                all.retain(|ranked| {
                    (ranked.possible || ranked.parts.len() > 1) && seen.insert(ranked.sizes())
                });
                let top = top_guesses(&position, Builtin::Minimax, 6, false, token).unwrap();
                let guess = |ranked: &RankedGuess| ranked.guess;
                assert!(top.iter().map(guess).eq(all.iter().take(6).map(guess)), "{position:?}");
            }
        }
    }
}
