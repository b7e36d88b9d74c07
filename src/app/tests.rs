//! The model, driven by the messages that its views send.

use std::fs;
use std::path::Path;

use super::board::Gesture;
use super::command::Command;
use super::dialog::{self, Dialog};
use super::look::{Arrow, Key};
use super::model::{Message, Model};
use super::{study, table};
use crate::play::{Event, Step};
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
    keys.extend("nutzydrkeEgwwp".chars().map(Key::Chord));
    keys.extend([Key::Function(2), Key::Function(10)]);
    let mut results = 0;
    for (seed, rule) in (0..).zip(Rule::all()) {
        let (folder, mut rng) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(seed));
        let mut model = boot(folder.path());
        model.prefer(|settings| settings.choices.rule = rule);
        model.order(Command::New);
        for _ in 0..1_000 {
            model.send(Message::Key(*rng.choice(&keys).unwrap()));
            let heading = model.host.game().heading();
            let mut games = model.host.history().games().iter();
            assert_eq!(
                games.any(|past| Some(past.game.id) == heading.id),
                heading.decided
            );
        }
        results += model.host.history().games().len();
    }
    assert!(results > 2);
}

fn opened(folder: &Path, name: &str, content: &str) -> Model {
    let (mut model, path) = (two_people(folder, "a1"), folder.join(name));
    fs::write(&path, content).unwrap();
    model.order(Command::OpenFile(path));
    model
}

#[test]
fn a_study_is_not_left_or_saved_in_part_without_asking() {
    let folder = tempfile::tempdir().unwrap();
    let mut model = opened(folder.path(), "game.sgf", "(;B[hh];W[ig])");
    model.send(Message::Key(Key::Arrow(Arrow::Left)));
    model.type_moves("g7");
    model.order(Command::CloseStudy);
    assert!(model.notice().contains("changes that are in no file"));
    model.send(Message::Key(Key::Escape));

    let [short, whole] = ["game.psq", "game.wuzi"].map(|name| folder.path().join(name));
    model.save(&short);
    assert!(model.notice().contains("does not hold the variations") && !short.exists());
    model.send(Message::Key(Key::Enter));
    model.save(&whole);
    model.order(Command::CloseStudy);
    assert!(short.exists() && model.is_at_the_table() && model.plies() == 1);
    assert_eq!(store::open_game(&whole).unwrap().tree().walk().count(), 4);
}

#[test]
fn a_game_found_in_a_collection_is_played_on_from_any_move() {
    let folder = tempfile::tempdir().unwrap();
    let mut model = opened(
        folder.path(),
        "all.sgf",
        "(;PB[Ann];B[aa])(;PB[Bo]RU[Renju];B[hh];W[ig];B[hh])",
    );
    let Some(Dialog::Library(library)) = model.dialogs.last_mut() else {
        panic!("no list")
    };
    library.search("BO".into());
    model.send(Message::Key(Key::Enter));
    assert!(model.notice().contains("Move 3 (h8)"));
    for key in [
        Key::Enter,
        Key::Arrow(Arrow::Left),
        Key::Chord('g'),
        Key::Enter,
    ] {
        model.send(Message::Key(key));
    }
    let table = model.host.game().table();
    assert_eq!(
        (model.is_at_the_table(), table.plies(), table.start().rule()),
        (true, 1, Rule::Renju)
    );
}

#[test]
fn a_foul_is_refused_unless_the_setting_makes_it_lose() {
    let folder = tempfile::tempdir().unwrap();
    let file = r#"{"format":"wuzi","version":1,"rule":"renju","moves":[],"players":{"black":{"name":"A"},"white":{"name":"B"}}}"#;
    let mut model = opened(folder.path(), "renju.wuzi", file);
    model.type_moves("f8 a1 g8 a3 h9 a5 h10 a7 h8");
    assert_eq!(model.plies(), 8);
    model.order(Command::Flip(Switch::StrictFouls));
    model.type_moves("h8");
    assert_eq!(
        model.host.game().table().outcome().unwrap().cause_code(),
        "foul"
    );
}

#[test]
fn no_run_of_keys_through_the_coachs_screens_panics_or_leads_nowhere() {
    let mut keys = vec![
        Key::Enter,
        Key::Enter,
        Key::Enter,
        Key::Escape,
        Key::Function(1),
    ];
    keys.extend([Arrow::Left, Arrow::Right, Arrow::Up, Arrow::Down].map(Key::Arrow));
    keys.extend("ARRPiizwt".chars().map(Key::Chord));
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(1));
    let mut model = two_people(folder.path(), "h8 a1 i8 a2 j8 a3 c3");
    (0..400).for_each(|_| model.send(Message::Key(*rng.choice(&keys).unwrap())));
    (0..4).for_each(|_| model.send(Message::Key(Key::Escape)));
    model.order(Command::CloseStudy);
    assert!(model.is_at_the_table() || !model.notice().is_empty());
}

#[test]
fn whichever_stored_file_is_damaged_the_window_plays_on_and_the_file_stays() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples");
    let game = "unfinished/0d1b357b7a4a0ff2";
    let names = [
        "settings.json",
        "history.jsonl",
        &format!("{game}.wuzi"),
        &format!("{game}.link"),
    ];
    for name in names {
        let whole = fs::read(samples.join(name)).unwrap();
        for damaged in [&whole[..40], &[0xff; 99]] {
            let folder = tempfile::tempdir().unwrap();
            let file = |name: &str| folder.path().join(name);
            fs::create_dir(file("unfinished")).unwrap();
            if name.starts_with(game) {
                fs::copy(samples.join(names[2]), file(names[2])).unwrap();
                fs::write(file(&format!("{game}.open")), "").unwrap();
            }
            fs::write(file(name), damaged).unwrap();
            let mut model = boot(folder.path());
            let is_told = model.notice().contains(&dialog::file_name(&file(name)));
            assert!(is_told || model.host.history().damage().is_some(), "{name}");
            model.order(Command::Unfinished);
            model.order(Command::Flip(Switch::MoveNumbers));
            drop(model);
            let mut model = two_people(folder.path(), "a1 b1 a2 b2 a3 b3 a4 b4 a5");
            model.order(Command::Statistics);
            assert_eq!(model.host.history().games().len(), 1, "{name}");
            assert!(fs::read(file(name)).unwrap().starts_with(damaged), "{name}");
        }
    }
}

#[test]
fn a_study_keeps_its_moves_under_another_rule_and_pasted_moves_take_the_rule_on_show() {
    let folder = tempfile::tempdir().unwrap();
    let mut model = opened(folder.path(), "game.txt", "h8i9g7");
    let shown = |model: &Model| {
        (
            model.game().table().start().rule(),
            model.game().table().plies(),
        )
    };
    model.order(Command::Rule(Rule::Renju));
    assert_eq!(shown(&model), (Rule::Renju, 3));
    model.order(Command::Pasted("h8h9".into()));
    assert_eq!(shown(&model), (Rule::Renju, 2));
}

/// Input piles up in a busy window, and all of it is read against the same view.
#[test]
fn a_click_that_was_meant_for_the_screen_before_does_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut model = opened(folder.path(), "long.txt", "h8i9g7o15");
    let last = model.study.as_ref().unwrap().study.node();
    let go_there = Message::Study(study::Message::Go(Step::To(last)));
    model.send(Message::Key(Key::Delete));
    model.send(go_there.clone());
    assert_eq!(model.game().table().plies(), 3);

    let click = Gesture::Click(Rule::Freestyle.parse_spot("o15").unwrap());
    for record in [
        Record::read(b"(;GM[4]SZ[9];B[aa])").unwrap(),
        Record::new(Position::start(Rule::Watermelon)),
    ] {
        model.study = None;
        model.begin(record.clone(), None);
        model.send(Message::Table(table::Message::Board(click)));
        assert_eq!(model.plies(), record.turns.len());
        model.enter_study(study::Screen::new(record.clone()));
        model.send(go_there.clone());
        for tool in [study::Tool::Move, study::Tool::Label] {
            model.send(Message::Study(study::Message::Tool(tool)));
            model.send(Message::Study(study::Message::Board(click)));
        }
        assert_eq!(model.study.as_ref().unwrap().study.record(), record);
    }
}
