//! Novice: an opponent for a small child.

use fastrand::Rng;

use super::threat::Threat;
use super::{Board, Cell};

/// How often it notices that the opponent is about to make each threat.
const NOTICES: [(Threat, f32); 2] = [(Threat::Five, 0.6), (Threat::OpenFour, 0.35)];
/// It looks at so many points beside the stones, and takes the best of them for itself.
const LOOKS_AT: usize = 4;

pub(super) fn choose(board: &Board, rng: &mut Rng) -> Cell {
    let mover = board.to_move();
    let mut block = |(threat, chance)| board.find(!mover, threat).filter(|_| rng.f32() < chance);
    let obvious = board.find(mover, Threat::Five);
    if let Some(cell) = obvious.or_else(|| NOTICES.into_iter().find_map(&mut block)) {
        return cell;
    }
    let seen = rng.choose_multiple(board.near(1).iter(), LOOKS_AT);
    let best = seen
        .into_iter()
        .max_by_key(|&at| board.worth(at, mover).value);
    best.expect("a game that goes on has a free point beside a stone")
}
