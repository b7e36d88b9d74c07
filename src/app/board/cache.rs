//! Turns a scene into images.
//!
//! The renderer finds what has changed by comparing two frames image by image. So every point has
//! a place in the list whether it holds a stone or not, and what changes most often comes last.

use std::time::Instant;

use iced::advanced::image::Image;
use iced::widget::image::{FilterMethod, Handle};
use iced::{Point, Size};

use super::background;
use super::layout::BoardLayout;
use super::scene::BoardScene;
use super::sprite_list::{PointerState, SpriteList};
use crate::app::paint::{Sprite, SpriteCache};
use crate::store::BoardTheme;

/// An image, with its corner and its size in the board's pixels.
type PlacedImage = (Image, Point, Size);

/// All that has been painted for one layout.
pub struct BoardCache {
    pub layout: BoardLayout,
    pub theme: BoardTheme,
    tiles: Vec<(Handle, Point, Size)>,
    sprites: SpriteCache,
}

impl BoardCache {
    pub fn new(layout: BoardLayout, finish: BoardTheme) -> Self {
        Self {
            layout,
            theme: finish,
            tiles: background::tiles(&layout, finish),
            sprites: SpriteCache::default(),
        }
    }

    pub(super) fn images(
        &mut self,
        scene: &BoardScene,
        pointer: PointerState,
        now: Instant,
    ) -> Vec<PlacedImage> {
        let mut sketch = SpriteList {
            layout: self.layout,
            scene,
            pointer,
            sprites: Vec::new(),
        };
        sketch.add_stones(now);
        sketch.add_annotations();
        sketch.add_hints();
        sketch.add_move_preview();
        sketch.add_coach_marks();

        let image = |handle: Handle| Image::new(handle).filter_method(FilterMethod::Nearest);
        let tile = |(handle, at, size): &(Handle, _, _)| (image(handle.clone()), *at, *size);
        let mut pictures: Vec<_> = self.tiles.iter().map(tile).collect();
        // As odd or even as a line is wide, to be centred on it.
        let room =
            (self.layout.stone_size as f32 * 0.7).ceil() as u32 * 2 + self.layout.line_width % 2;
        for (sprite, centre, opacity) in sketch.sprites {
            let sprite = match sprite {
                Sprite::Stone(color) if self.theme == BoardTheme::HighContrast => {
                    Sprite::FlatStone(color)
                }
                other => other,
            };
            let side = if sprite == Sprite::Empty { 1 } else { room };
            let handle = self.sprites.get(sprite, self.layout.stone_size, side);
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
