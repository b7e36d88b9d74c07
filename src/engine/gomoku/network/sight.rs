//! The network's view of a [`Board`]. It catches up only when it is asked something, so the
//! forced moves of a search cost it nothing.

use super::head::NEARNESSES;
use super::{FEATURES, HIDDEN, Head, Network, UNIT, nearness};
use crate::engine::gomoku::cells::{CELLS, Cell, Cells};
use crate::engine::gomoku::vector::{Vectors, prefetch, widely};
use crate::engine::gomoku::window::{Key, Keys, Reach};
use crate::engine::gomoku::{Board, SCALE};
use crate::rules::{ByColor, Color};

/// The whole number that stands for a taste of 1.
const TASTE_UNIT: f32 = 16.0;

pub(in crate::engine::gomoku) struct Sight<'a> {
    network: &'a Network,
    /// The heads' nearness, in the units of a value.
    nearness: ByColor<[[i32; NEARNESSES]; 2]>,
    keys: Keys,
    is_free: Box<[bool; CELLS]>,
    stones: Vec<(Cell, Color)>,
    /// One for the empty board, and one more for each stone.
    views: Vec<View>,
    /// How many stones were given, in no telling order.
    given: usize,
}

#[derive(Clone, Copy)]
struct View {
    sums: [u16; FEATURES],
    /// The hidden layer, once it has been worked out for this side to move.
    hidden: Option<(Color, [f32; HIDDEN])>,
}

impl<'a> Sight<'a> {
    pub fn new(network: &'a Network, board: &Board) -> Self {
        let mut is_free = Box::new([false; CELLS]);
        let points = board
            .free()
            .iter()
            .chain(board.path().iter().map(|stone| stone.0));
        points.for_each(|cell| is_free[cell.index()] = true);
        let area = usize::from(board.size()).pow(2);
        let mut views = Vec::with_capacity(area + 1);
        views.push(View {
            sums: [0; FEATURES],
            hidden: None,
        });
        Self {
            network,
            nearness: ByColor::from_fn(|color| {
                network.heads[color].nearness.map(|all| all.map(in_units))
            }),
            keys: Keys::of_empty_board(board.size(), Reach::SHORT),
            is_free,
            stones: Vec::with_capacity(area),
            views,
            given: board.path().len(),
        }
    }

    /// Must be called whenever the board has lost a stone that this may have seen.
    #[inline]
    pub fn follow_back(&mut self, board: &Board) {
        while self.stones.len() > board.path().len()
            && let Some(stone) = self.stones.pop()
        {
            self.views.pop();
            self.keys.remove(Reach::SHORT, stone);
            self.is_free[stone.0.index()] = true;
        }
    }

    /// The value of the position for the side to move.
    pub fn value(&mut self, board: &Board) -> i32 {
        let head = &self.network.heads[board.to_move()];
        widely(
            #[inline(always)]
            |vectors| in_units(head.value(vectors, &self.hidden(vectors, board))),
        )
    }

    /// Tells `promise` how good each of `cells` looks, as the logarithm of its likelihood in the
    /// units of a value. Only their differences mean something.
    #[inline(always)]
    pub fn rank(
        &mut self,
        board: &Board,
        cells: impl FnOnce() -> Cells,
        promise: impl FnMut(Cell, i32),
    ) {
        widely(
            #[inline(always)]
            |vectors| self.promises(vectors, board, cells(), promise),
        );
    }

    #[inline(always)]
    fn hidden(&mut self, vectors: Vectors, board: &Board) -> [f32; HIDDEN] {
        for &stone in &board.path()[self.stones.len()..] {
            self.see(vectors, stone);
        }
        let (view, mover) = (&mut self.views[self.stones.len()], board.to_move());
        if let Some((_, hidden)) = view.hidden.filter(|&(side, _)| side == mover) {
            return hidden;
        }
        let mut inputs = [0.0; FEATURES];
        for (input, sum) in inputs.iter_mut().zip(view.sums) {
            *input = Head::input(f32::from(sum) * (1.0 / UNIT));
        }
        view.hidden
            .insert((mover, self.network.heads[mover].hidden(vectors, &inputs)))
            .1
    }

    #[inline(always)]
    fn promises(
        &mut self,
        vectors: Vectors,
        board: &Board,
        cells: Cells,
        mut promise: impl FnMut(Cell, i32),
    ) {
        let (head, hidden) = (
            &self.network.heads[board.to_move()],
            self.hidden(vectors, board),
        );
        let mut taste = [0; FEATURES];
        for (whole, taste) in taste.iter_mut().zip(head.taste(vectors, &hidden)) {
            // The low bits of this sum are the rounded number, which is far quicker than a cast.
            *whole = ((taste * TASTE_UNIT).clamp(-127.0, 127.0) + 1.5 * (1 << 23) as f32).to_bits()
                as i8;
        }
        let mut recent = board.path()[self.given..].iter().rev().map(|stone| stone.0);
        let (to_last, to_own) = (nearness(recent.next()), nearness(recent.next()));
        let [by_last, by_own] = &self.nearness[board.to_move()];
        for cell in cells.iter() {
            let liking = vectors.weigh(&self.network.features(vectors, self.keys.of(cell)), &taste);
            let liking = (liking * SCALE as i32).div_euclid((UNIT * TASTE_UNIT) as i32);
            promise(cell, liking + by_last[to_last(cell)] + by_own[to_own(cell)]);
        }
    }

    #[inline(always)]
    fn see(&mut self, vectors: Vectors, stone: (Cell, Color)) {
        let (mut changed, mut count) = ([(Cell::default(), 0u8, 0 as Key); 32], 0);
        let (network, is_free) = (self.network, &mut *self.is_free);
        is_free[stone.0.index()] = false;
        self.keys.add(
            Reach::SHORT,
            stone,
            #[inline(always)]
            |index, line, old, new| {
                prefetch(network.row(new));
                changed[count % 32] = (Cell(index as u16), line as u8, old);
                count += usize::from(is_free[index]);
            },
        );

        let mut sums = self.views[self.stones.len()].sums;
        let taken = network.features(vectors, self.keys.of(stone.0));
        vectors.exchange(&mut sums, &taken, &[0; FEATURES]);
        for &(cell, line, old) in &changed[..count] {
            let key = |turn: u8| self.keys.on_line(cell, usize::from(line ^ turn));
            let before = network.features(vectors, [old, key(1), key(2), key(3)]);
            let after = network.features(vectors, [key(0), key(1), key(2), key(3)]);
            vectors.exchange(&mut sums, &before, &after);
        }
        self.stones.push(stone);
        self.views.push(View { sums, hidden: None });
    }
}

/// The logarithm of some odds in the units of a value.
#[inline(always)]
fn in_units(odds: f32) -> i32 {
    (odds.clamp(-50.0, 50.0) * SCALE as f32) as i32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::gomoku::tests::{board_of, random_positions};

    #[test]
    fn step_by_step_with_wide_vectors_it_sees_what_the_portable_code_sees_afresh() {
        for (position, mut rng) in random_positions(60) {
            let (network, mut board) = (Network::built_in(position.rule()), board_of(&position));
            let mut wide = Sight::new(&network, &board);
            let mut narrow = Sight::new(&network, &board);
            for keeps in [false, true] {
                board.place(rng.choice(board.free().iter().collect::<Vec<_>>()).unwrap());
                wide.value(&board);
                if !keeps {
                    board.take_back();
                    wide.follow_back(&board);
                }
            }
            assert_eq!(
                widely(|vectors| wide.hidden(vectors, &board)),
                narrow.hidden(Vectors::PORTABLE, &board)
            );
            let (mut ranked, mut again) = (Vec::new(), Vec::new());
            wide.rank(&board, || board.free(), |_, promise| ranked.push(promise));
            narrow.promises(Vectors::PORTABLE, &board, board.free(), |_, promise| {
                again.push(promise)
            });
            assert_eq!(ranked, again);

            let of_free = board
                .free()
                .iter()
                .map(|cell| network.features(Vectors::PORTABLE, narrow.keys.of(cell))[5]);
            assert_eq!(
                narrow.views.last().unwrap().sums[5],
                of_free.map(|feature| feature as u16).sum::<u16>()
            );
        }
    }
}
