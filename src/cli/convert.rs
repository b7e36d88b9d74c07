//! `convert`: from one file format to another.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::position::{BoardArgs, load_game};
use super::{CliContext, CliOutput, CliResult, flags};
use crate::text::say;

#[derive(Args)]
pub(super) struct ConvertCommand {
    /// A game in any format that Wuzi reads
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// A .wuzi, .sgf, .psq, .lib, .wzq or .txt file
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// The number of the game in a file with several, from 1
    #[arg(long, value_name = "K", value_parser = flags::count_parser())]
    index: Option<usize>,
    #[command(flatten)]
    board: BoardArgs,
}

impl ConvertCommand {
    pub fn run(self, context: &CliContext) -> CliResult {
        let (record, games) = load_game(&self.input, self.index, context)?;
        let is_read_whole = record.warning.is_none();
        let record = self.board.apply_to_record(record)?;
        let omissions = context.save_game(&self.output, record)?;
        let leaves_games_out = games > 1 && self.index.is_none();
        if leaves_games_out {
            context.eprint(&say!(context.language, "only-first-game", games = games));
        }
        context.warn_of_omissions(&omissions);
        let is_whole = is_read_whole && omissions.is_empty() && !leaves_games_out;
        Ok(CliOutput::new("", json!({ "whole": is_whole })))
    }
}
