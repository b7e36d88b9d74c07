//! Explains why a move was bad, from a proved variation or from the board itself.

use super::{after, captives};
use crate::engine::{self, Shape, Sign};
use crate::record::{Grade, Line, Remark, Score};
use crate::rules::gomoku::FoulKind;
use crate::rules::{Coded, Move, Position, Spot};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reason {
    Foul(FoulKind),
    /// The kind of win, its first move, and its length in the winner's moves.
    MissedWin(Way, Move, u16),
    UnansweredFour,
    UnansweredThree,
    /// The opponent's next move makes this shape, and wins.
    Allows(Shape, Move),
    /// The opponent can make a four that black could block only on this forbidden point.
    ForbiddenBlock(Move),
    /// The opponent's next move captures this many stones, and wins.
    AllowsCapture(Move, usize),
    AllowsWin(Way, Move, u16),
    /// Nothing is proved. Holds the better move, its score, and the played move's score.
    Weaker(Move, Score, Score),
}

/// The kind of a forced win.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Way {
    AtOnce,
    Fours,
    Threats,
    /// Any longer win in Watermelon Chess.
    Force,
}

impl Coded for Way {
    const CODES: &[(Self, &str)] = &[
        (Self::AtOnce, "at-once"),
        (Self::Fours, "by-fours"),
        (Self::Threats, "by-threats"),
        (Self::Force, "by-force"),
    ];
}

impl Way {
    /// Classifies a winning variation for the side to move.
    pub fn of(position: &Position, moves: &[Move]) -> Self {
        let is_a_four = |(at, mv): (Position, Move)| {
            engine::sign(&at, at.to_move(), mv).is_some_and(|sign| sign.shape.has_a_four())
        };
        match moves {
            [_] if after(position, moves[0]).outcome().is_some() => Self::AtOnce,
            _ if position.rule().is_watermelon() => Self::Force,
            // A truncated variation may continue with moves that are not fours.
            _ if ends_the_game(position, moves)
                && positions_along(position, moves).step_by(2).all(is_a_four) =>
            {
                Self::Fours
            }
            _ => Self::Threats,
        }
    }
}

/// A reason, and what to draw for it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Explanation {
    pub reason: Reason,
    /// The position in which `sequence` starts: the one before the move, or the one after it.
    pub from: Position,
    pub sequence: Vec<Move>,
    /// The stones to highlight.
    pub stones: Vec<Spot>,
}

impl Explanation {
    /// `None` for a move that was good enough, unless it hastened the end of a lost game.
    pub fn of(position: &Position, annotation: &Remark) -> Option<Self> {
        let (played, best) = (&annotation.played, &annotation.best);
        let without_stones = |reason, from, sequence| Self {
            reason,
            from,
            sequence,
            stones: Vec::new(),
        };
        match (annotation.grade, best.score) {
            (Grade::Best, _) => None,
            (Grade::Good, _) => Self::of_a_loss(position, played),
            (_, Score::Win(plies)) => {
                let way = Way::of(position, &best.moves);
                let reason = Reason::MissedWin(way, best.moves[0], plies.div_ceil(2));
                Some(without_stones(reason, position.clone(), best.moves.clone()))
            }
            _ => Self::of_a_loss(position, played).or_else(|| {
                // A better slide can only be drawn from where its stone was.
                let from = match position.rule().is_watermelon() {
                    true => position.clone(),
                    false => after(position, annotation.mv()),
                };
                let reason = Reason::Weaker(best.moves[0], best.score, played.score);
                Some(without_stones(reason, from, Vec::new()))
            }),
        }
    }

    /// Explains how `played` loses. `None` unless it is proved to lose.
    pub fn of_a_loss(position: &Position, played: &Line) -> Option<Self> {
        let (Score::Loss(plies), [mv, sequence @ ..]) = (played.score, &played.moves[..]) else {
            return None;
        };
        let from = after(position, *mv);
        let (reason, stones) = match position.foul(*mv) {
            Some(foul) => (
                Reason::Foul(foul.kind),
                foul.stones.into_iter().map(Spot::Grid).collect(),
            ),
            None => winning_reason(&from, sequence, plies / 2)?,
        };
        Some(Self {
            reason,
            from,
            sequence: sequence.into(),
            stones,
        })
    }
}

fn winning_reason(position: &Position, line: &[Move], moves: u16) -> Option<(Reason, Vec<Spot>)> {
    let first = *line.first()?;
    let (shape, stones) = match engine::sign(position, position.to_move(), first) {
        Some(Sign { shape, stones, .. }) => (Some(shape), stones),
        None => (None, Vec::new()),
    };
    let captures = captives(position, first);
    Some(match (shape, forbidden_block(position, line)) {
        (Some(Shape::Five), _) => (Reason::UnansweredFour, stones),
        (Some(Shape::OpenFour), _) => (Reason::UnansweredThree, stones),
        (Some(fork @ (Shape::DoubleThree | Shape::FourThree | Shape::DoubleFour)), _) => {
            (Reason::Allows(fork, first), stones)
        }
        (_, Some(block)) => (
            Reason::ForbiddenBlock(block),
            Vec::from_iter(block.target()),
        ),
        _ if captures > 0 => (Reason::AllowsCapture(first, captures), stones),
        _ => {
            let way = Way::of(position, line);
            (Reason::AllowsWin(way, first, moves), Vec::new())
        }
    })
}

/// The blocking move, if the variation ends with a single four that black is forbidden to block.
pub(super) fn forbidden_block(position: &Position, line: &[Move]) -> Option<Move> {
    let (before_block, _) = positions_along(position, line).nth(line.len().checked_sub(2)?)?;
    let mut fives = engine::signs(&before_block, !before_block.to_move());
    fives.retain(|sign| sign.shape == Shape::Five);
    let block = fives.pop().filter(|_| fives.is_empty())?.mv;
    before_block.foul(block).map(|_| block)
}

/// Each move with the position before it.
pub(super) fn positions_along(
    position: &Position,
    moves: &[Move],
) -> impl Iterator<Item = (Position, Move)> {
    moves.iter().scan(position.clone(), |at, &mv| {
        let next = after(at, mv);
        Some((std::mem::replace(at, next), mv))
    })
}

pub(super) fn ends_the_game(position: &Position, moves: &[Move]) -> bool {
    let play = |at, &mv| after(&at, mv);
    let end = moves.iter().fold(position.clone(), play);
    end.outcome().is_some()
}
