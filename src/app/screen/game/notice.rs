//! What the status bar says until the next move.

use crate::app::board::MoveInputError;
use crate::play::{Effect, GameRef};
use crate::rules::Color;
use crate::rules::gomoku::opening::OpeningChoice;
use crate::text::{Language, Localize, say};

#[derive(Clone, Debug, PartialEq)]
pub enum GameNotice {
    BadMove(MoveInputError),
    /// An offer has been declined or withdrawn.
    OfferClosed(Effect),
    OpeningChoice(Color, OpeningChoice),
    RequestsCrossed,
    TakenBack,
    Text(String),
    SavedAsUnfinished,
}

impl GameNotice {
    pub(super) fn from_effect(effect: &Effect) -> Option<Self> {
        match effect {
            Effect::Declined(_) | Effect::Withdrawn(_) => Some(Self::OfferClosed(effect.clone())),
            &Effect::Chose(color, choice) => Some(Self::OpeningChoice(color, choice)),
            Effect::TakenBack => Some(Self::TakenBack),
            _ => None,
        }
    }

    pub fn text(&self, game: GameRef, language: Language) -> String {
        match self {
            Self::BadMove(error) => error.localize(language),
            Self::OfferClosed(effect) => language
                .describe_offer_effect(effect, &game.seats())
                .unwrap_or_default(),
            &Self::OpeningChoice(color, choice) => {
                language.describe_opening_choice(color, choice, game)
            }
            Self::RequestsCrossed => say!(language, "crossed"),
            Self::TakenBack => say!(language, "taken-back"),
            Self::Text(text) => text.clone(),
            Self::SavedAsUnfinished => say!(language, "set-aside"),
        }
    }
}
