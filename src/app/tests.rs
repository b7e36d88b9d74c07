//! The model, driven by the messages that its views send.

use std::fs;
use std::path::Path;

use super::command::Command;
use super::dialog::{self, Dialog};
use super::look::{Arrow, Key};
use super::model::{Message, Model};
use crate::play::Event;
use crate::record::{Record, Seat};
use crate::rules::{ByColor, Coded, Position, Rule};
use crate::store::{self, Home, Switch};
use crate::text::Language;

pub(super) fn boot(folder: &Path) -> Model {
    let mut model = Model::boot(Home::at(folder.into()), None, Some(Language::English)).0;
    model.preferences.settings.set(Switch::Sound, false);
    model
}

impl Model {
    /// Every state on the way must have a view.
    pub(super) fn send(&mut self, message: Message) {
        drop(self.update(message));
        drop(self.view());
    }

    pub(super) fn order(&mut self, command: Command) {
        self.send(Message::Command(command));
    }

    pub(super) fn type_moves(&mut self, moves: &str) {
        for word in moves.split(' ') {
            let keys = word.chars().map(Key::Typed).chain([Key::Enter]);
            keys.for_each(|key| self.send(Message::Key(key)));
        }
    }

    fn plies(&self) -> usize {
        self.host.game().table().plies()
    }

    fn notice(&self) -> &str {
        match self.dialogs.last() {
            Some(Dialog::Question(question)) => &question.text,
            _ => "",
        }
    }
}

fn two_people(folder: &Path, moves: &str) -> Model {
    let mut model = boot(folder);
    let mut record = Record::new(Position::start(Rule::Freestyle));
    record.seats = ByColor::new(Seat::person("Lin"), Seat::person("Bo"));
    model.begin(record, None);
    model.type_moves(moves);
    model
}

#[test]
fn a_file_that_cannot_be_opened_is_named_and_leaves_the_game_alone() {
    let folder = tempfile::tempdir().unwrap();
    let mut model = two_people(folder.path(), "h8 i9");
    let path = folder.path().join("cut.wuzi");
    fs::write(&path, r#"{"format": "wu"#).unwrap();
    model.order(Command::OpenFile(path));
    assert!(model.notice().contains("cut.wuzi. The file is truncated"));
    model.send(Message::Key(Key::Escape));
    model.type_moves("j10");
    assert_eq!(model.plies(), 3);
}

#[test]
fn a_new_game_shelves_the_unfinished_one_which_can_be_taken_up_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut model = two_people(folder.path(), "h8 i9");
    model.order(Command::New);
    model.send(Message::Dialog(dialog::Message::Confirm));
    assert_eq!(model.plies(), 0);
    let shelved: Vec<_> = store::shelved(&model.home).collect();
    model.order(Command::OpenFile(shelved[0].clone()));
    assert_eq!((model.plies(), store::shelved(&model.home).count()), (2, 0));
}

#[test]
fn a_game_that_cannot_be_kept_is_replaced_only_after_asking() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let mut model = two_people(not_a_folder.path(), "h8");
    model.send(Message::Key(Key::Escape));
    model.order(Command::PlayAgain);
    assert_eq!(model.plies(), 1);
    assert!(model.notice().contains("save it somewhere else"));
    model.send(Message::Key(Key::Enter));
    assert_eq!(model.plies(), 0);
}

#[test]
fn a_move_typed_after_the_end_does_not_start_the_next_game() {
    let folder = tempfile::tempdir().unwrap();
    let mut model = two_people(folder.path(), "h8 a1 i8 a2 j8 a3 k8 a4 l8 a5");
    assert_eq!(model.plies(), 9);
    model.send(Message::Key(Key::Enter));
    assert_eq!(model.plies(), 0);
}

#[test]
fn resigning_asks_first() {
    let folder = tempfile::tempdir().unwrap();
    let mut model = two_people(folder.path(), "h8");
    for (key, is_over) in [(Key::Escape, false), (Key::Enter, true)] {
        model.order(Command::Play(Event::Resign));
        model.send(Message::Key(key));
        assert_eq!(model.host.game().is_over(), is_over);
    }
}

#[test]
fn no_run_of_keys_panics_or_loses_a_first_result() {
    let mut keys = vec![Key::Enter, Key::Enter, Key::Enter, Key::Escape, Key::Space];
    keys.extend([Arrow::Left, Arrow::Right, Arrow::Up, Arrow::Down].map(Key::Arrow));
    keys.extend("h812-".chars().map(Key::Typed));
    keys.extend("nutzydrk".chars().map(Key::Chord));
    keys.extend([Key::Function(1), Key::Function(10)]);
    for (seed, rule) in (0..).zip(Rule::all()) {
        let (folder, mut rng) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(seed));
        let mut model = boot(folder.path());
        model.prefer(|settings| settings.choices.rule = rule);
        model.order(Command::New);
        for _ in 0..1_500 {
            model.send(Message::Key(*rng.choice(&keys).unwrap()));
            let heading = model.host.game().heading();
            let mut games = model.host.history().games().iter();
            assert_eq!(
                games.any(|past| Some(past.game.id) == heading.id),
                heading.decided
            );
        }
        assert!(!model.host.history().games().is_empty());
    }
}
