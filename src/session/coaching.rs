//! Background jobs for the coach: judging a move, live analysis and reviewing a game.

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
    /// A faster answer is held back until this time has passed.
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
        let limits = job_limits(options.time, job);
        let answer = ask(&mut Annotator::new(limits, tablebase));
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
            let report = Arc::new(move |lines| progress.send(lines));
            coach::analyse(&position, tablebase, &job.stop, report);
        })
    }

    /// Reports an annotation for each move that lacks one, from the cache where possible.
    pub fn spawn_review(
        &self,
        mut record: Record,
        home: Home,
        outbox: Outbox<JobUpdate<(), Annotation>>,
    ) -> Job<(), Annotation> {
        let loader = self.tablebase_for(record.start.rule());
        Job::spawn("review", outbox, move |job| {
            let cached = store::cached_review(&home, &record);
            for annotation in cached.into_iter().skip(record.review.len()) {
                job.progress.send(annotation.clone());
                record.review.push(annotation);
            }
            let is_complete = record.review.len() >= record.positions_and_moves().count();
            let loader = loader.filter(|_| !is_complete);
            let tablebase = loader.and_then(|loader| loader.wait(job, true));
            let limits = job_limits(TIME_PER_MOVE, job);
            let report = |annotation| job.progress.send(annotation);
            coach::review(&record, &limits, tablebase.as_ref(), report);
        })
    }
}
