//! Connects a [`Transport`] to the [`Handshake`], and afterwards to the [`NetGame`].

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use ConnectionPhase::{Handshaking, Playing};

use super::{Outbox, WriteQueue};
use crate::net::{
    Agreement, ConnectionMethod, Handshake, HandshakeEffect, HandshakeStatus, Hello,
    MdnsAnnouncement, Message, NetError, NetGame, PeerId, PeerSender, RefusalReason, Role,
    Transport, TransportEvent,
};
use crate::play::{Game, GameMut};
use crate::record::PlayerName;

/// How often a refused connection is retried silently, in case the host is still starting.
const DIAL_RETRIES: u32 = 2;

pub(super) struct Connection {
    pub phase: ConnectionPhase,
    pub route: ConnectionMethod,
    /// Why there is no link, if that is known.
    pub error: Option<NetError>,
    /// The first game, from the end of the handshake until the session puts it on the board.
    pub agreed_game: Option<Game>,
    addresses: Vec<String>,
    warning: Option<NetError>,
    retries_left: u32,
    announcement: Option<MdnsAnnouncement>,
    /// At most one during a game. Dropped before the transport, which sends their last messages.
    peers: Vec<PeerSender>,
    transport: Option<Transport>,
    /// Messages go out through it, each after the line of the `.link` file that it depends on.
    writer: WriteQueue,
    outbox: Outbox<super::Message>,
}

pub(super) enum ConnectionPhase {
    Handshaking(Handshake),
    Playing(Box<NetGame>),
}

/// The state of a handshake, for display.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LobbyStatus {
    pub status: HandshakeStatus,
    /// What a guest can type or paste, once the host is listening.
    pub addresses: Vec<String>,
    /// Why fewer guests can reach the host than should.
    pub warning: Option<NetError>,
    /// An error ends the handshake.
    pub error: Option<NetError>,
}

impl Connection {
    pub fn open(
        phase: ConnectionPhase,
        route: ConnectionMethod,
        writer: WriteQueue,
        outbox: Outbox<super::Message>,
    ) -> Self {
        let (queue, events) = (writer.clone(), outbox.clone());
        let wake = Arc::new(move || events.send(super::Message::Network));
        let transport = Transport::open(route.clone(), move || queue.flush(), wake);
        Self {
            phase,
            transport: Some(transport),
            route,
            error: None,
            addresses: Vec::new(),
            warning: None,
            retries_left: DIAL_RETRIES,
            announcement: None,
            peers: Vec::new(),
            agreed_game: None,
            writer,
            outbox,
        }
    }

    pub fn lobby_status(&self) -> Option<LobbyStatus> {
        let Handshaking(handshake) = &self.phase else {
            return None;
        };
        Some(LobbyStatus {
            status: handshake.status(),
            addresses: self.addresses.clone(),
            warning: self.warning.clone(),
            error: self.error.clone(),
        })
    }

    pub fn has_join_request(&self) -> bool {
        matches!(&self.phase, Handshaking(handshake @ Handshake::Hosting(_))
            if handshake.status() != HandshakeStatus::Waiting)
    }

    /// Returns whether there was an event.
    pub fn handle_next_event(&mut self, game: &mut GameMut) -> bool {
        let Some(event) = self.transport.as_mut().and_then(Transport::try_next_event) else {
            return false;
        };
        match event {
            TransportEvent::Listening(route, addresses) => {
                if let Handshaking(Handshake::Hosting(host)) = &self.phase {
                    self.announcement = MdnsAnnouncement::new(&route, &host.terms);
                }
                (self.route, self.addresses) = (route, addresses);
                (self.error, self.warning) = (None, None);
            }
            TransportEvent::RelayUnreachable => self.warning = Some(NetError::RelayUnreachable),
            TransportEvent::Failed(NetError::ConnectionRefused(_)) if self.retries_left > 0 => {
                self.retries_left -= 1
            }
            TransportEvent::Failed(error) if self.lobby_status().is_some() => self.fail(error),
            TransportEvent::Failed(error) => self.record_error(error),
            TransportEvent::Accepted(peer, from, hello) => {
                self.receive_hello(game, peer, from, &hello)
            }
            TransportEvent::Connected(peer) => self.send_hello(game, peer),
            TransportEvent::Received(id, _) if self.peers.iter().all(|peer| peer.id != id) => {}
            TransportEvent::Received(id, message) => self.receive(game, id, message),
            TransportEvent::Lost(id, error) => self.drop_peer(game, id, error),
        }
        true
    }

    /// The time for which this program was suspended is an outage, and is not charged.
    pub fn advance_clock(&mut self, game: &mut GameMut, time: Duration) {
        let Playing(net) = &mut self.phase else {
            return;
        };
        let silence = self.peers.first().and_then(PeerSender::own_silence);
        net.advance_clock(game, time.saturating_sub(silence.unwrap_or_default()));
        if silence.is_some() {
            net.note_own_absence();
            self.disconnect(game, NetError::TimedOut);
        }
    }

    /// A claim is told in the `sync` of a new connection, so any present one is closed.
    pub fn record_claim(&mut self, game: &mut GameMut) {
        if let Playing(net) = &mut self.phase {
            net.record_claim(game);
        }
        self.disconnect(game, NetError::TimedOut);
    }

    pub fn is_claim_replaced(&self) -> bool {
        matches!(&self.phase, Playing(net) if net.is_claim_replaced())
    }

    /// Sends to the other player.
    pub fn send(&self, message: Message) {
        if let Some(peer) = self.peers.first() {
            self.send_to(peer, message);
        }
    }

    fn send_to(&self, peer: &PeerSender, message: Message) {
        let (peer, outbox) = (peer.clone(), self.outbox.clone());
        self.writer.queue(move || {
            if let Err(error) = peer.send(message) {
                outbox.send(super::Message::SendFailed(peer.id, error));
            }
        });
    }

    pub fn apply_handshake_effects(&mut self, effects: Vec<HandshakeEffect>) {
        for effect in effects {
            match effect {
                HandshakeEffect::Send(id, message) => {
                    if let Some(peer) = self.peers.iter().find(|peer| peer.id == id) {
                        self.send_to(peer, message);
                    }
                }
                HandshakeEffect::Disconnect(id) => self.peers.retain(|peer| peer.id != id),
                HandshakeEffect::Agreed(id, agreement) => self.start_game(id, agreement),
                HandshakeEffect::Failed(error) => self.fail(error),
            }
        }
    }

    fn start_game(&mut self, id: PeerId, agreement: Agreement) {
        let (mut net, mut game) = match NetGame::new(agreement, Vec::new()) {
            Ok(agreed) => agreed,
            Err(error) => return self.fail(error),
        };
        self.peers.retain(|peer| peer.id == id);
        if net.agreement().role == Role::Host {
            self.send(Message::Welcome);
        }
        net.begin_sync(&mut game.as_mut());
        (self.phase, self.agreed_game) = (Playing(net.into()), Some(game));
        let announcement = self.announcement.take();
        self.writer.queue(|| drop(announcement));
    }

    fn receive_hello(
        &mut self,
        game: &mut GameMut,
        peer: PeerSender,
        from: Option<IpAddr>,
        hello: &Hello,
    ) {
        match &mut self.phase {
            Handshaking(handshake) => {
                let effects = handshake.receive_hello(peer.id, from, hello);
                self.peers.push(peer);
                self.apply_handshake_effects(effects);
            }
            // The guest may have noticed a lost connection before we have.
            Playing(net) if hello.seat.secure_eq(net.agreement().seat_token) => {
                self.peers = vec![peer];
                net.begin_sync(game);
            }
            Playing(_) if hello.resume => drop(peer.send(Message::refusal(RefusalReason::Gone))),
            Playing(_) => drop(peer.send(Message::refusal(RefusalReason::Full))),
        }
    }

    fn send_hello(&mut self, game: &mut GameMut, peer: PeerSender) {
        let secret = self.route.secret();
        let hello = match &mut self.phase {
            Handshaking(handshake) => handshake.guest_hello(secret),
            Playing(net) => {
                net.begin_sync(game);
                let agreement = net.agreement();
                let name = PlayerName::new(&agreement.guest);
                name.map(|name| Hello::new(&name, agreement.seat_token, true, secret))
            }
        };
        self.peers = vec![peer];
        if let Some(hello) = hello {
            self.send(Message::Hello(hello));
        }
    }

    fn receive(&mut self, game: &mut GameMut, id: PeerId, message: Message) {
        let received = match (&mut self.phase, message) {
            (Handshaking(handshake), message) => {
                let effects = handshake.receive(id, message);
                return self.apply_handshake_effects(effects);
            }
            (Playing(net), Message::Bye) => {
                if net.is_end_confirmed(game.as_ref()) {
                    self.close();
                }
                return self.disconnect(game, NetError::PeerLeft);
            }
            (_, Message::Refused { why, .. }) => Err(NetError::Refused(why)),
            (Playing(net), message) => {
                let had_open_claim = net.has_open_claim();
                let received = net.receive(game, message);
                // A peer that cannot be told of the claim must not go on finding this side.
                if received.is_err() && had_open_claim && net.is_end_confirmed(game.as_ref()) {
                    self.close();
                    return self.disconnect(game, NetError::Closed);
                }
                received
            }
        };
        if let Err(error) = received {
            self.drop_peer(game, id, error);
        }
    }

    pub fn drop_peer(&mut self, game: &mut GameMut, id: PeerId, error: NetError) {
        match &mut self.phase {
            _ if self.peers.iter().all(|peer| peer.id != id) => {}
            Playing(_) => self.disconnect(game, error),
            Handshaking(handshake) => {
                let effects = handshake.drop_peer(id, error);
                self.apply_handshake_effects(effects);
            }
        }
    }

    fn fail(&mut self, error: NetError) {
        self.error = Some(error);
        self.close();
    }

    fn disconnect(&mut self, game: &mut GameMut, error: NetError) {
        if let Playing(net) = &mut self.phase {
            net.mark_disconnected(game);
        }
        self.peers.clear();
        self.record_error(error);
    }

    /// A failed redial does not replace the more informative reason why the link was lost.
    fn record_error(&mut self, error: NetError) {
        use NetError::*;
        let is_vague = matches!(
            error,
            ConnectionRefused(_) | Unreachable(_) | InviterUnreachable | Closed | TimedOut
        );
        if self.error.is_none() || !is_vague {
            self.error = Some(error);
        }
    }

    /// Closing blocks until the last messages are sent, so it is done on the write queue.
    fn close(&mut self) {
        self.peers.clear();
        let closing = (self.announcement.take(), self.transport.take());
        self.writer.queue(|| drop(closing));
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        for peer in &self.peers {
            self.send_to(peer, Message::Bye);
        }
        self.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::{GameTerms, Token};
    use crate::record::{Record, TimeControl};
    use crate::rules::{Color, Position, Rule};
    use crate::session::Session;
    use crate::store::AppDirs;

    #[test]
    fn a_suspension_that_ends_the_link_is_not_charged_and_a_shorter_one_is() {
        let folder = tempfile::tempdir().unwrap();
        let writer = Session::new(AppDirs::at(folder.path().into()), Outbox::new(drop)).writer;
        let mut record = Record::new(Position::start(Rule::Freestyle));
        let (total, increment) = (Duration::from_secs(20), Duration::ZERO);
        record.metadata.clock = Some(TimeControl { total, increment });
        let name = PlayerName::new("Lin").unwrap();
        let terms = GameTerms::new(&name, &record, Some(Color::Black));
        // In the last case only the front end was held up, and the pings went on.
        for (passed, silence, left, is_lost) in
            [(25, 25, 20, true), (1, 1, 19, false), (12, 0, 8, false)]
        {
            let agreement = Agreement::new(Role::Host, &terms, &name, Token::sha256_of("seat"));
            let (mut net, mut game) = NetGame::new(agreement, Vec::new()).unwrap();
            let game = &mut game.as_mut();
            let sync = Message::parse(br#"{"type":"sync","count":0,"heard":0}"#);
            net.receive(game, sync.unwrap()).unwrap();
            let (phase, route) = (
                Playing(net.into()),
                ConnectionMethod::Listen("127.0.0.1:0".parse().ok()),
            );
            let mut connection = Connection::open(phase, route, writer.clone(), Outbox::new(drop));
            connection.peers = vec![PeerSender::after_silence(Duration::from_secs(silence))];
            connection.advance_clock(game, Duration::from_secs(passed));
            assert_eq!(
                game.time_left(Color::Black),
                Some(Duration::from_secs(left))
            );
            assert_eq!(connection.error, is_lost.then_some(NetError::TimedOut));
            assert!(!game.is_over());
        }
    }
}
