//! What the status bar says until the next move.

use crate::app::board::Miss;
use crate::app::look::Look;
use crate::play::{Effect, GameRef};
use crate::rules::Color;
use crate::rules::gomoku::opening::Choice;
use crate::text::{Worded, say};

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Missed(Miss),
    /// An offer has been declined or withdrawn.
    Dropped(Effect),
    Chose(Color, Choice),
    Crossed,
    TakenBack,
    Told(String),
    SetAside,
}

impl Notice {
    pub(super) fn of(effect: &Effect) -> Option<Self> {
        match effect {
            Effect::Declined(_) | Effect::Withdrawn(_) => Some(Self::Dropped(effect.clone())),
            &Effect::Chose(color, choice) => Some(Self::Chose(color, choice)),
            Effect::TakenBack => Some(Self::TakenBack),
            _ => None,
        }
    }

    pub fn words(&self, game: GameRef, look: Look) -> String {
        match self {
            Self::Missed(miss) => miss.words(look.language),
            Self::Dropped(effect) => look
                .language
                .offer(effect, &game.seats())
                .unwrap_or_default(),
            &Self::Chose(color, choice) => look.language.chosen(color, choice, game),
            Self::Crossed => say!(look, "crossed"),
            Self::TakenBack => say!(look, "taken-back"),
            Self::Told(words) => words.clone(),
            Self::SetAside => say!(look, "set-aside"),
        }
    }
}
