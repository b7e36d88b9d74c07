//! `analyze`: the best moves.

use std::time::{Duration, Instant};

use clap::Args;
use serde_json::json;

use super::position::PositionArgs;
use super::{CliContext, CliOutput, CliResult, flags, tablebase, to_strings};
use crate::engine::{Engine, Limits};
use crate::play::Refusal;
use crate::record::Skill;
use crate::rules::Move;
use crate::text::{Localize, say};

#[derive(Args)]
pub(super) struct AnalyzeCommand {
    /// How long to search [default: 1, or no limit with --nodes]
    #[arg(long, value_name = "SECONDS", value_parser = flags::parse_seconds)]
    time: Option<Duration>,
    /// How many positions to search
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// How many threads to search with, in Gomoku
    #[arg(long, value_name = "N", default_value = "1", value_parser = flags::threads_parser())]
    threads: usize,
    /// How many of the best moves to show
    #[arg(long, value_name = "K", default_value = "1", value_parser = flags::count_parser())]
    lines: usize,
    /// Search at this skill [default: full strength within the limits]
    #[arg(long, value_parser = flags::coded_parser::<Skill>(), ignore_case = true)]
    skill: Option<Skill>,
    /// The random seed, which breaks ties between equal moves
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    #[command(flatten)]
    position: PositionArgs,
}

impl AnalyzeCommand {
    pub fn run(self, context: &CliContext) -> CliResult {
        let (position, language) = (self.position.position(context)?, context.language);
        if position.outcome().is_some() {
            return Err(Refusal::GameOver.into());
        }
        let mut engine = Engine::new(self.seed);
        if let Some(skill) = self.skill {
            flags::check_skill_available(skill, position.rule(), language)?;
        }
        let tablebase = match self.skill {
            Some(Skill::Unlimited) => tablebase::load_or_build(position.rule(), context),
            None => tablebase::load_cached(position.rule(), context),
            Some(_) => None,
        };
        if let Some(tablebase) = tablebase {
            engine.set_tablebase(tablebase);
        }
        let default_time = self.nodes.is_none().then_some(Duration::from_secs(1));
        let limits = Limits {
            time: self.time.or(default_time),
            nodes: self.nodes,
            threads: self.threads,
            multi_pv: self.lines,
            ..Limits::default()
        };
        let started = Instant::now();
        let analysis = engine.search(&position, self.skill, &limits);
        let seconds = started.elapsed().as_secs_f64();

        let (depth, nodes) = (analysis.depth, analysis.nodes);
        let (mut text, mut lines) = (String::new(), Vec::new());
        for line in &analysis.lines {
            let moves = to_strings(&line.moves);
            text += &format!("{}: {}\n", line.score.localize(language), moves.join(" "));
            lines.push(json!({ "moves": moves, "win_chance": line.score.win_chance() }));
        }
        text += &say!(
            language,
            "searched",
            depth = depth,
            nodes = nodes,
            seconds = format!("{seconds:.2}")
        );
        let best = analysis.best_move().as_ref().map(Move::to_string);
        let json = json!({
            "best": best, "depth": depth, "nodes": nodes, "seconds": seconds, "lines": lines,
        });
        Ok(CliOutput { text, json })
    }
}
