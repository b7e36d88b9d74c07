//! External engines' options, and games that the user watches.

use super::start_app;

const ONE_ENGINE: &str = r#", "engines": {"pela": "/none/pbrain-pela"}, "engine": "pela""#;

#[test]
fn a_watched_game_shows_what_the_players_think_and_can_be_paused() {
    let (mut ui, _folder) = start_app(r#", "opponent": "watch", "watched": ["casual", "casual"]"#);
    ui.press("Enter").await_text(", depth ");
    ui.click("Pause").await_text("Paused");
    let context = ui.model.context();
    assert!(context.game.engine_query().is_some() && !context.engine.is_thinking());
    ui.press("Enter").await_text("thinking");
    assert!(ui.model.context().engine.is_thinking());
}

#[test]
fn an_engine_gets_its_own_name() {
    let (mut ui, _folder) = start_app(ONE_ENGINE);
    ui.press("Escape")
        .click_menu("Players", "Engines and thinking time…");
    ui.click("Options…")
        .click("pela")
        .type_text("2")
        .click("Save");
    ui.await_text("pela2");
    let chosen = ui.model.context().settings.new_game.engine.clone();
    assert_eq!(chosen.unwrap().as_str(), "pela2");
}

#[test]
fn the_start_dialog_says_which_opening_rules_an_engine_cannot_play() {
    for (opening, reason) in [
        ("swap2", "pela has not shown that it knows Swap2"),
        ("rif", "Swap2 is the only"),
    ] {
        let choices = format!(r#"{ONE_ENGINE}, "opponent": "engine", "opening": "{opening}""#);
        start_app(&choices).0.await_text(reason);
    }
}

#[test]
fn an_engine_that_old_settings_seat_in_swap2_does_not_forfeit_the_opening() {
    let choices =
        r#""opponent": "watch", "opening": "swap2", "watched": ["engine:pela", "novice"]"#;
    let (mut ui, _folder) = start_app(&format!("{ONE_ENGINE}, {choices}"));
    ui.press("Escape").wait_for("a stone", |ui| {
        let game = ui.model.context().game;
        assert!(!game.is_over());
        (game.board.plies() > 0).then_some(())
    });
}
