//! The steps of an opening rule in words.

use super::{Language, Worded, say};
use crate::play::GameRef;
use crate::rules::Color;
use crate::rules::gomoku::opening::{Choice, Misstep, Opening, OpeningRule, Step, Zone};

impl Language {
    /// What is to be done now, and by whom.
    pub fn instruction(self, game: GameRef) -> Option<String> {
        let (opening, name) = (game.opening()?, self.player(&game.seats(), game.turn()));
        let (stone, count) = (
            self.name("stone", opening.position().to_move()),
            opening.asked(),
        );
        Some(match opening.step()? {
            Step::Place(_, Zone::Anywhere) => say!(self, "step-place", name = name, stone = stone),
            Step::Place(_, Zone::Within(1)) => {
                say!(self, "step-place-centre", name = name, stone = stone)
            }
            Step::Place(_, Zone::Within(side)) => say!(
                self,
                "step-place-within",
                name = name,
                stone = stone,
                side = side
            ),
            Step::Place(_, Zone::Outside(side)) => say!(
                self,
                "step-place-outside",
                name = name,
                stone = stone,
                side = side
            ),
            Step::Swap(..) => say!(self, "step-swap", name = name, count = count),
            Step::Count(_) => say!(self, "step-count", name = name),
            Step::Offer(_) => say!(
                self,
                "step-offer",
                name = name,
                number = opening.offers().len() + 1,
                count = count
            ),
            Step::Keep => say!(self, "step-keep", name = name),
        })
    }

    /// One of the options of the current step, as a button says it.
    pub fn option(self, opening: &Opening, choice: Choice) -> String {
        match (opening.step(), choice) {
            (Some(Step::Swap(own, _)), Choice::Stay) => self.name("take", own),
            (Some(Step::Swap(own, _)), Choice::Swap) => self.name("take", !own),
            (Some(Step::Swap(_, Some([Step::Offer(_), ..]))), _) => say!(self, "offer-ten"),
            (_, Choice::More) => say!(self, "add-two"),
            _ => choice.to_string(),
        }
    }

    /// `color` is the one that the chooser has afterwards.
    pub fn chosen(self, color: Color, choice: Choice, game: GameRef) -> String {
        let name = self.player(&game.seats(), color);
        let rule = game.heading().opening.as_ref().map(Opening::rule);
        match choice {
            Choice::Stone(mv) => say!(self, "offered-fifth", name = name, point = mv.to_string()),
            Choice::Swap => say!(
                self,
                "swapped",
                name = name,
                color = self.name("color", color)
            ),
            Choice::Stay => say!(
                self,
                "stayed",
                name = name,
                color = self.name("color", color)
            ),
            Choice::More if rule == Some(OpeningRule::Swap2) => {
                say!(self, "chose-more", name = name)
            }
            Choice::More => say!(self, "chose-ten", name = name),
            Choice::Count(count) => say!(self, "asked-for-fifths", name = name, count = count),
        }
    }
}

impl Worded for Misstep {
    fn words(&self, language: Language) -> String {
        match *self {
            Self::Illegal(illegal) => illegal.words(language),
            Self::NotNow | Self::OutOfZone(Zone::Anywhere) => say!(language, "not-this-step"),
            Self::OutOfZone(Zone::Within(1)) => say!(language, "must-be-centre"),
            Self::OutOfZone(Zone::Within(side)) => say!(language, "must-be-within", side = side),
            Self::OutOfZone(Zone::Outside(side)) => say!(language, "must-be-outside", side = side),
            Self::SameAs(offer) => say!(language, "same-offer", point = offer.to_string()),
            Self::NotOffered => say!(language, "not-offered"),
        }
    }
}
