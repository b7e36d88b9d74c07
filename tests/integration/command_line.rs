//! `wuzi-cli`, as a script sees it.

use std::fs;

use crate::program::{Home, words};
use serde_json::json;

const TWO_PEOPLE: &str = "play --black human:Lin --white human:小波";
const BLACK_WINS: &str = "h8, a1, i8, a2, j8, a3, k8, a4, l8";

#[test]
fn show_tells_the_position_after_set_up_stones_and_moves() {
    let shown =
        Home::new().json("show --size 9 --black-stones 'a1 b2' --to-move white --moves e5f6");
    let expected = json!({
        "rule": "freestyle", "size": 9, "games": 1, "moves": ["e5", "f6"], "nodes": 2,
        "black": ["a1", "b2", "f6"], "white": ["e5"], "to_move": "white",
        "result": null, "forbidden": [], "position": null,
    });
    assert_eq!(shown, expected);
}

#[test]
fn bad_input_names_its_cause_and_wrong_usage_has_its_own_status() {
    let home = Home::new();
    fs::write(home.file("cut.wuzi"), r#"{"format": "wuzi", "vers"#).unwrap();
    fs::write(
        home.file("new.wuzi"),
        r#"{"format": "wuzi", "version": 99}"#,
    )
    .unwrap();
    for (arguments, cause) in [
        ("show --moves h8h8", "already a stone on h8"),
        ("show --moves p1", "p1 is not on the board"),
        ("show --rule watermelon --moves 1-20", "20 is not next to 1"),
        ("show missing.wuzi", "missing.wuzi. There is no such file"),
        ("show cut.wuzi", "cut.wuzi. The file is truncated"),
        ("show new.wuzi", "format version 99"),
        (
            "analyze --rule watermelon --skill master",
            "Watermelon Chess has no skill called master",
        ),
        ("play --black human:Lin --white human:Lin", "Both players"),
    ] {
        let error = home.error(arguments);
        assert!(error.contains(cause), "{arguments}: {error}");
    }
    for arguments in ["", "show --size 4", "perft", "play --black wizard"] {
        assert_eq!(
            home.run(arguments, "").status.code(),
            Some(2),
            "{arguments}"
        );
    }
}

#[test]
fn a_finished_game_counts_once_however_often_it_is_finished() {
    let home = Home::new();
    let lines = BLACK_WINS.replace("l8", "save game.wuzi, l8");
    assert_eq!(home.typing(TWO_PEOPLE, &lines)["result"], "black");
    assert_eq!(home.typing("play game.wuzi", "o15, a5")["result"], "white");
    assert_eq!(home.statistics(), "Lin 1-0-0, 小波 0-1-0");
}

#[test]
fn refused_lines_change_nothing_and_a_draw_needs_a_yes() {
    let home = Home::new();
    let lines = "h8, h8, nonsense, yes, draw, i9, no, i9, undo, j10, draw, yes";
    let end = home.typing(TWO_PEOPLE, lines);
    assert_eq!(
        (words(&end["moves"]), &end["result"]),
        ("h8 j10".into(), &json!("draw"))
    );
}

#[test]
fn undo_against_the_computer_returns_to_the_persons_turn_and_a_seed_repeats_the_game() {
    let play = || Home::new().typing("play --white intermediate --seed 7", "h8, a1, undo, o1");
    let moves = play()["moves"].clone();
    assert_eq!(
        (&moves[0], &moves[2], moves.as_array().unwrap().len()),
        (&json!("h8"), &json!("o1"), 4)
    );
    assert_eq!(play()["moves"], moves);
}

#[test]
fn wzq_holds_the_stones_of_a_19_line_board_and_refuses_others() {
    let home = Home::new();
    home.typing(
        &format!("{TWO_PEOPLE} --size 19"),
        "a19, s1, j10, save big.wuzi",
    );
    let told = String::from_utf8(home.run("convert big.wuzi big.wzq", "").stderr).unwrap();
    assert!(told.contains("the order of the moves"), "{told}");
    let shown = home.json("show big.wzq");
    let stones = [&shown["black"], &shown["white"]].map(words);
    assert_eq!(
        (stones, &shown["to_move"]),
        (["a19 j10".into(), "s1".into()], &json!("white"))
    );

    home.typing(TWO_PEOPLE, "h8, save small.wuzi");
    assert!(
        home.error("convert small.wuzi big.wzq")
            .contains("only 19×19")
    );
    assert_eq!(home.json("show big.wzq"), shown);
}

#[test]
fn analyze_and_solve_find_a_win_by_fours() {
    let home = Home::new();
    let position = "--black-stones 'e5 f5 g5 h6 h7' --white-stones 'd5 a1 a15 o1 o15'";
    let analysis = home.json(&format!("analyze {position} --nodes 20000 --lines 2"));
    assert_eq!(
        (&analysis["best"], &analysis["lines"][0]["win_chance"]),
        (&json!("h5"), &json!(1.0))
    );
    assert_eq!(analysis["lines"].as_array().unwrap().len(), 2);
    let proof = home.json(&format!("solve {position} --vcf"));
    assert_eq!(
        (&proof["result"], &proof["plies"]),
        (&json!("win"), &json!(5))
    );
    let line = words(&proof["line"]);
    assert_eq!(
        home.json(&format!("show {position} --moves '{line}'"))["result"],
        "black"
    );
}

#[test]
fn a_match_writes_games_that_can_be_read() {
    let home = Home::new();
    let score = home.json("match beginner novice --games 4 --seed 1 --out games.wuzi");
    assert_eq!((&score["wins"], &score["losses"]), (&json!(4), &json!(0)));
    let second = home.json("show games.wuzi --index 2");
    assert_eq!(
        (&second["games"], &second["result"]),
        (&json!(4), &json!("white"))
    );
    assert!(!home.file("cache").exists(), "Gomoku needs no table");

    std::fs::write(home.file("won"), "h8a1h9a2h10a3h11a4h12").unwrap();
    assert!(
        home.error("match novice novice --openings won")
            .contains("is over")
    );
}

#[test]
#[cfg(not(feature = "train"))]
fn a_build_that_cannot_train_says_how_to_get_one() {
    let error = Home::new().error("train --out weights");
    assert!(error.contains("--features train"), "{error}");
}

#[test]
#[cfg(feature = "train")]
fn a_network_is_trained_on_a_shard_that_it_cannot_replace() {
    let home = Home::new();
    home.json("self-play shard --seed 1 --games 2 --nodes 50 --size 9");
    assert!(
        home.error("train shard --out shard")
            .contains("other than weights")
    );
    let trained = home.json("train shard --out weights --epochs 1");
    assert!(trained["positions"].as_u64() > Some(0) && trained["value_loss"].is_null());
    assert!(
        home.error("train weights --out more")
            .contains("does not hold games")
    );
    let played =
        home.json("self-play shard --seed 1 --games 3 --nodes 50 --size 9 --weights weights");
    assert_eq!(played["games"], 3);
}

#[test]
fn watermelon_chess_is_played_to_a_capture_that_ends_it() {
    let home = Home::new();
    let end = home.typing(
        &format!("{TWO_PEOPLE} --position 'wb.b.b.w.w.bw....b... b'"),
        "17-16",
    );
    assert_eq!(
        (&end["result"], words(&end["white"])),
        (&json!("black"), "7 9".into())
    );
    assert_eq!(home.json("perft --rule watermelon --depth 3")["nodes"], 147);
}

#[cfg(all(feature = "gui", target_os = "linux"))]
#[test]
fn without_a_display_the_window_points_to_the_terminal() {
    let home = Home::new();
    let mut command = home.command(env!("CARGO_BIN_EXE_wuzi"));
    for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(variable);
    }
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("wuzi-cli play"));
}

#[test]
fn an_opening_rule_survives_a_save_and_the_statistics_follow_its_swaps() {
    let home = Home::new();
    let opening = "a1, h8, h9, i9, swap, g10, 2, i8, save half.wuzi, stay";
    home.typing(
        &format!("{TWO_PEOPLE} --rule renju --opening soosyrv-8"),
        opening,
    );
    let end = home.typing("play half.wuzi", "stay, i8, j10, a1, j10, resign");
    assert_eq!(
        (words(&end["moves"]), &end["result"]),
        ("h8 h9 i9 g10 j10".into(), &json!("black"))
    );
    assert_eq!(home.statistics(), "Lin 0-1-0, 小波 1-0-0");
}

#[test]
fn a_game_begins_with_the_named_opening_if_its_rule_has_such() {
    let home = Home::new();
    let play = |rule| format!("{TWO_PEOPLE} --rule renju --opening {rule} --named-opening d4");
    let end = home.typing(&play("taraguchi-10"), "swap, g10, quit");
    assert_eq!(words(&end["moves"]), "h8 h9 i9 g10");
    assert!(home.error(&play("swap2")).contains("Only RIF"));
}

/// People's ratings rest on the skills, so a change to the search must leave them alone.
#[test]
fn the_skills_play_the_games_that_they_always_did() {
    let play = "play --black master --white expert --seed 1 --moves f6c9h8";
    let moves = words(&Home::new().json(play)["moves"]).replace(' ', "");
    assert_eq!(moves, "f6c9h8c8e5g7f5c11c7f4g5d5h6h5e7d8e6c10c12e4g6d6i6");
}

#[test]
fn tuning_prints_values_that_can_be_tested_and_names_a_bad_one() {
    let home = Home::new();
    let tuned = home.run("tune --pairs 1 --nodes 20", "").stdout;
    let tuned = String::from_utf8(tuned).unwrap();
    let test = home.json(&format!("tune {tuned} --pairs 2 --nodes 20 --sprt 0,10"));
    let games = ["wins", "losses", "draws"].map(|key| test[key].as_u64().unwrap());
    assert_eq!(
        (games.iter().sum::<u64>(), &test["sprt"]),
        (4, &json!("open"))
    );
    for (setting, hint) in [("four_cost=99", "from 2 to 32"), ("fours=1", "four_cost,")] {
        let error = home.run(&format!("tune {setting}"), "").stderr;
        assert!(String::from_utf8(error).unwrap().contains(hint));
    }
}

#[test]
fn a_review_grades_every_move_and_goes_into_a_file() {
    let home = Home::new();
    let position = "--black-stones 'c3 d3 e3' --white-stones 'h8 i8 j8' --moves 'a15 k8 l8 g8'";
    let review = home.json(&format!("review {position} --time 0.05 --out game.wuzi"));
    let column = |key: &str| {
        json!(
            review["moves"]
                .as_array()
                .unwrap()
                .iter()
                .map(|entry| &entry[key])
                .collect::<Vec<_>>()
        )
    };
    assert_eq!(words(&column("move")), "a15 k8 l8 g8");
    assert_eq!(words(&column("grade")), "blunder best best best");
    assert_eq!(column("win_chance"), json!([0.0, 1.0, 0.0, 1.0]));
    assert!(["b3", "f3"].contains(&review["moves"][0]["best"].as_str().unwrap()));
    assert_eq!(review["turning_point"], 1);

    home.json("convert game.wuzi game.sgf");
    let sgf = std::fs::read_to_string(home.file("game.sgf")).unwrap();
    assert!(sgf.contains("Black had a win in 2 moves by fours"), "{sgf}");
    assert!(sgf.contains("C[Best (win in 1 move) – Wuzi]"), "{sgf}");
    let shown = home.json("show game.sgf");
    assert_eq!(words(&shown["moves"]), "a15 k8 l8 g8");
    assert!(
        shown["nodes"].as_u64() > Some(4),
        "the better line is a variation"
    );
}

#[cfg(all(target_os = "linux", feature = "gui"))]
#[test]
fn the_programs_add_themselves_to_the_menu_and_remove_only_that() {
    let home = Home::new();
    let other = home.file("share/applications/other.desktop");
    let added = home.json("desktop add")["files"].clone();
    let entry = fs::read_to_string(home.file("share/applications/wuzi.desktop")).unwrap();
    assert!(
        entry.contains(&format!("Exec=\"{}\" %f", env!("CARGO_BIN_EXE_wuzi"))),
        "{entry}"
    );
    let manual = fs::read_to_string(home.file("share/man/man1/wuzi-cli-review.1")).unwrap();
    assert!(manual.contains("Grade every move"), "{manual}");
    let about = fs::read_to_string(home.file("share/metainfo/app.wuzi.Wuzi.metainfo.xml")).unwrap();
    assert!(about.contains(concat!("release version=\"", env!("CARGO_PKG_VERSION"))));

    fs::write(&other, "").unwrap();
    assert_eq!(home.json("desktop remove")["files"], added);
    assert_eq!(home.json("desktop remove")["files"], json!([]));
    assert!(other.exists());
}

const FOUR_IN_A_ROW: &str = r#"{"format": "wuzi", "version": 1, "rule": "freestyle",
    "players": {"black": {"name": "Lin"}, "white": {"skill": "master", "revision": 2}},
    "moves": ["h8", "a1", "i8", "a2", "j8", "a3", "k8", "c5"]}"#;

fn home_with_a_shelved_game(game: &str) -> Home {
    let home = Home::new();
    fs::create_dir(home.file("unfinished")).unwrap();
    fs::write(home.file("unfinished/1.wuzi"), game).unwrap();
    home
}

#[test]
fn a_game_that_goes_on_under_another_rule_has_had_a_head_start() {
    let home = Home::new();
    fs::write(home.file("game.wuzi"), FOUR_IN_A_ROW).unwrap();
    home.typing("play game.wuzi --rule standard", "l8");
    assert!(
        fs::read_to_string(home.file("history.jsonl"))
            .unwrap()
            .contains("head-start")
    );
}

#[test]
fn a_shelved_game_leaves_the_shelf_when_it_ends_however_its_file_was_named() {
    let home = home_with_a_shelved_game(FOUR_IN_A_ROW);
    assert_eq!(
        home.typing("play ./unfinished/1.wuzi", "l8")["result"],
        "black"
    );
    assert!(home.unfinished().is_empty());
}

#[test]
fn a_shelved_game_that_opens_only_in_part_keeps_the_rest() {
    let damaged = FOUR_IN_A_ROW.replace("i8", "h8");
    let home = home_with_a_shelved_game(&damaged);
    home.typing("play unfinished/1.wuzi --white human", "g7, quit");
    assert_eq!(
        fs::read_to_string(home.file("unfinished/1.wuzi")).unwrap(),
        damaged
    );
}

#[test]
fn a_conversion_that_leaves_games_out_is_not_whole() {
    let home = Home::new();
    fs::write(home.file("two.wuzi"), FOUR_IN_A_ROW.repeat(2)).unwrap();
    assert_eq!(home.json("convert two.wuzi one.wuzi")["whole"], false);
    assert_eq!(
        home.json("convert two.wuzi one.wuzi --index 2")["whole"],
        true
    );
}

#[test]
fn a_match_does_not_replace_a_file_of_a_newer_version() {
    let home = Home::new();
    fs::write(
        home.file("new.wuzi"),
        r#"{"format": "wuzi", "version": 99}"#,
    )
    .unwrap();
    assert!(
        home.error("match novice novice --games 2 --out new.wuzi")
            .contains("newer")
    );
}

#[test]
fn a_conversion_can_give_a_game_its_rule() {
    let home = Home::new();
    fs::write(home.file("game.txt"), "h8i9g7").unwrap();
    home.json("convert game.txt game.sgf --rule renju");
    assert_eq!(home.json("show game.sgf")["rule"], "renju");
}

#[test]
fn a_match_reads_gomocups_offsets_and_writes_the_format_that_its_file_is_named_for() {
    let home = Home::new();
    fs::write(home.file("openings"), "0,0, 1,1, 2,0").unwrap();
    let arguments = "match novice novice --games 2 --size 20 --openings openings --out";
    home.json(&format!("{arguments} games.sgf"));
    assert!(fs::read(home.file("games.sgf")).unwrap().starts_with(b"(;"));
    let (played, opening) = (home.json("show games.sgf"), home.json("show openings"));
    assert_eq!(played["games"], 2);
    assert!(words(&played["moves"]).starts_with(&words(&opening["moves"])));
    assert!(
        home.error(&format!("{arguments} games.lib"))
            .contains(".sgf")
    );
}

#[test]
#[cfg(target_os = "linux")]
fn bash_completes_the_flags_of_a_command() {
    let home = Home::new();
    home.json("desktop add --package share");
    let script = r#". share/bash-completion/completions/wuzi-cli
        COMP_WORDS=(wuzi-cli play --open) COMP_CWORD=2
        _wuzi__cli wuzi-cli --open play
        echo "${COMPREPLY[@]}""#;
    let mut bash = std::process::Command::new("bash");
    let output = bash
        .args(["-c", script])
        .current_dir(home.path())
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), "--opening");
}
