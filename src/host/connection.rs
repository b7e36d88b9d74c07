//! Joins a wire to the meeting, and then the duel, that goes over it.

use std::net::IpAddr;

use super::Waker;
use crate::net::{
    Announcement, Duel, Fault, Hello, Meeting, Message, Pact, Peer, PeerId, Role, Route, Scene,
    Signal, Step, Why, Wire,
};
use crate::record::Name;

/// A guest who is a moment ahead of the host calls again so many times.
const SPARE_CALLS: u32 = 2;

pub(super) struct Connection {
    pub phase: Phase,
    pub route: Route,
    /// Why there is no link, if that is known.
    pub fault: Option<Fault>,
    places: Vec<String>,
    spare_calls: u32,
    announcement: Option<Announcement>,
    /// In a duel there is at most one. They go before the wire, which waits for their last lines.
    peers: Vec<Peer>,
    wire: Option<Wire>,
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
    pub fn open(phase: Phase, route: Route, waker: &Waker) -> Self {
        Self {
            phase,
            wire: Some(Wire::open(route.clone(), waker.clone())),
            route,
            fault: None,
            places: Vec::new(),
            spare_calls: SPARE_CALLS,
            announcement: None,
            peers: Vec::new(),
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

    /// Takes in one signal. `None` if there was none.
    pub fn listen(&mut self) -> Option<()> {
        match self.wire.as_mut()?.signal()? {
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
            Signal::Heard(id, _) | Signal::Lost(id, _)
                if self.peers.iter().all(|peer| peer.id != id) => {}
            Signal::Heard(id, message) => self.hear(id, message),
            Signal::Lost(id, fault) => self.lose(id, fault),
        }
        Some(())
    }

    /// To the other player.
    pub fn send(&mut self, message: Message) {
        if let Some((id, Err(fault))) = self.peers.first().map(|peer| (peer.id, peer.send(message)))
        {
            self.lose(id, fault);
        }
    }

    pub fn take(&mut self, steps: Vec<Step>) {
        for step in steps {
            match step {
                Step::Send(id, message) => {
                    // Nothing has piled up this early.
                    let _ = self
                        .peers
                        .iter()
                        .find(|peer| peer.id == id)
                        .map(|peer| peer.send(message));
                }
                Step::Drop(id) => self.peers.retain(|peer| peer.id != id),
                Step::Agreed(id, pact) => self.agree(id, pact),
                Step::Failed(fault) => {
                    self.fault = Some(fault);
                    self.fall_silent();
                }
            }
        }
    }

    fn agree(&mut self, id: PeerId, pact: Pact) {
        let mut duel = match Duel::new(pact, []) {
            Ok(duel) => duel,
            Err(fault) => return self.take(vec![Step::Failed(fault)]),
        };
        self.peers.retain(|peer| peer.id == id);
        if duel.pact().role == Role::Host {
            self.send(Message::Welcome);
        }
        duel.connect();
        (self.phase, self.announcement) = (Phase::Duel(duel.into()), None);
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
        hello
            .into_iter()
            .for_each(|hello| self.send(Message::Hello(hello)));
    }

    fn hear(&mut self, id: PeerId, message: Message) {
        let heard = match (&mut self.phase, message) {
            (Phase::Meeting(meeting), message) => {
                let steps = meeting.hear(id, message);
                return self.take(steps);
            }
            (_, Message::Bye) => Err(Fault::Left),
            (_, Message::Refused { why, .. }) => Err(Fault::Refused(why)),
            (Phase::Duel(duel), message) => duel.hear(message),
        };
        heard.unwrap_or_else(|fault| self.lose(id, fault));
    }

    fn lose(&mut self, id: PeerId, fault: Fault) {
        let duel = match &mut self.phase {
            Phase::Duel(duel) => duel,
            Phase::Meeting(meeting) => {
                let steps = meeting.lose(id, fault);
                return self.take(steps);
            }
        };
        duel.disconnect();
        self.peers.clear();
        if fault == Fault::Left && duel.is_settled() {
            self.fall_silent();
        }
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

    fn fall_silent(&mut self) {
        self.peers.clear();
        (self.announcement, self.wire) = (None, None);
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.peers
            .iter()
            .for_each(|peer| drop(peer.send(Message::Bye)));
    }
}
