//! The exchange from the first hello until both players have accepted the game.

use std::net::IpAddr;

use HandshakeEffect::{Agreed, Disconnect, Failed, Send};

use super::protocol::parse_peer_name;
use super::{Agreement, GameTerms, Hello, Message, NetError, PeerId, RefusalReason, Role, Token};
use crate::record::{PlayerName, Record, Skill};
use crate::rules::{Coded, Color};

/// How many guests can look at the terms, or ask to join, at once.
const MAX_CANDIDATES: usize = 16;

pub(crate) enum Handshake {
    Hosting(HostHandshake),
    Joining(GuestHandshake),
}

pub(crate) struct HostHandshake {
    pub terms: GameTerms,
    skill: Option<Skill>,
    candidates: Vec<GuestCandidate>,
}

pub(crate) struct GuestHandshake {
    name: PlayerName,
    seat_token: Token,
    host: Option<(PeerId, GameTerms)>,
    has_asked: bool,
}

struct GuestCandidate {
    peer: PeerId,
    ip: Option<IpAddr>,
    name: PlayerName,
    seat_token: Token,
    has_asked: bool,
}

/// What the lobby shows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum HandshakeStatus {
    Waiting,
    JoinRequested {
        peer: PeerId,
        name: PlayerName,
        from: Option<IpAddr>,
    },
    Connecting,
    /// `side` is the guest's, unless they toss.
    Offered {
        host: PlayerName,
        game: Box<Record>,
        side: Option<Color>,
        has_asked: bool,
    },
}

#[derive(Debug, PartialEq)]
pub(crate) enum HandshakeEffect {
    Send(PeerId, Message),
    Disconnect(PeerId),
    Agreed(PeerId, Agreement),
    Failed(NetError),
}

impl Handshake {
    pub fn host(terms: GameTerms, skill: Option<Skill>) -> Self {
        Self::Hosting(HostHandshake {
            terms,
            skill,
            candidates: Vec::new(),
        })
    }

    pub fn guest(name: PlayerName) -> Self {
        Self::Joining(GuestHandshake {
            name,
            seat_token: Token::random(),
            host: None,
            has_asked: false,
        })
    }

    pub fn status(&self) -> HandshakeStatus {
        match self {
            Self::Hosting(host) => match host.candidates.iter().find(|guest| guest.has_asked) {
                Some(guest) => HandshakeStatus::JoinRequested {
                    peer: guest.peer,
                    name: guest.name.clone(),
                    from: guest.ip,
                },
                None => HandshakeStatus::Waiting,
            },
            Self::Joining(guest) => guest.status().unwrap_or(HandshakeStatus::Connecting),
        }
    }

    /// A guest's first message.
    pub fn guest_hello(&self, secret: Option<Token>) -> Option<Hello> {
        match self {
            Self::Joining(guest) => Some(Hello::new(&guest.name, guest.seat_token, false, secret)),
            Self::Hosting(_) => None,
        }
    }

    pub fn receive_hello(
        &mut self,
        peer: PeerId,
        ip: Option<IpAddr>,
        hello: &Hello,
    ) -> Vec<HandshakeEffect> {
        let (Self::Hosting(host), Ok(name)) = (self, parse_peer_name(&hello.name)) else {
            return vec![Disconnect(peer)];
        };
        if hello.resume {
            return refuse(peer, RefusalReason::Gone);
        }
        let mut effects = vec![Send(peer, Message::Terms(host.terms.clone()))];
        if host.candidates.len() == MAX_CANDIDATES {
            let evicted = host.candidates.remove(index_to_evict(&host.candidates));
            effects.push(Disconnect(evicted.peer));
        }
        host.candidates.push(GuestCandidate {
            peer,
            ip,
            name,
            seat_token: hello.seat,
            has_asked: false,
        });
        effects
    }

    pub fn receive(&mut self, peer: PeerId, message: Message) -> Vec<HandshakeEffect> {
        match (&mut *self, message) {
            (Self::Hosting(host), Message::Join) => {
                if let Some(guest) = host.candidates.iter_mut().find(|guest| guest.peer == peer) {
                    guest.has_asked = true;
                }
                Vec::new()
            }
            (Self::Joining(guest), Message::Terms(terms)) if guest.host.is_none() => {
                guest.host = Some((peer, terms));
                Vec::from_iter(guest.status().err().map(Failed))
            }
            (Self::Joining(guest), Message::Welcome) => match &guest.host {
                Some((_, terms)) if guest.has_asked => {
                    let agreed = Agreement::new(Role::Guest, terms, &guest.name, guest.seat_token);
                    vec![Agreed(peer, agreed)]
                }
                _ => self.drop_peer(peer, NetError::BadMessage),
            },
            (_, Message::Refused { why, .. }) => self.drop_peer(peer, NetError::Refused(why)),
            (_, Message::Bye) => self.drop_peer(peer, NetError::PeerLeft),
            _ => self.drop_peer(peer, NetError::BadMessage),
        }
    }

    /// This ends a guest's handshake, but a host goes on waiting for other guests.
    pub fn drop_peer(&mut self, peer: PeerId, error: NetError) -> Vec<HandshakeEffect> {
        let Self::Hosting(host) = self else {
            return vec![Failed(error)];
        };
        host.candidates.retain(|guest| guest.peer != peer);
        vec![Disconnect(peer)]
    }

    /// Accepts the terms, as the guest.
    pub fn request_join(&mut self) -> Vec<HandshakeEffect> {
        if let Self::Joining(guest) = self
            && let Some((peer, _)) = guest.host
            && !guest.has_asked
        {
            guest.has_asked = true;
            return vec![Send(peer, Message::Join)];
        }
        Vec::new()
    }

    pub fn answer_join(&mut self, peer: PeerId, yes: bool) -> Vec<HandshakeEffect> {
        let Self::Hosting(host) = self else {
            return Vec::new();
        };
        let is_asker = |guest: &mut GuestCandidate| guest.peer == peer && guest.has_asked;
        let Some(guest) = host.candidates.extract_if(.., is_asker).next() else {
            return Vec::new();
        };
        if !yes {
            return refuse(peer, RefusalReason::Declined);
        }
        let mut agreement = Agreement::new(Role::Host, &host.terms, &guest.name, guest.seat_token);
        agreement.skill = host.skill.map(|skill| skill.code().into());
        let others = host.candidates.drain(..);
        let refusals = others.flat_map(|other| refuse(other.peer, RefusalReason::Full));
        refusals.chain([Agreed(peer, agreement)]).collect()
    }
}

impl GuestHandshake {
    /// Fails if the host's terms cannot be played.
    fn status(&self) -> Result<HandshakeStatus, NetError> {
        let Some((_, terms)) = &self.host else {
            return Ok(HandshakeStatus::Connecting);
        };
        let (game, host_side) = terms.to_record_and_host_color()?;
        Ok(HandshakeStatus::Offered {
            host: parse_peer_name(&terms.name)?,
            game: game.into(),
            side: host_side.map(|color| !color),
            has_asked: self.has_asked,
        })
    }
}

fn refuse(peer: PeerId, reason: RefusalReason) -> Vec<HandshakeEffect> {
    vec![Send(peer, Message::refusal(reason)), Disconnect(peer)]
}

/// The oldest candidate from the most frequent IP address, if possible one that has not asked.
fn index_to_evict(guests: &[GuestCandidate]) -> usize {
    let count_from = |ip| guests.iter().filter(|other| other.ip == ip).count();
    let priority = |&index: &usize| (count_from(guests[index].ip), !guests[index].has_asked);
    (0..guests.len()).rev().max_by_key(priority).unwrap_or(0)
}
