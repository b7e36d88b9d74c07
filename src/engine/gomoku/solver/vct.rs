//! Wins by continuous threats (VCT), by depth-first proof-number search.
//!
//! A threat is any move after which the attacker would win by fours if it could move again. The
//! network only orders the moves: a proof answers every legal defence.

use super::quick_vcf::{line_to_five, quick_vcf};
use super::vcf::PositionMap;
use crate::engine::gomoku::network::{Accumulator, Network};
use crate::engine::gomoku::{
    CellIndex, CellSet, EnemyThreat, Pattern, SearchBoard, TacticalState, Threat,
};
use crate::engine::limits::ThreadBudget;
use crate::rules::Color;

/// How many fours in a row count as a win without further search.
const MAX_FOURS: u8 = 8;
/// The policy gap that adds 1 to a child's penalty.
const GAP_PER_PENALTY: i32 = 20;
/// The 1 + ε trick: a child is searched until it is worse than the second best by 1 / this.
const THRESHOLD_DIVISOR: u32 = 4;
/// Bounds the memory of one proof to about 400 MB.
const MAX_NODES: usize = 1_500_000;
const INFINITE: u32 = u32::MAX;

/// The proof and disproof numbers of the claim that the side to move succeeds: that the attacker
/// wins, or that the defender holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct ProofNumbers {
    proof: u32,
    disproof: u32,
}

impl ProofNumbers {
    const PROVED: Self = Self::new(0, INFINITE);
    const DISPROVED: Self = Self::new(INFINITE, 0);
    const UNEXPLORED: Self = Self::new(8, 8);

    const fn new(proof: u32, disproof: u32) -> Self {
        Self { proof, disproof }
    }

    fn is_solved(self) -> bool {
        self.proof.min(self.disproof) == 0
    }
}

#[derive(Clone, Copy)]
struct DfPnChild {
    cell: CellIndex,
    /// Added to the cost of a move that the policy finds unlikely.
    penalty: u16,
    /// Those of the position after the move, so for the other side.
    numbers: ProofNumbers,
}

impl DfPnChild {
    /// The parent's proof number through this move.
    fn penalised_disproof(self) -> u32 {
        match self.numbers.disproof {
            0 | INFINITE => self.numbers.disproof,
            numbers => add_proof_numbers(numbers, self.penalty.into()),
        }
    }
}

/// A sum that is infinite only if a term is.
fn add_proof_numbers(a: u32, b: u32) -> u32 {
    if a.max(b) == INFINITE {
        INFINITE
    } else {
        a.saturating_add(b).min(INFINITE - 1)
    }
}

struct DfPnNode {
    numbers: ProofNumbers,
    children: Vec<DfPnChild>,
    /// The win by fours that threatens the defender. Empty once the moves that are not children
    /// have been tried against it.
    threat_pv: Vec<CellIndex>,
    /// The move that loses most slowly among those that are not children.
    slowest_other: Option<CellIndex>,
}

impl DfPnNode {
    fn leaf(numbers: ProofNumbers) -> Self {
        Self {
            numbers,
            children: Vec::new(),
            threat_pv: Vec::new(),
            slowest_other: None,
        }
    }
}

pub(super) struct DfPnSearch<'a> {
    board: SearchBoard,
    accumulator: Accumulator<'a>,
    budget: &'a mut ThreadBudget,
    attacker: Color,
    nodes: PositionMap<DfPnNode>,
    pvs: PositionMap<Vec<CellIndex>>,
}

impl<'a> DfPnSearch<'a> {
    pub fn new(
        board: &SearchBoard,
        network: &'a Network,
        attacker: Color,
        budget: &'a mut ThreadBudget,
    ) -> Self {
        Self {
            board: board.clone(),
            accumulator: Accumulator::new(network, board),
            budget,
            attacker,
            nodes: PositionMap::default(),
            pvs: PositionMap::default(),
        }
    }

    /// The attacker's win against the longest defence, up to the five.
    pub fn prove(mut self) -> Option<Vec<CellIndex>> {
        let numbers = self.search(ProofNumbers::new(INFINITE, INFINITE));
        let is_won = match self.is_attackers_turn() {
            true => numbers == ProofNumbers::PROVED,
            false => numbers == ProofNumbers::DISPROVED,
        };
        is_won.then(|| self.principal_variation())
    }

    fn is_attackers_turn(&self) -> bool {
        self.board.to_move() == self.attacker
    }

    /// Searches the position until either number reaches its threshold.
    fn search(&mut self, thresholds: ProofNumbers) -> ProofNumbers {
        let hash = self.board.hash();
        let mut node = self.nodes.remove(&hash).unwrap_or_else(|| self.expand());
        while !node.numbers.is_solved() {
            let (numbers, best, second_best) = select_child(&node.children);
            if numbers == ProofNumbers::DISPROVED && !node.threat_pv.is_empty() {
                self.add_remaining_defences(&mut node);
                continue;
            }
            node.numbers = numbers;
            let is_over =
                numbers.proof >= thresholds.proof || numbers.disproof >= thresholds.disproof;
            if is_over || self.budget.count_node_and_check_stop() || self.nodes.len() > MAX_NODES {
                break;
            }
            let child = &mut node.children[best];
            let threshold = second_best.saturating_add(second_best / THRESHOLD_DIVISOR + 1);
            self.board.make_move(child.cell);
            child.numbers = self.search(ProofNumbers {
                proof: thresholds.disproof - (numbers.disproof - child.numbers.proof),
                disproof: threshold.min(thresholds.proof) - u32::from(child.penalty),
            });
            self.unmake_move();
        }
        let numbers = node.numbers;
        self.nodes.insert(hash, node);
        numbers
    }

    fn unmake_move(&mut self) {
        self.board.unmake_move();
        self.accumulator.sync_after_unmake(&self.board);
    }

    fn expand(&mut self) -> DfPnNode {
        let mut threat_pv = Vec::new();
        let cells = match self.board.tactical_state() {
            TacticalState::Won(..) => return DfPnNode::leaf(ProofNumbers::PROVED),
            TacticalState::Lost => return DfPnNode::leaf(ProofNumbers::DISPROVED),
            TacticalState::MustBlock(cell) => CellSet::from_iter([cell]),
            TacticalState::Undecided(EnemyThreat::Five) => self.board.defences(EnemyThreat::Five),
            TacticalState::Undecided(_)
                if quick_vcf(&mut self.board, self.budget, MAX_FOURS).is_some() =>
            {
                return DfPnNode::leaf(ProofNumbers::PROVED);
            }
            TacticalState::Undecided(enemy_threat) if self.is_attackers_turn() => {
                let defences = self.board.defences(enemy_threat).iter();
                defences.filter(|&cell| self.may_threaten(cell)).collect()
            }
            TacticalState::Undecided(EnemyThreat::None) => {
                self.board.pass();
                if quick_vcf(&mut self.board, self.budget, MAX_FOURS).is_some() {
                    threat_pv = line_to_five(&mut self.board, MAX_FOURS);
                }
                self.board.pass();
                if threat_pv.is_empty() {
                    return DfPnNode::leaf(ProofNumbers::PROVED);
                }
                threat_pv.iter().copied().collect()
            }
            TacticalState::Undecided(enemy_threat) => self.board.defences(enemy_threat),
        };
        DfPnNode {
            children: self.new_children(cells),
            threat_pv,
            ..DfPnNode::leaf(ProofNumbers::UNEXPLORED)
        }
    }

    fn may_threaten(&self, cell: CellIndex) -> bool {
        let patterns = self.board.patterns_at(cell, self.attacker);
        patterns.iter().any(|&it| it >= Pattern::OpenTwo)
    }

    fn new_children(&mut self, cells: CellSet) -> Vec<DfPnChild> {
        let mut ranked = Vec::new();
        let push = |cell, logit| ranked.push((logit, cell));
        self.accumulator
            .for_each_policy_logit(&self.board, || cells, push);
        ranked.retain(|&(_, cell)| self.board.is_legal(cell));
        let max_logit = ranked.iter().map(|&(logit, _)| logit).max().unwrap_or(0);
        let child = |(logit, cell): (i32, CellIndex)| DfPnChild {
            cell,
            penalty: ((max_logit - logit) / GAP_PER_PENALTY) as u16,
            numbers: ProofNumbers::UNEXPLORED,
        };
        ranked.into_iter().map(child).collect()
    }

    /// Called when the likely defences have failed. Every other move becomes a child, unless the
    /// threat still wins after it unchanged.
    fn add_remaining_defences(&mut self, node: &mut DfPnNode) {
        let threat_pv = std::mem::take(&mut node.threat_pv);
        let (mut defences, mut slowest) = (CellSet::default(), 0);
        for cell in self.board.free_cells().iter() {
            if node.children.iter().any(|child| child.cell == cell) || !self.board.is_legal(cell) {
                continue;
            }
            let replay = |board: &mut _| replay_vcf(board, &threat_pv);
            match self.board.with_move(cell, replay) {
                None => defences.insert(cell),
                Some(plies) if plies > slowest => {
                    (slowest, node.slowest_other) = (plies, Some(cell))
                }
                Some(_) => {}
            }
        }
        node.children.extend(self.new_children(defences));
    }

    /// The attacker must have a proved win in the current position.
    fn principal_variation(&mut self) -> Vec<CellIndex> {
        let hash = self.board.hash();
        if let Some(pv) = self.pvs.get(&hash) {
            return pv.clone();
        }
        let is_winning = |child: &&DfPnChild| {
            let is_disproved = child.numbers == ProofNumbers::DISPROVED;
            child.numbers.is_solved() && is_disproved == self.is_attackers_turn()
        };
        let cells = self.nodes.get(&hash).into_iter().flat_map(|node| {
            let winning = node.children.iter().filter(is_winning);
            winning.map(|child| child.cell).chain(node.slowest_other)
        });
        let mut pvs = Vec::new();
        for cell in cells.collect::<Vec<_>>() {
            self.board.make_move(cell);
            pvs.push([vec![cell], self.principal_variation()].concat());
            self.unmake_move();
        }
        let pv = match self.is_attackers_turn() {
            true => pvs.into_iter().min_by_key(Vec::len),
            false => pvs.into_iter().max_by_key(Vec::len),
        };
        let pv = pv.unwrap_or_else(|| line_to_five(&mut self.board, MAX_FOURS));
        self.pvs.insert(hash, pv.clone());
        pv
    }
}

/// A node's numbers, the index of its cheapest child, and the cost of the second cheapest.
fn select_child(children: &[DfPnChild]) -> (ProofNumbers, usize, u32) {
    let (mut numbers, mut best, mut second_best) = (ProofNumbers::DISPROVED, 0, INFINITE);
    for (index, child) in children.iter().enumerate() {
        numbers.disproof = add_proof_numbers(numbers.disproof, child.numbers.proof);
        if child.penalised_disproof() < numbers.proof {
            (second_best, numbers.proof, best) = (numbers.proof, child.penalised_disproof(), index);
        } else {
            second_best = second_best.min(child.penalised_disproof());
        }
    }
    (numbers, best, second_best)
}

/// The plies in which the side to move wins by playing its fours of `pv`, if they still win.
fn replay_vcf(board: &mut SearchBoard, pv: &[CellIndex]) -> Option<i32> {
    let is_four = |&cell: &CellIndex| board.threat_at(cell, board.to_move()) >= Threat::Four;
    let four = pv.first().copied().filter(is_four);
    let four = match board.tactical_state() {
        TacticalState::Won(_, plies) => return Some(plies),
        TacticalState::MustBlock(block) => four.filter(|&four| four == block)?,
        TacticalState::Lost | TacticalState::Undecided(EnemyThreat::Five) => return None,
        TacticalState::Undecided(_) => four.filter(|&four| board.is_legal(four))?,
    };
    board.with_move(four, |board| match board.tactical_state() {
        TacticalState::Lost => Some(3),
        TacticalState::MustBlock(block) => {
            Some(2 + board.with_move(block, |board| replay_vcf(board, pv.get(2..)?))?)
        }
        _ => None,
    })
}
