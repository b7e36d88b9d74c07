//! The grid with its stones, and the judging of each move.

use super::line::{LineWindow, Occupant};
use super::{DEFAULT_SIZE, Foul, Point, SIZES, find_foul};
use crate::rules::{Color, DrawBy, IllegalReason, Outcome, Rule, Setup, SetupError, Spot, WinBy};

/// Renju allows no pass among the first moves.
const MIN_STONES_TO_PASS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    rule: Rule,
    size: u8,
    stones: Vec<Option<Color>>,
    empty_count: usize,
    to_move: Color,
    last_was_pass: bool,
    /// The result and its deciding stones. A draw by a full board is not stored here.
    end: Option<(Outcome, Vec<Point>)>,
}

impl Position {
    pub fn from_setup(setup: &Setup) -> Result<Self, SetupError> {
        let size = setup.size.unwrap_or(DEFAULT_SIZE);
        if !SIZES.contains(&size) {
            return Err(SetupError::Size(size));
        }
        let empty_count = usize::from(size).pow(2);
        let mut position = Self {
            rule: setup.rule,
            size,
            stones: vec![None; empty_count],
            empty_count,
            to_move: setup.to_move,
            last_was_pass: false,
            end: None,
        };
        let mut placed = Vec::new();
        for (spot, color) in setup.iter_stones() {
            let Spot::Gomoku(point) = spot else {
                return Err(SetupError::OffBoard(spot));
            };
            match position.put_stone(point, color) {
                Err(IllegalReason::Occupied) => return Err(SetupError::DuplicateStone(spot)),
                Err(_) => return Err(SetupError::OffBoard(spot)),
                Ok(()) => placed.push((point, color)),
            }
        }
        // Only the finished board tells a five from a part of an overline.
        let five_of = |side| {
            let mut own = placed.iter().filter(|stone| stone.1 == side);
            own.find_map(|&(point, _)| position.five_through(point, side))
        };
        position.end = match (five_of(Color::Black), five_of(Color::White)) {
            (Some(_), Some(_)) => return Err(SetupError::BothHaveWon),
            (black, white) => black.or(white),
        };
        Ok(position)
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    pub fn to_move(&self) -> Color {
        self.to_move
    }

    /// The stones of the five or the foul that has ended the game.
    pub fn deciding_stones(&self) -> impl Iterator<Item = Point> {
        self.end.iter().flat_map(|(_, stones)| stones).copied()
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        Point::all(self.size)
    }

    pub fn free_points(&self) -> impl Iterator<Item = Point> {
        self.points().filter(|&at| self.stone_at(at).is_none())
    }

    pub fn stone_at(&self, point: Point) -> Option<Color> {
        self.stones[self.index(point)?]
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let full = (self.empty_count == 0).then_some(Outcome::Draw(DrawBy::FullBoard));
        self.end.as_ref().map(|&(outcome, _)| outcome).or(full)
    }

    pub fn can_pass(&self) -> bool {
        self.rule == Rule::Renju && self.stones.len() - self.empty_count >= MIN_STONES_TO_PASS
    }

    /// The foul that the side to move would commit here.
    pub fn foul(&self, point: Point) -> Option<Foul> {
        (self.to_move == Color::Black).then(|| self.black_foul(point))?
    }

    /// Where black would foul, whoever is to move.
    pub fn forbidden_points(&self) -> impl Iterator<Item = Point> {
        self.points()
            .filter(|&point| self.black_foul(point).is_some())
    }

    /// Places a stone, or passes. The game is then judged by this move alone.
    pub(in crate::rules) fn play(&mut self, point: Option<Point>) -> Result<(), IllegalReason> {
        let (mover, follows_pass) = (self.to_move, self.last_was_pass);
        let foul = point.and_then(|point| self.foul(point));
        self.play_unjudged(point)?;
        self.end = match (point, foul) {
            (_, Some(foul)) => Some((Outcome::Win(Color::White, WinBy::Foul), foul.stones)),
            (Some(point), None) => self.five_through(point, mover),
            (None, None) => follows_pass.then_some((Outcome::Draw(DrawBy::Passes), Vec::new())),
        };
        Ok(())
    }

    /// Like [`Self::play`], but does not look for a five, a foul or a draw.
    pub(in crate::rules) fn play_unjudged(
        &mut self,
        point: Option<Point>,
    ) -> Result<(), IllegalReason> {
        if let Some(point) = point {
            self.put_stone(point, self.to_move)?;
        }
        (self.to_move, self.last_was_pass) = (!self.to_move, point.is_none());
        Ok(())
    }

    /// Takes a stone off the board, and passes the turn like a move.
    pub(in crate::rules) fn clear(&mut self, point: Point) -> Result<(), IllegalReason> {
        let index = self.index(point).ok_or(IllegalReason::OffBoard)?;
        self.stones[index]
            .take()
            .ok_or(IllegalReason::NotOwnStone)?;
        self.empty_count += 1;
        (self.to_move, self.last_was_pass, self.end) = (!self.to_move, false, None);
        Ok(())
    }

    fn black_foul(&self, point: Point) -> Option<Foul> {
        let applies = self.rule == Rule::Renju && self.stones[self.index(point)?].is_none();
        applies.then(|| find_foul(point, self.size, &|at| self.occupant(at, Color::Black)))?
    }

    fn five_through(&self, point: Point, color: Color) -> Option<(Outcome, Vec<Point>)> {
        let lines = LineWindow::all_through(point, self.size, |at| self.occupant(at, color));
        let fives = lines.iter().filter(|line| line.is_five(self.rule, color));
        let stones: Vec<_> = fives.flat_map(|line| line.run_stones()).collect();
        (!stones.is_empty()).then_some((Outcome::Win(color, WinBy::Five), stones))
    }

    fn occupant(&self, point: Point, side: Color) -> Occupant {
        match self.stone_at(point) {
            None => Occupant::Empty,
            Some(color) if color == side => Occupant::Own,
            Some(_) => Occupant::Enemy,
        }
    }

    fn index(&self, point: Point) -> Option<usize> {
        let index = usize::from(point.column) * usize::from(self.size) + usize::from(point.row);
        point.is_within(self.size).then_some(index)
    }

    fn put_stone(&mut self, point: Point, color: Color) -> Result<(), IllegalReason> {
        let index = self.index(point).ok_or(IllegalReason::OffBoard)?;
        if self.stones[index].is_some() {
            return Err(IllegalReason::Occupied);
        }
        self.stones[index] = Some(color);
        self.empty_count -= 1;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::gomoku::Point;
    use crate::rules::gomoku::line::DIRECTIONS;
    use crate::rules::*;

    const BLACK_WINS: Option<Outcome> = Some(Outcome::Win(Color::Black, WinBy::Five));

    fn fives(size: u8) -> Vec<Vec<Point>> {
        let five = |start: Point, (right, up): (i8, i8)| -> Option<Vec<Point>> {
            let points = (0..5).map(|n| start.offset((right * n, up * n), size));
            points.collect()
        };
        let from = |start| DIRECTIONS.map(|direction| five(start, direction));
        Point::all(size).flat_map(from).flatten().collect()
    }

    #[test]
    fn every_five_wins_wherever_it_lies_and_whichever_stone_completes_it() {
        for size in [5, 15, 26] {
            for five in fives(size) {
                for last in &five {
                    let others = five.iter().filter(|&point| point != last);
                    let black: String = others.map(Point::to_string).collect();
                    let before = Position::with_stones(size, &black, "", Color::Black);
                    assert_eq!(before.outcome(), None);
                    let after = before.with_moves(&last.to_string());
                    assert_eq!(after.outcome(), BLACK_WINS, "{five:?}");
                    assert_eq!(after.deciding_stones().len(), 5);
                }
            }
        }
    }

    #[test]
    fn each_rule_judges_overlines_and_closed_fives_its_own_way() {
        // The winner under freestyle, standard, Renju and Caro, when e1 is played.
        for (own, other, mover, winners) in [
            ("b1 c1 d1 f1 g1", "", Color::Black, "b-w-"),
            ("b1 c1 d1 f1 g1", "", Color::White, "w-w-"),
            ("b1 c1 d1 f1", "a1 g1", Color::Black, "bbb-"),
            ("a1 b1 c1 d1", "f1", Color::Black, "bbbb"),
        ] {
            let stones = ByColor::from_own_and_other(mover, own, other);
            let position =
                Position::with_stones(15, stones[Color::Black], stones[Color::White], mover);
            let winner = |rule| {
                let outcome = position.with_rule(rule).with_moves("e1").outcome();
                outcome.map_or("-", |end| &end.result_code()[..1])
            };
            let actual: String = GameKind::Gomoku.rules().map(winner).collect();
            assert_eq!(actual, winners);
        }
    }

    #[test]
    fn only_renju_has_passes_after_three_moves_and_two_are_a_draw() {
        for (rule, moves) in [(Rule::Freestyle, "h8 h9 h10"), (Rule::Renju, "h8 h9")] {
            let refused = Position::from_moves(rule, moves).play(Move::PASS);
            assert_eq!(refused.unwrap_err().reason, IllegalReason::NoPassing);
        }
        let position = Position::from_moves(Rule::Renju, "h8h9h10passa1pass");
        assert_eq!(position.outcome(), None);
        assert_eq!(position.to_move(), Color::Black);
        let drawn = Outcome::Draw(DrawBy::Passes);
        assert_eq!(position.with_moves("PASS").outcome(), Some(drawn));
    }

    #[test]
    fn a_row_does_not_wrap_round_the_edge() {
        let position = Position::with_stones(15, "a13 a14 a15 b1", "", Color::Black);
        assert_eq!(position.with_moves("b2").outcome(), None);
    }

    #[test]
    fn a_refused_move_names_the_reason_and_changes_nothing() {
        let open = Position::from_moves(Rule::Freestyle, "h8");
        let won = Position::from_moves(Rule::Freestyle, "a1 b1 a2 b2 a3 b3 a4 b4 a5");
        for (position, word, reason) in [
            (&open, "h8", IllegalReason::Occupied),
            (&open, "p1", IllegalReason::OffBoard),
            (&open, "a16", IllegalReason::OffBoard),
            (&won, "b5", IllegalReason::GameOver),
        ] {
            let mut tried = position.clone();
            let mv = Rule::Freestyle.parse_move(word).unwrap();
            assert_eq!(tried.play(mv), Err(IllegalMove { mv, reason }));
            assert_eq!(&tried, position);
        }
    }

    #[test]
    fn impossible_set_ups_are_refused() {
        let rule = Rule::Freestyle;
        let spot = |word| rule.parse_spot(word).unwrap();
        for (size, black, white, error) in [
            (4, "", "", SetupError::Size(4)),
            (27, "", "", SetupError::Size(27)),
            (9, "j1", "", SetupError::OffBoard(spot("j1"))),
            (9, "a1", "a1", SetupError::DuplicateStone(spot("a1"))),
            (9, "a1a2a3a4a5", "b1b2b3b4b5", SetupError::BothHaveWon),
        ] {
            let spots = |text| rule.parse_spots(text).unwrap();
            let setup = Setup {
                size: Some(size),
                stones: ByColor::new(spots(black), spots(white)),
                ..Setup::start(rule)
            };
            assert_eq!(Position::try_from(&setup), Err(error));
        }
    }

    #[test]
    fn random_games_end_just_when_a_count_of_all_fives_says_so() {
        let mut draws = 0;
        for seed in 0..150 {
            let mut rng = fastrand::Rng::with_seed(seed);
            let size = rng.u8(5..9);
            let fives = fives(size);
            let mut position = Position::with_stones(size, "", "", Color::White);
            while let Some(mv) = rng.choice(position.legal_moves()) {
                let mover = position.to_move();
                position.play(mv).unwrap();
                let stone = |point| position.stone_at(Spot::Gomoku(point));
                let owned = |five: &Vec<Point>| five.iter().all(|&at| stone(at) == Some(mover));
                let expected = if fives.iter().any(owned) {
                    Some(Outcome::Win(mover, WinBy::Five))
                } else {
                    let full = Point::all(size).all(|at| stone(at).is_some());
                    draws += usize::from(full);
                    full.then_some(Outcome::Draw(DrawBy::FullBoard))
                };
                assert_eq!(position.outcome(), expected, "seed {seed}");
            }
        }
        assert!(draws > 0);
    }
}
