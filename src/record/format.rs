//! Telling the formats apart, and what can go wrong in reading and writing them.

use super::{Record, wuzi, wzq};
use crate::rules::{BadNotation, BadSetup, Coded, IllegalMove};

/// A kind of game file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Our own JSON, which holds everything.
    Wuzi,
    /// A 19×19 Gomoku position, without the order of its moves.
    Wzq,
}

/// The code of a format is its file extension.
impl Coded for Format {
    const CODES: &[(Self, &str)] = &[(Self::Wuzi, "wuzi"), (Self::Wzq, "wzq")];
}

/// Why some bytes are not a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(pub(crate) Flaw);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Empty,
    Foreign,
    Truncated,
    Newer(u64),
    Syntax {
        line: usize,
        column: usize,
    },
    /// A field of ours is missing, or holds a value that it cannot have.
    Field(&'static str),
    Notation(BadNotation),
    Setup(BadSetup),
    Illegal {
        number: usize,
        cause: IllegalMove,
    },
    WzqLine(usize),
    WzqLength(usize),
}

/// Why a format cannot hold a game at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WriteError {
    /// The side of the game's board, if it is square.
    pub(crate) size: Option<u8>,
}

/// A part of a game that a format leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Loss {
    MoveOrder,
    Players,
    Clocks,
    Result,
}

impl Record {
    /// Reads a game in any [`Format`], which is recognised by its content. Of several, the first.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        Ok(Self::read_all(bytes)?.swap_remove(0))
    }

    /// Every game in a file: at least one.
    pub(crate) fn read_all(bytes: &[u8]) -> Result<Vec<Self>, ReadError> {
        let text = decode(bytes);
        let read = match text.trim_start().chars().next() {
            None => Err(Flaw::Empty),
            Some('{') => wuzi::read(&text),
            Some(_) if wzq::recognises(&text) => wzq::read(&text).map(|record| vec![record]),
            Some(_) => Err(Flaw::Foreign),
        };
        read.map_err(ReadError)
    }

    /// The bytes of a file with as much of this game as `format` can hold.
    pub fn write(&self, format: Format) -> Result<Vec<u8>, WriteError> {
        match format {
            Format::Wuzi => Ok(wuzi::write(self)),
            Format::Wzq => wzq::write(self),
        }
    }

    /// What [`Self::write`] would leave out.
    pub(crate) fn losses(&self, format: Format) -> Vec<Loss> {
        match format {
            Format::Wuzi => Vec::new(),
            Format::Wzq => wzq::losses(self),
        }
    }
}

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark as Windows editors save it.
fn decode(bytes: &[u8]) -> String {
    let utf16 = |body: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = body.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units)
    };
    match bytes {
        [0xff, 0xfe, body @ ..] => utf16(body, u16::from_le_bytes),
        [0xfe, 0xff, body @ ..] => utf16(body, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, body @ ..] | body => String::from_utf8_lossy(body).into_owned(),
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::record::{Aid, GameId, Seat, Skill, TimeControl, Turn};
    use crate::rules::*;

    fn random_record(rng: &mut fastrand::Rng, start: Position) -> Record {
        let mut position = start.clone();
        let mut record = Record::new(start);
        for _ in 0..rng.usize(..80) {
            if let Some(mv) = rng.choice(position.legal_moves()) {
                position.play(mv).unwrap();
                let spent = Duration::from_millis(rng.u64(..90_000));
                record.turns.push(Turn { mv, spent });
            }
        }
        record.undone = record.turns.split_off(rng.usize(..=record.turns.len()));
        let resigned = rng
            .bool()
            .then_some(Outcome::Win(Color::White, WinBy::Resignation));
        record.outcome = record.end().outcome().or(resigned);
        record.seats = ByColor::new(Seat::person("林 \"}\\"), Seat::computer(Skill::Expert));
        record.thinking = Duration::from_millis(rng.u64(..9_000));
        record.heading.id = Some(GameId(rng.u64(..)));
        record.heading.decided = record.outcome.is_some() || rng.bool();
        record.heading.aids = Aid::all().filter(|_| rng.bool()).collect();
        record.heading.clock = rng.bool().then_some(TimeControl {
            total: Duration::from_secs(300),
            increment: Duration::from_millis(2500),
        });
        record
    }

    fn starts() -> [Position; 4] {
        [
            Position::start(Rule::Freestyle),
            Position::with_stones(6, "a1 b2", "c3", Color::White),
            Position::start(Rule::Watermelon),
            Position::round("wwb....www.b....b.... w"),
        ]
    }

    #[test]
    fn our_own_format_gives_back_all_that_was_written() {
        let mut rng = fastrand::Rng::with_seed(1);
        for start in starts().iter().cycle().take(200) {
            let record = random_record(&mut rng, start.clone());
            let bytes = record.write(Format::Wuzi).unwrap();
            assert_eq!(Record::read(&bytes), Ok(record));
        }
    }

    #[test]
    fn wzq_gives_back_the_position() {
        let mut rng = fastrand::Rng::with_seed(2);
        for _ in 0..50 {
            let record = random_record(&mut rng, Position::with_stones(19, "", "", Color::White));
            let read = Record::read(&record.write(Format::Wzq).unwrap()).unwrap();
            assert_eq!(read.end().setup(), record.end().setup());
        }
    }

    #[test]
    fn a_file_cut_short_anywhere_is_refused() {
        let mut rng = fastrand::Rng::with_seed(3);
        let record = random_record(&mut rng, Position::with_stones(19, "a1", "", Color::White));
        for format in Format::all() {
            let bytes = record.write(format).unwrap();
            for length in 0..bytes.trim_ascii_end().len() {
                assert!(
                    Record::read(&bytes[..length]).is_err(),
                    "{format:?} {length}"
                );
            }
        }
    }

    #[test]
    fn a_mangled_file_is_refused_or_is_a_legal_game() {
        let mut rng = fastrand::Rng::with_seed(4);
        let mut refused = 0;
        for start in starts().iter().cycle().take(2000) {
            let record = random_record(&mut rng, start.clone());
            let mut bytes = record.write(Format::Wuzi).unwrap();
            let place = rng.usize(..bytes.len());
            bytes[place] = *rng.choice(b"0189-az\"{[, \xff").unwrap();
            match Record::read(&bytes) {
                Ok(read) => assert!(read.end().outcome().is_none_or(|o| read.outcome == Some(o))),
                Err(_) => refused += 1,
            }
        }
        assert!(refused > 1000);
    }

    #[test]
    fn a_byte_order_mark_changes_nothing() {
        let record = random_record(&mut fastrand::Rng::with_seed(5), starts()[0].clone());
        let text = String::from_utf8(record.write(Format::Wuzi).unwrap()).unwrap();
        let marked = format!("\u{feff}{text}");
        let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(Record::read(marked.as_bytes()).as_ref(), Ok(&record));
        assert_eq!(Record::read(&wide), Ok(record));
    }
}
