//! Lessons, puzzles, the analysis, the review and the coach.

use super::{beginner_game_file, start_app, two_player_game};

#[test]
fn a_lesson_is_solved_after_a_wrong_move_and_leads_to_the_next() {
    let (mut ui, _folder) = start_app("");
    ui.press("F1")
        .await_text("Lesson 1")
        .play("a1")
        .await_text("Not this one")
        .click("Take it back");
    ui.click("Hint")
        .click("Show where")
        .press("g 7 Enter")
        .click("Next lesson")
        .await_text("Lesson 2");
}

#[test]
fn the_analysis_finds_a_win_whose_first_move_a_click_plays() {
    let (mut ui, _folder) = two_player_game("h8 g8 i8 a1 j8 a3 k8 a5");
    ui.click_menu("Learn", "Analyse this position")
        .click("win in 1")
        .await_text("The game is over here");
}

#[test]
fn a_lost_game_is_reviewed_tried_again_kept_and_comes_back_as_a_puzzle() {
    let (mut ui, _folder) = start_app("");
    let game = beginner_game_file(&["c3", "d3", "e3"], &["h8", "i8", "j8"], &["a15", "k8"]);
    ui.drop_file("lost.wuzi", &game)
        .await_text("k8")
        .play("a14");
    ui.click("Review this game")
        .await_text("Turning point")
        .await_text("1. a15");
    ui.click("Try again")
        .play("o1")
        .await_text("Not this one")
        .press("Enter");
    ui.play("f3")
        .await_text("That is a good move")
        .press("Enter Escape")
        .click("Close");
    ui.press("ctrl+S")
        .click("Smart Game Format (.sgf)")
        .choose_file("lost.sgf")
        .await_text("Saved lost.sgf");
    let sgf = std::fs::read_to_string(ui.path("lost.sgf")).unwrap();
    assert!(sgf.contains("Black had a win"));

    ui.click_menu("Learn", "Puzzles")
        .await_text("A win that you missed")
        .play("f3")
        .await_text("go on to the end");
    let five = if ui.shows("played b3") { "g3" } else { "b3" };
    ui.play(five).await_text("Solved").await_text("+");
}

#[test]
fn the_coach_holds_back_a_losing_move_until_it_is_insisted_on_and_lets_a_sound_one_pass() {
    let (mut ui, _folder) = start_app(r#", "switches": {"coach": true}"#);
    let game = beginner_game_file(&["i9", "j7", "h7"], &["h8", "i8", "j8"], &[]);
    ui.drop_file("sound.wuzi", &game)
        .wait_for("the game", |ui| (!ui.shows("Opponent")).then_some(()));
    ui.play("g8").await_text("g8");
    ui.drop_file("losing.wuzi", &game)
        .await_text("Your previous game");
    ui.play("a1").click("Play it").await_text("a1");
    ui.press("ctrl+r Enter")
        .await_text("Computer wins")
        .press("ctrl+t ArrowDown ArrowDown ArrowDown")
        .await_text("assisted");
}
