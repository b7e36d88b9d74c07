//! A game in progress, as a pure state machine: an [`Event`] goes in and [`Effect`]s come out.
//!
//! The window and the terminal both drive a [`Game`], so every rule of play is tested here without
//! either.

mod acts;
mod event;
mod game;
mod handling;
mod mode;
mod opening;
mod question;
mod study;
mod table;
#[cfg(test)]
mod tests;
mod toss;

pub(crate) use event::{Act, Effect, Event, Offer, Refusal, Request};
pub(crate) use game::{Game, GameMut, GameRef};
pub(crate) use mode::{Mode, Presence, Remote};
pub(crate) use question::{Effort, Question, Topic};
pub(crate) use study::{Step, Study};
pub(crate) use table::{Played, Table};
pub(crate) use toss::{Hand, Showing, Toss};
