//! Jobs that fail, and a disk that is held up.

use std::fs::File;

use super::driver::Driver;
use super::{start, two_people};
use crate::session::failing;

#[test]
fn a_job_that_panics_says_so_and_can_be_retried() {
    let (mut ui, _folder) = start("");
    let mut fail = |job, cause: fn(&mut Driver) -> &mut Driver, result| {
        failing::NEXT.set(job);
        cause(&mut ui)
            .see("a planted fault")
            .click("Retry")
            .see(result);
    };
    fail("engine", |ui| ui.keys("Enter").play("h8"), "White played");
    fail(
        "file",
        |ui| ui.open("five.txt", "h8g8i8a1j8a3k8a5l8"),
        "Notes",
    );
    fail(
        "analysis",
        |ui| ui.keys("ArrowLeft").click("Analysis"),
        "win in 1",
    );
    fail("review", |ui| ui.click("Review"), "Stop");
    fail("judge", |ui| ui.keys("ctrl+w F1 g 7 Enter"), "Next lesson");
    fail("history", |ui| ui.keys("ctrl+t"), "Best times");
    assert!(!ui.shows("a planted fault"));
    ui.menu("Help", "About Wuzi").see("wuzi.log");
}

#[test]
fn the_window_plays_on_while_another_program_holds_its_files_and_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let locks = ["history.jsonl", "settings.lock"]
        .map(|name| File::create(folder.path().join(name)).unwrap());
    locks.iter().for_each(|file| file.lock().unwrap());
    let mut ui = Driver::start(folder.path());
    ui.click("Two players")
        .click("Start")
        .play("h8")
        .keys("ctrl+r Enter")
        .see("Player 1 wins");
    ui.keys("Enter")
        .play("a1")
        .keys("ctrl+s")
        .choose_file("next.wuzi");
    ui.keys("ctrl+q ctrl+q").see("still saving").click("Cancel");
    drop(locks);
    ui.see("Saved next.wuzi").see("1–0–0");
    assert!(!ui.has_quit);
}

#[test]
fn a_picture_is_exported() {
    let (mut ui, _folder) = two_people("h8");
    ui.menu("Study", "Save a picture…")
        .choose_file("board.svg")
        .see("Saved board.svg");
    assert!(
        std::fs::read_to_string(ui.file("board.svg"))
            .unwrap()
            .contains(">1</text>")
    );
}
