//! The steps of an opening rule in words.

use super::{Language, Localize, say};
use crate::play::GameRef;
use crate::rules::Color;
use crate::rules::gomoku::opening::{
    Opening, OpeningChoice, OpeningError, OpeningRule, OpeningStep, PlacementZone,
};

impl Language {
    /// What is to be done now, and by whom.
    pub fn opening_prompt(self, game: GameRef) -> Option<String> {
        let (opening, name) = (
            game.opening()?,
            self.player_name(&game.seats(), game.side_to_act()),
        );
        let (stone, count) = (
            self.name("stone", opening.position().to_move()),
            opening.offer_count(),
        );
        Some(match opening.step()? {
            OpeningStep::Place(_, PlacementZone::Anywhere) => {
                say!(self, "step-place", name = name, stone = stone)
            }
            OpeningStep::Place(_, PlacementZone::Within(1)) => {
                say!(self, "step-place-centre", name = name, stone = stone)
            }
            OpeningStep::Place(_, PlacementZone::Within(side)) => say!(
                self,
                "step-place-within",
                name = name,
                stone = stone,
                side = side
            ),
            OpeningStep::Place(_, PlacementZone::Outside(side)) => say!(
                self,
                "step-place-outside",
                name = name,
                stone = stone,
                side = side
            ),
            OpeningStep::Swap(..) => say!(self, "step-swap", name = name, count = count),
            OpeningStep::DeclareCount(_) => say!(self, "step-count", name = name),
            OpeningStep::Offer(_) => say!(
                self,
                "step-offer",
                name = name,
                number = opening.offers().len() + 1,
                count = count
            ),
            OpeningStep::KeepOffer => say!(self, "step-keep", name = name),
        })
    }

    /// One of the options of the current step, as a button says it.
    pub fn opening_option(self, opening: &Opening, choice: OpeningChoice) -> String {
        match (opening.step(), choice) {
            (Some(OpeningStep::Swap(own, _)), OpeningChoice::Stay) => self.name("take", own),
            (Some(OpeningStep::Swap(own, _)), OpeningChoice::Swap) => self.name("take", !own),
            (Some(OpeningStep::Swap(_, Some([OpeningStep::Offer(_), ..]))), _) => {
                say!(self, "offer-ten")
            }
            (_, OpeningChoice::More) => say!(self, "add-two"),
            _ => choice.to_string(),
        }
    }

    /// `color` is the one that the chooser has afterwards.
    pub fn describe_choice(self, color: Color, choice: OpeningChoice, game: GameRef) -> String {
        let name = self.player_name(&game.seats(), color);
        let rule = game.heading().opening.as_ref().map(Opening::rule);
        match choice {
            OpeningChoice::Stone(mv) => {
                say!(self, "offered-fifth", name = name, point = mv.to_string())
            }
            OpeningChoice::Swap => say!(
                self,
                "swapped",
                name = name,
                color = self.name("color", color)
            ),
            OpeningChoice::Stay => say!(
                self,
                "stayed",
                name = name,
                color = self.name("color", color)
            ),
            OpeningChoice::More if rule == Some(OpeningRule::Swap2) => {
                say!(self, "chose-more", name = name)
            }
            OpeningChoice::More => say!(self, "chose-ten", name = name),
            OpeningChoice::Count(count) => {
                say!(self, "asked-for-fifths", name = name, count = count)
            }
        }
    }
}

impl Localize for OpeningError {
    fn localize(&self, language: Language) -> String {
        match *self {
            Self::Illegal(illegal) => illegal.localize(language),
            Self::WrongStep | Self::OutOfZone(PlacementZone::Anywhere) => {
                say!(language, "not-this-step")
            }
            Self::OutOfZone(PlacementZone::Within(1)) => say!(language, "must-be-centre"),
            Self::OutOfZone(PlacementZone::Within(side)) => {
                say!(language, "must-be-within", side = side)
            }
            Self::OutOfZone(PlacementZone::Outside(side)) => {
                say!(language, "must-be-outside", side = side)
            }
            Self::SymmetricTo(offer) => say!(language, "same-offer", point = offer.to_string()),
            Self::NotOffered => say!(language, "not-offered"),
        }
    }
}
