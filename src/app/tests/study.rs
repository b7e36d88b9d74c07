//! A study loses nothing: it saves itself, and asks before anything is replaced.

use std::fs;

use super::driver::UiDriver;
use super::{start_app, two_player_game};
use crate::app::view::title;
use crate::store::{AppDirs, StudyAutosave, unfinished_games};

/// Quits, and starts again once the locks are free.
fn restart(mut ui: UiDriver, is_free: impl Fn(&AppDirs) -> bool) -> UiDriver {
    let folder = ui.path("");
    ui.press("ctrl+q");
    ui.wait_for("the exit", |ui| ui.has_quit.then_some(()));
    drop(ui);
    while !is_free(&AppDirs::at(folder.clone())) {
        std::thread::yield_now();
    }
    UiDriver::start(&folder)
}

#[test]
fn a_study_is_back_after_a_quit_with_its_undo_and_is_saved_on_leaving() {
    let (mut ui, _folder) = start_app("");
    ui.drop_file("game.sgf", "(;B[hh];W[ig])")
        .await_text("Notes");
    ui.play("g7 g6").press("ArrowLeft");
    let mut ui = restart(ui, |home| StudyAutosave::last_left_open(home).is_some());
    ui.await_text("Your study is as you left it")
        .press("ArrowRight")
        .await_text("4. White played g6");
    assert_eq!(title(&ui.model), "*game.sgf – Wuzi");
    ui.press("ctrl+z ctrl+z");
    assert_eq!(title(&ui.model), "game.sgf – Wuzi");
    ui.press("ctrl+y ctrl+w")
        .click("Save")
        .press("Enter")
        .choose_file("club")
        .await_text("Resign");
    assert!(
        fs::read_to_string(ui.path("club.sgf"))
            .unwrap()
            .ends_with(";B[gi])\n")
    );
    let studies = ui.path("studies");
    ui.wait_for("no autosave", |_| {
        studies.read_dir().unwrap().next().is_none().then_some(())
    });
}

#[test]
fn a_resumed_game_remembers_its_file_and_asks_if_that_has_changed() {
    let (mut ui, _folder) = two_player_game("h8");
    ui.press("ctrl+s Enter")
        .choose_file("game")
        .await_text("Saved game.wuzi")
        .play("i9");
    let mut ui = restart(ui, |home| unfinished_games(home).next().is_some());
    assert_eq!(title(&ui.model), "*game.wuzi – Wuzi");
    fs::write(ui.path("game.wuzi"), "a1").unwrap();
    ui.press("ctrl+s").await_text("has changed on the disk");
    assert_eq!(fs::read(ui.path("game.wuzi")).unwrap(), b"a1");
    ui.click("Replace").await_text("Saved game.wuzi");
    assert!(
        fs::read_to_string(ui.path("game.wuzi"))
            .unwrap()
            .contains("i9")
    );
}

#[test]
fn an_assumed_rule_and_a_guessed_encoding_are_named_and_can_be_changed() {
    let (mut ui, _folder) = start_app("");
    ui.clipboard = "1. h8 i9".into();
    ui.press("ctrl+v")
        .await_text("Rule assumed: Freestyle")
        .click("Change…")
        .click("Renju");
    assert!(!ui.shows("Rule assumed") && title(&ui.model) == "*Renju – Wuzi");
    ui.press("ctrl+w").click("Don’t save");

    let path = ui.path("a.sgf");
    fs::write(&path, b"(;RU[Renju]CA[gbk]PB[\xbb\xa8\xd4\xc2];B[hh])").unwrap();
    let open = crate::app::command::Command::OpenFile(path);
    ui.run_task(iced::Task::done(crate::app::model::Message::Command(open)));
    ui.await_text("花月")
        .await_text("Text read as GBK")
        .click("Change…");
    ui.click("Western (windows-1252)").await_text("»¨ÔÂ");
}
