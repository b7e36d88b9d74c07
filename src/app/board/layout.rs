//! Where each point of a board lies in a square of pixels.

use iced::{Point, Vector};

use super::round;
use crate::app::look::Arrow;
use crate::rules::watermelon::Points;
use crate::rules::{Move, MoveKind, Position, Spot, gomoku};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Grid(u8),
    Round,
}

impl Shape {
    pub fn of(position: &Position) -> Self {
        position.size().map_or(Self::Round, Self::Grid)
    }

    /// In an order in which no stone's shadow falls on one that came before.
    pub fn spots(self) -> Vec<Spot> {
        match self {
            Self::Grid(size) => {
                let from_the_top =
                    |at: gomoku::Point| gomoku::Point::new(at.column, size - 1 - at.row);
                gomoku::Point::all(size)
                    .map(from_the_top)
                    .map(Spot::Grid)
                    .collect()
            }
            Self::Round => Points::ALL.spots(),
        }
    }

    /// Where an arrow key leads: to the nearest point that lies mostly that way, or at first to the
    /// middle.
    pub fn step(self, from: Option<Spot>, arrow: Arrow) -> Option<Spot> {
        let layout = Layout::new(self, 2_000, false);
        let Some(start) = from.map(|spot| layout.centre(spot)) else {
            return layout.nearest(layout.middle());
        };
        let effort = |spot| {
            let way = layout.centre(spot) - start;
            let (ahead, aside) = match arrow {
                Arrow::Left => (-way.x, way.y),
                Arrow::Right => (way.x, way.y),
                Arrow::Up => (-way.y, way.x),
                Arrow::Down => (way.y, way.x),
            };
            (ahead > 1.0 + aside.abs() / 2.0).then_some((ahead + 1.5 * aside.abs(), spot))
        };
        let candidates = self.spots().into_iter().filter_map(effort);
        candidates
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, spot)| spot)
            .or(from)
    }
}

/// All lengths are in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub shape: Shape,
    pub side: u32,
    pub coordinates: bool,
    /// Room for the board's shadow.
    pub margin: u32,
    /// From one line of a grid to the next, or the radius of the round board's rim.
    pub unit: u32,
    pub line: u32,
    pub stone: u32,
}

impl Layout {
    pub fn new(shape: Shape, side: u32, coordinates: bool) -> Self {
        let margin = side / 56 + 2;
        let wood = side.saturating_sub(2 * margin) as f32;
        let (unit, stone, line) = match shape {
            Shape::Grid(size) => {
                let spaces = f32::from(size - 1);
                let labels = if coordinates {
                    2.0 * label_height(wood)
                } else {
                    0.0
                };
                let unit = ((wood - 1.1 * labels) / (spaces + 1.3)).floor();
                (unit, unit * 0.96, (unit / 46.0).min(wood / 500.0))
            }
            Shape::Round => {
                let unit = (wood / 2.0 / if coordinates { 1.25 } else { 1.18 }).floor();
                (unit, unit * 0.235, unit / 110.0)
            }
        };
        let [unit, stone, line] = [unit, stone, line].map(|length| length.round().max(1.0) as u32);
        Self {
            shape,
            side,
            coordinates,
            margin,
            unit,
            line,
            stone,
        }
    }

    pub fn label_height(&self) -> f32 {
        label_height(self.side.saturating_sub(2 * self.margin) as f32)
    }

    pub fn middle(&self) -> Point {
        Point::new(self.side as f32 / 2.0, self.side as f32 / 2.0)
    }

    /// On a grid, this is the middle of a line that covers whole pixels.
    pub fn centre(&self, spot: Spot) -> Point {
        match (spot, self.shape) {
            (Spot::Grid(point), Shape::Grid(size)) => {
                let extent = self.unit * u32::from(size - 1) + self.line;
                let first = (self.side.saturating_sub(extent) / 2) as f32 + self.line as f32 / 2.0;
                let at = |lines: u8| first + (self.unit * u32::from(lines)) as f32;
                Point::new(at(point.column), at((size - 1).saturating_sub(point.row)))
            }
            (Spot::Round(point), _) => self.on_the_disc(round::place(point)),
            (Spot::Grid(_), Shape::Round) => self.middle(),
        }
    }

    /// `place` is in radii of the rim, with y up.
    pub fn on_the_disc(&self, place: Vector) -> Point {
        self.middle() + Vector::new(place.x, -place.y) * self.unit as f32
    }

    /// Where a stone is when it has made this share of its move.
    pub fn along(&self, mv: Move, share: f32) -> Point {
        match mv.0 {
            MoveKind::Slide(slide) => self.on_the_disc(round::along(slide.from, slide.to, share)),
            MoveKind::Place(point) => self.centre(Spot::Grid(point)),
            MoveKind::Pass => self.middle(),
        }
    }

    /// The point that a click on this pixel means.
    pub fn spot_at(&self, pixel: Point) -> Option<Spot> {
        let is_near = |&spot: &Spot| self.centre(spot).distance(pixel) <= self.stone as f32 * 0.76;
        self.nearest(pixel).filter(is_near)
    }

    fn nearest(&self, pixel: Point) -> Option<Spot> {
        let distance = |&spot: &Spot| self.centre(spot).distance(pixel);
        self.shape
            .spots()
            .into_iter()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}

fn label_height(wood: f32) -> f32 {
    wood / 72.0 + 4.5
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rule;

    const SHAPES: [Shape; 4] = [
        Shape::Grid(5),
        Shape::Grid(15),
        Shape::Grid(26),
        Shape::Round,
    ];

    #[test]
    fn a_click_on_any_part_of_a_stone_means_its_point_and_one_in_the_corner_none() {
        let mut rng = fastrand::Rng::with_seed(1);
        for shape in SHAPES {
            let layout = Layout::new(shape, rng.u32(400..2_200), true);
            for spot in shape.spots() {
                let (sin, cos) = (rng.f32() * 7.0).sin_cos();
                let pixel =
                    layout.centre(spot) + Vector::new(cos, sin) * (layout.stone as f32 * 0.49);
                assert_eq!(layout.spot_at(pixel), Some(spot));
            }
            assert_eq!(layout.spot_at(Point::new(2.0, 2.0)), None);
        }
    }

    #[test]
    fn the_grid_fills_the_board_with_lines_on_whole_pixels_at_any_scale() {
        for side in (400..4_400).step_by(37) {
            let layout = Layout::new(Shape::Grid(19), side, side % 2 == 0);
            let corner = layout.centre(Rule::Freestyle.parse_spot("a19").unwrap());
            assert_eq!((corner.x - layout.line as f32 / 2.0).fract(), 0.0);
            assert!(corner.y > (layout.margin + layout.stone / 2) as f32);
            assert!(corner.y < side as f32 * 0.12);
        }
    }

    #[test]
    fn the_arrow_keys_reach_every_point_and_stop_at_the_edge() {
        for shape in [Shape::Grid(6), Shape::Round] {
            let mut reached = vec![shape.step(None, Arrow::Up).unwrap()];
            for next in 0..shape.spots().len() {
                for arrow in [Arrow::Left, Arrow::Right, Arrow::Up, Arrow::Down] {
                    let spot = shape.step(Some(reached[next]), arrow);
                    reached.extend(spot.filter(|spot| !reached.contains(spot)));
                }
            }
            assert_eq!(reached.len(), shape.spots().len());
        }
        let spot = |word| Rule::Freestyle.parse_spot(word).ok();
        assert_eq!(Shape::Grid(15).step(None, Arrow::Left), spot("h8"));
        assert_eq!(Shape::Grid(15).step(spot("h8"), Arrow::Up), spot("h9"));
        assert_eq!(Shape::Grid(15).step(spot("a8"), Arrow::Left), spot("a8"));
    }
}
