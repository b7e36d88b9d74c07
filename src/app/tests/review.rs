//! The review of a game, and the coach.

use super::{beginner_game_file, start_app, two_player_game};

#[test]
fn a_proof_is_stepped_through_in_the_analysis_and_in_the_review() {
    let (mut ui, _folder) = two_player_game("h8 a1 i8 a3 j8 a5");
    ui.press("ctrl+A").await_text("Step through 3 moves");
    ui.click("Next").click("Next").await_text("Move 2 of 3");
    ui.click("Previous").await_text("Move 1 of 3");
    ui.play("o1").click("Review").await_text("Turning point");
    ui.press("End").await_text("Move 1 of 3");
    ui.click("Next").await_text("Move 2 of 3");
}

#[test]
fn the_refutation_of_a_held_move_is_stepped_through() {
    let (mut ui, _folder) = start_app(r#", "switches": {"coach": true}"#);
    let game = beginner_game_file(&["i9", "j7", "h7"], &["h8", "i8", "j8"], &[]);
    ui.drop_file("game.wuzi", &game).await_text("Look out");
    ui.play("a1").await_text("Move 1 of 3");
    ui.click("Next").await_text("Move 2 of 3");
    ui.click("Think again");
    assert!(!ui.shows("Move 2 of 3"));
}
