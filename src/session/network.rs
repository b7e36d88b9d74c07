//! The session's part in a network game: it carries out what the [`Duel`] puts out.

use std::path::PathBuf;
use std::time::Instant;

use super::autosaver::Autosaver;
use super::connection::{Connection, Lobby, Phase};
use super::{Message, Report, Session};
use crate::net::{Duel, Fault, Meeting, News, Output, Pact, PeerId, Route, Step, link_file};
use crate::play::{Effect, GameMut, GameRef, Hand, Refusal};
use crate::record::Record;
use crate::store::{self, Claim, Home, Notes};

/// A flood of signals must not keep the front end from its own work.
const SIGNALS_AT_ONCE: usize = 128;

/// The unfinished games that were played by this route, newest first.
pub(crate) fn played_by(route: &Route, home: &Home) -> Vec<(PathBuf, Pact)> {
    let found = store::shelved(home).filter_map(|path| {
        let (earlier, pact, _) = link_file::parse(&Notes::read(&path)?.ok()?)?;
        route.repeats(&earlier).then_some((path, pact))
    });
    found.collect()
}

impl Session {
    /// Begins to listen or to call. The game on the board is set aside when the new one begins,
    /// or now if it is a network game itself.
    pub fn connect(&mut self, game: &mut GameMut, meeting: Meeting, route: Route) {
        if self.duel().is_some() {
            let blank = Record::new(game.board.start().clone());
            self.begin(game, blank.into());
        }
        self.open_connection(Phase::Meeting(meeting), route);
    }

    pub fn hang_up(&mut self) {
        self.connection = None;
    }

    pub fn lobby(&self) -> Option<Lobby> {
        self.connection.as_ref()?.lobby()
    }

    pub fn duel(&self) -> Option<&Duel> {
        match &self.connection.as_ref()?.phase {
            Phase::Duel(duel) => Some(duel),
            Phase::Meeting(_) => None,
        }
    }

    /// Why the other player cannot be reached, if that is known.
    pub fn fault(&self) -> Option<&Fault> {
        self.connection.as_ref()?.fault.as_ref()
    }

    /// The guest's yes to the terms.
    pub fn join(&mut self, game: &mut GameMut) {
        self.with_meeting(game, Meeting::join);
    }

    pub fn admit(&mut self, game: &mut GameMut, peer: PeerId, yes: bool) {
        self.with_meeting(game, |meeting| meeting.admit(peer, yes));
    }

    pub fn choose_hand(&mut self, game: &mut GameMut, hand: Hand) {
        self.with_duel(game, |duel, game| duel.choose(game, hand));
    }

    pub fn say(&mut self, game: &mut GameMut, text: &str) -> Result<(), Refusal> {
        let said = self.with_duel(game, |duel, game| duel.say(game, text));
        said.unwrap_or(Err(Refusal::NobodyListens))
    }

    /// Takes over an unfinished game's files, and reconnects if it was a network game. One whose
    /// `.link` file cannot be used stays among the unfinished games as it is.
    pub(super) fn resume(&mut self, game: &mut GameMut, mut claim: Claim) {
        let Some(link) = claim.link.take() else {
            return self
                .writer
                .with_autosaver(|autosaver| autosaver.begin(Some(claim)));
        };
        let rebuilt = link.and_then(|lines| {
            let rebuild =
                |(route, pact, notes)| Some((route, Duel::new(pact, notes).ok()?, lines.len()));
            link_file::parse(&lines)
                .and_then(rebuild)
                .ok_or_else(|| Notes::unusable(claim.path()))
        });
        let (route, (duel, resumed), length) = match rebuilt {
            Ok(rebuilt) => rebuilt,
            Err(error) => {
                self.writer.queue(|| drop(claim.shelve()));
                return self.reports.push(Report::FileError(error));
            }
        };
        game.replace(resumed);
        let record = game.record();
        self.writer.with_autosaver(move |autosaver| {
            autosaver.begin(Some(claim));
            autosaver.open_link(&record, length);
        });
        if duel.is_settled(game.as_ref()) {
            return self.writer.with_autosaver(Autosaver::remove_link);
        }
        self.open_connection(Phase::Duel(duel.into()), route);
        self.clock = Some(Instant::now());
    }

    fn open_connection(&mut self, phase: Phase, route: Route) {
        // The old connection is closed first, since the new one may need its port.
        self.hang_up();
        self.connection = Some(Connection::open(
            phase,
            route,
            self.writer.clone(),
            self.outbox.clone(),
        ));
    }

    pub(super) fn read_signals(&mut self, game: &mut GameMut) {
        for _ in 0..SIGNALS_AT_ONCE {
            if self.with_connection(game, Connection::read_signal) != Some(true) {
                return;
            }
        }
        self.outbox.send(Message::Network);
    }

    pub(super) fn with_duel<T>(
        &mut self,
        game: &mut GameMut,
        act: impl FnOnce(&mut Duel, &mut GameMut) -> T,
    ) -> Option<T> {
        self.with_connection(game, |connection, game| match &mut connection.phase {
            Phase::Duel(duel) => Some(act(duel, game)),
            Phase::Meeting(_) => None,
        })?
    }

    fn with_meeting(&mut self, game: &mut GameMut, act: impl FnOnce(&mut Meeting) -> Vec<Step>) {
        self.with_connection(game, |connection, _| {
            if let Phase::Meeting(meeting) = &mut connection.phase {
                let steps = act(meeting);
                connection.take(steps);
            }
        });
    }

    /// Does something with the connection, and then all that follows from it.
    pub(super) fn with_connection<T>(
        &mut self,
        game: &mut GameMut,
        act: impl FnOnce(&mut Connection, &mut GameMut) -> T,
    ) -> Option<T> {
        let mut connection = self.connection.take()?;
        let (fault, was_asked) = (connection.fault.clone(), connection.is_asked_to_admit());
        let result = act(&mut connection, game);
        if connection.is_asked_to_admit() && !was_asked {
            self.reports.push(Report::JoinRequested);
        }
        if let Phase::Duel(duel) = &mut connection.phase {
            if let Some(agreed) = connection.agreed_game.take() {
                self.shelve(game.as_ref());
                game.replace(agreed);
                let (record, header) = (
                    game.record(),
                    link_file::header_line(&connection.route, duel.pact()),
                );
                self.writer.with_autosaver(move |autosaver| {
                    autosaver.open_link(&record, 0);
                    autosaver.append_to_link(&header);
                });
                self.clock = Some(Instant::now());
                self.reports.push(Report::Network(News::NewGame));
            }
            duel.update_presence(game);
            let outputs = duel.outputs();
            self.carry_out_outputs(game.as_ref(), outputs, &mut connection);
            let new_fault = connection
                .fault
                .clone()
                .filter(|now| fault.as_ref() != Some(now));
            self.reports.extend(new_fault.map(Report::Disconnected));
            self.set_timer(game.as_ref());
        }
        self.connection = Some(connection);
        Some(result)
    }

    fn carry_out_outputs(
        &mut self,
        game: GameRef,
        outputs: Vec<Output>,
        connection: &mut Connection,
    ) {
        let mut needs_autosave = false;
        for output in outputs {
            match output {
                Output::Keep(note) => {
                    let line = link_file::change_line(note);
                    self.writer
                        .with_autosaver(move |autosaver| autosaver.append_to_link(&line));
                }
                Output::Send(message) => connection.send(message),
                Output::Tell(News::Happened(effect)) => {
                    needs_autosave |= effect == Effect::Decided;
                    self.note_effect(game, effect);
                }
                Output::Tell(news) => {
                    connection.fault.take_if(|_| news == News::Linked);
                    if news == News::NewGame {
                        // A later save must not replace the game before.
                        (self.file, needs_autosave) = (None, true);
                    }
                    self.reports.push(Report::Network(news));
                }
            }
        }
        // Between a game's start and its end the `.link` file is enough, and much quicker.
        if needs_autosave {
            self.autosave(game);
        }
    }
}
