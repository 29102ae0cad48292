//! A two-ply look-ahead, for sets of candidates that are too large to solve exactly.

use rayon::prelude::*;

use crate::engine::{
    board::{Error, Seed},
    position::listed::{
        CodeIndex, Criterion, Heuristic, Partition, Ranking, SearchContext, Symmetry, Weight,
    },
    search::{Work, budgets},
};

/// The most guesses whose replies are examined.
const LEADERS: usize = 16;
/// How many of the guesses that do best on a sample are weighed again on the whole set.
const FINALISTS: usize = 256;

/// Estimates the guesses still to come, in the units of [`Criterion::Estimate`]. Lower is better.
pub(in crate::engine) struct LookAhead<'a> {
    pub(in crate::engine) context: SearchContext<'a>,
}

/// The heuristics that weigh the parts left by a guess, and the parts left by the reply to it.
#[derive(Clone, Copy)]
pub(super) struct EvaluationFunction<'a> {
    pub(super) parts: &'a Heuristic,
    /// The weight of making the reply, per code in the part.
    pub(super) reply: Weight,
    pub(super) parts_of_reply: &'a Heuristic,
}

impl<'a> LookAhead<'a> {
    fn least_total(&self) -> EvaluationFunction<'a> {
        let heuristic = self.context.space.heuristic(Criterion::Estimate);
        EvaluationFunction { parts: heuristic, reply: Criterion::GUESS, parts_of_reply: heuristic }
    }

    /// Shortlists guesses on `set` by their part sizes, and returns the one whose parts have the
    /// best replies.
    pub(in crate::engine) fn best(&self, set: &[CodeIndex]) -> Result<CodeIndex, Error> {
        self.best_by(set, self.least_total())
    }

    pub(super) fn best_by(
        &self,
        set: &[CodeIndex],
        evaluation: EvaluationFunction<'_>,
    ) -> Result<CodeIndex, Error> {
        let width = self.affordable(set.len()).clamp(1, LEADERS);
        let leaders = self.leaders(set, evaluation.parts, width)?;
        if let [only] = leaders[..] {
            return Ok(only);
        }
        let weigh = |(rank, &guess)| Ok((self.weigh(guess, set, evaluation)?, rank));
        let weighed =
            leaders.par_iter().enumerate().map(weigh).collect::<Result<Vec<_>, Error>>()?;
        weighed.iter().min().map(|&(_, rank)| leaders[rank]).ok_or(Error::Inconsistent)
    }

    /// The weight of the parts that `guess` leaves. Each part is judged by its best reply if the
    /// budget allows, and otherwise by its size.
    fn weigh(
        &self,
        guess: CodeIndex,
        set: &[CodeIndex],
        evaluation: EvaluationFunction<'_>,
    ) -> Result<Weight, Error> {
        let mut partition = Partition::default();
        let split = partition.count(self.context.space, guess, set);
        if self.affordable(set.len()) == 0 {
            return Ok(evaluation.parts.weigh(split));
        }
        partition.parts(set).map(|part| self.weight_by(part, evaluation)).sum()
    }

    /// For how many guesses on a set of `size` codes the budget allows examining the replies.
    pub(in crate::engine) fn affordable(&self, size: usize) -> usize {
        (budgets::LOOK_AHEAD.0 / Work::sizes(size, self.context.space).0) as usize
    }

    /// Estimates the total of `set` from the parts that its lowest-weight guess leaves.
    pub(in crate::engine) fn weight(&self, set: &[CodeIndex]) -> Result<Weight, Error> {
        self.weight_by(set, self.least_total())
    }

    fn weight_by(
        &self,
        set: &[CodeIndex],
        evaluation: EvaluationFunction<'_>,
    ) -> Result<Weight, Error> {
        let heuristic = evaluation.parts_of_reply;
        let guess = if set.len() <= 2 { set[0] } else { self.leaders(set, heuristic, 1)?[0] };
        Ok(set.len() as Weight * evaluation.reply
            + heuristic.weigh(Partition::default().count(self.context.space, guess, set)))
    }

    /// The `width` guesses with the lowest weights on `set`. If weighing every guess on the whole
    /// set is over budget, a sample of the set picks finalists first, so the result is approximate.
    fn leaders(
        &self,
        set: &[CodeIndex],
        heuristic: &Heuristic,
        width: usize,
    ) -> Result<Vec<CodeIndex>, Error> {
        let SearchContext { space, candidates_only, .. } = self.context;
        let ranking = Ranking::top(width, heuristic);
        if Work::sizes(set.len(), space) <= budgets::WEIGH_GUESSES {
            return self.context.shortlist(set, ranking);
        }
        let symmetry = Symmetry::of(space, set);
        let mut guesses = if candidates_only {
            symmetry.canonical(space, set.par_iter().copied())
        } else {
            symmetry.canonical(space, (0..space.len() as CodeIndex).into_par_iter())
        };
        let cost = Work::sizes(set.len(), space).0 / space.len() as u64 * guesses.len() as u64;
        let sample_size = (set.len() as u64 * budgets::WEIGH_GUESSES.0 / cost).max(1) as usize;
        if sample_size < set.len() {
            let finalists = Ranking::top(FINALISTS, heuristic);
            guesses =
                self.context.shortlist_among(&guesses, &sample(set, sample_size), finalists)?;
        }
        self.context.shortlist_among(&guesses, set, ranking)
    }
}

/// A random sample of at most `size` codes of `set`. The seed is fixed, so it is repeatable.
pub(super) fn sample(set: &[CodeIndex], size: usize) -> Vec<CodeIndex> {
    let mut sample = set.to_vec();
    if size < set.len() {
        Seed::default().rng().shuffle(&mut sample);
        sample.truncate(size);
    }
    sample
}
