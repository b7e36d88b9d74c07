//! Finds moves that bring a Gomoku position to a given winning chance, by successive halving.

use std::time::{Duration, Instant};

use super::{Engine, Limits};
use crate::rules::gomoku::Point;
use crate::rules::{Move, Position, Spot};

/// Each round searches every candidate, drops the worse half, and doubles the nodes.
const MAX_CANDIDATES: usize = 256;
/// Few enough for each candidate that a limit on time leaves room for the later rounds.
const TIMED_INITIAL_NODES: u64 = 400;
/// The greatest distance of a move from the nearest stone or the centre.
const MAX_DISTANCE: u8 = 4;

impl Engine {
    /// The `count` moves that bring the winning chance of the side to move nearest to `target`.
    /// `None` if the game cannot last that many moves.
    pub(crate) fn balancing_moves(
        &mut self,
        position: &Position,
        count: usize,
        target: f64,
        limits: &Limits,
    ) -> Option<Vec<Move>> {
        let started = Instant::now();
        let mut points = nearby_moves(position)?;
        points.retain(|mv| !limits.excluded.contains(mv));
        let mut candidates: Vec<(f64, Vec<Move>, Position)> = Vec::new();
        for _ in 0..4 * MAX_CANDIDATES {
            let mut moves = self.rng.choose_multiple(points.iter().copied(), count);
            self.rng.shuffle(&mut moves);
            let mut next = position.clone();
            let is_new = candidates.len() < MAX_CANDIDATES
                && candidates.iter().all(|(_, known, _)| *known != moves);
            if is_new
                && moves.len() == count
                && moves.iter().all(|&mv| next.play(mv).is_ok())
                && next.outcome().is_none()
            {
                candidates.push((f64::MAX, moves, next));
            }
        }

        let mut nodes = initial_nodes(candidates.len(), limits);
        let mut nodes_left = limits.nodes.unwrap_or(u64::MAX);
        while candidates.len() > 1 {
            for (error, _, next) in &mut candidates {
                let time = limits.time.map(|all| all.saturating_sub(started.elapsed()));
                if time == Some(Duration::ZERO) || nodes_left < nodes || limits.stop.is_raised() {
                    break;
                }
                nodes_left -= nodes;
                let search_limits = Limits {
                    time,
                    nodes: Some(nodes),
                    tt_bytes: limits.tt_bytes,
                    stop: limits.stop.clone(),
                    ..Limits::default()
                };
                let chance = self.search_win_chance(next, position.to_move(), None, &search_limits);
                *error = (chance - target).abs();
            }
            candidates.sort_by(|a, b| a.0.total_cmp(&b.0));
            candidates.truncate(candidates.len().div_ceil(2));
            nodes *= 2;
        }
        candidates.pop().map(|(_, moves, _)| moves)
    }
}

/// For each candidate in the first round. All rounds cost about the same.
fn initial_nodes(candidates: usize, limits: &Limits) -> u64 {
    let candidates = candidates.max(2) as u64;
    let searches = candidates * u64::from(candidates.next_power_of_two().ilog2());
    match (
        limits.nodes.map(|nodes| (nodes / searches).max(1)),
        limits.time,
    ) {
        (Some(share), None) => share,
        (share, _) => share.unwrap_or(u64::MAX).min(TIMED_INITIAL_NODES),
    }
}

fn nearby_moves(position: &Position) -> Option<Vec<Move>> {
    let size = position.size()?;
    let (mut stones, free): (Vec<_>, Vec<_>) =
        Point::all(size).partition(|&at| position.stone_at(Spot::Gomoku(at)).is_some());
    stones.push(Point::new(size / 2, size / 2));
    let is_near = |&at: &Point| stones.iter().any(|it| it.distance(at) <= MAX_DISTANCE);
    Some(free.into_iter().filter(is_near).map(Move::from).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::gomoku::tests::after;
    use crate::rules::Rule;

    #[test]
    #[ignore = "slow without optimisation"]
    fn the_winning_chance_after_balancing_follows_the_target() {
        let position = Position::from_moves(Rule::Freestyle, "h8 i9");
        let [low, high] = [0.3, 0.9].map(|target| {
            let (mut engine, limits) = (Engine::new(1), Limits::fixed_nodes(60_000));
            let moves = engine.balancing_moves(&position, 2, target, &limits);
            let next = after(&position, &moves.unwrap());
            engine.search_win_chance(&next, next.to_move(), None, &Limits::fixed_nodes(2_000))
        });
        assert!(low < 0.6 && high > 0.7, "{low} {high}");
    }
}
