//! `puzzles`: generates the lines of `resources/puzzles.txt`.

use clap::Args;
use indicatif::ProgressBar;
use serde_json::json;

use super::position::RuleAndSizeArgs;
use super::{CliContext, CliOutput, CliResult, flags, tablebase, to_strings};
use crate::lab;
use crate::text::say;

#[derive(Args)]
pub(super) struct GeneratePuzzlesCommand {
    /// How many puzzles to find
    #[arg(long, value_name = "N", default_value = "100", value_parser = flags::count_parser())]
    count: usize,
    /// Find puzzles for beginners: short, and among few stones
    #[arg(long)]
    easy: bool,
    #[command(flatten)]
    board: RuleAndSizeArgs,
    /// The random seed
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
}

impl GeneratePuzzlesCommand {
    pub fn run(self, context: &CliContext) -> CliResult {
        let start = self.board.start_position()?;
        let tablebase = tablebase::load_or_build(start.rule(), context);
        let bar = ProgressBar::new(self.count as u64);
        let mut puzzles =
            lab::mine_puzzles(&start, self.count, self.easy, self.seed, tablebase, || {
                bar.inc(1)
            });
        bar.finish_and_clear();
        let count = puzzles.len();
        if count < self.count {
            context.eprint(&say!(context.language, "too-few-puzzles", count = count));
        }
        puzzles.sort_by_key(|puzzle| puzzle.difficulty);
        let lines = to_strings(puzzles);
        let text = lines.join("\n");
        Ok(CliOutput::new(text, json!({ "puzzles": lines })))
    }
}
