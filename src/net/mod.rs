//! Network play against another Wuzi. `docs/protocol.md` describes the protocol.
//!
//! A [`Handshake`] brings two players together, and a [`NetGame`] keeps their games in sync. Both
//! are pure state machines. A [`Transport`] is the thread that carries their messages.

mod adapters;
mod chat;
mod error;
#[cfg(any(fuzzing, test))]
#[cfg_attr(test, allow(dead_code))]
pub mod fuzzing;
mod game;
mod handshake;
#[cfg_attr(not(feature = "internet"), path = "no_internet.rs")]
mod internet;
mod invitation;
pub(crate) mod link_file;
mod nearby;
mod protocol;
#[cfg(feature = "internet")]
mod proxy;
mod route;
mod series;
mod stream;
mod tcp;
#[cfg(test)]
mod tests;
mod token;
mod transport;

pub(crate) use chat::{ChatMessage, MAX_CHAT_CHARS};
pub(crate) use error::NetError;
pub(crate) use game::{NetEffect, NetEvent, NetGame, SavedChange};
pub(crate) use handshake::{Handshake, HandshakeEffect, HandshakeStatus};
pub(crate) use nearby::{MdnsAnnouncement, NearbyGame, discover_games};
pub(crate) use protocol::{GameTerms, Hello, Message, RefusalReason, Role};
pub(crate) use route::{ConnectionMethod, Relay};
pub(crate) use series::Agreement;
pub(crate) use stream::{PeerId, PeerSender};
pub(crate) use token::Token;
pub(crate) use transport::{Transport, TransportEvent};
