//! The start dialog, the game screen and the statistics.

use super::{beginner_game_file, start_app, two_player_game};

#[test]
fn playing_again_swaps_the_colours_and_a_past_game_leaves_the_running_one_alone() {
    let (mut ui, _folder) = two_player_game("h8 a1 i8 a2 j8 a3 k8 a4 l8");
    ui.await_text("Lin wins").await_text("1 : 0");
    // A move typed after the end must not start the next game.
    ui.press("a 5 Enter").await_text("The game is over");
    ui.click("Play again").await_text("Bo to move").play("c3");
    ui.click_menu("Players", "Statistics")
        .click_first("Lin")
        .await_text("Head to head");
    ui.press("ArrowDown ArrowDown ArrowDown ArrowDown")
        .click("Won")
        .await_text("Lin – Bo");
    ui.press("ctrl+w")
        .click("Back to the game")
        .await_text("Black played c3");
    assert!(ui.model.context().game.metadata().assists.is_empty());
}

#[test]
fn a_draw_that_is_undone_leaves_the_history_and_the_later_win_counts() {
    let (mut ui, _folder) = two_player_game("h8 a1 i8 a2 j8 a3 k8 a4");
    ui.click("Draw").click("Accept").await_text("and one draw");
    ui.click("Undo").play("l8").await_text("1 : 0");
    let games = ui.model.context().session.history.contents.games();
    assert_eq!((games.len(), games[0].summary.is_assisted), (1, false));
}

#[test]
fn a_study_of_the_running_games_position_marks_it_as_aided_however_it_is_turned() {
    let (mut ui, _folder) = two_player_game("h8 h9 i10");
    for (pasted, is_aided) in [("h8 h9 i9", false), ("h8 g8 f7", true)] {
        ui.clipboard = pasted.into();
        ui.press("ctrl+v")
            .await_text("Notes")
            .press("ctrl+w")
            .await_text("Bo to move");
        assert_eq!(
            !ui.model.context().game.metadata().assists.is_empty(),
            is_aided
        );
    }
}

#[test]
fn the_computer_answers_hints_and_changes_its_skill() {
    let (mut ui, _folder) = start_app("");
    ui.press("Enter").play("h8").await_text("White played");
    ui.click_menu("Players", "Novice").await_text("Novice");
    ui.click("Hint").await_text("Hint: ");
    ui.click("Undo").await_text("Click a point");
}

#[test]
fn a_win_against_the_computer_is_the_winners_best_time_and_invites_the_next_skill() {
    let (mut ui, _folder) = start_app("");
    let moves = ["a1", "o1", "a2", "o3", "a3", "o5", "a4", "o7"];
    ui.drop_file("game.wuzi", &beginner_game_file(&[], &[], &moves))
        .await_text("o7")
        .play("a5");
    ui.await_text("A new best time");
    ui.press("ctrl+t")
        .click("Best times")
        .await_text("Gomoku 15×15 · Beginner")
        .press("Escape");
    ui.click("Now try Casual")
        .await_text("Black played")
        .await_text("Casual");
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
    ui.click_menu("Settings", "A foul loses the game (Renju)")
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
fn a_named_opening_is_on_the_board_when_the_game_begins() {
    let (mut ui, _folder) =
        start_app(r#", "opponent": "person", "rule": "renju", "opening": "rif""#);
    let label = ui.click("More").bounds_of("Any of the 26");
    // The arrow at the right end of the box.
    ui.click_at(label.center() + iced::Vector::new(108.0, 0.0));
    ui.click("Start").await_text("D1").await_text("Take black");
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
