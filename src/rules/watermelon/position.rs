//! A Watermelon position with its colours, and the history that the draw rules need.

use std::fmt;

use super::{MAX_STONES, MIN_STONES, POINT_COUNT, Point, PointSet, RelativeBoard, Slide};
use crate::rules::{
    ByColor, Coded, Color, DrawBy, IllegalReason, Outcome, Rule, Setup, SetupError, Spot, WinBy,
};

/// The number of plies without a capture that draws the game.
pub(crate) const NO_CAPTURE_LIMIT: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    stones: RelativeBoard,
    to_move: Color,
    /// The positions since the last capture, oldest first, without this one.
    history: Vec<RelativeBoard>,
}

impl Position {
    pub fn from_setup(setup: &Setup) -> Result<Self, SetupError> {
        if setup.size.is_some() {
            return Err(SetupError::FixedSize);
        }
        let mut sides = ByColor::<PointSet>::default();
        for (spot, color) in setup.iter_stones() {
            let Spot::Watermelon(point) = spot else {
                return Err(SetupError::OffBoard(spot));
            };
            if (sides[color] | sides[!color]).contains(point) {
                return Err(SetupError::DuplicateStone(spot));
            }
            sides[color] = sides[color] | point.into();
            if sides[color].len() > MAX_STONES {
                return Err(SetupError::TooManyStones(color));
            }
        }
        let stones = RelativeBoard {
            mover: sides[setup.to_move],
            opponent: sides[!setup.to_move],
        };
        if stones.mover.len().max(stones.opponent.len()) < MIN_STONES {
            return Err(SetupError::BothHaveWon);
        }
        if let Some(point) = stones.stones_without_liberty().into_iter().next() {
            return Err(SetupError::NoLiberty(Spot::Watermelon(point)));
        }
        Ok(Self {
            stones,
            to_move: setup.to_move,
            history: Vec::new(),
        })
    }

    pub fn stones(&self) -> RelativeBoard {
        self.stones
    }

    pub fn to_move(&self) -> Color {
        self.to_move
    }

    pub fn history(&self) -> &[RelativeBoard] {
        &self.history
    }

    pub fn stones_of(&self, color: Color) -> PointSet {
        ByColor::from_own_and_other(self.to_move, self.stones.mover, self.stones.opponent)[color]
    }

    pub fn stone_at(&self, point: Point) -> Option<Color> {
        Color::all().find(|&color| self.stones_of(color).contains(point))
    }

    /// How often this position has come up before, with the same side to move.
    pub fn repetitions(&self) -> usize {
        let same_side = self.history.iter().rev().skip(1).step_by(2);
        same_side.filter(|&&seen| seen == self.stones).count()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if let Some(loser) = Color::all().find(|&color| self.stones_of(color).len() < MIN_STONES) {
            Some(Outcome::Win(!loser, WinBy::Capture))
        } else if self.repetitions() >= 2 {
            Some(Outcome::Draw(DrawBy::Repetition))
        } else {
            (self.history.len() >= NO_CAPTURE_LIMIT).then_some(Outcome::Draw(DrawBy::NoCapture))
        }
    }

    /// The position after a slide that is known to be legal.
    pub fn after(&self, slide: Slide) -> Self {
        let stones = self.stones.after(slide);
        let history = if stones.mover == self.stones.opponent {
            [self.history.as_slice(), &[self.stones]].concat()
        } else {
            Vec::new()
        };
        Self {
            stones,
            to_move: !self.to_move,
            history,
        }
    }

    pub(in crate::rules) fn slide(&mut self, slide: Slide) -> Result<(), IllegalReason> {
        if !self.stones.mover.contains(slide.from) {
            Err(IllegalReason::NotOwnStone)
        } else if !self.stones.free_points().contains(slide.to) {
            Err(IllegalReason::Occupied)
        } else if !slide.from.neighbours().contains(slide.to) {
            Err(IllegalReason::NotAdjacent)
        } else {
            *self = self.after(slide);
            Ok(())
        }
    }
}

/// Reads a diagram: `b`, `w` or `.` for each point, a space, and `b` or `w` for the side to move.
pub(crate) fn parse_diagram(text: &str) -> Result<Setup, SetupError> {
    let color = |letter: u8| match letter.to_ascii_lowercase() {
        b'b' => Ok(Color::Black),
        b'w' => Ok(Color::White),
        _ => Err(SetupError::Diagram),
    };
    let words: Vec<_> = text.split_whitespace().map(str::as_bytes).collect();
    let [points, &[to_move]] = words[..] else {
        return Err(SetupError::Diagram);
    };
    if points.len() != usize::from(POINT_COUNT) {
        return Err(SetupError::Diagram);
    }
    let mut stones = ByColor::<Vec<Spot>>::default();
    for (point, &letter) in PointSet::ALL.into_iter().zip(points) {
        if letter != b'.' {
            stones[color(letter)?].push(Spot::Watermelon(point));
        }
    }
    Ok(Setup {
        rule: Rule::Watermelon,
        size: None,
        stones,
        to_move: color(to_move)?,
    })
}

/// Writes the diagram that [`parse_diagram`] reads.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |color| ByColor::new('b', 'w')[color];
        for point in PointSet::ALL {
            write!(f, "{}", self.stone_at(point).map_or('.', letter))?;
        }
        write!(f, " {}", letter(self.to_move))
    }
}

#[cfg(test)]
mod tests {
    use super::parse_diagram;
    use crate::rules::*;

    fn as_watermelon(position: &Position) -> &watermelon::Position {
        let PositionKind::Watermelon(board) = position.kind() else {
            panic!("not Watermelon Chess")
        };
        board
    }

    fn diagram_after(diagram: &str, moves: &str) -> String {
        as_watermelon(&Position::from_diagram(diagram).with_moves(moves)).to_string()
    }

    #[test]
    fn a_surrounded_group_is_taken_whole() {
        let after = diagram_after("wwb....www.b....b.... b", "16-12");
        assert_eq!(after, "..b....www.bb........ w");
    }

    #[test]
    fn two_groups_fall_to_one_move() {
        let after = diagram_after("bwb...www.bw....b.... b", "16-12");
        assert_eq!(after, "b.b...www.b.b........ w");
    }

    #[test]
    fn the_point_just_left_is_a_liberty() {
        let after = diagram_after("wb....www..b....b.... b", "1-12");
        assert_eq!(after, "w.....www..bb...b.... w");
    }

    #[test]
    fn fewer_than_three_stones_lose() {
        let position = Position::from_diagram("wb....ww...b....b.... b").with_moves("16-12");
        let won = Outcome::Win(Color::Black, WinBy::Capture);
        assert_eq!(position.outcome(), Some(won));
        assert!(position.legal_moves().is_empty());
    }

    #[test]
    fn the_third_occurrence_of_a_position_draws() {
        let twice = Position::from_moves(Rule::Watermelon, "1-0 7-6 0-1 6-7 1-0 7-6 0-1");
        assert_eq!(twice.outcome(), None);
        let drawn = Outcome::Draw(DrawBy::Repetition);
        assert_eq!(twice.with_moves("6-7").outcome(), Some(drawn));
    }

    #[test]
    fn illegal_slides_name_the_reason() {
        for (word, reason) in [
            ("7-6", IllegalReason::NotOwnStone),
            ("20-17", IllegalReason::NotOwnStone),
            ("1-2", IllegalReason::Occupied),
            ("1-20", IllegalReason::NotAdjacent),
        ] {
            let mv = Rule::Watermelon.parse_move(word).unwrap();
            let refusal = Position::start(Rule::Watermelon).play(mv);
            assert_eq!(refusal, Err(IllegalMove { mv, reason }));
        }
    }

    #[test]
    fn impossible_diagrams_are_refused() {
        use SetupError::*;
        let zero = Rule::Watermelon.parse_spot("0").unwrap();
        for (diagram, error) in [
            (".bbbbb.wwwww.b.w.....", Diagram),
            (".bbbbb.wwwww.b.w.... b", Diagram),
            (".bbbbb.wwwww.b.x..... b", Diagram),
            ("bbbbbb.wwwww.b.w..... b", TooManyStones(Color::Black)),
            ("wb....www..bb........ b", NoLiberty(zero)),
            ("b.....w.............. b", BothHaveWon),
        ] {
            let position = parse_diagram(diagram).and_then(|setup| Position::try_from(&setup));
            assert_eq!(position, Err(error), "{diagram}");
        }
    }

    #[test]
    fn random_games_leave_every_group_a_liberty_and_stop_after_a_hundred_quiet_plies() {
        let mut limits_reached = 0;
        for seed in 0..100 {
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut position = Position::start(Rule::Watermelon);
            let mut quiet = 0;
            while let Some(mv) = rng.choice(position.legal_moves()) {
                assert!(quiet < 100);
                let victim = !position.to_move();
                let before = position.stones(victim);
                position.play(mv).unwrap();
                let is_capture = position.stones(victim) != before;
                quiet = if is_capture { 0 } else { quiet + 1 };
                let stones = as_watermelon(&position).stones();
                assert!(stones.stones_without_liberty().is_empty());
            }
            if position.outcome().unwrap() == Outcome::Draw(DrawBy::NoCapture) {
                assert_eq!(quiet, 100);
                limits_reached += 1;
            }
        }
        assert!(limits_reached > 0);
    }
}
