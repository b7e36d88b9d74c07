//! `merge`: one tree from many games and libraries.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::{CliContext, CliOutput, CliResult};
use crate::record::{ParseError, ReadError, ReadOptions, Record};
use crate::store::{self, FileErrorKind};
use crate::text::say;

#[derive(Args)]
pub(super) struct MergeCommand {
    /// A .wuzi, .sgf or .lib file
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Games, collections and libraries; the first gives the rule and the orientation
    #[arg(value_name = "IN", required = true)]
    inputs: Vec<PathBuf>,
    /// Replace OUT even if it exists and is not the first input
    #[arg(long)]
    force: bool,
}

impl MergeCommand {
    pub fn run(self, context: &CliContext) -> CliResult {
        let language = context.language;
        context.check_output(&self.output, self.force)?;
        let output = self.output.canonicalize().ok();
        let is_input = self.inputs[0].canonicalize().ok() == output;
        // With OUT forgotten, the first input would be lost.
        if self.output.is_file() && !is_input && !self.force {
            let file = crate::record::printable(&self.output.to_string_lossy());
            return Err(say!(language, "would-replace-file", file).into());
        }
        let mut merged: Option<Record> = None;
        for path in &self.inputs {
            let options = ReadOptions {
                region: language.region(),
                shown: merged.as_ref().map(Record::start),
                ..ReadOptions::default()
            };
            let mut games = store::read_games(path, options)?;
            if let Some(warning) = games.iter().find_map(|game| game.warning.as_ref()) {
                context.eprint(&language.partial_read_warning(path, warning));
            }
            // A first file with one game keeps all that it has, since it may be OUT.
            let record = merged.get_or_insert_with(|| match games.len() {
                1 => games.remove(0),
                _ => Record::new(games[0].start.clone()),
            });
            let start = record.start.clone();
            if !record.edit_tree(|tree| games.iter().all(|game| tree.merge(&start, game).is_some()))
            {
                return Err(FileErrorKind::NotAGame(ReadError(ParseError::OtherStart))
                    .at(path)
                    .into());
            }
        }
        let record = merged.expect("an input is required").without_bare_tree();
        let nodes = record.tree().preorder().count() - 1;
        context.warn_of_omissions(&context.save_game(&self.output, record, self.force)?);
        Ok(CliOutput::new(
            say!(language, "moves-count", count = nodes),
            json!({ "nodes": nodes }),
        ))
    }
}
