//! The thinking that games ask for. It may be slow, so whoever runs a game does it elsewhere.
//!
//! A question is a function and its input, and its answer is whatever that function returns. No
//! question about a guess holds a target: the computer cannot cheat, and nor can a hint.

use std::{
    any::Any,
    collections::VecDeque,
    fmt,
    sync::{Arc, Mutex, PoisonError},
};

use crate::engine::{
    board::{Clue, Error, Rules, Watch},
    position::Position,
};

/// Enough for both panes and a page over them.
const POSITIONS_KEPT: usize = 4;

/// Something whose state calls for thinking.
pub(crate) trait JobSource {
    /// Asks for all that is lacking, the most pressing first, and keeps any answer that it gets.
    fn poll_jobs(&mut self, jobs: &mut JobContext);

    /// The questions that are open.
    fn pending_jobs(&mut self) -> Vec<Job> {
        let mut jobs = JobContext::default();
        self.poll_jobs(&mut jobs);
        jobs.open
    }

    /// Takes an answer, unless its question is no longer asked.
    fn accept_result(&mut self, answer: JobResult) {
        self.poll_jobs(&mut JobContext { answer: Some(answer), ..JobContext::default() });
    }

    /// Answers every question, on this thread.
    fn complete(&mut self, cache: &PositionCache) -> Result<(), Error> {
        while let Some(question) = self.pending_jobs().into_iter().next() {
            self.accept_result(question.answer(cache)?);
        }
        Ok(())
    }
}

/// One round of asking. It gathers the open questions, and may bring the answer to one.
#[derive(Default)]
pub(crate) struct JobContext {
    open: Vec<Job>,
    answer: Option<JobResult>,
    answered: bool,
}

impl JobContext {
    /// What `work` makes of `input`, if this round brings it. Otherwise the question is open.
    pub(crate) fn ask<F, I, A>(&mut self, work: F, input: I) -> Option<A>
    where
        F: Fn(&I, &PositionCache) -> Result<A, Error> + Send + Sync + 'static,
        I: PartialEq + Send + Sync + 'static,
        A: Send + 'static,
    {
        // A function is told from others by its type, which would not show what it had captured.
        const { assert!(size_of::<F>() == 0) };
        let question = Job(Arc::new(Call { work, input }));
        let Some(answer) = self.answer.take_if(|answer| answer.question == question) else {
            self.open.push(question);
            return None;
        };
        self.answered = true;
        answer.value.downcast().ok().map(|value| *value)
    }

    /// Whether nothing has been asked for yet, so that work which is not pressing may be.
    pub(crate) fn is_idle(&self) -> bool {
        self.open.is_empty()
    }

    /// Whether somebody has taken an answer in this round.
    pub(crate) fn is_answered(&self) -> bool {
        self.answered
    }
}

/// Equal questions get equal answers, so an answer is good for as long as its question is asked.
#[derive(Clone)]
pub(crate) struct Job(Arc<dyn Work>);

pub(crate) struct JobResult {
    question: Job,
    value: Box<dyn Any + Send>,
}

impl Job {
    pub(crate) fn answer(self, cache: &PositionCache) -> Result<JobResult, Error> {
        Ok(JobResult { value: self.0.run(cache)?, question: self })
    }
}

impl PartialEq for Job {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }
}

impl fmt::Debug for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.name())
    }
}

/// A [`Call`] with its types hidden, so that one list can hold any.
trait Work: Any + Send + Sync {
    fn run(&self, cache: &PositionCache) -> Result<Box<dyn Any + Send>, Error>;
    fn equals(&self, other: &dyn Any) -> bool;
    fn name(&self) -> &'static str;
}

struct Call<F, I> {
    work: F,
    input: I,
}

impl<F, I, A> Work for Call<F, I>
where
    F: Fn(&I, &PositionCache) -> Result<A, Error> + Send + Sync + 'static,
    I: PartialEq + Send + Sync + 'static,
    A: Send + 'static,
{
    fn run(&self, cache: &PositionCache) -> Result<Box<dyn Any + Send>, Error> {
        Ok(Box::new((self.work)(&self.input, cache)?))
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| other.input == self.input)
    }

    fn name(&self) -> &'static str {
        std::any::type_name::<F>()
    }
}

/// A board and some clues on it, which is what most questions are about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PositionKey {
    pub(crate) rules: Rules,
    pub(crate) clues: Vec<Clue>,
}

impl PositionKey {
    pub(crate) fn new(rules: Rules, clues: &[Clue]) -> Self {
        Self { rules, clues: clues.to_vec() }
    }
}

/// What a question is answered with.
#[derive(Clone, Default)]
pub(crate) struct PositionCache {
    pub(crate) watch: Watch,
    /// The positions of the last questions, the latest first. One more clue only narrows them.
    recent: Arc<Mutex<VecDeque<Position>>>,
}

impl PositionCache {
    /// For another job, which shares the positions of this one.
    pub(crate) fn watched_by(&self, watch: &Watch) -> Self {
        Self { watch: watch.clone(), recent: self.recent.clone() }
    }

    pub(crate) fn position(
        &self,
        PositionKey { rules, clues }: &PositionKey,
    ) -> Result<Position, Error> {
        let recent = || self.recent.lock().unwrap_or_else(PoisonError::into_inner);
        let known = |clues: &[Clue]| {
            recent().iter().find(|it| it.rules() == *rules && it.clues() == clues).cloned()
        };
        let before = || clues.split_last().and_then(|(last, rest)| Some((known(rest)?, *last)));
        let position = match (known(clues), before()) {
            (Some(position), _) => return Ok(position),
            (None, Some((before, last))) => before.after(last, &self.watch)?,
            (None, None) => Position::find(*rules, clues, &self.watch)?,
        };
        let mut recent = recent();
        recent.truncate(POSITIONS_KEPT - 1);
        recent.push_front(position.clone());
        Ok(position)
    }

    /// Nothing where no code fits the clues.
    pub(crate) fn consistent_position(&self, key: &PositionKey) -> Result<Option<Position>, Error> {
        match self.position(key) {
            Err(Error::Inconsistent) => Ok(None),
            position => position.map(Some),
        }
    }
}
