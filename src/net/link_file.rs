//! The `.link` file from which a network game is resumed: a header line, then a line for each
//! change. These types are version 1 on disk. Terms and log entries are stored as protocol 1
//! sends them.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use super::protocol::{LogAction, LogEntry, coded, json_line};
use super::route::InviteConfig;
use super::series::Commitment;
use super::{Agreement, ChatMessage, ConnectionMethod, GameTerms, Relay, Role, SavedChange, Token};
use crate::play::Hand;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct LinkFileHeader {
    version: u64,
    route: StoredConnectionMethod,
    #[serde(rename = "pact")]
    agreement: StoredAgreement,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum StoredConnectionMethod {
    Listen(Option<SocketAddr>),
    Dial(Vec<String>),
    Invite {
        key: Token,
        secret: Token,
        address: Option<SocketAddr>,
        relay: StoredRelay,
    },
    Follow {
        invitation: String,
        is_direct: bool,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum StoredRelay {
    Public,
    None,
    Own(String),
}

#[derive(Serialize, Deserialize)]
struct StoredAgreement {
    role: Role,
    terms: GameTerms,
    guest: String,
    seat: Token,
    skill: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum StoredChange {
    Entered(LogEntry),
    Proposed(LogAction),
    Chose {
        #[serde(with = "coded")]
        hand: Hand,
        salt: Token,
    },
    Said {
        by: Role,
        text: String,
    },
    ThinkingMs(u32),
    Confirmed(usize),
    Renamed(String, String),
    Claimed,
}

/// `None` if the file is damaged or of another version.
pub(crate) fn parse(file: &[u8]) -> Option<(ConnectionMethod, Agreement, Vec<SavedChange>)> {
    let mut lines = file.split_inclusive(|&byte| byte == b'\n');
    let header: LinkFileHeader = serde_json::from_slice(lines.next()?).ok()?;
    let route = match header.route {
        StoredConnectionMethod::Listen(address) => ConnectionMethod::Listen(address),
        StoredConnectionMethod::Dial(addresses) => ConnectionMethod::Dial(addresses),
        StoredConnectionMethod::Invite {
            key,
            secret,
            address,
            relay,
        } => ConnectionMethod::Invite(InviteConfig {
            private_key: key,
            secret,
            address,
            relay: match relay {
                StoredRelay::Public => Relay::Public,
                StoredRelay::None => Relay::None,
                StoredRelay::Own(url) => Relay::Custom(url),
            },
        }),
        StoredConnectionMethod::Follow {
            invitation,
            is_direct,
        } => ConnectionMethod::Invited {
            invitation,
            is_direct,
        },
    };
    let agreement = Agreement {
        role: header.agreement.role,
        terms: header.agreement.terms,
        guest: header.agreement.guest,
        seat_token: header.agreement.seat,
        skill: header.agreement.skill,
    };
    let changes = lines.map(parse_change).collect::<Option<_>>()?;
    (header.version == VERSION).then_some((route, agreement, changes))
}

pub(super) fn parse_change(line: &[u8]) -> Option<SavedChange> {
    Some(match serde_json::from_slice(line).ok()? {
        StoredChange::Entered(entry) => SavedChange::Logged(entry),
        StoredChange::Proposed(action) => SavedChange::Proposed(action),
        StoredChange::Chose { hand, salt } => SavedChange::ChoseHand(Commitment { hand, salt }),
        StoredChange::Said { by, text } => SavedChange::Chat(ChatMessage { by, text }),
        StoredChange::ThinkingMs(ms) => SavedChange::ThinkingMs(ms),
        StoredChange::Confirmed(count) => SavedChange::Confirmed(count),
        StoredChange::Renamed(old, new) => SavedChange::Renamed(old, new),
        StoredChange::Claimed => SavedChange::Claimed,
    })
}

pub(crate) fn header_line(route: &ConnectionMethod, agreement: &Agreement) -> Vec<u8> {
    let route = match route.clone() {
        ConnectionMethod::Listen(address) => StoredConnectionMethod::Listen(address),
        ConnectionMethod::Dial(addresses) => StoredConnectionMethod::Dial(addresses),
        ConnectionMethod::Invite(host) => StoredConnectionMethod::Invite {
            key: host.private_key,
            secret: host.secret,
            address: host.address,
            relay: match host.relay {
                Relay::Public => StoredRelay::Public,
                Relay::None => StoredRelay::None,
                Relay::Custom(url) => StoredRelay::Own(url),
            },
        },
        ConnectionMethod::Invited {
            invitation,
            is_direct,
        } => StoredConnectionMethod::Follow {
            invitation,
            is_direct,
        },
    };
    let agreement = StoredAgreement {
        role: agreement.role,
        terms: agreement.terms.clone(),
        guest: agreement.guest.clone(),
        seat: agreement.seat_token,
        skill: agreement.skill.clone(),
    };
    json_line(&LinkFileHeader {
        version: VERSION,
        route,
        agreement,
    })
}

pub(crate) fn change_line(change: SavedChange) -> Vec<u8> {
    json_line(&match change {
        SavedChange::Logged(entry) => StoredChange::Entered(entry),
        SavedChange::Proposed(action) => StoredChange::Proposed(action),
        SavedChange::ChoseHand(Commitment { hand, salt }) => StoredChange::Chose { hand, salt },
        SavedChange::Chat(ChatMessage { by, text }) => StoredChange::Said { by, text },
        SavedChange::ThinkingMs(ms) => StoredChange::ThinkingMs(ms),
        SavedChange::Confirmed(count) => StoredChange::Confirmed(count),
        SavedChange::Renamed(old, new) => StoredChange::Renamed(old, new),
        SavedChange::Claimed => StoredChange::Claimed,
    })
}
