//! Balanced Gomoku openings: a few stones scattered somewhere on the board.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::engine::{Engine, Limits};
use crate::rules::gomoku::Point;
use crate::rules::{Move, Position};

const STONES: RangeInclusive<usize> = 2..=7;
/// How far from their middle the stones may lie.
const RADIUS: RangeInclusive<i8> = 2..=4;
/// If none of these tries is balanced, the closest is taken.
const MAX_TRIES: usize = 400;
/// A short search rejects most openings before the full one.
const SCREENING_NODES: u64 = 100;

/// Moves after which a search of `nodes` nodes finds the winning chance within `tolerance` of 50%.
pub(crate) fn balanced_opening(
    start: &Position,
    engine: &mut Engine,
    (nodes, tolerance): (u64, f64),
    rng: &mut Rng,
) -> Vec<Move> {
    let mut best = (f64::MAX, Vec::new());
    for (moves, position) in (0..MAX_TRIES).filter_map(|_| random_opening(start, rng)) {
        let mut search = |nodes| {
            let limits = Limits::fixed_nodes(nodes);
            (engine.search_win_chance(&position, position.to_move(), None, &limits) - 0.5).abs()
        };
        let mut imbalance = search(SCREENING_NODES);
        if imbalance <= tolerance + 0.1 {
            imbalance = search(nodes);
        }
        if imbalance <= tolerance {
            return moves;
        } else if imbalance < best.0 {
            best = (imbalance, moves);
        }
    }
    best.1
}

fn random_opening(start: &Position, rng: &mut Rng) -> Option<(Vec<Move>, Position)> {
    let (size, radius) = (start.size()?, rng.i8(RADIUS));
    let middle = Point::new(rng.u8(1..size - 1), rng.u8(1..size - 1));
    let (count, mut moves, mut position) = (rng.usize(STONES), Vec::new(), start.clone());
    while moves.len() < count && position.outcome().is_none() {
        let offset = (rng.i8(-radius..=radius), rng.i8(-radius..=radius));
        if let Some(point) = middle.offset(offset, size)
            && position.play(point.into()).is_ok()
        {
            moves.push(point.into());
        }
    }
    position.outcome().is_none().then_some((moves, position))
}
