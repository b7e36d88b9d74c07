//! Wuzi against data that other programs have worked out. `WUZI_TEST_DATA` names its folder.

use std::collections::BTreeSet;

use crate::program::reference::{Row, data, position, rows};
use crate::program::{Home, words};

fn set(words: &str) -> BTreeSet<&str> {
    words.split_whitespace().collect()
}

#[test]
#[ignore = "needs WUZI_TEST_DATA"]
fn every_sample_file_is_read_rightly_and_survives_a_conversion() {
    let home = Home::new();
    for row in rows("records/expected.tsv", |_| true) {
        let file = data("records/samples").join(&row["file"]);
        let mut shown = home.json(&format!("show '{}'", file.display()));
        let moves = words(&shown["moves"]);
        let counts = [&shown["games"], &shown["size"], &shown["nodes"]].map(ToString::to_string);
        assert_eq!(
            counts,
            ["games", "size", "nodes"].map(|key| row[key].clone()),
            "{row:?}"
        );
        assert_eq!(
            moves.split_whitespace().count().to_string(),
            row["moves"],
            "{row:?}"
        );
        assert_eq!(
            moves.rsplit(' ').next().unwrap(),
            row["last_move"],
            "{row:?}"
        );
        for color in ["black", "white"] {
            assert_eq!(set(&words(&shown[color])), set(&row[color]), "{row:?}");
        }
        shown["games"] = 1.into();
        home.json(&format!("convert '{}' copy.wuzi", file.display()));
        assert_eq!(
            home.json("convert copy.wuzi copy.sgf")["whole"],
            true,
            "{row:?}"
        );
        assert_eq!(home.json("show copy.sgf"), shown);
    }
}

#[test]
#[ignore = "needs WUZI_TEST_DATA"]
fn titles_are_read_in_the_encoding_that_they_really_have() {
    let home = Home::new();
    let titled = |row: &Row| row["note"].contains("the title is ");
    for row in rows("records/expected.tsv", titled) {
        home.json(&format!(
            "convert '{}' copy.sgf",
            data("records/samples").join(&row["file"]).display()
        ));
        let title = row["note"]
            .split("the title is ")
            .nth(1)
            .unwrap()
            .split(';')
            .next()
            .unwrap();
        assert!(
            std::fs::read_to_string(home.file("copy.sgf"))
                .unwrap()
                .contains(title),
            "{title}"
        );
    }
}

#[test]
#[ignore = "needs WUZI_TEST_DATA"]
fn the_shortest_wins_by_fours_are_found_and_their_lines_win() {
    let home = Home::new();
    // All of them, and the longer wins, would take minutes in a test build.
    let is_short = |row: &Row| row["plies"].parse().is_ok_and(|plies: u32| plies <= 21);
    for row in rows("gomoku/wins.tsv", |row| {
        row["kind"] == "none" || is_short(row)
    })
    .iter()
    .step_by(5)
    {
        let proof = home.json(&format!("solve --vcf {}", position(row)));
        assert!(home.is_proved(row, &proof), "{row:?}");
    }
}

#[test]
#[ignore = "needs WUZI_TEST_DATA"]
fn every_win_by_threats_but_one_is_proved_within_ten_million_nodes_and_its_line_wins() {
    let home = Home::new();
    for row in rows("gomoku/wins.tsv", |row| row["kind"] == "VCT") {
        // This one is not proved in forty million either.
        if row["id"] != "w0485" {
            let proof = home.json(&format!("solve --nodes 10000000 {}", position(&row)));
            assert!(home.is_proved(&row, &proof), "{row:?}");
        }
    }
}

#[test]
#[ignore = "needs WUZI_TEST_DATA"]
fn every_forbidden_point_is_found_and_no_other() {
    let home = Home::new();
    for row in rows("gomoku/renju-forbidden.tsv", |_| true) {
        let shown = home.json(&format!(
            "show --rule renju --black-stones '{}' --white-stones '{}'",
            row["black"], row["white"]
        ));
        assert_eq!(
            set(&words(&shown["forbidden"])),
            set(&row["forbidden"]),
            "{row:?}"
        );
    }
}

#[test]
#[ignore = "needs WUZI_TEST_DATA"]
fn watermelon_moves_are_counted_right() {
    let home = Home::new();
    for row in rows("watermelon/perft.tsv", |_| true) {
        let count = home.json(&format!(
            "perft --position '{}' --depth {}",
            row["position"], row["depth"]
        ));
        assert_eq!(count["nodes"].to_string(), row["nodes"], "{row:?}");
    }
}

#[test]
#[ignore = "needs WUZI_TEST_DATA"]
fn watermelon_groups_are_captured_right() {
    let home = Home::new();
    for row in rows("watermelon/captures.tsv", |_| true) {
        let after = home.json(&format!(
            "show --position '{}' --moves {}",
            row["position"], row["move"]
        ));
        assert_eq!(after["position"], row["position_after"], "{row:?}");
    }
}

/// Every row of `values.tsv` is checked inside the crate, where the table is loaded only once.
#[test]
#[ignore = "needs WUZI_TEST_DATA"]
fn solve_waits_for_the_table_and_rebuilds_a_damaged_one() {
    let home = Home::new();
    let check = |value: &str| {
        let row = &rows("watermelon/values.tsv", |row| row["value"] == value)[0];
        let solved = home.json(&format!("solve --position '{}'", row["position"]));
        assert_eq!(solved["result"], value);
        assert_eq!(solved["plies"].as_u64(), row["plies"].parse().ok());
    };
    check("win");
    let table = home.file("cache/watermelon-1.table");
    let whole = std::fs::read(&table).unwrap();
    check("draw");
    let mut damaged = whole.clone();
    damaged[whole.len() / 2] ^= 1;
    std::fs::write(&table, damaged).unwrap();
    check("loss");
    assert!(std::fs::read(&table).unwrap() == whole);
}
