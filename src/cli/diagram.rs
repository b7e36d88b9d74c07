//! Boards drawn in text: `X` is black and `O` is white.

use crate::rules::{ByColor, Color, Position, PositionKind, Spot, gomoku, watermelon};

/// The board, where each letter stands for a point (`a` for 0), and a key to the point numbers.
const WATERMELON_BOARD: &str = r"
      e---d---c                  4   3   2
     / \  |  / \
    /   `-n-'   \                   13
   /      |      \
  f     .-r-.     b        5        17         1
  |\   /  |  \   /|
  g-o-s---u---q-m-a        6 14 18  20  16 12  0
  |/   \  |  /   \|
  h     `-t-'     l        7        19        11
   \      |      /
    \   .-p-.   /                   15
     \ /  |  \ /
      i---j---k                  8   9  10";

pub(super) fn diagram(position: &Position, last: Option<Spot>) -> String {
    match position.kind() {
        PositionKind::Gomoku(board) => gomoku_diagram(board, last),
        PositionKind::Watermelon(board) => watermelon_diagram(board),
    }
}

fn stone_char(stone: Option<Color>, empty: char) -> char {
    stone.map_or(empty, |color| ByColor::new('X', 'O')[color])
}

/// The last move is in brackets, and `!` is forbidden to black.
fn gomoku_diagram(board: &gomoku::Position, last: Option<Spot>) -> String {
    let (mut text, forbidden) = (String::new(), Vec::from_iter(board.forbidden_points()));
    for row in (0..board.size()).rev() {
        let mut line: Vec<char> = format!("{:2} ", row + 1).chars().collect();
        for point in (0..board.size()).map(|column| gomoku::Point::new(column, row)) {
            let is_last = last == Some(Spot::Gomoku(point));
            if let Some(before) = line.last_mut().filter(|_| is_last) {
                *before = '(';
            }
            let empty = if forbidden.contains(&point) { '!' } else { '.' };
            line.push(stone_char(board.stone_at(point), empty));
            line.push(if is_last { ')' } else { ' ' });
        }
        text += String::from_iter(line).trim_end();
        text.push('\n');
    }
    let letters = (0..board.size()).map(|column| gomoku::Point::new(column, 0).column_letter());
    text + "  " + &letters.flat_map(|letter| [' ', letter]).collect::<String>()
}

fn watermelon_diagram(board: &watermelon::Position) -> String {
    let points = watermelon::PointSet::ALL.into_iter();
    let stones: Vec<_> = points.map(|at| board.stone_at(at)).collect();
    let draw = |letter: char| match letter {
        'a'..='u' => stone_char(stones[letter as usize - 'a' as usize], '+'),
        _ => letter,
    };
    WATERMELON_BOARD.chars().skip(1).map(draw).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rule;

    #[test]
    fn row_one_is_at_the_bottom_and_the_last_move_is_marked() {
        let position = Position::with_stones(5, "a1", "b4", Color::Black);
        let drawn = diagram(&position, Rule::Freestyle.parse_spot("b4").ok());
        let expected =
            " 5 . . . . .\n 4 .(O). . .\n 3 . . . . .\n 2 . . . . .\n 1 X . . . .\n   a b c d e";
        assert_eq!(drawn, expected);
    }

    #[test]
    fn the_watermelon_board_has_black_at_the_top() {
        let drawn = diagram(&Position::start(Rule::Watermelon), None);
        let marks: String = drawn.matches(['X', 'O', '+']).collect();
        assert_eq!(marks, "XXXXX+X+++++++O+OOOOO");
    }
}
