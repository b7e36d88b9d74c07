//! What goes into a game, and what comes out.

use std::time::Duration;

use super::Played;
use crate::engine::Analysis;
use crate::record::Skill;
use crate::rules::{Color, IllegalMove, Move, Outcome};

/// All but the last two come from a person at this screen.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    Move(Move),
    Undo,
    Redo,
    Hint,
    OfferDraw,
    /// Yes or no to the open offer.
    Answer(bool),
    Resign,
    ChangeSkill(Skill),
    TimePassed(Duration),
    /// The engine's answer to the game's current [`Question`](super::Question).
    Thought(Analysis),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    Played(Played),
    TakenBack,
    Hinted,
    DrawOffered(Color),
    DrawDeclined(Color),
    SkillChanged(Skill),
    Ended(Outcome),
    /// The game has a result for the first time, which belongs in the history.
    Decided,
}

/// Why an event changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Illegal(IllegalMove),
    GameOver,
    NotYourTurn,
    OfferOpen,
    NoOffer,
    NothingToUndo,
    NothingToRedo,
    NoComputer,
}
