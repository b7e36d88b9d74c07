//! `book`: growing the computer's opening book.

use clap::Args;
use indicatif::ProgressBar;
use serde_json::json;

use super::{CliOutput, CliResult, to_strings};
use crate::lab::BookBuilder;

#[derive(Args)]
pub(super) struct BookCommand {
    /// How many positions to search for each line of the book
    #[arg(long, value_name = "N", default_value = "2000000")]
    nodes: u64,
    /// The random seed
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
}

impl BookCommand {
    pub fn run(self) -> CliResult {
        let (nodes, seed, bar) = (self.nodes, self.seed, ProgressBar::no_length());
        let lines = to_strings(BookBuilder { nodes, seed }.build(|count| {
            bar.set_length(count as u64);
            bar.inc(1);
        }));
        bar.finish_and_clear();
        Ok(CliOutput::new(lines.join("\n"), json!({ "lines": lines })))
    }
}
