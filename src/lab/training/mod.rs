//! Training the network on self-play games. `docs/training.md` has the recipe.

mod batch;
mod embeddings;
mod examples;
mod factors;
mod head;
mod loss;
mod network;
mod ops;

use candle_core::{Result, Var};
use candle_nn::{AdamW, Optimizer, ParamsAdamW};
use fastrand::Rng;

pub(crate) use examples::Dataset;
use loss::LossSums;
pub(crate) use loss::MeanLosses;
use network::FloatNetwork;

use crate::engine::Network;

const BATCH_SIZE: usize = 2_048;
/// The learning rate rises linearly for this share of the steps, and then falls to 0.
const WARM_UP_FRACTION: f64 = 0.02;
const WEIGHT_DECAY: f64 = 0.01;
/// A view's residual learns slowly and decays quickly, so that a rare view stays close to the sum of
/// its shared factors.
const RESIDUAL_WEIGHT_DECAY: f64 = 0.5;
const RESIDUAL_LR_SCALE: f64 = 0.5;

pub(crate) struct Trainer<'a> {
    /// The network to start from, in place of a random one.
    pub base: Option<&'a Network>,
    pub epochs: usize,
    /// The peak learning rate.
    pub learning_rate: f64,
    pub seed: u64,
}

impl Trainer<'_> {
    /// After each epoch, `progress` gets the losses on the training and the validation set.
    pub fn fit(
        &self,
        dataset: &Dataset,
        mut progress: impl FnMut([Option<MeanLosses>; 2]),
    ) -> Result<Network> {
        let mut rng = Rng::with_seed(self.seed);
        let per_color = dataset.has_renju || self.base.is_some_and(head::differs_by_color);
        let network = FloatNetwork::new(self.base, per_color, &mut rng)?;
        let dense = network.heads.iter().flat_map(|head| &head.0);
        let dense = dense.chain([&network.embeddings.shared]).cloned().collect();
        let residuals = vec![network.embeddings.residuals.clone()];
        let mut optimisers = [
            (adam(dense, WEIGHT_DECAY)?, 1.0),
            (adam(residuals, RESIDUAL_WEIGHT_DECAY)?, RESIDUAL_LR_SCALE),
        ];
        let mut order = dataset.training.clone();
        let (steps, mut step) = (self.epochs * order.len().div_ceil(BATCH_SIZE), 0);
        for _ in 0..self.epochs {
            rng.shuffle(&mut order);
            let mut total = LossSums::default();
            for examples in order.chunks(BATCH_SIZE) {
                let (losses, gradients) = network.gradients(dataset, examples)?;
                let done = (f64::from(step) + 0.5) / steps as f64;
                let learning_rate = self.learning_rate * (done / WARM_UP_FRACTION).min(1.0 - done);
                for (optimiser, scale) in &mut optimisers {
                    optimiser.set_learning_rate(learning_rate * *scale);
                    optimiser.step(&gradients)?;
                }
                total += losses;
                step += 1;
            }
            let validation = network.losses(dataset, &dataset.validation)?;
            progress([total.means(), validation.means()]);
        }
        network.quantise()
    }
}

fn adam(variables: Vec<Var>, weight_decay: f64) -> Result<AdamW> {
    let params = ParamsAdamW {
        beta2: 0.995,
        // Large, so that a weight that hardly matters does not wander. Gradients are sums over a batch.
        eps: 1e-2,
        weight_decay,
        ..ParamsAdamW::default()
    };
    AdamW::new(variables, params)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::engine::{Engine, Limits};
    use crate::lab::SelfPlayGenerator;
    use crate::rules::{Color, Position, Rule};

    fn trainer(base: Option<&Network>, epochs: usize) -> Trainer<'_> {
        Trainer {
            base,
            epochs,
            learning_rate: 0.01,
            seed: 0,
        }
    }

    #[test]
    fn a_random_network_learns_the_moves_of_a_game_and_the_engine_plays_them() {
        let start = Position::with_stones(9, "", "", Color::Black);
        let self_play = SelfPlayGenerator {
            start: start.clone(),
            seed: 1,
            nodes: 200,
            network: None,
        };
        let game = self_play.play_game(0);
        let mut examples = Dataset::default();
        examples.add_game(&game).unwrap();
        let mut losses = Vec::new();
        let record =
            |[training, _]: [Option<MeanLosses>; 2]| losses.push(training.unwrap().policy_loss);
        let network = trainer(None, 60).fit(&examples, record).unwrap();
        assert!(losses[59] < losses[0] / 4.0, "{losses:?}");

        let (mut engine, mut position, mut hits) = (Engine::new(0), start, 0);
        engine.set_network(Arc::new(network));
        for turn in &game.turns {
            let policy_only = engine.search(&position, None, &Limits::fixed_nodes(0));
            let first = policy_only.best_move().unwrap().to_string();
            hits += usize::from(turn.1.as_ref().is_some_and(|(best, _)| *best == first));
            position = position.with_moves(&turn.0);
        }
        let count = examples.count();
        assert!(2 * hits > count, "{hits} of {count}");
    }

    #[test]
    fn without_examples_a_network_stays_as_it_is() {
        for base in [Rule::Freestyle, Rule::Renju].map(Network::strongest) {
            let trained = trainer(Some(&base), 1).fit(&Dataset::default(), drop);
            assert!(trained.unwrap().to_bytes() == base.to_bytes());
        }
    }
}
