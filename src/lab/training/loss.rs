//! The two cross-entropies that training lowers.

use std::ops::AddAssign;

use candle_core::{DType, Result, Tensor};
use candle_nn::ops::log_softmax;

use super::batch::Batch;
use super::head::Logits;

/// The weight of the policy loss, relative to the value loss.
const POLICY_LOSS_WEIGHT: f64 = 0.2;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct LossSums {
    value: f64,
    policy: f64,
    examples: f64,
    policy_examples: f64,
    hits: f64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct MeanLosses {
    pub value_loss: f64,
    pub policy_loss: f64,
    /// How often the search's move was ranked first.
    pub accuracy: f64,
}

impl LossSums {
    /// `None` if no example had a policy target.
    pub fn means(self) -> Option<MeanLosses> {
        (self.policy_examples > 0.0).then(|| MeanLosses {
            value_loss: self.value / self.examples,
            policy_loss: self.policy / self.policy_examples,
            accuracy: self.hits / self.policy_examples,
        })
    }
}

impl AddAssign for LossSums {
    fn add_assign(&mut self, other: Self) {
        self.value += other.value;
        self.policy += other.policy;
        self.examples += other.examples;
        self.policy_examples += other.policy_examples;
        self.hits += other.hits;
    }
}

/// The weighted sum of the batch's losses, and their parts.
pub(super) fn loss(logits: &Logits, batch: &Batch) -> Result<(Tensor, LossSums)> {
    // As a choice between a win and a loss. candle's binary cross-entropy overflows on large logits.
    let outcomes = Tensor::stack(&[&logits.value, &logits.value.zeros_like()?], 1)?;
    let chances = Tensor::stack(&[&batch.value_targets, &(1.0 - &batch.value_targets)?], 1)?;
    let value = cross_entropy(&outcomes, &chances)?;
    let policy = cross_entropy(&logits.policy, &batch.policy_targets)?;
    let first = logits.policy.argmax_keepdim(1)?;
    let total = |tensor: &Tensor| tensor.sum_all()?.to_dtype(DType::F64)?.to_scalar::<f64>();
    let sums = LossSums {
        value: total(&value)?,
        policy: total(&policy)?,
        examples: batch.examples as f64,
        policy_examples: total(&batch.policy_targets)?,
        hits: total(&batch.policy_targets.gather(&first, 1)?)?,
    };
    Ok(((value + (policy * POLICY_LOSS_WEIGHT)?)?, sums))
}

fn cross_entropy(logits: &Tensor, targets: &Tensor) -> Result<Tensor> {
    (log_softmax(logits, 1)? * targets)?.sum_all()?.neg()
}
