//! The alpha-beta search. This file searches one node; [`moves`] has the move loop, [`pruning`]
//! the pruning, reductions and extensions, and [`root`] the iterative deepening.

mod history;
mod moves;
mod params;
mod pruning;
mod root;
mod transposition;
mod value;

use history::MoveHistory;
use moves::MovePicker;
use params::FULL_WEIGHT;
pub(crate) use params::SearchParams;
pub(super) use root::SearchRequest;
pub(super) use transposition::TranspositionTable;
use transposition::{Bound, TtEntry};
use value::{LIKELY_WIN, is_likely_win_or_loss, shift_win_distance};

use super::network::Accumulator;
use super::solver::{line_to_five, quick_vcf};
use super::{CellIndex, EnemyThreat, SearchBoard, SkillParams, TacticalState, Threat};
use crate::engine::analysis::WIN;
use crate::engine::limits::ThreadBudget;

/// One thread's search state.
struct Searcher<'a> {
    board: SearchBoard,
    accumulator: Accumulator<'a>,
    picker: MovePicker,
    history: MoveHistory,
    params: SearchParams,
    budget: ThreadBudget,
    tt: &'a TranspositionTable,
    strength: SkillParams,
    seed: u64,
    /// The ply after which the game is declared a draw.
    last_ply: i32,
}

#[derive(Clone, Copy)]
struct SearchNode {
    depth: i32,
    ply: i32,
    alpha: i32,
    beta: i32,
    /// Whether the first move is expected to fail high.
    is_cut_node: bool,
    /// Filled in by `search`, which has to look at the board first.
    enemy_threat: EnemyThreat,
    /// The evaluation that guides pruning. Until `search` has its own, it is that of the ply before.
    eval: i32,
}

impl SearchNode {
    fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    fn null_window(self) -> Self {
        Self {
            beta: self.alpha + 1,
            ..self
        }
    }

    fn reduced(self, by: i32) -> Self {
        Self {
            depth: self.depth - by,
            ..self
        }
    }

    fn bound_for_value(self, value: i32) -> Bound {
        match value {
            _ if value >= self.beta => Bound::Lower,
            _ if value <= self.alpha => Bound::Upper,
            _ => Bound::Exact,
        }
    }
}

impl Searcher<'_> {
    /// The value of a move that is not a five; `node.depth` is the depth after it. The result is
    /// meaningless once the budget is exhausted.
    #[inline]
    fn search_move(&mut self, cell: CellIndex, node: SearchNode) -> i32 {
        self.tt.prefetch(self.board.hash_after(cell));
        self.board.make_move(cell);
        let value = -self.search(SearchNode {
            depth: node.depth,
            ply: node.ply + 1,
            alpha: -node.beta,
            beta: -node.alpha,
            is_cut_node: !node.is_cut_node && !node.is_pv(),
            enemy_threat: EnemyThreat::None,
            eval: -node.eval,
        });
        self.unmake_move();
        value
    }

    fn unmake_move(&mut self) {
        self.board.unmake_move();
        self.accumulator.sync_after_unmake(&self.board);
    }

    fn search(&mut self, mut node: SearchNode) -> i32 {
        if self.budget.count_node_and_check_stop() {
            return 0;
        }
        node.enemy_threat = match self.board.tactical_state() {
            TacticalState::Won(_, plies) => return self.win_value(node.ply + plies),
            TacticalState::Lost => return -self.win_value(node.ply + 2),
            _ if node.ply >= self.last_ply => return 0,
            TacticalState::MustBlock(cell) => return self.search_move(cell, node),
            TacticalState::Undecided(_) if self.board.free_count() == 0 => return 0,
            TacticalState::Undecided(enemy_threat) => enemy_threat,
        };
        let quickest_win = WIN - node.ply - 3;
        if node.alpha >= quickest_win {
            return quickest_win;
        }

        let tt_entry = self.probe_tt(node);
        if let Some(entry) = tt_entry.filter(|&entry| pruning::allows_tt_cutoff(entry, node)) {
            return entry.value;
        }
        let static_eval = tt_entry.map_or_else(|| self.static_eval(), |entry| entry.static_eval);
        let smoothed =
            static_eval + (node.eval - static_eval) * self.params.eval_smoothing / FULL_WEIGHT;
        node.eval = clamp_eval(smoothed + self.history.correction(&self.board, &self.params));
        let eval = pruning::tt_adjusted_eval(node.eval, tt_entry);
        if node.enemy_threat != EnemyThreat::Five {
            if self.params.is_past_horizon(node) || self.params.razoring(eval, node) {
                return self.quiescence(node, static_eval, tt_entry);
            } else if let Some(value) = self.params.reverse_futility(eval, node) {
                return value;
            }
        }

        let tt_move = tt_entry.and_then(|entry| entry.best_move);
        let node = node.reduced(self.params.internal_iterative_reduction(tt_move, node));
        let extension = tt_entry.map_or(0, |entry| self.singular_extension(entry, node));
        let extended_tt_move = tt_move.map(|cell| (cell, extension));
        let extended = node.reduced(-self.params.fail_high_extension(eval, node));
        let (value, best_move) = self.search_moves(extended, extended_tt_move, None);
        let entry = TtEntry {
            best_move: best_move.or(tt_move),
            value,
            static_eval,
            depth: node.depth,
            bound: node.bound_for_value(value),
        };
        if pruning::tt_adjusted_eval(smoothed, Some(entry)) == value
            && !is_likely_win_or_loss(value)
        {
            self.history
                .update_corrections(&self.board, value - smoothed, node.depth);
        }
        if tt_entry.is_none_or(|old| self.params.replaces(old, entry)) {
            self.store_tt(node, entry);
        }
        value
    }

    /// The value of a five that is made on this ply.
    fn win_value(&self, ply: i32) -> i32 {
        if ply <= self.last_ply { WIN - ply } else { 0 }
    }

    /// A win by continuous fours, or else the static evaluation.
    fn quiescence(&mut self, node: SearchNode, static_eval: i32, tt_entry: Option<TtEntry>) -> i32 {
        if tt_entry.is_some() {
            return pruning::tt_adjusted_eval(node.eval, tt_entry);
        }
        let win = quick_vcf(&mut self.board, &mut self.budget, self.strength.max_fours);
        let (best_move, value, bound) = match win {
            Some((four, plies)) => (Some(four), self.win_value(node.ply + plies), Bound::Lower),
            None => (None, node.eval, Bound::Exact),
        };
        let entry = TtEntry {
            best_move,
            value,
            static_eval,
            depth: 0,
            bound,
        };
        self.store_tt(node, entry);
        value
    }

    fn static_eval(&mut self) -> i32 {
        let noise = self.strength.eval_noise(self.board.hash(), self.seed);
        clamp_eval(self.accumulator.evaluate(&self.board) + noise)
    }

    fn probe_tt(&self, node: SearchNode) -> Option<TtEntry> {
        let entry = self.tt.probe(self.board.hash())?;
        Some(TtEntry {
            best_move: entry.best_move.filter(|&cell| self.board.is_free(cell)),
            value: shift_win_distance(entry.value, node.ply),
            ..entry
        })
    }

    fn store_tt(&self, node: SearchNode, mut entry: TtEntry) {
        if !self.budget.is_exhausted() {
            entry.value = shift_win_distance(entry.value, -node.ply);
            self.tt.store(self.board.hash(), entry);
        }
    }

    /// The variation that begins with `cell`, read from the transposition table.
    fn principal_variation(&mut self, cell: CellIndex, is_proved: bool) -> Vec<CellIndex> {
        if self.board.threat_at(cell, self.board.to_move()) == Threat::Five {
            return vec![cell];
        }
        self.board.make_move(cell);
        let tt_entry = self.tt.probe(self.board.hash());
        let next = match self.board.tactical_state() {
            TacticalState::MustBlock(block) => Some(block),
            TacticalState::Undecided(_) => tt_entry.and_then(|entry| entry.best_move),
            TacticalState::Won(..) | TacticalState::Lost => None,
        };
        let next = next.filter(|&next| self.board.is_free(next) && self.board.is_legal(next));
        let rest = match next {
            Some(next) => self.principal_variation(next, is_proved),
            None if is_proved => line_to_five(&mut self.board, self.strength.max_fours),
            None => Vec::new(),
        };
        self.board.unmake_move();
        [vec![cell], rest].concat()
    }
}

fn clamp_eval(eval: i32) -> i32 {
    eval.clamp(-LIKELY_WIN / 2, LIKELY_WIN / 2)
}
