//! Explains why a move was bad, from a proved variation or from the board itself.

use super::{PositionalError, capture_count, position_after};
use crate::engine::{self, ThreatMove, ThreatShape};
use crate::record::{Annotation, Grade, MoveAim, Score, ScoredLine};
use crate::rules::gomoku::FoulKind;
use crate::rules::{Color, Move, Position, Spot, coded_enum};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MistakeReason {
    Foul(FoulKind),
    /// Holds the win's first move.
    MissedWin(WinKind, Move, WinLength),
    UnansweredFour,
    UnansweredThree,
    /// The opponent's next move makes this shape, and wins.
    AllowsFork(ThreatShape, Move),
    /// The opponent can make a four that black could block only on this forbidden point.
    ForbiddenBlock(Move),
    /// The opponent's next move captures this many stones, and wins.
    AllowsCapture(Move, usize),
    AllowsWin(WinKind, Move, WinLength),
    /// Holds the better move.
    Positional(PositionalError, Move),
    /// Before a swap, the move leaves this colour ahead. Holds a move that is more nearly level.
    Unbalanced(Color, Move),
    /// Nothing is proved or to be seen. Holds the better move, its score, and the played move's score.
    Weaker(Move, Score, Score),
}

impl MistakeReason {
    pub fn code(self) -> &'static str {
        match self {
            Self::Foul(_) => "foul",
            Self::MissedWin(..) => "missed-win",
            Self::UnansweredFour => "unanswered-four",
            Self::UnansweredThree => "unanswered-three",
            Self::AllowsFork(..) => "allows-double-threat",
            Self::ForbiddenBlock(_) => "forbidden-block",
            Self::AllowsCapture(..) => "allows-capture",
            Self::AllowsWin(..) => "allows-win",
            Self::Positional(error, _) => error.code(),
            Self::Unbalanced(..) => "unbalanced",
            Self::Weaker(..) => "weaker",
        }
    }
}

/// The length of a win, in the winner's moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum WinLength {
    Exactly(u16),
    /// There may be a shorter win.
    AtMost(u16),
}

impl WinLength {
    /// For a win of `plies` by the side to move. Only threats leave the defender a choice that the
    /// solver, which does not look for the shortest win, may have answered slowly.
    fn new(position: &Position, kind: WinKind, plies: u16) -> Self {
        let is_shortest = || match engine::short_forced_line(position) {
            Some(shortest) => shortest.score == Score::Win(plies),
            None => usize::from(plies) <= engine::SHORT_LINE_PLIES + 2,
        };
        match kind != WinKind::Threats || is_shortest() {
            true => Self::Exactly(plies.div_ceil(2)),
            false => Self::AtMost(plies.div_ceil(2)),
        }
    }
}

coded_enum! {
    /// The kind of a forced win.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub(crate) enum WinKind {
        Immediate = "at-once",
        Fours = "by-fours",
        Threats = "by-threats",
        /// Any longer win in Watermelon Chess.
        Force = "by-force",
    }
}

impl WinKind {
    /// Classifies a winning variation for the side to move.
    pub fn classify(position: &Position, moves: &[Move]) -> Self {
        let is_four = |(at, mv): (Position, Move)| {
            engine::threat_made_by(&at, at.to_move(), mv)
                .is_some_and(|threat| threat.shape.has_a_four())
        };
        let mut own_moves = positions_and_moves(position, moves).step_by(2);
        match moves {
            [_] if position_after(position, moves[0]).outcome().is_some() => Self::Immediate,
            _ if position.rule().is_watermelon() => Self::Force,
            // A truncated variation may continue with moves that are not fours.
            _ if ends_the_game(position, moves) && own_moves.all(is_four) => Self::Fours,
            _ => Self::Threats,
        }
    }
}

/// Why a move was bad, and what to draw on the board to show it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MistakeExplanation {
    pub reason: MistakeReason,
    /// The position in which `sequence` starts: the one before the move, or the one after it.
    pub from: Position,
    pub sequence: Vec<Move>,
    /// The stones to highlight.
    pub stones: Vec<Spot>,
}

impl MistakeExplanation {
    /// `None` for a move that was good enough, unless it hastened the end of a lost game.
    pub fn for_annotation(position: &Position, annotation: &Annotation) -> Option<Self> {
        let (played, best) = (&annotation.played, &annotation.best);
        let without_stones = |reason, from, sequence| Self {
            reason,
            from,
            sequence,
            stones: Vec::new(),
        };
        match (annotation.grade, best.score) {
            (Grade::Best, _) => None,
            (Grade::Good, _) if annotation.aim == MoveAim::Balance => None,
            _ if annotation.aim == MoveAim::Balance => {
                let mover = position.to_move();
                let ahead = if played.score.win_chance() > 0.5 {
                    mover
                } else {
                    !mover
                };
                let reason = MistakeReason::Unbalanced(ahead, best.moves[0]);
                let from = position_after(position, annotation.mv());
                Some(without_stones(reason, from, Vec::new()))
            }
            (Grade::Good, _) => Self::for_losing_line(position, played),
            (_, Score::Win(plies)) => {
                let kind = WinKind::classify(position, &best.moves);
                let length = WinLength::new(position, kind, plies);
                let reason = MistakeReason::MissedWin(kind, best.moves[0], length);
                Some(without_stones(reason, position.clone(), best.moves.clone()))
            }
            _ => Self::for_losing_line(position, played)
                .or_else(|| Self::for_positional_error(position, annotation))
                .or_else(|| {
                    // In Watermelon Chess the better move may need the stone that has just moved.
                    let from = match position.rule().is_watermelon() {
                        true => position.clone(),
                        false => position_after(position, annotation.mv()),
                    };
                    let reason = MistakeReason::Weaker(best.moves[0], best.score, played.score);
                    Some(without_stones(reason, from, Vec::new()))
                }),
        }
    }

    fn for_positional_error(position: &Position, annotation: &Annotation) -> Option<Self> {
        let (error, stones) = PositionalError::find(position, annotation)?;
        Some(Self {
            reason: MistakeReason::Positional(error, annotation.best.moves[0]),
            from: position_after(position, annotation.mv()),
            sequence: Vec::from_iter(error.reply()),
            stones,
        })
    }

    /// Explains how `played` loses. `None` unless it is proved to lose.
    pub fn for_losing_line(position: &Position, played: &ScoredLine) -> Option<Self> {
        let (Score::Loss(plies), [mv, sequence @ ..]) = (played.score, &played.moves[..]) else {
            return None;
        };
        let from = position_after(position, *mv);
        let (reason, stones) = match position.foul(*mv) {
            Some(foul) => (
                MistakeReason::Foul(foul.kind),
                foul.stones.into_iter().map(Spot::Gomoku).collect(),
            ),
            None => explain_refutation(&from, sequence, plies - 1)?,
        };
        Some(Self {
            reason,
            from,
            sequence: sequence.into(),
            stones,
        })
    }
}

fn explain_refutation(
    position: &Position,
    line: &[Move],
    plies: u16,
) -> Option<(MistakeReason, Vec<Spot>)> {
    use {MistakeReason::*, ThreatShape::*};
    let first = *line.first()?;
    let (shape, stones) = match engine::threat_made_by(position, position.to_move(), first) {
        Some(ThreatMove { shape, stones, .. }) => (Some(shape), stones),
        None => (None, Vec::new()),
    };
    let captures = capture_count(position, first);
    Some(match (shape, forbidden_blocking_move(position, line)) {
        (Some(Five), _) => (UnansweredFour, stones),
        (Some(OpenFour), _) => (UnansweredThree, stones),
        (Some(fork @ (DoubleThree | FourThree | DoubleFour)), _) => {
            (AllowsFork(fork, first), stones)
        }
        (_, Some(block)) => (ForbiddenBlock(block), Vec::from_iter(block.target())),
        _ if captures > 0 => (AllowsCapture(first, captures), stones),
        _ => {
            let kind = WinKind::classify(position, line);
            let length = WinLength::new(position, kind, plies);
            (AllowsWin(kind, first, length), Vec::new())
        }
    })
}

/// The blocking move, if the variation ends with a single four that black is forbidden to block.
pub(super) fn forbidden_blocking_move(position: &Position, line: &[Move]) -> Option<Move> {
    let (before_block, _) = positions_and_moves(position, line).nth(line.len().checked_sub(2)?)?;
    let mut fives = engine::threat_moves(&before_block, !before_block.to_move());
    fives.retain(|threat| threat.shape == ThreatShape::Five);
    let block = fives.pop().filter(|_| fives.is_empty())?.mv;
    before_block.foul(block).map(|_| block)
}

/// Each move with the position before it.
pub(super) fn positions_and_moves(
    position: &Position,
    moves: &[Move],
) -> impl Iterator<Item = (Position, Move)> {
    moves.iter().scan(position.clone(), |at, &mv| {
        let next = position_after(at, mv);
        Some((std::mem::replace(at, next), mv))
    })
}

pub(super) fn ends_the_game(position: &Position, moves: &[Move]) -> bool {
    let play = |at, &mv| position_after(&at, mv);
    let end = moves.iter().fold(position.clone(), play);
    end.outcome().is_some()
}
