//! The stored samples that only the window reads in full.

use std::path::Path;

use super::*;
use crate::record::{Name, Seat, Skill};
use crate::rules::{Coded, Color, Rule};

fn samples() -> Home {
    Home::at(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples"))
}

#[test]
fn every_setting_of_the_sample_survives_being_read_and_written() {
    let sample = Settings::load(&samples()).unwrap();
    assert_eq!(
        (sample.finish, sample.choices.skill()),
        (Finish::Walnut, Skill::Master)
    );
    let folder = tempfile::tempdir().unwrap();
    let copy = Home::at(folder.path().into());
    Settings::default()
        .change(&copy, |settings| *settings = sample.clone())
        .unwrap();
    let json = |home: &Home| {
        serde_json::from_slice::<serde_json::Value>(&read(&home.settings()).unwrap()).unwrap()
    };
    for (key, value) in json(&samples()).as_object().unwrap() {
        assert_eq!(&json(&copy)[key], value);
    }
}

#[test]
fn the_sample_history_has_its_games_edits_puzzles_and_review() {
    let mut history = History::new(&samples());
    history.refresh().unwrap();
    assert!(history.damage().is_none());
    let [first, second] = history.games() else {
        panic!("{:?}", history.games())
    };
    assert_eq!(
        (&first.signed, &first.game.seats[Color::White]),
        (&Name::new("林"), &Seat::person("小波"))
    );
    assert_eq!(
        (second.game.rule, second.verdict(Color::White).code()),
        (Rule::Watermelon, "won")
    );
    assert_eq!(
        history
            .practice()
            .trend(&Name::new("Lin").unwrap())
            .values
            .len(),
        1
    );
    assert_eq!(
        kept_review(&samples(), &history.record(first).unwrap()).len(),
        9
    );
}
