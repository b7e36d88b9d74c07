//! Talking to another Wuzi. `docs/protocol.md` describes what is said.
//!
//! A [`Meeting`] brings two players together, and a [`Duel`] keeps their games the same. Both are
//! pure state machines. A [`Wire`] is the thread that carries their messages.

mod chat;
mod duel;
mod fault;
#[cfg(fuzzing)]
pub mod fuzzing;
#[cfg_attr(not(feature = "internet"), path = "no_internet.rs")]
mod internet;
mod invitation;
mod key;
mod link;
pub(crate) mod link_file;
mod meeting;
mod nearby;
mod protocol;
mod route;
mod series;
mod tcp;
#[cfg(test)]
mod tests;
mod wire;

pub(crate) use chat::{LONGEST_SAYING, Saying};
pub(crate) use duel::{Duel, News, Note, Output};
pub(crate) use fault::Fault;
pub(crate) use key::Key;
pub(crate) use link::{Peer, PeerId};
pub(crate) use meeting::{Meeting, Scene, Step};
pub(crate) use nearby::{Announcement, Neighbour, browse};
pub(crate) use protocol::{Hello, Message, Role, Terms, Why};
pub(crate) use route::{Relay, Route};
pub(crate) use series::Pact;
pub(crate) use wire::{Signal, Wire};
