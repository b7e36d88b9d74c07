//! Move generation, move ordering and the move loop.

use super::pruning::MoveRank;
use super::value::{demote_proved_loss, is_likely_win_or_loss};
use super::{SearchNode, Searcher};
use crate::engine::analysis::WIN;
use crate::engine::gomoku::cells::{CELLS, CellIndex};
use crate::engine::gomoku::simd::with_simd;
use crate::engine::gomoku::tactics::EnemyThreat;

/// Enough for any ordinary search, which then never allocates.
const STACK_CAPACITY: usize = 1 << 15;

pub(super) struct MovePicker {
    /// The moves of every node on the current path, each with its ordering score in the high bits.
    stack: Vec<i32>,
}

impl MovePicker {
    pub fn new() -> Self {
        Self {
            stack: Vec::with_capacity(STACK_CAPACITY),
        }
    }

    /// The best move in `stack[first..]` that scores below `last`. Most nodes try too few moves for
    /// sorting to pay.
    fn best_move_below(&self, first: usize, last: i32) -> Option<i32> {
        // The distance wraps round for a move that is not below. A plain minimum is vectorised.
        let distance = |&mv: &i32| (last - 1).wrapping_sub(mv).cast_unsigned();
        let least = with_simd(
            #[inline(always)]
            |_| {
                self.stack[first..]
                    .iter()
                    .map(distance)
                    .fold(u32::MAX, u32::min)
            },
        );
        (last - 1).checked_sub_unsigned(least)
    }
}

fn unpack_move(packed: i32) -> (CellIndex, i32) {
    (
        CellIndex(packed as u16 % CELLS as u16),
        packed >> CELLS.ilog2(),
    )
}

struct BestSoFar {
    value: i32,
    cell: Option<CellIndex>,
    move_count: i32,
}

impl Searcher<'_> {
    /// The value of the node, and the move that beat alpha or lost most slowly. The TT move comes
    /// with its extension, and is searched before any move is generated.
    pub(super) fn search_moves(
        &mut self,
        mut node: SearchNode,
        tt_move: Option<(CellIndex, i32)>,
        excluded: Option<CellIndex>,
    ) -> (i32, Option<CellIndex>) {
        let plies_to_loss = node.enemy_threat.plies_to_loss();
        let loss_value = plies_to_loss.map_or(-WIN, |plies| node.ply + plies - WIN);
        let mut best = BestSoFar {
            value: loss_value,
            cell: None,
            move_count: 0,
        };
        if let Some((cell, extension)) = tt_move {
            let cost = (self.depth_cost(cell, node.enemy_threat) - extension).max(0);
            let value = self.search_move(cell, node.reduced(cost));
            if self.update_best_and_check_cutoff(cell, value, &mut best, &mut node) {
                return (best.value, best.cell);
            }
        }

        let skipped = excluded.or(tt_move.map(|(cell, _)| cell));
        let first = self.generate_moves(node.enemy_threat);
        let (mut last, mut max_logit) = (i32::MAX, None);
        while let Some(packed) = self.picker.best_move_below(first, last) {
            last = packed;
            let (cell, logit) = unpack_move(packed);
            if !self.board.is_legal(cell) {
                continue;
            }
            let rank = MoveRank {
                index: best.move_count,
                policy_gap: *max_logit.get_or_insert(logit) - logit,
            };
            if Some(cell) == skipped {
                continue;
            } else if best.move_count > 0 && self.params.late_move_pruning(rank, best.value, node) {
                break;
            }
            let value = self.search_with_lmr(cell, rank, node);
            if self.update_best_and_check_cutoff(cell, value, &mut best, &mut node) {
                break;
            }
        }
        self.picker.stack.truncate(first);
        match (node.enemy_threat, best.move_count) {
            (EnemyThreat::None, 0) => (if excluded.is_some() { node.alpha } else { 0 }, None),
            (EnemyThreat::None, _) => (demote_proved_loss(best.value), best.cell),
            _ => (best.value, best.cell),
        }
    }

    /// Principal variation search: a move after the first gets a reduced null-window search first.
    pub(super) fn search_with_lmr(
        &mut self,
        cell: CellIndex,
        rank: MoveRank,
        node: SearchNode,
    ) -> i32 {
        let full = node.reduced(self.depth_cost(cell, node.enemy_threat));
        if rank.index == 0 {
            return self.search_move(cell, full);
        }
        let reduction = self.params.late_move_reduction(rank, full);
        let scout = SearchNode {
            is_cut_node: false,
            ..full.null_window()
        };
        let mut value = self.search_move(cell, scout.reduced(reduction));
        if value > node.alpha && reduction > 0 {
            value = self.search_move(cell, full.null_window());
        }
        if value > node.alpha && value < node.beta {
            value = self.search_move(cell, full);
        }
        value
    }

    fn depth_cost(&self, cell: CellIndex, enemy_threat: EnemyThreat) -> i32 {
        self.params.depth_cost(
            self.board.threat_at(cell, self.board.to_move()),
            enemy_threat,
        )
    }

    /// Updates the best move, the history and alpha. Returns whether the move loop should end.
    fn update_best_and_check_cutoff(
        &mut self,
        cell: CellIndex,
        value: i32,
        best: &mut BestSoFar,
        node: &mut SearchNode,
    ) -> bool {
        if value > node.alpha || (value > best.value && is_likely_win_or_loss(value)) {
            best.cell = Some(cell);
        }
        best.value = best.value.max(value);
        best.move_count += 1;
        let target = match value > node.alpha {
            true => self.params.history_bonus,
            false => -self.params.history_malus,
        };
        self.history
            .update_score((cell, self.board.to_move()), target, node.depth);
        let is_cutoff = value >= node.beta;
        if is_cutoff {
            self.history.add_cutoff(&self.board, cell);
        }
        node.alpha = node.alpha.max(value.min(node.beta - 1));
        is_cutoff || self.budget.is_exhausted()
    }

    /// Pushes the node's moves onto the stack, and returns the index of the first.
    fn generate_moves(&mut self, enemy_threat: EnemyThreat) -> usize {
        let (board, stack) = (&self.board, &mut self.picker.stack);
        let (first, bonus) = (
            stack.len(),
            self.history.ordering_bonus(board, &self.params),
        );
        self.accumulator.for_each_policy_logit(
            board,
            #[inline(always)]
            || match enemy_threat {
                EnemyThreat::None => board.nearby_cells(2, 3),
                _ => board.defences(enemy_threat),
            },
            #[inline(always)]
            |cell, logit| {
                stack.push((logit + bonus(cell)) << CELLS.ilog2() | i32::from(cell.0));
            },
        );
        first
    }
}
