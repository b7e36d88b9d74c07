//! Random clicks and keys.

use iced::Point;

use super::two_player_game;
use crate::app::view::title;
use crate::text::say;

const KEYS: &str = "Enter Enter Enter Escape Escape Space Tab Delete Home End F1 F2 F10 \
    ArrowLeft ArrowRight ArrowUp ArrowDown h 8 1 2 -";
const CTRL_KEYS: &str = "n u t e E g w c v z y i d p r k A R P";
/// Dialogs with these texts would reach the network or the file system.
const AVOIDED_TEXTS: [&str; 3] = ["Continue", "Use Wuzi’s own dialog", "A file name or a path"];

#[test]
fn no_run_of_clicks_and_keys_panics_loses_a_result_or_leads_nowhere() {
    for seed in 0..crate::test_cases(1, 10) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (mut ui, _folder) = two_player_game("h8 a1 i8 a2 j8 a3 c3");
        ui.press("ctrl+r Enter").await_text("Lin wins");
        for _ in 0..crate::test_cases(150, 500) {
            let texts = ui.visible_texts("");
            let one_of = |words: &'static str, rng: &mut fastrand::Rng| {
                rng.choice(words.split_whitespace().collect::<Vec<_>>())
                    .unwrap()
            };
            let place = match rng.u8(..3) {
                0 => Point::new(rng.f32() * ui.size.width, rng.f32() * ui.size.height),
                _ => rng.choice(&texts).unwrap().1.center(),
            };
            let is_avoided = |(text, _): &(String, _)| AVOIDED_TEXTS.contains(&text.as_str());
            match rng.u8(..8) {
                _ if texts.iter().any(is_avoided) => ui.press("Escape"),
                0 => ui.press(&format!("ctrl+{}", one_of(CTRL_KEYS, &mut rng))),
                1..4 => ui.press(one_of(KEYS, &mut rng)),
                _ => ui.click_at(place),
            };
        }
        ui.press("Escape Escape Escape")
            .drop_file("last.txt", "h8o15");
        ui.wait_for("a way to a new study", |ui| {
            let language = ui.model.preferences.language();
            if ui.shows(&say!(language, "unsaved-title")) {
                ui.click(&say!(language, "discard"));
            }
            title(&ui.model).starts_with("last.txt").then_some(())
        });
        let history = std::fs::read_to_string(ui.path("history.jsonl")).unwrap();
        assert!(history.contains(r#""c3"]"#), "{history}");
    }
}
