//! The engine's board, which keeps every free point's patterns up to date as stones come and go.

use super::cells::{CELLS, Cell, Cells, REACH};
use super::pattern::{Pattern, Patterns, WALL, black_stones, stone_bits};
use super::threat::{Shape, Threat, Worth, Worths, worths};
use crate::rules::gomoku::{Holder, Point, Position, judge};
use crate::rules::{ByColor, Color, Rule};

const COLORS: [Color; 2] = [Color::Black, Color::White];

/// What is known of one point.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Site {
    is_free: bool,
    keys: [u32; 4],
    /// Dead in every line unless the point is free.
    shapes: ByColor<Shape>,
}

/// The sum of one side's chances on the free points.
#[derive(Clone, Debug, Default, PartialEq)]
struct Prospects {
    value: i32,
    /// By [`Threat`]. Quiet points are not kept.
    points: [Cells; 4],
    counts: [u16; 4],
}

#[derive(Clone)]
pub(super) struct Board {
    sites: Box<[Site; CELLS]>,
    prospects: ByColor<Prospects>,
    rule: Rule,
    size: u8,
    stones: Cells,
    black: Cells,
    free: Cells,
    free_count: usize,
    centre: Cell,
    to_move: Color,
    hash: u64,
    patterns: &'static Patterns,
    worths: ByColor<&'static Worths>,
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let mut board = Self {
            sites: Box::new([Site::default(); CELLS]),
            prospects: ByColor::default(),
            rule: position.rule(),
            size: position.size(),
            stones: Cells::default(),
            black: Cells::default(),
            free: position.points().map(Cell::from).collect(),
            free_count: position.points().count(),
            centre: Point::new(position.size() / 2, position.size() / 2).into(),
            to_move: position.to_move(),
            hash: 0,
            patterns: Patterns::of(position.rule()),
            worths: ByColor::from_fn(|color| worths(position.rule(), color)),
        };
        for cell in board.free.iter() {
            board.sites[cell.index()].is_free = true;
        }
        for cell in board.free.iter() {
            board.sites[cell.index()].keys = [0, 1, 2, 3].map(|line| {
                let walls = cell.window(line).filter(|&(_, at)| !board.is_free(at));
                walls.map(|(slot, _)| WALL << (2 * slot)).sum()
            });
            board.reshape_from_keys(cell);
        }
        for point in position.points() {
            if let Some(color) = position.stone_at(point) {
                board.toggle(point.into(), color);
            }
        }
        board
    }

    pub fn place(&mut self, cell: Cell) {
        self.toggle(cell, self.to_move);
        self.to_move = !self.to_move;
    }

    pub fn take_back(&mut self, cell: Cell) {
        self.to_move = !self.to_move;
        self.toggle(cell, self.to_move);
    }

    pub fn to_move(&self) -> Color {
        self.to_move
    }

    /// Of the stones alone: within one search they tell whose turn it is.
    pub fn hash(&self) -> u64 {
        self.hash
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.sites[cell.index()].is_free
    }

    pub fn free(&self) -> Cells {
        self.free
    }

    pub fn free_count(&self) -> usize {
        self.free_count
    }

    /// The free points within `distance` of a stone; on an empty board, the centre.
    pub fn near(&self, distance: usize) -> Cells {
        if self.stones == Cells::default() {
            return Cells::from_iter([self.centre]);
        }
        (0..distance).fold(self.stones, |set, _| set.grown()) & self.free
    }

    pub fn shape(&self, cell: Cell, color: Color) -> Shape {
        self.sites[cell.index()].shapes[color]
    }

    pub fn worth(&self, cell: Cell, color: Color) -> Worth {
        self.worths[color][usize::from(self.shape(cell, color).0)]
    }

    /// The worth to `color` of all the free points.
    pub fn value(&self, color: Color) -> i32 {
        self.prospects[color].value
    }

    /// Whether neither side has room for a five.
    pub fn is_dead(&self) -> bool {
        self.value(Color::Black) == 0 && self.value(Color::White) == 0
    }

    /// On how many points `color` can make exactly this threat.
    pub fn count(&self, color: Color, threat: Threat) -> u16 {
        self.prospects[color].counts[threat as usize]
    }

    pub fn points(&self, color: Color, threat: Threat) -> Cells {
        self.prospects[color].points[threat as usize]
    }

    pub fn find(&self, color: Color, threat: Threat) -> Option<Cell> {
        let any = self.count(color, threat) > 0;
        any.then(|| self.points(color, threat).iter().next())?
    }

    /// Whether the threats mean what they seem to: an open four wins, and a four has one answer.
    pub fn is_plain(&self) -> bool {
        matches!(self.rule, Rule::Freestyle | Rule::Standard)
    }

    /// Whether the side to move can play on this free point without a foul.
    pub fn allows(&self, cell: Cell) -> bool {
        if self.rule != Rule::Renju || self.to_move == Color::White {
            return true;
        }
        let Site { keys, shapes, .. } = self.sites[cell.index()];
        let shape = shapes[Color::Black];
        let may_foul_alone = |line: usize| black_stones(keys[line]) >= 4;
        let holder = |at: Point| match Cell::from(at) {
            at if self.is_free(at) => Holder::Nobody,
            at if self.black.contains(at) => Holder::Own,
            _ => Holder::Other,
        };
        !(shape.is_double() || (0..4).any(may_foul_alone))
            || judge(cell.into(), self.size, &holder).is_none()
    }

    /// The moves after which the opponent can no longer make such a threat anywhere.
    pub fn defences(&self, threat: Threat) -> Cells {
        let targets = self.points(!self.to_move, threat).iter();
        targets.fold(self.free, |all, target| all & self.spoilers(target, threat))
    }

    /// The moves that stop the opponent's five. In Caro, closing its far end may do as well.
    pub fn parries(&self) -> impl Iterator<Item = Cell> {
        let cells = match self.count(!self.to_move, Threat::Five) {
            _ if self.rule == Rule::Caro => self.defences(Threat::Five),
            1 => self.points(!self.to_move, Threat::Five),
            _ => Cells::default(),
        };
        cells.iter().filter(|&cell| self.allows(cell))
    }

    /// A move of the side to move that makes a four which cannot be parried.
    pub fn open_four(&mut self) -> Option<Cell> {
        let mut seeming = (self.count(self.to_move, Threat::OpenFour) > 0)
            .then(|| self.points(self.to_move, Threat::OpenFour).iter())?;
        seeming.find(|&cell| {
            self.is_plain()
                || self.allows(cell) && {
                    self.place(cell);
                    let is_parried = self.parries().next().is_some();
                    self.take_back(cell);
                    !is_parried
                }
        })
    }

    /// Whether the opponent would have an open four to play, if it were to move.
    pub fn is_threatened(&mut self) -> bool {
        self.to_move = !self.to_move;
        let open_four = self.open_four();
        self.to_move = !self.to_move;
        open_four.is_some()
    }

    /// The moves that keep the opponent from making a threat on `target`.
    fn spoilers(&self, target: Cell, threat: Threat) -> Cells {
        let (site, attacker) = (&self.sites[target.index()], !self.to_move);
        let shape = site.shapes[attacker];
        let mut spoilers = Cells::from_iter([target]);
        for line in (0..4).filter(|&line| shape.pattern(line) >= Pattern::Four) {
            for (slot, cell) in target.window(line).filter(|&(_, at)| self.is_free(at)) {
                let key = site.keys[line] | stone_bits(self.to_move, slot);
                let left = shape.with(line, self.patterns.get(key)[attacker]);
                if self.worths[attacker][usize::from(left.0)].threat < threat {
                    spoilers.toggle(cell);
                }
            }
        }
        spoilers
    }

    /// Puts a stone on a free point, or takes it off again.
    fn toggle(&mut self, cell: Cell, color: Color) {
        self.hash ^= scramble(u64::from(cell.0) << 1 | color as u64);
        self.stones.toggle(cell);
        if color == Color::Black {
            self.black.toggle(cell);
        }
        self.free.toggle(cell);
        self.sites[cell.index()].is_free ^= true;
        if self.is_free(cell) {
            self.free_count += 1;
            self.reshape_from_keys(cell);
        } else {
            self.free_count -= 1;
            for side in COLORS {
                self.reshape(cell, side, Shape::default());
            }
        }

        for line in 0..4 {
            for (slot, other) in cell.window(line) {
                let site = &mut self.sites[other.index()];
                site.keys[line] ^= stone_bits(color, 2 * REACH - 1 - slot);
                if site.is_free {
                    let (shapes, made) = (site.shapes, self.patterns.get(site.keys[line]));
                    for side in COLORS {
                        self.reshape(other, side, shapes[side].with(line, made[side]));
                    }
                }
            }
        }
    }

    fn reshape_from_keys(&mut self, cell: Cell) {
        let made = self.sites[cell.index()]
            .keys
            .map(|key| self.patterns.get(key));
        for side in COLORS {
            let add = |shape: Shape, line: usize| shape.with(line, made[line][side]);
            self.reshape(cell, side, (0..4).fold(Shape::default(), add));
        }
    }

    #[inline(always)]
    fn reshape(&mut self, cell: Cell, side: Color, shape: Shape) {
        let old = std::mem::replace(&mut self.sites[cell.index()].shapes[side], shape);
        let [old, new] = [old, shape].map(|shape| self.worths[side][usize::from(shape.0)]);
        let prospects = &mut self.prospects[side];
        prospects.value += i32::from(new.value - old.value);
        if old.threat != new.threat {
            for (threat, change) in [(old.threat, -1), (new.threat, 1)] {
                if threat != Threat::Quiet {
                    let count = &mut prospects.counts[threat as usize];
                    *count = count.wrapping_add_signed(change);
                    prospects.points[threat as usize].toggle(cell);
                }
            }
        }
    }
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
                a.sites == b.sites && a.prospects == b.prospects && a.hash == b.hash
            };
            let mut next = position.clone();
            next.play(cell.into()).unwrap();
            board.place(cell);
            assert!(same(&board, board_of(&next)));
            board.take_back(cell);
            assert!(same(&board, board_of(&position)));
        }
    }

    #[test]
    fn fives_and_fouls_are_seen_exactly_where_the_rules_see_them() {
        let mut seen = 0;
        for (position, _) in random_positions(150) {
            let board = board_of(&position);
            for cell in board.free().iter() {
                let mut next = position.clone();
                next.play(cell.into()).unwrap();
                let winner = next.outcome().and_then(|end| end.winner());
                assert_eq!(board.allows(cell), winner != Some(!board.to_move));
                let wins = winner == Some(board.to_move);
                assert_eq!(
                    board.points(board.to_move, Threat::Five).contains(cell),
                    wins
                );
                seen += usize::from(wins);
            }
        }
        assert!(seen > 20);
    }

    #[test]
    fn the_defences_are_exactly_the_moves_that_leave_no_open_four() {
        let mut seen = 0;
        for (position, _) in random_positions(400) {
            let mut board = board_of(&position);
            let attacker = !board.to_move;
            if board.count(attacker, Threat::Five) > 0 {
                continue;
            }
            seen += usize::from(board.count(attacker, Threat::OpenFour) > 0);
            let defences = board.defences(Threat::OpenFour);
            for cell in board.free().iter() {
                board.place(cell);
                let safe = board.count(attacker, Threat::OpenFour) == 0;
                board.take_back(cell);
                assert_eq!(defences.contains(cell), safe);
            }
        }
        assert!(seen > 20);
    }
}
