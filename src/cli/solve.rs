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
    /// When to give up on a Gomoku position [default: never]
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds)]
    time: Option<Duration>,
    /// Give up after this many positions, which is the same on every machine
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
        let (result, plies, score, line) = match self.solve(&position, context)? {
            SolveResult::Proved(score, line) => {
                let (result, plies) = match score {
                    Score::Win(plies) => ("win", Some(plies)),
                    Score::Loss(plies) => ("loss", Some(plies)),
                    Score::Draw | Score::Chance(_) => ("draw", None),
                };
                (result, plies, score.words(language), strings(line))
            }
            SolveResult::NoWinByFours => ("none", None, say!(language, "solved-none"), Vec::new()),
            SolveResult::Unknown => (
                "unknown",
                None,
                say!(language, "solved-unknown"),
                Vec::new(),
            ),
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

    fn solve(&self, position: &Position, context: &Context) -> Result<SolveResult, String> {
        let over = |score| SolveResult::Proved(score, Vec::new());
        Ok(
            match (position.board(), position.outcome().map(|end| end.winner())) {
                (Board::Watermelon(_), _) if self.vcf => {
                    return Err(say!(context.language, "only-gomoku"));
                }
                (_, Some(Some(winner))) if winner == position.to_move() => over(Score::Win(0)),
                (_, Some(_)) if self.vcf => SolveResult::NoWinByFours,
                (_, Some(Some(_))) => over(Score::Loss(0)),
                (_, Some(None)) => over(Score::Draw),
                (Board::Gomoku(board), None) => {
                    let limits = Limits {
                        time: self.time,
                        nodes: self.nodes,
                        ..Limits::default()
                    };
                    match self.vcf.then(|| prove_by_fours(board, &limits)) {
                        Some(Proof::Win(line)) => {
                            SolveResult::Proved(Score::Win(line.len() as u16), line)
                        }
                        Some(Proof::None) => SolveResult::NoWinByFours,
                        Some(Proof::Unknown) => SolveResult::Unknown,
                        None => engine::solve(board, &limits)
                            .map_or(SolveResult::Unknown, |line| {
                                SolveResult::Proved(line.score, line.moves)
                            }),
                    }
                }
                (Board::Watermelon(board), None) => match table::fetch(position.rule(), context) {
                    Some(tablebase) => {
                        let line = tablebase
                            .best_play(board.stones())
                            .into_iter()
                            .map(Move::from);
                        SolveResult::Proved(tablebase.score(board.stones()), line.collect())
                    }
                    None => SolveResult::Unknown,
                },
            },
        )
    }
}
