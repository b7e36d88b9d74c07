//! Background jobs for the coach: judging a move, and reviewing a game.

use std::time::{Duration, Instant};

use super::{EngineRunner, Job, JobMessage, Outbox, TablebaseLoader};
use crate::coach::{self, Annotator, NODES_PER_MOVE};
use crate::engine::Limits;
use crate::record::{Annotation, Record};
use crate::rules::Rule;
use crate::store::{self, AppDirs};

pub(crate) struct AnnotatorJobOptions {
    pub time: Duration,
    /// A faster answer is held back until this time has passed.
    pub min_time: Duration,
    /// The tablebase to wait for, if any.
    pub tablebase: Option<TablebaseLoader>,
}

pub(crate) fn spawn_annotator_job<T: Send + 'static>(
    options: AnnotatorJobOptions,
    outbox: Outbox<JobMessage<T>>,
    ask: impl FnOnce(&mut Annotator) -> T + Send + 'static,
) -> Job<T> {
    Job::spawn("judge", outbox, move |job| {
        let tablebase = options.tablebase.and_then(|loader| loader.wait(job, true));
        let began = Instant::now();
        let limits = Limits {
            stop: job.stop.clone(),
            ..Limits::move_time(options.time)
        };
        let answer = ask(&mut Annotator::new(limits, tablebase));
        job.sleep(options.min_time.saturating_sub(began.elapsed()));
        answer
    })
}

impl EngineRunner {
    pub fn tablebase_loader_for(&self, rule: Rule) -> Option<TablebaseLoader> {
        rule.is_watermelon().then(|| self.tablebase.clone())
    }

    /// Reports an annotation for each move that lacks one, from the cache where possible.
    pub fn spawn_review(
        &self,
        mut record: Record,
        home: AppDirs,
        outbox: Outbox<JobMessage<(), Annotation>>,
    ) -> Job<(), Annotation> {
        let loader = self.tablebase_loader_for(record.start.rule());
        Job::spawn("review", outbox, move |job| {
            let cached = store::cached_review(&home, &record);
            for annotation in cached.into_iter().skip(record.review.len()) {
                job.progress.send(annotation.clone());
                record.review.push(annotation);
            }
            let is_complete = record.review.len() >= record.positions_and_moves().count();
            let loader = loader.filter(|_| !is_complete);
            let tablebase = loader.and_then(|loader| loader.wait(job, true));
            let report = |annotation| job.progress.send(annotation);
            // The tests' engine is not optimised.
            let nodes = NODES_PER_MOVE / if cfg!(test) { 50 } else { 1 };
            coach::review(&record, nodes, &job.stop, tablebase.as_ref(), report);
        })
    }
}
