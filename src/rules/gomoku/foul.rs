//! The points that Renju forbids to black.

use super::Point;
use super::line::{LineWindow, Occupant};
use crate::rules::{Color, Rule, coded_enum};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Foul {
    pub kind: FoulKind,
    /// The stones of its overline, fours or threes, the new one among them.
    pub stones: Vec<Point>,
}

coded_enum! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum FoulKind {
        Overline = "overline",
        DoubleFour = "double-four",
        DoubleThree = "double-three",
    }
}

/// The foul that black would commit on this free point. `occupant` is black's view of the board.
pub(crate) fn find_foul(
    point: Point,
    size: u8,
    occupant: &dyn Fn(Point) -> Occupant,
) -> Option<Foul> {
    let lines = LineWindow::all_through(point, size, occupant);
    let foul = |kind, stones| Some(Foul { kind, stones });
    if lines.iter().any(is_five) {
        return None;
    } else if let Some(overline) = lines.iter().find(|line| line.run_range().len() > 5) {
        return foul(FoulKind::Overline, overline.run_stones().collect());
    }
    let fours: Vec<_> = lines.iter().flat_map(fours).collect();
    if fours.len() > 1 {
        return foul(FoulKind::DoubleFour, fours.concat());
    }
    let is_three = |line: &&LineWindow| straight_four_offsets(line).next().is_some();
    if lines.iter().filter(is_three).count() < 2 {
        return None;
    }
    // A three is real if a move that is neither a five nor a foul makes it a straight four.
    let occupant_after = |at| match at == point {
        true => Occupant::Own,
        false => occupant(at),
    };
    let is_playable = |at| {
        let lines = LineWindow::all_through(at, size, occupant_after);
        !lines.iter().any(is_five) && find_foul(at, size, &occupant_after).is_none()
    };
    let real = |line: &LineWindow| {
        let offset = straight_four_offsets(line).find(|&at| is_playable(line.point(at)))?;
        Some(stones_joined_by(line, offset))
    };
    let threes: Vec<_> = lines.iter().filter_map(real).collect();
    foul(FoulKind::DoubleThree, threes.concat()).filter(|_| threes.len() > 1)
}

fn is_five(line: &LineWindow) -> bool {
    line.is_five(Rule::Renju, Color::Black)
}

/// The offsets of the empty points at the ends of the run.
fn open_ends(line: &LineWindow) -> impl Iterator<Item = i8> {
    let ends = line.offsets_beyond_run().into_iter();
    ends.filter(|&end| end.abs() < 5 && line.occupant_at(end) == Occupant::Empty)
}

/// The stones that would form a run with a new stone at `offset`.
fn stones_joined_by(line: &LineWindow, offset: i8) -> Vec<Point> {
    let run = line.with_stone(offset).run_stones();
    run.filter(|&stone| stone != line.point(offset)).collect()
}

/// The offsets at which one more stone makes a five.
fn five_offsets(line: &LineWindow) -> impl Iterator<Item = i8> {
    open_ends(line).filter(|&end| is_five(&line.with_stone(end)))
}

/// The stones of each four in the line. A straight four counts once, despite its two fives.
fn fours(line: &LineWindow) -> Vec<Vec<Point>> {
    let mut fours = Vec::from_iter(five_offsets(line).map(|end| stones_joined_by(line, end)));
    fours.dedup();
    fours
}

/// The offsets at which one more stone makes a straight four.
fn straight_four_offsets(line: &LineWindow) -> impl Iterator<Item = i8> {
    let is_straight =
        |four: LineWindow| four.run_range().len() == 4 && five_offsets(&four).count() == 2;
    open_ends(line).filter(move |&end| is_straight(line.with_stone(end)))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::FoulKind::{self, *};
    use crate::rules::{Color, Outcome, Position, Rule, WinBy};

    fn renju(black: &str, white: &str) -> Position {
        Position::with_stones(15, black, white, Color::Black).with_rule(Rule::Renju)
    }

    fn at_h8(black: &str, white: &str) -> Option<(FoulKind, usize)> {
        let foul = renju(black, white).foul(Rule::Renju.parse_move("h8").unwrap())?;
        Some((foul.kind, BTreeSet::from_iter(foul.stones).len()))
    }

    #[test]
    fn each_foul_is_named_with_its_stones() {
        for (black, white, foul) in [
            ("e8 f8 g8 i8 j8", "", Some((Overline, 6))),
            ("e8 f8 g8 h9 h10 h11", "d8 h12", Some((DoubleFour, 7))),
            ("e8 g8 i8 k8", "", Some((DoubleFour, 5))),
            ("d8 e8 f8 j8 k8 l8", "", Some((DoubleFour, 7))),
            ("f8 g8 h10 h11", "", Some((DoubleThree, 5))),
            ("f8 g8 i8", "", None),
            ("e8 f8 g8 h9 h10", "d8", None),
            ("d8 e8 f8 g8 h5 h6 h7 h9 h10", "", None),
        ] {
            assert_eq!(at_h8(black, white), foul, "{black}");
        }
    }

    #[test]
    fn a_three_that_cannot_become_a_straight_four_is_none() {
        for (black, white) in [
            ("", "e8 k8"),
            ("d8", "k8"),
            ("f5 f6 f7 f9 f10", "k8"),
            ("f5 f6 f7 f9", "k8"),
        ] {
            let foul = at_h8(&format!("g8 i8 h7 h9 {black}"), white);
            assert_eq!(foul, None, "{black}");
        }
        assert_eq!(at_h8("g8 i8 h7 h9", "k8"), Some((DoubleThree, 5)));
    }

    #[test]
    fn a_foul_is_no_legal_move_and_loses_but_only_for_black_and_only_in_renju() {
        let position = renju("f8 g8 h10 h11", "");
        let h8 = Rule::Renju.parse_move("h8").unwrap();
        assert!(!position.legal_moves().contains(&h8));
        let outcome = |rule| position.with_rule(rule).with_moves("h8").outcome();
        let lost = Outcome::Win(Color::White, WinBy::Foul);
        assert_eq!(outcome(Rule::Renju), Some(lost));
        assert_eq!(outcome(Rule::Standard), None);
        let by_white = renju("", "f8 g8 h10 h11").with_moves("a1 h8");
        assert_eq!(by_white.outcome(), None);
    }
}
