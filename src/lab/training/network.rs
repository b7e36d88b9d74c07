//! The whole network while it is trained.

use candle_core::backprop::GradStore;
use candle_core::{Result, Tensor};
use fastrand::Rng;
use rayon::prelude::*;

use super::batch::{Batch, active_points};
use super::embeddings::FloatEmbeddings;
use super::examples::{Dataset, Example};
use super::head::FloatHead;
use super::loss::{LossSums, loss};
use crate::engine::Network;
use crate::rules::{ByColor, Color};

/// The examples in one pass. More would not fit in the processor's cache.
const PASS_SIZE: usize = 128;

pub(super) struct FloatNetwork {
    pub embeddings: FloatEmbeddings,
    /// One for both colours, or black's and white's.
    pub heads: Vec<FloatHead>,
}

impl FloatNetwork {
    /// Each colour has its own weights if `per_color`, as Renju needs.
    pub fn new(base: Option<&Network>, per_color: bool, rng: &mut Rng) -> Result<Self> {
        let movers = [Color::Black]
            .into_iter()
            .chain(per_color.then_some(Color::White));
        Ok(Self {
            embeddings: FloatEmbeddings::new(base, per_color, rng)?,
            heads: movers
                .map(|mover| FloatHead::new(base, mover, rng))
                .collect::<Result<_>>()?,
        })
    }

    pub fn quantise(&self) -> Result<Network> {
        let head = |mover| self.heads[self.head_index(mover)].to_head(mover);
        let heads = ByColor::new(head(Color::Black)?, head(Color::White)?);
        let mut network = Network::with_zero_embeddings(heads);
        self.embeddings.write_to(&mut network)?;
        Ok(network)
    }

    pub fn losses(&self, dataset: &Dataset, examples: &[Example]) -> Result<LossSums> {
        let halves = self.embeddings.halves()?.quantised.as_detached_tensor();
        let mut total = LossSums::default();
        for part in examples.chunks(super::BATCH_SIZE) {
            total += self.run_passes(dataset, part, &halves, |_| Ok(()))?.0;
        }
        Ok(total)
    }

    /// The losses, and the gradients of their sum. There must be an example.
    pub fn gradients(
        &self,
        dataset: &Dataset,
        examples: &[Example],
    ) -> Result<(LossSums, GradStore)> {
        let halves = self.embeddings.halves()?;
        let (losses, passes) = self.run_passes(dataset, examples, &halves.quantised, |loss| {
            // The store also holds a gradient for each constant.
            let mut all = loss.backward()?;
            let variables = self
                .heads
                .iter()
                .flat_map(|head| &head.0)
                .chain([&halves.quantised]);
            Ok(Vec::from_iter(
                variables.map(|variable| all.remove(variable)),
            ))
        })?;
        let total = |index: usize| {
            let mut terms = passes.iter().filter_map(|pass| pass[index].clone());
            terms
                .next()
                .map(|first| terms.try_fold(first, |sum, term| sum + term))
                .transpose()
        };
        let head_variables = Vec::from_iter(self.heads.iter().flat_map(|head| &head.0));
        let of_halves = total(head_variables.len())?.expect("every pass uses the halves");
        let mut gradients = halves.backward(&of_halves.detach())?;
        for (index, variable) in head_variables.into_iter().enumerate() {
            if let Some(gradient) = total(index)? {
                gradients.insert(variable, gradient);
            }
        }
        Ok((losses, gradients))
    }

    fn head_index(&self, mover: Color) -> usize {
        mover as usize % self.heads.len()
    }

    /// Runs forward passes in parallel, each on examples of about the same number of active points,
    /// and gives each one's loss to `finish`.
    fn run_passes<T: Send>(
        &self,
        dataset: &Dataset,
        examples: &[Example],
        halves: &Tensor,
        finish: impl Fn(Tensor) -> Result<T> + Sync,
    ) -> Result<(LossSums, Vec<T>)> {
        let with_points = |&it: &Example| (it, Vec::from_iter(active_points(dataset, it).iter()));
        let mut examples = Vec::from_par_iter(examples.par_iter().map(with_points));
        let head_of = |(example, _): &(Example, _)| self.head_index(example.mover());
        examples.sort_by_key(|it| (head_of(it), it.1.len()));
        let by_head = examples.chunk_by(|a, b| head_of(a) == head_of(b));
        let passes = Vec::from_iter(by_head.flat_map(|it| it.chunks(PASS_SIZE)));
        let run = |examples: &[_]| {
            let batch = Batch::new(dataset, examples, &self.embeddings.view_indices)?;
            let logits = self.heads[head_of(&examples[0])].forward(halves, &batch)?;
            let (loss, sums) = loss(&logits, &batch)?;
            Ok((sums, finish(loss)?))
        };
        let (mut total, mut results) = (LossSums::default(), Vec::new());
        for (sums, result) in passes
            .into_par_iter()
            .map(run)
            .collect::<Result<Vec<_>>>()?
        {
            total += sums;
            results.push(result);
        }
        Ok((total, results))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::gomoku::network::logits_after;
    use crate::lab::SelfPlayGenerator;
    use crate::rules::{Position, Rule};

    #[test]
    fn the_trainer_and_the_engine_compute_the_same_logits() -> Result<()> {
        for (rule, is_random) in [
            (Rule::Freestyle, true),
            (Rule::Freestyle, false),
            (Rule::Renju, false),
        ] {
            let self_play = SelfPlayGenerator {
                start: Position::start(rule),
                seed: 1,
                nodes: 30,
                network: None,
            };
            let mut dataset = Dataset::default();
            dataset.add_game(&self_play.play_game(1)).unwrap();
            assert!(dataset.training.len() >= 4);
            let base = (!is_random).then(|| Network::strongest(rule));
            let trained =
                FloatNetwork::new(base.as_deref(), dataset.has_renju, &mut Rng::with_seed(0))?;
            let (network, halves) = (trained.quantise()?, trained.embeddings.halves()?.quantised);
            for &example in &dataset.training {
                let active = Vec::from_iter(active_points(&dataset, example).iter());
                let views = &trained.embeddings.view_indices;
                let batch = Batch::new(&dataset, &[(example, active.clone())], views)?;
                let logits =
                    trained.heads[trained.head_index(example.mover())].forward(&halves, &batch)?;
                let (value, policy) =
                    logits_after(&network, rule, dataset.moves_leading_to(example));
                // The engine rounds the value, and each of a policy logit's three terms, to 1/200.
                assert!((logits.value.to_vec1::<f32>()?[0] - value).abs() < 0.006);
                for (cell, logit) in active.iter().zip(&logits.policy.to_vec2::<f32>()?[0]) {
                    match policy.get(cell) {
                        Some(expected) => assert!((logit - expected).abs() < 0.016),
                        None => assert!(*logit < -1e3),
                    }
                }
            }
        }
        Ok(())
    }
}
