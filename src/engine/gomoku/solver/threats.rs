//! Wins by continuous threats (VCT), by depth-first proof-number search.
//!
//! A threat is any move after which the attacker would win by fours if it could move again. The
//! network only says which moves to try first: a proof answers every legal defence.

use super::fours::ByPosition;
use super::quick::{play_out, quick_win};
use crate::engine::gomoku::cells::Cells;
use crate::engine::gomoku::network::Sight;
use crate::engine::gomoku::pattern::Pattern;
use crate::engine::gomoku::tactics::{Danger, Situation};
use crate::engine::gomoku::threat::Threat;
use crate::engine::gomoku::{Board, Cell};
use crate::engine::limits::Budget;
use crate::rules::Color;

/// How many fours in a row count as a win without further search.
const FOURS: u8 = 8;
/// The effort that a position is expected to take, and a move's gap in promise for each unit more.
const FRESH: u32 = 8;
const GAP_PER_UNIT: i32 = 20;
/// A branch is followed until it looks worse than its rival by one part in so many.
const PERSISTENCE: u32 = 4;
/// Bounds the memory of one proof to some 400 MB.
const MOST_POSITIONS: usize = 1_500_000;
const ENDLESS: u32 = u32::MAX;

/// How much is left to do to show that the side to move gets its way, and that it does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Effort {
    to_succeed: u32,
    to_fail: u32,
}

impl Effort {
    const SUCCESS: Self = Self {
        to_succeed: 0,
        to_fail: ENDLESS,
    };
    const FAILURE: Self = Self {
        to_succeed: ENDLESS,
        to_fail: 0,
    };
}

#[derive(Clone, Copy)]
struct Branch {
    cell: Cell,
    /// How much less likely it is than the best.
    toll: u16,
    /// For the other side, after the move.
    effort: Effort,
}

impl Branch {
    fn to_succeed(self) -> u32 {
        match self.effort.to_fail {
            0 | ENDLESS => self.effort.to_fail,
            effort => add(effort, self.toll.into()),
        }
    }
}

/// A sum that is endless only if a term is.
fn add(a: u32, b: u32) -> u32 {
    if a.max(b) == ENDLESS {
        ENDLESS
    } else {
        a.saturating_add(b).min(ENDLESS - 1)
    }
}

struct Node {
    effort: Effort,
    branches: Vec<Branch>,
    /// The win that the defender is threatened with, as long as the moves without a branch have
    /// not been tried against it.
    threat: Vec<Cell>,
    /// The slowest to lose of those moves.
    idle: Option<Cell>,
}

impl Node {
    fn of(effort: Effort) -> Self {
        Self {
            effort,
            branches: Vec::new(),
            threat: Vec::new(),
            idle: None,
        }
    }
}

pub(super) struct Siege<'a> {
    board: Board,
    sight: Sight<'a>,
    budget: &'a mut Budget,
    attacker: Color,
    nodes: ByPosition<Node>,
    lines: ByPosition<Vec<Cell>>,
}

impl<'a> Siege<'a> {
    pub fn new(board: Board, sight: Sight<'a>, attacker: Color, budget: &'a mut Budget) -> Self {
        Self {
            board,
            sight,
            budget,
            attacker,
            nodes: ByPosition::default(),
            lines: ByPosition::default(),
        }
    }

    /// The attacker's win against the longest defence, up to the five.
    pub fn prove(mut self) -> Option<Vec<Cell>> {
        let effort = self.visit(Effort {
            to_succeed: ENDLESS,
            to_fail: ENDLESS,
        });
        let won = if self.attacks() {
            Effort::SUCCESS
        } else {
            Effort::FAILURE
        };
        (effort == won).then(|| self.line())
    }

    fn attacks(&self) -> bool {
        self.board.to_move() == self.attacker
    }

    /// Works on the position until either effort reaches its bound.
    fn visit(&mut self, bounds: Effort) -> Effort {
        let hash = self.board.hash();
        let mut node = self.nodes.remove(&hash).unwrap_or_else(|| self.expand());
        while node.effort.to_succeed.min(node.effort.to_fail) > 0 {
            let (effort, best, rival) = weigh(&node.branches);
            if effort == Effort::FAILURE && !node.threat.is_empty() {
                self.try_the_rest(&mut node);
                continue;
            }
            node.effort = effort;
            let is_over =
                effort.to_succeed >= bounds.to_succeed || effort.to_fail >= bounds.to_fail;
            if is_over || self.budget.runs_out() || self.nodes.len() > MOST_POSITIONS {
                break;
            }
            let branch = &mut node.branches[best];
            let patience = bounds
                .to_succeed
                .min(rival.saturating_add(rival / PERSISTENCE + 1));
            self.board.place(branch.cell);
            branch.effort = self.visit(Effort {
                to_succeed: bounds.to_fail - (effort.to_fail - branch.effort.to_succeed),
                to_fail: patience - u32::from(branch.toll),
            });
            self.take_back();
        }
        let effort = node.effort;
        self.nodes.insert(hash, node);
        effort
    }

    fn take_back(&mut self) {
        self.board.take_back();
        self.sight.follow_back(&self.board);
    }

    fn expand(&mut self) -> Node {
        let mut threat = Vec::new();
        let cells = match self.board.situation() {
            Situation::Won(..) => return Node::of(Effort::SUCCESS),
            Situation::Lost => return Node::of(Effort::FAILURE),
            Situation::MustBlock(cell) => Cells::from_iter([cell]),
            Situation::Open(Danger::Five) => self.board.defences(Danger::Five),
            Situation::Open(_) if quick_win(&mut self.board, self.budget, FOURS).is_some() => {
                return Node::of(Effort::SUCCESS);
            }
            Situation::Open(danger) if self.attacks() => self
                .board
                .defences(danger)
                .iter()
                .filter(|&cell| self.may_threaten(cell))
                .collect(),
            Situation::Open(Danger::None) => {
                self.board.pass();
                if quick_win(&mut self.board, self.budget, FOURS).is_some() {
                    threat = play_out(&mut self.board, FOURS);
                }
                self.board.pass();
                if threat.is_empty() {
                    return Node::of(Effort::SUCCESS);
                }
                threat.iter().copied().collect()
            }
            Situation::Open(danger) => self.board.defences(danger),
        };
        Node {
            branches: self.branches(cells),
            threat,
            ..Node::of(Effort {
                to_succeed: FRESH,
                to_fail: FRESH,
            })
        }
    }

    fn may_threaten(&self, cell: Cell) -> bool {
        self.board
            .patterns(cell, self.attacker)
            .into_iter()
            .any(|made| made >= Pattern::OpenTwo)
    }

    fn branches(&mut self, cells: Cells) -> Vec<Branch> {
        let mut ranked = Vec::new();
        self.sight.rank(
            &self.board,
            || cells,
            |cell, promise| ranked.push((promise, cell)),
        );
        ranked.retain(|&(_, cell)| self.board.allows(cell));
        let top = ranked
            .iter()
            .map(|&(promise, _)| promise)
            .max()
            .unwrap_or(0);
        let branch = |(promise, cell): (i32, Cell)| Branch {
            cell,
            toll: ((top - promise) / GAP_PER_UNIT) as u16,
            effort: Effort {
                to_succeed: FRESH,
                to_fail: FRESH,
            },
        };
        ranked.into_iter().map(branch).collect()
    }

    /// The likely defences have failed. Each other move gets a branch, unless the threat goes
    /// through after it just as it is.
    fn try_the_rest(&mut self, node: &mut Node) {
        let (threat, mut holding, mut slowest) =
            (std::mem::take(&mut node.threat), Cells::default(), 0);
        for cell in self.board.free().iter() {
            if node.branches.iter().any(|branch| branch.cell == cell) || !self.board.allows(cell) {
                continue;
            }
            match self.board.after(cell, |board| replay(board, &threat)) {
                None => holding.insert(cell),
                Some(plies) if plies > slowest => (slowest, node.idle) = (plies, Some(cell)),
                Some(_) => {}
            }
        }
        node.branches.extend(self.branches(holding));
    }

    /// From a position in which the attacker is proved to win.
    fn line(&mut self) -> Vec<Cell> {
        let hash = self.board.hash();
        if let Some(line) = self.lines.get(&hash) {
            return line.clone();
        }
        let proved = self.nodes.get(&hash).into_iter().flat_map(|node| {
            let branches = node
                .branches
                .iter()
                .filter(|branch| branch.effort.to_fail.min(branch.effort.to_succeed) == 0);
            let wins =
                branches.filter(|branch| (branch.effort == Effort::FAILURE) == self.attacks());
            wins.map(|branch| branch.cell).chain(node.idle)
        });
        let mut lines = Vec::new();
        for cell in proved.collect::<Vec<_>>() {
            self.board.place(cell);
            lines.push([vec![cell], self.line()].concat());
            self.take_back();
        }
        let line = match self.attacks() {
            true => lines.into_iter().min_by_key(Vec::len),
            false => lines.into_iter().max_by_key(Vec::len),
        };
        let line = line.unwrap_or_else(|| play_out(&mut self.board, FOURS));
        self.lines.insert(hash, line.clone());
        line
    }
}

/// A position's effort, its most promising branch, and the effort to succeed by the next best.
fn weigh(branches: &[Branch]) -> (Effort, usize, u32) {
    let (mut effort, mut best, mut rival) = (Effort::FAILURE, 0, ENDLESS);
    for (number, branch) in branches.iter().enumerate() {
        effort.to_fail = add(effort.to_fail, branch.effort.to_succeed);
        if branch.to_succeed() < effort.to_succeed {
            (rival, effort.to_succeed, best) = (effort.to_succeed, branch.to_succeed(), number);
        } else {
            rival = rival.min(branch.to_succeed());
        }
    }
    (effort, best, rival)
}

/// The plies in which the side to move wins by making its fours of `line`, if they still win.
fn replay(board: &mut Board, line: &[Cell]) -> Option<i32> {
    let four = line
        .first()
        .copied()
        .filter(|&four| board.threat(four, board.to_move()) >= Threat::Four);
    let four = match board.situation() {
        Situation::Won(_, plies) => return Some(plies),
        Situation::MustBlock(block) => four.filter(|&four| four == block)?,
        Situation::Lost | Situation::Open(Danger::Five) => return None,
        Situation::Open(_) => four.filter(|&four| board.allows(four))?,
    };
    board.after(four, |board| match board.situation() {
        Situation::Lost => Some(3),
        Situation::MustBlock(block) => {
            Some(2 + board.after(block, |board| replay(board, line.get(2..)?))?)
        }
        _ => None,
    })
}
