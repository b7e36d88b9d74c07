//! The shapes that moves make, in the players' terms, and exact results a few plies ahead.

use super::{CellIndex, CellSet, EnemyThreat, Pattern, SearchBoard, TacticalState, to_proved_line};
use crate::engine::{Score, ScoredLine};
use crate::rules::{self, Color, Move, Position, Spot, coded_enum};

/// Up to this depth, an exhaustive search is quick.
pub(crate) const SHORT_LINE_PLIES: usize = 5;

coded_enum! {
    /// A threat that forces an answer.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    pub(crate) enum ThreatShape {
        Three = "three",
        Four = "four",
        DoubleThree = "double-three",
        FourThree = "four-three",
        DoubleFour = "double-four",
        OpenFour = "open-four",
        Five = "five",
    }
}

impl ThreatShape {
    pub fn has_a_four(self) -> bool {
        !matches!(self, Self::Three | Self::DoubleThree)
    }
}

/// A move that makes a shape, and the other stones of that shape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ThreatMove {
    pub mv: Move,
    pub shape: ThreatShape,
    pub stones: Vec<Spot>,
}

/// The shape that `color` would make by this move, whichever side is to move. A foul makes none.
pub(crate) fn threat_made_by(position: &Position, color: Color, mv: Move) -> Option<ThreatMove> {
    threat_move_at(&mut board_with_mover(position, color)?, mv.point()?.into())
}

/// Every shape that `color` could make in one move.
pub(crate) fn threat_moves(position: &Position, color: Color) -> Vec<ThreatMove> {
    let Some(mut board) = board_with_mover(position, color) else {
        return Vec::new();
    };
    let free = board.free_cells().iter();
    free.filter_map(|cell| threat_move_at(&mut board, cell))
        .collect()
}

/// The shortest win or the longest loss, if a game of Gomoku can be ended within five plies.
pub(crate) fn short_forced_line(position: &Position) -> Option<ScoredLine> {
    let mut board = board_with_mover(position, position.to_move())?;
    match shortest_win(&mut board, SHORT_LINE_PLIES) {
        Some(pv) => Some(to_proved_line(&pv, Score::Win)),
        None => longest_loss(&mut board, SHORT_LINE_PLIES - 1)
            .map(|pv| to_proved_line(&pv, Score::Loss)),
    }
}

pub(super) fn board_with_mover(position: &Position, mover: Color) -> Option<SearchBoard> {
    let rules::PositionKind::Gomoku(position) = position.kind() else {
        return None;
    };
    let mut board = SearchBoard::new(position);
    if board.to_move() != mover {
        board.pass();
    }
    Some(board)
}

fn threat_move_at(board: &mut SearchBoard, cell: CellIndex) -> Option<ThreatMove> {
    let color = board.to_move();
    if !board.is_free(cell) || !board.is_legal(cell) {
        return None;
    }
    let patterns = board.patterns_at(cell, color);
    let best = patterns.into_iter().max()?;
    // An open four or a five hides the weaker patterns in the other directions.
    let winning = (best >= Pattern::OpenFour).then_some(best);
    let (mut stones, mut lines, mut fours) = (Vec::new(), 0, 0);
    for (direction, pattern) in patterns.into_iter().enumerate() {
        let is_false_three = pattern.is_open_three()
            && board.is_subject_to_fouls(color)
            && !board.is_real_three(cell, direction);
        if pattern >= winning.unwrap_or(Pattern::OpenThree) && !is_false_three {
            let supporting = board.supporting_stones((cell, color), direction);
            stones.extend(supporting.map(|stone| Spot::Gomoku(stone.into())));
            lines += 1;
            fours += usize::from(pattern == Pattern::Four);
        }
    }
    let shape = match (winning, fours, lines - fours) {
        (Some(Pattern::Five), ..) => ThreatShape::Five,
        // Two fours in one line have more stones than a straight one.
        (Some(_), ..) if stones.len() == 3 * lines => ThreatShape::OpenFour,
        (Some(_), ..) | (_, 2.., _) => ThreatShape::DoubleFour,
        (_, 1, 0) => ThreatShape::Four,
        (_, 1, _) => ThreatShape::FourThree,
        (_, _, 0) => return None,
        (_, _, 1) => ThreatShape::Three,
        _ => ThreatShape::DoubleThree,
    };
    let mv = cell.into();
    Some(ThreatMove { mv, shape, stones })
}

fn shortest_win(board: &mut SearchBoard, max_plies: usize) -> Option<Vec<CellIndex>> {
    let state = board.tactical_state();
    (1..=max_plies).step_by(2).find_map(|plies| {
        let cells = match state {
            TacticalState::Won(five, 1) => return Some(vec![five]),
            _ if plies == 1 || state == TacticalState::Lost => return None,
            TacticalState::MustBlock(block) => CellSet::from_iter([block]),
            _ if plies == 3 => board.cells_making_four(board.to_move()),
            _ => board.nearby_cells(2, 4),
        };
        cells.iter().find_map(|cell| {
            if !board.is_legal(cell) {
                return None;
            }
            let rest = board.with_move(cell, |board| longest_loss(board, plies - 1))?;
            Some([vec![cell], rest].concat())
        })
    })
}

fn longest_loss(board: &mut SearchBoard, max_plies: usize) -> Option<Vec<CellIndex>> {
    // The likely defence goes first, since one that holds ends the search.
    let none = CellSet::default();
    let (likely, others) = match board.tactical_state() {
        TacticalState::Won(..) => return None,
        TacticalState::MustBlock(block) => (Some(block), none),
        TacticalState::Lost => (board.fallback_defence(EnemyThreat::Five), none),
        TacticalState::Undecided(threat) => (board.fallback_defence(threat), board.free_cells()),
    };
    let mut longest: Option<Vec<CellIndex>> = None;
    for cell in likely.into_iter().chain(others.iter()) {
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
    use super::super::tests::{after, best_lines, random_positions};
    use super::*;
    use crate::engine::Limits;
    use crate::rules::Rule;

    #[test]
    fn shapes_are_named_with_the_stones_that_make_them() {
        let shape = |rule, black| {
            let position = Position::with_stones(15, black, "", Color::White).with_rule(rule);
            let found = threat_made_by(&position, Color::Black, rule.parse_move("h8").unwrap());
            found.map(|found| (found.shape, found.stones.len()))
        };
        for (black, expected) in [
            ("f8 g8 a1", Some((ThreatShape::Three, 2))),
            ("f8 g8 h9 h10", Some((ThreatShape::DoubleThree, 4))),
            ("d8 f8 g8 h9 h10", Some((ThreatShape::FourThree, 5))),
            ("e8 f8 g8 h9 h10", Some((ThreatShape::OpenFour, 3))),
            ("e8 g8 i8 k8", Some((ThreatShape::DoubleFour, 4))),
            ("d8 e8 f8 g8", Some((ThreatShape::Five, 4))),
            ("g8", None),
        ] {
            assert_eq!(shape(Rule::Freestyle, black), expected, "{black}");
        }
        assert_eq!(shape(Rule::Renju, "f8 g8 h9 h10"), None);
    }

    #[test]
    fn a_forced_end_is_played_out_and_no_search_finds_a_quicker_win() {
        let limits = Limits::fixed_nodes(500);
        let mut lengths = [0; SHORT_LINE_PLIES + 1];
        for (position, _) in random_positions(300) {
            let end = short_forced_line(&position);
            if let Some(line) = &end {
                let last = after(&position, &line.moves);
                assert_eq!(last.outcome().unwrap().winner(), Some(!last.to_move()));
                lengths[line.moves.len()] += 1;
            }
            if let Score::Win(plies @ ..=5) = best_lines(&position, &limits)[0].score {
                assert!(matches!(end.unwrap().score, Score::Win(least) if least <= plies));
            }
        }
        assert!(lengths[1..].iter().all(|&count| count > 0), "{lengths:?}");
    }
}
