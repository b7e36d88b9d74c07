//! The network's heads, with their gradients and optimiser state.

use fastrand::Rng;

use super::adam::{AdamParams, AdamState};
use super::embeddings::HALF;
use crate::engine::Network;
use crate::engine::gomoku::network::Head;
use crate::rules::ByColor;
use crate::rules::Color::{self, Black, White};

const INIT_RANGE: f32 = 0.12;

pub(super) struct FloatHeads {
    pub heads: ByColor<Head>,
    pub gradients: ByColor<Head>,
    states: ByColor<Vec<AdamState>>,
    /// Whether each colour has its own weights, as Renju needs.
    per_color: bool,
}

impl FloatHeads {
    pub fn new(base: Option<&Network>, per_color: bool, rng: &mut Rng) -> Self {
        let mut random = Head::ZERO;
        for weight in random.weights_mut() {
            *weight = INIT_RANGE * (2.0 * rng.f32() - 1.0);
        }
        Self {
            states: ByColor::from_fn(|_| vec![AdamState::default(); random.weights_mut().count()]),
            heads: base.map_or_else(
                || ByColor::new(random.clone(), swap_colors(&random)),
                |base| base.heads.clone(),
            ),
            gradients: ByColor::from_fn(|_| Head::ZERO),
            per_color,
        }
    }

    /// Takes one optimiser step, and clears the gradients.
    pub fn step(&mut self, params: AdamParams) {
        let [mut black, mut white] = [Black, White].map(|color| self.gradients[color].clone());
        self.gradients = ByColor::from_fn(|_| Head::ZERO);
        if self.per_color {
            self.step_head(Black, &mut black, params);
            self.step_head(White, &mut white, params);
        } else {
            let mut both = swap_colors(&white);
            for (sum, own) in both.weights_mut().zip(black.weights_mut()) {
                *sum += *own;
            }
            self.step_head(Black, &mut both, params);
            self.heads[White] = swap_colors(&self.heads[Black]);
        }
    }

    fn step_head(&mut self, color: Color, gradients: &mut Head, params: AdamParams) {
        let weights = self.heads[color].weights_mut().zip(&mut self.states[color]);
        for ((weight, state), gradient) in weights.zip(gradients.weights_mut()) {
            state.step(weight, *gradient, params);
        }
    }
}

/// The head that treats white's features as this one treats black's.
fn swap_colors(head: &Head) -> Head {
    let mut other = head.clone();
    other.hidden.rotate_left(HALF);
    for weights in &mut other.policy {
        weights.rotate_left(HALF);
    }
    other.policy_bias.rotate_left(HALF);
    other
}
