//! What a Gomoku move did wrong on the board, where nothing is proved.
//!
//! The search says which move was better and how the opponent replies. Every statement about those
//! three moves is read from the lines of stones before and after them.

use crate::engine::{self, LineShape, StoneLine, ThreatShape};
use crate::record::Annotation;
use crate::rules::gomoku::Point;
use crate::rules::{Color, Move, Position, Spot};

/// "Reply" is the opponent's best answer, and "better" is the move that should have been played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PositionalError {
    /// The move and the better one block the same line, from opposite ends.
    WrongEnd(LineShape),
    /// The same, where one of them is in a gap or both are on one side.
    WrongBlock(LineShape),
    /// The reply blocks the move's threat, and makes one of its own.
    Counterattack {
        made: LineShape,
        reply: Move,
        counter: LineShape,
    },
    /// The reply blocks the move's threat, and no double threat is then possible.
    WastedThreat { made: LineShape, reply: Move },
    /// The better move blocks a line and makes one, and the move does not do both.
    MissedDoublePurpose { blocked: LineShape, made: LineShape },
    /// The better move makes this threat, and the move makes none.
    LostInitiative(LineShape),
    /// The reply makes two lines, which the better move prevents.
    AllowsCrossing { reply: Move, shapes: [LineShape; 2] },
    /// The reply makes a threat of a line that the better move blocks.
    AllowsThreat { reply: Move, shape: LineShape },
    /// The better move makes two lines, and the move does not.
    MissedCrossing([LineShape; 2]),
    /// The better move blocks a line that the move leaves.
    LeavesLine(LineShape),
    /// The move is on one of the two outer lines, and the better one on none of the outer four.
    NearEdge,
    /// The move makes and blocks nothing, and unlike the better one has no stone within two points.
    FarFromStones,
}

impl PositionalError {
    pub fn code(self) -> &'static str {
        match self {
            Self::WrongEnd(_) => "wrong-end",
            Self::WrongBlock(_) => "wrong-block",
            Self::Counterattack { .. } => "counterattack",
            Self::WastedThreat { .. } => "wasted-threat",
            Self::MissedDoublePurpose { .. } => "missed-double-purpose",
            Self::LostInitiative(_) => "lost-initiative",
            Self::AllowsCrossing { .. } => "allows-crossing",
            Self::AllowsThreat { .. } => "allows-threat",
            Self::MissedCrossing(_) => "missed-crossing",
            Self::LeavesLine(_) => "leaves-line",
            Self::NearEdge => "near-edge",
            Self::FarFromStones => "far-from-stones",
        }
    }

    /// The reply, if the error names it.
    pub fn reply(self) -> Option<Move> {
        match self {
            Self::Counterattack { reply, .. }
            | Self::WastedThreat { reply, .. }
            | Self::AllowsCrossing { reply, .. }
            | Self::AllowsThreat { reply, .. } => Some(reply),
            _ => None,
        }
    }

    /// The first error that fits, with the stones of the lines that it names.
    pub fn find(position: &Position, annotation: &Annotation) -> Option<(Self, Vec<Spot>)> {
        let played = MoveEffect::new(position, annotation.mv())?;
        let better = MoveEffect::new(position, annotation.best.moves[0])?;
        let reply = annotation.played.moves.get(1);
        let reply = reply.and_then(|&mv| MoveEffect::new(&played.after, mv));
        let with_reply = |check: ReplyCheck| check(&played, &better, reply.as_ref()?);
        let (error, stones) = with_reply(answered_threat)
            .or_else(|| missed_double_purpose(&played, &better).filter(|_| better.is_threat()))
            .or_else(|| wrong_block(&played, &better))
            .or_else(|| lost_initiative(&played, &better))
            .or_else(|| with_reply(allows_crossing))
            .or_else(|| with_reply(allows_threat))
            .or_else(|| missed_double_purpose(&played, &better))
            .or_else(|| missed_crossing(&played, &better))
            .or_else(|| leaves_line(&played, &better))
            .or_else(|| near_edge(&played, &better))
            .or_else(|| far_from_stones(&played, &better))?;
        let mut spots = Vec::from_iter(stones.into_iter().map(Spot::Gomoku));
        // The better move and the reply have marks of their own.
        spots.retain(|&spot| played.after.stone_at(spot).is_some());
        Some((error, spots))
    }
}

type Finding = Option<(PositionalError, Vec<Point>)>;
type ReplyCheck = fn(&MoveEffect, &MoveEffect, &MoveEffect) -> Finding;

/// What a stone does to both sides' lines.
struct MoveEffect {
    point: Point,
    after: Position,
    /// The strongest new line in each direction, the strongest first.
    made: Vec<StoneLine>,
    /// The opponent's lines that it blocks, the strongest first.
    blocked: Vec<StoneLine>,
}

impl MoveEffect {
    /// `None` unless `mv` places a stone, and the game goes on.
    fn new(position: &Position, mv: Move) -> Option<Self> {
        let (point, mover, mut after) = (mv.point()?, position.to_move(), position.clone());
        after.play(mv).ok().filter(|_| after.outcome().is_none())?;
        let mut made = Vec::<StoneLine>::new();
        for line in engine::stone_lines(&after, mover) {
            let is_new_direction = made.iter().all(|it| it.direction() != line.direction());
            if line.stones.contains(&point) && is_new_direction {
                made.push(line);
            }
        }
        let remaining = engine::stone_lines(&after, !mover);
        let mut blocked = engine::stone_lines(position, !mover);
        blocked.retain(|line| line.steps_to(point).is_some() && !remaining.contains(line));
        Some(Self {
            point,
            after,
            made,
            blocked,
        })
    }

    fn threat(&self) -> Option<&StoneLine> {
        self.made.first().filter(|line| line.shape.is_threat())
    }

    fn is_threat(&self) -> bool {
        self.threat().is_some()
    }

    fn distance_to_edge(&self) -> Option<u8> {
        let (Point { column, row }, last) = (self.point, self.after.size()? - 1);
        Some(column.min(row).min(last - column).min(last - row))
    }

    fn has_stone_nearby(&self) -> bool {
        let stones = [Color::Black, Color::White].map(|color| self.after.stones(color));
        stones.into_iter().flatten().any(|spot| {
            matches!(spot, Spot::Gomoku(other) if other != self.point
                && other.column.abs_diff(self.point.column) <= 2
                && other.row.abs_diff(self.point.row) <= 2)
        })
    }

    fn crossing(&self) -> Option<([LineShape; 2], Vec<Point>)> {
        let [first, second] = self.made.first_chunk()?;
        Some(([first.shape, second.shape], stones_of(first, second)))
    }
}

fn stones_of(first: &StoneLine, second: &StoneLine) -> Vec<Point> {
    [&first.stones[..], &second.stones].concat()
}

fn answered_threat(played: &MoveEffect, _: &MoveEffect, answer: &MoveEffect) -> Finding {
    let threat = played.threat().filter(|it| answer.blocked.contains(it))?;
    let (made, reply) = (threat.shape, answer.point.into());
    if let Some(line) = answer.threat() {
        let error = PositionalError::Counterattack {
            made,
            reply,
            counter: line.shape,
        };
        return Some((error, stones_of(threat, line)));
    }
    let follow_ups = engine::threat_moves(&answer.after, answer.after.to_move());
    let is_wasted = follow_ups.iter().all(|it| it.shape <= ThreatShape::Four);
    let error = PositionalError::WastedThreat { made, reply };
    is_wasted.then(|| (error, threat.stones.clone()))
}

fn wrong_block(played: &MoveEffect, better: &MoveEffect) -> Finding {
    let line = played.blocked.first()?;
    if !better.blocked.contains(line) {
        return None;
    }
    let steps = [played.point, better.point].map(|point| line.steps_to(point));
    let last = line.steps_to(*line.stones.last()?);
    let error = match steps[0].min(steps[1]) < Some(0) && steps[0].max(steps[1]) > last {
        true => PositionalError::WrongEnd(line.shape),
        false => PositionalError::WrongBlock(line.shape),
    };
    Some((error, line.stones.clone()))
}

fn missed_double_purpose(played: &MoveEffect, better: &MoveEffect) -> Finding {
    let (blocked, made) = (better.blocked.first()?, better.made.first()?);
    let attacks_less = played.made.is_empty() || better.is_threat() && !played.is_threat();
    let error = PositionalError::MissedDoublePurpose {
        blocked: blocked.shape,
        made: made.shape,
    };
    (attacks_less || played.blocked.is_empty()).then(|| (error, stones_of(blocked, made)))
}

fn lost_initiative(played: &MoveEffect, better: &MoveEffect) -> Finding {
    let threat = better.threat().filter(|_| !played.is_threat())?;
    let error = PositionalError::LostInitiative(threat.shape);
    Some((error, threat.stones.clone()))
}

fn allows_crossing(_: &MoveEffect, better: &MoveEffect, answer: &MoveEffect) -> Finding {
    let ((shapes, stones), reply) = (answer.crossing()?, answer.point.into());
    let instead = MoveEffect::new(&better.after, reply);
    let is_prevented =
        better.point == answer.point || instead.is_some_and(|instead| instead.crossing().is_none());
    is_prevented.then_some((PositionalError::AllowsCrossing { reply, shapes }, stones))
}

fn allows_threat(_: &MoveEffect, better: &MoveEffect, answer: &MoveEffect) -> Finding {
    let (threat, reply) = (answer.threat()?, answer.point.into());
    let is_start = |line: &StoneLine| line.stones.iter().all(|it| threat.stones.contains(it));
    let instead = MoveEffect::new(&better.after, reply);
    let is_prevented = better.blocked.iter().any(is_start)
        && instead.is_none_or(|instead| !instead.made.contains(threat));
    let shape = threat.shape;
    let error = PositionalError::AllowsThreat { reply, shape };
    is_prevented.then(|| (error, threat.stones.clone()))
}

fn missed_crossing(played: &MoveEffect, better: &MoveEffect) -> Finding {
    let (shapes, stones) = better.crossing().filter(|_| played.crossing().is_none())?;
    Some((PositionalError::MissedCrossing(shapes), stones))
}

fn leaves_line(played: &MoveEffect, better: &MoveEffect) -> Finding {
    let left = engine::stone_lines(&played.after, played.after.to_move());
    let line = better.blocked.iter().find(|line| left.contains(line))?;
    Some((PositionalError::LeavesLine(line.shape), line.stones.clone()))
}

fn near_edge(played: &MoveEffect, better: &MoveEffect) -> Finding {
    let is_near = played.distance_to_edge()? <= 1 && better.distance_to_edge()? >= 4;
    (is_near && !played.is_threat() && played.blocked.is_empty())
        .then(|| (PositionalError::NearEdge, vec![played.point]))
}

fn far_from_stones(played: &MoveEffect, better: &MoveEffect) -> Finding {
    let has_no_effect = played.made.is_empty() && played.blocked.is_empty();
    (has_no_effect && !played.has_stone_nearby() && better.has_stone_nearby())
        .then(|| (PositionalError::FarFromStones, vec![played.point]))
}

#[cfg(test)]
mod tests {
    use super::LineShape::*;
    use super::PositionalError::*;
    use super::*;
    use crate::record::{Grade, MoveAim, Score, ScoredLine};
    use crate::rules::Rule;

    fn mv(word: &str) -> Move {
        Rule::Freestyle.parse_move(word).unwrap()
    }

    /// The error of Black's move and its reply, with the marked stones.
    fn error(
        black: &str,
        white: &str,
        played: &str,
        better: &str,
    ) -> Option<(PositionalError, String)> {
        let line = |moves| ScoredLine {
            moves: Rule::Freestyle.parse_moves(moves).unwrap(),
            score: Score::Chance(0.5),
        };
        let annotation = Annotation {
            grade: Grade::Mistake,
            played: line(played),
            best: line(better),
            aim: MoveAim::Win,
        };
        let position = Position::with_stones(15, black, white, Color::Black);
        let (error, stones) = PositionalError::find(&position, &annotation)?;
        let mut stones = Vec::from_iter(stones.iter().map(Spot::to_string));
        stones.sort();
        Some((error, stones.join(" ")))
    }

    #[test]
    #[rustfmt::skip]
    fn each_error_is_found_with_its_stones() {
        for (black, white, played, better, expected, stones) in [
            ("a1", "g8 h8 i8", "f8 o1", "j8", WrongEnd(OpenThree), "g8 h8 i8"),
            ("a1", "f8 h8 i8", "g8 o1", "j8", WrongBlock(OpenThree), "f8 h8 i8"),
            ("g8 h8 i8", "f8", "j8 k8", "c3", WastedThreat { made: Four, reply: mv("k8") }, "g8 h8 i8 j8"),
            ("g8 h8", "j6 j7", "i8 j8", "c3", Counterattack { made: OpenThree, reply: mv("j8"), counter: OpenThree }, "g8 h8 i8 j6 j7"),
            ("j6 j7", "g8 h8 i8", "f8 o1", "j8", MissedDoublePurpose { blocked: OpenThree, made: OpenThree }, "g8 h8 i8 j6 j7"),
            ("g8 h8", "o1", "a1 i8", "i8", LostInitiative(OpenThree), "g8 h8"),
            ("o1", "g8 h8 i6", "a1 i8", "i8", AllowsCrossing { reply: mv("i8"), shapes: [OpenThree, OpenTwo] }, "g8 h8 i6"),
            ("o1", "g8 h8", "a1 i8", "f8", AllowsThreat { reply: mv("i8"), shape: OpenThree }, "g8 h8"),
            ("h8 i6", "o1", "a1 o15", "i8", MissedCrossing([OpenTwo; 2]), "h8 i6"),
            ("o1", "g8 h8", "a1 o15", "i8", LeavesLine(OpenTwo), "g8 h8"),
            ("o1", "h8", "b8 o15", "i9", NearEdge, "b8"),
            ("o1", "h8", "c8 o15", "i9", FarFromStones, "c8"),
        ] {
            assert_eq!(error(black, white, played, better), Some((expected, stones.into())));
        }
    }

    #[test]
    fn no_error_is_named_that_the_board_does_not_show() {
        // The four prepares a four-three at j6.
        assert_eq!(error("g8 h8 i8 j9 g3 h4 i5", "f8 f2", "j8 k8", "c13"), None);
        // The reply ignores the three.
        assert_eq!(error("g8 h8", "a2 a3 a4", "i8 a5", "c13"), None);
        // The better move leaves the same crossing.
        assert_eq!(error("o1", "g8 h8 i6", "a1 i8", "c13"), None);
        // The better move is near the edge too, and the move has a neighbour.
        assert_eq!(error("o1", "c7", "b8 o15", "d8"), None);
    }
}
