//! Unlimited: perfect play from the tablebase, which sets traps in drawn positions.

use std::cmp::Reverse;

use fastrand::Rng;

use super::{Tablebase, search};
use crate::engine::{Limits, Score, ScoredLine, SearchResult};
use crate::rules::watermelon::{NO_CAPTURE_LIMIT, Position, RelativeBoard, Slide};
use crate::rules::{Move, Outcome};

/// How many of the opponent's moves ahead traps are counted.
const TRAP_DEPTH: u32 = 3;
/// The weight of a trap that lies one move later.
const TRAP_DISCOUNT: f64 = 0.9;
/// The likelihood that the opponent plays a move that hangs a stone, relative to any other move.
const HANGING_MOVE_WEIGHT: f64 = 0.05;
/// The weight of the static evaluation, which decides where no move sets a trap.
const EVAL_WEIGHT: f64 = 1e-4;

pub(super) fn analyze(
    position: &Position,
    tablebase: &Tablebase,
    limits: &Limits,
    rng: &mut Rng,
) -> SearchResult {
    let mut traps = TrapSearch {
        tablebase,
        nodes: 0,
    };
    let mut slides: Vec<_> = position.stones().legal_slides().collect();
    rng.shuffle(&mut slides);
    let score_of = |slide| move_score(position, slide, tablebase);
    let best = slides
        .iter()
        .map(|&slide| score_of(slide).proved_value_or_zero())
        .max();
    slides.sort_by_cached_key(|&slide| {
        let score = score_of(slide);
        let (capture, trap) = match score {
            Score::Win(_) => (next_capture_value(position, slide, tablebase, limits), 0.0),
            Score::Draw if best == Some(0) => (0, traps.trap_value(&position.after(slide), rng)),
            _ => (0, 0.0),
        };
        let value = score.proved_value_or_zero();
        Reverse((value.signum(), capture, value, (trap * 1e9) as i64))
    });

    let line = |&slide: &Slide| ScoredLine {
        moves: principal_variation(position, slide, tablebase),
        score: score_of(slide),
    };
    let lines: Vec<_> = slides.iter().take(limits.multi_pv).map(line).collect();
    SearchResult {
        depth: lines[0].moves.len() as u32,
        nodes: traps.nodes + slides.len() as u64,
        lines,
    }
}

/// The tablebase's score of a move, unless the move draws the game at once.
fn move_score(position: &Position, slide: Slide, tablebase: &Tablebase) -> Score {
    match position.after(slide).outcome() {
        Some(Outcome::Draw(_)) => Score::Draw,
        _ => tablebase.score_of_move(position.stones(), slide),
    }
}

/// Ranks winning moves by the next capture, when the quickest win might run into the move limit.
fn next_capture_value(
    position: &Position,
    slide: Slide,
    tablebase: &Tablebase,
    limits: &Limits,
) -> i32 {
    match tablebase.score(position.stones()) {
        Score::Win(plies) if position.history().len() + usize::from(plies) > NO_CAPTURE_LIMIT => {
            let to_capture =
                tablebase.move_score_to_next_capture(position.stones(), slide, &limits.stop);
            to_capture.map_or(0, Score::proved_value_or_zero)
        }
        _ => 0,
    }
}

/// `first`, and best play after it for as long as the draw rules let the game go on.
fn principal_variation(position: &Position, first: Slide, tablebase: &Tablebase) -> Vec<Move> {
    let mut ahead = position.after(first);
    let mut line = vec![first.into()];
    for slide in tablebase.best_line(ahead.stones()) {
        if ahead.outcome().is_some() {
            break;
        }
        ahead = ahead.after(slide);
        line.push(slide.into());
    }
    line
}

struct TrapSearch<'a> {
    tablebase: &'a Tablebase,
    nodes: u64,
}

impl TrapSearch<'_> {
    /// How much a drawn position with the opponent to move is worth steering for.
    fn trap_value(&mut self, next: &Position, rng: &mut Rng) -> f64 {
        if next.outcome().is_some() {
            return -2.0;
        }
        let error_chance = self.blunder_chance(next.stones(), TRAP_DEPTH);
        let eval = f64::from(rng.i32(0..8) - search::evaluate(next.stones()));
        // A repeated position is worth less: the opponent has already held it once.
        error_chance + EVAL_WEIGHT * eval - next.repetitions() as f64
    }

    /// The chance that a fallible mover loses this drawn position within `moves` moves.
    fn blunder_chance(&mut self, stones: RelativeBoard, moves: u32) -> f64 {
        let (mut errors, mut total) = (0.0, 0.0);
        for next in stones.legal_slides().map(|slide| stones.after(slide)) {
            self.nodes += 1;
            let replies = || next.legal_slides().map(|reply| next.after(reply));
            let hangs = replies().any(|after| after.mover != next.opponent);
            let likelihood = if hangs { HANGING_MOVE_WEIGHT } else { 1.0 };
            let error = match self.tablebase.score(next) {
                Score::Win(_) => 1.0,
                _ if moves == 1 => 0.0,
                _ => {
                    let tablebase = self.tablebase;
                    let safe = replies().filter(|&after| tablebase.score(after) == Score::Draw);
                    let chances = safe.map(|after| self.blunder_chance(after, moves - 1));
                    TRAP_DISCOUNT * chances.fold(0.0, f64::max)
                }
            };
            errors += likelihood * error;
            total += likelihood;
        }
        errors / total
    }
}
