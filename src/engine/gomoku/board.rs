//! The search's board, which updates the threats of every free point incrementally.

use super::cells::{CELLS, CellIndex, CellSet};
use super::pattern::{Pattern, PatternTable};
use super::threat::{Threat, ThreatTable};
use super::window::{WindowKeys, WindowLayout};
use crate::rules::gomoku::{Point, Position};
use crate::rules::{ByColor, Color, Rule};

const COLORS: [Color; 2] = [Color::Black, Color::White];
/// The most points whose threats one stone can change: its own, and its windows.
const MAX_CHANGES: usize = 41;

#[derive(Clone)]
pub(super) struct SearchBoard {
    keys: WindowKeys,
    /// All bits set for a free point, so that it can serve as a mask.
    free_mask: Box<[u8; CELLS]>,
    /// The threats of an occupied cell are `Quiet`.
    threats: Box<[ByColor<Threat>; CELLS]>,
    /// The cells where each side can make each threat. The set for `Quiet` is not meaningful.
    threat_cells: ByColor<[CellSet; Threat::COUNT]>,
    stones: CellSet,
    free: CellSet,
    /// Every stone in the order it was added, beginning with those of the root position.
    stone_stack: Vec<(CellIndex, Color)>,
    /// The threats that each stone overwrote, beginning with those of its own cell.
    undo_log: Vec<(CellIndex, ByColor<Threat>)>,
    to_move: Color,
    hash: u64,
    rule: Rule,
    size: u8,
    patterns: &'static PatternTable,
    threat_tables: ByColor<&'static ThreatTable>,
}

impl SearchBoard {
    pub fn new(position: &Position) -> Self {
        let (rule, size) = (position.rule(), position.size());
        let (patterns, area) = (PatternTable::for_rule(rule), usize::from(size).pow(2));
        let mut board = Self {
            keys: WindowKeys::empty(size, patterns.radius),
            free_mask: Box::new([0; CELLS]),
            threats: Box::new([ByColor::default(); CELLS]),
            threat_cells: ByColor::default(),
            stones: CellSet::default(),
            free: position.points().map(CellIndex::from).collect(),
            stone_stack: Vec::with_capacity(area),
            undo_log: Vec::with_capacity(area * MAX_CHANGES),
            to_move: position.to_move(),
            hash: splitmix64((1 + rule as u64) << 32 | u64::from(size) << 16),
            rule,
            size,
            patterns,
            threat_tables: ByColor::from_fn(|color| Threat::lookup_table(rule, color)),
        };
        for cell in board.free.iter() {
            board.free_mask[cell.index()] = !0;
        }
        for point in position.points() {
            if let Some(color) = position.stone_at(point) {
                board.add_stone(point.into(), color);
            }
        }
        board
    }

    pub fn make_move(&mut self, cell: CellIndex) {
        self.add_stone(cell, self.to_move);
        self.pass();
    }

    pub fn unmake_move(&mut self) {
        self.remove_last_stone();
        self.pass();
    }

    /// A null move. A second one undoes the first.
    pub fn pass(&mut self) {
        self.to_move = !self.to_move;
    }

    /// Makes the move, calls `inspect`, and unmakes the move.
    pub fn with_move<T>(&mut self, cell: CellIndex, inspect: impl FnOnce(&mut Self) -> T) -> T {
        self.make_move(cell);
        let result = inspect(self);
        self.unmake_move();
        result
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    pub fn to_move(&self) -> Color {
        self.to_move
    }

    pub fn stone_stack(&self) -> &[(CellIndex, Color)] {
        &self.stone_stack
    }

    pub fn hash(&self) -> u64 {
        self.hash ^ (self.to_move as u64).wrapping_neg()
    }

    pub fn hash_after(&self, cell: CellIndex) -> u64 {
        !self.hash() ^ stone_hash(cell, self.to_move)
    }

    pub fn hash_after_reply(&self, cell: CellIndex, reply: CellIndex) -> u64 {
        !self.hash_after(cell) ^ stone_hash(reply, !self.to_move)
    }

    pub fn is_free(&self, cell: CellIndex) -> bool {
        self.free_mask[cell.index()] != 0
    }

    pub fn free_cells(&self) -> CellSet {
        self.free
    }

    pub fn free_count(&self) -> usize {
        usize::from(self.size).pow(2) - self.stone_stack.len()
    }

    /// The free cells in the stones' [`CellSet::neighbourhood`], or the centre of an empty board.
    #[inline(always)]
    pub fn nearby_cells(&self, square_radius: usize, line_radius: usize) -> CellSet {
        if self.stones.is_empty() {
            return CellSet::from_iter([Point::new(self.size / 2, self.size / 2).into()]);
        }
        self.stones
            .neighbourhood(square_radius, line_radius, &self.free)
    }

    pub fn threat_at(&self, cell: CellIndex, color: Color) -> Threat {
        self.threats[cell.index()][color]
    }

    /// The cells where `color` can make exactly this threat.
    pub fn threat_cells(&self, color: Color, threat: Threat) -> &CellSet {
        &self.threat_cells[color][threat as usize]
    }

    /// The patterns that `color` would make on a free cell, by direction.
    #[inline(always)]
    pub fn patterns_at(&self, cell: CellIndex, color: Color) -> [Pattern; 4] {
        self.keys.get(cell).map(|key| self.patterns.get(key, color))
    }

    /// The free cells in one window of `cell`, each with the pattern that `color` would make on
    /// `cell` if `stone_color` had a stone on that free cell.
    #[inline(always)]
    pub fn patterns_if_stone_added(
        &self,
        (cell, color): (CellIndex, Color),
        direction: usize,
        stone_color: Color,
    ) -> impl Iterator<Item = (CellIndex, Pattern)> {
        let (key, radius) = (self.keys.get(cell)[direction], self.patterns.radius);
        radius.offsets().filter_map(move |distance| {
            let at = cell.step_along(direction, distance);
            let pattern = || {
                self.patterns
                    .get(key + radius.key_delta(stone_color, distance), color)
            };
            self.is_free(at).then(|| (at, pattern()))
        })
    }

    /// The stones without which `color` would make a weaker pattern on `cell` in this direction.
    pub fn supporting_stones(
        &self,
        (cell, color): (CellIndex, Color),
        direction: usize,
    ) -> impl Iterator<Item = CellIndex> {
        let (key, radius) = (self.keys.get(cell)[direction], self.patterns.radius);
        let pattern = move |key| self.patterns.get(key, color);
        radius.offsets().filter_map(move |distance| {
            let at = cell.step_along(direction, distance);
            let is_supporting = self.stone_stack.contains(&(at, color))
                && pattern(key - radius.key_delta(color, distance)) < pattern(key);
            is_supporting.then_some(at)
        })
    }

    /// Whether neither side has room for a five.
    pub fn is_dead_draw(&self) -> bool {
        let is_dead =
            |cell, color| self.patterns_at(cell, color).map(|it| it <= Pattern::Dead) == [true; 4];
        (self.free.iter()).all(|cell| COLORS.iter().all(|&color| is_dead(cell, color)))
    }

    /// Adds a stone without ending a turn.
    pub fn add_stone(&mut self, cell: CellIndex, color: Color) {
        self.toggle_stone(cell, color);
        self.stone_stack.push((cell, color));
        self.set_threats_undoably(cell, ByColor::default());
        // With a constant radius, the loops are unrolled.
        match self.patterns.radius {
            WindowLayout::SHORT => self.update_threats_around(WindowLayout::SHORT, (cell, color)),
            _ => self.update_threats_around(WindowLayout::LONG, (cell, color)),
        }
    }

    /// Removes the last stone without ending a turn.
    pub fn remove_last_stone(&mut self) {
        let stone @ (cell, color) = self.stone_stack.pop().expect("there is a stone");
        match self.patterns.radius {
            WindowLayout::SHORT => self.keys.remove_stone(WindowLayout::SHORT, stone),
            _ => self.keys.remove_stone(WindowLayout::LONG, stone),
        }
        while let Some((changed, threats)) = self.undo_log.pop() {
            self.set_threats(changed, threats);
            if changed == cell {
                break;
            }
        }
        self.toggle_stone(cell, color);
    }

    #[inline(always)]
    fn update_threats_around(&mut self, radius: WindowLayout, stone: (CellIndex, Color)) {
        // Few codes change. Listing them first keeps unpredictable branches out of the long loop.
        let (mut changed, mut count) = ([CellIndex::default(); 64], 0);
        let (patterns, free_mask) = (self.patterns, &*self.free_mask);
        self.keys.add_stone(
            radius,
            stone,
            #[inline(always)]
            |index, old, new| {
                changed[count % 64] = CellIndex(index as u16);
                let difference = patterns.threat_codes(old) ^ patterns.threat_codes(new);
                count += usize::from(difference & free_mask[index] != 0);
            },
        );
        for &cell in &changed[..count] {
            let keys = self.keys.get(cell);
            let codes = keys.map(|key| usize::from(patterns.threat_codes(key)));
            let threat = |color: Color| {
                let [a, b, c, d] = codes.map(|both| both >> (4 * color as usize) & 7);
                self.threat_tables[color][a | b << 3 | c << 6 | d << 9]
            };
            self.set_threats_undoably(cell, ByColor::from_fn(threat));
        }
    }

    #[inline(always)]
    fn toggle_stone(&mut self, cell: CellIndex, color: Color) {
        self.hash ^= stone_hash(cell, color);
        self.stones.toggle(cell);
        self.free.toggle(cell);
        self.free_mask[cell.index()] ^= !0;
    }

    #[inline(always)]
    fn set_threats_undoably(&mut self, cell: CellIndex, threats: ByColor<Threat>) {
        let old = self.set_threats(cell, threats);
        self.undo_log.push((cell, old));
    }

    #[inline(always)]
    fn set_threats(&mut self, cell: CellIndex, new: ByColor<Threat>) -> ByColor<Threat> {
        let old = std::mem::replace(&mut self.threats[cell.index()], new);
        for color in COLORS {
            self.threat_cells[color][old[color] as usize].toggle(cell);
            self.threat_cells[color][new[color] as usize].toggle(cell);
        }
        old
    }
}

fn stone_hash(cell: CellIndex, color: Color) -> u64 {
    splitmix64(u64::from(cell.0) << 1 | color as u64)
}

/// The finaliser of SplitMix64, in place of a table of random keys.
fn splitmix64(number: u64) -> u64 {
    let mixed = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

#[cfg(test)]
mod tests {
    use super::super::tests::{after, random_free_cell, random_positions, search_board};
    use super::*;

    #[test]
    fn making_and_unmaking_a_move_agree_with_a_board_built_afresh() {
        for (position, mut rng) in random_positions(150) {
            let mut board = search_board(&position);
            let cell = random_free_cell(&board, &mut rng);
            let same = |a: &SearchBoard, b: SearchBoard| {
                (&a.keys, &a.threats, a.threat_cells, a.hash())
                    == (&b.keys, &b.threats, b.threat_cells, b.hash())
            };
            let next = after(&position, &[cell.into()]);
            assert_eq!(board.hash_after(cell), search_board(&next).hash());
            assert!(board.with_move(cell, |board| same(board, search_board(&next))));
            assert!(same(&board, search_board(&position)));
        }
    }
}
