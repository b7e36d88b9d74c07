//! Lessons, puzzles, the analysis, the review and the coach.

use super::{against_beginner, start, two_people};

#[test]
fn a_lesson_is_solved_after_a_wrong_move_and_leads_to_the_next() {
    let (mut ui, _folder) = start("");
    ui.keys("F1")
        .see("Lesson 1")
        .play("a1")
        .see("Not this one")
        .click("Take it back");
    ui.click("Hint")
        .click("Show where")
        .keys("g 7 Enter")
        .click("Next lesson")
        .see("Lesson 2");
}

#[test]
fn the_analysis_finds_a_win_whose_first_move_a_click_plays() {
    let (mut ui, _folder) = two_people("h8 g8 i8 a1 j8 a3 k8 a5");
    ui.menu("Learn", "Analyse this position")
        .click("win in 1")
        .see("The game is over here");
}

#[test]
fn a_lost_game_is_reviewed_tried_again_kept_and_comes_back_as_a_puzzle() {
    let (mut ui, _folder) = start("");
    let game = against_beginner(&["c3", "d3", "e3"], &["h8", "i8", "j8"], &["a15", "k8"]);
    ui.open("lost.wuzi", &game).see("k8").play("a14");
    ui.click("Review this game")
        .see("Turning point")
        .see("1. a15");
    ui.click("Try again")
        .play("o1")
        .see("Not this one")
        .keys("Enter");
    ui.play("f3")
        .see("That is a good move")
        .keys("Enter Escape")
        .click("Close");
    ui.keys("ctrl+S")
        .choose_file("lost.sgf")
        .see("Saved lost.sgf");
    let sgf = std::fs::read_to_string(ui.file("lost.sgf")).unwrap();
    assert!(sgf.contains("Black had a win"));

    ui.menu("Learn", "Puzzles")
        .see("A win that you missed")
        .play("f3")
        .see("go on to the end");
    let five = if ui.shows("played b3") { "g3" } else { "b3" };
    ui.play(five).see("Solved").see("+");
}

#[test]
fn the_coach_holds_back_a_losing_move_until_it_is_insisted_on_and_lets_a_sound_one_pass() {
    let (mut ui, _folder) = start(r#", "switches": {"coach": true}"#);
    let game = against_beginner(&["i9", "j7", "h7"], &["h8", "i8", "j8"], &[]);
    ui.open("sound.wuzi", &game)
        .wait("the game", |ui| (!ui.shows("Opponent")).then_some(()));
    ui.play("g8").see("g8");
    ui.open("losing.wuzi", &game).see("Your previous game");
    ui.play("a1").click("Play it").see("a1");
    ui.keys("ctrl+r Enter")
        .see("Computer wins")
        .keys("ctrl+t ArrowDown ArrowDown ArrowDown")
        .see("assisted");
}
