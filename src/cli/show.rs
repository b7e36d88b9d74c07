//! `show`: a position as text.

use clap::Args;
use serde_json::json;

use super::diagram::diagram;
use super::position::PositionArgs;
use super::{Answer, Context, Failure, strings};
use crate::play::Table;
use crate::record::{Record, Seat};
use crate::rules::{Board, ByColor, Coded, Color};
use crate::text::{Language, Worded};

#[derive(Args)]
pub(super) struct ShowCommand {
    #[command(flatten)]
    position: PositionArgs,
}

impl ShowCommand {
    pub fn run(self, context: &Context) -> Result<Answer, Failure> {
        let (record, games) = self.position.record(context)?;
        Ok(Answer {
            text: describe(&Table::new(&record), &record.seats, context.language),
            json: to_json(&record, games),
        })
    }
}

/// The board, followed by a status line.
pub(super) fn describe(table: &Table, seats: &ByColor<Seat>, language: Language) -> String {
    let state = match table.outcome() {
        Some(outcome) => language.result(outcome, seats),
        None => language.turn(table.to_move()),
    };
    let last = table.last();
    let board = diagram(table.position(), last.and_then(|played| played.mv.target()));
    let mut parts = vec![state];
    parts.extend(last.map(|played| played.words(language)));
    parts.extend(table.opening().map(|opening| opening.words(language)));
    format!("{board}\n{}", parts.join(" · "))
}

pub(super) fn to_json(record: &Record, games: usize) -> serde_json::Value {
    let end = record.end();
    let diagram = match end.board() {
        Board::Watermelon(board) => Some(board.to_string()),
        Board::Gomoku(_) => None,
    };
    json!({
        "rule": end.rule().code(),
        "size": end.size(),
        "games": games,
        "moves": strings(record.main_line()),
        "nodes": record.tree().walk().count() - 1,
        "black": strings(end.stones(Color::Black)),
        "white": strings(end.stones(Color::White)),
        "to_move": end.to_move().code(),
        "result": record.outcome.map(|outcome| outcome.result_code()),
        "forbidden": strings(end.forbidden()),
        "position": diagram,
    })
}
