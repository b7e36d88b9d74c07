//! The engine's running opinion of one position.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::engine::{self, Analysis, Engine, Limits, Solution, Stop, Watcher};
use crate::record::{Line, Score};
use crate::rules::{Board, Position};

const MULTI_PV: usize = 3;
/// After a first search of this length, a move that looks like a win gets as long for its proof.
const FIRST_SEARCH_TIME: Duration = Duration::from_millis(500);
const PROOF_THRESHOLD: f64 = 0.85;
/// Whoever leaves a position on the screen for longer has gone away.
const MAX_SEARCH_TIME: Duration = Duration::from_secs(120);
const HASH_BYTES: usize = 32 << 20;

#[derive(Clone, Debug, Default)]
pub(crate) struct Outlook {
    pub lines: Vec<Line>,
    pub depth: u32,
    /// Nodes a second. None are searched where a table has the answer.
    pub speed: Option<u64>,
}

/// Tells each deeper result, until there is nothing to add or the flag is raised.
pub(crate) fn analyse(
    position: &Position,
    tablebase: Option<Arc<Solution>>,
    stop: &Stop,
    on_update: Arc<dyn Fn(Outlook) + Send + Sync>,
) {
    let mut engine = Engine::new(0);
    let limits = Limits {
        lines: MULTI_PV,
        memory: HASH_BYTES,
        stop: stop.clone(),
        ..Limits::default()
    };
    let Board::Gomoku(board) = position.board() else {
        tablebase
            .into_iter()
            .for_each(|tablebase| engine.consult(tablebase));
        let Analysis { lines, depth, .. } = engine.think(
            position,
            None,
            &Limits {
                time: Some(FIRST_SEARCH_TIME),
                ..limits
            },
        );
        return on_update(Outlook {
            lines,
            depth,
            speed: None,
        });
    };
    let limits = Limits {
        time: Some(FIRST_SEARCH_TIME),
        ..limits
    };
    let forced = engine::forced_end(position);
    let first = search(
        &mut engine,
        position,
        &limits,
        watcher(forced.clone(), 0, on_update.clone()),
    );
    if first.depth == 0 {
        return watcher(forced, 0, on_update)(first);
    }
    let proof = forced.or_else(|| match first.lines[0].score {
        Score::Win(_) => first.lines.first().cloned(),
        Score::Chance(PROOF_THRESHOLD..) => engine::prove_for(position.to_move(), board, &limits),
        _ => None,
    });
    let limits = Limits {
        time: Some(MAX_SEARCH_TIME),
        ..limits
    };
    search(
        &mut engine,
        position,
        &limits,
        watcher(proof, first.depth, on_update),
    );
}

fn search(engine: &mut Engine, position: &Position, limits: &Limits, watcher: Watcher) -> Analysis {
    engine.think(
        position,
        None,
        &Limits {
            watcher: Some(watcher),
            ..limits.clone()
        },
    )
}

/// It puts a proof first unless the search has a better one, and keeps quiet below a known depth.
fn watcher(
    proof: Option<Line>,
    min_depth: u32,
    on_update: Arc<dyn Fn(Outlook) + Send + Sync>,
) -> Watcher {
    let started = Instant::now();
    Arc::new(
        move |Analysis {
                  mut lines,
                  depth,
                  nodes,
              }| {
            let is_no_worse = |proof: &&Line| {
                matches!(lines[0].score, Score::Chance(_))
                    || proof.score.value() >= lines[0].score.value()
            };
            if let Some(proof) = proof.as_ref().filter(is_no_worse) {
                lines.retain(|line| line.moves[0] != proof.moves[0]);
                lines.insert(0, proof.clone());
                lines.truncate(MULTI_PV);
            }
            let is_proved = !matches!(lines[0].score, Score::Chance(_));
            if depth >= min_depth || is_proved {
                let speed = Some((nodes as f64 / started.elapsed().as_secs_f64().max(1e-3)) as u64);
                on_update(Outlook {
                    lines,
                    depth,
                    speed,
                });
            }
        },
    )
}
