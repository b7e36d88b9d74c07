//! The small pictures, and their cache.

use std::collections::HashMap;

use iced::widget::image::Handle;
use tiny_skia::Pixmap;

use super::icon::Icon;
use super::marks::Mark;
use super::pen::{Ink, Pen, blank};
use super::{emblem, hand, stone};
use crate::play::Hand;
use crate::rules::{Color, GameKind};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    Nothing,
    /// With its shadow.
    Stone(Color),
    /// For high contrast.
    FlatStone(Color),
    /// Off the board, where a rim keeps it visible on any ground.
    Token(Color),
    Mark(Mark),
    Icon(Icon, Ink),
    Hand(Hand, Ink),
    Emblem(GameKind),
    Logo,
}

/// Each sprite is painted once for each size.
#[derive(Default)]
pub struct Sprites(HashMap<(Sprite, u32, u32), Handle>);

impl Sprites {
    /// A square of `side` pixels, with a sprite of `size` pixels in its middle.
    pub fn get(&mut self, sprite: Sprite, size: u32, side: u32) -> Handle {
        let painted = self.0.entry((sprite, size, side));
        let paint = |(sprite, ..): &(Sprite, _, _)| {
            let mut pixmap = blank(side);
            let (middle, size) = (side as f32 / 2.0, size as f32);
            let mut pen = Pen::new(&mut pixmap, (middle, middle), size);
            match sprite {
                Sprite::Nothing => {}
                Sprite::Stone(color) => stone::paint(&mut pen, (0.0, 0.0), 1.0, *color),
                Sprite::FlatStone(color) => stone::flat(&mut pen, *color),
                Sprite::Token(color) => stone::token(&mut pen, *color),
                Sprite::Mark(mark) => mark.paint(&mut pen),
                Sprite::Icon(icon, ink) => icon.paint(&mut pen, *ink),
                Sprite::Hand(hand, sleeve) => hand::paint(&mut pen, *hand, *sleeve),
                Sprite::Emblem(kind) => pixmap = emblem::of(*kind, side),
                Sprite::Logo => pixmap = emblem::logo(side),
            }
            Handle::from_rgba(pixmap.width(), pixmap.height(), rgba(&pixmap))
        };
        painted.or_insert_with_key(paint).clone()
    }
}

/// The pixels as iced takes them: not multiplied by their opacity.
pub fn rgba(pixmap: &Pixmap) -> Vec<u8> {
    let mut bytes = pixmap.data().to_vec();
    for (straight, pixel) in bytes.as_chunks_mut().0.iter_mut().zip(pixmap.pixels()) {
        if !pixel.is_opaque() {
            let color = pixel.demultiply();
            *straight = [color.red(), color.green(), color.blue(), color.alpha()];
        }
    }
    bytes
}
