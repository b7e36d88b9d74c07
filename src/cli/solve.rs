//! `solve`: a proved result.

use std::time::Duration;

use clap::Args;
use serde_json::json;

use super::position::PositionArgs;
use super::{CliContext, CliOutput, CliResult, flags, tablebase, to_strings};
use crate::engine::{self, Limits, Score, VcfResult, prove_vcf};
use crate::rules::{Move, Position, PositionKind};
use crate::text::{Localize, say};

#[derive(Args)]
pub(super) struct SolveCommand {
    /// The time limit for a Gomoku position [default: none]
    #[arg(long, value_name = "SECONDS", value_parser = flags::parse_seconds)]
    time: Option<Duration>,
    /// How many positions to search at most; unlike --time, this is the same on every machine
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// How many threads to use for a win that needs quiet moves, in Gomoku
    #[arg(long, value_name = "N", default_value = "1", value_parser = flags::threads_parser())]
    threads: usize,
    /// Ask only whether there is a win by continuous fours
    #[arg(long)]
    vcf: bool,
    #[command(flatten)]
    position: PositionArgs,
}

enum SolveResult {
    Proved(Score, Vec<Move>),
    NoWinByFours,
    Unknown,
}

impl SolveCommand {
    pub fn run(self, context: &CliContext) -> CliResult {
        let (position, language) = (self.position.position(context)?, context.language);
        if self.vcf && position.rule().is_watermelon() {
            return Err(say!(language, "only-gomoku").into());
        }
        let solved = self.solve(&position, context);
        let (result, plies) = match solved {
            SolveResult::Proved(Score::Win(plies), _) => ("win", Some(plies)),
            SolveResult::Proved(Score::Loss(plies), _) => ("loss", Some(plies)),
            SolveResult::Proved(..) => ("draw", None),
            SolveResult::NoWinByFours => ("none", None),
            SolveResult::Unknown => ("unknown", None),
        };
        let (score, line) = match solved {
            SolveResult::Proved(score, line) => (score.localize(language), to_strings(line)),
            SolveResult::NoWinByFours => (say!(language, "solved-none"), Vec::new()),
            SolveResult::Unknown => (say!(language, "solved-unknown"), Vec::new()),
        };
        let color = language.name("color", position.to_move());
        let text = match position.outcome() {
            Some(_) => say!(language, "game-over"),
            None => say!(language, "solved", color = color, score = score) + "\n" + &line.join(" "),
        };
        let json = json!({ "result": result, "plies": plies, "line": line });
        Ok(CliOutput::new(text.trim_end(), json))
    }

    fn solve(&self, position: &Position, context: &CliContext) -> SolveResult {
        if let Some(outcome) = position.outcome() {
            let score = match outcome.winner() {
                Some(winner) if winner == position.to_move() => Score::Win(0),
                _ if self.vcf => return SolveResult::NoWinByFours,
                Some(_) => Score::Loss(0),
                None => Score::Draw,
            };
            return SolveResult::Proved(score, Vec::new());
        }
        let limits = Limits {
            time: self.time,
            nodes: self.nodes,
            threads: self.threads,
            ..Limits::default()
        };
        match position.kind() {
            PositionKind::Gomoku(board) if self.vcf => match prove_vcf(board, &limits) {
                VcfResult::Win(line) => SolveResult::Proved(Score::Win(line.len() as u16), line),
                VcfResult::None => SolveResult::NoWinByFours,
                VcfResult::Unknown => SolveResult::Unknown,
            },
            PositionKind::Gomoku(_) => match engine::solve(position, &limits) {
                Some(line) => SolveResult::Proved(line.score, line.moves),
                None => SolveResult::Unknown,
            },
            PositionKind::Watermelon(board) => {
                let Some(tablebase) = tablebase::load_or_build(position.rule(), context) else {
                    return SolveResult::Unknown;
                };
                let line = tablebase.best_line(board.stones()).into_iter();
                let score = tablebase.score(board.stones());
                SolveResult::Proved(score, line.map(Move::from).collect())
            }
        }
    }
}
