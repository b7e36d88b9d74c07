//! `train`: fitting a network to games from self-play. It needs the feature `train`.

use std::path::PathBuf;

use clap::Args;

use super::{CliContext, CliResult, flags};
use crate::text::say;
#[cfg(feature = "train")]
use {
    super::{CliOutput, self_play::read_network},
    crate::lab::{Dataset, MeanLosses, Trainer},
    crate::store::{self, FileErrorKind},
    serde_json::json,
};

#[derive(Args)]
pub(super) struct TrainCommand {
    /// Files of games from self-play; with none, there is no training
    shards: Vec<PathBuf>,
    /// Where to write the weights
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The initial weights [default: random ones]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// How many passes to make over the positions
    #[arg(long, value_name = "N", default_value = "6", value_parser = flags::count_parser())]
    epochs: usize,
    /// The peak learning rate, in millionths
    #[arg(long = "pace", value_name = "N", default_value = "3000", value_parser = clap::value_parser!(u16).range(1..))]
    learning_rate: u16,
    /// The random seed for the initial weights and the order of the positions
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
}

#[cfg(not(feature = "train"))]
impl TrainCommand {
    pub fn run(self, context: &CliContext) -> CliResult {
        Err(say!(context.language, "built-without-train").into())
    }
}

#[cfg(feature = "train")]
impl TrainCommand {
    pub fn run(self, context: &CliContext) -> CliResult {
        store::check_writable(&self.out)?;
        if self.out.is_file() && read_network(&self.out).is_err() {
            return Err(FileErrorKind::WouldReplaceOther.at(&self.out).into());
        }
        let base = self.from.as_deref().map(read_network).transpose()?;
        let mut examples = Dataset::default();
        for shard in &self.shards {
            examples.read_shard(shard)?;
        }
        let trainer = Trainer {
            base: base.as_ref(),
            epochs: self.epochs,
            learning_rate: f64::from(self.learning_rate) / 1e6,
            seed: self.seed,
        };
        let (language, mut epoch, mut last) = (context.language, 0, None);
        let network = trainer.fit(&examples, |losses| {
            (epoch, last) = (epoch + 1, losses[1]);
            let [train, test] = losses.map(format_losses);
            let line = say!(
                language,
                "epoch",
                epoch = epoch,
                fitted = train,
                held = test
            );
            context.eprint(&line);
        });
        let network = network.map_err(|error| error.to_string())?;
        store::write_atomically(&self.out, &network.to_bytes())?;
        Ok(CliOutput {
            text: say!(language, "trained", positions = examples.count()),
            json: json!({
                "positions": examples.count(),
                "value_loss": last.map(|means| means.value_loss),
                "move_loss": last.map(|means| means.policy_loss),
                "hit_rate": last.map(|means| means.accuracy),
            }),
        })
    }
}

#[cfg(feature = "train")]
fn format_losses(means: Option<MeanLosses>) -> String {
    let Some(means) = means else {
        return "–".into();
    };
    let (value, policy, hits) = (means.value_loss, means.policy_loss, 100.0 * means.accuracy);
    format!("{value:.4} / {policy:.3} / {hits:.1}%")
}
