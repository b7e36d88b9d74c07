//! Players: choosing, adding, merging, and their own settings.

use super::driver::UiDriver;
use super::{start_app, two_player_game};

const BLACK_WINS: &str = "h8 a1 i8 a2 j8 a3 k8 a4 l8";

/// Waits until the players, each with their wins, are these.
fn await_wins(ui: &mut UiDriver, expected: &str) {
    ui.wait_for(expected, |ui| {
        let rows = crate::players::standings(&ui.model.context().session.history.contents);
        let rows = Vec::from_iter(
            rows.iter()
                .map(|row| format!("{} {}", row.name, row.total.wins)),
        );
        (rows.join(", ") == expected).then_some(())
    });
}

#[test]
fn a_name_is_typed_once_and_a_slip_in_it_is_offered_for_a_merge_that_can_be_undone() {
    let (mut ui, _folder) = two_player_game(BLACK_WINS);
    ui.press("ctrl+n")
        .click("Computer")
        .click("Add a player")
        .type_text("LIN");
    ui.await_text("Lin is here already").click("Cancel");
    ui.click("Add a player").type_text("Lni").press("Enter");
    ui.click("Two players")
        .click("Start")
        .await_text("Lni to move")
        .play(BLACK_WINS);
    await_wins(&mut ui, "Lin 1, Lni 1, Bo 0");

    ui.press("ctrl+t").await_text("the same person?");
    ui.click("Yes, keep “Lin”");
    await_wins(&mut ui, "Lin 2, Bo 0");
    assert_eq!(ui.model.context().current_player().as_str(), "Lin");
    ui.await_text("2 : 0").click("Undo the merge");
    await_wins(&mut ui, "Lin 1, Lni 1, Bo 0");
    ui.click_first("Lni").click("Merge…").click("Bo");
    // Bo gains no win against Bo.
    await_wins(&mut ui, "Lin 1, Bo 0");
}

#[test]
fn a_result_is_struck_out_restored_and_exported_and_enter_deletes_nobody() {
    let (mut ui, folder) = two_player_game(BLACK_WINS);
    ui.size.height = 1_000.0;
    await_wins(&mut ui, "Lin 1, Bo 0");
    ui.press("ctrl+t").click_first("Lin").click("Strike out");
    await_wins(&mut ui, "Bo 0, Lin 0");
    ui.click("Restore").await_text("Head to head");
    ui.click("Delete…")
        .press("Enter")
        .await_text("Delete Lin?")
        .press("Escape");
    ui.click("Name and colour…")
        .type_text("=Mei")
        .press("Enter");
    await_wins(&mut ui, "=Mei 1, Bo 0");
    ui.click("Export all results…")
        .choose_file("games")
        .await_text("Saved games.csv");
    let csv = std::fs::read_to_string(folder.path().join("games.csv")).unwrap();
    assert!(
        csv.contains(",freestyle,15,'=Mei,Bo,black,five,9,"),
        "{csv}"
    );
}

#[test]
fn each_player_has_their_own_language_and_text_size() {
    let (mut ui, _folder) = start_app("");
    for (name, players) in [("Oma", "Oma 0"), ("Mei", "Mei 0, Oma 0")] {
        ui.click("Add a player").type_text(name).press("Enter");
        await_wins(&mut ui, players);
    }
    ui.press("ctrl++ ctrl+=")
        .click_menu("Settings", "Language…")
        .click("English");
    let settings = |ui: &UiDriver| {
        let settings = ui.model.context().settings;
        (settings.language.clone(), settings.text_size.percent())
    };
    ui.wait_for("Mei's settings", |ui| {
        let context = ui.model.context();
        let own = context
            .roster()
            .get(&context.current_player())?
            .preferences
            .as_ref()?;
        own.language.as_ref().map(drop)
    });
    assert_eq!(settings(ui.click("Oma")), (None, 100));
    assert_eq!(settings(ui.click("Mei")), (Some("en".into()), 150));
}
