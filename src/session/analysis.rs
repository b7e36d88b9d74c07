//! Background jobs that analyse a position, starting from what is stored of it.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::{EngineRunner, Job, JobContext, JobMessage, Outbox};
use crate::coach::{self, AnalysisStore, Deepener, OWN_LINES};
use crate::database::StudyDatabase;
use crate::engine::SearchResult;
use crate::gomocup::{EngineError, EngineProgram, ExternalEngine};
use crate::record::PlayerName;
use crate::rules::{Move, Position};
use crate::store::{AppDirs, FileError};

/// The source under which a scan of every move is stored.
const EVERY_MOVE: &str = "moves";
/// A first, short search shows whether another engine reports its lines.
const EXTERNAL_TIMES: [Duration; 2] = [Duration::from_secs(2), Duration::from_secs(120)];
const SAVE_INTERVAL: Duration = Duration::from_secs(1);
const REPORT_INTERVAL: Duration = Duration::from_millis(150);
/// The tests' engine is not optimised.
const NODES_PER_DEEPENING_STEP: u64 = if cfg!(test) { 1_500 } else { 1_500_000 };

#[derive(Clone, PartialEq)]
pub(crate) enum AnalysisKind {
    Lines(usize),
    ExternalLines(usize, PlayerName, EngineProgram),
    EveryMove,
    /// Only the lines that are stored.
    Stored,
}

#[derive(Clone, Default)]
pub(crate) struct AnalysisUpdate {
    pub result: SearchResult,
    pub status: AnalysisStatus,
    /// Why the analysis cannot be stored.
    pub store_error: Option<Arc<FileError>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum AnalysisStatus {
    #[default]
    Stored,
    Searching {
        nodes_per_second: u64,
    },
    /// With the fraction of the round that is done.
    Scanning(f32),
    Tablebase,
    /// The engine tells its move, and no score.
    MoveOnly,
}

pub(crate) type AnalysisMessage = JobMessage<Result<(), EngineError>, AnalysisUpdate>;
pub(crate) type DeepeningMessage = JobMessage<Result<(), Arc<FileError>>, Vec<Move>>;

/// Reports each result, and stores it from time to time and when it is dropped.
struct AnalysisRecorder {
    position: Position,
    source: String,
    database: Result<StudyDatabase, Arc<FileError>>,
    stored: Option<SearchResult>,
    unsaved: Option<SearchResult>,
    most_nodes: u64,
    started: Instant,
    saved_at: Instant,
    outbox: Outbox<AnalysisUpdate>,
}

impl AnalysisRecorder {
    /// Reports what is stored at once.
    fn new(
        home: &AppDirs,
        position: &Position,
        source: &str,
        outbox: &Outbox<AnalysisUpdate>,
    ) -> Self {
        let database = StudyDatabase::open(home).map_err(Arc::new);
        let stored = database
            .as_ref()
            .ok()
            .and_then(|it| it.load(position, source).ok()?);
        let recorder = Self {
            position: position.clone(),
            source: source.into(),
            database,
            stored,
            unsaved: None,
            most_nodes: 0,
            started: Instant::now(),
            saved_at: Instant::now(),
            outbox: outbox.clone(),
        };
        recorder.report(
            recorder.stored.clone().unwrap_or_default(),
            AnalysisStatus::Stored,
        );
        recorder
    }

    fn add_search(&mut self, result: SearchResult) {
        let nodes_per_second = result.nodes as f64 / self.started.elapsed().as_secs_f64().max(1e-3);
        let combined = match &self.stored {
            Some(stored) => coach::combine(&self.position, stored, &result),
            None => result.clone(),
        };
        // An engine's second search begins at depth 1 again.
        if result.nodes < self.most_nodes && !result.lines[0].score.is_proved() {
            return;
        }
        self.most_nodes = result.nodes;
        self.keep(combined.clone());
        let nodes_per_second = nodes_per_second as u64;
        self.report(combined, AnalysisStatus::Searching { nodes_per_second });
    }

    fn keep(&mut self, result: SearchResult) {
        let is_proved = result.lines[0].score.is_proved() && self.source != EVERY_MOVE;
        self.unsaved = Some(result);
        if is_proved || self.saved_at.elapsed() >= SAVE_INTERVAL {
            self.save();
        }
    }

    fn save(&mut self) {
        if let (Ok(database), Some(result)) = (&self.database, self.unsaved.take())
            && let Err(error) = database.save(&self.position, &self.source, &result)
        {
            self.database = Err(error.into());
        }
        self.saved_at = Instant::now();
    }

    fn report(&self, result: SearchResult, status: AnalysisStatus) {
        let store_error = self.database.as_ref().err().cloned();
        self.outbox.send(AnalysisUpdate {
            result,
            status,
            store_error,
        });
    }
}

impl Drop for AnalysisRecorder {
    fn drop(&mut self) {
        self.save();
    }
}

impl EngineRunner {
    pub fn spawn_analysis(
        &self,
        position: Position,
        kind: AnalysisKind,
        home: AppDirs,
        outbox: Outbox<AnalysisMessage>,
    ) -> Job<Result<(), EngineError>, AnalysisUpdate> {
        let (loader, log) = (self.tablebase_loader_for(position.rule()), self.log.clone());
        Job::spawn("analysis", outbox, move |job| {
            let recorder =
                |source: &str| AnalysisRecorder::new(&home, &position, source, &job.progress);
            match (loader, kind) {
                // The tablebase has every answer at once, so nothing is stored.
                (Some(loader), kind) => {
                    let count = match kind {
                        AnalysisKind::Lines(count) => count,
                        _ => position.legal_moves().len(),
                    };
                    let update = |result| AnalysisUpdate {
                        result,
                        status: AnalysisStatus::Tablebase,
                        store_error: None,
                    };
                    let outbox = job.progress.map(update);
                    let report = Arc::new(move |result| outbox.send(result));
                    coach::stream_analysis(
                        &position,
                        count,
                        loader.wait(job, true),
                        &job.stop,
                        report,
                    );
                }
                (None, AnalysisKind::Stored) => drop(recorder(OWN_LINES)),
                (None, AnalysisKind::EveryMove) => scan_every_move(recorder(EVERY_MOVE), job),
                (None, AnalysisKind::Lines(count)) => {
                    let recorder = Mutex::new(recorder(OWN_LINES));
                    let report = move |result| {
                        recorder
                            .lock()
                            .unwrap_or_else(PoisonError::into_inner)
                            .add_search(result)
                    };
                    coach::stream_analysis(&position, count, None, &job.stop, Arc::new(report));
                }
                (None, AnalysisKind::ExternalLines(count, name, program)) => {
                    let mut recorder = recorder(&format!("engine {name}"));
                    // Stepping through a game must not start a program at every move.
                    job.sleep(REPORT_INTERVAL);
                    if !job.stop.is_raised() {
                        let mut engine = ExternalEngine::new(
                            program,
                            Some(log.sink(format!("analysis {name}"))),
                        );
                        let on_result = &mut |result| recorder.add_search(result);
                        if let Some(mv) = engine.analyse(
                            &position,
                            count,
                            &EXTERNAL_TIMES,
                            &job.stop,
                            on_result,
                        )? {
                            recorder.report(SearchResult::from_move(mv), AnalysisStatus::MoveOnly);
                        }
                    }
                }
            }
            Ok(())
        })
    }
}

fn scan_every_move(mut recorder: AnalysisRecorder, job: &JobContext<AnalysisUpdate>) {
    let (position, stored) = (recorder.position.clone(), recorder.stored.take());
    let (mut reported_at, mut last) = (Instant::now(), stored.clone().unwrap_or_default());
    coach::scan_moves(
        &position,
        stored.unwrap_or_default(),
        &job.stop,
        |scan, fraction| {
            if fraction == 1.0 || reported_at.elapsed() >= REPORT_INTERVAL {
                (reported_at, last) = (Instant::now(), scan.clone());
                recorder.keep(scan.clone());
                recorder.report(scan.clone(), AnalysisStatus::Scanning(fraction));
            }
        },
    );
    recorder.report(last, AnalysisStatus::Stored);
}

/// Reports the moves to each position that it has searched, and the proof once `position` has one.
pub(crate) fn spawn_deepening(
    position: Position,
    home: AppDirs,
    outbox: Outbox<DeepeningMessage>,
) -> Job<Result<(), Arc<FileError>>, Vec<Move>> {
    Job::spawn("deepening", outbox, move |job| {
        let database = StudyDatabase::open(&home)?;
        let mut deepener = Deepener::new(&database, NODES_PER_DEEPENING_STEP, &job.stop);
        while let Some(moves) = deepener.step(&position)? {
            job.progress.send(moves);
        }
        if let Some(mut proved) = database.load(&position, OWN_LINES)? {
            job.progress.send(proved.lines.remove(0).moves);
        }
        Ok(())
    })
}
