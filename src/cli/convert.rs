//! `convert`: from one file format to another.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::position::ReadArgs;
use super::{CliContext, CliOutput, CliResult};
use crate::record::Omission;
use crate::text::say;

#[derive(Args)]
pub(super) struct ConvertCommand {
    /// A game in any format that Wuzi reads
    #[arg(value_name = "IN")]
    file: PathBuf,
    /// A .wuzi, .sgf, .psq, .lib, .wzq or .txt file
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Replace OUT even if it holds several games, or parts that Wuzi cannot read
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    read: ReadArgs,
}

impl ConvertCommand {
    pub fn run(self, context: &CliContext) -> CliResult {
        let (read, games) = self.read.load_game(&self.file, context)?;
        context.check_output(&self.output, self.force)?;
        let is_read_whole = read.is_read_whole();
        let record = self.read.board.apply_to_record(read.clone())?;
        // On a board of another size an opening rule may not fit, and a review is no longer true.
        let loses_opening =
            read.metadata.any_opening().is_some() && record.metadata.any_opening().is_none();
        let loses_review = read.review.len() > record.review.len();
        let mut omissions = context.save_game(&self.output, record, self.force)?;
        omissions.extend(loses_opening.then_some(Omission::Opening));
        omissions.extend(loses_review.then_some(Omission::Comments));
        let leaves_games_out = games > 1 && self.read.index.is_none();
        if leaves_games_out {
            context.eprint(&say!(context.language, "only-first-game", games = games));
        }
        context.warn_of_omissions(&omissions);
        let is_whole = is_read_whole && omissions.is_empty() && !leaves_games_out;
        Ok(CliOutput::new("", json!({ "whole": is_whole })))
    }
}
