//! Hints that name the kind of move to look for, but not its point.

use super::{Way, captives};
use crate::engine::{self, Shape};
use crate::record::{Line, Score};
use crate::rules::{Coded, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tip {
    End,
    BlockTheFour,
    WinByFours,
    WinByThreats,
    Four,
    AnswerTheThree,
    Three,
    TakeTheirPoint,
    Capture,
    Trap,
    Quiet,
}

impl Coded for Tip {
    const CODES: &[(Self, &str)] = &[
        (Self::End, "end"),
        (Self::BlockTheFour, "block"),
        (Self::WinByFours, "fours"),
        (Self::WinByThreats, "threats"),
        (Self::Four, "four"),
        (Self::AnswerTheThree, "answer"),
        (Self::Three, "three"),
        (Self::TakeTheirPoint, "their-point"),
        (Self::Capture, "capture"),
        (Self::Trap, "trap"),
        (Self::Quiet, "quiet"),
    ];
}

impl Tip {
    /// Classifies the first move of `line`.
    pub fn of(position: &Position, line: &Line) -> Self {
        let (mv, mover) = (line.moves[0], position.to_move());
        let shape = |color| engine::sign(position, color, mv).map(|sign| sign.shape);
        let way = matches!(line.score, Score::Win(_)).then(|| Way::of(position, &line.moves));
        let faces_a_three = engine::signs(position, !mover)
            .iter()
            .any(|sign| sign.shape == Shape::OpenFour);
        match (way, shape(mover), shape(!mover)) {
            (Some(Way::AtOnce), ..) => Self::End,
            (_, _, Some(Shape::Five)) => Self::BlockTheFour,
            _ if captives(position, mv) > 0 => Self::Capture,
            (Some(Way::Fours), ..) => Self::WinByFours,
            (Some(Way::Threats), ..) => Self::WinByThreats,
            (Some(Way::Force), ..) => Self::Trap,
            (_, Some(own), _) if own.has_a_four() => Self::Four,
            _ if faces_a_three => Self::AnswerTheThree,
            (_, Some(_), _) => Self::Three,
            (_, _, Some(_)) => Self::TakeTheirPoint,
            _ => Self::Quiet,
        }
    }
}
