//! Continuous analysis of one position.

use std::sync::Arc;
use std::time::Duration;

use crate::engine::{self, AnalysisCallback, Engine, Limits, SearchResult, StopFlag, Tablebase};
use crate::record::{Score, ScoredLine};
use crate::rules::{Position, PositionHasher, PositionKind};

/// The time for the first search, and then for the solver if the best move looks winning.
const FIRST_SEARCH_TIME: Duration = Duration::from_millis(500);
const MIN_CHANCE_TO_TRY_PROOF: f64 = 0.85;
/// The analysis stops after this long, on the assumption that the user has left.
const MAX_SEARCH_TIME: Duration = Duration::from_secs(120);
const TT_BYTES: usize = 32 << 20;

/// Calls `on_update` with each deeper result, until the search ends or `stop` is raised.
pub(crate) fn stream_analysis(
    position: &Position,
    lines: usize,
    tablebase: Option<Arc<Tablebase>>,
    stop: &StopFlag,
    on_update: AnalysisCallback,
) {
    let mut engine = Engine::new(0);
    let mut limits = Limits {
        time: Some(FIRST_SEARCH_TIME),
        multi_pv: lines,
        skips_mirror_images: true,
        tt_bytes: TT_BYTES,
        stop: stop.clone(),
        ..Limits::default()
    };
    let PositionKind::Gomoku(board) = position.kind() else {
        if let Some(tablebase) = tablebase {
            engine.set_tablebase(tablebase);
        }
        return on_update(engine.search(position, None, &limits));
    };
    let forced = engine::short_forced_line(position);
    limits.on_depth = Some(proof_merging_callback(
        position,
        forced.clone(),
        0,
        on_update.clone(),
    ));
    let first = engine.search(position, None, &limits);
    if first.depth == 0 {
        return proof_merging_callback(position, forced, 0, on_update)(first);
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
    limits.on_depth = Some(proof_merging_callback(
        position,
        proof,
        first.depth,
        on_update,
    ));
    engine.search(position, None, &limits);
}

/// A search callback that lists `proof` first unless the search has a better one, and skips
/// unproved results below `min_depth`.
fn proof_merging_callback(
    position: &Position,
    proof: Option<ScoredLine>,
    min_depth: u32,
    on_update: AnalysisCallback,
) -> AnalysisCallback {
    let hasher = PositionHasher::new(position);
    Arc::new(move |mut analysis: SearchResult| {
        let (best, count) = (analysis.lines[0].score, analysis.lines.len());
        if let Some(proof) = &proof
            && (!best.is_proved()
                || proof.score.proved_value_or_zero() >= best.proved_value_or_zero())
        {
            analysis.lines.insert(0, proof.clone());
            hasher.remove_mirror_images(&mut analysis.lines, |line| line.moves[0]);
            analysis.lines.truncate(count);
        }
        if analysis.depth >= min_depth || analysis.lines[0].score.is_proved() {
            on_update(analysis);
        }
    })
}
