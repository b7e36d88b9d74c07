//! A fixed search. With one thread its count of nodes is a signature of the engine: a change that
//! leaves it alone has not changed the play.

use std::time::{Duration, Instant};

use crate::engine::{Engine, Limits};
use crate::rules::{Position, Rule};

const DEPTH: u32 = 14;
/// From the engine's own games.
const POSITIONS: [(Rule, &str); 2] = [(Rule::Freestyle, "h8i9"), (Rule::Renju, "h8i9")];

/// The nodes that were searched, and the time for that alone.
pub(crate) fn bench(threads: usize) -> (u64, Duration) {
    let limits = Limits {
        depth: Some(DEPTH),
        threads,
        ..Limits::default()
    };
    let search = |(rule, moves): (Rule, &str)| {
        let (mut engine, mut position) = (Engine::new(0), Position::start(rule));
        let moves = rule.parse_moves(moves).expect("the moves are well written");
        position
            .replay_all(moves.into_iter())
            .expect("the moves are legal");
        engine.prepare(&position, &limits);
        let began = Instant::now();
        (
            engine.think(&position, None, &limits).nodes,
            began.elapsed(),
        )
    };
    let all = POSITIONS.map(search);
    (
        all.iter().map(|each| each.0).sum(),
        all.iter().map(|each| each.1).sum(),
    )
}
