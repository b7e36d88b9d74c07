//! `openings` and `self-play`: making games for matches and for training.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use indicatif::ProgressBar;
use serde_json::json;

use super::position::RuleAndSizeArgs;
use super::{CliContext, CliOutput, CliResult, flags, to_strings};
use crate::engine::{Engine, Network};
use crate::lab::{self, SelfPlayGenerator};
use crate::rules::Position;
use crate::store::{self, FileError, FileErrorKind};
use crate::text::say;

/// How far the win chance after an opening may be from 0.5.
const MAX_IMBALANCE: f64 = 0.08;

#[derive(Args)]
pub(super) struct GenerateOpeningsCommand {
    /// How many openings to find
    #[arg(long, value_name = "N", default_value = "100", value_parser = flags::count_parser())]
    count: usize,
    /// How many positions to search to evaluate each opening
    #[arg(long, value_name = "N", default_value = "50000")]
    nodes: u64,
    #[command(flatten)]
    board: RuleAndSizeArgs,
    /// The random seed
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
}

impl GenerateOpeningsCommand {
    pub fn run(self, context: &CliContext) -> CliResult {
        let start = empty_gomoku_board(&self.board, context)?;
        let bar = ProgressBar::new(self.count as u64);
        let (mut engine, mut rng) = (Engine::new(self.seed), fastrand::Rng::with_seed(self.seed));
        let criteria = (self.nodes, MAX_IMBALANCE);
        let mut seen = HashSet::new();
        // The attempts are limited, since a small board may have too few openings.
        let attempt = |_| lab::balanced_opening(&start, &mut engine, criteria, &mut rng);
        let attempts = (0..2 * self.count).map(attempt).map(to_strings);
        let distinct = attempts.filter(|moves| seen.insert(moves.clone()));
        let openings: Vec<_> = bar.wrap_iter(distinct.take(self.count)).collect();
        bar.finish_and_clear();
        let lines: Vec<_> = openings.iter().map(|moves| moves.concat()).collect();
        let text = lines.join("\n");
        Ok(CliOutput::new(text, json!({ "openings": openings })))
    }
}

#[derive(Args)]
pub(super) struct SelfPlayCommand {
    /// The file to write the games to; an incomplete one is continued
    shard: PathBuf,
    /// The random seed; give each shard its own
    #[arg(long, value_name = "N")]
    seed: u64,
    /// How many games the shard should hold
    #[arg(long, value_name = "N", default_value = "1000")]
    games: u64,
    /// How many positions to search for a move
    #[arg(long, value_name = "N", default_value = "5000")]
    nodes: u64,
    /// The network that plays [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    #[command(flatten)]
    board: RuleAndSizeArgs,
}

impl SelfPlayCommand {
    pub fn run(self, context: &CliContext) -> CliResult {
        let start = empty_gomoku_board(&self.board, context)?;
        let network = self.weights.as_deref().map(read_network).transpose()?;
        let play = SelfPlayGenerator {
            start,
            seed: self.seed,
            nodes: self.nodes,
            network: network.map(Arc::new),
        };
        let bar = ProgressBar::new(self.games);
        let games = play.fill_shard(&self.shard, self.games, |done| bar.set_position(done))?;
        bar.finish_and_clear();
        Ok(CliOutput::new("", json!({ "games": games })))
    }
}

pub(super) fn empty_gomoku_board(
    board: &RuleAndSizeArgs,
    context: &CliContext,
) -> CliResult<Position> {
    let start = Some(board.start_position()?).filter(|start| start.size().is_some());
    Ok(start.ok_or_else(|| say!(context.language, "needs-gomoku"))?)
}

pub(super) fn read_network(path: &Path) -> Result<Network, FileError> {
    Network::from_bytes(&store::read(path)?).map_err(|_| FileErrorKind::NotWeights.at(path))
}
