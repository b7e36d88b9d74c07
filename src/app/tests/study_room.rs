//! The explorer, merging, analysis, drills and collections, as a club player uses them.

use std::fs;

use super::driver::UiDriver;
use super::start_app;
use crate::app::view::title;
use crate::store::read_games;

const GAMES: &str = r#"<database><player id="1" name="Zoë"/><player id="2" name="Lin"/>
    <game black="1" white="2" bresult="1" swap="R" alt="j10"><move>h8 h9 i9 g10 g9</move></game>
    <game black="2" white="1" bresult="0"><move>h8 g8 g7 f9 a1</move></game></database>"#;
const LIBRARY: &str = "(;RU[Renju];B[hh];W[hg];B[ig]C[Flower moon];W[gf];B[gg])";

fn with_library() -> (UiDriver, tempfile::TempDir) {
    let (mut ui, folder) = start_app("");
    ui.drop_file("mine.sgf", LIBRARY).await_text("Notes");
    (ui, folder)
}

#[test]
fn imported_games_are_found_from_a_mirrored_start_filtered_and_opened() {
    let (mut ui, _folder) = start_app("");
    fs::write(ui.path("club.rif"), GAMES).unwrap();
    ui.press("Escape ctrl+b")
        .await_text("No games have been imported");
    ui.click("Import games…").choose_file("club.rif");
    ui.await_text("Games added: 2.")
        .press("Enter")
        .click("Renju: 2 games");
    ui.play("h8 h7 g7").await_text("i6").await_text("Lin – Zoë");
    ui.click("Filter")
        .type_text("zoe")
        .click("Black")
        .click("Show")
        .await_text("1 game");
    ui.click("This player’s openings")
        .await_text("swapped in 1 of 1")
        .await_text("j10 ×1");
    ui.press("Escape")
        .click("Zoë – Lin")
        .await_text("3. Black played i9");
    ui.click("Notes").await_text("Zoë: Swap");
    // The game is turned as the board was.
    ui.play("i6")
        .await_text("4. White played g10")
        .await_text("Offers g9 j10");
}

#[test]
fn a_library_knows_a_position_however_it_is_reached_and_takes_in_others() {
    let (mut ui, _folder) = with_library();
    ui.play("g7 h7 h8").await_text("Flower moon");
    ui.press("ArrowRight").await_text("4. White played i6");
    ui.press("ctrl+z ctrl+z ctrl+z ctrl+z");
    assert_eq!(title(&ui.model), "mine.sgf – Wuzi");
    fs::write(ui.path("other.sgf"), "(;B[hh];W[hi];B[gi]C[Kagetsu];W[aa])").unwrap();
    ui.click_menu("Library", "Merge a file…")
        .choose_file("other.sgf")
        .await_text("New moves: 1");
    ui.press("End").await_text("4. White played o1");
    ui.clipboard = "h8 g8 g7 a1 a2".into();
    ui.press("ctrl+V").await_text("New moves: 2");
    ui.press("Home ArrowRight ArrowRight ArrowRight ctrl+b")
        .await_text("Flower moon Kagetsu");
    ui.press("ctrl+f")
        .play("a3")
        .await_text("4. White played o3");
}

#[test]
fn fifth_moves_are_ranked_and_added_and_deepening_grows_the_tree_as_one_edit() {
    let (mut ui, _folder) = with_library();
    ui.press("End ArrowLeft ctrl+A")
        .click("Fifth")
        .await_text("Playable, at 40%");
    ui.click("Add this line to the tree");
    assert_eq!(title(&ui.model), "*mine.sgf – Wuzi");
    ui.press("ctrl+z Home ArrowRight")
        .click("Best")
        .click("Deepen");
    let has_grown = |ui: &mut UiDriver| {
        let counts = ui
            .visible_texts("")
            .into_iter()
            .filter_map(|it| it.0.rsplit_once("so far: ")?.1.parse().ok());
        counts.max().filter(|&count: &u32| count >= 4)
    };
    ui.wait_for("four positions", has_grown);
    ui.click("Stop");
    assert_eq!(title(&ui.model), "*mine.sgf – Wuzi");
    ui.press("ctrl+z");
    assert_eq!(title(&ui.model), "mine.sgf – Wuzi");
}

#[test]
fn a_drill_shows_what_was_missed_and_remembers_it() {
    let (mut ui, _folder) = with_library();
    ui.click_menu("Library", "Drill from here…")
        .click("Take black");
    ui.await_text("What does your library play")
        .play("a1")
        .await_text("Not a1: play h8");
    ui.play("h8").await_text("White played");
    let (home, lin) = (
        ui.model.context().session.home.clone(),
        ui.model.context().current_player(),
    );
    let cards = || {
        crate::database::StudyDatabase::open(&home)
            .unwrap()
            .cards(&lin)
            .unwrap()
    };
    let missed = ui.wait_for("the card", |_| cards().into_values().next());
    assert_eq!(missed.interval_days, 0);
}

#[test]
fn problems_are_collected_titled_reordered_checked_solved_and_printed() {
    let (mut ui, _folder) = start_app("");
    ui.press("Escape ctrl+E")
        .play("a15")
        .click("Clear")
        .play("e8 f8 g8 h8");
    ui.click_menu("Library", "Add to a collection…")
        .click("A new collection…")
        .choose_file("club");
    ui.await_text("1 game")
        .press("Escape")
        .click("Clear")
        .play("a1 a2 a3 a4");
    ui.click_menu("Library", "Add to a collection…")
        .click("Add to club.wuzi")
        .await_text("2 games");
    ui.click("Edit")
        .click("Title")
        .type_text("Edge")
        .press("Enter")
        .await_text("Edge");
    ui.click("Move up");
    let path = ui.path("club.wuzi");
    let titles = || {
        Vec::from_iter(
            read_games(&path, Default::default())
                .unwrap()
                .iter()
                .map(|it| it.metadata.tags.len()),
        )
    };
    ui.wait_for("the new order", |_| (titles() == [1, 0]).then_some(()));
    ui.click("Check").await_text("Several first moves win");
    ui.click("Worksheet").choose_file("sheet");
    let sheet = ui.path("sheet.pdf");
    let pdf = ui.wait_for("the sheet", |_| fs::read(&sheet).ok());
    assert!(String::from_utf8_lossy(&pdf).contains("/Count 2"));
    ui.click("Solve")
        .await_text("Problem 1 of 2")
        .play("a5")
        .await_text("Solved");
}
