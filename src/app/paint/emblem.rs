//! The program's logo, and a little board for each game.

use tiny_skia::Pixmap;

use super::material::Material;
use super::pen::{Ink, Pen};
use super::stone;
use super::wood::{Outline, plank};
use crate::rules::Color::{Black, White};
use crate::rules::GameKind;

const LINE: Ink = Ink(0x4a3216d0);

/// Five stones, as on a die.
pub fn logo(side: u32) -> Pixmap {
    let mut pixmap = plank(&Material::KAYA, Outline::Square(0.2), side, side / 20);
    let mut pen = grid(&mut pixmap);
    for at in [(-0.23, -0.23), (0.23, -0.23), (-0.23, 0.23), (0.23, 0.23)] {
        stone::paint(&mut pen, at, 0.26, Black);
    }
    stone::paint(&mut pen, (0.0, 0.0), 0.26, White);
    pixmap
}

pub fn of(kind: GameKind, side: u32) -> Pixmap {
    if kind == GameKind::Gomoku {
        return logo(side);
    }
    let mut pixmap = plank(&Material::KAYA, Outline::Disc, side, side / 40);
    let mut pen = centred(&mut pixmap);
    pen.ring((0.0, 0.0), 0.33, 0.022, LINE);
    pen.ring((0.0, 0.0), 0.12, 0.022, LINE);
    pen.stroke(
        "M-.33 0h.66M0-.33v.66M-.28-.17q.12.17 0 .34M.28-.17q-.12.17 0 .34",
        0.022,
        LINE,
    );
    for (x, y) in [(-0.19, 0.26), (0.0, 0.32), (0.19, 0.26)] {
        stone::paint(&mut pen, (x, -y), 0.19, Black);
        stone::paint(&mut pen, (x, y), 0.19, White);
    }
    pixmap
}

fn centred(pixmap: &mut Pixmap) -> Pen<'_> {
    let side = pixmap.width() as f32;
    Pen::new(pixmap, (side / 2.0, side / 2.0), side)
}

fn grid(pixmap: &mut Pixmap) -> Pen<'_> {
    let mut pen = centred(pixmap);
    let both_ways = |at: f32| [vec![(at, -0.37), (at, 0.37)], vec![(-0.37, at), (0.37, at)]];
    pen.lines(
        [-0.23, 0.0, 0.23].into_iter().flat_map(both_ways),
        0.02,
        LINE,
    );
    pen
}
