//! Slow work, on threads of its own, so that the screen never waits.

use std::{io, sync::mpsc::Sender, thread, time::Instant};

use super::context::Activity;
use crate::{
    engine::board::{Error, Watch},
    game::{Analyst, Answer, Question},
};

pub(super) struct Finished {
    job: u64,
    answer: Result<Answer, Error>,
}

struct Worker {
    number: u64,
    question: Question,
    watch: Watch,
    started: Instant,
    /// Kept in the list, so that it is not tried again and again.
    failed: bool,
}

pub(super) struct Workers<M> {
    sender: Sender<M>,
    jobs: Vec<Worker>,
    started: u64,
    analyst: Analyst,
}

impl<M: From<Finished> + Send + 'static> Workers<M> {
    pub(super) fn new(sender: Sender<M>) -> Self {
        Self { sender, jobs: Vec::new(), started: 0, analyst: Analyst::default() }
    }

    /// Starts on the questions that are new, and cancels the jobs that are no longer wanted.
    pub(super) fn pursue(&mut self, wanted: Vec<Question>) -> io::Result<()> {
        for unwanted in self.jobs.extract_if(.., |job| !wanted.contains(&job.question)) {
            unwanted.watch.cancel();
        }
        for question in wanted {
            if self.jobs.iter().all(|job| job.question != question) {
                self.start(question)?;
            }
        }
        Ok(())
    }

    fn start(&mut self, question: Question) -> io::Result<()> {
        self.started += 1;
        let (number, watch, sender) = (self.started, Watch::default(), self.sender.clone());
        let (asked, analyst) = (question.clone(), self.analyst.watched_by(&watch));
        thread::Builder::new().name("thinking".into()).spawn(move || {
            let finished = Finished { job: number, answer: asked.answer(&analyst) };
            // Nobody listens once the game has ended.
            let _ = sender.send(finished.into());
        })?;
        self.jobs.push(Worker { number, question, watch, started: Instant::now(), failed: false });
        Ok(())
    }

    /// The result, unless its job was cancelled meanwhile.
    pub(super) fn accept(
        &mut self,
        Finished { job, answer }: Finished,
    ) -> Option<Result<Answer, Error>> {
        let index = self.jobs.iter().position(|known| known.number == job)?;
        if answer.is_err() {
            self.jobs[index].failed = true;
        } else {
            self.jobs.remove(index);
        }
        Some(answer)
    }

    /// The job that has been running longest.
    pub(super) fn activity(&self) -> Option<Activity> {
        let job = self.jobs.iter().find(|job| !job.failed)?;
        Some(Activity { elapsed: job.started.elapsed(), progress: job.watch.progress() })
    }
}
