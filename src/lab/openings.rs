//! Balanced Gomoku openings of a few random stones.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::engine::{Engine, Limits};
use crate::rules::gomoku::Point;
use crate::rules::{Move, Position};

const STONES: RangeInclusive<usize> = 2..=7;
const CENTRAL_STONES: RangeInclusive<usize> = 4..=6;
/// How far from their middle the stones may lie.
const RADIUS: RangeInclusive<i8> = 2..=4;
/// If none of these tries is balanced, the closest is taken.
const MAX_TRIES: usize = 400;
/// A short search rejects most openings before the full one.
const SCREENING_NODES: u64 = 100;

/// Stones scattered anywhere, after which a search of `nodes` nodes finds the winning chance within
/// `tolerance` of 50%.
pub(crate) fn balanced_opening(
    start: &Position,
    engine: &mut Engine,
    (nodes, tolerance): (u64, f64),
    rng: &mut Rng,
) -> Vec<Move> {
    first_balanced(|| scattered_opening(start, rng), engine, (nodes, tolerance))
}

/// The same with stones around the centre, as the opening rules of tournaments place them.
pub(super) fn balanced_central_opening(
    start: &Position,
    engine: &mut Engine,
    (nodes, tolerance): (u64, f64),
    rng: &mut Rng,
) -> Vec<Move> {
    first_balanced(|| central_opening(start, rng), engine, (nodes, tolerance))
}

fn first_balanced(
    mut random_opening: impl FnMut() -> Option<(Vec<Move>, Position)>,
    engine: &mut Engine,
    (nodes, tolerance): (u64, f64),
) -> Vec<Move> {
    let mut best = (f64::MAX, Vec::new());
    for (moves, position) in (0..MAX_TRIES).filter_map(|_| random_opening()) {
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

fn scattered_opening(start: &Position, rng: &mut Rng) -> Option<(Vec<Move>, Position)> {
    let (size, radius) = (start.size()?, rng.i8(RADIUS));
    let middle = Point::new(rng.u8(1..size - 1), rng.u8(1..size - 1));
    random_stones(start, rng.usize(STONES), middle, |_| radius, rng)
}

fn central_opening(start: &Position, rng: &mut Rng) -> Option<(Vec<Move>, Position)> {
    let half = start.size()? / 2;
    let radius = |stones: usize| stones.min(3) as i8;
    random_stones(
        start,
        rng.usize(CENTRAL_STONES),
        Point::new(half, half),
        radius,
        rng,
    )
}

/// `radius` is a function of the number of stones so far.
fn random_stones(
    start: &Position,
    count: usize,
    middle: Point,
    radius: impl Fn(usize) -> i8,
    rng: &mut Rng,
) -> Option<(Vec<Move>, Position)> {
    let (size, mut moves, mut position) = (start.size()?, Vec::new(), start.clone());
    while moves.len() < count && position.outcome().is_none() {
        let radius = radius(moves.len());
        let offset = (rng.i8(-radius..=radius), rng.i8(-radius..=radius));
        if let Some(point) = middle.offset(offset, size)
            && position.play(point.into()).is_ok()
        {
            moves.push(point.into());
        }
    }
    position.outcome().is_none().then_some((moves, position))
}
