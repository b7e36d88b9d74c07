//! Localized prompts, choices and errors of the opening rules.

use super::{Language, Localize, say};
use crate::play::GameRef;
use crate::rules::Color;
use crate::rules::gomoku::opening::PlacementZone::{Anywhere, Outside, Within};
use crate::rules::gomoku::opening::{
    Opening, OpeningChoice, OpeningError, OpeningRule, OpeningStep,
};

impl Language {
    /// What is to be done now, and by whom.
    pub fn opening_prompt(self, game: GameRef) -> Option<String> {
        use OpeningStep::*;
        let opening = game.opening_in_progress()?;
        let name = self.player_name(&game.seats(), game.side_to_act());
        let stone = self.name("stone", opening.position().to_move());
        let (number, count) = (opening.offers().len() + 1, opening.offer_count());
        Some(match opening.step()? {
            Place(_, Anywhere) => say!(self, "step-place", name, stone),
            Place(_, Within(1)) => say!(self, "step-place-centre", name, stone),
            Place(_, Within(side)) => say!(self, "step-place-within", name, stone, side),
            Place(_, Outside(side)) => say!(self, "step-place-outside", name, stone, side),
            Swap(..) => say!(self, "step-swap", name, count),
            DeclareCount(_) => say!(self, "step-count", name),
            Offer(_) => say!(self, "step-offer", name, number, count),
            KeepOffer => say!(self, "step-keep", name),
        })
    }

    /// The button label for one of the choices of the current step.
    pub fn opening_choice_label(self, opening: &Opening, choice: OpeningChoice) -> String {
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
    pub fn describe_opening_choice(
        self,
        color: Color,
        choice: OpeningChoice,
        game: GameRef,
    ) -> String {
        use OpeningChoice::*;
        let name = self.player_name(&game.seats(), color);
        let rule = game.metadata().opening.as_ref().map(Opening::rule);
        match choice {
            Stone(mv) => say!(self, "offered-fifth", name, point = mv.to_string()),
            Swap => say!(self, "swapped", name, color = self.name("color", color)),
            Stay => say!(self, "stayed", name, color = self.name("color", color)),
            More if rule == Some(OpeningRule::Swap2) => say!(self, "chose-more", name),
            More => say!(self, "chose-ten", name),
            Count(count) => say!(self, "asked-for-fifths", name, count),
        }
    }
}

impl Localize for OpeningError {
    fn localize(&self, language: Language) -> String {
        match *self {
            Self::Illegal(illegal) => illegal.localize(language),
            Self::WrongStep | Self::OutOfZone(Anywhere) => {
                say!(language, "not-this-step")
            }
            Self::OutOfZone(Within(1)) => say!(language, "must-be-centre"),
            Self::OutOfZone(Within(side)) => {
                say!(language, "must-be-within", side)
            }
            Self::OutOfZone(Outside(side)) => {
                say!(language, "must-be-outside", side)
            }
            Self::SymmetricTo(offer) => say!(language, "same-offer", point = offer.to_string()),
            Self::NotOffered => say!(language, "not-offered"),
        }
    }
}
