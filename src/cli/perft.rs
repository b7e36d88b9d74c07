//! `perft`: counts move sequences, to compare one program's rules with another's.

use clap::Args;
use serde_json::json;

use super::position::PositionArgs;
use super::{CliContext, CliOutput, CliResult};

#[derive(Args)]
pub(super) struct PerftCommand {
    /// The length of the sequences, in plies
    #[arg(long, value_name = "N")]
    depth: u8,
    #[command(flatten)]
    position: PositionArgs,
}

impl PerftCommand {
    pub fn run(self, context: &CliContext) -> CliResult {
        let nodes = self.position.position(context)?.perft(self.depth);
        Ok(CliOutput::new(nodes.to_string(), json!({ "nodes": nodes })))
    }
}
