//! Opening, saving and pasting games, and the study.

use std::fs;
use std::path::Path;

use iced_test::simulator;

use super::driver::{Driver, key, move_to};
use super::two_people;
use crate::store;

#[test]
fn a_file_that_cannot_be_opened_is_named_and_leaves_the_game_alone() {
    let (mut ui, _folder) = two_people("h8 i9");
    ui.open("cut.wuzi", r#"{"format": "wu"#)
        .see("cut.wuzi. The file is truncated");
    ui.keys("Escape")
        .play("j10")
        .see("Black played j10")
        .see("i9");
}

#[test]
fn a_game_that_is_left_for_another_can_be_taken_up_again_and_is_back_after_a_quit() {
    let (mut ui, folder) = two_people("h8 i9");
    ui.keys("ctrl+n Enter").see("Your previous game is in");
    ui.menu("Game", "Unfinished games…")
        .click("Lin – Bo")
        .see("White played i9");
    ui.keys("ctrl+u")
        .see("There are none")
        .keys("Escape ctrl+q");
    ui.wait("the exit", |ui| ui.has_quit.then_some(()));
    drop(ui);
    let home = store::Home::at(folder.path().into());
    while store::shelved(&home).next().is_none() {
        std::thread::yield_now();
    }
    Driver::start(folder.path())
        .see("Your game is as you left it")
        .see("i9");
}

#[test]
fn a_game_that_cannot_be_kept_is_given_up_only_after_asking() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let mut ui = Driver::start(not_a_folder.path());
    ui.click("Two players")
        .click("Start")
        .see("A problem with a file")
        .keys("Escape");
    ui.play("h8").see("A problem with a file").keys("Escape");
    ui.keys("ctrl+n Enter")
        .see("save it somewhere else")
        .click("Cancel")
        .see("h8");
    ui.keys("ctrl+n Enter")
        .click("Discard and continue")
        .see("Click a point");
}

#[test]
fn a_study_is_not_left_or_saved_in_part_without_asking() {
    let (mut ui, _folder) = two_people("a1");
    ui.open("game.sgf", "(;B[hh];W[ig])")
        .click("Previous move")
        .play("g7");
    ui.click("Close")
        .see("changes that are in no file")
        .click("Cancel");
    ui.keys("ctrl+s")
        .choose_file("game.psq")
        .see("does not hold the variations");
    assert!(!ui.file("game.psq").exists());
    ui.click("Save the rest").see("Saved game.psq");
    ui.keys("ctrl+s").choose_file("game").see("Saved game.wuzi");
    ui.click("Close").see("Black played a1");
    let saved = store::open_game(&ui.file("game.wuzi")).unwrap();
    assert_eq!(saved.tree().walk().count(), 4);
}

#[test]
fn a_game_found_in_a_collection_is_played_on_from_any_move() {
    let (mut ui, _folder) = two_people("a1");
    ui.open(
        "all.sgf",
        "(;PB[Ann];B[aa])(;PB[Cy]RU[Renju];B[hh];W[ig];B[hh])",
    );
    ui.see("Games: 2")
        .write("CY")
        .see("Games: 1")
        .keys("Enter")
        .see("Move 3 (h8)");
    ui.keys("Enter ArrowLeft")
        .click("Play from here")
        .click("Start");
    assert!(
        ui.see("Resign")
            .see("Renju")
            .see("h8")
            .shows("White to move")
    );
}

#[test]
fn a_study_keeps_its_moves_under_another_rule_and_pasted_moves_take_the_rule_on_show() {
    let (mut ui, _folder) = two_people("a1");
    ui.open("game.txt", "h8i9g7")
        .see("Notes")
        .menu("Study", "Renju")
        .keys("ctrl+c");
    assert_eq!(ui.clipboard, "h8i9g7");
    ui.clipboard = "h8h9".into();
    ui.keys("ctrl+v").see("2. White played h9");
    assert_eq!(crate::app::view::title(&ui.model), "Renju – Wuzi");
}

#[test]
fn a_click_that_piled_up_behind_the_key_that_closed_its_screen_does_nothing() {
    let (mut ui, _folder) = two_people("a1");
    ui.open("game.txt", "h8i9g7").see("Notes");
    let point = ui.point("o15");
    ui.input(
        [key("ctrl+w"), move_to(point)]
            .into_iter()
            .chain(simulator::click()),
    );
    assert!(!ui.see("Black played a1").shows("o15"));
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
            let mut ui = Driver::start(folder.path());
            if name == "history.jsonl" {
                ui.keys("ctrl+t");
            }
            ui.see(name.rsplit('/').next().unwrap())
                .keys("Escape ctrl+n");
            ui.click("Two players")
                .click("Start")
                .play("a1")
                .keys("ctrl+r Enter")
                .see("1 : 0");
            assert!(fs::read(file(name)).unwrap().starts_with(damaged), "{name}");
        }
    }
}
