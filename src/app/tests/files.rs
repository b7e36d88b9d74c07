//! Opening, saving and pasting games, and the study.

use std::fs;
use std::path::Path;

use iced_test::simulator;

use super::driver::{UiDriver, key_press, mouse_move};
use super::two_player_game;
use crate::store;

#[test]
fn a_file_that_cannot_be_opened_is_named_and_leaves_the_game_alone() {
    let (mut ui, _folder) = two_player_game("h8 i9");
    ui.drop_file("cut.wuzi", r#"{"format": "wu"#)
        .await_text("cut.wuzi. The file is truncated");
    ui.press("Escape")
        .play("j10")
        .await_text("Black played j10")
        .await_text("i9");
}

#[test]
fn a_game_that_is_left_for_another_can_be_taken_up_again_and_is_back_after_a_quit() {
    let (mut ui, folder) = two_player_game("h8 i9");
    ui.press("ctrl+n Enter")
        .await_text("Your previous game is in");
    ui.click_menu("Game", "Unfinished games…")
        .click("Lin – Bo")
        .await_text("White played i9");
    ui.press("ctrl+u")
        .await_text("There are none")
        .press("Escape ctrl+q");
    ui.wait_for("the exit", |ui| ui.has_quit.then_some(()));
    drop(ui);
    let home = store::AppDirs::at(folder.path().into());
    while store::unfinished_games(&home).next().is_none() {
        std::thread::yield_now();
    }
    UiDriver::start(folder.path())
        .await_text("Your game is as you left it")
        .await_text("i9");
}

#[test]
fn a_game_that_cannot_be_kept_is_given_up_only_after_asking() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let mut ui = UiDriver::start(not_a_folder.path());
    ui.click("Two players")
        .click("Start")
        .await_text("A problem with a file")
        .press("Escape");
    ui.play("h8")
        .await_text("A problem with a file")
        .press("Escape");
    ui.press("ctrl+n Enter")
        .await_text("save it somewhere else")
        .click("Cancel")
        .await_text("A problem with a file")
        .press("Escape")
        .await_text("h8");
    ui.press("ctrl+n Enter")
        .click("Discard and continue")
        .await_text("Click a point");
}

#[test]
fn a_study_is_not_left_or_saved_in_part_without_asking() {
    let (mut ui, _folder) = two_player_game("a1");
    ui.drop_file("game.sgf", "(;B[hh];W[ig])")
        .click("Previous move")
        .play("g7");
    ui.click("Close")
        .await_text("changes that are in no file")
        .click("Cancel");
    ui.press("ctrl+s")
        .click("Piskvork game (.psq)")
        .await_text("does not hold the variations");
    ui.click("Save the rest")
        .choose_file("game")
        .await_text("Saved game.psq");
    ui.press("ctrl+s")
        .click("Wuzi game (.wuzi)")
        .choose_file("game")
        .await_text("Saved game.wuzi");
    ui.click("Close").await_text("Black played a1");
    let saved = store::read_first_game(&ui.path("game.wuzi")).unwrap();
    assert_eq!(saved.tree().preorder().count(), 4);
}

#[test]
fn a_game_found_in_a_collection_is_played_on_from_any_move() {
    let (mut ui, _folder) = two_player_game("a1");
    let games = "(;PB[Ann];B[aa])(;PB[Cy]RU[Renju];B[hh];W[ig];B[hh])";
    ui.drop_file("all.sgf", games)
        .await_text("2 games")
        .type_text("CY")
        .await_text("1 game")
        .press("Enter")
        .await_text("Move 3 (h8)");
    ui.press("Enter ArrowLeft")
        .click("Play from here")
        .click("Start");
    ui.await_text("Resign").await_text("Renju").await_text("h8");
    assert_eq!(ui.model.context().game.board.plies(), 1);
}

#[test]
fn a_study_keeps_its_moves_under_another_rule_and_pasted_moves_take_the_rule_on_show() {
    let (mut ui, _folder) = two_player_game("a1");
    ui.drop_file("game.txt", "h8i9g7")
        .await_text("Notes")
        .click_menu("Study", "Renju")
        .press("ctrl+c");
    assert_eq!(ui.clipboard, "h8i9g7");
    ui.clipboard = "h8h9".into();
    ui.press("ctrl+v")
        .click("Don’t save")
        .await_text("2. White played h9");
    assert_eq!(crate::app::view::title(&ui.model), "Renju – Wuzi");
}

#[test]
fn a_click_that_piled_up_behind_the_key_that_closed_its_screen_does_nothing() {
    let (mut ui, _folder) = two_player_game("a1");
    ui.drop_file("game.txt", "h8i9g7").await_text("Notes");
    let point = ui.point_pixel("o15");
    let events = [key_press("ctrl+w"), mouse_move(point)];
    ui.send_events(events.into_iter().chain(simulator::click()));
    assert!(!ui.await_text("Black played a1").shows("o15"));
}

#[test]
fn whichever_stored_file_is_damaged_the_window_plays_on_and_the_file_stays() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples");
    let [game, link, marker] =
        ["wuzi", "link", "open"].map(|end| format!("unfinished/0d1b357b7a4a0ff2.{end}"));
    for name in ["settings.json", "history.jsonl", &game, &link] {
        let whole = fs::read(samples.join(name)).unwrap();
        for damaged in &[&whole[..40], &[0xff; 99]][..crate::test_cases(1, 2)] {
            let folder = tempfile::tempdir().unwrap();
            let file = |name: &str| folder.path().join(name);
            if name.starts_with("unfinished") {
                fs::create_dir(file("unfinished")).unwrap();
                fs::copy(samples.join(&game), file(&game)).unwrap();
                fs::write(file(&marker), "").unwrap();
            }
            fs::write(file(name), damaged).unwrap();
            let mut ui = UiDriver::start(folder.path());
            if name == "history.jsonl" {
                ui.press("ctrl+t");
            }
            ui.await_text(name.rsplit('/').next().unwrap())
                .press("Escape ctrl+n");
            ui.click("Two players")
                .click("Start")
                .play("a1")
                .press("ctrl+r Enter")
                .await_text("1 : 0");
            assert!(fs::read(file(name)).unwrap().starts_with(damaged), "{name}");
        }
    }
}
