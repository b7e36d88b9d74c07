//! The limits of a search, and each thread's budget of nodes and time.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::SearchResult;
use crate::rules::Move;

pub(crate) const MAX_THREADS: usize = 256;

/// A flag by which another thread ends a search.
#[derive(Clone, Debug, Default)]
pub(crate) struct StopFlag(Arc<AtomicBool>);

impl StopFlag {
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Called with the analysis after each completed depth.
pub(crate) type AnalysisCallback = Arc<dyn Fn(SearchResult) + Send + Sync>;

#[derive(Clone)]
pub(crate) struct Limits {
    pub time: Option<Duration>,
    /// A limit that is checked only between depths, for games in which unused time carries over.
    pub soft_time: Option<Duration>,
    /// Whether only the move is wanted, so that the search can end early on a forced move.
    pub is_move_only: bool,
    pub nodes: Option<u64>,
    pub depth: Option<u32>,
    /// The plies after which a Gomoku game is declared a draw.
    pub plies_to_draw: Option<u16>,
    /// The size of the transposition table.
    pub tt_bytes: usize,
    /// Moves that must not be chosen, unless there is no other.
    pub excluded: Vec<Move>,
    pub on_depth: Option<AnalysisCallback>,
    pub threads: usize,
    /// The number of variations wanted.
    pub multi_pv: usize,
    /// Whether variations that are mirror images of each other count as one.
    pub skips_mirror_images: bool,
    pub stop: StopFlag,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            time: None,
            soft_time: None,
            is_move_only: false,
            nodes: None,
            depth: None,
            plies_to_draw: None,
            tt_bytes: 16 << 20,
            excluded: Vec::new(),
            on_depth: None,
            threads: 1,
            multi_pv: 1,
            skips_mirror_images: false,
            stop: StopFlag::default(),
        }
    }
}

impl Limits {
    pub fn move_time(time: Duration) -> Self {
        Self {
            time: Some(time),
            is_move_only: true,
            ..Self::default()
        }
    }

    /// For short searches, which need only a small transposition table.
    pub fn fixed_nodes(nodes: u64) -> Self {
        Self {
            nodes: Some(nodes),
            tt_bytes: 1 << 19,
            ..Self::default()
        }
    }

    /// The limits with the time and the nodes divided by `parts`.
    pub fn divided_by(&self, parts: u32) -> Self {
        Self {
            time: self.time.map(|time| time / parts),
            nodes: self.nodes.map(|nodes| nodes / u64::from(parts)),
            ..self.clone()
        }
    }

    /// `stability` is the number of depths for which the best move has held. It shortens the time.
    pub(super) fn is_past_soft_time(&self, elapsed: Duration, stability: u32) -> bool {
        let tenths = 15 - 2 * stability.min(5);
        self.soft_time
            .is_some_and(|soft| elapsed >= soft * tenths / 10)
    }
}

/// The nodes that one thread has searched, and its limits.
#[derive(Clone)]
pub(super) struct ThreadBudget {
    pub nodes: u64,
    max_nodes: u64,
    deadline: Option<Instant>,
    stop: StopFlag,
    is_exhausted: bool,
}

impl ThreadBudget {
    /// The nodes between checks of the clock and the stop flag: under a millisecond.
    const CHECK_INTERVAL: u64 = 256;

    pub fn new(limits: &Limits) -> Self {
        Self {
            nodes: 0,
            max_nodes: limits.nodes.unwrap_or(u64::MAX),
            deadline: limits.time.and_then(|t| Instant::now().checked_add(t)),
            stop: limits.stop.clone(),
            is_exhausted: false,
        }
    }

    pub fn nodes_left(&self) -> u64 {
        self.max_nodes.saturating_sub(self.nodes)
    }

    pub fn with_max_nodes(mut self, nodes: u64) -> Self {
        self.max_nodes = self.max_nodes.min(nodes);
        self
    }

    /// A new budget with the remaining nodes and time divided by `parts`.
    pub fn divided_by(&self, parts: u32) -> Self {
        let now = Instant::now();
        let part = |end: Instant| now + end.saturating_duration_since(now) / parts;
        Self {
            nodes: 0,
            max_nodes: self.nodes_left() / u64::from(parts),
            deadline: self.deadline.map(part),
            ..self.clone()
        }
    }

    /// Counts a node, and returns whether the budget is exhausted.
    #[inline]
    pub fn count_node_and_check_stop(&mut self) -> bool {
        if self.nodes.is_multiple_of(Self::CHECK_INTERVAL) {
            let late = self.deadline.is_some_and(|end| Instant::now() >= end);
            self.is_exhausted |= late || self.stop.is_raised();
        }
        self.is_exhausted |= self.nodes >= self.max_nodes;
        self.nodes += u64::from(!self.is_exhausted);
        self.is_exhausted
    }

    pub fn is_exhausted(&self) -> bool {
        self.is_exhausted
    }
}
