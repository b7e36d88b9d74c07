//! Turns clicks and keys into a move.

use super::layout::BoardShape;
use crate::app::widgets::KeyPress;
use crate::play::{Event, GameRef, Refusal};
use crate::rules::{BadNotation, Move, Spot};
use crate::text::{Language, Localize, say};
use MoveInputError::*;

/// The length of the longest move in notation.
const MAX_TYPED: usize = 5;

#[derive(Default)]
pub struct MoveInput {
    /// A stone that is picked up, or a point that awaits a second click.
    pub selected: Option<Spot>,
    pub cursor: Option<Spot>,
    pub typed: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum MoveInputError {
    Refused(Refusal),
    Notation(BadNotation),
    /// A target was chosen before a stone.
    NothingSelected,
    /// The stone has no legal move.
    Blocked(Spot),
}

impl Localize for MoveInputError {
    fn localize(&self, language: Language) -> String {
        match self {
            Self::Refused(refusal) => refusal.localize(language),
            Self::Notation(bad) => bad.localize(language),
            Self::NothingSelected => say!(language, "nothing-held"),
            Self::Blocked(spot) => say!(language, "blocked", point = spot.to_string()),
        }
    }
}

/// `Ok(None)` until the input makes up a whole move, which the game may still refuse.
pub type MoveInputResult = Result<Option<Move>, MoveInputError>;

impl MoveInput {
    /// Whether a point is being chosen with the keyboard.
    pub fn is_using_keys(&self) -> bool {
        self.cursor.is_some() || !self.typed.is_empty()
    }

    pub fn deselect(&mut self) {
        self.selected = None;
    }

    pub fn click(&mut self, spot: Spot, game: GameRef, confirms: bool) -> MoveInputResult {
        // A click can arrive after a key press has already replaced the board.
        if !game.table().position().is_on_board(spot) {
            return Ok(None);
        }
        (self.cursor, self.typed) = (None, String::new());
        self.choose_spot(spot, game, confirms)
    }

    pub fn press_key(&mut self, key: KeyPress, game: GameRef) -> MoveInputResult {
        use KeyPress::*;
        let position = game.table().position();
        let is_notation = |letter: char| letter.is_ascii_alphanumeric() || letter == '-';
        match (key, self.cursor) {
            (Arrow(arrow), from) => self.cursor = BoardShape::of(position).move_cursor(from, arrow),
            (Char(letter), _) if self.typed.len() < MAX_TYPED && is_notation(letter) => {
                self.typed.push(letter.to_ascii_lowercase());
            }
            (Backspace, _) => drop(self.typed.pop()),
            (Escape, _) => *self = Self::default(),
            (Enter | Space, _) if !self.typed.is_empty() => {
                let (typed, rule) = (std::mem::take(&mut self.typed), position.rule());
                return match rule.parse_spot(&typed) {
                    Ok(spot) => self.choose_spot(spot, game, false),
                    Err(_) => rule.parse_move(&typed).map(Some).map_err(Notation),
                };
            }
            (Enter | Space, Some(spot)) => return self.choose_spot(spot, game, false),
            _ => {}
        }
        Ok(None)
    }

    fn choose_spot(&mut self, spot: Spot, game: GameRef, confirms: bool) -> MoveInputResult {
        game.check_local_can_move().map_err(Refused)?;
        let position = game.table().position();
        let was_selected = self.selected == Some(spot);
        if let Some(mv) = Move::from_origin_and_target(None, spot) {
            let waits = confirms && !was_selected && game.allows(Event::MoveEvenIfFoul(mv));
            self.selected = waits.then_some(spot);
            return Ok((!waits).then_some(mv));
        }
        if position.stone_at(spot) != Some(position.to_move()) {
            let from = self.selected.ok_or(NothingSelected)?;
            return Ok(Move::from_origin_and_target(Some(from), spot));
        }
        let moves = position.legal_moves();
        let can_move = moves.iter().any(|mv| mv.origin() == Some(spot));
        self.selected = (can_move && !was_selected).then_some(spot);
        can_move.then_some(None).ok_or(Blocked(spot))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::widgets::ArrowKey;
    use crate::play::Game;
    use crate::record::Record;
    use crate::rules::Position;
    use crate::rules::Rule::{self, Freestyle, Watermelon};

    fn clicks(rule: Rule, confirms: bool, spots: &str) -> MoveInputResult {
        let game = Game::new(&Record::new(Position::start(rule)));
        let (mut input, mut result) = (MoveInput::default(), Ok(None));
        for spot in rule.parse_spots(spots).unwrap() {
            result = input.click(spot, game.as_ref(), confirms);
        }
        result
    }

    fn keys(rule: Rule, keys: impl IntoIterator<Item = KeyPress>) -> MoveInputResult {
        let game = Game::new(&Record::new(Position::start(rule)));
        let mut input = MoveInput::default();
        for key in keys {
            let _ = input.press_key(key, game.as_ref());
        }
        input.press_key(KeyPress::Enter, game.as_ref())
    }

    fn mv(rule: Rule, word: &str) -> MoveInputResult {
        Ok(rule.parse_move(word).ok())
    }

    #[test]
    fn with_confirmation_only_a_second_click_on_the_same_point_moves() {
        let rule = Freestyle;
        assert_eq!(clicks(rule, false, "h8"), mv(rule, "h8"));
        assert_eq!(clicks(rule, true, "h8 h9"), Ok(None));
        assert_eq!(clicks(rule, true, "h8 h9 h9"), mv(rule, "h9"));
    }

    #[test]
    fn a_stone_is_picked_up_put_back_or_exchanged_before_its_target_is_chosen() {
        let rule = Watermelon;
        assert_eq!(clicks(rule, false, "1 13 17"), mv(rule, "13-17"));
        assert_eq!(clicks(rule, false, "13 13 17"), Err(NothingSelected));
        let blocked = rule.parse_spot("3").unwrap();
        assert_eq!(clicks(rule, false, "3"), Err(Blocked(blocked)));
    }

    #[test]
    fn a_move_can_be_typed_or_reached_with_the_arrows() {
        let typing = |text: &'static str| text.chars().map(KeyPress::Char);
        assert_eq!(keys(Freestyle, typing("J10")), mv(Freestyle, "j10"));
        assert_eq!(keys(Watermelon, typing("1-12")), mv(Watermelon, "1-12"));
        assert!(matches!(keys(Freestyle, typing("8h")), Err(Notation(_))));
        let arrows = [ArrowKey::Up, ArrowKey::Up, ArrowKey::Left].map(KeyPress::Arrow);
        assert_eq!(keys(Freestyle, arrows), mv(Freestyle, "g9"));
    }
}
