//! A proof or a refutation, shown on the board one move at a time.

use iced::Element;

use super::scene::BoardScene;
use crate::app::widgets::Ui;
use crate::coach::MistakeExplanation;
use crate::play::MoveWithCaptures;
use crate::rules::{Move, Position};
use crate::text::say;

/// A line of moves, and how many of them are shown.
#[derive(Clone, Debug, PartialEq)]
pub struct LineStepper {
    start: Position,
    moves: Vec<Move>,
    shown: usize,
}

impl LineStepper {
    /// Shows the first move. `None` for an empty line. The moves must be legal from `start`.
    pub fn new(start: &Position, moves: &[Move]) -> Option<Self> {
        (!moves.is_empty()).then(|| Self {
            start: start.clone(),
            moves: moves.into(),
            shown: 1,
        })
    }

    pub fn for_explanation(explanation: &MistakeExplanation) -> Option<Self> {
        Self::new(&explanation.from, &explanation.sequence)
    }

    pub fn show(&mut self, count: usize) {
        self.shown = count.min(self.moves.len());
    }

    pub fn shown_moves(&self) -> &[Move] {
        &self.moves[..self.shown]
    }

    /// Puts the shown moves on a scene of the line's start, in place of any other sequence.
    pub fn apply_to(&self, scene: &mut BoardScene) {
        scene.coach.sequence.clear();
        if self.shown == 0 {
            return;
        }
        scene.coach.candidates.clear();
        if self.start.rule().is_watermelon() {
            return self.play_slides(scene);
        }
        scene.coach.sequence = self.shown_moves().into();
        // The game's move numbers would be mistaken for the line's.
        scene.numbers.clear();
        let is_covered = |mv: &mut Move| self.shown_moves().contains(mv);
        scene.hint.take_if(is_covered);
    }

    /// Numbers cannot show stones that move, so the slides are played on the scene's board.
    fn play_slides(&self, scene: &mut BoardScene) {
        *scene = BoardScene {
            coordinates: scene.coordinates,
            shape: scene.shape,
            orientation: scene.orientation,
            ..BoardScene::new(self.start.clone())
        };
        for &mv in self.shown_moves() {
            let color = scene.position.to_move();
            let mut captured = scene.position.stones(!color);
            if scene.position.play_lenient(mv).is_err() {
                break;
            }
            captured.retain(|&spot| scene.position.stone_at(spot).is_none());
            scene.last = Some(MoveWithCaptures {
                color,
                mv,
                captured,
            });
        }
    }

    /// Previous and next buttons. `on_step` gets the count to pass to [`Self::show`].
    pub fn view<'a, M: Clone + 'a>(&self, ui: Ui, on_step: impl Fn(usize) -> M) -> Element<'a, M> {
        let (shown, all) = (self.shown, self.moves.len());
        let label = match shown {
            0 => say!(ui, "line-start", all),
            _ => say!(ui, "line-step", shown, all),
        };
        ui.carousel(label, &Vec::from_iter(0..=all), &shown, on_step)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rule;

    fn scene_after(start: &Position, moves: &[Move], count: usize) -> BoardScene {
        let mut scene = BoardScene::new(start.clone());
        let mut stepper = LineStepper::new(start, moves).unwrap();
        stepper.show(count);
        stepper.apply_to(&mut scene);
        scene
    }

    #[test]
    fn only_the_moves_stepped_to_are_shown() {
        let start = Position::start(Rule::Freestyle);
        let moves = Rule::Freestyle.parse_moves("h8 i9 j10").unwrap();
        for (count, shown) in [(0, 0), (2, 2), (9, 3)] {
            let scene = scene_after(&start, &moves, count);
            assert_eq!(scene.coach.sequence, moves[..shown]);
        }
    }

    #[test]
    fn a_slide_moves_its_stone() {
        let start = Position::start(Rule::Watermelon);
        let slide = start.legal_moves()[0];
        let scene = scene_after(&start, &[slide], 1);
        assert_eq!(scene.position.stone_at(slide.origin().unwrap()), None);
        assert_eq!(scene.last.unwrap().mv, slide);
    }
}
