//! From the first hello until both players have said yes.

use std::net::IpAddr;

use super::protocol::parse_peer_name;
use super::{Agreement, GameTerms, Hello, Message, NetError, PeerId, RefusalReason, Role, Token};
use crate::record::{PlayerName, Record, Skill};
use crate::rules::{Coded, Color};

/// So many can look at the terms, or ask to join, at once.
const MAX_CANDIDATES: usize = 16;

pub(crate) enum Handshake {
    Hosting {
        terms: GameTerms,
        skill: Option<Skill>,
        candidates: Vec<GuestCandidate>,
    },
    Joining {
        name: PlayerName,
        seat: Token,
        host: Option<(PeerId, GameTerms)>,
        has_asked: bool,
    },
}

pub(crate) struct GuestCandidate {
    peer: PeerId,
    ip: Option<IpAddr>,
    name: PlayerName,
    seat_token: Token,
    has_asked: bool,
}

/// What the player is to be shown.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum HandshakeStatus {
    Waiting,
    /// Someone asks to join.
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
        Self::Hosting {
            terms,
            skill,
            candidates: Vec::new(),
        }
    }

    pub fn guest(name: PlayerName) -> Self {
        Self::Joining {
            name,
            seat: Token::random(),
            host: None,
            has_asked: false,
        }
    }

    pub fn status(&self) -> HandshakeStatus {
        match self {
            Self::Hosting { candidates, .. } => {
                match candidates.iter().find(|candidate| candidate.has_asked) {
                    Some(asker) => HandshakeStatus::JoinRequested {
                        peer: asker.peer,
                        name: asker.name.clone(),
                        from: asker.ip,
                    },
                    None => HandshakeStatus::Waiting,
                }
            }
            Self::Joining {
                host, has_asked, ..
            } => {
                let offered = host
                    .as_ref()
                    .and_then(|(_, terms)| offered_status(terms, *has_asked).ok());
                offered.unwrap_or(HandshakeStatus::Connecting)
            }
        }
    }

    /// What a guest says first.
    pub fn hello(&self, secret: Option<Token>) -> Option<Hello> {
        match self {
            Self::Joining { name, seat, .. } => Some(Hello::new(name, *seat, false, secret)),
            Self::Hosting { .. } => None,
        }
    }

    pub fn receive_hello(
        &mut self,
        peer: PeerId,
        from: Option<IpAddr>,
        hello: &Hello,
    ) -> Vec<HandshakeEffect> {
        let (
            Self::Hosting {
                terms, candidates, ..
            },
            Ok(name),
        ) = (self, parse_peer_name(&hello.name))
        else {
            return vec![HandshakeEffect::Disconnect(peer)];
        };
        if hello.resume {
            return refuse(peer, RefusalReason::Gone);
        }
        let mut effects = vec![HandshakeEffect::Send(peer, Message::Terms(terms.clone()))];
        if candidates.len() == MAX_CANDIDATES {
            effects.push(HandshakeEffect::Disconnect(
                candidates.remove(index_to_evict(candidates)).peer,
            ));
        }
        candidates.push(GuestCandidate {
            peer,
            ip: from,
            name,
            seat_token: hello.seat,
            has_asked: false,
        });
        effects
    }

    pub fn receive(&mut self, peer: PeerId, message: Message) -> Vec<HandshakeEffect> {
        match (&mut *self, message) {
            (Self::Hosting { candidates, .. }, Message::Join) => {
                let asker = candidates
                    .iter_mut()
                    .find(|candidate| candidate.peer == peer);
                if let Some(asker) = asker {
                    asker.has_asked = true;
                }
                Vec::new()
            }
            (
                Self::Joining {
                    host: host @ None, ..
                },
                Message::Terms(terms),
            ) => {
                let unfit = offered_status(&terms, false).err();
                *host = Some((peer, terms));
                unfit.map(HandshakeEffect::Failed).into_iter().collect()
            }
            (
                Self::Joining {
                    name,
                    seat,
                    host: Some((_, terms)),
                    has_asked: true,
                },
                Message::Welcome,
            ) => {
                let (terms, guest) = (terms.clone(), name.to_string());
                vec![HandshakeEffect::Agreed(
                    peer,
                    Agreement {
                        role: Role::Guest,
                        terms,
                        guest,
                        seat_token: *seat,
                        skill: None,
                    },
                )]
            }
            (_, Message::Refused { why, .. }) => self.drop_peer(peer, NetError::Refused(why)),
            (_, Message::Bye) => self.drop_peer(peer, NetError::PeerLeft),
            _ => self.drop_peer(peer, NetError::BadMessage),
        }
    }

    /// A host goes on waiting, whatever has become of one visitor.
    pub fn drop_peer(&mut self, peer: PeerId, error: NetError) -> Vec<HandshakeEffect> {
        match self {
            Self::Hosting { candidates, .. } => {
                candidates.retain(|candidate| candidate.peer != peer);
                vec![HandshakeEffect::Disconnect(peer)]
            }
            Self::Joining { .. } => vec![HandshakeEffect::Failed(error)],
        }
    }

    /// The guest's yes to the terms.
    pub fn request_join(&mut self) -> Vec<HandshakeEffect> {
        match self {
            Self::Joining {
                host: Some((peer, _)),
                has_asked: has_asked @ false,
                ..
            } => {
                *has_asked = true;
                vec![HandshakeEffect::Send(*peer, Message::Join)]
            }
            _ => Vec::new(),
        }
    }

    /// The host's answer to one who has asked.
    pub fn answer_join(&mut self, peer: PeerId, yes: bool) -> Vec<HandshakeEffect> {
        let Self::Hosting {
            terms,
            skill,
            candidates,
        } = self
        else {
            return Vec::new();
        };
        let Some(place) = candidates
            .iter()
            .position(|candidate| candidate.peer == peer && candidate.has_asked)
        else {
            return Vec::new();
        };
        let guest = candidates.remove(place);
        if !yes {
            return refuse(peer, RefusalReason::Declined);
        }
        let agreement = Agreement {
            role: Role::Host,
            terms: terms.clone(),
            guest: guest.name.to_string(),
            seat_token: guest.seat_token,
            skill: skill.map(|skill| skill.code().into()),
        };
        let others = candidates
            .drain(..)
            .flat_map(|other| refuse(other.peer, RefusalReason::Full));
        others
            .chain([HandshakeEffect::Agreed(peer, agreement)])
            .collect()
    }
}

fn refuse(peer: PeerId, why: RefusalReason) -> Vec<HandshakeEffect> {
    vec![
        HandshakeEffect::Send(peer, Message::refusal(why)),
        HandshakeEffect::Disconnect(peer),
    ]
}

fn offered_status(terms: &GameTerms, has_asked: bool) -> Result<HandshakeStatus, NetError> {
    let (game, side) = terms.decode()?;
    let (game, side) = (game.into(), side.map(|color| !color));
    Ok(HandshakeStatus::Offered {
        host: parse_peer_name(&terms.name)?,
        game,
        side,
        has_asked,
    })
}

/// The oldest visitor from the address that has sent the most, sparing those who have asked.
fn index_to_evict(candidates: &[GuestCandidate]) -> usize {
    let crowd = |from| candidates.iter().filter(|other| other.ip == from).count();
    let places = (0..candidates.len()).rev();
    places
        .max_by_key(|&place| (crowd(candidates[place].ip), !candidates[place].has_asked))
        .unwrap_or(0)
}
