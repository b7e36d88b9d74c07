//! A game in progress, as a pure state machine: an [`Event`] goes in and [`Effect`]s come out.
//!
//! The window and the terminal both drive a [`Game`], so every rule of play is tested here without
//! either.

mod actions;
mod engine_query;
mod event;
mod game;
mod handling;
mod mode;
mod opening;
mod study;
mod table;
#[cfg(test)]
mod tests;
mod toss;

pub(crate) use engine_query::{EngineMoveBudget, EngineQuery, QueryKind};
pub(crate) use event::{Effect, Event, Offer, OfferKind, PlayerAction, Refusal};
pub(crate) use game::{Game, GameMut, GameRef};
pub(crate) use mode::{Mode, Presence, RemotePlayer};
pub(crate) use study::{NavigationStep, Study, StudyChange, StudyEdit, TransposedNotes};
pub(crate) use table::{MoveWithCaptures, Table};
pub(crate) use toss::{Hand, Toss, TossResult};
