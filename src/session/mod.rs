//! Carries out the effects of a game, once for both front ends: timekeeping, sending and saving
//! in [`Session`], and thinking in [`EngineRunner`].
//!
//! A front end owns the game and lends it to each call. It passes on the messages that arrive in
//! its [`Outbox`], and shows the [`Report`]s that come of them.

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
mod writer;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use autosaver::Autosaver;
pub(crate) use coaching::{JudgeOptions, judge};
use connection::Connection;
pub(crate) use connection::Lobby;
pub(crate) use engine_runner::{EngineMessage, EngineOptions, EngineRunner};
use history::HistoryReader;
#[cfg(test)]
pub(crate) use job::failing;
pub(crate) use job::{Job, JobContext, JobError, JobEvent, JobUpdate};
pub(crate) use network::played_by;
pub(crate) use outbox::Outbox;
pub(crate) use plan::Plan;
pub(crate) use tablebase::{TablebaseLoader, TablebaseStatus, load_tablebase};
pub(crate) use writer::Writer;

use crate::net::{Fault, News, PeerId};
use crate::play::{Effect, Event, Game, GameMut, GameRef, Presence, Refusal};
use crate::players::HistoryEdit;
use crate::record::{GameId, Record};
use crate::rules::{Outcome, WinBy};
use crate::store::{self, FileError, Home, NewHistoryLines, OpenedGame};

/// What the session's threads send to it, through its front end.
pub(crate) enum Message {
    /// A clock may show another second.
    Tick(JobUpdate<()>),
    /// The connection has signals to be read.
    Network,
    SendFailed(PeerId, Fault),
    /// A result is in the history file. With the game's id, it was not there before.
    Counted(Option<GameId>),
    Edited(HistoryEdit),
    HistoryRead(JobUpdate<Result<NewHistoryLines, FileError>>),
    /// The user has saved this record to this file.
    Saved(Box<Record>, PathBuf),
    Report(Report),
}

/// What a front end should show.
#[derive(Debug)]
pub(crate) enum Report {
    /// Another game has been put on the board.
    NewGame,
    Happened(Effect),
    HistoryChanged,
    /// The game that has just ended was the fastest win in its contest.
    BestTime(GameId, Duration),
    /// The game that was left waits in this file.
    SetAside(PathBuf),
    /// The game that was left could not be kept.
    NotSetAside(Box<Record>, FileError),
    /// The answer to [`Session::close`].
    Closed(Result<(), FileError>),
    /// Something could not be read or kept. Play goes on.
    FileError(FileError),
    WriterPanicked(JobError),
    /// Someone asks to join the game that is being hosted.
    JoinRequested,
    Network(News),
    /// The other player cannot be reached, or now for another reason.
    Disconnected(Fault),
}

pub(crate) struct Session {
    pub home: Home,
    pub writer: Writer,
    pub history: HistoryReader,
    connection: Option<Connection>,
    /// The user's file that the game came from or was last saved to.
    file: Option<PathBuf>,
    /// Whether the game holds anything that none of the user's files has.
    is_unsaved: bool,
    /// When the clocks were last advanced; `None` while they are paused.
    clock: Option<Instant>,
    tick: Option<Job<()>>,
    reports: Vec<Report>,
    outbox: Outbox<Message>,
}

impl Session {
    pub fn new(home: Home, outbox: Outbox<Message>) -> Self {
        let panics = outbox.map(|error| Message::Report(Report::WriterPanicked(error)));
        Self {
            writer: Writer::start(Autosaver::new(&home, outbox.clone()), panics),
            history: HistoryReader::new(&home, outbox.map(Message::HistoryRead)),
            home,
            connection: None,
            file: None,
            is_unsaved: false,
            clock: Some(Instant::now()),
            tick: None,
            reports: Vec::new(),
            outbox,
        }
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// Where to tell that the game has been saved to one of the user's own files.
    pub fn on_saved(&self) -> Outbox<(Record, PathBuf)> {
        self.outbox
            .map(|(record, path): (Record, _)| Message::Saved(record.into(), path))
    }

    pub fn is_paused(&self) -> bool {
        self.clock.is_none()
    }

    /// What has happened since the last call.
    pub fn take_reports(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.reports)
    }

    /// Sets the game aside, and puts another in its place.
    pub fn begin(&mut self, game: &mut GameMut, opened: OpenedGame) {
        let OpenedGame {
            mut record,
            file,
            claim,
        } = opened;
        self.set_aside(game);
        // Not from a seeded generator: two games with one seed are still two games.
        record
            .heading
            .id
            .get_or_insert_with(|| GameId(fastrand::u64(..)));
        game.replace(Game::new(&record));
        (self.is_unsaved, self.file) = (file.is_none(), file);
        self.clock = self.clock.map(|_| Instant::now());
        self.reports.push(Report::NewGame);
        if let Some(claim) = claim {
            self.resume(game, claim);
            // Its result may not have reached the history.
            if game.is_over() {
                self.count_result(game.as_ref());
            }
        }
        self.autosave(game.as_ref());
        self.set_timer(game.as_ref());
    }

    /// Keeps an unfinished game among the unfinished ones, and ends its connection.
    pub fn set_aside(&mut self, game: &mut GameMut) {
        self.advance_clock(game);
        self.shelve(game.as_ref());
        self.hang_up();
    }

    /// Carries out what [`GameMut::handle`] has returned.
    pub fn carry_out(&mut self, game: &mut GameMut, effects: Vec<Effect>) -> Result<(), Refusal> {
        if let [Effect::Send(act)] = effects[..] {
            let submitted = self.with_duel(game, |duel, game| duel.submit(game, act));
            return submitted.unwrap_or(Err(Refusal::Absent));
        }
        if let Some(Outcome::Win(_, WinBy::Absence)) = game.board.outcome()
            && self.duel().is_some()
        {
            self.hang_up();
            self.writer.with_autosaver(Autosaver::remove_link);
        }
        if !effects.is_empty() {
            effects
                .into_iter()
                .for_each(|effect| self.note_effect(game.as_ref(), effect));
            self.autosave(game.as_ref());
            self.set_timer(game.as_ref());
        }
        Ok(())
    }

    pub fn update(&mut self, game: &mut GameMut, message: Message) {
        self.advance_clock(game);
        match message {
            Message::Tick(update) => {
                if self
                    .tick
                    .as_mut()
                    .and_then(|tick| tick.result(update))
                    .is_some()
                {
                    self.set_timer(game.as_ref());
                }
            }
            Message::Network => self.read_signals(game),
            Message::SendFailed(peer, fault) => {
                self.with_connection(game, |connection, _| connection.lose(peer, fault));
            }
            Message::Counted(new_game) => self.history.read_after_result(new_game),
            Message::Edited(edit) => {
                if let HistoryEdit::Rename { from, to } = edit {
                    game.rename(&from, &to);
                    self.with_duel(game, |duel, game| duel.rename(game, &from, &to));
                    self.autosave(game.as_ref());
                }
                self.history.read();
            }
            Message::HistoryRead(update) => self.reports.extend(self.history.update(update)),
            Message::Saved(saved, path) if saved.heading.id == game.heading().id => {
                let now = game.record();
                self.is_unsaved = (&now.heading, &now.turns, now.outcome)
                    != (&saved.heading, &saved.turns, saved.outcome);
                self.file = Some(path);
            }
            Message::Saved(..) => {}
            Message::Report(report) => self.reports.push(report),
        }
    }

    /// Tells the game how much time has passed. That may end it.
    pub fn advance_clock(&mut self, game: &mut GameMut) {
        let Some(clock) = &mut self.clock else { return };
        // In whole milliseconds, as files hold them.
        let passed = Duration::from_millis(clock.elapsed().as_millis() as u64);
        *clock += passed;
        if self.duel().is_some() {
            self.with_duel(game, |duel, game| duel.advance_clock(game, passed));
        } else if let Ok(effects) = game.handle(Event::TimePassed(passed)) {
            let _ = self.carry_out(game, effects);
        }
    }

    /// A network game cannot be paused.
    pub fn set_paused(&mut self, game: &mut GameMut, paused: bool) {
        if paused != self.is_paused() && self.duel().is_none() {
            self.advance_clock(game);
            self.clock = (!paused).then(Instant::now);
            self.set_timer(game.as_ref());
        }
    }

    /// A new name also reaches the game on the board, and the unfinished ones.
    pub fn edit_history(&self, edit: HistoryEdit) {
        let (home, file, outbox) = (
            self.home.clone(),
            self.history.file.clone(),
            self.outbox.clone(),
        );
        let write = move |outbox: &Outbox<Message>| {
            file.add_edit(&edit)?;
            outbox.send(Message::Edited(edit.clone()));
            match &edit {
                HistoryEdit::Rename { from, to } => store::rename_on_the_shelf(&home, from, to),
                _ => Ok(()),
            }
        };
        self.writer.queue(move || {
            if let Err(error) = write(&outbox) {
                outbox.send(Message::Report(Report::FileError(error)));
            }
        });
    }

    /// Saves the game as it should come back at the next start. [`Report::Closed`] follows all
    /// that was queued for writing.
    pub fn close(&mut self, game: &mut GameMut) {
        self.advance_clock(game);
        if self
            .duel()
            .is_some_and(|duel| duel.is_settled(game.as_ref()))
        {
            self.writer.with_autosaver(Autosaver::remove_link);
        }
        let (record, outbox) = (game.record(), self.outbox.clone());
        self.writer.with_autosaver(move |autosaver| {
            outbox.send(Message::Report(Report::Closed(autosaver.save(&record))));
        });
    }

    fn shelve(&mut self, game: GameRef) {
        let is_owed = game.is_over() && self.duel().is_some_and(|duel| !duel.is_settled(game));
        let (record, is_unsaved, outbox) = (
            game.record(),
            self.is_unsaved,
            self.outbox.map(Message::Report),
        );
        self.writer.with_autosaver(move |autosaver| {
            match autosaver.set_aside(&record, is_unsaved, is_owed) {
                Ok(None) => {}
                Ok(Some(path)) => outbox.send(Report::SetAside(path)),
                Err(error) => outbox.send(Report::NotSetAside(record.into(), error)),
            }
            autosaver.begin(None);
        });
        (self.file, self.is_unsaved) = (None, false);
    }

    fn note_effect(&mut self, game: GameRef, effect: Effect) {
        self.is_unsaved = true;
        if effect == Effect::Decided {
            self.count_result(game);
        }
        self.reports.push(Report::Happened(effect));
    }

    fn count_result(&self, game: GameRef) {
        if !game
            .heading()
            .id
            .is_some_and(|id| self.history.contents.has_game(id))
        {
            let (record, file) = (game.record(), self.history.file.clone());
            self.writer
                .with_autosaver(|autosaver| autosaver.add_result(record, file));
        }
    }

    fn autosave(&self, game: GameRef) {
        let record = game.record();
        self.writer
            .with_autosaver(move |autosaver| autosaver.keep(&record));
    }

    /// For when a clock or a countdown next shows another second.
    fn set_timer(&mut self, game: GameRef) {
        let left = match game.mode.remote().map(|remote| remote.presence) {
            _ if self.is_paused() => None,
            Some(Presence::Absent { claimable_in }) => {
                Some(claimable_in).filter(|left| !left.is_zero())
            }
            Some(Presence::Awaited) => None,
            _ if game.is_over() || game.opening().is_some() => None,
            _ => game.time_left(game.board.to_move()),
        };
        let millis = left.map(|left| (left.subsec_millis() + 999) % 1_000 + 3);
        let on_time = self.outbox.map(Message::Tick);
        self.tick = millis.map(|millis| Job::timer(Duration::from_millis(millis.into()), on_time));
    }
}
