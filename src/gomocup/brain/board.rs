//! The board as the protocol knows it: the engine's stones and the opponent's, without colours.

use crate::gomocup::{parse_numbers, point_at};
use crate::rules::gomoku::{Point, SIZES};
use crate::rules::{ByColor, Color, Position, Rule, Setup, Spot};

#[derive(Clone, Debug)]
pub(super) struct ProtocolBoard {
    pub size: u8,
    own: Vec<Point>,
    other: Vec<Point>,
}

impl ProtocolBoard {
    pub fn new(width: i64, height: i64) -> Result<Self, String> {
        let size = u8::try_from(width)
            .ok()
            .filter(|size| SIZES.contains(size) && width == height);
        let (min, max) = (SIZES.start(), SIZES.end());
        size.map(Self::empty).ok_or(format!(
            "the board must be a square with a side from {min} to {max}"
        ))
    }

    pub fn empty(size: u8) -> Self {
        Self {
            size,
            own: Vec::new(),
            other: Vec::new(),
        }
    }

    /// From the entries after `BOARD`.
    pub fn from_board_entries(size: u8, entries: &[String]) -> Result<Self, String> {
        let mut stones = Self::empty(size);
        for entry in entries {
            match parse_numbers(entry) {
                Some([x, y, owner @ (1 | 2)]) => stones.add(stones.free_point([x, y])?, owner == 1),
                Some([_, _, 3]) => return Err("continuous games are not supported".into()),
                _ => return Err("expected x,y,1 or x,y,2 or DONE".into()),
            }
        }
        Ok(stones)
    }

    /// From the entries after `SWAP2BOARD`, which are in playing order.
    pub fn from_swap2_entries(size: u8, entries: &[String]) -> Result<Self, String> {
        let mut stones = Self::empty(size);
        for (number, entry) in entries.iter().enumerate() {
            let point = stones.free_point(parse_numbers(entry).ok_or("expected x,y or DONE")?)?;
            stones.add(point, (entries.len() - number).is_multiple_of(2));
        }
        Ok(stones)
    }

    pub fn point(&self, [x, y]: [i64; 2]) -> Result<Point, String> {
        point_at(x, y, self.size).ok_or(format!("{x},{y} is off the board"))
    }

    pub fn free_point(&self, at @ [x, y]: [i64; 2]) -> Result<Point, String> {
        Some(self.point(at)?)
            .filter(|&point| self.is_free(point))
            .ok_or(format!("{x},{y} is taken"))
    }

    pub fn free_points(&self) -> impl Iterator<Item = Point> {
        Point::all(self.size).filter(|&point| self.is_free(point))
    }

    pub fn add(&mut self, point: Point, is_own: bool) {
        if is_own {
            &mut self.own
        } else {
            &mut self.other
        }
        .push(point);
    }

    pub fn remove(&mut self, at @ [x, y]: [i64; 2]) -> Result<(), String> {
        let point = Some(self.point(at)?).filter(|&point| !self.is_free(point));
        let point = point.ok_or(format!("there is no stone on {x},{y}"))?;
        self.own.retain(|&stone| stone != point);
        self.other.retain(|&stone| stone != point);
        Ok(())
    }

    /// The position with the engine to move. `None` if the game is over, even if the manager disagrees.
    pub fn position(&self, rule: Rule) -> Option<Position> {
        let to_move = if self.own.len() < self.other.len() {
            Color::White
        } else {
            Color::Black
        };
        let spots = |points: &[Point]| points.iter().copied().map(Spot::Grid).collect();
        let stones = ByColor::seen_by(to_move, spots(&self.own), spots(&self.other));
        let position = Position::try_from(&Setup {
            rule,
            size: Some(self.size),
            stones,
            to_move,
        });
        position
            .ok()
            .filter(|position| position.outcome().is_none())
    }

    /// A point where one side would get six or more in a row.
    pub fn overline(&self, is_own: bool) -> Option<Point> {
        let stones = if is_own { &self.own } else { &self.other };
        let run = |from: Point, step| {
            let next = |at: &Point| {
                at.step(step, self.size)
                    .filter(|next| stones.contains(next))
            };
            std::iter::successors(Some(from), next).count()
        };
        let is_long = |at, (right, up): (i8, i8)| run(at, (right, up)) + run(at, (-right, -up)) > 6;
        let lines = [(1, 0), (0, 1), (1, 1), (1, -1)];
        self.free_points()
            .find(|&at| lines.into_iter().any(|line| is_long(at, line)))
    }

    fn is_free(&self, point: Point) -> bool {
        !self.own.contains(&point) && !self.other.contains(&point)
    }
}
