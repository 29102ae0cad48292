//! Slow work that games need, as memoised queries. The caller decides which thread runs them.
//!
//! A [`Job`] is a query: a pure function and its input, which together are its key. Game state
//! calls [`JobContext::ask`] for each value that it lacks. The call returns `None` and lists the
//! job as pending until a [`JobResult`] with the same key arrives. The state then stores the value
//! and stops asking. A result that is no longer asked for is stale, and is dropped.
//!
//! No job that chooses a guess is given the target, so neither the computer nor a hint can cheat.

use std::{
    any::Any,
    collections::VecDeque,
    fmt,
    sync::{Arc, Mutex, PoisonError},
};

use crate::engine::{
    board::{CancelToken, Clue, Error, Rules},
    position::Position,
};

/// The size of the position cache: enough for both seats and a page shown over them.
const CACHED_POSITIONS: usize = 4;

/// State that needs jobs to be run.
pub(crate) trait JobSource {
    /// Asks for every missing value, the most urgent first, and stores any result that it gets.
    fn poll_jobs(&mut self, jobs: &mut JobContext);

    /// The jobs whose results are still needed.
    fn pending_jobs(&mut self) -> Vec<Job> {
        let mut jobs = JobContext::default();
        self.poll_jobs(&mut jobs);
        jobs.pending
    }

    /// Takes a result, unless its job is no longer asked for.
    fn accept_result(&mut self, result: JobResult) {
        self.poll_jobs(&mut JobContext { result: Some(result), ..JobContext::default() });
    }

    /// Runs jobs on this thread until none is pending.
    fn complete(&mut self, cache: &PositionCache) -> Result<(), Error> {
        while let Some(job) = self.pending_jobs().into_iter().next() {
            self.accept_result(job.answer(cache)?);
        }
        Ok(())
    }
}

/// One round of polling. It collects the pending jobs, and may carry the result of one.
#[derive(Default)]
pub(crate) struct JobContext {
    pending: Vec<Job>,
    result: Option<JobResult>,
    answered: bool,
}

impl JobContext {
    /// Returns `work(input)` if this round carries that result. Otherwise lists the job as pending.
    pub(crate) fn ask<F, I, A>(&mut self, work: F, input: I) -> Option<A>
    where
        F: Fn(&I, &PositionCache) -> Result<A, Error> + Send + Sync + 'static,
        I: PartialEq + Send + Sync + 'static,
        A: Send + 'static,
    {
        // Functions are compared by type, which ignores captured values, so there must be none.
        const { assert!(size_of::<F>() == 0) };
        let job = Job(Arc::new(Call { work, input }));
        let Some(result) = self.result.take_if(|result| result.job == job) else {
            self.pending.push(job);
            return None;
        };
        self.answered = true;
        result.value.downcast().ok().map(|value| *value)
    }

    /// Whether no job is pending yet in this round, so that low-priority work may be asked for.
    pub(crate) fn is_idle(&self) -> bool {
        self.pending.is_empty()
    }

    /// Whether a result has been taken in this round.
    pub(crate) fn is_answered(&self) -> bool {
        self.answered
    }
}

/// A function and its input. Equal jobs give equal results, so a result stays valid for as long as
/// its job is asked for.
#[derive(Clone)]
pub(crate) struct Job(Arc<dyn Work>);

pub(crate) struct JobResult {
    job: Job,
    value: Box<dyn Any + Send>,
}

impl Job {
    pub(crate) fn answer(self, cache: &PositionCache) -> Result<JobResult, Error> {
        Ok(JobResult { value: self.0.run(cache)?, job: self })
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

/// A type-erased [`Call`], so that one list can hold calls of any type.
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

/// A board and some clues on it: the input of most jobs.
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

/// What a running job is given: its cancellation token and the recently computed positions.
#[derive(Clone, Default)]
pub(crate) struct PositionCache {
    pub(crate) token: CancelToken,
    /// The positions of recent jobs, newest first. A position with one more clue is found by
    /// narrowing one of these.
    recent: Arc<Mutex<VecDeque<Position>>>,
}

impl PositionCache {
    /// A cache for another job, which shares these positions but is cancelled by `token`.
    pub(crate) fn watched_by(&self, token: &CancelToken) -> Self {
        Self { token: token.clone(), recent: self.recent.clone() }
    }

    pub(crate) fn position(
        &self,
        PositionKey { rules, clues }: &PositionKey,
    ) -> Result<Position, Error> {
        let recent = || self.recent.lock().unwrap_or_else(PoisonError::into_inner);
        let known = |clues: &[Clue]| {
            recent()
                .iter()
                .find(|cached| cached.rules() == *rules && cached.clues() == clues)
                .cloned()
        };
        let before = || clues.split_last().and_then(|(last, rest)| Some((known(rest)?, *last)));
        let position = match (known(clues), before()) {
            (Some(position), _) => return Ok(position),
            (None, Some((before, last))) => before.after(last, &self.token)?,
            (None, None) => Position::find(*rules, clues, &self.token)?,
        };
        let mut recent = recent();
        recent.truncate(CACHED_POSITIONS - 1);
        recent.push_front(position.clone());
        Ok(position)
    }

    /// The position for `key`, or `None` if no code fits the clues.
    pub(crate) fn consistent_position(&self, key: &PositionKey) -> Result<Option<Position>, Error> {
        match self.position(key) {
            Err(Error::Inconsistent) => Ok(None),
            position => position.map(Some),
        }
    }
}
