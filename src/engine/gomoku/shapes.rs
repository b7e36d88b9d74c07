//! The shapes that moves make, in the players' terms, and exact results a few plies ahead.

use super::cells::{Cell, CellSet};
use super::pattern::Pattern;
use super::tactics::{EnemyThreat, TacticalState};
use super::{SearchBoard, to_moves};
use crate::engine::{Line, Score};
use crate::rules::{self, Coded, Color, Move, Position, Spot};

/// Up to this depth, an exhaustive search is quick.
const MAX_PLIES: usize = 5;

/// A threat that forces an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    Three,
    Four,
    DoubleThree,
    FourThree,
    DoubleFour,
    OpenFour,
    Five,
}

impl Coded for Shape {
    const CODES: &[(Self, &str)] = &[
        (Self::Three, "three"),
        (Self::Four, "four"),
        (Self::DoubleThree, "double-three"),
        (Self::FourThree, "four-three"),
        (Self::DoubleFour, "double-four"),
        (Self::OpenFour, "open-four"),
        (Self::Five, "five"),
    ];
}

impl Shape {
    pub fn has_a_four(self) -> bool {
        !matches!(self, Self::Three | Self::DoubleThree)
    }
}

/// A move that makes a shape, and the other stones of that shape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sign {
    pub mv: Move,
    pub shape: Shape,
    pub stones: Vec<Spot>,
}

/// The shape that `color` would make by this move, whichever side is to move. A foul makes none.
pub(crate) fn sign(position: &Position, color: Color, mv: Move) -> Option<Sign> {
    shape_at(&mut board_with_mover(position, color)?, mv.point()?.into())
}

/// All that `color` could make.
pub(crate) fn signs(position: &Position, color: Color) -> Vec<Sign> {
    let all = |mut board: SearchBoard| {
        board
            .free()
            .iter()
            .filter_map(|cell| shape_at(&mut board, cell))
            .collect()
    };
    board_with_mover(position, color)
        .map(all)
        .unwrap_or_default()
}

/// The shortest win or the longest loss, if a game of Gomoku can be ended within five plies.
pub(crate) fn forced_end(position: &Position) -> Option<Line> {
    let mut board = board_with_mover(position, position.to_move())?;
    let line =
        shortest_win(&mut board, MAX_PLIES).or_else(|| longest_loss(&mut board, MAX_PLIES - 1))?;
    let score = if line.len() % 2 == 1 {
        Score::Win
    } else {
        Score::Loss
    };
    Some(Line {
        score: score(line.len() as u16),
        moves: to_moves(&line),
    })
}

fn board_with_mover(position: &Position, mover: Color) -> Option<SearchBoard> {
    let rules::Board::Gomoku(grid) = position.board() else {
        return None;
    };
    let mut board = SearchBoard::new(grid);
    if board.to_move() != mover {
        board.pass();
    }
    Some(board)
}

fn shape_at(board: &mut SearchBoard, cell: Cell) -> Option<Sign> {
    let color = board.to_move();
    if !board.is_free(cell) || !board.is_legal(cell) {
        return None;
    }
    let patterns = board.patterns(cell, color);
    let least = patterns
        .into_iter()
        .max()
        .filter(|&best| best >= Pattern::OpenFour);
    let counts = |&direction: &usize| match patterns[direction] {
        pattern if pattern < least.unwrap_or(Pattern::OpenThree) => false,
        pattern => {
            !pattern.is_open_three()
                || !board.has_fouls(color)
                || board.is_real_three(cell, direction)
        }
    };
    let directions: Vec<_> = (0..4).filter(counts).collect();
    let stones = directions
        .iter()
        .flat_map(|&direction| board.supporting_stones((cell, color), direction));
    let stones: Vec<_> = stones.map(|stone| Spot::Grid(stone.into())).collect();
    let fours = directions
        .iter()
        .filter(|&&direction| patterns[direction] == Pattern::Four)
        .count();
    let shape = match (least, fours, directions.len() - fours) {
        (Some(Pattern::Five), ..) => Shape::Five,
        // Two fours in one line have more stones than a straight one.
        (Some(_), ..) if stones.len() == 3 * directions.len() => Shape::OpenFour,
        (Some(_), ..) | (_, 2.., _) => Shape::DoubleFour,
        (_, 1, 0) => Shape::Four,
        (_, 1, _) => Shape::FourThree,
        (_, _, 0) => return None,
        (_, _, 1) => Shape::Three,
        _ => Shape::DoubleThree,
    };
    Some(Sign {
        mv: cell.into(),
        shape,
        stones,
    })
}

fn shortest_win(board: &mut SearchBoard, max_plies: usize) -> Option<Vec<Cell>> {
    let state = board.tactical_state();
    (1..=max_plies).step_by(2).find_map(|plies| {
        let cells = match state {
            TacticalState::Won(five, 1) => return Some(vec![five]),
            _ if plies == 1 => return None,
            TacticalState::Lost => return None,
            TacticalState::MustBlock(block) => CellSet::from_iter([block]),
            _ if plies == 3 => board.fours(board.to_move()),
            _ => board.nearby_cells(2, 4),
        };
        cells.iter().find_map(|cell| {
            let rest = board
                .is_legal(cell)
                .then(|| board.with_move(cell, |board| longest_loss(board, plies - 1)))??;
            Some([vec![cell], rest].concat())
        })
    })
}

fn longest_loss(board: &mut SearchBoard, max_plies: usize) -> Option<Vec<Cell>> {
    // The likely defences go first, since one that holds ends the work.
    let (likely, others): (CellSet, CellSet) = match board.tactical_state() {
        TacticalState::Won(..) => return None,
        TacticalState::MustBlock(block) => (CellSet::from_iter([block]), CellSet::default()),
        TacticalState::Lost => (
            board
                .fallback_defence(EnemyThreat::Five)
                .into_iter()
                .collect(),
            CellSet::default(),
        ),
        TacticalState::Undecided(enemy_threat) => (
            board.fallback_defence(enemy_threat).into_iter().collect(),
            board.free(),
        ),
    };
    let mut longest: Option<Vec<Cell>> = None;
    for cell in likely.iter().chain(others.iter()) {
        if board.is_legal(cell) {
            let rest = board.with_move(cell, |board| shortest_win(board, max_plies - 1))?;
            if longest.as_ref().is_none_or(|line| line.len() <= rest.len()) {
                longest = Some([vec![cell], rest].concat());
            }
        }
    }
    longest
}

#[cfg(test)]
mod tests {
    use super::super::tests::random_positions;
    use super::*;
    use crate::engine::{Engine, Limits};
    use crate::rules::Rule;

    #[test]
    fn shapes_are_named_with_the_stones_that_make_them() {
        for (rule, black, expected) in [
            (Rule::Freestyle, "f8 g8 a1", Some((Shape::Three, 2))),
            (
                Rule::Freestyle,
                "f8 g8 h9 h10",
                Some((Shape::DoubleThree, 4)),
            ),
            (Rule::Renju, "f8 g8 h9 h10", None),
            (
                Rule::Freestyle,
                "d8 f8 g8 h9 h10",
                Some((Shape::FourThree, 5)),
            ),
            (
                Rule::Freestyle,
                "e8 f8 g8 h9 h10",
                Some((Shape::OpenFour, 3)),
            ),
            (Rule::Freestyle, "e8 g8 i8 k8", Some((Shape::DoubleFour, 4))),
            (Rule::Freestyle, "d8 e8 f8 g8", Some((Shape::Five, 4))),
            (Rule::Freestyle, "g8", None),
        ] {
            let position = Position::with_stones(15, black, "", Color::White).under(rule);
            let found = sign(&position, Color::Black, rule.parse_move("h8").unwrap());
            assert_eq!(
                found.map(|sign| (sign.shape, sign.stones.len())),
                expected,
                "{black}"
            );
        }
    }

    #[test]
    fn a_forced_end_is_played_out_and_no_search_finds_a_quicker_win() {
        let limits = Limits {
            nodes: Some(500),
            memory: 1 << 16,
            ..Limits::default()
        };
        let mut lengths = [0; MAX_PLIES + 1];
        for (position, _) in random_positions(300) {
            let end = forced_end(&position);
            if let Some(line) = &end {
                let mut last = position.clone();
                line.moves.iter().for_each(|&mv| last.play(mv).unwrap());
                assert_eq!(last.outcome().unwrap().winner(), Some(!last.to_move()));
                lengths[line.moves.len()] += 1;
            }
            if let Score::Win(plies @ ..=5) =
                Engine::new(0).think(&position, None, &limits).lines[0].score
            {
                assert!(matches!(end.unwrap().score, Score::Win(least) if least <= plies));
            }
        }
        assert!(lengths[1..].iter().all(|&count| count > 0), "{lengths:?}");
    }
}
