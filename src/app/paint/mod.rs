//! Pictures, painted at the very size in pixels at which they are shown.
//!
//! The software renderer is quick and sharp only with images that it need not stretch, and it
//! repaints every shape in every frame. So all that is not a box or a line of text is an image.

mod emblem;
mod fonts;
mod hand;
mod icon;
mod marks;
mod material;
mod pen;
mod stone;
mod wood;

use std::collections::HashMap;

use iced::widget::image::Handle;
use tiny_skia::Pixmap;

pub(super) use emblem::logo;
pub(super) use fonts::has_chinese_font;
pub(super) use icon::Icon;
pub(super) use marks::{Mark, ink_of};
pub(super) use material::Material;
pub(super) use pen::{Ink, Pen};
pub(super) use wood::{Outline, plank};

use crate::play::Hand;
use crate::rules::{Color, Rule};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Sprite {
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
    Emblem(Rule),
    Logo,
}

/// Each sprite is painted once for each size.
#[derive(Default)]
pub(super) struct Sprites(HashMap<(Sprite, u32, u32), Handle>);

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
                Sprite::Emblem(rule) => pixmap = emblem::of(*rule, side),
                Sprite::Logo => pixmap = logo(side),
            }
            Handle::from_rgba(pixmap.width(), pixmap.height(), rgba(&pixmap))
        };
        painted.or_insert_with_key(paint).clone()
    }
}

fn blank(side: u32) -> Pixmap {
    Pixmap::new(side.max(1), side.max(1)).expect("no screen is that large")
}

/// The pixels as iced takes them: not multiplied by their opacity.
pub(super) fn rgba(pixmap: &Pixmap) -> Vec<u8> {
    let mut bytes = pixmap.data().to_vec();
    for (straight, pixel) in bytes.as_chunks_mut().0.iter_mut().zip(pixmap.pixels()) {
        if !pixel.is_opaque() {
            let color = pixel.demultiply();
            *straight = [color.red(), color.green(), color.blue(), color.alpha()];
        }
    }
    bytes
}
