//! Sprites, the small images of stones, marks and icons, and their cache.

use std::collections::HashMap;

use iced::widget::image::Handle;
use tiny_skia::Pixmap;

use super::icon::Icon;
use super::marks::Mark;
use super::painter::{Painter, Rgba, blank_pixmap};
use super::{logo, stone, toss_hand};
use crate::play::Hand;
use crate::rules::{Color, GameKind};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum SpriteKind {
    Empty,
    /// A shaded stone with its shadow.
    Stone(Color),
    /// A stone for the high-contrast theme.
    FlatStone(Color),
    /// A stone outside the board, with a rim that keeps it visible on any background.
    StoneIcon(Color),
    Mark(Mark),
    Icon(Icon, Rgba),
    Hand(Hand, Rgba),
    GameLogo(GameKind),
    AppLogo,
}

/// Each sprite is painted once for each size.
#[derive(Default)]
pub struct SpriteCache(HashMap<(SpriteKind, u32, u32), Handle>);

impl SpriteCache {
    /// A square of `side` pixels, with a sprite of `size` pixels in its middle.
    pub fn get_or_paint(&mut self, sprite: SpriteKind, size: u32, side: u32) -> Handle {
        let painted = self.0.entry((sprite, size, side));
        let paint = |(sprite, ..): &(SpriteKind, _, _)| {
            let mut pixmap = blank_pixmap(side);
            let (middle, size) = (side as f32 / 2.0, size as f32);
            let mut painter = Painter::new(&mut pixmap, (middle, middle), size);
            match sprite {
                SpriteKind::Empty => {}
                SpriteKind::Stone(color) => stone::paint(&mut painter, (0.0, 0.0), 1.0, *color),
                SpriteKind::FlatStone(color) => stone::paint_flat(&mut painter, *color),
                SpriteKind::StoneIcon(color) => stone::paint_icon(&mut painter, *color),
                SpriteKind::Mark(mark) => mark.paint(&mut painter),
                SpriteKind::Icon(icon, color) => icon.paint(&mut painter, *color),
                SpriteKind::Hand(hand, sleeve) => toss_hand::paint(&mut painter, *hand, *sleeve),
                SpriteKind::GameLogo(kind) => pixmap = logo::game_logo(*kind, side),
                SpriteKind::AppLogo => pixmap = logo::app_logo(side),
            }
            Handle::from_rgba(pixmap.width(), pixmap.height(), rgba_bytes(&pixmap))
        };
        painted.or_insert_with_key(paint).clone()
    }
}

/// The pixels in iced's format: RGBA without premultiplied alpha.
pub fn rgba_bytes(pixmap: &Pixmap) -> Vec<u8> {
    let mut bytes = pixmap.data().to_vec();
    for (straight, pixel) in bytes.as_chunks_mut().0.iter_mut().zip(pixmap.pixels()) {
        if !pixel.is_opaque() {
            let color = pixel.demultiply();
            *straight = [color.red(), color.green(), color.blue(), color.alpha()];
        }
    }
    bytes
}

pub fn png_bytes(pixmap: &Pixmap) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    let written = encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&rgba_bytes(pixmap)));
    written.expect("writing to memory cannot fail");
    bytes
}
