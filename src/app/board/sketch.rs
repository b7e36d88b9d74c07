//! Lists the sprites that show a scene: stones, the last-move marker and the other marks.

use std::time::Instant;

use iced::Point;

use super::layout::Layout;
use super::scene::Scene;
use crate::app::look::shortened;
use crate::app::paint::{Mark, Sprite};
use crate::engine::Score;
use crate::rules::gomoku::opening::Zone;
use crate::rules::{Move, Outcome, Spot, WinBy};

pub(super) const GHOST: f32 = 0.55;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Pointer {
    pub over: Option<Spot>,
    pub pressed: Option<Spot>,
    /// Where the pressed stone has been dragged to, in the board's pixels.
    pub carried: Option<Point>,
}

pub(super) struct Sketch<'a> {
    pub layout: Layout,
    pub scene: &'a Scene,
    pub pointer: Pointer,
    /// Each with its centre and its opacity.
    pub sprites: Vec<(Sprite, Point, f32)>,
}

impl Sketch<'_> {
    pub fn put(&mut self, sprite: Sprite, spot: Spot, opacity: f32) {
        self.sprites
            .push((sprite, self.layout.centre(spot), opacity));
    }

    /// At this share of a slide.
    pub fn arrow(&mut self, mv: Move, share: f32) {
        let way = self.layout.along(mv, share + 0.1) - self.layout.along(mv, share - 0.1);
        let arrow = Mark::Arrow(way.y.atan2(way.x).to_degrees() as i16);
        self.sprites
            .push((Sprite::Mark(arrow), self.layout.along(mv, share), 1.0));
    }

    pub fn mark(&mut self, mark: Mark, spots: impl IntoIterator<Item = Spot>) {
        for spot in spots {
            self.put(Sprite::Mark(mark.clone()), spot, 1.0);
        }
    }

    pub fn stones(&mut self, now: Instant) {
        let scene = self.scene;
        let slid = scene.motion.map_or(1.0, |motion| motion.slid(now));
        let sliding = scene.last.as_ref().filter(|_| slid < 1.0);
        let lifted = self.pointer.carried.and(self.pointer.pressed);
        for spot in scene.shape.spots() {
            let is_there = sliding.is_none_or(|last| last.mv.target() != Some(spot));
            let stone = scene.position.stone_at(spot).filter(|_| is_there);
            let opacity = if lifted == Some(spot) { 0.3 } else { 1.0 };
            self.put(stone.map_or(Sprite::Nothing, Sprite::Stone), spot, opacity);
        }
        for &(spot, number) in &scene.numbers {
            if let Some(color) = scene.position.stone_at(spot) {
                self.mark(Mark::Number(number, color), [spot]);
            }
        }
        let five = scene.position.deciding_stones();
        if let Some(last) = &scene.last {
            let unfaded = scene.motion.map_or(0.0, |motion| motion.unfaded(now));
            for &spot in &last.captured {
                self.put(Sprite::Mark(Mark::Taken), spot, 1.0 - unfaded);
                self.put(Sprite::Stone(!last.color), spot, unfaded);
            }
            self.mark(Mark::Origin, last.mv.origin());
            if sliding.is_some() {
                self.sprites.push((
                    Sprite::Stone(last.color),
                    self.layout.along(last.mv, slid),
                    1.0,
                ));
            } else if five.is_empty() {
                self.mark(Mark::Last, last.mv.target());
            }
        }
        let is_foul = matches!(scene.position.outcome(), Some(Outcome::Win(_, WinBy::Foul)));
        self.mark(if is_foul { Mark::Foul } else { Mark::Winning }, five);
        self.mark(Mark::Forbidden, scene.forbidden.iter().copied());
        for &spot in &scene.foul {
            if scene.position.stone_at(spot).is_none() {
                self.put(Sprite::Stone(scene.mover()), spot, GHOST / 2.0);
            }
            self.mark(Mark::Foul, [spot]);
        }
    }

    pub fn notes(&mut self) {
        let scene = self.scene;
        for (place, &mv) in scene
            .variations
            .iter()
            .enumerate()
            .filter(|(_, mv)| mv.target().is_some())
        {
            let mark = Mark::Variation(scene.mover(), place == 0);
            self.sprites
                .push((Sprite::Mark(mark), self.layout.along(mv, 0.6), 1.0));
        }
        if let Some((zone, spots)) = &scene.zone {
            let mark = if let Zone::Within(_) = zone {
                Mark::Target
            } else {
                Mark::Taken
            };
            self.mark(mark, spots.iter().copied());
        }
        for (&spot, letter) in scene.offers.iter().zip('A'..) {
            self.put(Sprite::Stone(scene.mover()), spot, GHOST);
            self.mark(Mark::Label(letter.into(), true), [spot]);
        }
        for (spot, text) in &scene.labels {
            let is_variation = scene.variations.iter().any(|mv| mv.target() == Some(*spot));
            self.mark(Mark::Label(shortened(text, 4), is_variation), [*spot]);
        }
    }

    pub fn advice(&mut self) {
        if let Some(hint) = self.scene.hint {
            self.mark(Mark::Hint, hint.target());
            self.mark(Mark::Held, hint.origin());
        }
        if let Some(hint) = self
            .scene
            .hint
            .filter(|hint| hint.origin().is_some() && self.scene.values.is_empty())
        {
            self.arrow(hint, 0.5);
        }
        for &(mv, score) in &self.scene.values {
            self.value(mv, score);
        }
    }

    pub fn value(&mut self, mv: Move, score: Score) {
        let worth = score.value().cmp(&0);
        self.sprites.push((
            Sprite::Mark(Mark::Value(in_brief(score), worth)),
            self.layout.along(mv, 0.55),
            1.0,
        ));
    }

    pub fn aim(&mut self) {
        let (scene, pointer) = (self.scene, self.pointer);
        let stone = Sprite::Stone(scene.mover());
        let held = pointer
            .pressed
            .filter(|&spot| scene.can_lift(spot))
            .or(scene.held);
        let from = held.filter(|&spot| scene.position.stone_at(spot).is_some());
        let targets = scene
            .moves
            .iter()
            .filter(|mv| from.is_some() && mv.origin() == from);
        self.mark(Mark::Target, targets.filter_map(|mv| mv.target()));
        if let Some(spot) = held.filter(|_| from.is_none()) {
            self.put(stone.clone(), spot, 0.75);
        }
        self.mark(Mark::Held, held);

        // Dragging away from the pressed point cancels, so nothing is promised elsewhere.
        let hovered = pointer
            .over
            .filter(|&over| pointer.pressed.is_none_or(|pressed| pressed == over));
        for to in [scene.cursor, hovered].into_iter().flatten() {
            if Move::between(from, to).is_some_and(|mv| scene.moves.contains(&mv)) {
                self.put(stone.clone(), to, GHOST);
            }
        }
        self.mark(Mark::Cursor, scene.cursor);
        self.sprites
            .extend(pointer.carried.map(|at| (stone, at, 1.0)));
    }
}

/// A win or a loss in so many moves, or a chance in percent.
pub(super) fn in_brief(score: Score) -> String {
    match score {
        Score::Win(plies) => format!("+{}", plies.div_ceil(2)),
        Score::Loss(plies) => format!("−{}", plies / 2),
        Score::Draw => "=".into(),
        Score::Chance(chance) => format!("{:.0}", 100.0 * chance),
    }
}
