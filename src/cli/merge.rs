//! `merge`: one tree from many games and libraries.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::{CliContext, CliOutput, CliResult};
use crate::record::{MoveTree, ParseError, ReadError, ReadOptions, Record};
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
    /// Replace OUT even if it exists and is not among the inputs
    #[arg(long)]
    force: bool,
}

impl MergeCommand {
    pub fn run(self, context: &CliContext) -> CliResult {
        let language = context.language;
        context.check_output(&self.output, self.force)?;
        let output = self.output.canonicalize().ok();
        let is_input = self
            .inputs
            .iter()
            .any(|input| input.canonicalize().ok() == output);
        // With OUT forgotten, the first input would be lost.
        if self.output.is_file() && !is_input && !self.force {
            let file = crate::record::printable(&self.output.to_string_lossy());
            return Err(say!(language, "would-replace-file", file).into());
        }
        let mut merged: Option<(Record, MoveTree)> = None;
        for path in &self.inputs {
            let options = ReadOptions {
                region: language.region(),
                shown: merged.as_ref().map(|(first, _)| &first.start),
                ..ReadOptions::default()
            };
            let games = store::read_games(path, options)?;
            if let Some(warning) = games.iter().find_map(|game| game.warning.as_ref()) {
                context.eprint(&language.partial_read_warning(path, warning));
            }
            let (first, tree) =
                merged.get_or_insert_with(|| (games[0].clone(), MoveTree::clone(&games[0].tree())));
            let unfit = || FileErrorKind::NotAGame(ReadError(ParseError::OtherStart)).at(path);
            for game in &games {
                tree.merge(&first.start, game).ok_or_else(unfit)?;
            }
        }
        let (first, tree) = merged.expect("an input is required");
        let nodes = tree.preorder().count() - 1;
        let mut record = Record::from_tree(first.start.clone(), tree.into());
        // A game's tags went into its last comment, but a library's are those of the whole.
        if !first.has_identified_player() {
            record.metadata.tags = first.metadata.tags;
        }
        context.warn_of_omissions(&context.save_game(&self.output, record, self.force)?);
        Ok(CliOutput::new(
            say!(language, "moves-count", count = nodes),
            json!({ "nodes": nodes }),
        ))
    }
}
