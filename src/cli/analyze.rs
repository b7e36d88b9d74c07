//! `analyze`: the best moves.

use std::time::{Duration, Instant};

use clap::Args;
use serde_json::json;

use super::position::PositionArgs;
use super::{CliContext, CliOutput, CliResult, engine_arg, flags, tablebase, to_strings};
use crate::engine::{Engine, Limits, SearchResult};
use crate::gomocup::{EngineError, EngineProgram, ExternalEngine};
use crate::play::Refusal;
use crate::record::{PlayerName, Record, Score, Skill};
use crate::rules::{Move, Position};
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
    /// Ask this Gomocup engine instead; options may follow its path, as for match
    #[arg(long, value_name = "PATH", value_parser = parse_engine, conflicts_with_all = ["nodes", "skill"])]
    engine: Option<(PlayerName, EngineProgram)>,
    /// The random seed, which breaks ties between equal moves
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    #[command(flatten)]
    position: PositionArgs,
}

fn parse_engine(text: &str) -> Result<(PlayerName, EngineProgram), String> {
    engine_arg::parse(text)?.ok_or("expected the path of an engine".into())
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
            skips_mirror_images: true,
            ..Limits::default()
        };
        let started = Instant::now();
        let (analysis, has_scores) = match self.engine {
            Some((name, mut program)) => {
                engine_arg::check(&name, &program, &[Record::new(position.clone())], language)?;
                program.threads = program.threads.or(Some(self.threads));
                let asked = ask_external_engine(program, &position, &limits);
                asked.map_err(|error| language.engine_error(&name, &error))?
            }
            None => (engine.search(&position, self.skill, &limits), true),
        };
        let seconds = started.elapsed().as_secs_f64();

        let (depth, nodes) = (analysis.depth, analysis.nodes);
        let (mut text, mut lines) = (String::new(), Vec::new());
        for line in &analysis.lines {
            let moves = to_strings(&line.moves);
            let score = Some(line.score).filter(|_| has_scores);
            let label = score.map_or("?".into(), |score| score.localize(language));
            text += &format!("{label}: {}\n", moves.join(" "));
            lines.push(json!({ "moves": moves, "win_chance": score.map(Score::win_chance) }));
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

/// Also returns whether the engine told its scores.
fn ask_external_engine(
    program: EngineProgram,
    position: &Position,
    limits: &Limits,
) -> Result<(SearchResult, bool), EngineError> {
    let (mut last, mut engine) = (SearchResult::default(), ExternalEngine::new(program, None));
    let times = Vec::from_iter(limits.time);
    let mv = engine.analyse(
        position,
        limits.multi_pv,
        &times,
        &limits.stop,
        &mut |result| last = result,
    )?;
    Ok((mv.map_or(last, SearchResult::from_move), mv.is_none()))
}
