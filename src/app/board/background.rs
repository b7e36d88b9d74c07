//! The empty board: wood, lines and coordinates.

use iced::widget::image::Handle;
use iced::{Point, Rectangle, Size};
use tiny_skia::{IntRect, Pixmap};

use super::layout::{BoardLayout, BoardShape};
use super::watermelon;
use crate::app::paint::{self, BoardColors, BoardOutline, Painter};
use crate::rules::watermelon::{PointSet, Slide};
use crate::rules::{Spot, gomoku};
use crate::store::BoardTheme;

/// The renderer redraws every image that a change touches in full, so tiles are small.
const TILE_SIZE: u32 = 128;

pub fn paint_tiles(layout: &BoardLayout, theme: BoardTheme) -> Vec<(Handle, Rectangle)> {
    let whole = paint_board(layout, BoardColors::of(theme));
    let starts = || (0..layout.side as i32).step_by(TILE_SIZE as usize);
    let cut = |(x, y)| {
        let tile = whole.clone_rect(IntRect::from_xywh(x, y, TILE_SIZE, TILE_SIZE)?)?;
        let handle = Handle::from_rgba(tile.width(), tile.height(), paint::rgba_bytes(&tile));
        let size = Size::new(tile.width() as f32, tile.height() as f32);
        Some((handle, Rectangle::new(Point::new(x as f32, y as f32), size)))
    };
    let corners = starts().flat_map(|y| starts().map(move |x| (x, y)));
    corners.filter_map(cut).collect()
}

fn paint_board(layout: &BoardLayout, colors: &BoardColors) -> Pixmap {
    let outline = match layout.shape {
        BoardShape::Grid(_) => BoardOutline::Square(0.014),
        BoardShape::Round(_) => BoardOutline::Disc,
    };
    let mut pixmap = paint::wooden_board(colors, outline, layout.side, layout.margin);
    let painter = &mut Painter::new(&mut pixmap, (0.0, 0.0), 1.0);
    match layout.shape {
        BoardShape::Grid(size) => paint_grid(painter, layout, colors, size),
        BoardShape::Round(_) => paint_round_board(painter, layout, colors),
    }
    pixmap
}

fn paint_grid(painter: &mut Painter, layout: &BoardLayout, colors: &BoardColors, size: u8) {
    let centre = |column, row| layout.intersection(column, row);
    let line = (layout.line_width + colors.extra_width) as f32;
    let (near, far) = (centre(0, 0).x - line / 2.0, centre(0, 0).y + line / 2.0);
    // The border lines are thicker, and grow outwards.
    let extra = (line / 2.0).ceil();
    let both_ways = |number: u8| {
        let at = centre(number, 0).x - line / 2.0 - if number == 0 { extra } else { 0.0 };
        let is_border = number == 0 || number == size - 1;
        let width = if is_border { line + extra } else { line };
        let (start, length) = (near - extra, far - near + 2.0 * extra);
        [[at, start, width, length], [start, at, length, width]]
    };
    painter.rects((0..size).flat_map(both_ways), colors.line);

    let radius = (layout.unit as f32 * 0.09).clamp(2.0 * line, 4.0 * line);
    for star in star_points(size) {
        let at = centre(star.column, star.row);
        painter.disc((at.x, at.y), radius, colors.dot);
    }

    let height = layout.label_height().min(layout.unit as f32 * 0.6);
    let gap = (near - layout.margin as f32 + layout.stone_size as f32 * 0.42) / 2.0;
    for number in (0..size).filter(|_| layout.coordinates) {
        let ([letter, row], at) = (layout.edge_labels(number), centre(number, number));
        for edge in [near - gap, far + gap] {
            painter.text(&letter, (at.x, edge - height * 0.06), height, colors.label);
            painter.text(&row, (edge, at.y), height, colors.label);
        }
    }
}

pub fn star_points(size: u8) -> impl Iterator<Item = gomoku::Point> {
    let inset = if size >= 12 { 3 } else { 2 };
    let is_corner = move |at: u8| size >= 8 && (at == inset || at == size - 1 - inset);
    let is_middle = move |at: u8| at * 2 + 1 == size;
    gomoku::Point::all(size).filter(move |point| {
        let both = |is: &dyn Fn(u8) -> bool| is(point.column) && is(point.row);
        both(&is_corner)
            || both(&is_middle)
            || (size >= 19 && both(&|at| is_corner(at) || is_middle(at)))
    })
}

/// The lines of the round board, each in short straight pieces.
pub fn round_board_lines(layout: &BoardLayout) -> impl Iterator<Item = Vec<Point>> {
    const PIECES: u8 = 24;
    let slides = PointSet::ALL.into_iter().flat_map(|from| {
        let later = from.neighbours().into_iter().filter(move |&to| to > from);
        later.map(move |to| Slide { from, to })
    });
    slides.map(|slide| {
        let at =
            |piece| layout.point_along_move(slide.into(), f32::from(piece) / f32::from(PIECES));
        (0..=PIECES).map(at).collect()
    })
}

pub fn watermelon_label_centre(
    layout: &BoardLayout,
    point: crate::rules::watermelon::Point,
) -> Point {
    layout.round_board_to_pixel(watermelon::label_position(point))
}

fn paint_round_board(painter: &mut Painter, layout: &BoardLayout, colors: &BoardColors) {
    let pairs = |curve: Vec<Point>| curve.iter().map(|at| (at.x, at.y)).collect();
    let width = (layout.line_width + colors.extra_width) as f32;
    painter.polylines(round_board_lines(layout).map(pairs), width, colors.line);
    let height = layout.label_height();
    for point in PointSet::ALL {
        let at = layout.centre_of(Spot::Watermelon(point));
        painter.disc((at.x, at.y), layout.stone_size as f32 * 0.1, colors.dot);
        if layout.coordinates {
            let at = watermelon_label_centre(layout, point);
            painter.text(&point.to_string(), (at.x, at.y), height, colors.label);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_boards_have_their_usual_star_points() {
        let names = |size| Vec::from_iter(star_points(size).map(|star| star.to_string()));
        assert_eq!(names(15), ["d4", "d12", "h8", "l4", "l12"]);
        assert_eq!(names(19).len(), 9);
        assert_eq!(names(5), ["c3"]);
    }
}
