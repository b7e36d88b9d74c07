//! A host with real threads and files.

use std::fs;
use std::sync::mpsc::{self, Receiver};

use super::*;
use crate::record::{Seat, TimeControl};
use crate::rules::{ByColor, Outcome, WinBy};

struct Driver {
    host: Host,
    wakes: Receiver<()>,
}

impl Driver {
    fn new(folder: &Path) -> Self {
        let (sender, wakes) = mpsc::channel();
        let manner = Manner {
            pace: Duration::ZERO,
            waits_for_table: false,
            seed: Some(1),
        };
        let waker = Arc::new(move || sender.send(()).unwrap_or(()));
        let host = Host::new(Home::at(folder.into()), manner, waker);
        Self { host, wakes }
    }

    fn with(folder: &Path, record: Record) -> Self {
        let mut driver = Self::new(folder);
        driver.host.begin(record, None);
        driver
    }

    fn play(&mut self, word: &str) {
        let mv = Rule::Freestyle.parse_move(word).unwrap();
        self.host.handle(Event::Move(mv)).unwrap();
    }

    fn until(&mut self, done: impl Fn(&Game) -> bool) {
        while !done(self.host.game()) {
            self.wakes.recv_timeout(Duration::from_secs(60)).unwrap();
            self.host.poll();
        }
    }

    fn troubles(&mut self) -> usize {
        let reports = self.host.reports();
        reports
            .iter()
            .filter(|report| matches!(report, Report::Trouble(_)))
            .count()
    }
}

fn against(skill: Skill, moves: &str) -> Record {
    let mut record = Record::of(Position::start(Rule::Freestyle), moves);
    record.seats = ByColor::new(Seat::person("Lin"), Seat::computer(skill));
    record
}

const ONE_FROM_FIVE: &str = "a1 b1 a2 b2 a3 b3 a4 h8";

#[test]
fn an_answer_to_a_question_that_is_no_longer_asked_is_dropped() {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = Driver::with(
        folder.path(),
        against(Skill::Beginner, "a1 o1 a2 o15 a3 h1"),
    );
    driver.play("a4");
    driver.wakes.recv().unwrap();
    driver.host.handle(Event::Undo).unwrap();
    driver.play("a5");
    driver.until(|game| game.table().plies() == 8);
    assert_eq!(
        driver.host.game().table().last().unwrap().mv.to_string(),
        "a4"
    );
    assert!(driver.host.solver().is_none());
}

#[test]
fn a_clock_runs_out_by_itself_but_not_while_paused() {
    let folder = tempfile::tempdir().unwrap();
    let mut record = against(Skill::Novice, "");
    let (total, increment) = (Duration::from_millis(20), Duration::ZERO);
    record.heading.clock = Some(TimeControl { total, increment });
    let mut driver = Driver::new(folder.path());
    driver.host.set_paused(true);
    driver.host.begin(record, None);
    std::thread::sleep(2 * total);
    driver.host.poll();
    assert_eq!(driver.host.game().time_left(Color::Black), Some(total));

    driver.host.set_paused(false);
    driver.until(Game::is_over);
    let outcome = Outcome::Win(Color::White, WinBy::Time);
    assert_eq!(driver.host.history().games()[0].game.outcome, outcome);
}

#[test]
fn a_game_is_back_after_a_crash_and_kept_when_another_replaces_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = Driver::with(folder.path(), against(Skill::Novice, ""));
    driver.play("h8");
    driver.until(|game| game.table().plies() == 2);
    let before = driver.host.game().record();
    drop(driver);

    let mut host = Driver::new(folder.path()).host;
    assert!(host.resume());
    assert_eq!(host.game().record(), before);
    let shelved = host.set_aside().unwrap().unwrap();
    host.begin(against(Skill::Novice, ""), None);
    assert_eq!(store::open_game(&shelved).unwrap().turns, before.turns);
    assert_eq!(
        host.set_aside().unwrap(),
        None,
        "a game without moves is not worth keeping"
    );
}

#[test]
fn a_saved_game_that_is_finished_twice_counts_once_and_sets_one_best_time() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.wuzi");
    let mut driver = Driver::with(folder.path(), against(Skill::Novice, ONE_FROM_FIVE));
    driver.host.save_to(&file, |record, _| record).unwrap();
    let mut best_times = 0;
    for _ in 0..2 {
        assert_eq!(driver.host.set_aside().unwrap(), None);
        driver
            .host
            .begin(store::open_game(&file).unwrap(), Some(&file));
        driver.play("a5");
        let reports = driver.host.reports();
        best_times += reports
            .iter()
            .filter(|report| matches!(report, Report::BestTime(..)))
            .count();
    }
    assert_eq!((driver.host.history().games().len(), best_times), (1, 1));
    assert!(!Driver::new(folder.path()).host.resume());
}

#[test]
fn a_result_that_the_history_cannot_take_is_counted_at_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    let blocked = folder.path().join("history.jsonl");
    fs::create_dir(&blocked).unwrap();
    let mut driver = Driver::with(folder.path(), against(Skill::Novice, ONE_FROM_FIVE));
    driver.play("a5");
    assert_eq!(driver.troubles(), 1);
    drop(driver);

    fs::remove_dir(&blocked).unwrap();
    let mut host = Driver::new(folder.path()).host;
    assert!(host.resume());
    assert_eq!(host.history().games().len(), 1);
}

#[test]
fn without_a_writable_home_play_goes_on_after_one_warning() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut driver = Driver::with(file.path(), Record::new(Position::start(Rule::Freestyle)));
    ["h8", "i9", "g7"]
        .into_iter()
        .for_each(|word| driver.play(word));
    assert_eq!(driver.troubles(), 1);
    assert!(driver.host.set_aside().is_err());
    assert_eq!(driver.host.game().table().plies(), 3);
}

#[test]
fn a_game_that_cannot_be_read_to_its_end_does_not_come_back_and_stays_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("unfinished/1.wuzi");
    let game = r#"{"format": "wuzi", "version": 1, "rule": "renju", "moves": ["h8", "h8", "i9"]}"#;
    store::make_room_for(&path).unwrap();
    std::fs::write(&path, game).unwrap();
    std::fs::write(path.with_extension("open"), "").unwrap();
    let mut driver = Driver::new(folder.path());
    assert!(!driver.host.resume());
    assert_eq!(driver.troubles(), 1);
    assert_eq!(std::fs::read_to_string(path).unwrap(), game);
}

#[test]
fn a_new_name_reaches_the_games_on_the_shelf() {
    let folder = tempfile::tempdir().unwrap();
    let mut host = Driver::with(folder.path(), against(Skill::Novice, "h8 i9")).host;
    host.handle(Event::ChangeSkill(Skill::Expert)).unwrap();
    let shelved = host.set_aside().unwrap().unwrap();
    host.rename(&Name::new("Lin").unwrap(), &Name::new("林").unwrap())
        .unwrap();
    assert_eq!(
        store::open_game(&shelved).unwrap().seats[Color::Black],
        Seat::person("林")
    );
}

#[test]
fn a_game_waits_for_an_engine_that_is_not_added_and_one_that_fails_loses() {
    let (folder, name) = (tempfile::tempdir().unwrap(), Name::new("/bin/sh").unwrap());
    let mut record = against(Skill::Beginner, "h8");
    record.seats[Color::White] = Seat::Engine(name.clone());
    let mut driver = Driver::with(folder.path(), record);
    assert!(
        matches!(&driver.host.reports()[..], [Report::NoSuchEngine(missing)] if *missing == name)
    );

    let mut settings = Settings::default();
    settings
        .engines
        .insert(name.clone(), folder.path().join("gone"));
    driver.host.equip(&settings);
    driver.until(Game::is_over);
    let cause = Blunder::CannotStart(std::io::ErrorKind::NotFound);
    assert!(matches!(&driver.host.reports()[0], Report::Blunder(_, blunder) if *blunder == cause));
    let past = &driver.host.history().games()[0].game;
    assert_eq!(past.outcome, Outcome::Win(Color::Black, WinBy::Forfeit));
    assert_eq!(past.seats[Color::White], Seat::Engine(name));
}
