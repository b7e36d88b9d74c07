//! The start dialog, the game screen and the statistics.

use super::{beginner_game_file, start_app, two_player_game};

#[test]
fn a_game_is_won_counted_renamed_and_reopened_from_the_statistics() {
    let (mut ui, _folder) = two_player_game("h8 a1 i8 a2 j8 a3 k8 a4 l8");
    ui.await_text("Lin wins").await_text("1 : 0");
    // A move typed after the end must not start the next game.
    ui.press("a 5 Enter").await_text("The game is over");
    ui.click("Play again").await_text("Click a point");
    ui.click_menu("Game", "Statistics")
        .click("Rename")
        .type_text("Mei")
        .press("Enter");
    ui.wait_for("the new name", |ui| {
        (!ui.shows("Lin") && !ui.shows("Cancel")).then_some(())
    });
    ui.await_text("Head to head")
        .press("ArrowDown ArrowDown ArrowDown")
        .click("Won")
        .await_text("Mei wins");
}

#[test]
fn the_computer_answers_hints_and_changes_its_skill() {
    let (mut ui, _folder) = start_app("");
    ui.press("Enter").play("h8").await_text("White played");
    ui.click_menu("Computer", "Novice").await_text("Novice");
    ui.click("Hint").await_text("Hint: ");
    ui.click("Undo").await_text("Click a point");
}

#[test]
fn a_win_against_the_computer_is_a_best_time_that_can_be_signed() {
    let (mut ui, _folder) = start_app("");
    let moves = ["a1", "o1", "a2", "o3", "a3", "o5", "a4", "o7"];
    ui.drop_file("game.wuzi", &beginner_game_file(&[], &[], &moves))
        .await_text("o7")
        .play("a5");
    ui.await_text("Who set this record?")
        .type_text("Mei")
        .press("Enter");
    ui.press("ctrl+t").click("Best times").await_text("Mei");
}

#[test]
fn resigning_asks_first_and_a_draw_needs_the_other_players_yes() {
    let (mut ui, _folder) = two_player_game("h8");
    ui.click("Resign")
        .await_text("a loss for Bo")
        .click("Cancel");
    ui.click("Draw").click("Decline").await_text("Lin declines");
    ui.press("ctrl+r Enter").await_text("Lin wins");
}

#[test]
fn a_foul_is_refused_unless_the_setting_makes_it_lose() {
    let (mut ui, _folder) = start_app(r#", "opponent": "person""#);
    ui.click("More").click("Renju").click("Start");
    ui.play("f8 a1 g8 a3 h9 a5 h10 a7 h8")
        .await_text("h8 is forbidden");
    ui.click_menu("View", "A foul loses the game (Renju)")
        .play("h8")
        .await_text("Bo wins");
}

#[test]
fn watermelon_chess_begins_with_a_toss_and_its_stones_slide() {
    let (mut ui, _folder) = start_app(r#", "opponent": "person""#);
    ui.click("Watermelon Chess")
        .click("Start")
        .press("2 1")
        .await_text("Paper wraps rock");
    ui.click("Start")
        .play("13-17")
        .await_text("moved from 13 to 17");
}

#[test]
fn a_swap2_opening_offers_its_choices_and_changes_the_colours() {
    let (mut ui, _folder) = start_app(r#", "opponent": "person", "opening": "swap2""#);
    ui.press("Enter")
        .play("f8 a1 g8")
        .click("Take black")
        .play("a3")
        .press("ctrl+r")
        .await_text("a loss for Bo");
}
