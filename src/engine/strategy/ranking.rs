//! The best guesses in a position, each with the way it splits the codes that are left.

use std::collections::{BTreeMap, HashMap};

use rayon::prelude::*;

use super::Builtin;
use crate::engine::{
    board::{CancelToken, Code, Error, Score},
    kernel::{BitMatrix, Cutoff},
    position::{
        Position,
        listed::{CodeIndex, Criterion, Symmetry, Weight},
    },
};

/// Pairs of codes scored in one chunk of work, to share out or to cancel.
const CHUNK: usize = 1 << 26;

/// A guess, and how it splits the codes that are left.
#[derive(Clone, Debug)]
pub(crate) struct RankedGuess {
    pub(crate) guess: Code,
    /// Whether it may be the target.
    pub(crate) possible: bool,
    /// The codes that give each score, the winning one included.
    pub(crate) parts: BTreeMap<Score, usize>,
}

/// Guesses order as the strategies choose: the lightest, one that may win, the lowest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    weight: Weight,
    is_probe: bool,
    guess: Code,
}

/// The best guess for each list of part sizes.
#[derive(Default)]
struct Ranking(HashMap<Vec<u32>, Rank>);

/// The best `count` guesses, no two with the same part sizes, by the measure of `strategy`; or by
/// entropy if it has none.
pub(crate) fn top_guesses(
    position: &Position,
    strategy: Builtin,
    count: usize,
    candidates_only: bool,
    token: &CancelToken,
) -> Result<Vec<RankedGuess>, Error> {
    let space = position.space_for("ranking guesses")?;
    let heuristic = space.heuristic(match strategy {
        Builtin::Minimax => Criterion::Minimax,
        Builtin::Expected => Criterion::Expected,
        Builtin::Parts => Criterion::Parts,
        _ => Criterion::Entropy,
    });
    let set = space.set(position.candidates());
    let guesses =
        if candidates_only { set.clone() } else { (0..space.len() as CodeIndex).collect() };
    let guesses = Symmetry::of(space, &set).canonical(space, guesses.into_par_iter());
    let guesses = Vec::from_iter(guesses.into_iter().map(|guess| *space.code(guess)));
    let (matrix, candidates) = (BitMatrix::new(space.rules, &guesses), space.candidates(&set));

    let rank_chunk = |chunk| {
        token.check()?;
        let mut ranking = Ranking::default();
        matrix.count_partitions(&candidates, chunk, Cutoff::OPEN, &mut |lane, split, _| {
            let mut sizes = Vec::from_iter(split.sizes().iter().copied().filter(|&size| size > 0));
            sizes.sort_unstable();
            // A probe that leaves the codes as they are is no guess at all.
            if split.may_win() || sizes.len() > 1 {
                let (weight, is_probe) = (heuristic.weigh(split), !split.may_win());
                ranking.offer(sizes, Rank { weight, is_probe, guess: guesses[lane] });
            }
        });
        Ok(ranking.best(count))
    };
    let chunks =
        Vec::from_iter(matrix.all().chunks(CHUNK / set.len())).into_par_iter().map(rank_chunk);
    let mut ranking = Ranking::default();
    for (sizes, rank) in chunks.collect::<Result<Vec<_>, Error>>()?.concat() {
        ranking.offer(sizes, rank);
    }
    let described =
        |(_, rank): (_, Rank)| token.check().map(|()| RankedGuess::new(rank.guess, position));
    ranking.best(count).into_par_iter().map(described).collect()
}

impl Ranking {
    fn offer(&mut self, sizes: Vec<u32>, rank: Rank) {
        self.0.entry(sizes).and_modify(|best| *best = rank.min(*best)).or_insert(rank);
    }

    fn best(self, count: usize) -> Vec<(Vec<u32>, Rank)> {
        let mut ranked = Vec::from_iter(self.0);
        ranked.sort_unstable_by_key(|&(_, rank)| rank);
        ranked.truncate(count);
        ranked
    }
}

impl RankedGuess {
    fn new(guess: Code, position: &Position) -> Self {
        let mut parts = BTreeMap::new();
        for &code in position.candidates() {
            *parts.entry(position.rules().score(guess, code)).or_default() += 1;
        }
        Self { guess, possible: position.allows(guess), parts }
    }

    /// The sizes of the parts, from the largest down.
    pub(crate) fn sizes(&self) -> Vec<usize> {
        let mut sizes = Vec::from_iter(self.parts.values().copied());
        sizes.sort_unstable_by(|one, other| other.cmp(one));
        sizes
    }

    /// What the score tells, in bits.
    pub(crate) fn entropy(&self) -> f64 {
        let codes = self.parts.values().sum::<usize>() as f64;
        self.mean(|size| libm::log2(codes / size))
    }

    /// The codes left after it, on average.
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
                let mut all =
                    Vec::from_iter(rules.guesses().map(|code| RankedGuess::new(code, &position)));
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
