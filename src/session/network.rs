//! The session's part in a network game: it applies the effects of the [`NetGame`].

use std::path::PathBuf;
use std::time::Instant;

use super::autosaver::Autosaver;
use super::connection::ConnectionPhase::{self, Handshaking, Playing};
use super::connection::{Connection, LobbyStatus};
use super::{Message, Session, SessionEvent};
use crate::net::{
    Agreement, ConnectionMethod, Handshake, HandshakeEffect, NetEffect, NetError, NetEvent,
    NetGame, PeerId, link_file,
};
use crate::play::{Effect, GameMut, GameRef, Hand, Refusal};
use crate::record::Record;
use crate::store::{self, AppDirs, GameFileLock, NetLogFile};

/// Keeps a flood of network events from blocking the front end.
const MAX_EVENTS_PER_UPDATE: usize = 128;

/// The unfinished games that were played by this route, newest first.
pub(crate) fn unfinished_games_on_route(
    route: &ConnectionMethod,
    home: &AppDirs,
) -> Vec<(PathBuf, Agreement)> {
    let found = store::unfinished_games(home).filter_map(|path| {
        let (saved, agreement, _) = link_file::parse(&NetLogFile::read(&path)?.ok()?)?;
        route
            .is_satisfied_by_saved(&saved)
            .then_some((path, agreement))
    });
    found.collect()
}

impl Session {
    /// Starts to listen or to dial. The current game is left when the new one begins, or at once
    /// if it is a network game itself.
    pub fn connect(&mut self, game: &mut GameMut, handshake: Handshake, route: ConnectionMethod) {
        if self.net_game().is_some() {
            let blank = Record::new(game.board.start().clone());
            self.begin_game(game, blank.into());
        }
        self.open_connection(Handshaking(handshake), route);
    }

    pub fn disconnect(&mut self) {
        self.connection = None;
    }

    pub fn lobby_status(&self) -> Option<LobbyStatus> {
        self.connection.as_ref()?.lobby_status()
    }

    pub fn net_game(&self) -> Option<&NetGame> {
        match &self.connection.as_ref()?.phase {
            Playing(net) => Some(net),
            Handshaking(_) => None,
        }
    }

    /// Why the other player cannot be reached, if that is known.
    pub fn net_error(&self) -> Option<&NetError> {
        self.connection.as_ref()?.error.as_ref()
    }

    /// Accepts the terms, as the guest.
    pub fn request_join(&mut self, game: &mut GameMut) {
        self.with_handshake(game, Handshake::request_join);
    }

    pub fn answer_join(&mut self, game: &mut GameMut, peer: PeerId, yes: bool) {
        self.with_handshake(game, |handshake| handshake.answer_join(peer, yes));
    }

    pub fn choose_hand(&mut self, game: &mut GameMut, hand: Hand) {
        self.with_net_game(game, |net, game| net.choose_toss_hand(game, hand));
    }

    pub fn send_chat(&mut self, game: &mut GameMut, text: &str) -> Result<(), Refusal> {
        let sent = self.with_net_game(game, |net, game| net.send_chat(game, text));
        sent.unwrap_or(Err(Refusal::NetworkOnly))
    }

    /// Takes over an unfinished game's files, and reconnects if it was a network game. One whose
    /// `.link` file cannot be used stays among the unfinished games as it is.
    pub(super) fn adopt_unfinished_game(&mut self, game: &mut GameMut, mut lock: GameFileLock) {
        let Some(link) = lock.net_log.take() else {
            let adopt = |autosaver: &mut Autosaver| autosaver.switch_game(Some(lock));
            return self.writer.queue_with_autosaver(adopt);
        };
        let rebuilt = link.and_then(|lines| {
            let unusable = || NetLogFile::unusable_error(lock.path());
            let (route, agreement, changes) = link_file::parse(&lines).ok_or_else(unusable)?;
            let replayed = NetGame::new(agreement, changes).map_err(|_| unusable())?;
            Ok((route, replayed, lines.len()))
        });
        let (route, (net, resumed), length) = match rebuilt {
            Ok(rebuilt) => rebuilt,
            Err(error) => {
                self.writer.queue(|| drop(lock.release()));
                return self.events.push(SessionEvent::FileError(error));
            }
        };
        game.replace(resumed);
        let record = game.record();
        self.writer.queue_with_autosaver(move |autosaver| {
            autosaver.switch_game(Some(lock));
            autosaver.open_net_log(&record, length);
        });
        // The program may have ended before the history was corrected.
        if net.is_claim_replaced() {
            self.replace_result(game.as_ref());
        }
        if net.is_end_confirmed(game.as_ref()) {
            return self.writer.queue_with_autosaver(Autosaver::remove_net_log);
        }
        self.open_connection(Playing(net.into()), route);
        self.clock_updated = Some(Instant::now());
    }

    pub(super) fn save_net_clock(&mut self, game: &mut GameMut) {
        self.with_net_game(game, |net, game| net.save_clock(game.as_ref()));
    }

    /// Puts the result that both sides have into the history, in place of this side's claim.
    fn replace_result(&self, game: GameRef) {
        let (record, file, outbox) = (
            game.record(),
            self.history.file.clone(),
            self.outbox.clone(),
        );
        self.writer
            .queue_with_autosaver(move |autosaver| match file.replace_game(&record) {
                Ok(()) => outbox.send(Message::ResultRecorded(None)),
                Err(error) => autosaver.report_error(error),
            });
    }

    fn open_connection(&mut self, phase: ConnectionPhase, route: ConnectionMethod) {
        // The old connection is closed first, since the new one may need its port.
        self.disconnect();
        let (writer, outbox) = (self.writer.clone(), self.outbox.clone());
        self.connection = Some(Connection::open(phase, route, writer, outbox));
    }

    pub(super) fn poll_transport(&mut self, game: &mut GameMut) {
        for _ in 0..MAX_EVENTS_PER_UPDATE {
            if self.with_connection(game, Connection::handle_next_event) != Some(true) {
                return;
            }
        }
        self.outbox.send(Message::Network);
    }

    pub(super) fn with_net_game<T>(
        &mut self,
        game: &mut GameMut,
        act: impl FnOnce(&mut NetGame, &mut GameMut) -> T,
    ) -> Option<T> {
        self.with_connection(game, |connection, game| match &mut connection.phase {
            Playing(net) => Some(act(net, game)),
            Handshaking(_) => None,
        })?
    }

    fn with_handshake(
        &mut self,
        game: &mut GameMut,
        act: impl FnOnce(&mut Handshake) -> Vec<HandshakeEffect>,
    ) {
        self.with_connection(game, |connection, _| {
            if let Handshaking(handshake) = &mut connection.phase {
                let effects = act(handshake);
                connection.apply_handshake_effects(effects);
            }
        });
    }

    /// Calls `act` with the connection, and then applies the resulting effects.
    pub(super) fn with_connection<T>(
        &mut self,
        game: &mut GameMut,
        act: impl FnOnce(&mut Connection, &mut GameMut) -> T,
    ) -> Option<T> {
        let mut connection = self.connection.take()?;
        let (old_error, was_asked) = (connection.error.clone(), connection.has_join_request());
        let result = act(&mut connection, game);
        if connection.has_join_request() && !was_asked {
            self.events.push(SessionEvent::JoinRequested);
        }
        if let Playing(net) = &mut connection.phase {
            if let Some(agreed) = connection.agreed_game.take() {
                self.keep_unfinished(game.as_ref());
                game.replace(agreed);
                let record = game.record();
                let header = link_file::header_line(&connection.route, net.agreement());
                self.writer.queue_with_autosaver(move |autosaver| {
                    autosaver.open_net_log(&record, 0);
                    autosaver.append_to_net_log(&header);
                });
                self.clock_updated = Some(Instant::now());
                self.events.push(SessionEvent::Network(NetEvent::NewGame));
            }
            net.update_peer_presence(game);
            let effects = net.take_effects();
            self.apply_net_effects(game.as_ref(), effects, &mut connection);
            if connection.error != old_error
                && let Some(error) = &connection.error
            {
                self.events.push(SessionEvent::Disconnected(error.clone()));
            }
            self.schedule_tick(game.as_ref());
        }
        self.connection = Some(connection);
        Some(result)
    }

    fn apply_net_effects(
        &mut self,
        game: GameRef,
        effects: Vec<NetEffect>,
        connection: &mut Connection,
    ) {
        let mut needs_autosave = false;
        for effect in effects {
            match effect {
                NetEffect::Save(change) => {
                    let line = link_file::change_line(change);
                    self.writer
                        .queue_with_autosaver(move |autosaver| autosaver.append_to_net_log(&line));
                }
                NetEffect::Send(message) => connection.send(message),
                NetEffect::Notify(NetEvent::Game(effect)) => {
                    needs_autosave |= effect == Effect::FirstResult;
                    if effect == Effect::FirstResult && connection.is_claim_replaced() {
                        self.replace_result(game);
                    }
                    self.report_effect(game, effect);
                }
                NetEffect::Notify(event) => {
                    if event == NetEvent::Connected {
                        connection.error = None;
                    } else if event == NetEvent::NewGame {
                        // A later save must not overwrite the previous game's file.
                        (self.file, needs_autosave) = (None, true);
                    }
                    self.events.push(SessionEvent::Network(event));
                }
            }
        }
        // Between a game's start and its end the `.link` file is enough, and much quicker.
        if needs_autosave {
            self.autosave(game);
        }
    }
}
