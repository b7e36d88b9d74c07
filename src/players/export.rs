//! The history as CSV, for spreadsheets.

use std::time::Duration;

use super::{History, PastGame};
use crate::rules::{Coded, Color};

const COLUMNS: [&str; 13] = [
    "date",
    "id",
    "rule",
    "size",
    "black",
    "white",
    "result",
    "by",
    "moves",
    "black_seconds",
    "white_seconds",
    "aided",
    "struck_out",
];

/// One row for each game, oldest first.
pub(crate) fn history_csv(history: &History) -> String {
    let counted = history.games().iter().map(|past| (past, false));
    let mut games =
        Vec::from_iter(counted.chain(history.struck_games().iter().map(|past| (past, true))));
    games.sort_by_key(|(past, _)| past.at);
    let rows = games
        .into_iter()
        .map(|(past, is_struck)| row(past, is_struck));
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in [COLUMNS.map(String::from)].into_iter().chain(rows) {
        writer.write_record(row).expect("it writes to memory");
    }
    let bytes = writer.into_inner().expect("it writes to memory");
    String::from_utf8(bytes).expect("every cell is text")
}

fn row(past: &PastGame, is_struck: bool) -> [String; COLUMNS.len()] {
    let game = &past.summary;
    let name = |color: Color| {
        game.seats[color]
            .export_name()
            .map(text_cell)
            .unwrap_or_default()
    };
    let seconds = |time: Duration| format!("{:.1}", time.as_secs_f64());
    [
        past.at.to_string(),
        // An id such as 12e4 would be read as a number.
        format!("#{}", game.id),
        game.rule.code().into(),
        game.size.map(|size| size.to_string()).unwrap_or_default(),
        name(Color::Black),
        name(Color::White),
        game.outcome.result_code().into(),
        game.outcome.cause_code().into(),
        game.moves.to_string(),
        seconds(game.thinking_time[Color::Black]),
        seconds(game.thinking_time[Color::White]),
        game.is_assisted.to_string(),
        is_struck.to_string(),
    ]
}

/// An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date.
fn text_cell(name: String) -> String {
    // Where the list separator is a semicolon, a spreadsheet starts a new cell after one.
    let name = name.replace(';', ";'");
    if name.starts_with(char::is_alphabetic) {
        name
    } else {
        format!("'{name}")
    }
}

#[cfg(test)]
mod tests {
    use super::super::history::tests::{game_won_by_black, history_of};
    use super::*;
    use crate::players::HistoryEdit;
    use crate::record::GameId;

    #[test]
    fn a_name_stays_text_and_a_struck_game_is_marked() {
        let mut history = history_of(&[
            game_won_by_black(1, "=1+1", "林, \"Bo\""),
            game_won_by_black(2, "007", "expert"),
            game_won_by_black(3, "a;=1+1", "@x"),
        ]);
        history.apply_edit(
            HistoryEdit::StrikeOut(GameId(3)),
            jiff::Timestamp::UNIX_EPOCH,
        );
        let text = history_csv(&history);
        let rows = csv::Reader::from_reader(text.as_bytes()).into_records();
        let cells = |row: csv::StringRecord| [4, 5, 6, 12].map(|column| row[column].to_owned());
        assert_eq!(
            Vec::from_iter(rows.map(|row| cells(row.unwrap()))),
            [
                ["'=1+1", "林, \"Bo\"", "black", "false"],
                ["'007", "Wuzi (expert)", "black", "false"],
                ["a;'=1+1", "'@x", "black", "true"],
            ]
        );
    }
}
