//! The start dialog, the game screen and the statistics.

use super::{against_beginner, start, two_people};

#[test]
fn a_game_is_won_counted_renamed_and_reopened_from_the_statistics() {
    let (mut ui, _folder) = two_people("h8 a1 i8 a2 j8 a3 k8 a4 l8");
    ui.see("Lin wins").see("1 : 0");
    // A move typed after the end must not start the next game.
    ui.keys("a 5 Enter").see("The game is over");
    ui.click("Play again").see("Click a point");
    ui.menu("Game", "Statistics")
        .click("Rename")
        .write("Mei")
        .keys("Enter");
    ui.wait("the new name", |ui| {
        (!ui.shows("Lin") && !ui.shows("Cancel")).then_some(())
    });
    ui.see("Head to head")
        .keys("ArrowDown ArrowDown ArrowDown")
        .click("Won")
        .see("Mei wins");
}

#[test]
fn the_computer_answers_hints_and_changes_its_skill() {
    let (mut ui, _folder) = start("");
    ui.keys("Enter").play("h8").see("White played");
    ui.menu("Computer", "Novice").see("Novice");
    ui.click("Hint").see("Hint: ");
    ui.click("Undo").see("Click a point");
}

#[test]
fn a_win_against_the_computer_is_a_best_time_that_can_be_signed() {
    let (mut ui, _folder) = start("");
    let moves = ["a1", "o1", "a2", "o3", "a3", "o5", "a4", "o7"];
    ui.open("game.wuzi", &against_beginner(&[], &[], &moves))
        .see("o7")
        .play("a5");
    ui.see("Who set this record?").write("Mei").keys("Enter");
    ui.keys("ctrl+t").click("Best times").see("Mei");
}

#[test]
fn resigning_asks_first_and_a_draw_needs_the_other_players_yes() {
    let (mut ui, _folder) = two_people("h8");
    ui.click("Resign").see("a loss for Bo").click("Cancel");
    ui.click("Draw").click("Decline").see("Lin declines");
    ui.keys("ctrl+r Enter").see("Lin wins");
}

#[test]
fn a_foul_is_refused_unless_the_setting_makes_it_lose() {
    let (mut ui, _folder) = start(r#", "opponent": "person""#);
    ui.click("More").click("Renju").click("Start");
    ui.play("f8 a1 g8 a3 h9 a5 h10 a7 h8")
        .see("h8 is forbidden");
    ui.menu("View", "A foul loses the game (Renju)")
        .play("h8")
        .see("Bo wins");
}

#[test]
fn watermelon_chess_begins_with_a_toss_and_its_stones_slide() {
    let (mut ui, _folder) = start(r#", "opponent": "person""#);
    ui.click("Watermelon Chess")
        .click("Start")
        .keys("2 1")
        .see("Paper wraps rock");
    ui.click("Start").play("13-17").see("moved from 13 to 17");
}

#[test]
fn a_swap2_opening_offers_its_choices_and_changes_the_colours() {
    let (mut ui, _folder) = start(r#", "opponent": "person", "opening": "swap2""#);
    ui.keys("Enter")
        .play("f8 a1 g8")
        .click("Take black")
        .play("a3")
        .keys("ctrl+r")
        .see("a loss for Bo");
}
