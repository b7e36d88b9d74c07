//! The board as the protocol knows it: the engine's stones and the opponent's, without colours.

use std::collections::BTreeMap;

use crate::gomocup::{parse_numbers, point_from_xy};
use crate::rules::gomoku::{Point, SIZES};
use crate::rules::{ByColor, Color, Position, Rule, Setup, Spot};

#[derive(Clone, Debug)]
pub(super) struct ProtocolBoard {
    pub size: u8,
    /// Each stone, and whether it is the engine's own.
    stones: BTreeMap<Point, bool>,
    is_own_turn: bool,
}

impl ProtocolBoard {
    pub fn new(width: i64, height: i64) -> Result<Self, String> {
        let (min, max) = (SIZES.start(), SIZES.end());
        match u8::try_from(width) {
            Ok(size) if SIZES.contains(&size) && width == height => Ok(Self::empty(size)),
            _ => Err(format!(
                "the board must be a square with a side from {min} to {max}"
            )),
        }
    }

    pub fn empty(size: u8) -> Self {
        Self {
            size,
            stones: BTreeMap::new(),
            is_own_turn: true,
        }
    }

    pub fn from_board_entries(size: u8, entries: &[String]) -> Result<Self, String> {
        let mut board = Self::empty(size);
        for entry in entries {
            match parse_numbers(entry) {
                Some([x, y, owner @ (1 | 2)]) => {
                    board.add(board.free_point_at([x, y])?, owner == 1)
                }
                Some([_, _, 3]) => return Err("continuous games are not supported".into()),
                _ => return Err("expected x,y,1 or x,y,2 or DONE".into()),
            }
        }
        board.is_own_turn = true;
        Ok(board)
    }

    /// The entries of `SWAP2BOARD` are in playing order.
    pub fn from_swap2_entries(size: u8, entries: &[String]) -> Result<Self, String> {
        let mut board = Self::empty(size);
        for (index, entry) in entries.iter().enumerate() {
            let point = board.free_point_at(parse_numbers(entry).ok_or("expected x,y or DONE")?)?;
            board.add(point, (entries.len() - index).is_multiple_of(2));
        }
        Ok(board)
    }

    pub fn point_at(&self, [x, y]: [i64; 2]) -> Result<Point, String> {
        point_from_xy(x, y, self.size).ok_or(format!("{x},{y} is off the board"))
    }

    pub fn free_point_at(&self, at @ [x, y]: [i64; 2]) -> Result<Point, String> {
        let point = Some(self.point_at(at)?).filter(|&point| self.is_free(point));
        point.ok_or(format!("{x},{y} is taken"))
    }

    pub fn stone_count(&self) -> u16 {
        self.stones.len() as u16
    }

    pub fn free_points(&self) -> impl Iterator<Item = Point> {
        Point::all(self.size).filter(|&point| self.is_free(point))
    }

    pub fn add(&mut self, point: Point, is_own: bool) {
        self.stones.insert(point, is_own);
        self.is_own_turn = !is_own;
    }

    pub fn remove(&mut self, at @ [x, y]: [i64; 2]) -> Result<(), String> {
        let removed = self.stones.remove(&self.point_at(at)?);
        self.is_own_turn = removed.ok_or(format!("there is no stone on {x},{y}"))?;
        Ok(())
    }

    /// Black's fouls if black is to move, whether that is the engine or its opponent.
    pub fn forbidden_points(&self, rule: Rule) -> Vec<Point> {
        let Some(position) = self.position_with_mover(rule, self.is_own_turn) else {
            return Vec::new();
        };
        let is_foul = |&at: &Point| position.foul(at.into()).is_some();
        self.free_points().filter(is_foul).collect()
    }

    /// The position with the engine to move. `None` if the game is over by our rules.
    pub fn position(&self, rule: Rule) -> Option<Position> {
        self.position_with_mover(rule, true)
    }

    fn position_with_mover(&self, rule: Rule, is_own_turn: bool) -> Option<Position> {
        let [own, other] = [is_own_turn, !is_own_turn].map(|side| {
            let stones = self.stones.iter().filter(|&(_, &is_own)| is_own == side);
            stones.map(|(&at, _)| Spot::Gomoku(at)).collect::<Vec<_>>()
        });
        let to_move = match own.len() < other.len() {
            true => Color::White,
            false => Color::Black,
        };
        let setup = Setup {
            rule,
            size: Some(self.size),
            stones: ByColor::from_own_and_other(to_move, own, other),
            to_move,
        };
        let position = Position::try_from(&setup).ok()?;
        position.outcome().is_none().then_some(position)
    }

    /// A point where one side would get six or more in a row.
    pub fn find_overline_move(&self, is_own: bool) -> Option<Point> {
        let is_same_side = |at: &Point| self.stones.get(at) == Some(&is_own);
        let run = |from: Point, step| {
            let next = |at: &Point| at.offset(step, self.size).filter(is_same_side);
            std::iter::successors(Some(from), next).count()
        };
        let is_long = |at, (right, up): (i8, i8)| run(at, (right, up)) + run(at, (-right, -up)) > 6;
        let lines = [(1, 0), (0, 1), (1, 1), (1, -1)];
        self.free_points()
            .find(|&at| lines.into_iter().any(|line| is_long(at, line)))
    }

    fn is_free(&self, point: Point) -> bool {
        !self.stones.contains_key(&point)
    }
}
