//! From the first hello until both players have said yes.

use std::net::IpAddr;

use super::protocol::name;
use super::{Fault, Hello, Key, Message, Pact, PeerId, Role, Terms, Why};
use crate::record::{Name, Record, Skill};
use crate::rules::{Coded, Color};

/// So many can look at the terms, or ask to join, at once.
const MOST_VISITORS: usize = 16;

pub(crate) enum Meeting {
    Hosting {
        terms: Terms,
        skill: Option<Skill>,
        visitors: Vec<Visitor>,
    },
    Visiting {
        name: Name,
        seat: Key,
        host: Option<(PeerId, Terms)>,
        has_asked: bool,
    },
}

pub(crate) struct Visitor {
    peer: PeerId,
    from: Option<IpAddr>,
    name: Name,
    seat: Key,
    has_asked: bool,
}

/// What the player is to be shown.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Scene {
    Waiting,
    /// Someone asks to join.
    Knocking {
        peer: PeerId,
        name: Name,
        from: Option<IpAddr>,
    },
    Calling,
    /// `side` is the guest's, unless they toss.
    Offered {
        host: Name,
        game: Box<Record>,
        side: Option<Color>,
        has_asked: bool,
    },
}

#[derive(Debug, PartialEq)]
pub(crate) enum Step {
    Send(PeerId, Message),
    Drop(PeerId),
    Agreed(PeerId, Pact),
    Failed(Fault),
}

impl Meeting {
    pub fn host(terms: Terms, skill: Option<Skill>) -> Self {
        Self::Hosting {
            terms,
            skill,
            visitors: Vec::new(),
        }
    }

    pub fn visit(name: Name) -> Self {
        Self::Visiting {
            name,
            seat: Key::random(),
            host: None,
            has_asked: false,
        }
    }

    pub fn scene(&self) -> Scene {
        match self {
            Self::Hosting { visitors, .. } => {
                match visitors.iter().find(|visitor| visitor.has_asked) {
                    Some(asker) => Scene::Knocking {
                        peer: asker.peer,
                        name: asker.name.clone(),
                        from: asker.from,
                    },
                    None => Scene::Waiting,
                }
            }
            Self::Visiting {
                host, has_asked, ..
            } => {
                let offered = host
                    .as_ref()
                    .and_then(|(_, terms)| offered(terms, *has_asked).ok());
                offered.unwrap_or(Scene::Calling)
            }
        }
    }

    /// What a guest says first.
    pub fn hello(&self, secret: Option<Key>) -> Option<Hello> {
        match self {
            Self::Visiting { name, seat, .. } => Some(Hello::new(name, *seat, false, secret)),
            Self::Hosting { .. } => None,
        }
    }

    pub fn greet(&mut self, peer: PeerId, from: Option<IpAddr>, hello: &Hello) -> Vec<Step> {
        let (
            Self::Hosting {
                terms, visitors, ..
            },
            Ok(name),
        ) = (self, name(&hello.name))
        else {
            return vec![Step::Drop(peer)];
        };
        if hello.resume {
            return refuse(peer, Why::Gone);
        }
        let mut steps = vec![Step::Send(peer, Message::Terms(terms.clone()))];
        if visitors.len() == MOST_VISITORS {
            steps.push(Step::Drop(visitors.remove(least_welcome(visitors)).peer));
        }
        visitors.push(Visitor {
            peer,
            from,
            name,
            seat: hello.seat,
            has_asked: false,
        });
        steps
    }

    pub fn hear(&mut self, peer: PeerId, message: Message) -> Vec<Step> {
        match (&mut *self, message) {
            (Self::Hosting { visitors, .. }, Message::Join) => {
                let asker = visitors.iter_mut().find(|visitor| visitor.peer == peer);
                if let Some(asker) = asker {
                    asker.has_asked = true;
                }
                Vec::new()
            }
            (
                Self::Visiting {
                    host: host @ None, ..
                },
                Message::Terms(terms),
            ) => {
                let unfit = offered(&terms, false).err();
                *host = Some((peer, terms));
                unfit.map(Step::Failed).into_iter().collect()
            }
            (
                Self::Visiting {
                    name,
                    seat,
                    host: Some((_, terms)),
                    has_asked: true,
                },
                Message::Welcome,
            ) => {
                let (terms, guest) = (terms.clone(), name.to_string());
                vec![Step::Agreed(
                    peer,
                    Pact {
                        role: Role::Guest,
                        terms,
                        guest,
                        seat: *seat,
                        skill: None,
                    },
                )]
            }
            (_, Message::Refused { why, .. }) => self.lose(peer, Fault::Refused(why)),
            (_, Message::Bye) => self.lose(peer, Fault::Left),
            _ => self.lose(peer, Fault::Garbage),
        }
    }

    /// A host goes on waiting, whatever has become of one visitor.
    pub fn lose(&mut self, peer: PeerId, fault: Fault) -> Vec<Step> {
        match self {
            Self::Hosting { visitors, .. } => {
                visitors.retain(|visitor| visitor.peer != peer);
                vec![Step::Drop(peer)]
            }
            Self::Visiting { .. } => vec![Step::Failed(fault)],
        }
    }

    /// The guest's yes to the terms.
    pub fn join(&mut self) -> Vec<Step> {
        match self {
            Self::Visiting {
                host: Some((peer, _)),
                has_asked: has_asked @ false,
                ..
            } => {
                *has_asked = true;
                vec![Step::Send(*peer, Message::Join)]
            }
            _ => Vec::new(),
        }
    }

    /// The host's answer to one who has asked.
    pub fn admit(&mut self, peer: PeerId, yes: bool) -> Vec<Step> {
        let Self::Hosting {
            terms,
            skill,
            visitors,
        } = self
        else {
            return Vec::new();
        };
        let Some(place) = visitors
            .iter()
            .position(|visitor| visitor.peer == peer && visitor.has_asked)
        else {
            return Vec::new();
        };
        let guest = visitors.remove(place);
        if !yes {
            return refuse(peer, Why::Declined);
        }
        let pact = Pact {
            role: Role::Host,
            terms: terms.clone(),
            guest: guest.name.to_string(),
            seat: guest.seat,
            skill: skill.map(|skill| skill.code().into()),
        };
        let others = visitors
            .drain(..)
            .flat_map(|other| refuse(other.peer, Why::Full));
        others.chain([Step::Agreed(peer, pact)]).collect()
    }
}

fn refuse(peer: PeerId, why: Why) -> Vec<Step> {
    vec![Step::Send(peer, Message::refusal(why)), Step::Drop(peer)]
}

fn offered(terms: &Terms, has_asked: bool) -> Result<Scene, Fault> {
    let (game, side) = terms.read()?;
    let (game, side) = (game.into(), side.map(|color| !color));
    Ok(Scene::Offered {
        host: name(&terms.name)?,
        game,
        side,
        has_asked,
    })
}

/// The oldest visitor from the address that has sent the most, sparing those who have asked.
fn least_welcome(visitors: &[Visitor]) -> usize {
    let crowd = |from| visitors.iter().filter(|other| other.from == from).count();
    let places = (0..visitors.len()).rev();
    places
        .max_by_key(|&place| (crowd(visitors[place].from), !visitors[place].has_asked))
        .unwrap_or(0)
}
