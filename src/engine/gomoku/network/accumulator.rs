//! The network's feature sums for a [`SearchBoard`]. They are updated lazily, so the forced moves
//! of a search cost nothing here.

use super::head::OFFSET_CLASSES;
use super::{FEATURES, HIDDEN, Head, Network, QUANT_SCALE, offset_classifier};
use crate::engine::gomoku::cells::{CELLS, CellIndex, CellSet};
use crate::engine::gomoku::simd::{SimdDispatcher, prefetch, with_simd};
use crate::engine::gomoku::window::{WindowKey, WindowKeys, WindowLayout};
use crate::engine::gomoku::{SearchBoard, VALUE_SCALE};
use crate::rules::{ByColor, Color};

/// The quantised policy weight that stands for 1.
const POLICY_SCALE: f32 = 16.0;

pub(in crate::engine::gomoku) struct Accumulator<'a> {
    network: &'a Network,
    /// The heads' offset bias, in value units.
    offset_bias: ByColor<[[i32; OFFSET_CLASSES]; 2]>,
    keys: WindowKeys,
    is_free: Box<[bool; CELLS]>,
    stones: Vec<(CellIndex, Color)>,
    /// One frame for the empty board, and one more for each stone.
    frames: Vec<AccumulatorFrame>,
    /// The number of stones in the root position, whose playing order is unknown.
    root_stones: usize,
}

#[derive(Clone, Copy)]
struct AccumulatorFrame {
    sums: [u16; FEATURES],
    /// The cached hidden layer, and the side to move that it was computed for.
    hidden: Option<(Color, [f32; HIDDEN])>,
}

impl<'a> Accumulator<'a> {
    pub fn new(network: &'a Network, board: &SearchBoard) -> Self {
        let mut is_free = Box::new([false; CELLS]);
        let stones = board.stone_stack().iter().map(|stone| stone.0);
        for cell in board.free_cells().iter().chain(stones) {
            is_free[cell.index()] = true;
        }
        let to_values = |logits: [f32; OFFSET_CLASSES]| logits.map(logit_to_value);
        let area = usize::from(board.size()).pow(2);
        let mut frames = Vec::with_capacity(area + 1);
        frames.push(AccumulatorFrame {
            sums: [0; FEATURES],
            hidden: None,
        });
        Self {
            network,
            offset_bias: ByColor::from_fn(|color| network.heads[color].offset_bias.map(to_values)),
            keys: WindowKeys::empty(board.size(), WindowLayout::SHORT),
            is_free,
            stones: Vec::with_capacity(area),
            frames,
            root_stones: board.stone_stack().len(),
        }
    }

    /// Must be called after a move is unmade, if the network may have been asked since it was made.
    #[inline]
    pub fn sync_after_unmake(&mut self, board: &SearchBoard) {
        while self.stones.len() > board.stone_stack().len()
            && let Some(stone) = self.stones.pop()
        {
            self.frames.pop();
            self.keys.remove_stone(WindowLayout::SHORT, stone);
            self.is_free[stone.0.index()] = true;
        }
    }

    /// The value of the position for the side to move.
    pub fn evaluate(&mut self, board: &SearchBoard) -> i32 {
        let head = &self.network.heads[board.to_move()];
        with_simd(
            #[inline(always)]
            |simd| logit_to_value(head.value_logit(simd, &self.hidden_activations(simd, board))),
        )
    }

    /// Calls `visit` with each of `cells` and its policy logit, in value units.
    #[inline(always)]
    pub fn for_each_policy_logit(
        &mut self,
        board: &SearchBoard,
        cells: impl FnOnce() -> CellSet,
        visit: impl FnMut(CellIndex, i32),
    ) {
        with_simd(
            #[inline(always)]
            |simd| self.for_each_policy_logit_simd(simd, board, cells(), visit),
        );
    }

    #[inline(always)]
    fn hidden_activations(&mut self, simd: SimdDispatcher, board: &SearchBoard) -> [f32; HIDDEN] {
        for &stone in &board.stone_stack()[self.stones.len()..] {
            self.add_stone(simd, stone);
        }
        let (frame, mover) = (&mut self.frames[self.stones.len()], board.to_move());
        if let Some((_, hidden)) = frame.hidden.filter(|&(side, _)| side == mover) {
            return hidden;
        }
        let mut inputs = [0.0; FEATURES];
        for (input, sum) in inputs.iter_mut().zip(frame.sums) {
            *input = Head::input_activation(f32::from(sum) * (1.0 / QUANT_SCALE));
        }
        let hidden = self.network.heads[mover].hidden_activations(simd, &inputs);
        frame.hidden = Some((mover, hidden));
        hidden
    }

    #[inline(always)]
    fn for_each_policy_logit_simd(
        &mut self,
        simd: SimdDispatcher,
        board: &SearchBoard,
        cells: CellSet,
        mut visit: impl FnMut(CellIndex, i32),
    ) {
        let head = &self.network.heads[board.to_move()];
        let hidden = self.hidden_activations(simd, board);
        let mut weights = [0; FEATURES];
        for (quantised, weight) in weights.iter_mut().zip(head.policy_weights(simd, &hidden)) {
            let scaled = (weight * POLICY_SCALE).clamp(-127.0, 127.0);
            // The low bits of this sum are the rounded number, which is far quicker than a cast.
            *quantised = (scaled + 1.5 * (1 << 23) as f32).to_bits() as i8;
        }
        let played = &board.stone_stack()[self.root_stones..];
        let mut recent = played.iter().rev().map(|stone| stone.0);
        let (from_last, from_own) = (
            offset_classifier(recent.next()),
            offset_classifier(recent.next()),
        );
        let [last_bias, own_bias] = &self.offset_bias[board.to_move()];
        for cell in cells.iter() {
            let features = self.network.cell_features(simd, self.keys.get(cell));
            let dot = simd.dot_i8(&features, &weights);
            let logit = (dot * VALUE_SCALE as i32).div_euclid((QUANT_SCALE * POLICY_SCALE) as i32);
            let bias = last_bias[from_last(cell)] + own_bias[from_own(cell)];
            visit(cell, logit + bias);
        }
    }

    #[inline(always)]
    fn add_stone(&mut self, simd: SimdDispatcher, stone: (CellIndex, Color)) {
        let (mut changed, mut count) = ([(CellIndex::default(), 0u8, 0 as WindowKey); 32], 0);
        let (network, is_free) = (self.network, &mut *self.is_free);
        is_free[stone.0.index()] = false;
        self.keys.add_stone(
            WindowLayout::SHORT,
            stone,
            #[inline(always)]
            |index, direction, old, new| {
                prefetch(network.embedding(new));
                changed[count % 32] = (CellIndex(index as u16), direction as u8, old);
                count += usize::from(is_free[index]);
            },
        );

        let mut sums = self.frames[self.stones.len()].sums;
        let removed = network.cell_features(simd, self.keys.get(stone.0));
        simd.replace_features(&mut sums, &removed, &[0; FEATURES]);
        for &(cell, direction, old) in &changed[..count] {
            let key = |other| {
                self.keys
                    .get_in_direction(cell, usize::from(direction) ^ other)
            };
            let before = network.cell_features(simd, [old, key(1), key(2), key(3)]);
            let after = network.cell_features(simd, [key(0), key(1), key(2), key(3)]);
            simd.replace_features(&mut sums, &before, &after);
        }
        self.stones.push(stone);
        self.frames.push(AccumulatorFrame { sums, hidden: None });
    }
}

#[inline(always)]
fn logit_to_value(logit: f32) -> i32 {
    (logit.clamp(-50.0, 50.0) * VALUE_SCALE as f32) as i32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::gomoku::tests::{random_free_cell, random_positions, search_board};

    #[test]
    fn incremental_simd_updates_agree_with_a_fresh_portable_evaluation() {
        for (position, mut rng) in random_positions(60) {
            let (network, mut board) =
                (Network::built_in(position.rule()), search_board(&position));
            let mut incremental = Accumulator::new(&network, &board);
            let mut fresh = Accumulator::new(&network, &board);
            for is_kept in [false, true] {
                board.make_move(random_free_cell(&board, &mut rng));
                incremental.evaluate(&board);
                if !is_kept {
                    board.unmake_move();
                    incremental.sync_after_unmake(&board);
                }
            }
            let (portable, free) = (SimdDispatcher::PORTABLE, board.free_cells());
            let hidden = with_simd(|simd| incremental.hidden_activations(simd, &board));
            assert_eq!(hidden, fresh.hidden_activations(portable, &board));
            let (mut logits, mut expected) = (Vec::new(), Vec::new());
            incremental.for_each_policy_logit(&board, || free, |_, logit| logits.push(logit));
            fresh.for_each_policy_logit_simd(portable, &board, free, |_, logit| {
                expected.push(logit)
            });
            assert_eq!(logits, expected);

            let feature = |cell| network.cell_features(portable, fresh.keys.get(cell))[5] as u16;
            let sum: u16 = free.iter().map(feature).sum();
            assert_eq!(fresh.frames.last().unwrap().sums[5], sum);
        }
    }
}
