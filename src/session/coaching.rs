//! The coach's jobs.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{EngineRunner, Job, JobContext, JobUpdate, Outbox, TablebaseLoader};
use crate::coach::{self, AnalysisUpdate, Annotator, TIME_PER_MOVE};
use crate::engine::Limits;
use crate::record::{Annotation, Record};
use crate::rules::{Position, Rule};
use crate::store::{self, Home};

pub(crate) struct JudgeOptions {
    pub time: Duration,
    /// The answer comes no sooner.
    pub min_time: Duration,
    /// The tablebase to wait for, if any.
    pub tablebase: Option<TablebaseLoader>,
}

fn job_limits<P>(time: Duration, job: &JobContext<P>) -> Limits {
    Limits {
        stop: job.stop.clone(),
        ..Limits::move_time(time)
    }
}

pub(crate) fn spawn_judge<T: Send + 'static>(
    options: JudgeOptions,
    outbox: Outbox<JobUpdate<T>>,
    ask: impl FnOnce(&mut Annotator) -> T + Send + 'static,
) -> Job<T> {
    Job::spawn("judge", outbox, move |job| {
        let tablebase = options.tablebase.and_then(|loader| loader.wait(job, true));
        let began = Instant::now();
        let answer = ask(&mut Annotator::new(
            job_limits(options.time, job),
            tablebase,
        ));
        job.sleep(options.min_time.saturating_sub(began.elapsed()));
        answer
    })
}

impl EngineRunner {
    pub fn tablebase_for(&self, rule: Rule) -> Option<TablebaseLoader> {
        rule.is_watermelon().then(|| self.tablebase.clone())
    }

    pub fn spawn_analysis(
        &self,
        position: Position,
        outbox: Outbox<JobUpdate<(), AnalysisUpdate>>,
    ) -> Job<(), AnalysisUpdate> {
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
    pub fn spawn_review(
        &self,
        mut record: Record,
        home: Home,
        outbox: Outbox<JobUpdate<(), Annotation>>,
    ) -> Job<(), Annotation> {
        let loader = self.tablebase_for(record.start.rule());
        Job::spawn("review", outbox, move |job| {
            for annotation in store::cached_review(&home, &record)
                .into_iter()
                .skip(record.review.len())
            {
                job.progress.send(annotation.clone());
                record.review.push(annotation);
            }
            let is_complete = record.review.len() >= record.positions_and_moves().count();
            let tablebase = loader
                .filter(|_| !is_complete)
                .and_then(|loader| loader.wait(job, true));
            let report = |annotation| job.progress.send(annotation);
            coach::review(
                &record,
                &job_limits(TIME_PER_MOVE, job),
                tablebase.as_ref(),
                report,
            );
        })
    }
}
