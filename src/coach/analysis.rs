//! Continuous analysis of one position.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::engine::{self, Analysis, Engine, Limits, Solution, Stop, Watcher};
use crate::record::{Line, Score};
use crate::rules::{Board, Position};

const MULTI_PV: usize = 3;
/// The time for the first search, and then for the solver if the best move looks winning.
const FIRST_SEARCH_TIME: Duration = Duration::from_millis(500);
const PROOF_THRESHOLD: f64 = 0.85;
/// The analysis stops after this long, on the assumption that the user has left.
const MAX_SEARCH_TIME: Duration = Duration::from_secs(120);
const HASH_BYTES: usize = 32 << 20;

#[derive(Clone, Debug, Default)]
pub(crate) struct Outlook {
    pub lines: Vec<Line>,
    pub depth: u32,
    /// Nodes per second. `None` in Watermelon Chess, which has a tablebase.
    pub speed: Option<u64>,
}

type UpdateCallback = Arc<dyn Fn(Outlook) + Send + Sync>;

/// Calls `on_update` with each deeper result, until the search ends or `stop` is raised.
pub(crate) fn analyse(
    position: &Position,
    tablebase: Option<Arc<Solution>>,
    stop: &Stop,
    on_update: UpdateCallback,
) {
    let mut engine = Engine::new(0);
    let mut limits = Limits {
        time: Some(FIRST_SEARCH_TIME),
        lines: MULTI_PV,
        memory: HASH_BYTES,
        stop: stop.clone(),
        ..Limits::default()
    };
    let Board::Gomoku(board) = position.board() else {
        if let Some(tablebase) = tablebase {
            engine.consult(tablebase);
        }
        let Analysis { lines, depth, .. } = engine.think(position, None, &limits);
        return on_update(Outlook {
            lines,
            depth,
            speed: None,
        });
    };
    let forced = engine::forced_end(position);
    limits.watcher = Some(watcher(forced.clone(), 0, on_update.clone()));
    let first = engine.think(position, None, &limits);
    if first.depth == 0 {
        return watcher(forced, 0, on_update)(first);
    }
    limits.watcher = None;
    let proof = forced.or_else(|| match first.lines[0].score {
        Score::Win(_) => first.lines.first().cloned(),
        Score::Chance(PROOF_THRESHOLD..) => engine::prove_for(position.to_move(), board, &limits),
        _ => None,
    });
    limits.time = Some(MAX_SEARCH_TIME);
    limits.watcher = Some(watcher(proof, first.depth, on_update));
    engine.think(position, None, &limits);
}

/// A search callback that lists `proof` first unless the search has a better one, and skips
/// unproved results below `min_depth`.
fn watcher(proof: Option<Line>, min_depth: u32, on_update: UpdateCallback) -> Watcher {
    let started = Instant::now();
    let is_proved = |line: &Line| !matches!(line.score, Score::Chance(_));
    Arc::new(move |analysis: Analysis| {
        let mut lines = analysis.lines;
        if let Some(proof) = &proof
            && (!is_proved(&lines[0]) || proof.score.value() >= lines[0].score.value())
        {
            lines.retain(|line| line.moves[0] != proof.moves[0]);
            lines.insert(0, proof.clone());
            lines.truncate(MULTI_PV);
        }
        if analysis.depth >= min_depth || is_proved(&lines[0]) {
            let seconds = started.elapsed().as_secs_f64().max(1e-3);
            on_update(Outlook {
                lines,
                depth: analysis.depth,
                speed: Some((analysis.nodes as f64 / seconds) as u64),
            });
        }
    })
}
