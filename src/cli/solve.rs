//! `solve`: a proved result.

use std::time::Duration;

use clap::Args;
use serde_json::json;

use super::position::PositionArgs;
use super::{Answer, Context, Failure, flags, strings, table};
use crate::engine::{self, Limits, Proof, Score, prove_by_fours};
use crate::rules::{Board, Move, Position};
use crate::text::{Worded, say};

#[derive(Args)]
pub(super) struct SolveCommand {
    /// The time limit for a Gomoku position [default: none]
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds)]
    time: Option<Duration>,
    /// How many positions to search at most; unlike --time, this is the same on every machine
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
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
    pub fn run(self, context: &Context) -> Result<Answer, Failure> {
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
            SolveResult::Proved(score, line) => (score.words(language), strings(line)),
            SolveResult::NoWinByFours => (say!(language, "solved-none"), Vec::new()),
            SolveResult::Unknown => (say!(language, "solved-unknown"), Vec::new()),
        };
        let color = language.name("color", position.to_move());
        let text = match position.outcome() {
            Some(_) => say!(language, "game-over"),
            None => say!(language, "solved", color = color, score = score) + "\n" + &line.join(" "),
        };
        Ok(Answer {
            text: text.trim_end().into(),
            json: json!({ "result": result, "plies": plies, "line": line }),
        })
    }

    fn solve(&self, position: &Position, context: &Context) -> SolveResult {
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
            ..Limits::default()
        };
        match position.board() {
            Board::Gomoku(board) if self.vcf => match prove_by_fours(board, &limits) {
                Proof::Win(line) => SolveResult::Proved(Score::Win(line.len() as u16), line),
                Proof::None => SolveResult::NoWinByFours,
                Proof::Unknown => SolveResult::Unknown,
            },
            Board::Gomoku(board) => match engine::solve(board, &limits) {
                Some(line) => SolveResult::Proved(line.score, line.moves),
                None => SolveResult::Unknown,
            },
            Board::Watermelon(board) => {
                let Some(tablebase) = table::fetch(position.rule(), context) else {
                    return SolveResult::Unknown;
                };
                let line = tablebase.best_play(board.stones()).into_iter();
                let score = tablebase.score(board.stones());
                SolveResult::Proved(score, line.map(Move::from).collect())
            }
        }
    }
}
