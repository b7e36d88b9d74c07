//! `starts`: generates `resources/watermelon-starts.txt`.

use clap::Args;
use serde_json::json;

use super::{CliContext, CliOutput, CliResult, tablebase};
use crate::lab;
use crate::rules::Rule;

#[derive(Args)]
pub(super) struct GenerateStartsCommand {
    /// How many positions to find
    #[arg(long, value_name = "N", default_value = "200", value_parser = clap::value_parser!(u16).range(..=2_000))]
    count: u16,
    /// The random seed
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
}

impl GenerateStartsCommand {
    pub fn run(self, context: &CliContext) -> CliResult {
        let tablebase = tablebase::load_or_build(Rule::Watermelon, context);
        let mine =
            |tablebase| lab::mine_watermelon_starts(tablebase, fastrand::Rng::with_seed(self.seed));
        let found = tablebase.as_deref().into_iter().flat_map(mine);
        let starts: Vec<_> = found.take(self.count.into()).collect();
        let text = starts.join("\n");
        Ok(CliOutput::new(text, json!({ "positions": starts })))
    }
}
