//! Gradient descent by Adam, with decoupled weight decay.

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.995;
const DECAY: f32 = 0.01;
/// Keeps a weight that hardly matters from wandering. Gradients are sums over a batch.
const CALM: f32 = 1e-2;
/// The share of the steps over which the pace rises at first.
const WARM_UP: f32 = 0.02;

#[derive(Clone, Copy)]
pub(super) struct Step {
    pace: f32,
    decay: f32,
}

impl Step {
    /// The pace rises to `top`, and then falls to nothing as `progress` goes to 1.
    pub fn at(progress: f32, top: f32) -> Self {
        Self {
            pace: top * (progress / WARM_UP).min(1.0 - progress),
            decay: DECAY,
        }
    }

    pub fn slower(self, factor: f32, decay: f32) -> Self {
        Self {
            pace: self.pace * factor,
            decay,
        }
    }
}

/// What is remembered of one weight's gradients.
#[derive(Clone, Copy, Default)]
pub(super) struct Adam {
    mean: f32,
    square: f32,
}

impl Adam {
    #[inline(always)]
    pub fn descend(&mut self, weight: &mut f32, gradient: f32, step: Step) {
        // Numbers that faded to subnormal ones would be very slow.
        let gradient = gradient + 1e-12;
        self.mean = MOMENTUM * self.mean + (1.0 - MOMENTUM) * gradient;
        self.square = MEMORY * self.square + (1.0 - MEMORY) * gradient * gradient;
        *weight -= step.pace * (self.mean / (self.square.sqrt() + CALM) + step.decay * *weight);
    }
}
