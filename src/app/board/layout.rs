//! Where each point of a board lies in a square of pixels.

use iced::{Point, Vector};

use super::watermelon;
use crate::app::widgets::ArrowKey;
use crate::rules::watermelon::PointSet;
use crate::rules::{Color, Move, MoveKind, Position, Spot, Symmetry, gomoku};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardShape {
    Grid(u8),
    /// With the side whose stones begin at the bottom.
    Round(Color),
}

impl BoardShape {
    pub fn of(position: &Position) -> Self {
        Self::seen_by(Color::White, position)
    }

    /// The round board is turned so that `side` begins at the bottom.
    pub fn seen_by(side: Color, position: &Position) -> Self {
        position.size().map_or(Self::Round(side), Self::Grid)
    }

    /// All points, in an order in which no stone's shadow is drawn over an earlier stone.
    pub fn spots(self) -> Vec<Spot> {
        match self {
            Self::Grid(size) => {
                let flip = |at: gomoku::Point| gomoku::Point::new(at.column, size - 1 - at.row);
                let from_the_top = gomoku::Point::all(size).map(flip);
                from_the_top.map(Spot::Gomoku).collect()
            }
            Self::Round(_) => PointSet::ALL.spots(),
        }
    }

    /// The nearest point that lies mostly in the arrow's direction. The first key press puts the
    /// cursor on the centre.
    pub fn move_cursor(self, from: Option<Spot>, arrow: ArrowKey) -> Option<Spot> {
        let layout = BoardLayout::new(self, 2_000, false);
        let Some(start) = from.map(|spot| layout.centre_of(spot)) else {
            return layout.nearest_spot(layout.board_centre());
        };
        let cost = |spot| {
            let offset = layout.centre_of(spot) - start;
            let (ahead, aside) = match arrow {
                ArrowKey::Left => (-offset.x, offset.y),
                ArrowKey::Right => (offset.x, offset.y),
                ArrowKey::Up => (-offset.y, offset.x),
                ArrowKey::Down => (offset.y, offset.x),
            };
            (ahead > 1.0 + aside.abs() / 2.0).then_some((ahead + 1.5 * aside.abs(), spot))
        };
        let candidates = self.spots().into_iter().filter_map(cost);
        let best = candidates.min_by(|a, b| a.0.total_cmp(&b.0));
        best.map(|(_, spot)| spot).or(from)
    }
}

/// The board's measurements, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardLayout {
    pub shape: BoardShape,
    pub side: u32,
    pub coordinates: bool,
    /// How the board is turned, with its coordinates.
    pub orientation: Symmetry,
    /// Room for the board's shadow.
    pub margin: u32,
    /// The distance between grid lines, or the radius of the round board's rim.
    pub unit: u32,
    pub line_width: u32,
    pub stone_size: u32,
}

impl BoardLayout {
    pub fn new(shape: BoardShape, side: u32, coordinates: bool) -> Self {
        let margin = side / 56 + 2;
        let wood = side.saturating_sub(2 * margin) as f32;
        let (unit, stone, line) = match shape {
            BoardShape::Grid(size) => {
                let spaces = f32::from(size - 1);
                let labels = 2.0 * label_height(wood) * f32::from(coordinates);
                let unit = ((wood - 1.1 * labels) / (spaces + 1.3)).floor();
                (unit, unit * 0.96, (unit / 46.0).min(wood / 500.0))
            }
            BoardShape::Round(_) => {
                let unit = (wood / 2.0 / if coordinates { 1.25 } else { 1.18 }).floor();
                (unit, unit * 0.235, unit / 110.0)
            }
        };
        let [unit, stone, line] = [unit, stone, line].map(|length| length.round().max(1.0) as u32);
        Self {
            shape,
            side,
            coordinates,
            orientation: Symmetry::IDENTITY,
            margin,
            unit,
            line_width: line,
            stone_size: stone,
        }
    }

    pub fn turned(self, orientation: Symmetry) -> Self {
        Self {
            orientation,
            ..self
        }
    }

    /// The coordinates of a grid's column and of its row with this number on the screen.
    pub fn edge_labels(&self, line: u8) -> [String; 2] {
        let BoardShape::Grid(size) = self.shape else {
            return Default::default();
        };
        let on_diagonal = Move::from(gomoku::Point::new(line, line));
        let own = self
            .orientation
            .inverse()
            .apply_to_move(on_diagonal, Some(size));
        let own = own.point().expect("it is a placement");
        let mut labels = [own.column_letter().to_string(), (own.row + 1).to_string()];
        labels.rotate_left(usize::from(self.orientation.quarter_turns() % 2));
        labels
    }

    pub fn label_height(&self) -> f32 {
        label_height(self.side.saturating_sub(2 * self.margin) as f32)
    }

    pub fn board_centre(&self) -> Point {
        Point::new(self.side as f32 / 2.0, self.side as f32 / 2.0)
    }

    pub fn centre_of(&self, spot: Spot) -> Point {
        match (spot, self.shape) {
            (Spot::Gomoku(point), BoardShape::Grid(size)) => {
                let shown = self.orientation.apply_to_move(point.into(), Some(size));
                let (column, row) = shown.coordinates().expect("it is a placement");
                self.intersection(column, row)
            }
            (Spot::Watermelon(point), _) => self.round_board_to_pixel(watermelon::position(point)),
            (Spot::Gomoku(_), BoardShape::Round(_)) => self.board_centre(),
        }
    }

    /// Of a grid's lines as they are on the screen. Lines through it cover whole pixels.
    pub fn intersection(&self, column: u8, row: u8) -> Point {
        let BoardShape::Grid(size) = self.shape else {
            return self.board_centre();
        };
        let extent = self.unit * u32::from(size - 1) + self.line_width;
        let first = (self.side.saturating_sub(extent) / 2) as f32 + self.line_width as f32 / 2.0;
        let at = |lines: u8| first + (self.unit * u32::from(lines)) as f32;
        Point::new(at(column), at((size - 1).saturating_sub(row)))
    }

    /// `position` is in units of the rim's radius, with y pointing up.
    pub fn round_board_to_pixel(&self, position: Vector) -> Point {
        let sign = if self.shape == BoardShape::Round(Color::Black) {
            -1.0
        } else {
            1.0
        };
        let [right, up] = [(1, 0), (0, 1)].map(|axis| {
            let (x, y) = self.orientation.apply(axis);
            Vector::new(x as f32, -y as f32)
        });
        self.board_centre() + (right * position.x + up * position.y) * (sign * self.unit as f32)
    }

    /// Where a stone is at this fraction of its move.
    pub fn point_along_move(&self, mv: Move, fraction: f32) -> Point {
        match mv.0 {
            MoveKind::Slide(slide) => {
                self.round_board_to_pixel(watermelon::interpolate(slide.from, slide.to, fraction))
            }
            MoveKind::Place(point) | MoveKind::Clear(point) => self.centre_of(Spot::Gomoku(point)),
            MoveKind::Pass => self.board_centre(),
        }
    }

    /// The point that a click on this pixel selects.
    pub fn spot_at(&self, pixel: Point) -> Option<Spot> {
        let spot = self.nearest_spot(pixel)?;
        (self.centre_of(spot).distance(pixel) <= self.stone_size as f32 * 0.76).then_some(spot)
    }

    fn nearest_spot(&self, pixel: Point) -> Option<Spot> {
        let distance = |&spot: &Spot| self.centre_of(spot).distance(pixel);
        let spots = self.shape.spots().into_iter();
        spots.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}

fn label_height(wood: f32) -> f32 {
    wood / 72.0 + 4.5
}

#[cfg(test)]
mod tests {
    use super::{ArrowKey::*, BoardShape::*, *};
    use crate::rules::Rule;

    #[test]
    fn a_click_anywhere_on_a_stone_selects_its_point_and_one_in_the_corner_nothing() {
        let mut rng = fastrand::Rng::with_seed(1);
        for shape in [
            Grid(5),
            Grid(15),
            Grid(26),
            Round(Color::White),
            Round(Color::Black),
        ] {
            let layout = BoardLayout::new(shape, rng.u32(400..2_200), true);
            let layout = layout.turned(Symmetry::from_index(rng.u8(..)));
            for spot in shape.spots() {
                let (sin, cos) = (rng.f32() * 7.0).sin_cos();
                let pixel = layout.centre_of(spot)
                    + Vector::new(cos, sin) * (layout.stone_size as f32 * 0.49);
                assert_eq!(layout.spot_at(pixel), Some(spot));
            }
            assert_eq!(layout.spot_at(Point::new(2.0, 2.0)), None);
        }
    }

    #[test]
    fn the_grid_fills_the_board_with_lines_on_whole_pixels_at_any_scale() {
        for side in (400..4_400).step_by(37) {
            let layout = BoardLayout::new(Grid(19), side, side % 2 == 0);
            let corner = layout.centre_of(Rule::Freestyle.parse_spot("a19").unwrap());
            assert_eq!((corner.x - layout.line_width as f32 / 2.0).fract(), 0.0);
            assert!(corner.y > (layout.margin + layout.stone_size / 2) as f32);
            assert!(corner.y < side as f32 * 0.12);
        }
    }

    #[test]
    fn a_turned_board_takes_its_coordinates_along() {
        let spot = Rule::Renju.parse_spot("b5").unwrap();
        for symmetry in Symmetry::all() {
            let layout = BoardLayout::new(Grid(15), 900, true).turned(symmetry);
            let shown = gomoku::Point::all(15)
                .find(|it| layout.intersection(it.column, it.row) == layout.centre_of(spot));
            let [[below, _], [_, beside]] =
                [shown.unwrap().column, shown.unwrap().row].map(|line| layout.edge_labels(line));
            assert!(["b5", "5b"].contains(&(below + &beside).as_str()));
        }
    }

    #[test]
    fn the_arrow_keys_reach_every_point_and_stop_at_the_edge() {
        for shape in [Grid(6), Round(Color::White), Round(Color::Black)] {
            let mut reached = vec![shape.move_cursor(None, Up).unwrap()];
            for next in 0..shape.spots().len() {
                for arrow in [Left, Right, Up, Down] {
                    let spot = shape.move_cursor(Some(reached[next]), arrow);
                    reached.extend(spot.filter(|spot| !reached.contains(spot)));
                }
            }
            assert_eq!(reached.len(), shape.spots().len());
        }
        let spot = |word| Rule::Freestyle.parse_spot(word).ok();
        assert_eq!(Grid(15).move_cursor(None, Left), spot("h8"));
        assert_eq!(Grid(15).move_cursor(spot("h8"), Up), spot("h9"));
        assert_eq!(Grid(15).move_cursor(spot("a8"), Left), spot("a8"));
    }
}
