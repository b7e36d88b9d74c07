//! `show`: a position as text.

use clap::Args;
use serde_json::json;

use super::diagram::diagram;
use super::position::PositionArgs;
use super::{CliContext, CliOutput, CliResult, to_strings};
use crate::play::Table;
use crate::record::{Record, Seat};
use crate::rules::{ByColor, Coded, Color, PositionKind};
use crate::text::{Language, Localize};

#[derive(Args)]
pub(super) struct ShowCommand {
    #[command(flatten)]
    position: PositionArgs,
}

impl ShowCommand {
    pub fn run(self, context: &CliContext) -> CliResult {
        let (record, games) = self.position.record_and_game_count(context)?;
        let text = diagram_with_status(&Table::new(&record), &record.seats, context.language);
        Ok(CliOutput::new(text, to_json(&record, games)))
    }
}

/// The board, followed by a status line.
pub(super) fn diagram_with_status(
    table: &Table,
    seats: &ByColor<Seat>,
    language: Language,
) -> String {
    let state = match table.outcome() {
        Some(outcome) => language.describe_result(outcome, seats),
        None => language.turn_text(table.to_move()),
    };
    let (last, opening) = (table.last_move(), table.named_opening());
    let board = diagram(table.position(), last.and_then(|played| played.mv.target()));
    let mut parts = vec![state];
    parts.extend(last.map(|played| played.localize(language)));
    parts.extend(opening.map(|opening| opening.localize(language)));
    format!("{board}\n{}", parts.join(" · "))
}

pub(super) fn to_json(record: &Record, games: usize) -> serde_json::Value {
    let end = record.end();
    let diagram = match end.kind() {
        PositionKind::Watermelon(board) => Some(board.to_string()),
        PositionKind::Gomoku(_) => None,
    };
    json!({
        "rule": end.rule().code(),
        "size": end.size(),
        "games": games,
        "moves": to_strings(record.main_line()),
        "nodes": record.tree().preorder().count() - 1,
        "black": to_strings(end.stones(Color::Black)),
        "white": to_strings(end.stones(Color::White)),
        "to_move": end.to_move().code(),
        "result": record.outcome.map(|outcome| outcome.result_code()),
        "forbidden": to_strings(end.forbidden_points()),
        "position": diagram,
    })
}
