//! The network in floating point, with its forward and backward passes.

use std::collections::HashMap;

use fastrand::Rng;

use super::embeddings::{FloatEmbeddings, HALF};
use super::examples::{Dataset, Example};
use super::heads::FloatHeads;
use crate::engine::Network;
use crate::engine::gomoku::cells::{CellIndex, CellSet};
use crate::engine::gomoku::network::{FEATURES, Head, QUANT_SCALE, offset_classifier};
use crate::engine::gomoku::simd::{SimdDispatcher, with_simd};
use crate::engine::gomoku::window::{WindowKeys, WindowLayout};
use crate::rules::Color;
use crate::rules::gomoku::Point;

/// The weight of the policy loss, relative to the value loss.
const POLICY_LOSS_WEIGHT: f32 = 0.15;
const MAX_FEATURE: f32 = i8::MAX as f32 / QUANT_SCALE;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct LossSums {
    /// `value` and `policy` are sums of cross-entropies.
    value: f64,
    policy: f64,
    examples: u32,
    policy_examples: u32,
    hits: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct MeanLosses {
    pub value_loss: f64,
    pub policy_loss: f64,
    /// How often the search's move was ranked first.
    pub accuracy: f64,
}

impl LossSums {
    /// `None` without examples.
    pub fn means(self) -> Option<MeanLosses> {
        (self.policy_examples > 0).then(|| MeanLosses {
            value_loss: self.value / f64::from(self.examples),
            policy_loss: self.policy / f64::from(self.policy_examples),
            accuracy: f64::from(self.hits) / f64::from(self.policy_examples),
        })
    }
}

/// A free cell that has a stone in one of its windows.
struct CellActivations {
    cell: CellIndex,
    views: [[u16; 2]; 4],
    features: [f32; FEATURES],
    offset_classes: [usize; 2],
    /// First the policy logit, and after `policy_loss` its gradient.
    logit: f32,
}

pub(super) struct FloatNetwork {
    pub embeddings: FloatEmbeddings,
    pub heads: FloatHeads,
    /// The keys and the points of an empty board of each size.
    boards: HashMap<u8, (WindowKeys, CellSet)>,
    cells: Vec<CellActivations>,
}

impl FloatNetwork {
    pub fn new(base: Option<&Network>, per_color: bool, rng: &mut Rng) -> Self {
        Self {
            embeddings: FloatEmbeddings::new(base, per_color, rng),
            heads: FloatHeads::new(base, per_color, rng),
            boards: HashMap::new(),
            cells: Vec::new(),
        }
    }

    pub fn quantise(&self) -> Network {
        let embedding = |key| self.embeddings.quantised_embedding(key);
        Network::new(embedding, self.heads.heads.clone())
    }

    /// Adds the batch's losses to `losses` and, if `is_training`, its gradients to the network's.
    pub fn run_batch(
        &mut self,
        examples: &Dataset,
        batch: &[Example],
        is_training: bool,
        losses: &mut LossSums,
    ) {
        with_simd(
            #[inline(always)]
            |simd| {
                for &example in batch {
                    let moves = examples.moves_leading_to(example);
                    self.forward_backward(simd, example, moves, is_training, losses);
                }
            },
        );
    }

    #[inline(always)]
    fn forward_backward(
        &mut self,
        simd: SimdDispatcher,
        example: Example,
        moves: &[CellIndex],
        is_training: bool,
        losses: &mut LossSums,
    ) {
        let mover = [Color::Black, Color::White][moves.len() % 2];
        let mut inputs = self.sum_cell_features(simd, example.size, moves);
        for input in &mut inputs {
            *input = Head::input_activation(*input);
        }
        let head = &self.heads.heads[mover];
        let hidden = head.hidden_activations(simd, &inputs);
        let logit = head.value_logit(simd, &hidden);
        let weights = head.policy_weights(simd, &hidden);
        let softplus = logit.max(0.0) + (-logit.abs()).exp().ln_1p();
        losses.value += f64::from(softplus - example.value_target * logit);
        losses.examples += 1;
        let is_target = |cell: &CellActivations| Some(cell.cell) == example.policy_target;
        if let Some(target) = self.cells.iter().position(is_target) {
            add_policy_loss_and_gradients(simd, &mut self.cells, head, &weights, target, losses);
        }
        if !is_training {
            return;
        }

        let gradient = &mut self.heads.gradients[mover];
        let grad_value = 1.0 / (1.0 + (-logit).exp()) - example.value_target;
        let mut grad_policy = [0.0; FEATURES];
        for cell in &self.cells {
            simd.add_scaled(&mut grad_policy, cell.logit, &cell.features);
            gradient.offset_bias[0][cell.offset_classes[0]] += cell.logit;
            gradient.offset_bias[1][cell.offset_classes[1]] += cell.logit;
        }
        gradient.value_bias += grad_value;
        simd.add_scaled(&mut gradient.value, grad_value, &hidden);
        simd.add_scaled(&mut gradient.policy_bias, 1.0, &grad_policy);
        let mut grad_hidden = hidden;
        for (unit, grad_unit) in grad_hidden.iter_mut().enumerate().filter(|it| *it.1 > 0.0) {
            simd.add_scaled(&mut gradient.policy[unit], hidden[unit], &grad_policy);
            *grad_unit = grad_value * head.value[unit] + simd.dot(&head.policy[unit], &grad_policy);
        }
        simd.add_scaled(&mut gradient.hidden_bias, 1.0, &grad_hidden);
        let mut grad_sums = [0.0; FEATURES];
        for (feature, grad_sum) in grad_sums.iter_mut().enumerate() {
            simd.add_scaled(&mut gradient.hidden[feature], inputs[feature], &grad_hidden);
            *grad_sum =
                simd.dot(&head.hidden[feature], &grad_hidden) / (2.0 * (inputs[feature] + 1.0));
        }
        self.backward_embeddings(simd, &grad_sums, &weights);
    }

    /// Lists the active cells, and returns the sums of their features.
    #[inline(always)]
    fn sum_cell_features(
        &mut self,
        simd: SimdDispatcher,
        size: u8,
        moves: &[CellIndex],
    ) -> [f32; FEATURES] {
        let (keys, board) = self.boards.entry(size).or_insert_with(|| {
            let cells = Point::all(size).map(CellIndex::from).collect();
            (WindowKeys::empty(size, WindowLayout::SHORT), cells)
        });
        let colors = [Color::Black, Color::White].into_iter().cycle();
        let stones = moves.iter().copied().zip(colors);
        let mut free = *board;
        for stone in stones.clone() {
            keys.add_stone(WindowLayout::SHORT, stone, |_, _, _, _| ());
            free.toggle(stone.0);
        }
        let mut recent = moves.iter().rev().copied();
        let (from_last, from_own) = (
            offset_classifier(recent.next()),
            offset_classifier(recent.next()),
        );
        let mut sums = [0.0; FEATURES];
        self.cells.clear();
        let occupied = CellSet::from_iter(moves.iter().copied());
        for cell in occupied.neighbourhood(2, 4, &free).iter() {
            let views = [0, 1, 2, 3].map(
                #[inline(always)]
                |direction| self.embeddings.view_indices[keys.get(cell)[direction] as usize],
            );
            let mut features = [0.0; FEATURES];
            for (side, half) in features.as_chunks_mut::<HALF>().0.iter_mut().enumerate() {
                for views in views {
                    simd.add_scaled(half, 1.0, &self.embeddings.values[usize::from(views[side])]);
                }
            }
            simd.clipped_relu(&mut features, MAX_FEATURE);
            simd.add_scaled(&mut sums, 1.0, &features);
            self.cells.push(CellActivations {
                cell,
                views,
                features,
                offset_classes: [from_last(cell), from_own(cell)],
                logit: 0.0,
            });
        }
        for stone in stones {
            keys.remove_stone(WindowLayout::SHORT, stone);
        }
        sums
    }

    #[inline(always)]
    fn backward_embeddings(
        &mut self,
        simd: SimdDispatcher,
        grad_sums: &[f32; FEATURES],
        policy_weights: &[f32; FEATURES],
    ) {
        for cell in &self.cells {
            let mut grad_features = *grad_sums;
            simd.add_scaled(&mut grad_features, cell.logit, policy_weights);
            simd.clipped_relu_backward(&mut grad_features, &cell.features, MAX_FEATURE);
            for (side, half) in grad_features.as_chunks::<HALF>().0.iter().enumerate() {
                for views in cell.views {
                    let gradient = &mut self.embeddings.gradients[usize::from(views[side])];
                    simd.add_scaled(gradient, 1.0, half);
                }
            }
        }
    }
}

/// Adds the softmax cross-entropy to `losses`, and leaves in each cell the gradient of its logit.
#[inline(always)]
fn add_policy_loss_and_gradients(
    simd: SimdDispatcher,
    cells: &mut [CellActivations],
    head: &Head,
    policy_weights: &[f32; FEATURES],
    target: usize,
    losses: &mut LossSums,
) {
    let mut max_logit = f32::MIN;
    for cell in cells.iter_mut() {
        cell.logit = simd.dot(&cell.features, policy_weights)
            + head.offset_bias[0][cell.offset_classes[0]]
            + head.offset_bias[1][cell.offset_classes[1]];
        max_logit = max_logit.max(cell.logit);
    }
    let (shortfall, mut total) = (max_logit - cells[target].logit, 0.0);
    for cell in cells.iter_mut() {
        // The floor avoids subnormal numbers, which are very slow.
        cell.logit = (cell.logit - max_logit).max(-20.0).exp();
        total += cell.logit;
    }
    for cell in cells.iter_mut() {
        cell.logit *= POLICY_LOSS_WEIGHT / total;
    }
    cells[target].logit -= POLICY_LOSS_WEIGHT;
    losses.policy += f64::from(total.ln() + shortfall);
    losses.policy_examples += 1;
    losses.hits += u32::from(shortfall == 0.0);
}
