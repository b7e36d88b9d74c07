//! Novice: an opponent for a small child.

use fastrand::Rng;

use super::cells::Cells;
use super::threat::Threat;
use super::{Board, Cell};

/// How often it notices that the opponent is about to make each threat.
const NOTICES: [(Threat, f32); 2] = [(Threat::Five, 0.6), (Threat::OpenFour, 0.35)];
/// It looks at so many points beside the stones, and takes the best of them for itself.
const LOOKS_AT: usize = 4;

pub(super) fn choose(board: &Board, rng: &mut Rng) -> Cell {
    let mover = board.to_move();
    let mut block = |(threat, chance)| {
        board
            .find(!mover, threat)
            .filter(|&at| rng.f32() < chance && board.allows(at))
    };
    let obvious = board.find(mover, Threat::Five);
    if let Some(cell) = obvious.or_else(|| NOTICES.into_iter().find_map(&mut block)) {
        return cell;
    }
    let allowed = |cells: Cells| cells.iter().filter(|&at| board.allows(at));
    let seen = rng.choose_multiple(allowed(board.near(1)), LOOKS_AT);
    let best = seen
        .into_iter()
        .max_by_key(|&at| board.worth(at, mover).value);
    best.or_else(|| allowed(board.free()).next())
        .expect("it is not asked when it must pass")
}
