//! The program's logo, and a little board for each game.

use tiny_skia::Pixmap;

use super::board_colors::BoardColors;
use super::painter::{Painter, Rgba};
use super::stone;
use super::wood::BoardOutline::{Disc, Square};
use super::wood::wooden_board;
use crate::rules::Color::{Black, White};
use crate::rules::GameKind;

const LINE_COLOR: Rgba = Rgba(0x4a3216d0);

/// Five stones, as on a die.
pub fn app_logo(side: u32) -> Pixmap {
    let mut pixmap = wooden_board(&BoardColors::KAYA, Square(0.2), side, side / 20);
    let mut painter = centred_painter(&mut pixmap);
    let both_ways = |at: f32| [vec![(at, -0.37), (at, 0.37)], vec![(-0.37, at), (0.37, at)]];
    let grid = [-0.23, 0.0, 0.23].into_iter().flat_map(both_ways);
    painter.polylines(grid, 0.02, LINE_COLOR);
    for at in [(-0.23, -0.23), (0.23, -0.23), (-0.23, 0.23), (0.23, 0.23)] {
        stone::paint(&mut painter, at, 0.26, Black);
    }
    stone::paint(&mut painter, (0.0, 0.0), 0.26, White);
    pixmap
}

pub fn game_logo(kind: GameKind, side: u32) -> Pixmap {
    if kind == GameKind::Gomoku {
        return app_logo(side);
    }
    let mut pixmap = wooden_board(&BoardColors::KAYA, Disc, side, side / 40);
    let mut painter = centred_painter(&mut pixmap);
    painter.ring((0.0, 0.0), 0.33, 0.022, LINE_COLOR);
    painter.ring((0.0, 0.0), 0.12, 0.022, LINE_COLOR);
    let lines = "M-.33 0h.66M0-.33v.66M-.28-.17q.12.17 0 .34M.28-.17q-.12.17 0 .34";
    painter.stroke_svg_path(lines, 0.022, LINE_COLOR);
    for (x, y) in [(-0.19, 0.26), (0.0, 0.32), (0.19, 0.26)] {
        stone::paint(&mut painter, (x, -y), 0.19, Black);
        stone::paint(&mut painter, (x, y), 0.19, White);
    }
    pixmap
}

fn centred_painter(pixmap: &mut Pixmap) -> Painter<'_> {
    let side = pixmap.width() as f32;
    Painter::new(pixmap, (side / 2.0, side / 2.0), side)
}
