//! Background work: jobs that fail, files that are locked, and exports.

use std::fs::File;

use super::driver::UiDriver;
use super::{start_app, two_player_game};
use crate::session::failing;

#[test]
fn a_job_that_panics_says_so_and_can_be_retried() {
    let (mut ui, _folder) = start_app("");
    // Each job, what starts it, and what its retry leads to.
    type Trigger = fn(&mut UiDriver) -> &mut UiDriver;
    const FIVE: &str = "h8g8i8a1j8a3k8a5l8";
    let jobs: [(_, Trigger, _); _] = [
        ("engine", |ui| ui.press("Enter").play("h8"), "White played"),
        ("file", |ui| ui.drop_file("five.txt", FIVE), "Notes"),
        (
            "analysis",
            |ui| ui.press("ArrowLeft").click("Analysis"),
            "win in 1",
        ),
        ("review", |ui| ui.click("Review"), "Stop"),
        ("judge", |ui| ui.press("ctrl+w F1 Enter g 5 Enter"), "Right"),
        ("history", |ui| ui.press("ctrl+t"), "Best times"),
    ];
    for (job, trigger, result) in jobs {
        failing::NEXT.set(job);
        trigger(&mut ui).await_text("a planted fault");
        ui.click("Retry").await_text(result);
    }
    assert!(!ui.shows("a planted fault"));
    ui.click_menu("Help", "About Wuzi").await_text("wuzi.log");
}

#[test]
fn the_window_plays_on_while_another_program_holds_its_files_and_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let locks = ["history.jsonl", "settings.lock"]
        .map(|name| File::create(folder.path().join(name)).unwrap());
    locks.iter().for_each(|file| file.lock().unwrap());
    let mut ui = UiDriver::start(folder.path());
    ui.click("Two players")
        .click("Start")
        .play("h8")
        .press("ctrl+r Enter")
        .await_text("Player 1 wins");
    ui.press("Enter")
        .play("a1")
        .press("ctrl+s Enter")
        .choose_file("next.wuzi");
    ui.press("ctrl+q ctrl+q")
        .await_text("still saving")
        .click("Cancel");
    drop(locks);
    ui.await_text("Saved next.wuzi").await_text("1 win");
    assert!(!ui.has_quit);
}

#[test]
fn a_picture_is_exported() {
    let (mut ui, _folder) = two_player_game("h8");
    ui.click_menu("Game", "Save a picture…")
        .click("SVG")
        .choose_file("board")
        .await_text("Saved board.svg");
    let svg = std::fs::read_to_string(ui.path("board.svg")).unwrap();
    assert!(svg.contains(">1</text>"));
}
