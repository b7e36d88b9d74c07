//! What goes into a game, and what comes out.

use std::time::Duration;

use super::MoveWithCaptures;
use crate::engine::SearchResult;
use crate::record::{GameId, Skill};
use crate::rules::gomoku::FoulKind;
use crate::rules::gomoku::opening::{OpeningChoice, OpeningError};
use crate::rules::{Color, IllegalMove, Move, Outcome, coded_enum};

/// An input to a game. All but the last four come from a person at this screen.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    Move(Move),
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
    /// Claims the win against a remote player who has been absent too long.
    ClaimWin,
    ChangeSkill(Skill),
    TimePassed(Duration),
    /// The engine's answer to the game's current [`EngineQuery`](super::EngineQuery).
    Analyzed(SearchResult),
    /// The engine's answer to a query about a step of the opening rule.
    EngineChose(OpeningChoice),
    /// The external engine that was asked for a move has failed to give one.
    Forfeit,
}

/// An action of one side that affects both, whether they play locally or over the network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlayerAction {
    Move(Move),
    Choose(OpeningChoice),
    Ask(OfferKind),
    Answer(bool),
    Withdraw,
    Resign,
    /// The side to move reports that its own time is up.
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
    /// An action to send to the remote player. It has not changed the game yet.
    Send(PlayerAction),
    Played(MoveWithCaptures),
    /// An opening step that places no stone, taken by the player who now has this colour.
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
    /// An agreed draw was undone, and must leave the history. The game goes on under a new id.
    ResultWithdrawn(GameId),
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
    NoPassWithEngine,
    NoDrawYet,
    OfflineOnly,
    /// The remote player has yet to confirm an action.
    AwaitingRemote,
    RemoteAbsent,
    NetworkOnly,
    ChatLimit,
}
