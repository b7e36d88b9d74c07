//! `bench`: the engine's speed, and its node count on fixed positions.

use clap::Args;
use serde_json::json;

use super::{CliContext, CliOutput, CliResult, flags};
use crate::lab;
use crate::text::say;

#[derive(Args)]
pub(super) struct BenchCommand {
    /// How many threads to search with
    #[arg(long, value_name = "N", default_value = "1", value_parser = flags::threads_parser())]
    threads: usize,
}

impl BenchCommand {
    pub fn run(self, context: &CliContext) -> CliResult {
        let (nodes, time) = lab::bench(self.threads);
        let seconds = time.as_secs_f64();
        let text = say!(
            context.language,
            "bench-result",
            nodes = nodes,
            seconds = format!("{seconds:.2}"),
            speed = (nodes as f64 / seconds) as u64
        );
        let json = json!({ "nodes": nodes, "seconds": seconds });
        Ok(CliOutput { text, json })
    }
}
