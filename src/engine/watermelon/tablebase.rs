//! The tablebase: the value of every position, and its compressed file format.

use std::io::{Read, Write};
use std::sync::{Mutex, PoisonError};

use flate2::{Compression, bufread::GzDecoder, write::GzEncoder};
use rayon::prelude::*;

use super::index::{INDEX, MaterialClass};
use super::retrograde::{self, DRAW};
use crate::engine::{Score, StopFlag};
use crate::rules::watermelon::{MAX_STONES, RelativeBoard, Slide};

/// The header includes the format's version: a file with another header is rebuilt.
const HEADER: &[u8] = b"wuzi watermelon table 1\n";

/// One table for each material class. That of an unsolved class is empty.
#[derive(Default)]
struct DistanceTables([Vec<u8>; MaterialClass::COUNT]);

impl DistanceTables {
    fn distance_of(&self, stones: RelativeBoard) -> u8 {
        if stones.is_game_over() {
            return 0;
        }
        let class = MaterialClass::from_stones(stones);
        self.0[class.index()][INDEX.index_of(class, stones)]
    }

    fn insert_pair(&mut self, class: MaterialClass, pair: Vec<Vec<u8>>) {
        for (class, table) in [class, class.swapped()].into_iter().zip(pair) {
            self.0[class.index()] = table;
        }
    }
}

/// Watermelon Chess solved, leaving aside the draws by repetition and by the move limit.
pub(crate) struct Tablebase {
    distance_to_end: DistanceTables,
    /// Distances to the next capture, for the one pair of classes that last needed them.
    distance_to_capture: Mutex<DistanceTables>,
}

impl Tablebase {
    /// Generates the tablebase on every core, reporting the fraction done. `None` if stopped.
    pub fn generate(stop: &StopFlag, progress: impl FnMut(f32)) -> Option<Self> {
        Self::generate_up_to(2 * MAX_STONES, stop, progress)
    }

    pub(super) fn generate_up_to(
        stones: usize,
        stop: &StopFlag,
        mut progress: impl FnMut(f32),
    ) -> Option<Self> {
        let classes = MaterialClass::all().filter(|class| class.mover + class.opponent <= stones);
        let total: usize = classes.clone().map(MaterialClass::position_count).sum();
        let mut tables = DistanceTables::default();
        // In this order a capture always leads into a class that is done.
        for class in classes.filter(|class| class.mover >= class.opponent) {
            let pair = retrograde::solve_class_pair(class, &|next| tables.distance_of(next), stop)?;
            tables.insert_pair(class, pair);
            progress(tables.0.iter().map(Vec::len).sum::<usize>() as f32 / total as f32);
        }
        Some(Self::new(tables))
    }

    fn new(distance_to_end: DistanceTables) -> Self {
        Self {
            distance_to_end,
            distance_to_capture: Mutex::default(),
        }
    }

    /// The value for the side to move of a position that play can reach.
    pub fn score(&self, stones: RelativeBoard) -> Score {
        decode_score(self.distance_to_end.distance_of(stones))
    }

    pub fn score_of_move(&self, stones: RelativeBoard, slide: Slide) -> Score {
        self.score(stones.after(slide)).one_ply_earlier()
    }

    /// Best play up to the last capture. In a drawn position, just one move that holds.
    pub fn best_line(&self, mut stones: RelativeBoard) -> Vec<Slide> {
        let plies = match self.score(stones) {
            Score::Win(plies) | Score::Loss(plies) => plies,
            Score::Draw | Score::Chance(_) => 1,
        };
        let best = |_| {
            let value = |&slide: &Slide| self.score_of_move(stones, slide).proved_value_or_zero();
            let slide = stones.legal_slides().max_by_key(value)?;
            stones = stones.after(slide);
            Some(slide)
        };
        (0..plies).map_while(best).collect()
    }

    /// Like [`Self::score_of_move`], but counting the plies only up to the next capture. The first
    /// call for a class takes a few seconds.
    pub(super) fn move_score_to_next_capture(
        &self,
        stones: RelativeBoard,
        slide: Slide,
        stop: &StopFlag,
    ) -> Option<Score> {
        let probe = |next| match self.distance_to_end.distance_of(next) {
            DRAW => DRAW,
            distance => distance % 2,
        };
        let (class, next) = (MaterialClass::from_stones(stones), stones.after(slide));
        if next.mover != stones.opponent {
            return Some(decode_score(probe(next)).one_ply_earlier());
        }
        let lock = self.distance_to_capture.lock();
        let mut tables = lock.unwrap_or_else(PoisonError::into_inner);
        if tables.0[class.index()].is_empty() {
            *tables = DistanceTables::default();
            tables.insert_pair(class, retrograde::solve_class_pair(class, &probe, stop)?);
        }
        Some(decode_score(tables.distance_of(next)).one_ply_earlier())
    }

    /// The header, and then each class as its length and a gzip stream, which has a checksum.
    pub fn to_bytes(&self) -> Vec<u8> {
        let pack = |table: &Vec<u8>| {
            let mut stream = GzEncoder::new(Vec::new(), Compression::new(3));
            let packed = stream.write_all(table).and_then(|()| stream.finish());
            packed.expect("writing to memory cannot fail")
        };
        let streams: Vec<_> = self.distance_to_end.0.par_iter().map(pack).collect();
        let mut bytes = HEADER.to_vec();
        for stream in streams {
            bytes.extend((stream.len() as u32).to_le_bytes());
            bytes.extend(stream);
        }
        bytes
    }

    /// `None` if the bytes are damaged in any way.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        Self::from_bytes_with_lengths(bytes, MaterialClass::position_count)
    }

    pub(super) fn from_bytes_with_lengths(
        bytes: &[u8],
        expected: impl Fn(MaterialClass) -> usize,
    ) -> Option<Self> {
        let mut rest = bytes.strip_prefix(HEADER)?;
        let mut streams = Vec::new();
        for class in MaterialClass::all() {
            let (length, tail) = rest.split_first_chunk()?;
            let (stream, tail) = tail.split_at_checked(u32::from_le_bytes(*length) as usize)?;
            streams.push((stream, expected(class)));
            rest = tail;
        }
        let unpack = |(stream, length): (&[u8], usize)| {
            let (mut stream, mut table) = (GzDecoder::new(stream), vec![0; length]);
            stream.read_exact(&mut table).ok()?;
            // The checksum is compared when the end of the stream is read.
            (stream.read(&mut [0]).ok()? == 0).then_some(table)
        };
        let tables: Option<Vec<_>> = streams.into_par_iter().map(unpack).collect();
        let tables = DistanceTables(tables?.try_into().ok()?);
        rest.is_empty().then(|| Self::new(tables))
    }

    #[cfg(test)]
    pub(super) fn class_table(&self, class: MaterialClass) -> &[u8] {
        &self.distance_to_end.0[class.index()]
    }
}

fn decode_score(byte: u8) -> Score {
    match byte {
        DRAW.. => Score::Draw,
        plies if plies % 2 == 1 => Score::Win(plies.into()),
        plies => Score::Loss(plies.into()),
    }
}
