//! Loads the Watermelon Chess tablebase in the background: from the cache, or by solving the game.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::{Job, JobContext, JobCrash, JobEvent, JobMessage, Outbox};
use crate::engine::{StopFlag, Tablebase};
use crate::store::{self, AppDirs, FileError};

/// How often a waiting job checks for the tablebase.
const POLL_INTERVAL: Duration = Duration::from_millis(10);

#[derive(Clone, Default)]
pub(crate) enum TablebaseStatus {
    #[default]
    Reading,
    /// With the fraction that is done.
    Solving(f32),
    Ready(Arc<Tablebase>),
}

pub(crate) type TablebaseUpdate = JobMessage<Result<(), FileError>, TablebaseStatus>;

/// Its clones share one tablebase.
#[derive(Clone)]
pub(crate) struct TablebaseLoader {
    home: AppDirs,
    outbox: Outbox<TablebaseUpdate>,
    state: Arc<Mutex<LoaderState>>,
}

#[derive(Default)]
struct LoaderState {
    job: Option<Job<Result<(), FileError>, TablebaseStatus>>,
    status: TablebaseStatus,
    is_done: bool,
}

/// The tablebase comes as the last status. An error means that it could not be cached.
pub(crate) fn load_tablebase(
    home: &AppDirs,
    stop: &StopFlag,
    mut report: impl FnMut(TablebaseStatus),
) -> Result<(), FileError> {
    if let Some(cached) = store::load_cached_tablebase(home) {
        report(TablebaseStatus::Ready(cached.into()));
        return Ok(());
    }
    report(TablebaseStatus::Solving(0.0));
    let Some(solved) = Tablebase::generate(stop, |share| report(TablebaseStatus::Solving(share)))
    else {
        return Ok(());
    };
    let solved = Arc::new(solved);
    report(TablebaseStatus::Ready(solved.clone()));
    store::cache_tablebase(home, &solved)
}

impl TablebaseLoader {
    pub(super) fn new(home: AppDirs, outbox: Outbox<TablebaseUpdate>) -> Self {
        Self {
            home,
            outbox,
            state: Arc::default(),
        }
    }

    /// Begins to load it, unless that has been done.
    pub fn start_loading(&self) {
        let home = self.home.clone();
        let work = move |job: &JobContext<_>| {
            load_tablebase(&home, &job.stop, |status| job.progress.send(status))
        };
        let spawn = || Job::spawn("tablebase", self.outbox.clone(), work);
        self.state().job.get_or_insert_with(spawn);
    }

    /// Abandons the work, and frees the memory.
    pub fn unload(&self) {
        *self.state() = LoaderState::default();
    }

    pub fn status(&self) -> TablebaseStatus {
        self.state().status.clone()
    }

    pub fn error(&self) -> Option<JobCrash> {
        self.state().job.as_ref()?.error().cloned()
    }

    /// Whether it is ready, and is still being written to the cache.
    pub fn is_being_cached(&self) -> bool {
        let is_ready = matches!(self.status(), TablebaseStatus::Ready(_));
        is_ready && self.error().is_none() && !self.state().is_done
    }

    /// For another job: waits until the cache is read, and if `waits_for_solving` until the game
    /// is solved. It gives up when that job is stopped, or when the loading has failed.
    pub fn wait<P>(&self, job: &JobContext<P>, waits_for_solving: bool) -> Option<Arc<Tablebase>> {
        while !job.stop.is_raised() && self.error().is_none() {
            self.start_loading();
            match self.status() {
                TablebaseStatus::Ready(tablebase) => return Some(tablebase),
                TablebaseStatus::Solving(_) if !waits_for_solving => break,
                _ => job.sleep(POLL_INTERVAL),
            }
        }
        None
    }

    /// Returns whether the game has just been solved.
    pub(super) fn update(&self, update: TablebaseUpdate) -> Result<bool, FileError> {
        let mut state = self.state();
        match state.job.as_mut().and_then(|job| job.receive(update)) {
            None => Ok(false),
            Some(JobEvent::Progress(status)) => {
                let was_solving = matches!(state.status, TablebaseStatus::Solving(_));
                state.status = status;
                Ok(was_solving && matches!(state.status, TablebaseStatus::Ready(_)))
            }
            Some(JobEvent::Done(cached)) => {
                state.is_done = true;
                cached.map(|()| false)
            }
        }
    }

    fn state(&self) -> MutexGuard<'_, LoaderState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
