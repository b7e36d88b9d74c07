//! Annotates every move of a game, with the same result on every run.
//!
//! Each search is bound by nodes, has one thread and starts from an empty transposition table, so
//! neither the machine's load nor the order of the work can change a grade.

use std::sync::{Arc, OnceLock, mpsc};
use std::thread;
use std::time::Duration;

use super::Annotator;
use super::annotator::line_with_reply;
use super::opening_review::annotate_opening_move;
use crate::engine::{Limits, StopFlag, Tablebase};
use crate::record::{Annotation, Record, ScoredLine};
use crate::rules::gomoku::opening::Opening;
use crate::rules::{Move, Position};

pub(crate) const NODES_PER_MOVE: u64 = 750_000;
/// A time limit is turned into nodes at this rate, whatever the machine's speed.
const NODES_PER_SECOND: f64 = 1e6;
/// The transposition table's size follows the nodes, since each search allocates its own.
const TT_BYTES_PER_NODE: u64 = 8;
const MIN_TT_BYTES: u64 = 1 << 18;
const MAX_TT_BYTES: u64 = 16 << 20;
/// Limits memory use, since each thread has its own transposition table.
const MAX_THREADS: usize = 8;

pub(crate) fn nodes_for_time(time: Duration) -> u64 {
    (time.as_secs_f64() * NODES_PER_SECOND).round() as u64
}

/// Annotates the moves that the record's review lacks, in parallel, and passes the annotations to
/// `on_annotation` in order. Returns early if `stop` is raised.
pub(crate) fn review(
    record: &Record,
    nodes_per_move: u64,
    stop: &StopFlag,
    tablebase: Option<&Arc<Tablebase>>,
    on_annotation: impl FnMut(Annotation),
) {
    let reviewer = &Reviewer::new(record, nodes_per_move, stop, tablebase);
    let threads = thread::available_parallelism().map_or(1, |n| n.get().min(MAX_THREADS));
    thread::scope(|scope| {
        let spawn_worker = |offset: usize| {
            let (sender, receiver) = mpsc::channel();
            let plies = (record.review.len() + offset..reviewer.moves.len()).step_by(threads);
            scope.spawn(move || {
                plies
                    .map(|ply| reviewer.annotate(ply))
                    .take_while(|_| !stop.is_raised())
                    .try_for_each(|annotation| sender.send(annotation).ok())
            });
            receiver
        };
        let receivers: Vec<_> = (0..threads).map(spawn_worker).collect();
        let in_order = receivers.iter().cycle().map_while(|next| next.recv().ok());
        in_order.for_each(on_annotation);
    });
}

struct Reviewer<'a> {
    /// Each move with the position before it.
    moves: Vec<(Position, Move)>,
    /// The best line after each number of plies. The moves before and after a position share it.
    best_lines: Vec<OnceLock<ScoredLine>>,
    opening: Option<&'a Opening>,
    limits: Limits,
    tablebase: Option<&'a Arc<Tablebase>>,
}

impl<'a> Reviewer<'a> {
    fn new(
        record: &'a Record,
        nodes: u64,
        stop: &StopFlag,
        tablebase: Option<&'a Arc<Tablebase>>,
    ) -> Self {
        let moves = Vec::from_iter(record.positions_and_moves());
        let tt_bytes = nodes.saturating_mul(TT_BYTES_PER_NODE);
        Self {
            best_lines: vec![OnceLock::new(); moves.len() + 1],
            moves,
            opening: record.metadata.opening.as_ref(),
            limits: Limits {
                nodes: Some(nodes),
                tt_bytes: tt_bytes.clamp(MIN_TT_BYTES, MAX_TT_BYTES) as usize,
                stop: stop.clone(),
                ..Limits::default()
            },
            tablebase,
        }
    }

    fn new_annotator(&self) -> Annotator {
        Annotator::new(self.limits.clone(), self.tablebase.cloned())
    }

    fn best_line(&self, plies: usize, position: &Position) -> ScoredLine {
        let search = || self.new_annotator().best_line(position, &[]);
        self.best_lines[plies].get_or_init(search).clone()
    }

    fn annotate(&self, ply: usize) -> Annotation {
        let (position, mv) = &self.moves[ply];
        // The later position goes first, since another thread is probably on the earlier one.
        let played = line_with_reply(position, *mv, |next| self.best_line(ply + 1, next));
        let mut annotator = self.new_annotator();
        self.opening
            .and_then(|opening| annotate_opening_move(&mut annotator, opening, ply, &played))
            .unwrap_or_else(|| {
                let best = self.best_line(ply, position);
                annotator.compare(position, played, best, &[])
            })
    }
}
