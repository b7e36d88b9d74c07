//! Every screen and dialog, used as a person would use it.

mod background;
mod driver;
mod engines;
mod files;
mod game;
mod learning;
mod network;
mod players;
mod random_input;
mod review;
mod routing;
mod study;
mod study_room;

use driver::UiDriver;
use tempfile::TempDir;

/// The app at its start dialog. `settings` are more keys for `settings.json`.
fn start_app(settings: &str) -> (UiDriver, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let settings = format!(r#"{{"version": 1, "names": ["Lin", "Bo"] {settings}}}"#);
    std::fs::write(folder.path().join("settings.json"), settings).unwrap();
    (UiDriver::start(folder.path()), folder)
}

/// Lin against Bo, after these moves.
fn two_player_game(moves: &str) -> (UiDriver, TempDir) {
    let (mut ui, folder) = start_app("");
    ui.click("Two players").click("Start").play(moves);
    (ui, folder)
}

/// A `.wuzi` file in which Lin has black and the move against Beginner.
fn beginner_game_file(black: &[&str], white: &[&str], moves: &[&str]) -> String {
    let players = serde_json::json!({"black": {"name": "Lin"}, "white": {"skill": "beginner", "revision": 1}});
    let setup = (!black.is_empty()).then(|| serde_json::json!({"black": black, "white": white}));
    let id = format!("{:016x}", fastrand::u64(..));
    serde_json::json!({"format": "wuzi", "version": 1, "id": id, "rule": "freestyle", "players": players, "setup": setup, "moves": moves, "times_ms": vec![1_000; moves.len()]}).to_string()
}
