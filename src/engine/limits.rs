//! When a search must end.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::Analysis;
use crate::rules::Move;

/// More would only slow any machine down.
pub(crate) const MOST_THREADS: usize = 256;

/// A flag by which another thread ends a search.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Hears of a search after each step of depth.
pub(crate) type Watcher = Arc<dyn Fn(Analysis) + Send + Sync>;

#[derive(Clone)]
pub(crate) struct Limits {
    pub time: Option<Duration>,
    /// The time for an ordinary move, where what is saved can be used later.
    pub usual_time: Option<Duration>,
    /// Whether only the move matters, so that one without an alternative needs no more thought.
    pub is_for_a_move: bool,
    pub nodes: Option<u64>,
    pub depth: Option<u32>,
    /// The bytes for remembering positions.
    pub memory: usize,
    /// Moves that must not be chosen, unless there is no other.
    pub barred: Vec<Move>,
    pub watcher: Option<Watcher>,
    pub threads: usize,
    /// How many of the best moves are wanted.
    pub lines: usize,
    pub stop: Stop,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            time: None,
            usual_time: None,
            is_for_a_move: false,
            nodes: None,
            depth: None,
            memory: 16 << 20,
            barred: Vec::new(),
            watcher: None,
            threads: 1,
            lines: 1,
            stop: Stop::default(),
        }
    }
}

impl Limits {
    pub fn of(time: Duration) -> Self {
        Self {
            time: Some(time),
            is_for_a_move: true,
            ..Self::default()
        }
    }

    /// One in `parts` of the time and of the nodes.
    pub fn part(&self, parts: u32) -> Self {
        Self {
            time: self.time.map(|time| time / parts),
            nodes: self.nodes.map(|nodes| nodes / u64::from(parts)),
            ..self.clone()
        }
    }

    pub(super) fn report(&self, analysis: impl FnOnce() -> Analysis) {
        if let Some(watcher) = &self.watcher {
            watcher(analysis());
        }
    }

    /// Whether to stop between two steps of depth, after so many in which the best move has held.
    pub(super) fn is_time_to_move(&self, spent: Duration, steady: u32) -> bool {
        let tenths = 15 - 2 * steady.min(5);
        self.usual_time
            .is_some_and(|usual| spent >= usual * tenths / 10)
    }
}

/// One thread's count of what it has used of the limits.
#[derive(Clone)]
pub(super) struct Budget {
    pub nodes: u64,
    most_nodes: u64,
    deadline: Option<Instant>,
    stop: Stop,
    spent: bool,
}

impl Budget {
    /// The clock and the flag are looked at once in so many nodes: under a millisecond.
    const CHECK_EVERY: u64 = 256;

    pub fn new(limits: &Limits) -> Self {
        Self {
            nodes: 0,
            most_nodes: limits.nodes.unwrap_or(u64::MAX),
            deadline: limits
                .time
                .and_then(|time| Instant::now().checked_add(time)),
            stop: limits.stop.clone(),
            spent: false,
        }
    }

    pub fn unlimited() -> Self {
        Self::new(&Limits::default())
    }

    pub fn nodes_left(&self) -> u64 {
        self.most_nodes.saturating_sub(self.nodes)
    }

    pub fn at_most(mut self, nodes: u64) -> Self {
        self.most_nodes = self.most_nodes.min(nodes);
        self
    }

    /// One in `parts` of the nodes and of the time that are left.
    pub fn share(&self, parts: u32) -> Self {
        let now = Instant::now();
        let part = |end: Instant| now + end.saturating_duration_since(now) / parts;
        Self {
            nodes: 0,
            most_nodes: self.nodes_left() / u64::from(parts),
            deadline: self.deadline.map(part),
            ..self.clone()
        }
    }

    /// Counts a node, and says whether it is one too many.
    #[inline]
    pub fn runs_out(&mut self) -> bool {
        if self.nodes.is_multiple_of(Self::CHECK_EVERY) {
            let late = self.deadline.is_some_and(|end| Instant::now() >= end);
            self.spent |= late || self.stop.is_raised();
        }
        self.spent |= self.nodes >= self.most_nodes;
        self.nodes += u64::from(!self.spent);
        self.spent
    }

    pub fn is_spent(&self) -> bool {
        self.spent
    }
}
