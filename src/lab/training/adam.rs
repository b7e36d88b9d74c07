//! The AdamW optimiser and its learning-rate schedule.

const BETA1: f32 = 0.9;
const BETA2: f32 = 0.995;
const WEIGHT_DECAY: f32 = 0.01;
/// Large, so that a weight that hardly matters does not wander. Gradients are sums over a batch.
const EPSILON: f32 = 1e-2;
const WARM_UP_FRACTION: f32 = 0.02;

#[derive(Clone, Copy)]
pub(super) struct AdamParams {
    learning_rate: f32,
    weight_decay: f32,
}

impl AdamParams {
    /// The learning rate rises linearly to `peak`, and then falls to 0 as `progress` goes to 1.
    pub fn scheduled(progress: f32, peak: f32) -> Self {
        Self {
            learning_rate: peak * (progress / WARM_UP_FRACTION).min(1.0 - progress),
            weight_decay: WEIGHT_DECAY,
        }
    }

    pub fn with_lr_scale_and_decay(self, factor: f32, weight_decay: f32) -> Self {
        Self {
            learning_rate: self.learning_rate * factor,
            weight_decay,
        }
    }
}

/// The moment estimates of one weight's gradient.
#[derive(Clone, Copy, Default)]
pub(super) struct AdamState {
    exp_avg: f32,
    exp_avg_sq: f32,
}

impl AdamState {
    #[inline(always)]
    pub fn step(&mut self, weight: &mut f32, gradient: f32, params: AdamParams) {
        // Keeps the moments from decaying to subnormal numbers, which are very slow.
        let gradient = gradient + 1e-12;
        self.exp_avg = BETA1 * self.exp_avg + (1.0 - BETA1) * gradient;
        self.exp_avg_sq = BETA2 * self.exp_avg_sq + (1.0 - BETA2) * gradient * gradient;
        *weight -= params.learning_rate
            * (self.exp_avg / (self.exp_avg_sq.sqrt() + EPSILON) + params.weight_decay * *weight);
    }
}
