//! Runs the game's background jobs, each on a thread of its own, so that the screen never waits.
//!
//! A job is a memoised query: a function and its input. After every event the app lists the jobs
//! whose results it still lacks, and the workers are brought into line with that list.

use std::{io, sync::mpsc::Sender, thread, time::Instant};

use super::context::Activity;
use crate::{
    engine::board::{CancelToken, Error},
    game::{Job, JobResult, PositionCache},
};

/// The result of the worker with this id.
pub(super) struct Finished {
    id: u64,
    result: Result<JobResult, Error>,
}

struct Worker {
    id: u64,
    job: Job,
    cancel: CancelToken,
    started: Instant,
    /// A failed job stays in the list, so that it is not started again and again.
    has_failed: bool,
}

pub(super) struct Workers<M> {
    sender: Sender<M>,
    running: Vec<Worker>,
    last_id: u64,
    cache: PositionCache,
}

impl<M: From<Finished> + Send + 'static> Workers<M> {
    pub(super) fn new(sender: Sender<M>) -> Self {
        Self { sender, running: Vec::new(), last_id: 0, cache: PositionCache::default() }
    }

    /// Starts the jobs that are new, and cancels those that are no longer wanted.
    pub(super) fn sync_jobs(&mut self, wanted: Vec<Job>) -> io::Result<()> {
        for unwanted in self.running.extract_if(.., |worker| !wanted.contains(&worker.job)) {
            unwanted.cancel.cancel();
        }
        for job in wanted {
            if self.running.iter().all(|worker| worker.job != job) {
                self.start(job)?;
            }
        }
        Ok(())
    }

    fn start(&mut self, job: Job) -> io::Result<()> {
        self.last_id += 1;
        let id = self.last_id;
        let cancel = CancelToken::default();
        let cache = self.cache.watched_by(&cancel);
        let sender = self.sender.clone();
        let own_job = job.clone();
        thread::Builder::new().name("worker".into()).spawn(move || {
            let finished = Finished { id, result: own_job.answer(&cache) };
            // Nobody is listening once the game has ended.
            let _ = sender.send(finished.into());
        })?;
        self.running.push(Worker { id, job, cancel, started: Instant::now(), has_failed: false });
        Ok(())
    }

    /// The worker's result, unless its job has been cancelled meanwhile.
    pub(super) fn accept(
        &mut self,
        Finished { id, result }: Finished,
    ) -> Option<Result<JobResult, Error>> {
        let index = self.running.iter().position(|worker| worker.id == id)?;
        if result.is_err() {
            self.running[index].has_failed = true;
        } else {
            self.running.remove(index);
        }
        Some(result)
    }

    /// The progress of the job that has been running longest.
    pub(super) fn activity(&self) -> Option<Activity> {
        let worker = self.running.iter().find(|worker| !worker.has_failed)?;
        Some(Activity { elapsed: worker.started.elapsed(), progress: worker.cancel.progress() })
    }
}
