//! Turns a scene into images.
//!
//! The renderer finds what has changed by comparing two frames image by image. So every point has
//! a place in the list whether it holds a stone or not, and what changes most often comes last.

use std::time::Instant;

use iced::advanced::graphics::core::Bytes;
use iced::advanced::image::{Image, Renderer as _};
use iced::widget::image::{FilterMethod, Handle};
use iced::{Point, Renderer, Size};

use super::layout::Layout;
use super::{Pointer, Scene, backdrop};
use crate::app::look::shortened;
use crate::app::paint::{Mark, Sprite, Sprites};
use crate::engine::Score;
use crate::rules::gomoku::opening::Zone;
use crate::rules::{Move, Outcome, Spot, WinBy};
use crate::store::Finish;

pub(super) const GHOST: f32 = 0.55;
/// The list grows by this many at once, since a change of its length shifts the rest of the
/// window's images, which are then redrawn.
const PLACES: usize = 32;
const NOWHERE: Point = Point::new(-1e4, -1e4);

/// An image, with its corner and its size in the board's pixels.
type Picture = (Image, Point, Size);

/// All that has been painted for one layout.
pub struct Easel {
    pub layout: Layout,
    pub finish: Finish,
    tiles: Vec<(Handle, Point, Size)>,
    sprites: Sprites,
}

impl Easel {
    pub fn new(layout: Layout, finish: Finish) -> Self {
        Self {
            layout,
            finish,
            tiles: backdrop::tiles(&layout, finish),
            sprites: Sprites::default(),
        }
    }

    /// Leaves the tiles' pixels to the renderer's cache, which keeps them if this is called for
    /// every frame. A handle that held them would be compared pixel by pixel each time.
    /// If the cache has lost them, the answer is no, and the easel is of no more use.
    pub fn lodge(&mut self, renderer: &Renderer) -> bool {
        self.tiles.iter_mut().all(|(handle, ..)| {
            let is_cached = renderer.measure_image(handle).is_some();
            if let Handle::Rgba { pixels, .. } = handle {
                *pixels = Bytes::new();
            }
            is_cached
        })
    }

    pub fn pictures(&mut self, scene: &Scene, pointer: Pointer, now: Instant) -> Vec<Picture> {
        let mut sketch = Sketch {
            layout: self.layout,
            scene,
            pointer,
            sprites: Vec::new(),
        };
        sketch.stones(now);
        sketch.notes();
        sketch.advice();
        sketch.aim();
        sketch.teaching();
        let places = sketch.sprites.len().next_multiple_of(PLACES);
        (sketch.sprites).resize(places, (Sprite::Nothing, NOWHERE, 1.0));

        let image = |handle: Handle| Image::new(handle).filter_method(FilterMethod::Nearest);
        let tile = |(handle, at, size): &(Handle, _, _)| (image(handle.clone()), *at, *size);
        let mut pictures: Vec<_> = self.tiles.iter().map(tile).collect();
        // As odd or even as a line is wide, to be centred on it.
        let room = (self.layout.stone as f32 * 0.7).ceil() as u32 * 2 + self.layout.line % 2;
        for (sprite, centre, opacity) in sketch.sprites {
            let sprite = match sprite {
                Sprite::Stone(color) if self.finish == Finish::HighContrast => {
                    Sprite::FlatStone(color)
                }
                other => other,
            };
            let side = if sprite == Sprite::Nothing { 1 } else { room };
            let handle = self.sprites.get(sprite, self.layout.stone, side);
            let corner = |middle: f32| (middle - side as f32 / 2.0).round();
            let at = Point::new(corner(centre.x), corner(centre.y));
            pictures.push((
                image(handle).opacity(opacity),
                at,
                Size::new(side as f32, side as f32),
            ));
        }
        pictures
    }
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

    fn stones(&mut self, now: Instant) {
        let scene = self.scene;
        let slid = scene.motion.map_or(1.0, |motion| motion.slid(now));
        let sliding = scene.last.as_ref().filter(|_| slid < 1.0);
        let lifted = self.pointer.carried.and(self.pointer.pressed);
        for spot in scene.shape.spots() {
            let is_there = sliding.is_none_or(|last| last.mv.to != Some(spot));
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
            self.mark(Mark::Origin, last.mv.from);
            if sliding.is_some() {
                self.sprites.push((
                    Sprite::Stone(last.color),
                    self.layout.along(last.mv, slid),
                    1.0,
                ));
            } else if five.is_empty() {
                self.mark(Mark::Last, last.mv.to);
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

    fn notes(&mut self) {
        let scene = self.scene;
        for (place, &mv) in scene
            .variations
            .iter()
            .enumerate()
            .filter(|(_, mv)| mv.to.is_some())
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
            let is_variation = scene.variations.iter().any(|mv| mv.to == Some(*spot));
            self.mark(Mark::Label(shortened(text, 4), is_variation), [*spot]);
        }
    }

    fn advice(&mut self) {
        if let Some(hint) = self.scene.hint {
            self.mark(Mark::Hint, hint.to);
            self.mark(Mark::Held, hint.from);
        }
        if let Some(hint) = self
            .scene
            .hint
            .filter(|hint| hint.from.is_some() && self.scene.values.is_empty())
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

    fn aim(&mut self) {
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
            .filter(|mv| from.is_some() && mv.from == from);
        self.mark(Mark::Target, targets.filter_map(|mv| mv.to));
        if let Some(spot) = held.filter(|_| from.is_none()) {
            self.put(stone.clone(), spot, 0.75);
        }
        self.mark(Mark::Held, held);

        // Dragging away from the pressed point cancels, so nothing is promised elsewhere.
        let hovered = pointer
            .over
            .filter(|&over| pointer.pressed.is_none_or(|pressed| pressed == over));
        for to in [scene.cursor, hovered].into_iter().flatten() {
            if scene.moves.contains(&Move::new(from, to)) {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::board::layout::Shape;

    #[test]
    fn an_easel_knows_whether_the_renderer_still_has_its_tiles() {
        let renderer = || Renderer::new(iced::Font::DEFAULT, 16.into());
        let mut easel = Easel::new(Layout::new(Shape::Grid(9), 200, true), Finish::HighContrast);
        let first = renderer();
        assert!(easel.lodge(&first) && easel.lodge(&first));
        assert!(!easel.lodge(&renderer()));
    }
}
