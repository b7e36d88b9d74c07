//! The root of the search: iterative deepening, aspiration windows, multi-PV and lazy SMP.

use std::panic::resume_unwind;
use std::time::Instant;

use super::history::MoveHistory;
use super::moves::MovePicker;
use super::params::{PLY, SearchParams};
use super::pruning::MoveRank;
use super::value::{LIKELY_WIN, is_likely_win_or_loss, plies_to_end};
use super::{SearchNode, Searcher, TranspositionTable};
use crate::engine::analysis::{PROVED_WIN, WIN};
use crate::engine::gomoku::network::{Accumulator, Network};
use crate::engine::gomoku::{
    CellIndex, EnemyThreat, SearchBoard, SkillParams, TacticalState, Threat, VALUE_SCALE, to_moves,
};
use crate::engine::limits::ThreadBudget;
use crate::engine::{Limits, Score, ScoredLine, SearchResult, StopFlag};

/// A forced move is searched only to this depth, to get a score.
const FORCED_MOVE_DEPTH: u32 = 4;

/// The input of a search, shared by all its threads.
pub(in crate::engine::gomoku) struct SearchRequest<'a> {
    pub board: &'a SearchBoard,
    /// The root moves: at least one, and no foul.
    pub cells: &'a [CellIndex],
    /// Whether every move outside `cells` is known to lose no later.
    pub is_complete: bool,
    pub network: &'a Network,
    pub tt: &'a TranspositionTable,
    pub strength: SkillParams,
    pub params: SearchParams,
    pub limits: &'a Limits,
    pub seed: u64,
}

#[derive(Clone, Copy)]
struct RootMove {
    cell: CellIndex,
    policy_gap: i32,
    /// Only an upper bound for a move outside the best `multi_pv`.
    value: i32,
}

impl RootMove {
    fn is_lost(&self) -> bool {
        self.value <= -PROVED_WIN
    }
}

impl SearchRequest<'_> {
    /// Helper threads search the same position, and only fill the transposition table.
    pub fn run(&self, budget: ThreadBudget) -> SearchResult {
        let nodes_each = budget.nodes_left() / self.limits.threads as u64;
        let main_budget = budget.clone().with_max_nodes(budget.nodes + nodes_each);
        let main = || RootSearch::new(self, main_budget).iterative_deepening(0);
        let helper = |thread_id, limits: &Limits| {
            let budget = ThreadBudget::new(limits).with_max_nodes(nodes_each);
            let search = RootSearch::new(self, budget);
            search.iterative_deepening(thread_id).nodes
        };
        run_with_helper_threads(self.limits.threads, main, helper)
    }
}

/// Runs `main` beside `threads - 1` helpers, and adds their nodes to its result. Their limits
/// stop them when `main` returns or panics. A helper's panic is propagated.
fn run_with_helper_threads(
    threads: usize,
    main: impl FnOnce() -> SearchResult,
    helper: impl Fn(usize, &Limits) -> u64 + Sync,
) -> SearchResult {
    let (helper, limits) = (&helper, &Limits::default());
    std::thread::scope(|scope| {
        let stop_helpers = StopOnDrop(&limits.stop);
        let spawn = |thread_id| {
            let work = move || helper(thread_id, limits);
            std::thread::Builder::new().spawn_scoped(scope, work).ok()
        };
        let handles: Vec<_> = (1..threads).map_while(spawn).collect();
        let mut analysis = main();
        drop(stop_helpers);
        for handle in handles {
            analysis.nodes += handle.join().unwrap_or_else(|panic| resume_unwind(panic));
        }
        analysis
    })
}

struct StopOnDrop<'a>(&'a StopFlag);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.raise();
    }
}

struct RootSearch<'a> {
    request: &'a SearchRequest<'a>,
    searcher: Searcher<'a>,
    /// The best first.
    root_moves: Vec<RootMove>,
    enemy_threat: EnemyThreat,
    static_eval: i32,
    multi_pv: usize,
}

impl<'a> RootSearch<'a> {
    fn new(request: &'a SearchRequest, budget: ThreadBudget) -> Self {
        let mut search = Searcher {
            board: request.board.clone(),
            accumulator: Accumulator::new(request.network, request.board),
            picker: MovePicker::new(),
            history: MoveHistory::new(),
            params: request.params,
            budget,
            tt: request.tt,
            strength: request.strength,
            seed: request.seed,
            last_ply: request.limits.plies_to_draw.unwrap_or(u16::MAX).into(),
        };
        let (state, value) = (search.board.tactical_state(), search.static_eval());
        let win = match state {
            TacticalState::Won(cell, plies) => Some((cell, search.win_value(plies))),
            _ => None,
        };
        // In policy order, so that even a search that is stopped at once makes a reasonable move.
        let mut root_moves = Vec::new();
        let cells = || request.cells.iter().copied().collect();
        let board = request.board;
        let blocks_a_five = |cell| board.threat_at(cell, !board.to_move()) == Threat::Five;
        let add_move = |cell: CellIndex, logit| {
            let noise = request.strength.eval_noise(cell.0.into(), request.seed);
            let (value, policy_gap) = match (win, state) {
                (Some((winning_cell, value)), _) if winning_cell == cell => (value, -WIN),
                // When all moves lose equally, a block still looks the most natural.
                (_, TacticalState::Lost) if blocks_a_five(cell) => (value, -WIN),
                _ => (value, noise - logit),
            };
            root_moves.push(RootMove {
                cell,
                policy_gap,
                value,
            });
        };
        search
            .accumulator
            .for_each_policy_logit(board, cells, add_move);
        fastrand::Rng::with_seed(request.seed).shuffle(&mut root_moves);
        root_moves.sort_by_key(|mv| mv.policy_gap);
        root_moves.truncate(request.strength.max_root_moves.max(request.limits.multi_pv));
        let best_unforced = root_moves.iter().find(|mv| mv.policy_gap > -WIN);
        let min_gap = best_unforced.map_or(0, |mv| mv.policy_gap);
        for mv in &mut root_moves {
            mv.policy_gap = (mv.policy_gap - min_gap).max(0);
        }
        Self {
            request,
            searcher: search,
            multi_pv: request.limits.multi_pv.min(root_moves.len()),
            root_moves,
            static_eval: value,
            enemy_threat: match state {
                TacticalState::Undecided(enemy_threat) => enemy_threat,
                _ => EnemyThreat::None,
            },
        }
    }

    /// Thread 0 is the main thread, whose result is used.
    fn iterative_deepening(mut self, thread_id: usize) -> SearchResult {
        let (started, limits) = (Instant::now(), self.request.limits);
        let max_depth = limits.depth.unwrap_or(u32::MAX);
        let max_depth = max_depth.min(self.request.strength.max_depth);
        let (mut depth, mut stability) = (0, 0);
        while depth < max_depth && !self.is_finished(depth) {
            let before = self.root_moves[0];
            // Every other helper searches a ply deeper, so that the threads differ.
            if !self.search_multi_pv((depth as i32 + 1 + thread_id as i32 % 2) * PLY) {
                break;
            }
            depth += 1;
            let best = self.root_moves[0];
            let is_stable = best.cell == before.cell
                && best.value > before.value - self.request.params.aspiration_width;
            stability = if is_stable { stability + 1 } else { 0 };
            if thread_id == 0 {
                if let Some(on_depth) = &limits.on_depth {
                    on_depth(self.analysis(depth));
                }
                if limits.is_past_soft_time(started.elapsed(), stability) {
                    break;
                }
            }
        }
        self.analysis(depth)
    }

    /// Whether a deeper search has nothing to add.
    fn is_finished(&self, depth: u32) -> bool {
        let is_final = |mv: &RootMove| match plies_to_end(mv.value) {
            Some(plies) if mv.value.abs() >= PROVED_WIN => {
                plies <= 5 || depth as i32 >= plies.min(12)
            }
            Some(plies) => depth as i32 > 2 * plies,
            None => false,
        };
        let others_lose = self.root_moves[1..].iter().all(RootMove::is_lost);
        let has_no_choice = self.root_moves.len() == 1
            || self.multi_pv == 1
                && others_lose
                && !is_likely_win_or_loss(self.root_moves[0].value);
        self.root_moves[..self.multi_pv].iter().all(is_final)
            || has_no_choice && depth >= FORCED_MOVE_DEPTH && self.request.limits.is_move_only
            || depth as usize > 2 * self.searcher.board.free_count()
            || depth as i32 > 2 * self.searcher.last_ply
            || depth > 0 && self.searcher.board.is_dead_draw()
    }

    /// False if the budget ran out.
    fn search_multi_pv(&mut self, depth: i32) -> bool {
        let is_complete =
            (0..self.multi_pv).all(|pv_index| self.aspiration_search(pv_index, depth));
        self.root_moves[..self.multi_pv].sort_by_key(|mv| -mv.value);
        is_complete
    }

    /// Finds the best root move from `pv_index` on. False if the budget ran out.
    fn aspiration_search(&mut self, pv_index: usize, depth: i32) -> bool {
        let guess = self.root_moves[pv_index].value;
        let mut width = match depth < 4 * PLY || is_likely_win_or_loss(guess) {
            true => 2 * WIN,
            false => self.request.params.aspiration_width,
        };
        let (mut alpha, mut beta) = ((guess - width).max(-WIN), (guess + width).min(WIN));
        loop {
            let node = SearchNode {
                depth,
                ply: 0,
                alpha,
                beta,
                is_cut_node: false,
                enemy_threat: self.enemy_threat,
                eval: self.static_eval,
            };
            let Some(value) = self.search_root_moves(pv_index, node) else {
                return false;
            };
            width = 2 * if is_likely_win_or_loss(value) {
                WIN
            } else {
                width
            };
            match value {
                _ if value <= alpha => alpha = (value - width).max(-WIN),
                _ if value >= beta => beta = (value + width).min(WIN),
                _ => return true,
            }
        }
    }

    fn search_root_moves(&mut self, pv_index: usize, mut node: SearchNode) -> Option<i32> {
        let mut best = -WIN;
        for index in pv_index..self.root_moves.len() {
            let RootMove { cell, value, .. } = self.root_moves[index];
            let rank = MoveRank {
                index: (index - pv_index) as i32,
                policy_gap: self.root_moves[index].policy_gap,
            };
            let board = &self.searcher.board;
            let value = match board.threat_at(cell, board.to_move()) {
                Threat::Five => WIN - 1,
                _ if value <= -PROVED_WIN && value <= node.alpha => value,
                _ => self.searcher.search_with_lmr(cell, rank, node),
            };
            if self.searcher.budget.is_exhausted() {
                return None;
            }
            self.root_moves[index].value = value;
            // A best move that turns out to lose is replaced even by a move that failed low.
            if value > node.alpha || (best <= -LIKELY_WIN && value > best) {
                self.root_moves[pv_index..=index].rotate_right(1);
            }
            best = best.max(value);
            if value >= node.beta {
                break;
            }
            node.alpha = node.alpha.max(value);
        }
        Some(best)
    }

    fn analysis(&mut self, depth: u32) -> SearchResult {
        let is_dead = self.searcher.board.is_dead_draw();
        let all_lose = self.root_moves.len() == self.request.cells.len()
            && self.root_moves.iter().all(RootMove::is_lost);
        let mut lines = Vec::new();
        for &RootMove { cell, value, .. } in &self.root_moves[..self.multi_pv] {
            let is_proved = value.abs() >= PROVED_WIN;
            let moves = to_moves(&self.searcher.principal_variation(cell, is_proved));
            let score = match Score::from_value(value, VALUE_SCALE) {
                _ if is_dead => Score::Draw,
                // The first score is the position's, which a move that was left out might save.
                Score::Loss(_) if lines.is_empty() && !(all_lose && self.request.is_complete) => {
                    Score::from_value(1 - PROVED_WIN, VALUE_SCALE)
                }
                score => score,
            };
            lines.push(ScoredLine { moves, score });
        }
        SearchResult {
            lines,
            depth,
            nodes: self.searcher.budget.nodes,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, mpsc};
    use std::time::Duration;

    use super::*;
    use crate::engine::Engine;
    use crate::rules::{Position, Rule};

    #[test]
    fn a_panic_in_the_main_thread_stops_the_helpers() {
        let limits = Limits {
            on_depth: Some(Arc::new(|_| panic!("in the on_depth"))),
            threads: 2,
            ..Limits::default()
        };
        let position = Position::from_moves(Rule::Freestyle, "h8 i9");
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || sender.send(Engine::new(0).search(&position, None, &limits)));
        // Unwinding drops the sender, and a hang would time out.
        let result = receiver.recv_timeout(Duration::from_secs(60));
        assert_eq!(result, Err(mpsc::RecvTimeoutError::Disconnected));
    }

    #[test]
    #[should_panic(expected = "in a helper")]
    fn a_panic_in_a_helper_is_propagated() {
        run_with_helper_threads(2, SearchResult::default, |_, _| panic!("in a helper"));
    }
}
