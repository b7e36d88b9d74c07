//! A game as plain data, and the file formats that hold one: bytes in, bytes out.
//!
//! ```
//! use wuzi::record::{Format, Record};
//!
//! let file = br#"{"format": "wuzi", "version": 1, "rule": "freestyle", "moves": ["h8", "i9"]}"#;
//! let record = Record::read(file)?;
//! assert_eq!(record.main_line().count(), 2);
//! assert_eq!(Record::read(&record.write(Format::Wuzi)?)?, record);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod builder;
mod contest;
mod editing;
pub(crate) mod encoding;
mod error;
mod format;
mod game;
mod links;
mod merging;
mod move_lists;
mod opening_events;
mod piskvork;
mod reading;
mod renjunet;
mod renlib;
mod review;
mod seat;
mod sgf;
mod stated;
mod stream;
#[cfg(test)]
mod tests;
mod transpositions;
mod tree;
mod typed_lists;
pub(crate) mod wuzi;
mod wzq;
mod yixin_database;

pub(crate) use error::{FormatLimitation, ParseError};
pub use error::{ReadError, WriteError};
pub use format::Format;
pub(crate) use format::Omission;
pub use game::Record;
pub(crate) use game::{
    Assist, ClockDetails, GameId, Metadata, MetadataTag, TimeControl, TimedMove,
};
pub(crate) use opening_events::{OpeningEvent, OpeningEventKind, PLIES_BEFORE_OFFERS};
pub(crate) use reading::{MAX_FILE_MIB, ReadNotice, ReadOptions};
pub(crate) use review::{Annotation, Grade, MoveAim, Score, ScoredLine, matching_annotations};
pub use seat::Skill;
pub(crate) use seat::{PlayerName, Seat, printable};
pub(crate) use stream::GameStream;
pub(crate) use tree::{MoveTree, NodeExtras, NodeId, Properties};
