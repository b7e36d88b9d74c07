//! What was stored once opens for good. `samples/` is a home with a file of every format, and no
//! file there is ever changed: a new version of a format gets a sample of its own.

use std::io::{BufRead, BufReader};

use crate::program::{Home, words};

#[test]
fn every_game_file_opens_with_its_rule_moves_and_variations() {
    let home = Home::of_samples();
    for (file, rule, moves, nodes) in [
        ("study.wuzi", "renju", "h8 i9 g7", 4),
        ("opening.wuzi", "renju", "h8 i9 g7 f6", 4),
        ("watermelon.wuzi", "watermelon", "13-17 11-0", 2),
        ("study.sgf", "renju", "h8 i9 g7", 4),
        ("study.lib", "renju", "h8 i9 g7", 4),
        ("study.psq", "renju", "h8 i9 g7", 3),
        ("study.txt", "freestyle", "h8 i9 g7", 3),
    ] {
        let shown = home.json(&format!("show games/{file}"));
        assert!(
            shown["rule"] == rule && shown["nodes"] == nodes,
            "{file}: {shown}"
        );
        assert_eq!(words(&shown["moves"]), moves, "{file}");
    }
    assert_eq!(
        words(&home.json("show games/position.wzq")["black"]),
        "a19 j10"
    );
}

#[test]
fn nothing_is_lost_of_a_file_in_our_own_format() {
    let home = Home::of_samples();
    let content = |name| {
        serde_json::from_slice::<serde_json::Value>(&std::fs::read(home.file(name)).unwrap())
            .unwrap()
    };
    for file in [
        "games/study.wuzi",
        "games/opening.wuzi",
        "games/watermelon.wuzi",
    ] {
        home.json(&format!("convert {file} again.wuzi"));
        assert_eq!(content("again.wuzi"), content(file));
    }
}

#[test]
fn a_network_game_goes_on_from_its_notes() {
    let (home, file) = (Home::of_samples(), "unfinished/0d1b357b7a4a0ff2.wuzi");
    assert_eq!(home.plies(&home.file(file)), 0);
    let mut child = home.start(&format!("play {file}"));
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let is_back = lines.any(|line| line.unwrap().contains("played f6"));
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(is_back);
}

#[test]
#[cfg(feature = "train")]
fn a_shard_is_trained_on() {
    let trained = Home::of_samples().json("train shard.jsonl --out weights --epochs 1");
    assert!(trained["positions"].as_u64() > Some(0));
}

#[test]
fn imported_games_are_found_by_position_player_and_year() {
    let home = Home::of_samples();
    let explore = "explore --rule renju --moves 'h8 h7 g7' --player zoe";
    let moves = serde_json::json!([{"move": "i9", "games": 2, "black": 1, "white": 1, "draws": 0}]);
    assert_eq!(home.json(explore)["moves"], moves);
    assert_eq!(home.json(&format!("{explore} --years 2021"))["games"], 1);
}
