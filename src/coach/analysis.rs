//! Continuous analysis of one position.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::engine::{self, AnalysisCallback, Engine, Limits, SearchResult, StopFlag, Tablebase};
use crate::record::{Score, ScoredLine};
use crate::rules::{Position, PositionKind};

const MULTI_PV: usize = 3;
/// The time for the first search, and then for the solver if the best move looks winning.
const FIRST_SEARCH_TIME: Duration = Duration::from_millis(500);
const MIN_CHANCE_TO_TRY_PROOF: f64 = 0.85;
/// The analysis stops after this long, on the assumption that the user has left.
const MAX_SEARCH_TIME: Duration = Duration::from_secs(120);
const TT_BYTES: usize = 32 << 20;

#[derive(Clone, Debug, Default)]
pub(crate) struct AnalysisUpdate {
    pub lines: Vec<ScoredLine>,
    pub depth: u32,
    /// `None` in Watermelon Chess, which has a tablebase.
    pub nodes_per_second: Option<u64>,
}

type UpdateCallback = Arc<dyn Fn(AnalysisUpdate) + Send + Sync>;

/// Calls `on_update` with each deeper result, until the search ends or `stop` is raised.
pub(crate) fn stream_analysis(
    position: &Position,
    tablebase: Option<Arc<Tablebase>>,
    stop: &StopFlag,
    on_update: UpdateCallback,
) {
    let mut engine = Engine::new(0);
    let mut limits = Limits {
        time: Some(FIRST_SEARCH_TIME),
        multi_pv: MULTI_PV,
        tt_bytes: TT_BYTES,
        stop: stop.clone(),
        ..Limits::default()
    };
    let PositionKind::Gomoku(board) = position.kind() else {
        if let Some(tablebase) = tablebase {
            engine.set_tablebase(tablebase);
        }
        let SearchResult { lines, depth, .. } = engine.search(position, None, &limits);
        return on_update(AnalysisUpdate {
            lines,
            depth,
            nodes_per_second: None,
        });
    };
    let forced = engine::short_forced_line(position);
    limits.on_depth = Some(proof_merging_callback(forced.clone(), 0, on_update.clone()));
    let first = engine.search(position, None, &limits);
    if first.depth == 0 {
        return proof_merging_callback(forced, 0, on_update)(first);
    }
    limits.on_depth = None;
    let proof = forced.or_else(|| match first.lines[0].score {
        Score::Win(_) => first.lines.first().cloned(),
        Score::Chance(MIN_CHANCE_TO_TRY_PROOF..) => {
            engine::prove_win(position.to_move(), board, &limits)
        }
        _ => None,
    });
    limits.time = Some(MAX_SEARCH_TIME);
    limits.on_depth = Some(proof_merging_callback(proof, first.depth, on_update));
    engine.search(position, None, &limits);
}

/// A search callback that lists `proof` first unless the search has a better one, and skips
/// unproved results below `min_depth`.
fn proof_merging_callback(
    proof: Option<ScoredLine>,
    min_depth: u32,
    on_update: UpdateCallback,
) -> AnalysisCallback {
    let started = Instant::now();
    let is_proved = |line: &ScoredLine| !matches!(line.score, Score::Chance(_));
    Arc::new(move |analysis: SearchResult| {
        let mut lines = analysis.lines;
        if let Some(proof) = &proof
            && (!is_proved(&lines[0])
                || proof.score.proved_value_or_zero() >= lines[0].score.proved_value_or_zero())
        {
            lines.retain(|line| line.moves[0] != proof.moves[0]);
            lines.insert(0, proof.clone());
            lines.truncate(MULTI_PV);
        }
        if analysis.depth >= min_depth || is_proved(&lines[0]) {
            let seconds = started.elapsed().as_secs_f64().max(1e-3);
            on_update(AnalysisUpdate {
                lines,
                depth: analysis.depth,
                nodes_per_second: Some((analysis.nodes as f64 / seconds) as u64),
            });
        }
    })
}
