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

mod format;
mod game;
mod seat;
pub(crate) mod wuzi;
mod wzq;

pub(crate) use format::{Flaw, Loss};
pub use format::{Format, ReadError, WriteError};
pub use game::Record;
pub(crate) use game::{Aid, GameId, Heading, TimeControl, Turn};
pub use seat::Skill;
pub(crate) use seat::{Name, Seat, printable};
