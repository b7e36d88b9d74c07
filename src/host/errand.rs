//! The coach's work, on threads of its own.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use super::solver::SharedSolution;
use super::{Host, Solver};
use crate::coach::{self, Judge, Outlook, TIME_PER_MOVE};
use crate::engine::{Limits, Solution, Stop};
use crate::record::{Record, Remark};
use crate::rules::{Position, Rule};

/// Dropping it stops the work, and leaves its results nowhere to go.
pub(crate) struct Errand<T> {
    results: Receiver<T>,
    stop: Stop,
}

impl<T> Errand<T> {
    /// Those that have come since the last call.
    pub fn results(&self) -> impl Iterator<Item = T> {
        self.results.try_iter()
    }
}

impl<T> Drop for Errand<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

/// How a judge is to go about it.
#[derive(Clone, Copy)]
pub(crate) struct Care {
    pub time: Duration,
    /// The answer comes no sooner.
    pub pace: Duration,
    /// Whether it waits for this game's solution, if there is one.
    pub exact_in: Option<Rule>,
}

type Teller<T> = Arc<dyn Fn(T) + Send + Sync>;

impl Host {
    pub fn analyse(&mut self, position: Position) -> Errand<Outlook> {
        self.dispatch(Some(position.rule()), move |solution, stop, tell| {
            coach::analyse(&position, solution, stop, tell)
        })
    }

    /// Goes on from where the record's review ends.
    pub fn review(&mut self, record: Record) -> Errand<Remark> {
        self.dispatch(Some(record.start.rule()), move |solution, stop, tell| {
            let limits = Limits {
                stop: stop.clone(),
                ..Limits::of(TIME_PER_MOVE)
            };
            coach::review(&record, &limits, solution.as_ref(), &*tell);
        })
    }

    pub fn consult<T: Send + 'static>(
        &mut self,
        care: Care,
        ask: impl FnOnce(&mut Judge) -> T + Send + 'static,
    ) -> Errand<T> {
        self.dispatch(care.exact_in, move |solution, stop, tell| {
            let (began, limits) = (
                Instant::now(),
                Limits {
                    stop: stop.clone(),
                    ..Limits::of(care.time)
                },
            );
            let answer = ask(&mut Judge::new(limits, solution));
            std::thread::sleep(care.pace.saturating_sub(began.elapsed()));
            tell(answer);
        })
    }

    /// Begins to fetch the game's solution, if it has one.
    pub fn fetch_solution(&mut self, rule: Rule) -> Option<SharedSolution> {
        if self.solver.is_none() {
            self.solver = Solver::start_for(rule, self.keeper.home(), &self.waker);
        }
        self.solver
            .as_ref()
            .filter(|_| rule.slides())
            .map(Solver::table)
    }

    /// Frees the solution's memory, unless the game on the table may need it.
    pub fn spare_the_solution(&mut self) {
        self.solver
            .take_if(|_| !self.game.table().start().rule().slides());
    }

    fn dispatch<T: Send + 'static>(
        &mut self,
        exact_in: Option<Rule>,
        work: impl FnOnce(Option<Arc<Solution>>, &Stop, Teller<T>) + Send + 'static,
    ) -> Errand<T> {
        let ((sender, results), stop) = (mpsc::channel(), Stop::default());
        let errand = Errand {
            results,
            stop: stop.clone(),
        };
        let (table, waker) = (
            exact_in.and_then(|rule| self.fetch_solution(rule)),
            self.waker(),
        );
        let tell = Arc::new(move |result| sender.send(result).map_or((), |()| waker()));
        std::thread::spawn(move || work(table.and_then(|table| table.get(true)), &stop, tell));
        errand
    }
}
