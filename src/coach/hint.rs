//! Hints that name the kind of move to look for, but not its point.

use super::{WinKind, capture_count};
use crate::engine::{self, ThreatShape};
use crate::record::{Score, ScoredLine};
use crate::rules::{Position, coded_enum};

coded_enum! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum HintKind {
        WinNow = "end",
        BlockTheFour = "block",
        WinByFours = "fours",
        WinByThreats = "threats",
        Four = "four",
        AnswerTheThree = "answer",
        Three = "three",
        TakeTheirPoint = "their-point",
        Capture = "capture",
        Trap = "trap",
        Quiet = "quiet",
    }
}

impl HintKind {
    /// Classifies the first move of `line`.
    pub fn classify(position: &Position, line: &ScoredLine) -> Self {
        let (mv, mover) = (line.moves[0], position.to_move());
        let shape = |color| engine::threat_made_by(position, color, mv).map(|threat| threat.shape);
        let is_win = matches!(line.score, Score::Win(_));
        let kind = is_win.then(|| WinKind::classify(position, &line.moves));
        let mut threats = engine::threat_moves(position, !mover).into_iter();
        let faces_a_three = threats.any(|threat| threat.shape == ThreatShape::OpenFour);
        match (kind, shape(mover), shape(!mover)) {
            (Some(WinKind::Immediate), ..) => Self::WinNow,
            (_, _, Some(ThreatShape::Five)) => Self::BlockTheFour,
            _ if capture_count(position, mv) > 0 => Self::Capture,
            (Some(WinKind::Fours), ..) => Self::WinByFours,
            (Some(WinKind::Threats), ..) => Self::WinByThreats,
            (Some(WinKind::Force), ..) => Self::Trap,
            (_, Some(own), _) if own.has_a_four() => Self::Four,
            _ if faces_a_three => Self::AnswerTheThree,
            (_, Some(_), _) => Self::Three,
            (_, _, Some(_)) => Self::TakeTheirPoint,
            _ => Self::Quiet,
        }
    }
}
