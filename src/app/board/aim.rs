//! Turns clicks and keys into a move.

use super::layout::Shape;
use crate::app::look::Key;
use crate::play::{Event, GameRef, Refusal};
use crate::rules::{BadNotation, Move, Spot};
use crate::text::{Language, Worded, say};

/// As long as the longest move.
const MOST_TYPED: usize = 5;

#[derive(Default)]
pub struct Aim {
    /// A stone that is picked up, or a point that awaits a second click.
    pub held: Option<Spot>,
    pub cursor: Option<Spot>,
    pub typed: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Miss {
    Refused(Refusal),
    Notation(BadNotation),
    /// A target was chosen before a stone.
    NothingHeld,
    /// The stone has nowhere to go.
    Blocked(Spot),
}

impl Worded for Miss {
    fn words(&self, language: Language) -> String {
        match self {
            Self::Refused(refusal) => refusal.words(language),
            Self::Notation(bad) => bad.words(language),
            Self::NothingHeld => say!(language, "nothing-held"),
            Self::Blocked(spot) => say!(language, "blocked", point = spot.to_string()),
        }
    }
}

/// A move once there is one. The game may still refuse it.
pub type Aimed = Result<Option<Move>, Miss>;

impl Aim {
    /// Whether the keys are in the middle of choosing a point.
    pub fn is_using_keys(&self) -> bool {
        self.cursor.is_some() || !self.typed.is_empty()
    }

    pub fn let_go(&mut self) {
        self.held = None;
    }

    pub fn click(&mut self, spot: Spot, game: GameRef, confirms: bool) -> Aimed {
        // It can come after the key that has brought another board.
        if !game.table().position().has(spot) {
            return Ok(None);
        }
        (self.cursor, self.typed) = (None, String::new());
        self.choose(spot, game, confirms)
    }

    pub fn press(&mut self, key: Key, game: GameRef) -> Aimed {
        let position = game.table().position();
        match key {
            Key::Arrow(arrow) => self.cursor = Shape::of(position).step(self.cursor, arrow),
            Key::Typed(letter)
                if self.typed.len() < MOST_TYPED
                    && (letter.is_ascii_alphanumeric() || letter == '-') =>
            {
                self.typed.push(letter.to_ascii_lowercase());
            }
            Key::Backspace => drop(self.typed.pop()),
            Key::Escape => *self = Self::default(),
            Key::Enter | Key::Space if !self.typed.is_empty() => {
                let (typed, rule) = (std::mem::take(&mut self.typed), position.rule());
                return match rule.parse_spot(&typed) {
                    Ok(spot) => self.choose(spot, game, false),
                    Err(_) => rule.parse_move(&typed).map(Some).map_err(Miss::Notation),
                };
            }
            Key::Enter | Key::Space => {
                return self
                    .cursor
                    .map_or(Ok(None), |spot| self.choose(spot, game, false));
            }
            _ => {}
        }
        Ok(None)
    }

    fn choose(&mut self, spot: Spot, game: GameRef, confirms: bool) -> Aimed {
        game.takes_a_move().map_err(Miss::Refused)?;
        let position = game.table().position();
        let was_held = self.held == Some(spot);
        if let Some(mv) = Move::between(None, spot) {
            let waits = confirms && !was_held && game.allows(Event::Insist(mv));
            self.held = waits.then_some(spot);
            return Ok((!waits).then_some(mv));
        }
        if position.stone_at(spot) != Some(position.to_move()) {
            return Ok(Move::between(
                Some(self.held.ok_or(Miss::NothingHeld)?),
                spot,
            ));
        }
        let can_move = position
            .legal_moves()
            .iter()
            .any(|mv| mv.origin() == Some(spot));
        self.held = (can_move && !was_held).then_some(spot);
        if can_move {
            Ok(None)
        } else {
            Err(Miss::Blocked(spot))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::look::Arrow;
    use crate::play::Game;
    use crate::record::Record;
    use crate::rules::{Position, Rule};

    fn clicks(rule: Rule, confirms: bool, spots: &str) -> Aimed {
        let (game, mut aim) = (
            Game::new(&Record::new(Position::start(rule))),
            Aim::default(),
        );
        let click = |spot| aim.click(spot, game.as_ref(), confirms);
        rule.parse_spots(spots)
            .unwrap()
            .into_iter()
            .map(click)
            .reduce(|_, last| last)
            .unwrap()
    }

    fn keys(rule: Rule, keys: impl IntoIterator<Item = Key>) -> Aimed {
        let (game, mut aim) = (
            Game::new(&Record::new(Position::start(rule))),
            Aim::default(),
        );
        keys.into_iter()
            .for_each(|key| drop(aim.press(key, game.as_ref())));
        aim.press(Key::Enter, game.as_ref())
    }

    fn mv(rule: Rule, word: &str) -> Aimed {
        Ok(rule.parse_move(word).ok())
    }

    #[test]
    fn with_confirmation_only_a_second_click_on_the_same_point_moves() {
        let rule = Rule::Freestyle;
        assert_eq!(clicks(rule, false, "h8"), mv(rule, "h8"));
        assert_eq!(clicks(rule, true, "h8 h9"), Ok(None));
        assert_eq!(clicks(rule, true, "h8 h9 h9"), mv(rule, "h9"));
    }

    #[test]
    fn a_stone_is_picked_up_put_back_or_exchanged_before_its_target_is_chosen() {
        let rule = Rule::Watermelon;
        assert_eq!(clicks(rule, false, "1 13 17"), mv(rule, "13-17"));
        assert_eq!(clicks(rule, false, "13 13 17"), Err(Miss::NothingHeld));
        assert_eq!(
            clicks(rule, false, "3"),
            Err(Miss::Blocked(rule.parse_spot("3").unwrap()))
        );
    }

    #[test]
    fn a_move_can_be_typed_or_reached_with_the_arrows() {
        let typing = |text: &'static str| text.chars().map(Key::Typed);
        assert_eq!(
            keys(Rule::Freestyle, typing("J10")),
            mv(Rule::Freestyle, "j10")
        );
        assert_eq!(
            keys(Rule::Watermelon, typing("1-12")),
            mv(Rule::Watermelon, "1-12")
        );
        assert!(matches!(
            keys(Rule::Freestyle, typing("8h")),
            Err(Miss::Notation(_))
        ));
        let arrows = [Arrow::Up, Arrow::Up, Arrow::Left].map(Key::Arrow);
        assert_eq!(keys(Rule::Freestyle, arrows), mv(Rule::Freestyle, "g9"));
    }
}
