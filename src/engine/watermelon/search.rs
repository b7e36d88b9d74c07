//! The skills below Unlimited: alpha-beta over an evaluation that rewards active play.

use std::cmp::Reverse;
use std::sync::LazyLock;

use fastrand::Rng;

use crate::engine::analysis::{PROVED_WIN, WIN, eval_noise};
use crate::engine::limits::ThreadBudget;
use crate::engine::{Limits, Score, ScoredLine, SearchResult};
use crate::rules::watermelon::{NO_CAPTURE_LIMIT, PointSet, Position, RelativeBoard, Slide};

const STONE_VALUE: i32 = 200;
/// For each move that a side has.
const MOBILITY_BONUS: i32 = 6;
/// For each stone on the inner circle or the centre.
const MIDDLE_BONUS: i32 = 8;
const MIDDLE_POINTS: PointSet = PointSet::of(&[16, 17, 18, 19, 20]);
/// For each stone whose group is down to one liberty.
const ONE_LIBERTY_PENALTY: i32 = 12;
/// How much the searching side dislikes a draw.
const CONTEMPT: i32 = 40;
/// The evaluation at which the odds of winning are e to 1.
const VALUE_SCALE: f64 = 150.0;

/// The number of moves from `stones` onto `free` points: the lines that touch both.
pub(super) fn mobility(stones: PointSet, free: PointSet) -> u32 {
    /// For each third of the board, a bit for each line that a set of its points touches.
    static TOUCHED: LazyLock<[[u64; 128]; 3]> = LazyLock::new(|| {
        let mut lines = Vec::new();
        for from in PointSet::ALL {
            let onward = from.neighbours().into_iter().filter(|&to| from < to);
            lines.extend(onward.map(|to| PointSet::from_iter([from, to])));
        }
        let touched = |set: PointSet| {
            let add_bit = |bits, &ends: &PointSet| bits << 1 | u64::from(!(ends & set).is_empty());
            lines.iter().fold(0, add_bit)
        };
        [0, 7, 14].map(|shift| std::array::from_fn(|set| touched(PointSet((set as u32) << shift))))
    });
    let table = &*TOUCHED;
    let touched = |set: PointSet| {
        let third = |n: usize| table[n][(set.0 >> (7 * n) & 127) as usize];
        third(0) | third(1) | third(2)
    };
    (touched(stones) & touched(free)).count_ones()
}

/// The static evaluation for the side to move.
pub(super) fn evaluate(stones: RelativeBoard) -> i32 {
    let free = stones.free_points();
    let value_of = |side: PointSet| {
        let has_one_liberty = |group: &PointSet| (group.neighbours() & free).len() == 1;
        let one_liberty = side.groups().filter(has_one_liberty);
        STONE_VALUE * side.len() as i32
            + MOBILITY_BONUS * mobility(side, free) as i32
            + MIDDLE_BONUS * (side & MIDDLE_POINTS).len() as i32
            - ONE_LIBERTY_PENALTY * one_liberty.map(PointSet::len).sum::<usize>() as i32
    };
    value_of(stones.mover) - value_of(stones.opponent)
}

/// Iterative deepening, with `noise` as the amplitude of the noise on evaluations.
pub(super) fn analyze(
    position: &Position,
    (max_depth, noise): (u32, i32),
    limits: &Limits,
    rng: &mut Rng,
) -> SearchResult {
    let mut search = Searcher {
        budget: ThreadBudget::new(limits),
        path: position.history().to_vec(),
        seed: rng.u64(..),
        noise,
    };
    let (stones, quiet_plies) = (position.stones(), position.history().len());
    let is_allowed = |slide: &Slide| !limits.excluded.contains(&(*slide).into());
    let mut slides: Vec<_> = stones.legal_slides().collect();
    if slides.iter().any(is_allowed) {
        slides.retain(is_allowed);
    }
    rng.shuffle(&mut slides);
    let unsearched = |slide| (-evaluate(stones.after(slide)), vec![slide]);
    let mut results: Vec<_> = slides.iter().copied().map(unsearched).collect();

    let mut depth = 0;
    while depth < max_depth && results.iter().any(|(value, _)| value.abs() < PROVED_WIN) {
        let searched = |&slide| {
            let mut pv = Vec::new();
            let node = SearchNode {
                stones,
                quiet_plies,
                depth: depth + 1,
                ply: 0,
            };
            let value = search.search_move(node, slide, (-WIN, WIN), &mut pv);
            pv.push(slide);
            pv.reverse();
            (value, pv)
        };
        let deeper: Vec<_> = slides.iter().map(searched).collect();
        if search.budget.is_exhausted() {
            break;
        }
        (results, depth) = (deeper, depth + 1);
        if limits.multi_pv == 1 && results.iter().any(|&(value, _)| value >= PROVED_WIN) {
            break;
        }
    }

    results.sort_by_key(|&(value, _)| Reverse(value));
    results.truncate(limits.multi_pv);
    let line = |(value, slides): (i32, Vec<Slide>)| ScoredLine {
        moves: slides.into_iter().map(Into::into).collect(),
        score: Score::from_value(value, VALUE_SCALE),
    };
    SearchResult {
        lines: results.into_iter().map(line).collect(),
        depth,
        nodes: search.budget.nodes,
    }
}

struct Searcher {
    budget: ThreadBudget,
    /// The positions that led to the current one.
    path: Vec<RelativeBoard>,
    seed: u64,
    noise: i32,
}

#[derive(Clone, Copy)]
struct SearchNode {
    stones: RelativeBoard,
    /// The plies since the last capture.
    quiet_plies: usize,
    depth: u32,
    ply: i32,
}

impl Searcher {
    /// Leaves the principal variation after `slide` in `pv`, last move first.
    fn search_move(
        &mut self,
        node: SearchNode,
        slide: Slide,
        (alpha, beta): (i32, i32),
        pv: &mut Vec<Slide>,
    ) -> i32 {
        let stones = node.stones.after(slide);
        let captured = stones.mover != node.stones.opponent;
        let next = SearchNode {
            stones,
            quiet_plies: if captured { 0 } else { node.quiet_plies + 1 },
            depth: node.depth - 1,
            ply: node.ply + 1,
        };
        self.path.push(node.stones);
        let value = -self.search(next, -beta, -alpha, pv);
        self.path.pop();
        value
    }

    fn search(&mut self, node: SearchNode, mut alpha: i32, beta: i32, pv: &mut Vec<Slide>) -> i32 {
        let SearchNode { stones, ply, .. } = node;
        if self.budget.count_node_and_check_stop() {
            return 0;
        }
        if stones.is_game_over() {
            return ply - WIN;
        }
        if self.is_drawn(node) {
            return if ply % 2 == 0 { -CONTEMPT } else { CONTEMPT };
        }
        if node.depth == 0 {
            let key = u64::from(stones.mover.0) << 32 | u64::from(stones.opponent.0);
            return evaluate(stones) + eval_noise(key, self.seed, self.noise);
        }

        let mut slides: Vec<_> = stones.legal_slides().collect();
        if node.depth > 1 {
            slides.sort_by_cached_key(|&slide| evaluate(stones.after(slide)));
        }
        let mut best = -WIN;
        for slide in slides {
            let mut rest = Vec::new();
            best = best.max(self.search_move(node, slide, (alpha, beta), &mut rest));
            if best >= beta {
                break;
            } else if best > alpha {
                alpha = best;
                rest.push(slide);
                *pv = rest;
            }
        }
        best
    }

    /// A first repetition counts: whoever chose it can choose it again.
    fn is_drawn(&self, node: SearchNode) -> bool {
        let since_capture = self.path.iter().rev().take(node.quiet_plies);
        let mut same_side = since_capture.skip(1).step_by(2);
        node.quiet_plies >= NO_CAPTURE_LIMIT || same_side.any(|&seen| seen == node.stones)
    }
}
