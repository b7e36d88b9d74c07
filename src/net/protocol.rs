//! The messages, as they are on the wire: one JSON object a line.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{NetError, Token};
use crate::play::{Hand, OfferKind};
use crate::record::wuzi::GameFile;
use crate::record::{Assist, PlayerName, Record, TimedMove};
use crate::rules::{Coded, Color};

pub(super) const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(crate) enum Message {
    Hello(Hello),
    Refused {
        why: RefusalReason,
        version: u32,
    },
    Terms(GameTerms),
    Join,
    Welcome,
    /// How many entries the sender has, and how many of the other's chat messages.
    Sync {
        count: usize,
        heard: usize,
        /// The time that the receiver has used on its move, as the sender has seen it.
        #[serde(skip_serializing_if = "Option::is_none")]
        ms: Option<u32>,
        /// Whether the sender has claimed the win. Wuzi 0.1.0 does not say, and knows no claims.
        #[serde(skip_serializing_if = "Option::is_none")]
        claimed: Option<bool>,
    },
    /// The guest's proposal for the entry that follows the first `count`.
    Propose {
        count: usize,
        #[serde(rename = "deed")]
        action: LogAction,
    },
    Entries {
        count: usize,
        entries: Vec<LogEntry>,
    },
    Seen {
        count: usize,
    },
    /// The time that the sender has used on its move so far.
    Clock {
        count: usize,
        ms: u32,
    },
    Chat {
        text: String,
    },
    Ping,
    Bye,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hello {
    pub version: u32,
    pub name: String,
    /// A random token, with which the guest can rejoin the game.
    pub seat: Token,
    #[serde(default)]
    pub resume: bool,
    /// From an invitation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secret: Option<Token>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum RefusalReason {
    Version,
    Secret,
    Declined,
    Full,
    /// The host no longer has the game that the guest wants to resume.
    Gone,
}

/// The game that a host offers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GameTerms {
    pub name: String,
    /// As in a `.wuzi` file.
    game: serde_json::Value,
    /// The host's colour in the first game, or `toss`.
    side: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Role {
    Host,
    Guest,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LogEntry {
    pub by: Role,
    #[serde(rename = "deed")]
    pub action: LogAction,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
pub(crate) enum LogAction {
    Move {
        #[serde(rename = "move")]
        word: String,
        ms: u32,
    },
    Ask {
        #[serde(with = "coded")]
        request: OfferKind,
    },
    Choose {
        choice: String,
        /// Only where the clocks run during the opening rule.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        ms: Option<u32>,
    },
    Answer {
        yes: bool,
    },
    Withdraw,
    Resign,
    Timeout,
    /// Which sides have claimed the win. Only the host enters it.
    Claim {
        host: bool,
        guest: bool,
    },
    Commit {
        hash: Token,
    },
    Reveal {
        #[serde(with = "coded")]
        hand: Hand,
        salt: Token,
    },
}

impl Message {
    pub fn refusal(why: RefusalReason) -> Self {
        Self::Refused {
            why,
            version: VERSION,
        }
    }

    pub fn to_line(&self) -> Vec<u8> {
        json_line(self)
    }

    pub fn parse(line: &[u8]) -> Result<Self, NetError> {
        /// Read first and alone, since another version may differ in everything else.
        #[derive(Deserialize)]
        struct VersionHeader {
            version: Option<u32>,
        }
        let bad_message = |_| NetError::BadMessage;
        let header: VersionHeader = serde_json::from_slice(line).map_err(bad_message)?;
        match header.version {
            Some(other) if other != VERSION => Err(NetError::OtherVersion(other)),
            _ => serde_json::from_slice(line).map_err(bad_message),
        }
    }
}

impl Hello {
    pub fn new(name: &PlayerName, seat: Token, resume: bool, secret: Option<Token>) -> Self {
        Self {
            version: VERSION,
            name: name.to_string(),
            seat,
            resume,
            secret,
        }
    }
}

impl GameTerms {
    /// Without a side, the players toss for the first move.
    pub fn new(host: &PlayerName, record: &Record, side: Option<Color>) -> Self {
        Self {
            name: host.to_string(),
            game: serde_json::json!(GameFile::from(&record_for_guest(record))),
            side: side.map_or("toss", Color::code).into(),
        }
    }

    /// The game, and the host's side in it.
    pub fn to_record_and_host_color(&self) -> Result<(Record, Option<Color>), NetError> {
        let side = Color::from_code(&self.side);
        let is_known_side = side.is_some() || self.side == "toss";
        let record = Record::read(self.game.to_string().as_bytes()).ok();
        let record = record.filter(|record| record.warning.is_none());
        match record.as_ref().map(record_for_guest) {
            Some(record) if is_known_side && record.outcome.is_none() => Ok((record, side)),
            _ => Err(NetError::UnknownGame),
        }
    }
}

/// The start, the opening, the moves and the clock, which are all that a guest is shown.
fn record_for_guest(record: &Record) -> Record {
    let mut shared = Record::new(record.start.clone());
    let spent = Duration::ZERO;
    let moves = record.main_line().map(|mv| TimedMove { mv, spent });
    shared.moves = moves.collect();
    shared.outcome = shared.end().outcome();
    shared.metadata.clock = record.metadata.clock;
    shared.metadata.clock_details = record.metadata.clock_details.clone();
    shared.metadata.opening = record.metadata.opening.clone();
    if !record.moves.is_empty() {
        shared.metadata.assists.insert(Assist::HeadStart);
    }
    shared
}

pub(super) fn json_line(value: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).expect("it is plain data");
    line.push(b'\n');
    line
}

pub(super) fn parse_peer_name(text: &str) -> Result<PlayerName, NetError> {
    PlayerName::new(&text.chars().take(PlayerName::MAX_CHARS).collect::<String>())
        .ok_or(NetError::BadMessage)
}

impl std::ops::Not for Role {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

/// Serializes a [`Coded`](crate::rules::Coded) value as its code.
pub(super) mod coded {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::rules::Coded;

    pub fn serialize<T: Coded, S: Serializer>(choice: &T, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(choice.code())
    }

    pub fn deserialize<'de, T: Coded, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
        T::from_code(&String::deserialize(from)?).ok_or_else(|| Error::custom("unknown choice"))
    }
}
