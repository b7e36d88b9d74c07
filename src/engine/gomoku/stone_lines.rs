//! The twos, threes and fours that stand on the board, as players name them.

use super::{Pattern, shapes::board_with_mover};
use crate::rules::gomoku::Point;
use crate::rules::{Color, Position, coded_enum};

coded_enum! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    pub(crate) enum LineShape {
        /// One more stone makes an open three.
        OpenTwo = "open-two",
        /// One more stone makes a four, but no open four.
        ClosedThree = "closed-three",
        OpenThree = "three",
        Four = "four",
    }
}

impl LineShape {
    /// Whether the opponent must answer it.
    pub fn is_threat(self) -> bool {
        self >= Self::OpenThree
    }

    fn stone_count(self) -> usize {
        match self {
            Self::OpenTwo => 2,
            Self::ClosedThree | Self::OpenThree => 3,
            Self::Four => 4,
        }
    }
}

/// Stones of one colour that lie in a line, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StoneLine {
    pub shape: LineShape,
    pub stones: Vec<Point>,
}

impl StoneLine {
    /// The step from one point of the line to the next.
    pub fn direction(&self) -> (i32, i32) {
        let (right, up) = difference(self.stones[0], self.stones[1]);
        (right.signum(), up.signum())
    }

    /// How many steps `point` is from the first stone, if it is on the line or its extension.
    pub fn steps_to(&self, point: Point) -> Option<i32> {
        let ((right, up), (x, y)) = (self.direction(), difference(self.stones[0], point));
        (x * up == y * right).then_some(if right == 0 { y * up } else { x * right })
    }

    fn is_part_of(&self, other: &Self) -> bool {
        self.stones.iter().all(|stone| other.stones.contains(stone))
    }
}

fn difference(from: Point, to: Point) -> (i32, i32) {
    let along = |from: u8, to: u8| i32::from(to) - i32::from(from);
    (along(from.column, to.column), along(from.row, to.row))
}

/// The lines of `color`, the strongest first. One that is part of another is left out.
pub(crate) fn stone_lines(position: &Position, color: Color) -> Vec<StoneLine> {
    let Some(mut board) = board_with_mover(position, color) else {
        return Vec::new();
    };
    let mut found = Vec::new();
    for cell in board.free_cells().iter() {
        if !board.is_legal(cell) {
            continue;
        }
        for (direction, next) in board.patterns_at(cell, color).into_iter().enumerate() {
            let shape = match next {
                Pattern::Five => LineShape::Four,
                Pattern::OpenFour => LineShape::OpenThree,
                Pattern::Four => LineShape::ClosedThree,
                _ if !next.is_open_three() => continue,
                _ if board.is_subject_to_fouls(color) && !board.is_real_three(cell, direction) => {
                    continue;
                }
                _ => LineShape::OpenTwo,
            };
            let stones = board.supporting_stones((cell, color), direction);
            let stones: Vec<_> = stones.map(Point::from).collect();
            if stones.len() == shape.stone_count() {
                found.push(StoneLine { shape, stones });
            }
        }
    }
    found.sort_by_key(|line| std::cmp::Reverse(line.shape));
    let mut lines = Vec::new();
    for line in found {
        if !lines.iter().any(|stronger| line.is_part_of(stronger)) {
            lines.push(line);
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::LineShape::*;
    use super::*;

    #[test]
    fn each_line_is_named_once() {
        for (black, white, expected) in [
            ("h8 a1", "", &[][..]),
            ("h8 k8", "", &[OpenTwo]),
            ("h8 i8", "g8", &[]),
            ("h8 i8 j8", "g8", &[ClosedThree]),
            ("h8 i8 j8", "f8 l8", &[ClosedThree]),
            ("h8 i8 j8", "g8 k8", &[]),
            ("h8 i8 k8 h9", "", &[OpenThree, OpenTwo, OpenTwo]),
            ("h8 i9 j10 l12", "g7", &[Four]),
        ] {
            let position = Position::with_stones(15, black, white, Color::White);
            let lines = stone_lines(&position, Color::Black);
            let shapes = Vec::from_iter(lines.iter().map(|line| line.shape));
            assert_eq!(shapes, expected, "{black} against {white}");
        }
    }
}
