//! Carries out the effects of a game, once for both front ends: timekeeping, sending and saving
//! in [`Session`], and thinking in [`EngineRunner`].
//!
//! A front end owns the game and lends it to each call. It passes on the messages that arrive in
//! its [`Outbox`], and shows the resulting [`SessionEvent`]s.

mod analysis;
mod autosaver;
mod coaching;
mod connection;
mod engine_runner;
mod history;
mod job;
mod network;
mod outbox;
mod plan;
mod tablebase;
#[cfg(test)]
mod tests;
mod write_queue;

use std::path::PathBuf;
use std::time::{Duration, Instant};

pub(crate) use analysis::{
    AnalysisKind, AnalysisMessage, AnalysisStatus, AnalysisUpdate, DeepeningMessage,
    spawn_deepening,
};
use autosaver::Autosaver;
pub(crate) use coaching::{AnnotatorJobOptions, spawn_annotator_job};
use connection::Connection;
pub(crate) use connection::LobbyStatus;
pub(crate) use engine_runner::{
    EngineRunner, EngineRunnerMessage, EngineRunnerOptions, EngineThought,
};
use history::HistoryReader;
#[cfg(test)]
pub(crate) use job::failing;
pub(crate) use job::{Job, JobContext, JobCrash, JobEvent, JobMessage};
pub(crate) use network::unfinished_games_on_route;
pub(crate) use outbox::Outbox;
pub(crate) use plan::NewGameSpec;
pub(crate) use tablebase::{TablebaseLoader, TablebaseStatus, load_tablebase};
pub(crate) use write_queue::WriteQueue;

use crate::net::{NetError, NetEvent, PeerId};
use crate::play::{Effect, Event, Game, GameMut, GameRef, Presence, Refusal};
use crate::players::HistoryEdit;
use crate::record::{GameId, Record};
use crate::rules::{Outcome, WinBy};
use crate::store::{
    AppDirs, FileError, NewHistoryLines, OpenedGame, SourceFile, rename_in_unfinished_games,
};

/// What the session's threads send to it, through its front end.
pub(crate) enum Message {
    /// A displayed clock is due to change.
    Tick(JobMessage<()>),
    /// The transport has events to be read.
    Network,
    SendFailed(PeerId, NetError),
    /// A result is in the history file. Holds the game's id if the result is new.
    ResultRecorded(Option<GameId>),
    HistoryEdited(HistoryEdit),
    HistoryRead(JobMessage<Result<NewHistoryLines, FileError>>),
    /// The user has saved this record to this file.
    Saved(Box<Record>, SourceFile),
    Event(SessionEvent),
}

/// What a front end should show.
#[derive(Debug)]
pub(crate) enum SessionEvent {
    /// Another game has been put on the board.
    NewGame,
    Game(Effect),
    HistoryChanged,
    /// The game that has just ended set a best time.
    BestTime(GameId, Duration),
    /// The game that was left is saved in this file.
    KeptUnfinished(PathBuf),
    /// The game that was left could not be kept.
    CannotKeep(Box<Record>, FileError),
    /// The answer to [`Session::close`].
    Closed(Result<(), FileError>),
    /// A file could not be read or written. Play goes on.
    FileError(FileError),
    WriterPanicked(JobCrash),
    /// Someone asks to join the game that is being hosted.
    JoinRequested,
    Network(NetEvent),
    /// The connection is lost, or the reason for that has changed.
    Disconnected(NetError),
}

pub(crate) struct Session {
    pub home: AppDirs,
    pub writer: WriteQueue,
    pub history: HistoryReader,
    connection: Option<Connection>,
    /// The user's file that the game came from or was last saved to.
    file: Option<SourceFile>,
    /// Whether the game has changes that are in none of the user's files.
    is_unsaved: bool,
    /// When the clocks were last advanced; `None` while they are paused.
    clock_updated: Option<Instant>,
    tick: Option<Job<()>>,
    events: Vec<SessionEvent>,
    outbox: Outbox<Message>,
}

impl Session {
    pub fn new(home: AppDirs, outbox: Outbox<Message>) -> Self {
        let panics = outbox.map(|error| Message::Event(SessionEvent::WriterPanicked(error)));
        Self {
            writer: WriteQueue::start(Autosaver::new(&home, outbox.clone()), panics),
            history: HistoryReader::new(&home, outbox.map(Message::HistoryRead)),
            home,
            connection: None,
            file: None,
            is_unsaved: false,
            clock_updated: Some(Instant::now()),
            tick: None,
            events: Vec::new(),
            outbox,
        }
    }

    pub fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    pub fn file(&self) -> Option<&SourceFile> {
        self.file.as_ref()
    }

    /// The outbox for reporting that the user has saved the game to a file.
    pub fn on_saved(&self) -> Outbox<(Record, SourceFile)> {
        self.outbox
            .map(|(record, path): (Record, _)| Message::Saved(record.into(), path))
    }

    pub fn is_paused(&self) -> bool {
        self.clock_updated.is_none()
    }

    pub fn take_events(&mut self) -> Vec<SessionEvent> {
        std::mem::take(&mut self.events)
    }

    /// Leaves the current game, and replaces it with `opened`.
    pub fn begin_game(&mut self, game: &mut GameMut, opened: OpenedGame) {
        self.leave_game(game);
        let (mut record, file) = (opened.record, opened.file);
        // Not from a seeded generator: two games with one seed are still two games.
        record.metadata.id.get_or_insert(GameId(fastrand::u64(..)));
        record.seats = self.history.contents.with_known_names(&record.seats);
        game.replace(Game::new(&record));
        // An unfinished game may have gone on since it was saved.
        self.is_unsaved = file.is_none() || opened.lock.is_some();
        self.set_file(file);
        self.clock_updated = self.clock_updated.map(|_| Instant::now());
        self.events.push(SessionEvent::NewGame);
        if let Some(lock) = opened.lock {
            self.adopt_unfinished_game(game, lock);
            // Its result may not have reached the history.
            if game.is_over() {
                self.record_result(game.as_ref());
            }
        }
        self.autosave(game.as_ref());
        self.schedule_tick(game.as_ref());
    }

    /// Saves the game if it is unfinished, and closes its connection.
    pub fn leave_game(&mut self, game: &mut GameMut) {
        self.advance_clock(game);
        self.save_net_clock(game);
        self.keep_unfinished(game.as_ref());
        self.disconnect();
    }

    /// Carries out what [`GameMut::handle`] has returned.
    pub fn apply_effects(
        &mut self,
        game: &mut GameMut,
        effects: Vec<Effect>,
    ) -> Result<(), Refusal> {
        if let [Effect::Send(action)] = effects[..] {
            let submitted =
                self.with_net_game(game, |net, game| net.submit_player_action(game, action));
            return submitted.unwrap_or(Err(Refusal::RemoteAbsent));
        }
        if let [Effect::Ended(Outcome::Win(_, WinBy::Absence)), ..] = effects[..] {
            self.with_connection(game, Connection::record_claim);
        }
        if !effects.is_empty() {
            for effect in effects {
                self.report_effect(game.as_ref(), effect);
            }
            self.autosave(game.as_ref());
            self.schedule_tick(game.as_ref());
        }
        Ok(())
    }

    pub fn update(&mut self, game: &mut GameMut, message: Message) {
        self.advance_clock(game);
        match message {
            Message::Tick(update) => {
                let fired = self
                    .tick
                    .as_mut()
                    .and_then(|tick| tick.receive_result(update));
                if fired.is_some() {
                    self.schedule_tick(game.as_ref());
                }
            }
            Message::Network => self.poll_transport(game),
            Message::SendFailed(peer, error) => {
                self.with_connection(game, |connection, game| {
                    connection.drop_peer(game, peer, error)
                });
            }
            Message::ResultRecorded(new_game) => self.history.read_after_result(new_game),
            Message::HistoryEdited(edit) => {
                if let Some((from, to)) = edit.name_change() {
                    game.rename_player(from, to);
                    self.with_net_game(game, |net, game| net.rename_player(game, from, to));
                    self.autosave(game.as_ref());
                }
                self.history.start_reading();
            }
            Message::HistoryRead(update) => self.events.extend(self.history.update(update)),
            Message::Saved(saved, path) if saved.metadata.id == game.metadata().id => {
                let now = game.record();
                self.is_unsaved = (&now.metadata, &now.moves, now.outcome)
                    != (&saved.metadata, &saved.moves, saved.outcome);
                self.set_file(Some(path));
                self.autosave(game.as_ref());
            }
            Message::Saved(..) => {}
            Message::Event(event) => self.events.push(event),
        }
    }

    /// Tells the game how much time has passed. That may end it.
    pub fn advance_clock(&mut self, game: &mut GameMut) {
        let Some(clock) = &mut self.clock_updated else {
            return;
        };
        // In whole milliseconds, as files hold them.
        let passed = Duration::from_millis(clock.elapsed().as_millis() as u64);
        *clock += passed;
        if self.net_game().is_some() {
            self.with_connection(game, |connection, game| {
                connection.advance_clock(game, passed)
            });
        } else if let Ok(effects) = game.handle(Event::TimePassed(passed)) {
            let _ = self.apply_effects(game, effects);
        }
    }

    /// A network game cannot be paused.
    pub fn set_paused(&mut self, game: &mut GameMut, paused: bool) {
        if paused != self.is_paused() && self.net_game().is_none() {
            self.advance_clock(game);
            self.clock_updated = (!paused).then(Instant::now);
            self.schedule_tick(game.as_ref());
        }
    }

    /// A rename or a merge also applies to the current game and to the unfinished games.
    pub fn edit_history(&self, edit: HistoryEdit) {
        let (home, file) = (self.home.clone(), self.history.file.clone());
        let outbox = self.outbox.clone();
        self.writer.queue_with_autosaver(move |autosaver| {
            let written = file.add_edit(&edit).and_then(|()| {
                outbox.send(Message::HistoryEdited(edit.clone()));
                let rename = |(from, to)| rename_in_unfinished_games(&home, from, to);
                edit.name_change().map_or(Ok(()), rename)
            });
            if let Err(error) = written {
                autosaver.report_error(error);
            }
        });
    }

    /// Saves the game as it should come back at the next start. [`SessionEvent::Closed`] follows
    /// all queued writes.
    pub fn close(&mut self, game: &mut GameMut) {
        self.advance_clock(game);
        self.save_net_clock(game);
        if self.is_end_confirmed(game.as_ref()) == Some(true) {
            self.writer.queue_with_autosaver(Autosaver::remove_net_log);
        }
        let (record, outbox) = (game.record(), self.outbox.map(Message::Event));
        self.writer.queue_with_autosaver(move |autosaver| {
            outbox.send(SessionEvent::Closed(autosaver.save_or_discard(&record)));
        });
    }

    fn set_file(&mut self, file: Option<SourceFile>) {
        self.file = file.clone();
        self.writer
            .queue_with_autosaver(|autosaver| autosaver.set_source(file));
    }

    /// `None` unless it is a network game.
    fn is_end_confirmed(&self, game: GameRef) -> Option<bool> {
        Some(self.net_game()?.is_end_confirmed(game))
    }

    fn keep_unfinished(&mut self, game: GameRef) {
        let is_end_unconfirmed = game.is_over() && self.is_end_confirmed(game) == Some(false);
        let (record, is_unsaved) = (game.record(), self.is_unsaved);
        let outbox = self.outbox.map(Message::Event);
        self.writer.queue_with_autosaver(move |autosaver| {
            match autosaver.set_game_aside(&record, is_unsaved, is_end_unconfirmed) {
                Ok(None) => {}
                Ok(Some(path)) => outbox.send(SessionEvent::KeptUnfinished(path)),
                Err(error) => outbox.send(SessionEvent::CannotKeep(record.into(), error)),
            }
            autosaver.switch_game(None);
        });
        (self.file, self.is_unsaved) = (None, false);
    }

    fn report_effect(&mut self, game: GameRef, effect: Effect) {
        self.is_unsaved = true;
        match effect {
            Effect::FirstResult => self.record_result(game),
            Effect::ResultWithdrawn(id) => self.edit_history(HistoryEdit::Withdraw(id)),
            _ => {}
        }
        self.events.push(SessionEvent::Game(effect));
    }

    fn record_result(&self, game: GameRef) {
        let id = game.metadata().id;
        if !id.is_some_and(|id| self.history.contents.has_game(id)) {
            let (record, file) = (game.record(), self.history.file.clone());
            self.writer
                .queue_with_autosaver(|autosaver| autosaver.queue_result(record, file));
        }
    }

    fn autosave(&self, game: GameRef) {
        let record = game.record();
        self.writer
            .queue_with_autosaver(move |autosaver| autosaver.save_results_and_game(&record));
    }

    /// Sets a timer for the moment when a clock or a countdown next changes its displayed second.
    fn schedule_tick(&mut self, game: GameRef) {
        let left = match game.mode.remote().map(|remote| remote.presence) {
            _ if self.is_paused() => None,
            Some(Presence::Absent { claimable_in }) => {
                Some(claimable_in).filter(|left| !left.is_zero())
            }
            Some(Presence::Awaited) => None,
            _ if game.is_over() => None,
            _ => (game.board.side_on_the_clock()).and_then(|side| game.time_left(side)),
        };
        let millis = left.map(|left| (left.subsec_millis() + 999) % 1_000 + 3);
        let on_time = self.outbox.map(Message::Tick);
        self.tick = millis.map(|millis| Job::timer(Duration::from_millis(millis.into()), on_time));
    }
}
