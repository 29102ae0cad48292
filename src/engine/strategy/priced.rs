//! The look-ahead for objectives in which each guess has its own price, such as winning a match or
//! finding the target within a limit. It works on listed boards only.

use std::sync::OnceLock;

use rayon::prelude::*;

use super::{
    depth_model::DepthModel,
    large::spread,
    look_ahead::{EvaluationFunction, LookAhead},
};
use crate::engine::{
    board::Error,
    kernel::BLOCK,
    position::{
        Position,
        listed::{CodeIndex, Criterion, Heuristic, Partition, Ranking, SearchContext, Weight},
    },
    search::{Objective, Work, budgets},
};

/// A look-ahead that weighs parts with the position's [`DepthModel`].
pub(super) struct PricedLookAhead<'a> {
    look_ahead: LookAhead<'a>,
    position: &'a Position,
    set: &'a [CodeIndex],
    depth_model: DepthModel,
}

/// One level of a rollout, with the heuristic that weighs the parts left by the guesses there.
struct Stage<'a> {
    objective: Objective<'a>,
    heuristic: OnceLock<Heuristic>,
}

impl<'a> PricedLookAhead<'a> {
    pub(super) fn new(
        context: SearchContext<'a>,
        position: &'a Position,
        set: &'a [CodeIndex],
    ) -> Self {
        Self {
            look_ahead: LookAhead { context },
            position,
            set,
            depth_model: DepthModel::of(position),
        }
    }

    /// The guess with the lowest estimated cost under `objective`.
    pub(super) fn best(&self, objective: Objective<'_>) -> Result<CodeIndex, Error> {
        self.with_evaluation(objective, |evaluation| self.look_ahead.best_by(self.set, evaluation))
    }

    /// Counts the codes found within `guesses` guesses by a greedy rollout that begins with
    /// `guess`. Where weighing every guess would be over budget, the rollout weighs only some
    /// candidates.
    pub(super) fn found_within(
        &self,
        guesses: usize,
        guess: CodeIndex,
        objective: Objective<'_>,
    ) -> Result<usize, Error> {
        let later = std::iter::successors(Some(objective), |stage| Some(stage.after_guess()));
        let stages = later.skip(2).take(guesses - 1);
        let stages = stages.map(|objective| Stage { objective, heuristic: OnceLock::new() });
        self.play_out(guess, self.set, &Vec::from_iter(stages))
    }

    fn play_out(
        &self,
        guess: CodeIndex,
        set: &[CodeIndex],
        later: &[Stage<'_>],
    ) -> Result<usize, Error> {
        let context = self.look_ahead.context;
        let mut partition = Partition::default();
        let wins = usize::from(partition.count(context.space, guess, set).may_win());
        let found_in = |part: &[CodeIndex]| match later {
            // Guessing candidates finds at least one code per guess, and the last guess finds at
            // most one. So a choice matters only in a larger part with two or more guesses left.
            [stage, after @ ..] if part.len() > later.len() && !after.is_empty() => {
                let guess = self.next_guess(part, stage)?;
                self.play_out(guess, part, after)
            }
            _ => Ok(part.len().min(later.len())),
        };
        let parts = Vec::from_iter(partition.parts(set)).into_par_iter();
        Ok(wins + parts.map(found_in).sum::<Result<usize, Error>>()?)
    }

    fn next_guess(&self, part: &[CodeIndex], stage: &Stage<'_>) -> Result<CodeIndex, Error> {
        let context = self.look_ahead.context;
        if Work::play_out(self.set.len(), context.space) <= budgets::COUNT_CHANCE {
            let heuristic = stage.heuristic.get_or_init(|| {
                let unit = self.depth_model.unit(stage.objective);
                self.depth_model.heuristic(self.position, stage.objective, unit)
            });
            return context.best_guess(part, heuristic);
        }
        let heuristic = context.space.heuristic(Criterion::Estimate);
        if part.len() <= BLOCK {
            return SearchContext { candidates_only: true, ..context }.best_guess(part, heuristic);
        }
        context.token.check()?;
        Ok(context.shortlist_among(&spread(part, BLOCK), part, Ranking::top(1, heuristic))?[0])
    }

    fn with_evaluation<T>(
        &self,
        objective: Objective<'_>,
        work: impl FnOnce(EvaluationFunction<'_>) -> T,
    ) -> T {
        let (unit, later) = (self.depth_model.unit(objective), objective.after_guess());
        work(EvaluationFunction {
            parts: &self.depth_model.heuristic(self.position, later, unit),
            reply: (unit * later.price(0) as f64) as Weight,
            parts_of_reply: &self.depth_model.heuristic(self.position, later.after_guess(), unit),
        })
    }
}
