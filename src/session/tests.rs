//! A session and an engine with real threads and files.

use std::fs;
use std::sync::mpsc::{self, Receiver};

use tempfile::{TempDir, tempdir};

use super::*;
use crate::gomocup::{EngineError, EngineProgram};
use crate::record::{PlayerName, Seat, Skill, TimeControl};
use crate::rules::{ByColor, Color, Position, Rule};
use crate::store::{self, Settings};
use std::path::Path;

enum AnyMessage {
    Session(Message),
    Engine(EngineRunnerMessage),
}

struct FrontEnd {
    game: Game,
    session: Session,
    engine: EngineRunner,
    inbox: Receiver<AnyMessage>,
}

impl FrontEnd {
    fn new(folder: &Path, opened: impl Into<OpenedGame>) -> Self {
        let (home, (sender, inbox)) = (AppDirs::at(folder.into()), mpsc::channel());
        let outbox = Outbox::new(move |message| drop(sender.send(message)));
        let options = EngineRunnerOptions {
            min_move_time: Duration::ZERO,
            waits_for_tablebase: false,
            seed: Some(1),
        };
        let mut front = Self {
            game: Game::new(&game_against(Skill::Novice, "")),
            session: Session::new(home.clone(), outbox.map(AnyMessage::Session)),
            engine: EngineRunner::new(home, options, outbox.map(AnyMessage::Engine)),
            inbox,
        };
        front.begin(opened);
        front
    }

    /// With a new home folder, which is deleted when the returned guard is dropped.
    fn against(skill: Skill, moves: &str) -> (TempDir, Self) {
        let folder = tempdir().unwrap();
        let front = Self::new(folder.path(), game_against(skill, moves));
        (folder, front)
    }

    fn begin(&mut self, opened: impl Into<OpenedGame>) {
        self.session
            .begin_game(&mut self.game.as_mut(), opened.into());
    }

    fn handle(&mut self, event: Event) {
        let game = &mut self.game.as_mut();
        let effects = game.handle(event).unwrap();
        self.session.apply_effects(game, effects).unwrap();
    }

    fn play(&mut self, word: &str) {
        self.handle(Event::Move(Rule::Freestyle.parse_move(word).unwrap()));
    }

    fn think(&mut self) {
        self.engine
            .set_query(self.game.engine_query(), self.game.as_ref());
    }

    fn receive(&mut self, message: AnyMessage) {
        match message {
            AnyMessage::Session(message) => self.session.update(&mut self.game.as_mut(), message),
            AnyMessage::Engine(message) => {
                if let Some(event) = self.engine.update(message, self.game.as_ref()).unwrap() {
                    self.handle(event);
                }
            }
        }
    }

    fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        while !is_done(self) {
            self.think();
            self.receive(self.inbox.recv_timeout(Duration::from_secs(60)).unwrap());
        }
    }

    /// Returns all events until the write queue is idle and the history is read.
    fn drain_events(&mut self) -> Vec<SessionEvent> {
        self.session.writer.flush();
        while let Ok(message) = self.inbox.try_recv() {
            self.receive(message);
        }
        self.run_until(|front| !front.session.history.is_reading());
        self.session.take_events()
    }

    fn count_events(&mut self, is_counted: fn(&SessionEvent) -> bool) -> usize {
        self.drain_events().into_iter().filter(is_counted).count()
    }

    fn leave_game(&mut self) -> Option<PathBuf> {
        self.session.leave_game(&mut self.game.as_mut());
        let mut events = self.drain_events().into_iter();
        events.find_map(|event| match event {
            SessionEvent::KeptUnfinished(path) => Some(path),
            _ => None,
        })
    }

    /// Simulates a killed process, and returns the game that the next start would find.
    fn crash(self) -> Option<Result<OpenedGame, FileError>> {
        let fresh = Autosaver::new(&self.session.home, Outbox::new(drop));
        let writer = &self.session.writer;
        writer.queue_with_autosaver(|autosaver| *autosaver = fresh);
        writer.flush();
        OpenedGame::last_left_open(&self.session.home)
    }
}

fn game_against(skill: Skill, moves: &str) -> Record {
    let mut record = Record::from_moves(Position::start(Rule::Freestyle), moves);
    record.seats = ByColor::new(Seat::person("Lin"), Seat::computer(skill));
    record
}

const ONE_FROM_FIVE: &str = "a1 b1 a2 b2 a3 b3 a4 h8";

#[test]
fn an_answer_to_a_stale_query_is_dropped() {
    let (_folder, mut front) = FrontEnd::against(Skill::Beginner, "a1 o1 a2 o15 a3 h1");
    front.play("a4");
    front.think();
    let stale = front.inbox.recv().unwrap();
    front.handle(Event::Undo);
    front.play("a5");
    front.think();
    front.receive(stale);
    front.run_until(|front| front.game.board.plies() == 8);
    assert_eq!(front.game.board.last_move().unwrap().mv.to_string(), "a4");
}

#[test]
fn the_engine_keeps_what_it_has_found_until_another_game_begins() {
    let folder = tempdir().unwrap();
    let record = game_against(Skill::Unlimited, "h8 g8 i8 h7 j8 j9 k8");
    let mut front = FrontEnd::new(folder.path(), record.clone());
    // The only move is searched to a fixed depth, most of which is known the second time.
    let mut nodes = |is_a_new_game| {
        if is_a_new_game {
            front.begin(record.clone());
        }
        front.think();
        let event = front.inbox.iter().find_map(|message| match message {
            AnyMessage::Engine(message) => {
                front.engine.update(message, front.game.as_ref()).unwrap()
            }
            AnyMessage::Session(_) => None,
        });
        let Some(Event::Analyzed(analysis)) = event else {
            panic!("{event:?}")
        };
        analysis.nodes
    };
    let [first, again, afresh] = [false, false, true].map(&mut nodes);
    assert!(again < first && afresh == first, "{first} {again} {afresh}");
}

#[test]
fn a_job_that_waits_for_the_tablebase_ends_when_it_is_dropped() {
    let (_folder, front) = FrontEnd::against(Skill::Novice, "");
    // Nobody passes on the loader's messages, so it never becomes ready.
    let (loader, (sender, ended)) = (front.engine.tablebase.clone(), mpsc::channel());
    let wait = move |job: &JobContext<()>| sender.send(loader.wait(job, true).is_none()).unwrap();
    let job = Job::spawn("waiter", Outbox::new(drop), wait);
    front.inbox.recv().unwrap();
    drop(job);
    assert_eq!(ended.recv_timeout(Duration::from_secs(60)), Ok(true));
    front.engine.tablebase.unload();
}

#[test]
fn a_clock_runs_out_by_itself_but_not_while_paused() {
    let (_folder, mut front) = FrontEnd::against(Skill::Novice, "");
    let mut record = game_against(Skill::Novice, "");
    let (total, increment) = (Duration::from_millis(20), Duration::ZERO);
    record.metadata.clock = Some(TimeControl { total, increment });
    front.session.set_paused(&mut front.game.as_mut(), true);
    front.begin(record);
    std::thread::sleep(2 * total);
    front.session.advance_clock(&mut front.game.as_mut());
    assert_eq!(front.game.time_left(Color::Black), Some(total));
    front.session.set_paused(&mut front.game.as_mut(), false);
    front.run_until(|front| !front.session.history.contents.games().is_empty());
    let outcome = front.session.history.contents.games()[0].summary.outcome;
    assert_eq!(outcome, Outcome::Win(Color::White, WinBy::Time));
}

#[test]
fn a_game_resumes_after_a_crash_and_a_rename_applies_to_it_after_it_is_left() {
    let (folder, mut front) = FrontEnd::against(Skill::Novice, "h8 i9");
    let before = front.game.record();
    front = FrontEnd::new(folder.path(), front.crash().unwrap().unwrap());
    assert_eq!(front.game.record(), before);
    let unfinished = front.leave_game().unwrap();
    front.game = Game::new(&game_against(Skill::Novice, ""));
    let [from, to] = ["Lin", "林"].map(|name| PlayerName::new(name).unwrap());
    front.session.edit_history(HistoryEdit::Rename { from, to });
    assert_eq!(front.leave_game(), None, "a game without moves is not kept");
    let unfinished = store::read_first_game(&unfinished).unwrap();
    assert_eq!(unfinished.moves, before.moves);
    assert_eq!(unfinished.seats[Color::Black], Seat::person("林"));
}

#[test]
fn a_saved_game_that_is_finished_twice_counts_once_and_sets_one_best_time() {
    let (folder, mut front) = FrontEnd::against(Skill::Novice, ONE_FROM_FIVE);
    let (saved, path) = (
        front.game.record(),
        SourceFile::unchecked(&folder.path().join("game.wuzi")),
    );
    front.session.on_saved().send((saved.clone(), path.clone()));
    front.drain_events();
    assert_eq!(front.leave_game(), None);
    for best_times in [1, 0] {
        let opened = OpenedGame::from_file(&front.session.home, saved.clone(), &path);
        front.begin(opened);
        front.play("a5");
        let count = front.count_events(|event| matches!(event, SessionEvent::BestTime(..)));
        assert_eq!(count, best_times);
    }
    assert_eq!(front.session.history.contents.games().len(), 1);
    assert!(front.crash().is_none());
}

#[test]
fn a_result_that_the_history_cannot_take_is_counted_at_the_next_start() {
    let folder = tempdir().unwrap();
    let blocked = folder.path().join("history.jsonl");
    fs::create_dir(&blocked).unwrap();
    let mut front = FrontEnd::new(folder.path(), game_against(Skill::Novice, ONE_FROM_FIVE));
    front.play("a5");
    let errors = front.count_events(|event| matches!(event, SessionEvent::FileError(_)));
    assert_eq!(errors, 1);
    let resumed = front.crash().unwrap().unwrap();
    fs::remove_dir(&blocked).unwrap();
    FrontEnd::new(folder.path(), resumed)
        .run_until(|front| front.session.history.contents.games().len() == 1);
}

#[test]
fn a_game_that_cannot_be_read_to_its_end_does_not_come_back_and_stays_as_it_is() {
    let folder = tempdir().unwrap();
    let home = AppDirs::at(folder.path().into());
    let path = folder.path().join("unfinished/1.wuzi");
    let game = r#"{"format": "wuzi", "version": 1, "rule": "renju", "moves": ["h8", "h8", "i9"]}"#;
    store::create_parent_dir(&path).unwrap();
    fs::write(&path, game).unwrap();
    fs::write(path.with_extension("open"), "").unwrap();
    assert!(
        OpenedGame::last_left_open(&home).unwrap().is_err()
            && OpenedGame::last_left_open(&home).is_none()
    );
    assert_eq!(fs::read_to_string(path).unwrap(), game);
}

#[test]
fn a_game_waits_for_an_engine_that_is_not_added_and_one_that_fails_loses() {
    let (folder, name) = (tempdir().unwrap(), PlayerName::new("/bin/sh").unwrap());
    let mut record = game_against(Skill::Beginner, "h8");
    record.seats[Color::White] = Seat::Engine(name.clone());
    let mut front = FrontEnd::new(folder.path(), record);
    front.think();
    assert_eq!(front.engine.missing_engine_name(), Some(&name));
    let (mut settings, program) = (Settings::default(), folder.path().join("gone"));
    settings
        .engines
        .insert(name.clone(), EngineProgram::new(program));
    front.engine.apply_settings(&settings);
    front.run_until(|front| front.game.is_over());
    let error = EngineError::CannotStart(std::io::ErrorKind::NotFound);
    assert_eq!(front.engine.forfeit, Some((name, error)));
    let outcome = front.game.board.outcome();
    assert_eq!(outcome, Some(Outcome::Win(Color::Black, WinBy::Forfeit)));
}
