//! Fetches the Watermelon Chess table in the background: from the cache, or by working it out.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use super::Waker;
use crate::engine::{Solution, Stop};
use crate::rules::Rule;
use crate::store::{self, FileError, Home};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Stage {
    #[default]
    Loading,
    /// With the share that is done.
    Solving(f32),
    /// The table can be used, and is being written to the cache.
    Keeping,
    Done,
}

#[derive(Default)]
struct State {
    stage: Stage,
    solution: Option<Arc<Solution>>,
    is_news: bool,
    trouble: Option<FileError>,
}

/// A view of the table for other threads.
#[derive(Clone, Default)]
pub(crate) struct SharedSolution(Arc<(Mutex<State>, Condvar)>);

impl SharedSolution {
    /// Waits for the cache to be read, and if `patient` also for the table to be worked out.
    pub fn get(&self, patient: bool) -> Option<Arc<Solution>> {
        let is_coming = |state: &mut State| match state.stage {
            Stage::Loading => true,
            Stage::Solving(_) => patient,
            Stage::Keeping | Stage::Done => false,
        };
        let state = self.0.1.wait_while(self.state(), is_coming);
        state
            .unwrap_or_else(PoisonError::into_inner)
            .solution
            .clone()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Dropping it abandons the work and frees the table.
pub(crate) struct Solver {
    table: SharedSolution,
    stop: Stop,
}

impl Solver {
    /// `None` for a game that has no table.
    pub fn start_for(rule: Rule, home: &Home, waker: &Waker) -> Option<Self> {
        if rule != Rule::Watermelon {
            return None;
        }
        let (table, stop) = (SharedSolution::default(), Stop::default());
        let solver = Self {
            table: table.clone(),
            stop: stop.clone(),
        };
        let (home, waker) = (home.clone(), waker.clone());
        std::thread::spawn(move || {
            let reach = |stage| {
                table.state().stage = stage;
                table.0.1.notify_all();
                waker();
            };
            if let Some(cached) = store::load_solution(&home) {
                table.state().solution = Some(cached.into());
                return reach(Stage::Done);
            }
            reach(Stage::Solving(0.0));
            if let Some(solution) = Solution::solve(&stop, |share| reach(Stage::Solving(share))) {
                let solution = Arc::new(solution);
                table.state().solution = Some(solution.clone());
                table.state().is_news = true;
                reach(Stage::Keeping);
                let kept = store::keep_solution(&home, &solution);
                table.state().trouble = kept.err();
            }
            reach(Stage::Done);
        });
        Some(solver)
    }

    pub fn stage(&self) -> Stage {
        self.table.state().stage
    }

    pub fn table(&self) -> SharedSolution {
        self.table.clone()
    }

    /// True once, when the table has just been worked out.
    pub fn take_news(&self) -> bool {
        std::mem::take(&mut self.table.state().is_news)
    }

    pub fn take_trouble(&self) -> Option<FileError> {
        self.table.state().trouble.take()
    }
}

impl Drop for Solver {
    fn drop(&mut self) {
        self.stop.raise();
    }
}
