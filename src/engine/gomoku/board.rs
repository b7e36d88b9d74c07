//! The engine's board, which keeps every free point's threats up to date as stones come and go.

use super::cells::{CELLS, Cell, Cells};
use super::pattern::{Pattern, Patterns};
use super::threat::{Threat, Threats};
use super::window::{Keys, Reach};
use crate::rules::gomoku::{Point, Position};
use crate::rules::{ByColor, Color, Rule};

const COLORS: [Color; 2] = [Color::Black, Color::White];
/// The most points whose threats one stone can change: its own, and its windows.
const MOST_CHANGES: usize = 41;

#[derive(Clone)]
pub(super) struct Board {
    keys: Keys,
    /// All bits set for a free point, so that it can serve as a mask.
    vacancies: Box<[u8; CELLS]>,
    /// Quiet unless the point is free.
    threats: Box<[ByColor<Threat>; CELLS]>,
    /// Where each side can make each threat. The set of quiet points means nothing.
    points: ByColor<[Cells; Threat::COUNT]>,
    stones: Cells,
    free: Cells,
    /// Every stone in the order of its coming, the given ones first.
    path: Vec<(Cell, Color)>,
    /// What each stone changed, beginning with its own point.
    journal: Vec<(Cell, ByColor<Threat>)>,
    to_move: Color,
    hash: u64,
    rule: Rule,
    size: u8,
    patterns: &'static Patterns,
    tables: ByColor<&'static Threats>,
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let (rule, size) = (position.rule(), position.size());
        let (patterns, area) = (Patterns::of(rule), usize::from(size).pow(2));
        let mut board = Self {
            keys: Keys::of_empty_board(size, patterns.reach),
            vacancies: Box::new([0; CELLS]),
            threats: Box::new([ByColor::default(); CELLS]),
            points: ByColor::default(),
            stones: Cells::default(),
            free: position.points().map(Cell::from).collect(),
            path: Vec::with_capacity(area),
            journal: Vec::with_capacity(area * MOST_CHANGES),
            to_move: position.to_move(),
            hash: scramble((1 + rule as u64) << 32 | u64::from(size) << 16),
            rule,
            size,
            patterns,
            tables: ByColor::from_fn(|color| Threat::table(rule, color)),
        };
        board
            .free
            .iter()
            .for_each(|cell| board.vacancies[cell.index()] = !0);
        for point in position.points() {
            if let Some(color) = position.stone_at(point) {
                board.put(point.into(), color);
            }
        }
        board
    }

    pub fn place(&mut self, cell: Cell) {
        self.put(cell, self.to_move);
        self.pass();
    }

    pub fn take_back(&mut self) {
        self.lift();
        self.pass();
    }

    /// A second pass undoes the first.
    pub fn pass(&mut self) {
        self.to_move = !self.to_move;
    }

    /// What `look` sees after a move.
    pub fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.place(cell);
        let seen = look(self);
        self.take_back();
        seen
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

    pub fn path(&self) -> &[(Cell, Color)] {
        &self.path
    }

    pub fn hash(&self) -> u64 {
        self.hash ^ (self.to_move as u64).wrapping_neg()
    }

    pub fn hash_after(&self, cell: Cell) -> u64 {
        !self.hash() ^ stone_hash(cell, self.to_move)
    }

    pub fn hash_after_reply(&self, cell: Cell, reply: Cell) -> u64 {
        !self.hash_after(cell) ^ stone_hash(reply, !self.to_move)
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.vacancies[cell.index()] != 0
    }

    pub fn free(&self) -> Cells {
        self.free
    }

    pub fn free_count(&self) -> usize {
        usize::from(self.size).pow(2) - self.path.len()
    }

    /// The free points around the stones, as in [`Cells::surroundings`]; on an empty board, the
    /// centre.
    #[inline(always)]
    pub fn near(&self, square: usize, line: usize) -> Cells {
        if self.stones.is_empty() {
            return Cells::from_iter([Point::new(self.size / 2, self.size / 2).into()]);
        }
        self.stones.surroundings(square, line, &self.free)
    }

    pub fn threat(&self, cell: Cell, color: Color) -> Threat {
        self.threats[cell.index()][color]
    }

    /// Where `color` can make exactly this threat.
    pub fn points(&self, color: Color, threat: Threat) -> &Cells {
        &self.points[color][threat as usize]
    }

    /// What `color` would make on a free point, in each line.
    #[inline(always)]
    pub fn patterns(&self, cell: Cell, color: Color) -> [Pattern; 4] {
        self.keys.of(cell).map(|key| self.patterns.get(key, color))
    }

    /// The free points in one window of `cell`, each with what `color` would make on `cell` if
    /// `other` had a stone there.
    #[inline(always)]
    pub fn outlooks(
        &self,
        (cell, color): (Cell, Color),
        line: usize,
        other: Color,
    ) -> impl Iterator<Item = (Cell, Pattern)> {
        let (key, reach) = (self.keys.of(cell)[line], self.patterns.reach);
        reach.distances().filter_map(move |distance| {
            let at = cell.along(line, distance);
            let made = || self.patterns.get(key + reach.stone(other, distance), color);
            self.is_free(at).then(|| (at, made()))
        })
    }

    /// The stones without which `color` would make less on `cell` in this line.
    pub fn supporters(
        &self,
        (cell, color): (Cell, Color),
        line: usize,
    ) -> impl Iterator<Item = Cell> {
        let (key, reach) = (self.keys.of(cell)[line], self.patterns.reach);
        let supports = move |&distance: &isize| {
            self.path.contains(&(cell.along(line, distance), color))
                && self.patterns.get(key - reach.stone(color, distance), color)
                    < self.patterns.get(key, color)
        };
        reach
            .distances()
            .filter(supports)
            .map(move |distance| cell.along(line, distance))
    }

    /// Whether neither side has room for a five.
    pub fn is_dead(&self) -> bool {
        let is_dead = |cell, color| {
            self.patterns(cell, color)
                .iter()
                .all(|&made| made <= Pattern::Dead)
        };
        self.free
            .iter()
            .all(|cell| COLORS.iter().all(|&color| is_dead(cell, color)))
    }

    /// Adds a stone without ending a turn.
    pub fn put(&mut self, cell: Cell, color: Color) {
        self.toggle(cell, color);
        self.path.push((cell, color));
        self.change(cell, ByColor::default());
        // With the reach a constant, the loops are unrolled.
        match self.patterns.reach {
            Reach::SHORT => self.spread(Reach::SHORT, (cell, color)),
            _ => self.spread(Reach::LONG, (cell, color)),
        }
    }

    /// Takes off the last stone without ending a turn.
    pub fn lift(&mut self) {
        let stone @ (cell, color) = self.path.pop().expect("a stone was put");
        match self.patterns.reach {
            Reach::SHORT => self.keys.remove(Reach::SHORT, stone),
            _ => self.keys.remove(Reach::LONG, stone),
        }
        while let Some((changed, threats)) = self.journal.pop() {
            self.set_threats(changed, threats);
            if changed == cell {
                break;
            }
        }
        self.toggle(cell, color);
    }

    #[inline(always)]
    fn spread(&mut self, reach: Reach, stone: (Cell, Color)) {
        // Few codes change. Listing them first keeps unpredictable branches out of the long loop.
        let (mut changed, mut count) = ([Cell::default(); 64], 0);
        let (patterns, vacancies) = (self.patterns, &*self.vacancies);
        self.keys.add(
            reach,
            stone,
            #[inline(always)]
            |index, _, old, new| {
                changed[count % 64] = Cell(index as u16);
                let difference = patterns.codes(old) ^ patterns.codes(new);
                count += usize::from(difference & vacancies[index] != 0);
            },
        );
        for &cell in &changed[..count] {
            let codes = self
                .keys
                .of(cell)
                .map(|key| usize::from(patterns.codes(key)));
            let threat = |color: Color| {
                let [a, b, c, d] = codes.map(|both| both >> (4 * color as usize) & 7);
                self.tables[color][a | b << 3 | c << 6 | d << 9]
            };
            self.change(cell, ByColor::from_fn(threat));
        }
    }

    #[inline(always)]
    fn toggle(&mut self, cell: Cell, color: Color) {
        self.hash ^= stone_hash(cell, color);
        self.stones.toggle(cell);
        self.free.toggle(cell);
        self.vacancies[cell.index()] ^= !0;
    }

    #[inline(always)]
    fn change(&mut self, cell: Cell, threats: ByColor<Threat>) {
        let old = self.set_threats(cell, threats);
        self.journal.push((cell, old));
    }

    #[inline(always)]
    fn set_threats(&mut self, cell: Cell, new: ByColor<Threat>) -> ByColor<Threat> {
        let old = std::mem::replace(&mut self.threats[cell.index()], new);
        for color in COLORS {
            self.points[color][old[color] as usize].toggle(cell);
            self.points[color][new[color] as usize].toggle(cell);
        }
        old
    }
}

fn stone_hash(cell: Cell, color: Color) -> u64 {
    scramble(u64::from(cell.0) << 1 | color as u64)
}

/// The finaliser of SplitMix64, in place of a table of random keys.
fn scramble(number: u64) -> u64 {
    let mixed = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

#[cfg(test)]
mod tests {
    use super::super::tests::{board_of, random_positions};
    use super::*;

    #[test]
    fn placing_and_taking_back_agree_with_a_board_built_afresh() {
        for (position, mut rng) in random_positions(150) {
            let mut board = board_of(&position);
            let cell = rng.choice(board.free().iter().collect::<Vec<_>>()).unwrap();
            let same = |a: &Board, b: Board| {
                (&a.keys, &a.threats, a.points, a.hash())
                    == (&b.keys, &b.threats, b.points, b.hash())
            };
            let mut next = position.clone();
            next.play(cell.into()).unwrap();
            assert_eq!(board.hash_after(cell), board_of(&next).hash());
            assert!(board.after(cell, |board| same(board, board_of(&next))));
            assert!(same(&board, board_of(&position)));
        }
    }
}
