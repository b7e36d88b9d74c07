//! Middle games to start from, since the normal start is too easy to hold to a draw.

use fastrand::Rng;

use super::Tablebase;
use super::search::evaluate;
use crate::engine::Score;
use crate::rules::watermelon::{MAX_STONES, RelativeBoard, parse_diagram};
use crate::rules::{ByColor, Color, Position, Spot, Symmetry};

/// Written by `wuzi-cli starts`, so that a game can begin before the tablebase is ready.
pub(super) const STARTS: &str = include_str!("../../../resources/watermelon-starts.txt");
/// The most by which the evaluation may favour a side.
const MAX_IMBALANCE: i32 = 14;

/// One of the starts, in a random orientation.
pub(crate) fn random_middle_game(to_move: Color, rng: &mut Rng) -> Position {
    let diagram = rng.choice(STARTS.lines().collect::<Vec<_>>());
    let mut setup = parse_diagram(diagram.expect("there are starts")).expect("tested starts");
    let symmetry = Symmetry::from_index(rng.u8(..Symmetry::COUNT));
    let image = |&spot: &Spot| match spot {
        Spot::Watermelon(point) => Spot::Watermelon(point.transformed(symmetry)),
        Spot::Gomoku(_) => spot,
    };
    let images = |color| setup.stones[color].iter().map(image).collect();
    setup.stones =
        ByColor::from_own_and_other(to_move, images(setup.to_move), images(!setup.to_move));
    setup.to_move = to_move;
    Position::try_from(&setup).expect("tested starts")
}

/// Whether a position makes a good start: it has all the stones, evaluates as even, and is a draw
/// with no capture whichever side moves. At least two moves hold, and at least a third lose.
pub(crate) fn is_good_start(stones: RelativeBoard, tablebase: &Tablebase) -> bool {
    let passed = RelativeBoard {
        mover: stones.opponent,
        opponent: stones.mover,
    };
    let is_balanced = |stones: RelativeBoard| {
        let is_quiet = |slide| stones.after(slide).mover == stones.opponent;
        stones.mover.len() == MAX_STONES
            && tablebase.score(stones) == Score::Draw
            && stones.legal_slides().all(is_quiet)
    };
    let holds = |&slide: &_| tablebase.score_of_move(stones, slide) == Score::Draw;
    evaluate(stones).abs() <= MAX_IMBALANCE
        && is_balanced(stones)
        && is_balanced(passed)
        && (2..=stones.legal_slides().count() * 2 / 3)
            .contains(&stones.legal_slides().filter(holds).count())
}
