//! Joins a wire to the meeting, and then the duel, that goes over it.

use std::net::IpAddr;
use std::sync::Arc;

use super::{Outbox, Writer};
use crate::net::{
    Announcement, Duel, Fault, Hello, Meeting, Message, Pact, Peer, PeerId, Role, Route, Scene,
    Signal, Step, Why, Wire,
};
use crate::play::{Game, GameMut};
use crate::record::Name;

/// A guest who is a moment ahead of the host calls again so many times.
const SPARE_CALLS: u32 = 2;

pub(super) struct Connection {
    pub phase: Phase,
    pub route: Route,
    /// Why there is no link, if that is known.
    pub fault: Option<Fault>,
    /// The first game, from the end of the meeting until the session puts it on the board.
    pub agreed_game: Option<Game>,
    places: Vec<String>,
    spare_calls: u32,
    announcement: Option<Announcement>,
    /// In a duel there is at most one. They go before the wire, which waits for their last lines.
    peers: Vec<Peer>,
    wire: Option<Wire>,
    /// Messages go out through it, each after the line of the `.link` file that it depends on.
    writer: Writer,
    outbox: Outbox<super::Message>,
}

pub(super) enum Phase {
    Meeting(Meeting),
    Duel(Box<Duel>),
}

/// How a meeting stands.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lobby {
    pub scene: Scene,
    /// What a guest can type or paste, once the host is listening.
    pub places: Vec<String>,
    /// It is the end of the meeting.
    pub fault: Option<Fault>,
}

impl Connection {
    pub fn open(
        phase: Phase,
        route: Route,
        writer: Writer,
        outbox: Outbox<super::Message>,
    ) -> Self {
        let (earlier, signals) = (writer.clone(), outbox.clone());
        let wake = Arc::new(move || signals.send(super::Message::Network));
        Self {
            phase,
            wire: Some(Wire::open(route.clone(), move || earlier.flush(), wake)),
            route,
            fault: None,
            places: Vec::new(),
            spare_calls: SPARE_CALLS,
            announcement: None,
            peers: Vec::new(),
            agreed_game: None,
            writer,
            outbox,
        }
    }

    pub fn lobby(&self) -> Option<Lobby> {
        let Phase::Meeting(meeting) = &self.phase else {
            return None;
        };
        Some(Lobby {
            scene: meeting.scene(),
            places: self.places.clone(),
            fault: self.fault.clone(),
        })
    }

    pub fn is_asked_to_admit(&self) -> bool {
        matches!(&self.phase, Phase::Meeting(meeting @ Meeting::Hosting { .. }) if meeting.scene() != Scene::Waiting)
    }

    /// Returns whether there was one.
    pub fn read_signal(&mut self, game: &mut GameMut) -> bool {
        let Some(signal) = self.wire.as_mut().and_then(Wire::signal) else {
            return false;
        };
        match signal {
            Signal::Open(route, places) => {
                if let Phase::Meeting(Meeting::Hosting { terms, .. }) = &self.phase {
                    self.announcement = Announcement::new(&route, terms);
                }
                (self.route, self.places, self.fault) = (route, places, None);
            }
            Signal::Failed(Fault::NobodyThere(_)) if self.spare_calls > 0 => self.spare_calls -= 1,
            Signal::Failed(fault) if self.lobby().is_some() => self.take(vec![Step::Failed(fault)]),
            Signal::Failed(fault) => self.blame(fault),
            Signal::Greeted(peer, from, hello) => self.greet(peer, from, &hello),
            Signal::Answered(peer) => self.introduce(peer),
            Signal::Heard(id, _) if self.peers.iter().all(|peer| peer.id != id) => {}
            Signal::Heard(id, message) => self.hear(game, id, message),
            Signal::Lost(id, fault) => self.lose(id, fault),
        }
        true
    }

    /// Sends to the other player.
    pub fn send(&self, message: Message) {
        if let Some(peer) = self.peers.first() {
            self.send_to(peer, message);
        }
    }

    fn send_to(&self, peer: &Peer, message: Message) {
        let (peer, outbox) = (peer.clone(), self.outbox.clone());
        self.writer.queue(move || {
            if let Err(fault) = peer.send(message) {
                outbox.send(super::Message::SendFailed(peer.id, fault));
            }
        });
    }

    pub fn take(&mut self, steps: Vec<Step>) {
        for step in steps {
            match step {
                Step::Send(id, message) => {
                    if let Some(peer) = self.peers.iter().find(|peer| peer.id == id) {
                        self.send_to(peer, message);
                    }
                }
                Step::Drop(id) => self.peers.retain(|peer| peer.id != id),
                Step::Agreed(id, pact) => self.agree(id, pact),
                Step::Failed(fault) => {
                    self.fault = Some(fault);
                    self.close();
                }
            }
        }
    }

    fn agree(&mut self, id: PeerId, pact: Pact) {
        let (mut duel, game) = match Duel::new(pact, Vec::new()) {
            Ok(agreed) => agreed,
            Err(fault) => return self.take(vec![Step::Failed(fault)]),
        };
        self.peers.retain(|peer| peer.id == id);
        if duel.pact().role == Role::Host {
            self.send(Message::Welcome);
        }
        duel.connect();
        (self.phase, self.agreed_game) = (Phase::Duel(duel.into()), Some(game));
        let announcement = self.announcement.take();
        self.writer.queue(|| drop(announcement));
    }

    fn greet(&mut self, peer: Peer, from: Option<IpAddr>, hello: &Hello) {
        match &mut self.phase {
            Phase::Meeting(meeting) => {
                let steps = meeting.greet(peer.id, from, hello);
                self.peers.push(peer);
                self.take(steps);
            }
            // The guest may have noticed a cut before we have.
            Phase::Duel(duel) if hello.seat.opens(duel.pact().seat) => {
                self.peers = vec![peer];
                duel.connect();
            }
            Phase::Duel(_) => drop(peer.send(Message::refusal(if hello.resume {
                Why::Gone
            } else {
                Why::Full
            }))),
        }
    }

    fn introduce(&mut self, peer: Peer) {
        let hello = match &mut self.phase {
            Phase::Meeting(meeting) => meeting.hello(self.route.secret()),
            Phase::Duel(duel) => {
                duel.connect();
                let Pact { guest, seat, .. } = duel.pact();
                Name::new(guest).map(|name| Hello::new(&name, *seat, true, self.route.secret()))
            }
        };
        self.peers = vec![peer];
        if let Some(hello) = hello {
            self.send(Message::Hello(hello));
        }
    }

    fn hear(&mut self, game: &mut GameMut, id: PeerId, message: Message) {
        let heard = match (&mut self.phase, message) {
            (Phase::Meeting(meeting), message) => {
                let steps = meeting.hear(id, message);
                return self.take(steps);
            }
            (Phase::Duel(duel), Message::Bye) => {
                if duel.is_settled(game.as_ref()) {
                    self.close();
                }
                return self.disconnect(Fault::Left);
            }
            (_, Message::Refused { why, .. }) => Err(Fault::Refused(why)),
            (Phase::Duel(duel), message) => duel.hear(game, message),
        };
        heard.unwrap_or_else(|fault| self.lose(id, fault));
    }

    pub fn lose(&mut self, id: PeerId, fault: Fault) {
        match &mut self.phase {
            _ if self.peers.iter().all(|peer| peer.id != id) => {}
            Phase::Duel(_) => self.disconnect(fault),
            Phase::Meeting(meeting) => {
                let steps = meeting.lose(id, fault);
                self.take(steps);
            }
        }
    }

    fn disconnect(&mut self, fault: Fault) {
        if let Phase::Duel(duel) = &mut self.phase {
            duel.disconnect();
        }
        self.peers.clear();
        self.blame(fault);
    }

    /// That a call does not get through says less than why the link was lost.
    fn blame(&mut self, fault: Fault) {
        use Fault::*;
        let says_little = matches!(
            fault,
            NobodyThere(_) | Unreachable(_) | InviterUnreachable | Closed | Silence
        );
        if self.fault.is_none() || !says_little {
            self.fault = Some(fault);
        }
    }

    /// Closing waits for the last lines to go out, so the writer does it.
    fn close(&mut self) {
        self.peers.clear();
        let closing = (self.announcement.take(), self.wire.take());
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
