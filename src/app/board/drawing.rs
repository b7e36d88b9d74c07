//! Turns a scene into images.
//!
//! The renderer finds what has changed by comparing two frames image by image. So every point has
//! a place in the list whether it holds a stone or not, and what changes most often comes last.

use std::time::Instant;

use iced::advanced::image::Image;
use iced::widget::image::{FilterMethod, Handle};
use iced::{Point, Size};

use super::backdrop;
use super::layout::Layout;
use super::scene::Scene;
use super::sketch::{Pointer, Sketch};
use crate::app::paint::{Sprite, Sprites};
use crate::store::Finish;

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

    pub(super) fn pictures(
        &mut self,
        scene: &Scene,
        pointer: Pointer,
        now: Instant,
    ) -> Vec<Picture> {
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
