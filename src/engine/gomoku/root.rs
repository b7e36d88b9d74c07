//! The root of the search: deepening step by step, several best lines, and threads.

use fastrand::Rng;

use super::fours::{self, Proof};
use super::memory::Memory;
use super::search::{self, PLY, Search, Style};
use super::threat::Threat;
use super::{Board, Cell, SCALE, moves, urgent};
use crate::engine::analysis::{PROVED, WIN};
use crate::engine::limits::Budget;
use crate::engine::{Analysis, Limits, Line, Score};

/// The search for a win by fours may use one in so many parts of the budget.
const FOURS_SHARE: u32 = 3;
/// A forced move is searched only this deeply, for the sake of its score.
const FORCED_DEPTH: u32 = 4;

struct Candidate {
    cell: Cell,
    value: i32,
}

pub(super) fn analyze(mut board: Board, style: Style, limits: &Limits, rng: &mut Rng) -> Analysis {
    let mut budget = Budget::new(limits).at_most(style.nodes);
    let mut by_fours = None;
    if style.sees_fours {
        let mut share = budget.share(FOURS_SHARE);
        if let Proof::Win(line) = fours::prove(&mut board, &mut share) {
            by_fours = Some(Line {
                score: Score::Win(line.len() as u16),
                moves: moves(&line),
            });
        }
        budget.nodes += share.nodes;
    }

    let mut analysis = search_together(&board, style, budget, limits, rng, by_fours.is_some());
    if let Some(win) = by_fours.filter(|win| win.score.value() >= analysis.lines[0].score.value()) {
        analysis.lines.retain(|line| line.moves[0] != win.moves[0]);
        analysis.lines.insert(0, win);
        analysis.lines.truncate(limits.lines);
    }
    analysis
}

/// Helper threads search the same position in another order. They only fill the shared memory.
fn search_together(
    board: &Board,
    mut style: Style,
    budget: Budget,
    limits: &Limits,
    rng: &mut Rng,
    is_won: bool,
) -> Analysis {
    let is_forced = board.count(!board.to_move(), Threat::Five) > 0;
    if (is_forced || is_won) && limits.lines == 1 {
        style.depth = style.depth.min(FORCED_DEPTH);
    }
    let memory = Memory::for_nodes(limits.nodes.unwrap_or(u64::MAX).min(style.nodes));
    let seed = rng.u64(..);
    let search = |budget| Search {
        board: board.clone(),
        budget,
        memory: &memory,
        style,
        seed,
        moves: Vec::new(),
    };
    let nodes_each = limits.nodes.unwrap_or(u64::MAX) / limits.threads as u64;
    let helping = Limits::default();
    std::thread::scope(|scope| {
        let spawn = |_| {
            let (search, mut rng) = (
                search(Budget::new(&helping).at_most(nodes_each)),
                rng.fork(),
            );
            scope.spawn(move || deepen(search, limits.lines, &mut rng).nodes)
        };
        let helpers: Vec<_> = (1..limits.threads).map(spawn).collect();
        let mut analysis = deepen(search(budget.at_most(nodes_each)), limits.lines, rng);
        helping.stop.raise();
        let helped: u64 = helpers.into_iter().filter_map(|h| h.join().ok()).sum();
        analysis.nodes += helped;
        analysis
    })
}

fn deepen(mut search: Search, lines: usize, rng: &mut Rng) -> Analysis {
    // In Beginner's order, so that even a search that is stopped at once makes a fair move.
    let near = search.board.near(2);
    let mut cells = urgent::ranked(&search.board, rng);
    if cells.iter().any(|&cell| near.contains(cell)) {
        cells.retain(|&cell| near.contains(cell));
    }
    let judged = |cell| Candidate {
        cell,
        value: search::glance(&mut search.board, cell),
    };
    let mut candidates: Vec<_> = cells.into_iter().map(judged).collect();

    let mut depth = 0;
    let deepest = search.style.depth.min(search.board.free_count() as u32);
    while depth < deepest && search_each(&mut search, &mut candidates, depth, lines) {
        depth += 1;
        let decided = |candidate: &Candidate| candidate.value.abs() >= PROVED;
        if search.board.is_dead() || candidates.iter().take(lines).all(decided) {
            break;
        }
    }

    let is_dead = search.board.is_dead();
    let line = |candidate: &Candidate| Line {
        moves: moves(&search.line(candidate.cell)),
        score: match candidate.value {
            _ if is_dead => Score::Draw,
            value => Score::from_value(value, SCALE),
        },
    };
    Analysis {
        lines: candidates.iter().take(lines).map(line).collect(),
        depth,
        nodes: search.budget.nodes,
    }
}

/// Searches every candidate, keeping the best `lines` in front. False if the budget ran out.
fn search_each(
    search: &mut Search,
    candidates: &mut [Candidate],
    depth: u32,
    lines: usize,
) -> bool {
    let depth = depth as i32 * PLY;
    for number in 0..candidates.len() {
        let Candidate { cell, value } = candidates[number];
        let value = if value == WIN - 1 {
            value
        } else if number < lines {
            search.try_move(cell, depth, 0, -WIN, WIN)
        } else {
            let to_beat = candidates[lines - 1].value;
            search.try_late_move((number, cell), depth, 0, (to_beat, WIN))
        };
        if search.budget.is_spent() {
            return false;
        }
        candidates[number].value = value;
        let leaders = &candidates[..number.min(lines)];
        if let Some(place) = leaders.iter().position(|leader| value > leader.value) {
            candidates[place..=number].rotate_right(1);
        }
    }
    true
}
