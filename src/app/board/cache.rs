//! Turns a scene into images, and caches them.
//!
//! The renderer finds what has changed by comparing two frames image by image. So an empty point gets
//! an empty sprite, which keeps the indices stable, and what changes most often comes last.

use std::time::Instant;

use iced::advanced::image::Image;
use iced::widget::image::{FilterMethod, Handle};
use iced::{Point, Rectangle, Size};

use super::background;
use super::layout::BoardLayout;
use super::scene::BoardScene;
use super::sprite_list::{PointerState, SpriteList};
use crate::app::paint::{SpriteCache, SpriteKind};
use crate::store::BoardTheme;

/// In stone diameters, with room for the shadow.
const SPRITE_RADIUS: f32 = 0.7;

/// The background tiles and the sprites that have been painted for one layout and theme.
pub struct BoardCache {
    pub layout: BoardLayout,
    pub theme: BoardTheme,
    tiles: Vec<(Handle, Rectangle)>,
    sprites: SpriteCache,
}

impl BoardCache {
    pub fn new(layout: BoardLayout, theme: BoardTheme) -> Self {
        Self {
            layout,
            theme,
            tiles: background::paint_tiles(&layout, theme),
            sprites: SpriteCache::default(),
        }
    }

    /// The images in drawing order, each with its bounds in the board's pixels.
    pub(super) fn scene_images(
        &mut self,
        scene: &BoardScene,
        pointer: PointerState,
        now: Instant,
    ) -> Vec<(Image, Rectangle)> {
        let layout = self.layout;
        let mut list = SpriteList {
            layout,
            scene,
            pointer,
            sprites: Vec::new(),
        };
        list.add_stones(now);
        list.add_annotations();
        list.add_hints();
        list.add_move_preview();
        list.add_coach_marks();

        let image = |handle: Handle| Image::new(handle).filter_method(FilterMethod::Nearest);
        let tile = |(handle, bounds): &(Handle, _)| (image(handle.clone()), *bounds);
        let mut images: Vec<_> = self.tiles.iter().map(tile).collect();
        // The same parity as the line width, so that a sprite is centred on a line.
        let sprite_side =
            (layout.stone_size as f32 * SPRITE_RADIUS).ceil() as u32 * 2 + layout.line_width % 2;
        for (sprite, centre, opacity) in list.sprites {
            let sprite = match sprite {
                SpriteKind::Stone(color) if self.theme == BoardTheme::HighContrast => {
                    SpriteKind::FlatStone(color)
                }
                other => other,
            };
            let side = if sprite == SpriteKind::Empty {
                1
            } else {
                sprite_side
            };
            let handle = self.sprites.get_or_paint(sprite, layout.stone_size, side);
            let corner = |middle: f32| (middle - side as f32 / 2.0).round();
            let at = Point::new(corner(centre.x), corner(centre.y));
            let bounds = Rectangle::new(at, Size::new(side as f32, side as f32));
            images.push((image(handle).opacity(opacity), bounds));
        }
        images
    }
}
