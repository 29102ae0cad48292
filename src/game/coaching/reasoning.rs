//! The reasoning about some rows, to be gone through a step at a time.

use crate::{
    engine::{
        board::{Clue, Rules},
        coach::{Step, explain},
    },
    game::{
        jobs::{JobContext, JobSource, PositionCache, PositionKey},
        model::Notes,
    },
};

#[derive(Clone, Debug)]
pub(crate) struct Reasoning {
    clues: Vec<Clue>,
    /// What is known before the first step.
    start: Notes,
    steps: Option<Vec<Step>>,
    /// The step in view.
    at: usize,
}

impl Reasoning {
    /// The reasoning from the beginning, on a board that is [listed](Rules::is_listed).
    pub(crate) fn new(rules: Rules, clues: &[Clue]) -> Self {
        Self { clues: clues.to_vec(), start: Notes::new(rules), steps: None, at: 0 }
    }

    /// The steps of a hint, which go on from these `notes`.
    pub(crate) fn of_hint(steps: &[Step], clues: &[Clue], notes: Notes) -> Self {
        Self { clues: clues.to_vec(), start: notes, steps: Some(steps.to_vec()), at: 0 }
    }

    pub(crate) fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The steps, once computed. There are none if the rows prove nothing about any one symbol.
    pub(crate) fn steps(&self) -> Option<&[Step]> {
        self.steps.as_deref()
    }

    pub(crate) fn at(&self) -> usize {
        self.at
    }

    pub(crate) fn step(&self) -> Option<&Step> {
        self.steps()?.get(self.at)
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.steps().is_some_and(|steps| self.at + 1 >= steps.len())
    }

    /// Moves `by` steps forwards or backwards, stopping at the first step and at the last.
    pub(crate) fn advance(&mut self, by: isize) {
        let last = self.steps().map_or(0, |steps| steps.len().saturating_sub(1));
        self.at = self.at.saturating_add_signed(by).min(last);
    }

    /// What is known after the step in view.
    pub(crate) fn notes(&self) -> Notes {
        let mut notes = self.start.clone();
        let steps = self.steps().unwrap_or_default();
        steps.iter().take(self.at + 1).flat_map(Step::facts).for_each(|fact| notes.note(fact));
        notes
    }
}

impl JobSource for Reasoning {
    fn poll_jobs(&mut self, jobs: &mut JobContext) {
        let steps =
            |key: &PositionKey, cache: &PositionCache| explain(key.rules, &key.clues, &cache.token);
        if self.steps.is_none() {
            self.steps = jobs.ask(steps, PositionKey::new(self.start.rules(), &self.clues));
        }
    }
}
