//! Every click, key and answer reaches its owner, and nobody else.

use iced_test::simulator;

use super::{start, two_people};
use crate::store;

#[test]
fn a_chosen_file_is_saved_although_the_waiting_box_was_closed_or_covered() {
    let (mut ui, _folder) = two_people("h8 i9");
    for (keys, name) in [
        ("Escape", "closed.wuzi"),
        ("F2", "covered.wuzi"),
        ("ctrl+t", "hidden.wuzi"),
    ] {
        ui.keys("ctrl+S")
            .see("the system’s dialog")
            .keys(keys)
            .choose_file(name);
        let saved = ui.wait(name, |ui| store::open_game(&ui.file(name)).ok());
        assert_eq!(saved.turns.len(), 2);
        ui.keys("Escape");
    }
}

#[test]
fn our_own_file_dialog_lists_a_folder_and_asks_before_it_replaces() {
    let (mut ui, _folder) = two_people("h8 i9");
    ui.open("old.txt", "a1")
        .see("Notes")
        .keys("ctrl+S")
        .click("Use Wuzi’s own dialog");
    ui.click("old.txt")
        .click("Save")
        .click("Replace")
        .see("Saved old.txt");
}

#[test]
fn a_key_does_not_reach_a_study_that_is_hidden() {
    let (mut ui, _folder) = two_people("a1");
    ui.open("game.sgf", "(;RU[Renju];B[hh];W[ig];B[gi])")
        .see("Notes");
    ui.keys("ctrl+t ctrl+p Escape").see("3. Black played g7");
    ui.keys("ctrl+p").see("4. White passed");
}

#[test]
fn undo_and_hint_work_from_the_menu_wherever_their_keys_do() {
    let (mut ui, _folder) = start("");
    ui.keys("F1")
        .play("a1")
        .see("Not this one")
        .menu("Move", "Undo");
    assert!(!ui.shows("Not this one"));
    ui.menu("Move", "Hint").see("Show where");
    ui.open("game.txt", "h8i9")
        .see("Notes")
        .keys("Delete")
        .see("Deleted");
    ui.menu("Move", "Undo").see("2. White played i9");
}

#[test]
fn the_second_half_of_a_double_click_on_start_places_no_stone() {
    let (mut ui, _folder) = start(r#", "opponent": "person""#);
    ui.size = iced::Size::new(1_200.0, 1_000.0);
    let position = ui.find("Start").center();
    ui.click_at(position).input(simulator::click());
    assert!(ui.shows("Click a point"));
    ui.click_at(position).see("Black played");
}
