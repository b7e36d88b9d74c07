//! Every click, key and answer reaches its owner, and nobody else.

use iced_test::simulator;

use super::{start_app, two_player_game};
use crate::store;

#[test]
fn a_chosen_file_is_saved_although_the_waiting_box_was_closed_or_covered() {
    let (mut ui, _folder) = two_player_game("h8 i9");
    for (keys, name) in [
        ("Escape", "closed.wuzi"),
        ("F2", "covered.wuzi"),
        ("ctrl+t", "hidden.wuzi"),
    ] {
        ui.press("ctrl+S Enter")
            .await_text("the system’s dialog")
            .press(keys)
            .choose_file(name);
        let saved = ui.wait_for(name, |ui| store::read_first_game(&ui.path(name)).ok());
        assert_eq!(saved.moves.len(), 2);
        ui.press("Escape");
    }
}

#[test]
fn our_own_file_dialog_lists_a_folder_and_asks_before_it_replaces() {
    let (mut ui, _folder) = two_player_game("h8 i9");
    ui.drop_file("old.txt", "a1")
        .await_text("Notes")
        .press("ctrl+S Enter")
        .click("Use Wuzi’s own dialog");
    ui.click("old.txt")
        .click("Save")
        .click("Replace")
        .await_text("Saved old.txt");
}

#[test]
fn a_key_does_not_reach_a_study_that_is_hidden() {
    let (mut ui, _folder) = two_player_game("a1");
    ui.drop_file("game.sgf", "(;RU[Renju];B[hh];W[ig];B[gi])")
        .await_text("Notes");
    ui.press("ctrl+t ctrl+p Escape")
        .await_text("3. Black played g7");
    ui.press("ctrl+p").await_text("4. White passed");
}

#[test]
fn undo_and_hint_work_from_the_menu_wherever_their_keys_do() {
    let (mut ui, _folder) = start_app("");
    ui.press("F1 Enter")
        .play("a1")
        .await_text("Not this one")
        .click_menu("Move", "Undo");
    assert!(!ui.shows("Not this one"));
    ui.click_menu("Move", "Hint").await_text("Show where");
    ui.drop_file("game.txt", "h8i9")
        .await_text("Notes")
        .press("Delete")
        .await_text("Deleted");
    ui.click_menu("Move", "Undo")
        .await_text("2. White played i9");
}

#[test]
fn the_second_half_of_a_double_click_on_start_places_no_stone() {
    let (mut ui, _folder) = start_app(r#", "opponent": "person""#);
    ui.size = iced::Size::new(1_200.0, 1_000.0);
    let position = ui.bounds_of("Start").center();
    ui.click_at(position).send_events(simulator::click());
    assert!(ui.shows("Click a point"));
    ui.click_at(position).await_text("Black played");
}
