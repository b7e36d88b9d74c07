//! A [`Head`] while it is trained, and the network's forward pass.

use candle_core::{Device::Cpu, Result, Tensor, Var};
use fastrand::Rng;

use super::batch::Batch;
use super::embeddings::HALF;
use super::ops::clipped_relu;
use crate::engine::Network;
use crate::engine::gomoku::network::head::{
    Head, MAX_NEIGHBOUR_WEIGHT, MAX_POLICY_WEIGHT, POLICY_SCALE,
};
use crate::engine::gomoku::network::{FEATURES, HIDDEN, QUANT_SCALE};
use crate::rules::Color;

const INIT_RANGE: f32 = 0.12;

/// The parameters, flat and in the order of the file. The mover's features come first.
pub(super) struct FloatHead(pub Vec<Var>);

/// The logits for each example, and for each of its points.
pub(super) struct Logits {
    pub value: Tensor,
    pub policy: Tensor,
}

impl FloatHead {
    pub fn new(base: Option<&Network>, mover: Color, rng: &mut Rng) -> Result<Self> {
        let mut head = base.map_or_else(|| random_head(rng), |it| reorder(&it.heads[mover], mover));
        let variables = head.parameters_mut().map(|it| Var::new(&*it, &Cpu));
        variables.into_iter().collect::<Result<_>>().map(Self)
    }

    pub fn to_head(&self, mover: Color) -> Result<Head> {
        let mut head = Head::neutral();
        for (weights, variable) in head.parameters_mut().into_iter().zip(&self.0) {
            weights.copy_from_slice(&variable.to_vec1()?);
        }
        Ok(reorder(&head, mover))
    }

    /// `halves` has half an embedding for each view.
    pub fn forward(&self, halves: &Tensor, batch: &Batch) -> Result<Logits> {
        let [
            hidden,
            hidden_bias,
            value,
            value_bias,
            policy,
            policy_bias,
            offset_bias,
            value_hidden,
            value_hidden_bias,
            neighbours,
        ] = std::array::from_fn::<_, { Head::PARAMETERS }, _>(|index| self.0[index].as_tensor());
        let (examples, points) = (batch.examples, batch.points);
        let sums = batch.views.sum(halves, (examples, points, FEATURES))?;
        let features = clipped_relu(&sums, f32::from(i8::MAX) / QUANT_SCALE)?;
        let pooled = batch.pooling.sum(&features, (examples, FEATURES))?;
        let inputs = ((pooled + 1.0)?.sqrt()? - 1.0)?;
        let hidden = linear(&inputs, hidden, hidden_bias)?.relu()?;
        let second = linear(&hidden, value_hidden, value_hidden_bias)?.relu()?;

        let own = quantise(&linear(&hidden, policy, policy_bias)?, MAX_POLICY_WEIGHT)?;
        let neighbours = quantise(neighbours, MAX_NEIGHBOUR_WEIGHT)?.broadcast_left(examples)?;
        let weights = Tensor::cat(&[own, neighbours], 1)?.reshape((examples, 3, FEATURES))?;
        let terms = features.matmul(&weights.t()?)?;
        let by_features = batch.policy_terms.sum(&terms, (examples, points))?;
        let by_offset = batch.offsets.sum(offset_bias, (examples, points))?;
        Ok(Logits {
            value: linear(&second, value, value_bias)?.squeeze(1)?,
            policy: ((by_features + by_offset)? + &batch.policy_mask)?,
        })
    }
}

fn linear(inputs: &Tensor, weights: &Tensor, bias: &Tensor) -> Result<Tensor> {
    let weights = weights.reshape(((), bias.elem_count()))?;
    inputs.matmul(&weights)?.broadcast_add(bias)
}

/// Rounds policy weights as the engine does. The gradient passes straight through the rounding.
fn quantise(weights: &Tensor, max: f32) -> Result<Tensor> {
    let scaled = (weights * f64::from(POLICY_SCALE))?.clamp(-max, max)?;
    let rounding = (scaled.round()? - &scaled)?.detach();
    (scaled + rounding)? / f64::from(POLICY_SCALE)
}

fn random_head(rng: &mut Rng) -> Head {
    let mut head = Head::neutral();
    for weight in head.parameters_mut().into_iter().flatten() {
        *weight = INIT_RANGE * (2.0 * rng.f32() - 1.0);
    }
    for weight in head.value_hidden.as_flattened_mut() {
        *weight *= (FEATURES / HIDDEN) as f32;
    }
    head
}

pub(super) fn differs_by_color(network: &Network) -> bool {
    reorder(&network.heads[Color::White], Color::White) != network.heads[Color::Black]
}

/// Converts between black's features first and the mover's first, in either direction.
fn reorder(head: &Head, mover: Color) -> Head {
    let (mut head, by) = (head.clone(), mover as usize * HALF);
    head.hidden.rotate_left(by);
    let rows = head.policy.iter_mut().chain(&mut head.neighbours);
    for weights in rows.chain([&mut head.policy_bias]) {
        weights.rotate_left(by);
    }
    head
}
