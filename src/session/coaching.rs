//! The coach's jobs.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{EngineRunner, Job, JobContext, JobUpdate, Outbox, TablebaseLoader};
use crate::coach::{self, Judge, Outlook, TIME_PER_MOVE};
use crate::engine::Limits;
use crate::record::{Record, Remark};
use crate::rules::{Position, Rule};
use crate::store::{self, Home};

pub(crate) struct JudgeOptions {
    pub time: Duration,
    /// The answer comes no sooner.
    pub least_time: Duration,
    /// The tablebase to wait for, if any.
    pub tablebase: Option<TablebaseLoader>,
}

fn limits<P>(time: Duration, job: &JobContext<P>) -> Limits {
    Limits {
        stop: job.stop.clone(),
        ..Limits::of(time)
    }
}

pub(crate) fn judge<T: Send + 'static>(
    options: JudgeOptions,
    outbox: Outbox<JobUpdate<T>>,
    ask: impl FnOnce(&mut Judge) -> T + Send + 'static,
) -> Job<T> {
    Job::spawn("judge", outbox, move |job| {
        let tablebase = options.tablebase.and_then(|loader| loader.wait(job, true));
        let began = Instant::now();
        let answer = ask(&mut Judge::new(limits(options.time, job), tablebase));
        job.sleep(options.least_time.saturating_sub(began.elapsed()));
        answer
    })
}

impl EngineRunner {
    pub fn tablebase_for(&self, rule: Rule) -> Option<TablebaseLoader> {
        rule.is_watermelon().then(|| self.tablebase.clone())
    }

    pub fn analyse(
        &self,
        position: Position,
        outbox: Outbox<JobUpdate<(), Outlook>>,
    ) -> Job<(), Outlook> {
        let loader = self.tablebase_for(position.rule());
        Job::spawn("analysis", outbox, move |job| {
            let tablebase = loader.and_then(|loader| loader.wait(job, true));
            let progress = job.progress.clone();
            coach::analyse(
                &position,
                tablebase,
                &job.stop,
                Arc::new(move |lines| progress.send(lines)),
            );
        })
    }

    /// Reports a remark for each move that lacks one, from the cache as far as that goes.
    pub fn review(
        &self,
        mut record: Record,
        home: Home,
        outbox: Outbox<JobUpdate<(), Remark>>,
    ) -> Job<(), Remark> {
        let loader = self.tablebase_for(record.start.rule());
        Job::spawn("review", outbox, move |job| {
            for remark in store::kept_review(&home, &record)
                .into_iter()
                .skip(record.review.len())
            {
                job.progress.send(remark.clone());
                record.review.push(remark);
            }
            let is_complete = record.review.len() >= record.steps().count();
            let tablebase = loader
                .filter(|_| !is_complete)
                .and_then(|loader| loader.wait(job, true));
            let report = |remark| job.progress.send(remark);
            coach::review(
                &record,
                &limits(TIME_PER_MOVE, job),
                tablebase.as_ref(),
                report,
            );
        })
    }
}
