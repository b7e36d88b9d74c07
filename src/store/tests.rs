//! The stored samples that only the window reads in full.

use std::path::Path;

use super::*;
use crate::coach::PuzzleTheme;
use crate::play::{Hand, OfferKind};
use crate::record::{Assist, Format, Grade, MetadataTag, PlayerName, Seat, Skill};
use crate::rules::gomoku::opening::OpeningRule;
use crate::rules::{Coded, Color, DrawBy, GameKind, Rule, WinBy};

fn samples() -> AppDirs {
    AppDirs::at(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples"))
}

#[test]
fn every_setting_of_the_sample_survives_being_read_and_written() {
    let sample = Settings::load(&samples()).unwrap();
    assert_eq!(sample.board_theme, BoardTheme::Walnut);
    assert_eq!(sample.new_game.skill(), Skill::Master);
    let folder = tempfile::tempdir().unwrap();
    let copy = AppDirs::at(folder.path().into());
    Settings::update_file(&copy, |settings| *settings = sample.clone()).unwrap();
    let json = |home: &AppDirs| {
        serde_json::from_slice::<serde_json::Value>(&read(&home.settings_path()).unwrap()).unwrap()
    };
    for (key, value) in json(&samples()).as_object().unwrap() {
        assert_eq!(&json(&copy)[key], value);
    }
}

#[test]
fn the_sample_history_has_its_games_edits_puzzles_and_review() {
    let (history, file) = read_history(&samples()).unwrap();
    assert!(file.damage_warning().is_none());
    let [first, second] = history.games() else {
        panic!("{:?}", history.games())
    };
    assert_eq!(first.best_time_name, PlayerName::new("林"));
    assert_eq!(first.summary.seats[Color::White], Seat::person("小波"));
    assert_eq!(second.summary.rule, Rule::Watermelon);
    assert_eq!(second.result_for(Color::White).code(), "won");
    let lin = PlayerName::new("Lin").unwrap();
    assert_eq!(
        history.puzzle_history().rating_history(&lin).values.len(),
        1
    );
    let record = file.read_record(first).unwrap();
    assert_eq!(cached_review(&samples(), &record).len(), 9);
}

/// Files, flags and messages spell each choice by its code, which therefore never changes.
#[test]
fn every_stored_code_is_pinned() {
    fn codes<T: Coded>() -> String {
        T::all().map(T::code).collect::<Vec<_>>().join(" ")
    }
    let tables = [
        codes::<Color>,
        codes::<Rule>,
        codes::<OpeningRule>,
        codes::<WinBy>,
        codes::<DrawBy>,
        codes::<Format>,
        codes::<Skill>,
        codes::<MetadataTag>,
        codes::<Assist>,
        codes::<Grade>,
        codes::<PuzzleTheme>,
        codes::<OfferKind>,
        codes::<Hand>,
        codes::<OpponentKind>,
        codes::<ConnectMode>,
        codes::<SideChoice>,
        codes::<Appearance>,
        codes::<BoardTheme>,
        codes::<Switch>,
        codes::<GameKind>,
        codes::<crate::players::PlayerColor>,
        codes::<crate::text::Language>,
    ];
    let golden = include_str!("../../tests/golden/codes.txt").lines();
    assert_eq!(Vec::from_iter(golden), tables.map(|codes| codes()));
}
