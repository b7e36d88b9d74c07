//! Lessons, puzzles, the analysis, the review and the coach.

use super::driver::UiDriver;
use super::{beginner_game_file, start_app, two_player_game};

/// Solves the exercise on the screen by typing the moves that its hints name.
fn solve_by_hints(ui: &mut UiDriver) {
    let is_solved = |ui: &mut UiDriver| {
        ["Now try another", "Solved", "Lesson finished"]
            .iter()
            .any(|words| ui.shows(words))
    };
    while !is_solved(ui) {
        ui.click("Hint").click("Show where");
        let texts = ui.visible_texts("");
        let hint = texts
            .iter()
            .find_map(|(text, _)| text.strip_prefix("Play the marked move, "));
        ui.type_text(hint.unwrap().trim_end_matches('.'))
            .press("Enter");
        ui.wait_for("a verdict", |ui| {
            (is_solved(ui) || ui.shows("go on to the end")).then_some(())
        });
    }
}

fn finish_lesson(ui: &mut UiDriver) {
    solve_by_hints(ui);
    while !ui.shows("Lesson finished") {
        solve_by_hints(ui.press("Enter"));
    }
}

#[test]
fn a_beginner_does_five_lessons_restarts_and_goes_on_from_there() {
    let (mut ui, folder) = start_app("");
    ui.press("F1")
        .await_text("0 of 30 lessons done")
        .click("Start learning");
    for number in 1..=5 {
        finish_lesson(ui.await_text(&format!("Lesson {number} of 30")));
        ui.click("Next lesson");
    }
    ui.click("All lessons").await_text("5 of 30 lessons done");
    drop(ui);

    let mut ui = UiDriver::start(folder.path());
    ui.press("F1").await_text("5 of 30 lessons done");
    ui.click("Next lesson").await_text("Lesson 6 of 30");
    drop(ui);

    let settings = r#"{"version": 1, "names": ["Bo", "Lin"]}"#;
    std::fs::write(folder.path().join("settings.json"), settings).unwrap();
    let mut ui = UiDriver::start(folder.path());
    ui.press("ctrl+t").await_text("Lin");
    ui.press("F1").await_text("0 of 30 lessons done");
}

#[test]
fn watermelon_chess_has_its_own_lessons_which_f1_opens_on_its_board() {
    let (mut ui, _folder) = start_app(r#", "rule": "watermelon""#);
    ui.bottom_side = crate::rules::Color::Black;
    ui.press("F1").click("Capture a stone").play("16-12");
    ui.await_text("Lesson finished").click("All lessons");
    ui.await_text("1 of 10 lessons done").click("Gomoku");
    ui.await_text("0 of 30 lessons done");
}

#[test]
fn a_refutation_and_a_solution_are_stepped_through_move_by_move() {
    let (mut ui, _folder) = start_app("");
    ui.press("F1").click("Block a three").press("a 1 Enter");
    ui.await_text("Not this one").await_text("Move 1 of 3");
    ui.press("ArrowRight").await_text("Move 2 of 3");
    ui.click("Take it back");
    assert!(!ui.shows("Move 2 of 3"));

    ui.click("All lessons").click("Two threes");
    ui.click("Hint")
        .click("Show where")
        .click("Show the solution");
    ui.await_text("Step through 5 moves")
        .click("Next")
        .await_text("Move 1 of 5");
}

#[test]
fn a_foul_can_be_pointed_out_in_its_lesson() {
    let (mut ui, _folder) = start_app("");
    ui.size.height = 1_000.0;
    finish_lesson(ui.press("F1").click("Black’s fouls"));
}

#[test]
fn the_puzzle_of_the_day_starts_a_streak_and_can_be_studied() {
    let (mut ui, _folder) = start_app("");
    ui.press("F1")
        .await_text("start a streak")
        .click("Puzzle of the day");
    solve_by_hints(ui.await_text("can win in one move"));
    ui.click("Study it").await_text("Notes");
    ui.press("ctrl+w").click("Close");
    ui.wait_for("the streak", |ui| {
        (!ui.shows("start a streak")).then_some(())
    });
    ui.await_text("lessons done");
}

#[test]
fn a_first_puzzle_is_easy_and_shows_no_rating_and_a_theme_can_be_chosen() {
    let (mut ui, _folder) = start_app("");
    ui.press("ctrl+P")
        .await_text("20 more puzzles until your rating");
    solve_by_hints(ui.await_text("can win in one move"));
    ui.await_text("19 more puzzles until your rating");
    ui.click("Next").click("Next").await_text("Win by fours");
    solve_by_hints(ui.await_text("can win in 2 moves"));
    ui.click("Next puzzle").await_text("Win by fours");
}

#[test]
fn the_analysis_finds_a_win_whose_first_move_a_click_plays() {
    let (mut ui, _folder) = two_player_game("h8 g8 i8 a1 j8 a3 k8 a5");
    ui.click_menu("Study", "Analyse this position")
        .click("win in 1 move")
        .await_text("The game is over here");
}

#[test]
fn a_lost_game_is_reviewed_tried_again_kept_and_comes_back_as_a_puzzle() {
    let (mut ui, _folder) = start_app("");
    let game = beginner_game_file(&["c3", "d3", "e3"], &["h8", "i8", "j8"], &["a15", "k8"]);
    ui.drop_file("lost.wuzi", &game)
        .await_text("k8")
        .play("a14");
    ui.click("Why did I lose?")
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
    ui.play(five).await_text("Solved");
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
        .press("ctrl+t")
        .click_first("Lin")
        .press("ArrowDown ArrowDown ArrowDown")
        .await_text("assisted");
}
