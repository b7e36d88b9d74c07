//! `database`, `explore` and `merge`.

use std::fs;

use serde_json::json;

use crate::program::{Home, words};

#[test]
fn games_are_added_once_and_explored_in_the_orientation_asked() {
    let home = Home::new();
    let games = "black h8 h9 i9 g10\nwhite h8 g8 g7 f9\ndraw i9 h9 h8 a1\nblack h8 h8\n";
    fs::write(home.file("games.renju"), games).unwrap();
    let counts =
        |added, duplicates| json!({"added": added, "duplicates": duplicates, "refused": 1});
    assert_eq!(home.json("database add games.renju"), counts(3, 0));
    assert_eq!(home.json("database add games.renju"), counts(0, 3));
    let found = home.json("explore --rule renju --moves h8h7g7");
    assert_eq!(found["games"], 3);
    let first = json!({"move": "i6", "games": 2, "black": 1, "white": 1, "draws": 0});
    assert_eq!(found["moves"][0], first);
    assert_eq!(home.json("explore --moves h8h7g7")["games"], 0);
    assert!(
        home.error("database add nothing games.renju")
            .contains("no such file")
    );
}

#[test]
fn an_import_that_is_killed_leaves_the_database_as_it_was() {
    let home = Home::new();
    fs::write(home.file("one.renju"), "black h8 h9\n").unwrap();
    home.json("database add one.renju");
    let point = |n: u32| format!("{}{}", char::from(b'a' + (n % 15) as u8), n / 15 % 5 + 1);
    let game = |n| {
        format!(
            "white {} {}1 {}2 h8\n",
            point(n),
            &point(n / 75)[..1],
            point(n / 1_125)
        )
    };
    fs::write(
        home.file("many.renju"),
        String::from_iter((0..200_000).map(game)),
    )
    .unwrap();
    let mut import = home.start("database add many.renju");
    while !home.file("games.sqlite-journal").exists() {
        assert!(import.try_wait().unwrap().is_none());
        std::thread::yield_now();
    }
    import.kill().unwrap();
    import.wait().unwrap();
    assert_eq!(home.json("explore --rule renju")["games"], 1);
}

#[test]
fn merging_turns_each_input_to_fit_and_replaces_no_file_that_it_has_not_read() {
    let home = Home::new();
    fs::write(home.file("a.txt"), "h8h9i9g10").unwrap();
    fs::write(home.file("b.sgf"), "(;B[hh];W[hi];B[gi];W[ij];B[aa])").unwrap();
    assert_eq!(home.json("merge all.sgf a.txt b.sgf")["nodes"], 5);
    assert_eq!(
        words(&home.json("show all.sgf")["moves"]),
        "h8 h9 i9 g10 o1"
    );
    assert!(home.error("merge b.sgf a.txt").contains("--force"));
    assert_eq!(home.json("merge b.sgf b.sgf a.txt")["nodes"], 5);
}

#[test]
fn no_two_lines_mirror_each_other_whichever_engine_analyses() {
    let engine = format!("--engine '{}' --time 1", env!("CARGO_BIN_EXE_pbrain-wuzi"));
    for flags in ["--nodes 3000", &engine] {
        let found = Home::new().json(&format!("analyze --size 5 --moves c3 --lines 9 {flags}"));
        // Around the centre of this board there are five kinds of point.
        assert_eq!(found["lines"].as_array().unwrap().len(), 5, "{found}");
        assert!(found["lines"][0]["win_chance"].is_f64());
    }
}
