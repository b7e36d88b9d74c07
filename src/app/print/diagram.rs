//! A position as books print it.

use std::ops::RangeInclusive;

use super::drawing::Drawing;
use crate::app::board::{
    BoardLayout, BoardScene, BoardShape, round_board_lines, star_points, watermelon_label_centre,
};
use crate::record::printable;
use crate::rules::watermelon::PointSet;
use crate::rules::{Coded, Color, Move, Position, Spot, Symmetry};

/// The lines that a cropped diagram shows beyond its stones, and the fewest in all.
const CROP_MARGIN: u8 = 2;
const MIN_CROPPED_LINES: u8 = 9;
/// In the layout of a round board.
const ROUND_BOARD_PIXELS: u32 = 1_000;
const CAPTION_SIZE: f32 = 11.0;

#[derive(Clone)]
pub struct Diagram {
    pub position: Position,
    pub orientation: Symmetry,
    pub numbers: Vec<(Spot, usize)>,
    pub labels: Vec<(Spot, String)>,
    /// Empty points that a cropped diagram must have room for.
    pub kept_in_view: Vec<Spot>,
    pub is_cropped: bool,
    /// A line each.
    pub caption: Vec<String>,
}

impl Diagram {
    pub fn from_scene(scene: &BoardScene) -> Self {
        Self {
            orientation: scene.orientation,
            numbers: scene.numbers.clone(),
            labels: scene.labels.clone(),
            ..Self::new(scene.position.clone())
        }
    }

    pub fn new(position: Position) -> Self {
        Self {
            position,
            orientation: Symmetry::IDENTITY,
            numbers: Vec::new(),
            labels: Vec::new(),
            kept_in_view: Vec::new(),
            is_cropped: true,
            caption: Vec::new(),
        }
    }

    /// Puts legal Gomoku moves on the board, with numbers.
    pub fn add_numbered_moves(&mut self, moves: &[Move]) {
        if self.position.size().is_some()
            && self
                .position
                .play_all_lenient(moves.iter().copied())
                .is_ok()
        {
            let numbered = moves.iter().zip(1..);
            self.numbers = numbered
                .filter_map(|(mv, number)| Some((mv.target()?, number)))
                .collect();
        }
    }

    /// The board is `side` points wide, and the caption at most `width`.
    pub fn draw(&self, side: f32, width: f32) -> Drawing {
        let lines = Vec::from_iter(self.caption.iter().filter(|line| !line.trim().is_empty()));
        let line_height = 1.35 * CAPTION_SIZE;
        let mut whole = Drawing::new(width, side + line_height * (lines.len() as f32 + 0.3));
        let mut board = Drawing::new(side, side);
        match self.position.size() {
            Some(size) => self.draw_grid(&mut board, size),
            None => self.draw_round_board(&mut board),
        }
        whole.add(board, ((width - side) / 2.0, 0.0));
        for (index, line) in lines.into_iter().enumerate() {
            let at = (width / 2.0, side + line_height * (index as f32 + 0.6));
            whole.text(
                &printable(line),
                at,
                CAPTION_SIZE,
                0.96 * width,
                Color::Black,
            );
        }
        whole
    }

    fn draw_grid(&self, drawing: &mut Drawing, size: u8) {
        let on_screen = |spot| match self.orientation.apply_to_spot(spot, Some(size)) {
            Spot::Gomoku(point) => [point.column, point.row],
            Spot::Watermelon(_) => [0; 2],
        };
        let stones = Color::all().flat_map(|color| self.position.stones(color));
        let marked = stones
            .chain(self.labels.iter().map(|it| it.0))
            .chain(self.kept_in_view.clone());
        let [columns, rows] = match self.is_cropped {
            true => crop(&Vec::from_iter(marked.map(on_screen)), size),
            false => [0..=size - 1, 0..=size - 1],
        };
        // There is room for the coordinates on the left and below.
        let unit = drawing.width / (columns.len() as f32 + 1.2);
        let x = |column: f32| unit * (column - f32::from(*columns.start()) + 1.5);
        let y = |row: f32| unit * (f32::from(*rows.end()) - row + 0.7);
        let is_edge = |line: u8| line == 0 || line == size - 1;
        // Where the board goes on, so do its lines.
        let ends = |lines: &RangeInclusive<u8>| {
            let beyond = |line: u8, by: f32| f32::from(line) + if is_edge(line) { 0.0 } else { by };
            [beyond(*lines.start(), -0.4), beyond(*lines.end(), 0.4)]
        };
        let width = |line| unit * if is_edge(line) { 0.07 } else { 0.025 };
        let layout = BoardLayout::new(BoardShape::Grid(size), 0, true).turned(self.orientation);
        for column in columns.clone() {
            drawing.polyline(
                ends(&rows).map(|row| (x(column.into()), y(row))),
                width(column),
            );
            let at = (x(column.into()), y(f32::from(*rows.start()) - 0.95));
            drawing.text(
                &layout.edge_labels(column)[0],
                at,
                0.5 * unit,
                unit,
                Color::Black,
            );
        }
        for row in rows.clone() {
            drawing.polyline(
                ends(&columns).map(|column| (x(column), y(row.into()))),
                width(row),
            );
            let at = (x(f32::from(*columns.start()) - 1.0), y(row.into()));
            drawing.text(
                &layout.edge_labels(row)[1],
                at,
                0.5 * unit,
                unit,
                Color::Black,
            );
        }
        for star in
            star_points(size).filter(|it| columns.contains(&it.column) && rows.contains(&it.row))
        {
            drawing.disc(
                (x(star.column.into()), y(star.row.into())),
                0.09 * unit,
                Color::Black,
            );
        }
        self.draw_stones(drawing, 0.94 * unit, |spot| {
            let [column, row] = on_screen(spot).map(f32::from);
            (x(column), y(row))
        });
    }

    fn draw_round_board(&self, drawing: &mut Drawing) {
        let shape = BoardShape::of(&self.position);
        let layout = BoardLayout::new(shape, ROUND_BOARD_PIXELS, true).turned(self.orientation);
        let scale = drawing.width / ROUND_BOARD_PIXELS as f32;
        let (to_points, stone) = (
            |at: iced::Point| (at.x * scale, at.y * scale),
            layout.stone_size as f32 * scale,
        );
        for line in round_board_lines(&layout) {
            drawing.polyline(line.into_iter().map(to_points), 0.03 * stone);
        }
        for point in PointSet::ALL {
            let at = to_points(watermelon_label_centre(&layout, point));
            drawing.text(&point.to_string(), at, 0.4 * stone, stone, Color::Black);
        }
        self.draw_stones(drawing, stone, |spot| to_points(layout.centre_of(spot)));
    }

    fn draw_stones(
        &self,
        drawing: &mut Drawing,
        diameter: f32,
        centre: impl Fn(Spot) -> (f32, f32),
    ) {
        for color in Color::all() {
            for spot in self.position.stones(color) {
                drawing.disc(centre(spot), 0.5 * diameter, Color::Black);
                drawing.disc(centre(spot), 0.455 * diameter, color);
            }
        }
        let is_labelled = |spot| self.labels.iter().any(|label| label.0 == spot);
        let numbers = self.numbers.iter().filter(|it| !is_labelled(it.0));
        let numbers = numbers.map(|&(spot, number)| (spot, number.to_string()));
        for (spot, text) in numbers.chain(self.labels.clone()) {
            let under = self.position.stone_at(spot).unwrap_or_else(|| {
                drawing.disc(centre(spot), 0.38 * diameter, Color::White);
                Color::White
            });
            drawing.text(
                &text,
                centre(spot),
                0.58 * diameter,
                0.74 * diameter,
                !under,
            );
        }
    }
}

/// The columns and the rows of a square around the points.
fn crop(points: &[[u8; 2]], size: u8) -> [RangeInclusive<u8>; 2] {
    let spans = [0, 1].map(|axis| {
        let lines = points.iter().map(|point| point[axis]);
        (
            lines.clone().min().unwrap_or(0),
            lines.max().unwrap_or(size - 1),
        )
    });
    let needed = spans.map(|(low, high)| high - low + 1 + 2 * CROP_MARGIN);
    let count = needed[0].max(needed[1]).max(MIN_CROPPED_LINES).min(size);
    spans.map(|(low, high)| {
        let first = ((low + high + 1).saturating_sub(count) / 2).min(size - count);
        first..=first + count - 1
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crop_is_a_square_on_the_board_that_holds_every_point() {
        assert_eq!(crop(&[[7, 7], [8, 8]], 15), [3..=11, 3..=11]);
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let size = rng.u8(5..=26);
            let points = Vec::from_iter((0..rng.u8(..4)).map(|_| [rng.u8(..size), rng.u8(..size)]));
            let [columns, rows] = crop(&points, size);
            assert!(columns.len() == rows.len() && *columns.end().max(rows.end()) < size);
            assert!(
                points
                    .iter()
                    .all(|[x, y]| columns.contains(x) && rows.contains(y))
            );
        }
    }
}
