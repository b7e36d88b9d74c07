//! The network's feature sums for a [`SearchBoard`]. They are updated lazily, so the forced moves
//! of a search cost nothing here.

use super::head::{OFFSET_CLASSES, POLICY_SCALE, offset_classifier};
use super::inputs::{AFFECTED_POINTS, BoardInputs, PointRows};
use super::{EmbeddingTable, FEATURES, HIDDEN, Head, Network, QUANT_SCALE};
use crate::engine::gomoku::cells::{CELLS, CellIndex, CellSet};
use crate::engine::gomoku::simd::{SimdDispatcher, with_simd};
use crate::engine::gomoku::{SearchBoard, VALUE_SCALE};
use crate::rules::{ByColor, Color};

/// Fills exactly one cache line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
struct Features([i8; FEATURES]);

const NO_FEATURES: Features = Features([0; FEATURES]);

pub(in crate::engine::gomoku) struct Accumulator<'a> {
    heads: &'a ByColor<Head>,
    embeddings: &'a EmbeddingTable,
    /// The heads' offset bias, in value units.
    offset_bias: ByColor<[[i32; OFFSET_CLASSES]; 2]>,
    neighbour_weights: ByColor<[[i8; FEATURES]; 2]>,
    inputs: BoardInputs,
    features: Box<[Features; CELLS]>,
    stones: Vec<(CellIndex, Color)>,
    /// For each stone, the features that it replaced. Spare entries are kept for use again.
    replaced: Vec<[Features; AFFECTED_POINTS]>,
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
        let to_values = |logits: [f32; OFFSET_CLASSES]| logits.map(logit_to_value);
        let (heads, area) = (&network.heads, usize::from(board.size()).pow(2));
        let mut frames = Vec::with_capacity(area + 1);
        frames.push(AccumulatorFrame {
            sums: [0; FEATURES],
            hidden: None,
        });
        let features = vec![NO_FEATURES; CELLS];
        Self {
            heads,
            embeddings: network.embeddings(),
            offset_bias: ByColor::from_fn(|color| heads[color].offset_bias.map(to_values)),
            neighbour_weights: ByColor::from_fn(|color| heads[color].neighbour_weights()),
            inputs: BoardInputs::empty(board.size()),
            features: features.try_into().expect("the length is right"),
            stones: Vec::with_capacity(area),
            replaced: Vec::with_capacity(area),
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
            with_simd(
                #[inline(always)]
                |_| self.remove_stone(stone),
            );
        }
    }

    /// The value of the position for the side to move.
    pub fn evaluate(&mut self, board: &SearchBoard) -> i32 {
        let head = &self.heads[board.to_move()];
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
        let hidden = self.heads[mover].hidden_activations(simd, &inputs);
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
        let hidden = self.hidden_activations(simd, board);
        let own_weights = self.heads[board.to_move()].policy_weights(simd, &hidden);
        let [beside_weights, diagonal_weights] = &self.neighbour_weights[board.to_move()];
        let played = &board.stone_stack()[self.root_stones..];
        let mut recent = played.iter().rev().map(|stone| stone.0);
        let (from_last, from_own) = (
            offset_classifier(recent.next()),
            offset_classifier(recent.next()),
        );
        let [last_bias, own_bias] = &self.offset_bias[board.to_move()];
        for cell in cells.iter() {
            let [[a, b, c, d], [e, f, g, h]] = cell.neighbour_indices();
            let at = |index: usize| &self.features[index].0;
            let dot = simd.policy_dot(
                at(cell.index()),
                [[at(a), at(b), at(c), at(d)], [at(e), at(f), at(g), at(h)]],
                [&own_weights, beside_weights, diagonal_weights],
            );
            let logit = (dot * VALUE_SCALE as i32).div_euclid((QUANT_SCALE * POLICY_SCALE) as i32);
            let bias = last_bias[from_last(cell)] + own_bias[from_own(cell)];
            visit(cell, logit + bias);
        }
    }

    #[inline(always)]
    fn add_stone(&mut self, simd: SimdDispatcher, stone: (CellIndex, Color)) {
        let ply = self.stones.len();
        if self.replaced.len() == ply {
            self.replaced.push([NO_FEATURES; AFFECTED_POINTS]);
        }
        let (embeddings, features) = (self.embeddings, &mut *self.features);
        let (mut sums, mut replaced) = (self.frames[ply].sums, self.replaced[ply].iter_mut());
        self.inputs.add_stone(
            stone,
            #[inline(always)]
            |cell, rows| {
                let new = point_features(simd, embeddings, rows);
                let old = std::mem::replace(&mut features[cell.index()], new);
                simd.replace_features(&mut sums, &old.0, &new.0);
                *replaced.next().expect("one for each point") = old;
            },
        );
        self.stones.push(stone);
        self.frames.push(AccumulatorFrame { sums, hidden: None });
    }

    /// The stone has already left `stones`.
    #[inline(always)]
    fn remove_stone(&mut self, stone: (CellIndex, Color)) {
        self.frames.pop();
        let (features, mut replaced) =
            (&mut *self.features, self.replaced[self.stones.len()].iter());
        self.inputs.remove_stone(
            stone,
            #[inline(always)]
            |cell, _| features[cell.index()] = *replaced.next().expect("one for each point"),
        );
    }
}

#[inline(always)]
fn point_features(simd: SimdDispatcher, embeddings: &EmbeddingTable, rows: &PointRows) -> Features {
    let at = |input: usize| &embeddings[usize::from(rows[input])];
    // Two lines and two quadrants are within the range of a byte.
    Features(simd.relu_of_sum([[at(0), at(1), at(4), at(5)], [at(2), at(3), at(6), at(7)]]))
}

#[inline(always)]
fn logit_to_value(logit: f32) -> i32 {
    (logit.clamp(-50.0, 50.0) * VALUE_SCALE as f32) as i32
}

/// The value logit and each free point's policy logit, as a search would have them after `moves`.
#[cfg(all(test, feature = "train"))]
pub(crate) fn logits_after(
    network: &Network,
    rule: crate::rules::Rule,
    moves: &[CellIndex],
) -> (f32, std::collections::HashMap<CellIndex, f32>) {
    let mut board =
        crate::engine::gomoku::tests::search_board(&crate::rules::Position::start(rule));
    let mut accumulator = Accumulator::new(network, &board);
    for &cell in moves {
        board.make_move(cell);
    }
    let (to_logit, mut policy) = (|value| value as f32 / VALUE_SCALE as f32, Vec::new());
    let push = |cell, value| policy.push((cell, to_logit(value)));
    accumulator.for_each_policy_logit(&board, || board.free_cells(), push);
    (
        to_logit(accumulator.evaluate(&board)),
        policy.into_iter().collect(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::gomoku::tests::{random_free_cell, random_positions, search_board};

    #[test]
    fn incremental_simd_updates_agree_with_a_fresh_portable_evaluation() {
        for (position, mut rng) in random_positions(60) {
            let (network, mut board) =
                (Network::strongest(position.rule()), search_board(&position));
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

            assert!(incremental.features == fresh.features);
            let sum: u16 = fresh.features.iter().map(|it| it.0[5] as u16).sum();
            assert_eq!(fresh.frames.last().unwrap().sums[5], sum);
        }
    }
}
