//! The `.link` file from which a network game is resumed: a header line, then a line for each
//! change. These types are version 1 on disk. Terms and log entries are stored as protocol 1
//! sends them.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use super::protocol::{Deed, Entry, coded, json_line};
use super::route::Venue;
use super::series::Fist;
use super::{Key, Note, Pact, Relay, Role, Route, Saying, Terms};
use crate::play::Hand;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    version: u64,
    route: RouteField,
    pact: AgreementField,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum RouteField {
    Listen(Option<SocketAddr>),
    Dial(Vec<String>),
    Invite {
        key: Key,
        secret: Key,
        address: Option<SocketAddr>,
        relay: RelayField,
    },
    Follow {
        invitation: String,
        is_direct: bool,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum RelayField {
    Public,
    None,
    Own(String),
}

#[derive(Serialize, Deserialize)]
struct AgreementField {
    role: Role,
    terms: Terms,
    guest: String,
    seat: Key,
    skill: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Change {
    Entered(Entry),
    Proposed(Deed),
    Chose {
        #[serde(with = "coded")]
        hand: Hand,
        salt: Key,
    },
    Said {
        by: Role,
        text: String,
    },
    ThinkingMs(u32),
    Confirmed(usize),
    Renamed(String, String),
}

/// `None` if the file is damaged or of another version.
pub(crate) fn parse(file: &[u8]) -> Option<(Route, Pact, Vec<Note>)> {
    let mut lines = file.split_inclusive(|&byte| byte == b'\n');
    let Header {
        version,
        route,
        pact,
    } = serde_json::from_slice(lines.next()?).ok()?;
    let route = match route {
        RouteField::Listen(address) => Route::Listen(address),
        RouteField::Dial(addresses) => Route::Dial(addresses),
        RouteField::Invite {
            key,
            secret,
            address,
            relay,
        } => {
            let relay = match relay {
                RelayField::Public => Relay::Public,
                RelayField::None => Relay::None,
                RelayField::Own(url) => Relay::Own(url),
            };
            Route::Invite(Venue {
                key,
                secret,
                address,
                relay,
            })
        }
        RouteField::Follow {
            invitation,
            is_direct,
        } => Route::Follow {
            invitation,
            is_direct,
        },
    };
    let pact = Pact {
        role: pact.role,
        terms: pact.terms,
        guest: pact.guest,
        seat: pact.seat,
        skill: pact.skill,
    };
    let notes = lines.map(parse_change).collect::<Option<_>>()?;
    (version == VERSION).then_some((route, pact, notes))
}

pub(super) fn parse_change(line: &[u8]) -> Option<Note> {
    Some(match serde_json::from_slice(line).ok()? {
        Change::Entered(entry) => Note::Entered(entry),
        Change::Proposed(deed) => Note::Proposed(deed),
        Change::Chose { hand, salt } => Note::Chose(Fist { hand, salt }),
        Change::Said { by, text } => Note::Said(Saying { by, text }),
        Change::ThinkingMs(ms) => Note::ThinkingMs(ms),
        Change::Confirmed(count) => Note::Confirmed(count),
        Change::Renamed(old, new) => Note::Renamed(old, new),
    })
}

pub(crate) fn header_line(route: &Route, pact: &Pact) -> Vec<u8> {
    let route = match route.clone() {
        Route::Listen(address) => RouteField::Listen(address),
        Route::Dial(addresses) => RouteField::Dial(addresses),
        Route::Invite(host) => RouteField::Invite {
            key: host.key,
            secret: host.secret,
            address: host.address,
            relay: match host.relay {
                Relay::Public => RelayField::Public,
                Relay::None => RelayField::None,
                Relay::Own(url) => RelayField::Own(url),
            },
        },
        Route::Follow {
            invitation,
            is_direct,
        } => RouteField::Follow {
            invitation,
            is_direct,
        },
    };
    let pact = AgreementField {
        role: pact.role,
        terms: pact.terms.clone(),
        guest: pact.guest.clone(),
        seat: pact.seat,
        skill: pact.skill.clone(),
    };
    json_line(&Header {
        version: VERSION,
        route,
        pact,
    })
}

pub(crate) fn change_line(note: Note) -> Vec<u8> {
    json_line(&match note {
        Note::Entered(entry) => Change::Entered(entry),
        Note::Proposed(deed) => Change::Proposed(deed),
        Note::Chose(Fist { hand, salt }) => Change::Chose { hand, salt },
        Note::Said(Saying { by, text }) => Change::Said { by, text },
        Note::ThinkingMs(ms) => Change::ThinkingMs(ms),
        Note::Confirmed(count) => Change::Confirmed(count),
        Note::Renamed(old, new) => Change::Renamed(old, new),
    })
}
