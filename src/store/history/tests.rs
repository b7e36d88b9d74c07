use std::fs;

use super::*;
use crate::players::game_won_by_black;
use crate::players::{Merge, PlayerColor, PlayerPreferences, standings};
use crate::record::{GameId, PlayerName};
use crate::rules::Outcome;

fn home_with(records: &[Record]) -> (AppDirs, HistoryFile, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let home = AppDirs::at(folder.path().into());
    let file = HistoryFile::new(&home);
    for record in records {
        file.add_game(record).unwrap();
    }
    (home, file, folder)
}

#[test]
fn a_games_first_result_stands_and_it_can_be_reopened() {
    let (first, mut again) = (
        game_won_by_black(1, "Lin", "Bo"),
        game_won_by_black(1, "Lin", "Bo"),
    );
    again.moves.pop();
    again.outcome = Outcome::from_codes("white", "resignation");
    let (home, file, _folder) = home_with(&[first.clone(), again]);
    let text = fs::read_to_string(home.history_path()).unwrap();
    assert_eq!(text.lines().count(), 1);
    let (history, _) = read_history(&home).unwrap();
    assert_eq!(file.read_record(&history.games()[0]).unwrap(), first);
}

#[test]
fn a_replaced_result_is_written_once_and_keeps_the_games_place_and_edits() {
    let (home, file, _folder) = home_with(&[
        game_won_by_black(1, "Lin", "Bo"),
        game_won_by_black(2, "Lin", "Bo"),
    ]);
    let [from, to] = ["Lin", "林"].map(|text| PlayerName::new(text).unwrap());
    file.add_edit(&HistoryEdit::Rename { from, to }).unwrap();
    // The second one has a swap of colours that had not arrived.
    for mut drawn in [
        game_won_by_black(1, "Lin", "Bo"),
        game_won_by_black(1, "Lin", "Bo"),
        game_won_by_black(2, "Bo", "Lin"),
    ] {
        drawn.moves.pop();
        drawn.outcome = Outcome::from_codes("draw", "unknown");
        file.replace_game(&drawn).unwrap();
    }
    let text = fs::read_to_string(home.history_path()).unwrap();
    assert_eq!(text.matches(r#""replaces":true"#).count(), 2);
    let (history, file) = read_history(&home).unwrap();
    let read = |past| file.read_record(past).unwrap();
    let games = history
        .games()
        .iter()
        .map(read)
        .map(|game| (game.seats, game.outcome));
    let drawn = |black, white| {
        (
            game_won_by_black(0, black, white).seats,
            Outcome::from_codes("draw", "unknown"),
        )
    };
    assert_eq!(
        Vec::from_iter(games),
        [drawn("林", "Bo"), drawn("Bo", "林")]
    );
}

#[test]
fn a_damaged_line_costs_that_line_only() {
    let (home, _, _folder) = home_with(&[1, 2, 3].map(|id| game_won_by_black(id, "Lin", "Bo")));
    let (mut history, file) = read_history(&home).unwrap();
    let mut bytes = fs::read(home.history_path()).unwrap();
    bytes[20] = 0xff;
    bytes.truncate(bytes.len() - 30);
    let newer_line = b"{\"version\":3,\"at\":0}\n\n";
    fs::write(home.history_path(), [newer_line, &bytes[..]].concat()).unwrap();
    let file = file.read_new_lines().unwrap().apply_to(&mut history);
    file.add_game(&game_won_by_black(4, "Lin", "Bo")).unwrap();
    let (history, file) = read_history(&home).unwrap();
    let ids = Vec::from_iter(history.games().iter().map(|past| past.summary.id.0));
    assert_eq!((ids, file.skipped_lines), (vec![2, 4], 3));
}

#[test]
fn programs_that_finish_games_at_once_lose_none() {
    let (home, file, _folder) = home_with(&[]);
    let finish = |id| assert!(file.add_game(&game_won_by_black(id, "Lin", "Bo")).unwrap());
    std::thread::scope(|scope| {
        for first in [0, 10, 20, 30] {
            scope.spawn(move || (first..first + 10).for_each(finish));
        }
    });
    let (history, file) = read_history(&home).unwrap();
    assert_eq!((history.games().len(), file.skipped_lines), (40, 0));
}

#[test]
fn renaming_and_deleting_touch_only_the_games_before_them() {
    let (home, file, _folder) = home_with(&[
        game_won_by_black(1, "Lin", "Bo"),
        game_won_by_black(2, "Bo", "expert"),
    ]);
    let [from, to, bo] = ["Lin", "林", "Bo"].map(|text| PlayerName::new(text).unwrap());
    file.add_edit(&HistoryEdit::Rename { from, to }).unwrap();
    file.add_edit(&HistoryEdit::Delete(bo)).unwrap();
    file.add_game(&game_won_by_black(2, "Bo", "expert"))
        .unwrap();
    file.add_game(&game_won_by_black(3, "Lin", "Bo")).unwrap();
    let (history, _) = read_history(&home).unwrap();
    let seats = Vec::from_iter(history.games().iter().map(|past| &past.summary.seats));
    assert_eq!(
        seats,
        [
            &game_won_by_black(0, "林", "").seats,
            &game_won_by_black(0, "Lin", "Bo").seats
        ]
    );
}

fn name(text: &str) -> PlayerName {
    PlayerName::new(text).unwrap()
}

/// Each player with their wins and losses, the leader first.
fn table(history: &History) -> String {
    let row = |row: crate::players::Standing| {
        format!("{} {}:{}", row.name, row.total.wins, row.total.losses)
    };
    Vec::from_iter(standings(history).into_iter().map(row)).join(", ")
}

#[test]
fn a_name_in_another_case_is_the_same_player_except_in_games_that_were_stored_apart() {
    let (home, file, _folder) = home_with(&[
        game_won_by_black(1, "Lin", "Bo"),
        game_won_by_black(2, "lin", "Bo"),
    ]);
    assert_eq!(table(&read_history(&home).unwrap().0), "Lin 2:0, Bo 0:2");

    let text = fs::read_to_string(home.history_path()).unwrap();
    fs::write(
        home.history_path(),
        text.replace(r#","match_names":true"#, ""),
    )
    .unwrap();
    file.add_game(&game_won_by_black(3, "L I N", "ＢＯ"))
        .unwrap();
    assert_eq!(
        table(&read_history(&home).unwrap().0),
        "Lin 2:0, lin 1:0, Bo 0:3"
    );
}

#[test]
fn a_merge_is_undone_whatever_has_happened_since() {
    let (home, _, _folder) = home_with(&[
        game_won_by_black(1, "Lin", "Bo"),
        game_won_by_black(2, "Lni", "Bo"),
        game_won_by_black(3, "Lin", "Lni"),
    ]);
    let (mut history, file) = read_history(&home).unwrap();
    let (from, into) = (name("Lni"), name("Lin"));
    file.add_edit(&HistoryEdit::Merge(Merge { id: 7, from, into }))
        .unwrap();
    file.add_edit(&HistoryEdit::Rename {
        from: name("Lin"),
        to: name("林"),
    })
    .unwrap();
    file.add_game(&game_won_by_black(4, "Bo", "lni")).unwrap();
    let file = file.read_new_lines().unwrap().apply_to(&mut history);
    assert_eq!(table(&history), "林 3:1, Bo 1:2");

    file.add_edit(&HistoryEdit::UndoMerge(7)).unwrap();
    file.read_new_lines().unwrap().apply_to(&mut history);
    assert_eq!(table(&history), "林 2:0, Bo 1:2, Lni 1:2");
    assert!(history.roster().merges().is_empty());
}

#[test]
fn a_struck_game_counts_for_nothing_and_is_restored_to_its_place() {
    let (home, file, _folder) = home_with(&[1, 2, 3].map(|id| game_won_by_black(id, "Lin", "Bo")));
    file.add_edit(&HistoryEdit::StrikeOut(GameId(2))).unwrap();
    file.add_edit(&HistoryEdit::Rename {
        from: name("Lin"),
        to: name("Mei"),
    })
    .unwrap();
    assert_eq!(table(&read_history(&home).unwrap().0), "Mei 2:0, Bo 0:2");
    file.add_edit(&HistoryEdit::Restore(GameId(2))).unwrap();
    let (history, _) = read_history(&home).unwrap();
    assert_eq!(table(&history), "Mei 3:0, Bo 0:3");
    assert!(history.games().is_sorted_by_key(|past| past.summary.id.0));
}

#[test]
fn every_edit_of_version_2_keeps_its_spelling() {
    let golden = include_str!("../../../tests/golden/history-2.jsonl");
    let preferences = PlayerPreferences {
        language: Some("ja".into()),
        text_percent: 150,
    };
    let edits = [
        HistoryEdit::SetColor(name("Lin"), PlayerColor::Teal),
        HistoryEdit::SetPreferences(name("Lin"), preferences),
        HistoryEdit::StepDone {
            player: name("Lin"),
            step: "five".into(),
        },
        HistoryEdit::Merge(Merge {
            id: 7,
            from: name("lin"),
            into: name("Lin"),
        }),
        HistoryEdit::UndoMerge(7),
        HistoryEdit::MarkDistinct([name("Tim"), name("Tom")]),
        HistoryEdit::StrikeOut(GameId(1)),
        HistoryEdit::Restore(GameId(1)),
        HistoryEdit::Withdraw(GameId(1)),
    ];
    assert_eq!(golden.lines().count(), edits.len());
    for (line, edit) in golden.lines().zip(edits) {
        let written = HistoryLineJson {
            at: 0,
            ..HistoryLineJson::of_edit(&edit)
        };
        assert_eq!(serde_json::to_string(&written).unwrap(), line);
        let Some(ParsedLine::Edit(read, _)) = parse_line(0, line.as_bytes()) else {
            panic!("{line}")
        };
        assert_eq!(format!("{read:?}"), format!("{edit:?}"));
    }
}
