//! The root of the search: deepening step by step, several best lines, and threads.

use std::time::Instant;

use super::moves::Moves;
use super::selection::Rank;
use super::tuning::{PLY, TUNING};
use super::value::{DECIDED, is_decided, plies_to_go};
use super::{Memory, Node, Search};
use crate::engine::analysis::{PROVED, WIN};
use crate::engine::gomoku::network::{Network, Sight};
use crate::engine::gomoku::style::Style;
use crate::engine::gomoku::tactics::{Danger, Situation};
use crate::engine::gomoku::threat::Threat;
use crate::engine::gomoku::{Board, Cell, SCALE, moves};
use crate::engine::limits::Budget;
use crate::engine::{Analysis, Limits, Line, Score};

/// A move without an alternative is searched only this deeply, for the sake of its score.
const FORCED_DEPTH: u32 = 4;

/// What all the threads of a search have in common.
pub(in crate::engine::gomoku) struct Task<'a> {
    pub board: &'a Board,
    /// The moves to choose from. There must be one, and no foul among them.
    pub choices: &'a [Cell],
    /// Whether every move that is not among them is known to lose no later.
    pub is_complete: bool,
    pub network: &'a Network,
    pub memory: &'a Memory,
    pub style: Style,
    pub limits: &'a Limits,
    pub seed: u64,
}

#[derive(Clone, Copy)]
struct Candidate {
    cell: Cell,
    gap: i32,
    /// For a move behind the leaders, only an upper bound.
    value: i32,
}

impl Task<'_> {
    /// Helper threads search the same position, and only fill the shared memory.
    pub fn run(&self, budget: Budget) -> Analysis {
        let helping = Limits::default();
        let nodes_each = budget.nodes_left() / self.limits.threads as u64;
        std::thread::scope(|scope| {
            let spawn = |helper: usize| {
                let budget = Budget::new(&helping).at_most(nodes_each);
                let work = move || Root::new(self, budget).deepen(helper).nodes;
                std::thread::Builder::new().spawn_scoped(scope, work).ok()
            };
            let helpers: Vec<_> = (1..self.limits.threads).map_while(spawn).collect();
            let own = budget.nodes + nodes_each;
            let mut analysis = Root::new(self, budget.at_most(own)).deepen(0);
            helping.stop.raise();
            analysis.nodes += helpers
                .into_iter()
                .filter_map(|helper| helper.join().ok())
                .sum::<u64>();
            analysis
        })
    }
}

struct Root<'a> {
    task: &'a Task<'a>,
    search: Search<'a>,
    /// The best first.
    candidates: Vec<Candidate>,
    danger: Danger,
    lines: usize,
}

impl<'a> Root<'a> {
    fn new(task: &'a Task, budget: Budget) -> Self {
        let mut search = Search {
            board: task.board.clone(),
            sight: Sight::new(task.network, task.board),
            moves: Moves::new(),
            budget,
            memory: task.memory,
            style: task.style,
            seed: task.seed,
        };
        let (situation, value) = (search.board.situation(), search.glance());
        // In the network's order, so that even a search that is stopped at once makes a fair move.
        let mut candidates = Vec::new();
        let choices = || task.choices.iter().copied().collect();
        search.sight.rank(task.board, choices, |cell, promise| {
            let whim = task.style.noise(cell.0.into(), task.seed);
            let (value, gap) = match situation {
                Situation::Won(win, plies) if win == cell => (WIN - plies, -WIN),
                // Where all moves lose alike, it is still good manners to block.
                Situation::Lost
                    if task.board.threat(cell, !task.board.to_move()) == Threat::Five =>
                {
                    (value, -WIN)
                }
                _ => (value, whim - promise),
            };
            candidates.push(Candidate { cell, gap, value });
        });
        fastrand::Rng::with_seed(task.seed).shuffle(&mut candidates);
        candidates.sort_by_key(|candidate| candidate.gap);
        candidates.truncate(task.style.breadth.max(task.limits.lines));
        let least = candidates
            .iter()
            .map(|it| it.gap)
            .find(|&gap| gap > -WIN)
            .unwrap_or(0);
        candidates
            .iter_mut()
            .for_each(|it| it.gap = (it.gap - least).max(0));
        Self {
            task,
            search,
            lines: task.limits.lines.min(candidates.len()),
            candidates,
            danger: match situation {
                Situation::Open(danger) => danger,
                _ => Danger::None,
            },
        }
    }

    /// `helper` is 0 for the thread whose answer counts.
    fn deepen(mut self, helper: usize) -> Analysis {
        let (began, limits) = (Instant::now(), self.task.limits);
        let deepest = self.task.style.depth.min(limits.depth.unwrap_or(u32::MAX));
        let (mut depth, mut steady) = (0, 0);
        while depth < deepest && !self.is_settled(depth) {
            let before = self.candidates[0];
            // Every other helper runs ahead, so that the threads differ.
            if !self.search_lines((depth as i32 + 1 + helper as i32 % 2) * PLY) {
                break;
            }
            depth += 1;
            let leader = self.candidates[0];
            let is_steady =
                leader.cell == before.cell && leader.value > before.value - TUNING.aspiration;
            steady = if is_steady { steady + 1 } else { 0 };
            if helper == 0 {
                limits.report(|| self.analysis(depth));
                if limits.is_time_to_move(began.elapsed(), steady) {
                    break;
                }
            }
        }
        self.analysis(depth)
    }

    /// Whether a deeper search has nothing to add.
    fn is_settled(&self, depth: u32) -> bool {
        let is_sure = |candidate: &Candidate| match plies_to_go(candidate.value) {
            Some(plies) if candidate.value.abs() >= PROVED => {
                plies <= 5 || depth as i32 >= plies.min(12)
            }
            Some(plies) => depth as i32 > 2 * plies,
            None => false,
        };
        let has_no_choice = self.candidates.get(1).is_none()
            || self.lines == 1
                && self.candidates[1..].iter().all(|it| it.value <= -PROVED)
                && !is_decided(self.candidates[0].value);
        self.candidates[..self.lines].iter().all(is_sure)
            || has_no_choice && depth >= FORCED_DEPTH && self.task.limits.is_for_a_move
            || depth as usize > 2 * self.search.board.free_count()
            || depth > 0 && self.search.board.is_dead()
    }

    /// False if the budget ran out.
    fn search_lines(&mut self, depth: i32) -> bool {
        let is_whole = (0..self.lines).all(|line| self.aspire(line, depth));
        self.candidates[..self.lines].sort_by_key(|candidate| -candidate.value);
        is_whole
    }

    /// Finds the best of the candidates from `line` on, in a window that widens until it holds it.
    fn aspire(&mut self, line: usize, depth: i32) -> bool {
        let guess = self.candidates[line].value;
        let mut width = if depth < 4 * PLY || is_decided(guess) {
            2 * WIN
        } else {
            TUNING.aspiration
        };
        let (mut alpha, mut beta) = ((guess - width).max(-WIN), (guess + width).min(WIN));
        loop {
            let node = Node {
                depth,
                ply: 0,
                alpha,
                beta,
                expects_cut: false,
            };
            let Some(value) = self.best_from(line, node) else {
                return false;
            };
            width = if is_decided(value) {
                2 * WIN
            } else {
                2 * width
            };
            match value {
                _ if value <= alpha => alpha = (value - width).max(-WIN),
                _ if value >= beta => beta = (value + width).min(WIN),
                _ => return true,
            }
        }
    }

    fn best_from(&mut self, line: usize, mut node: Node) -> Option<i32> {
        let mut best = -WIN;
        for index in line..self.candidates.len() {
            let Candidate { cell, gap, value } = self.candidates[index];
            let rank = Rank {
                number: (index - line) as i32,
                gap,
            };
            let value = match self.search.board.threat(cell, self.search.board.to_move()) {
                Threat::Five => WIN - 1,
                _ if value <= -PROVED && value <= node.alpha => value,
                _ => self.search.try_ranked(cell, rank, self.danger, node),
            };
            if self.search.budget.is_spent() {
                return None;
            }
            self.candidates[index].value = value;
            // A leader that has turned out to lose gives way even to a move that failed low.
            if value > node.alpha || (best <= -DECIDED && value > best) {
                self.candidates[line..=index].rotate_right(1);
            }
            best = best.max(value);
            if value >= node.beta {
                break;
            }
            node.alpha = node.alpha.max(value);
        }
        Some(best)
    }

    fn analysis(&mut self, depth: u32) -> Analysis {
        let is_dead = self.search.board.is_dead();
        let all_lose = self.candidates.len() == self.task.choices.len()
            && self.candidates.iter().all(|it| it.value <= -PROVED);
        let line = |(place, &Candidate { cell, value, .. }): (usize, &Candidate)| Line {
            moves: moves(&self.search.line(cell, value.abs() >= PROVED)),
            score: match Score::from_value(value, SCALE) {
                _ if is_dead => Score::Draw,
                // The first line speaks for the position, which a move left out might save.
                Score::Loss(_) if place == 0 && !(all_lose && self.task.is_complete) => {
                    Score::from_value(1 - PROVED, SCALE)
                }
                score => score,
            },
        };
        Analysis {
            lines: self.candidates[..self.lines]
                .iter()
                .enumerate()
                .map(line)
                .collect(),
            depth,
            nodes: self.search.budget.nodes,
        }
    }
}
