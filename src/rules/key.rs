//! One key for a position and its seven images. Keys and move codes are stored, so a change to
//! either needs a new version of the databases. `docs/formats.md` defines them.

use super::gomoku::Point;
use super::{Coded, Color, Move, MoveKind, Position, Spot, Symmetry, watermelon};

/// The same for positions that differ only in orientation and in how they were reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PositionKey(pub u64);

/// The Zobrist hashes of a position's eight images. The image with the least is the canonical one.
#[derive(Clone, Debug)]
pub(crate) struct PositionHasher {
    hashes: [u64; Symmetry::COUNT as usize],
    size: Option<u8>,
    to_move: Color,
    /// A slide can capture, so its effect takes the whole position to tell.
    watermelon: Option<Box<Position>>,
}

const PASS_CODE: u16 = 2_048;
const FIRST_SLIDE_CODE: u16 = 1_024;
const WHITE_TO_MOVE: u64 = splitmix64(1 << 12);

const fn splitmix64(seed: u64) -> u64 {
    let x = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let x = (x ^ (x >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let x = (x ^ (x >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ (x >> 31)
}

fn spot_code(spot: Spot) -> u16 {
    match spot {
        Spot::Gomoku(point) => 32 * u16::from(point.row) + u16::from(point.column),
        Spot::Watermelon(point) => point.number().into(),
    }
}

impl Move {
    /// Taking a stone off the board has the code of a pass.
    pub(crate) fn to_code(self) -> u16 {
        match (self.origin(), self.target()) {
            (Some(from), Some(to)) => FIRST_SLIDE_CODE + 32 * spot_code(from) + spot_code(to),
            (_, to) => to.map_or(PASS_CODE, spot_code),
        }
    }

    pub(crate) fn from_code(code: u16) -> Option<Self> {
        let (high, low) = ((code / 32 % 32) as u8, (code % 32) as u8);
        match code {
            ..FIRST_SLIDE_CODE => Some(Point::new(low, high).into()),
            FIRST_SLIDE_CODE..PASS_CODE => {
                let (from, to) = (watermelon::Point::new(high)?, watermelon::Point::new(low)?);
                Some(watermelon::Slide { from, to }.into())
            }
            _ => (code == PASS_CODE).then_some(Self::PASS),
        }
    }
}

impl PositionHasher {
    pub fn new(position: &Position) -> Self {
        let (size, to_move) = (position.size(), position.to_move());
        let game = (position.rule().code().bytes()).fold(size.unwrap_or(0).into(), |hash, byte| {
            splitmix64(hash ^ u64::from(byte) << 16)
        });
        let side = WHITE_TO_MOVE * u64::from(to_move == Color::White);
        let mut hasher = Self {
            hashes: [game ^ side; _],
            size,
            to_move,
            watermelon: size.is_none().then(|| position.clone().into()),
        };
        for color in Color::all() {
            for spot in position.stones(color) {
                hasher.toggle_stone(spot, color);
            }
        }
        hasher
    }

    /// The move is not checked. After one that takes a stone off the board, the key is no position's.
    pub fn play(&mut self, mv: Move) {
        match (self.watermelon.take(), mv.0) {
            (Some(mut position), _) => {
                let _ = position.play_lenient(mv);
                return *self = Self::new(&position);
            }
            (None, MoveKind::Place(point)) => self.toggle_stone(Spot::Gomoku(point), self.to_move),
            (None, MoveKind::Clear(_)) => self.hashes = self.hashes.map(splitmix64),
            (None, _) => {}
        }
        self.pass_turn();
    }

    pub fn after(&self, mv: Move) -> Self {
        let mut next = self.clone();
        next.play(mv);
        next
    }

    /// The Gomoku position in which the side that has just moved has yet to make this move.
    pub fn before(&self, mv: Move) -> Self {
        let mut earlier = self.clone();
        earlier.pass_turn();
        if let Some(spot) = mv.target() {
            earlier.toggle_stone(spot, earlier.to_move);
        }
        earlier
    }

    pub fn to_move(&self) -> Color {
        self.to_move
    }

    pub fn key(&self) -> PositionKey {
        PositionKey(self.hashes.into_iter().fold(u64::MAX, u64::min))
    }

    /// A symmetry that turns this position into the canonical one.
    pub fn to_canonical(&self) -> Symmetry {
        let mut all = self.symmetries_with_hash(self.key().0);
        all.next().expect("the key is one of the hashes")
    }

    /// A symmetry that turns this position into `other`, the identity if that does.
    pub fn symmetry_onto(&self, other: &Self) -> Option<Symmetry> {
        self.symmetries_with_hash(other.hashes[0]).next()
    }

    /// The symmetries that leave the position as it is, the identity first.
    pub fn own_symmetries(&self) -> impl Iterator<Item = Symmetry> + use<> {
        self.symmetries_with_hash(self.hashes[0])
    }

    /// The move in the canonical position. Moves that are mirror images of each other give the same.
    pub fn canonical_move(&self, mv: Move) -> Move {
        self.greatest_image(mv, self.key().0)
    }

    /// A canonical move in this position. Of mirror images it is the uppermost, and then the
    /// rightmost, as openings are drawn.
    pub fn move_from_canonical(&self, mv: Move) -> Move {
        let mv = self.to_canonical().inverse().apply_to_move(mv, self.size);
        self.greatest_image(mv, self.hashes[0])
    }

    /// Keeps the first of the items whose moves are mirror images of each other.
    pub fn remove_mirror_images<T>(&self, items: &mut Vec<T>, move_of: impl Fn(&T) -> Move) {
        let mut seen = std::collections::HashSet::new();
        items.retain(|item| seen.insert(self.canonical_move(move_of(item))));
    }

    /// The move and its mirror images in this position, some of them more than once.
    pub fn mirror_images(&self, mv: Move) -> impl Iterator<Item = Move> + use<> {
        let size = self.size;
        let images = self.own_symmetries();
        images.map(move |symmetry| symmetry.apply_to_move(mv, size))
    }

    fn greatest_image(&self, mv: Move, hash: u64) -> Move {
        let symmetries = self.symmetries_with_hash(hash);
        let images = symmetries.map(|symmetry| symmetry.apply_to_move(mv, self.size));
        images.max_by_key(|image| image.to_code()).unwrap_or(mv)
    }

    fn symmetries_with_hash(&self, hash: u64) -> impl Iterator<Item = Symmetry> + use<> {
        let hashes = self.hashes;
        Symmetry::all().filter(move |symmetry| hashes[symmetry.index()] == hash)
    }

    fn toggle_stone(&mut self, spot: Spot, color: Color) {
        for symmetry in Symmetry::all() {
            let code = spot_code(symmetry.apply_to_spot(spot, self.size));
            self.hashes[symmetry.index()] ^= splitmix64(2 * u64::from(code) + color as u64);
        }
    }

    fn pass_turn(&mut self) {
        self.hashes = self.hashes.map(|hash| hash ^ WHITE_TO_MOVE);
        self.to_move = !self.to_move;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rule;

    fn key(rule: Rule, moves: &str) -> u64 {
        let position = Position::from_moves(rule, moves);
        PositionHasher::new(&position).key().0
    }

    #[test]
    fn the_stored_keys_of_version_1_never_change() {
        assert_eq!(key(Rule::Renju, "h8 h9 i9"), 0x171c_efc0_9704_344f);
        assert_eq!(key(Rule::Watermelon, "1-12"), 0x16ed_3cce_d447_bbe4);
    }

    #[test]
    fn the_rule_the_colours_and_the_turn_count_and_the_order_does_not() {
        let d4 = key(Rule::Renju, "h8 h9 i9");
        assert_eq!(d4, key(Rule::Renju, "g7 g8 h8"));
        assert_ne!(d4, key(Rule::Standard, "h8 h9 i9"));
        assert_ne!(d4, key(Rule::Renju, "h8 i9 h9"));
        assert_ne!(d4, key(Rule::Renju, "h8 h9 i9 pass"));
    }

    #[test]
    fn a_turned_game_has_the_same_keys_and_its_moves_map_back() {
        let rng = &mut fastrand::Rng::with_seed(1);
        let small = Position::with_stones(6, "", "", Color::Black);
        for start in [small, Position::start(Rule::Watermelon)] {
            for symmetry in Symmetry::all() {
                let (mut position, mut hasher) = (start.clone(), PositionHasher::new(&start));
                let mut turned = PositionHasher::new(&start.transformed(symmetry));
                for _ in 0..20 {
                    let Some(mv) = rng.choice(position.legal_moves()) else {
                        break;
                    };
                    let image = symmetry.apply_to_move(mv, start.size());
                    let stored = Move::from_code(turned.canonical_move(image).to_code()).unwrap();
                    let back = hasher.move_from_canonical(stored);
                    assert!(hasher.mirror_images(mv).any(|twin| twin == back));
                    position.play(mv).unwrap();
                    (hasher, turned) = (hasher.after(mv), turned.after(image));
                    assert_eq!(hasher.key(), turned.key());
                    assert_eq!(hasher.hashes, PositionHasher::new(&position).hashes);
                }
            }
        }
    }

    #[test]
    fn two_symmetries_in_turn_are_one() {
        let spots = [(Rule::Renju, "b5"), (Rule::Watermelon, "1")];
        for (spot, size) in spots.map(|(rule, word)| (rule.parse_spot(word), rule.default_size())) {
            let spot = spot.unwrap();
            for (a, b) in Symmetry::all().flat_map(|a| Symmetry::all().map(move |b| (a, b))) {
                let in_turn = b.apply_to_spot(a.apply_to_spot(spot, size), size);
                assert_eq!(a.then(b).apply_to_spot(spot, size), in_turn);
            }
        }
    }
}
