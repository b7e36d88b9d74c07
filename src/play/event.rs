//! What goes into a game, and what comes out.

use std::time::Duration;

use super::PlayedMove;
use crate::engine::Analysis;
use crate::record::Skill;
use crate::rules::gomoku::FoulKind;
use crate::rules::gomoku::opening::{OpeningChoice, OpeningError};
use crate::rules::{Color, IllegalMove, Move, Outcome, coded_enum};

/// All but the last four come from a person at this screen.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    Move(Move),
    /// A move that stands even if it is a foul.
    MoveEvenIfFoul(Move),
    /// A step of the opening rule.
    Choose(OpeningChoice),
    Undo,
    Redo,
    Hint,
    OfferDraw,
    Rematch,
    /// Yes or no to the open offer.
    Answer(bool),
    Withdraw,
    Resign,
    /// Takes the win from a player who stays away.
    ClaimWin,
    ChangeSkill(Skill),
    TimePassed(Duration),
    /// The engine's answer to the game's current [`EngineQuery`](super::Question).
    Analyzed(Analysis),
    /// Likewise, when that is about a step of the opening rule.
    EngineChose(OpeningChoice),
    /// The other engine that was asked for a move has failed to give one.
    Forfeit,
}

/// What one side does that concerns the other, wherever the two sit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlayerAction {
    Move(Move),
    Choose(OpeningChoice),
    Ask(OfferKind),
    Answer(bool),
    Withdraw,
    Resign,
    /// The side to move owns that its time is up.
    Timeout,
}

coded_enum! {
    /// What needs the other side's consent.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum OfferKind {
        Undo = "undo",
        Draw = "draw",
        Rematch = "rematch",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Offer {
    pub by: Color,
    pub kind: OfferKind,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    /// Something that the remote player must be told, and that has yet to change the game.
    Send(PlayerAction),
    Played(PlayedMove),
    /// A step that puts no stone on the board, by the side that now has this colour.
    Chose(Color, OpeningChoice),
    TakenBack,
    Hinted,
    Offered(Offer),
    Declined(Offer),
    Withdrawn(Offer),
    RematchAgreed,
    SkillChanged(Skill),
    Ended(Outcome),
    /// The game has a result for the first time, which belongs in the history.
    FirstResult,
}

/// Why an event changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Illegal(IllegalMove),
    Foul(Move, FoulKind),
    Opening(OpeningError),
    NoHintInOpening,
    GameOver,
    NotOver,
    NotYourTurn,
    OfferOpen,
    NoOffer,
    AskedTooOften,
    NothingToUndo,
    NothingToRedo,
    NothingToClaim,
    NoComputer,
    NoDrawWithEngine,
    OfflineOnly,
    /// The other side has yet to confirm something.
    AwaitingRemote,
    RemoteAbsent,
    NetworkOnly,
    ChatLimit,
}
