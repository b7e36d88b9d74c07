//! A fixed search. With one thread its node count is the engine's signature: a change that keeps
//! the count has not changed the search.

use std::time::{Duration, Instant};

use crate::engine::{Engine, Limits, init_tables};
use crate::rules::Position;
use crate::rules::Rule::{self, Caro, Freestyle, Renju, Standard};

const DEPTH: u32 = 14;
/// Positions from the engine's own games.
const POSITIONS: [(Rule, &str); 10] = [
    (Freestyle, "h7j6g7k7i4i7h5h8k5i5"),
    (Freestyle, "f5g7h3e4i3e5e6g4f6g6g5h4f4"),
    (Freestyle, "k12l10i9m11l12j11i11j12k9k11m9j10j9l9"),
    (Freestyle, "e6c4b7c7b5e7b4b6d8e5d6d7g7d4c5g6h5"),
    (
        Freestyle,
        "f12c6a7g11g12e12h12i12i11g13j12f11h10g9h11h13f13i10",
    ),
    (
        Freestyle,
        "i11n13o15l11k10l9l10m10k8k12n9k11m11i10k9j8k6k7l7m8j10",
    ),
    (Standard, "g5g6j5e9f9h7i8f7h6i7"),
    (Renju, "g6g5j6h7f3j4g7i6j5i4h4i5i3"),
    (Renju, "h12f8f11b11b9e8d9d8c8e10e9c9e7f10"),
    (Caro, "k7n10j10m6m5j5o10k6l6j8l7j7l5"),
];

/// The nodes searched, and the time spent in the searches alone.
pub(crate) fn bench(threads: usize) -> (u64, Duration) {
    search_bench_positions(DEPTH, threads)
}

fn search_bench_positions(depth: u32, threads: usize) -> (u64, Duration) {
    let limits = Limits {
        depth: Some(depth),
        threads,
        ..Limits::default()
    };
    let (mut nodes, mut time) = (0, Duration::ZERO);
    for (rule, moves) in POSITIONS {
        let (mut engine, mut position) = (Engine::new(0), Position::start(rule));
        for mv in rule.parse_moves(moves).expect("the moves are well written") {
            position.play(mv).expect("the moves are legal");
        }
        init_tables(rule);
        let started = Instant::now();
        nodes += engine.search(&position, None, &limits).nodes;
        time += started.elapsed();
    }
    (nodes, time)
}

/// A change that is meant to alter the search updates these counts, and says so in its commit.
#[test]
fn the_node_count_is_unchanged() {
    let (depth, nodes) = crate::test_cases((7, 31_316), (DEPTH, 2_534_745));
    assert_eq!(search_bench_positions(depth, 1).0, nodes);
}
