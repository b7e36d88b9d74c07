//! The grid with its stones, and the judging of fives.

use std::iter::successors;

use super::{Point, SIZES, USUAL_SIZE};
use crate::rules::{BadSetup, Color, DrawBy, Obstacle, Outcome, Setup, Spot, WinBy};

const LINES: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    size: u8,
    stones: Vec<Option<Color>>,
    free: usize,
    to_move: Color,
    /// The winning stones; empty while nobody has won.
    five: Vec<Point>,
}

impl Position {
    pub fn set_up(setup: &Setup) -> Result<Self, BadSetup> {
        let size = setup.size.unwrap_or(USUAL_SIZE);
        if !SIZES.contains(&size) {
            return Err(BadSetup::Size(size));
        }
        let free = usize::from(size).pow(2);
        let mut position = Self {
            size,
            stones: vec![None; free],
            free,
            to_move: setup.to_move,
            five: Vec::new(),
        };
        for (spot, color) in setup.each_stone() {
            let Spot::Grid(point) = spot else {
                return Err(BadSetup::OffBoard(spot));
            };
            let winner = position.winner();
            match position.put(point, color) {
                Err(Obstacle::Occupied) => return Err(BadSetup::Twice(spot)),
                Err(_) => return Err(BadSetup::OffBoard(spot)),
                Ok(()) if winner.is_some() && winner != position.winner() => {
                    return Err(BadSetup::BothHaveWon);
                }
                Ok(()) => {}
            }
        }
        Ok(position)
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    pub fn to_move(&self) -> Color {
        self.to_move
    }

    pub fn five(&self) -> &[Point] {
        &self.five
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
        match self.winner() {
            Some(winner) => Some(Outcome::Win(winner, WinBy::Five)),
            None => (self.free == 0).then_some(Outcome::Draw(DrawBy::FullBoard)),
        }
    }

    pub(in crate::rules) fn place(&mut self, point: Point) -> Result<(), Obstacle> {
        self.put(point, self.to_move)?;
        self.to_move = !self.to_move;
        Ok(())
    }

    fn winner(&self) -> Option<Color> {
        self.stone_at(*self.five.first()?)
    }

    fn index(&self, point: Point) -> Option<usize> {
        let index = usize::from(point.column) * usize::from(self.size) + usize::from(point.row);
        point.is_within(self.size).then_some(index)
    }

    fn put(&mut self, point: Point, color: Color) -> Result<(), Obstacle> {
        let index = self.index(point).ok_or(Obstacle::OffBoard)?;
        if self.stones[index].is_some() {
            return Err(Obstacle::Occupied);
        }
        self.stones[index] = Some(color);
        self.free -= 1;

        let runs = LINES.map(|line| self.run(point, line, color));
        let winning: Vec<_> = runs.into_iter().filter(|run| run.len() >= 5).collect();
        if !winning.is_empty() {
            self.five = winning.concat();
        }
        Ok(())
    }

    /// The unbroken row of `color` through `point`, from end to end.
    fn run(&self, point: Point, (right, up): (i8, i8), color: Color) -> Vec<Point> {
        let walk = |from, step| {
            successors(Some(from), move |at: &Point| at.step(step, self.size))
                .take_while(move |&at| self.stone_at(at) == Some(color))
        };
        let end = walk(point, (-right, -up)).last().unwrap_or(point);
        walk(end, (right, up)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::LINES;
    use crate::rules::gomoku::Point;
    use crate::rules::*;

    const BLACK_WINS: Option<Outcome> = Some(Outcome::Win(Color::Black, WinBy::Five));

    fn fives(size: u8) -> Vec<Vec<Point>> {
        let five = |start: Point, (right, up): (i8, i8)| -> Option<Vec<Point>> {
            (0..5)
                .map(|n| start.step((right * n, up * n), size))
                .collect()
        };
        let from = |start| LINES.into_iter().filter_map(move |line| five(start, line));
        Point::all(size).flat_map(from).collect()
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
                    let after = before.then(&last.to_string());
                    assert_eq!(after.outcome(), BLACK_WINS, "{five:?}");
                    assert_eq!(after.winning_line().len(), 5);
                }
            }
        }
    }

    #[test]
    fn six_in_a_row_wins_in_freestyle() {
        let position = Position::with_stones(15, "a1 b1 c1 e1 f1", "", Color::Black).then("d1");
        assert_eq!(position.outcome(), BLACK_WINS);
        assert_eq!(position.winning_line().len(), 6);
    }

    #[test]
    fn a_row_does_not_wrap_round_the_edge() {
        let position = Position::with_stones(15, "a13 a14 a15 b1", "", Color::Black).then("b2");
        assert_eq!(position.outcome(), None);
    }

    #[test]
    fn a_refused_move_names_its_obstacle_and_changes_nothing() {
        let open = Position::after(Rule::Freestyle, "h8");
        let won = Position::after(Rule::Freestyle, "a1 b1 a2 b2 a3 b3 a4 b4 a5");
        for (position, word, obstacle) in [
            (&open, "h8", Obstacle::Occupied),
            (&open, "p1", Obstacle::OffBoard),
            (&open, "a16", Obstacle::OffBoard),
            (&won, "b5", Obstacle::GameOver),
        ] {
            let mut tried = position.clone();
            let mv = Rule::Freestyle.parse_move(word).unwrap();
            assert_eq!(tried.play(mv), Err(IllegalMove { mv, obstacle }));
            assert_eq!(&tried, position);
        }
    }

    #[test]
    fn impossible_set_ups_are_refused() {
        let rule = Rule::Freestyle;
        let spot = |word| rule.parse_spot(word).unwrap();
        for (size, black, white, error) in [
            (4, "", "", BadSetup::Size(4)),
            (27, "", "", BadSetup::Size(27)),
            (9, "j1", "", BadSetup::OffBoard(spot("j1"))),
            (9, "a1", "a1", BadSetup::Twice(spot("a1"))),
            (9, "a1a2a3a4a5", "b1b2b3b4b5", BadSetup::BothHaveWon),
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
                let holder = |point| position.stone_at(Spot::Grid(point));
                let owned = |five: &Vec<Point>| five.iter().all(|&at| holder(at) == Some(mover));
                let expected = if fives.iter().any(owned) {
                    Some(Outcome::Win(mover, WinBy::Five))
                } else {
                    let full = Point::all(size).all(|at| holder(at).is_some());
                    draws += usize::from(full);
                    full.then_some(Outcome::Draw(DrawBy::FullBoard))
                };
                assert_eq!(position.outcome(), expected, "seed {seed}");
            }
        }
        assert!(draws > 0);
    }
}
