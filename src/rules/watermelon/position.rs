//! A Watermelon position with its colours, and the past that the draw rules ask for.

use std::fmt;

use super::{FEWEST_STONES, MOST_STONES, POINTS, Point, Points, Slide, Stones};
use crate::rules::{BadSetup, ByColor, Color, DrawBy, Obstacle, Outcome, Rule, Setup, Spot, WinBy};

/// So many plies without a capture draw the game.
pub(crate) const QUIET_LIMIT: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    stones: Stones,
    to_move: Color,
    /// The positions since the last capture, oldest first, without this one.
    past: Vec<Stones>,
}

impl Position {
    pub fn set_up(setup: &Setup) -> Result<Self, BadSetup> {
        if setup.size.is_some() {
            return Err(BadSetup::FixedSize);
        }
        let mut sides = ByColor::<Points>::default();
        for (spot, color) in setup.each_stone() {
            let Spot::Round(point) = spot else {
                return Err(BadSetup::OffBoard(spot));
            };
            if (sides[color] | sides[!color]).contains(point) {
                return Err(BadSetup::Twice(spot));
            }
            sides[color] = sides[color] | point.into();
            if sides[color].len() > MOST_STONES {
                return Err(BadSetup::TooManyStones(color));
            }
        }
        let stones = Stones {
            mover: sides[setup.to_move],
            waiter: sides[!setup.to_move],
        };
        if stones.mover.len().max(stones.waiter.len()) < FEWEST_STONES {
            return Err(BadSetup::BothHaveWon);
        }
        if let Some(point) = stones.smothered().into_iter().next() {
            return Err(BadSetup::NoLiberty(Spot::Round(point)));
        }
        Ok(Self {
            stones,
            to_move: setup.to_move,
            past: Vec::new(),
        })
    }

    pub fn stones(&self) -> Stones {
        self.stones
    }

    pub fn to_move(&self) -> Color {
        self.to_move
    }

    pub fn past(&self) -> &[Stones] {
        &self.past
    }

    pub fn stones_of(&self, color: Color) -> Points {
        ByColor::seen_by(self.to_move, self.stones.mover, self.stones.waiter)[color]
    }

    pub fn stone_at(&self, point: Point) -> Option<Color> {
        let mut colors = [Color::Black, Color::White].into_iter();
        colors.find(|&color| self.stones_of(color).contains(point))
    }

    /// How often this position has come up before, with the same side to move.
    pub fn repetitions(&self) -> usize {
        let same_side = self.past.iter().rev().skip(1).step_by(2);
        same_side.filter(|&&seen| seen == self.stones).count()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let mut colors = [Color::Black, Color::White].into_iter();
        if let Some(loser) = colors.find(|&color| self.stones_of(color).len() < FEWEST_STONES) {
            Some(Outcome::Win(!loser, WinBy::Capture))
        } else if self.repetitions() >= 2 {
            Some(Outcome::Draw(DrawBy::Repetition))
        } else {
            (self.past.len() >= QUIET_LIMIT).then_some(Outcome::Draw(DrawBy::NoCapture))
        }
    }

    /// The position after a slide that is known to be legal.
    pub fn after(&self, slide: Slide) -> Self {
        let stones = self.stones.after(slide);
        let past = if stones.mover == self.stones.waiter {
            [self.past.as_slice(), &[self.stones]].concat()
        } else {
            Vec::new()
        };
        Self {
            stones,
            to_move: !self.to_move,
            past,
        }
    }

    pub(in crate::rules) fn slide(&mut self, slide: Slide) -> Result<(), Obstacle> {
        if !self.stones.mover.contains(slide.from) {
            Err(Obstacle::NotOwnStone)
        } else if !self.stones.free().contains(slide.to) {
            Err(Obstacle::Occupied)
        } else if !slide.from.neighbours().contains(slide.to) {
            Err(Obstacle::NotAdjacent)
        } else {
            *self = self.after(slide);
            Ok(())
        }
    }
}

/// Reads a diagram: `b`, `w` or `.` for each point, a space, and `b` or `w` for the side to move.
pub(crate) fn parse_diagram(text: &str) -> Result<Setup, BadSetup> {
    let color = |letter: u8| match letter.to_ascii_lowercase() {
        b'b' => Ok(Color::Black),
        b'w' => Ok(Color::White),
        _ => Err(BadSetup::Diagram),
    };
    let words: Vec<_> = text.split_whitespace().map(str::as_bytes).collect();
    let [points, &[to_move]] = words[..] else {
        return Err(BadSetup::Diagram);
    };
    if points.len() != usize::from(POINTS) {
        return Err(BadSetup::Diagram);
    }
    let mut stones = ByColor::<Vec<Spot>>::default();
    for (point, &letter) in Points::ALL.into_iter().zip(points) {
        if letter != b'.' {
            stones[color(letter)?].push(Spot::Round(point));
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
        for point in Points::ALL {
            write!(f, "{}", self.stone_at(point).map_or('.', letter))?;
        }
        write!(f, " {}", letter(self.to_move))
    }
}

#[cfg(test)]
mod tests {
    use super::parse_diagram;
    use crate::rules::*;

    fn round(position: &Position) -> &watermelon::Position {
        let Board::Watermelon(board) = position.board() else {
            panic!("not Watermelon Chess")
        };
        board
    }

    fn diagram_after(diagram: &str, moves: &str) -> String {
        round(&Position::round(diagram).then(moves)).to_string()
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
        let position = Position::round("wb....ww...b....b.... b").then("16-12");
        let won = Outcome::Win(Color::Black, WinBy::Capture);
        assert_eq!(position.outcome(), Some(won));
        assert!(position.legal_moves().is_empty());
    }

    #[test]
    fn the_third_occurrence_of_a_position_draws() {
        let twice = Position::after(Rule::Watermelon, "1-0 7-6 0-1 6-7 1-0 7-6 0-1");
        assert_eq!(twice.outcome(), None);
        let drawn = Outcome::Draw(DrawBy::Repetition);
        assert_eq!(twice.then("6-7").outcome(), Some(drawn));
    }

    #[test]
    fn illegal_slides_name_their_obstacle() {
        for (word, obstacle) in [
            ("7-6", Obstacle::NotOwnStone),
            ("20-17", Obstacle::NotOwnStone),
            ("1-2", Obstacle::Occupied),
            ("1-20", Obstacle::NotAdjacent),
        ] {
            let mv = Rule::Watermelon.parse_move(word).unwrap();
            let refusal = Position::start(Rule::Watermelon).play(mv);
            assert_eq!(refusal, Err(IllegalMove { mv, obstacle }));
        }
    }

    #[test]
    fn impossible_diagrams_are_refused() {
        let zero = Rule::Watermelon.parse_spot("0").unwrap();
        for (diagram, error) in [
            (".bbbbb.wwwww.b.w.....", BadSetup::Diagram),
            (".bbbbb.wwwww.b.w.... b", BadSetup::Diagram),
            (".bbbbb.wwwww.b.x..... b", BadSetup::Diagram),
            (
                "bbbbbb.wwwww.b.w..... b",
                BadSetup::TooManyStones(Color::Black),
            ),
            ("wb....www..bb........ b", BadSetup::NoLiberty(zero)),
            ("b.....w.............. b", BadSetup::BothHaveWon),
        ] {
            let position = parse_diagram(diagram).and_then(|setup| Position::try_from(&setup));
            assert_eq!(position, Err(error), "{diagram}");
        }
    }

    #[test]
    fn random_games_leave_no_group_smothered_and_stop_after_a_hundred_quiet_plies() {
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
                quiet = if position.stones(victim) == before {
                    quiet + 1
                } else {
                    0
                };
                assert!(round(&position).stones().smothered().is_empty());
            }
            if position.outcome().unwrap() == Outcome::Draw(DrawBy::NoCapture) {
                assert_eq!(quiet, 100);
                limits_reached += 1;
            }
        }
        assert!(limits_reached > 0);
    }
}
