//! What is legal and who has won, in every game.
//!
//! [`Position`] and [`Move`] cover all the games: nearly all code above the rules uses only
//! these two.
//!
//! ```
//! use wuzi::rules::{Color, Position, Rule};
//!
//! let mut position = Position::start(Rule::Freestyle);
//! for mv in Rule::Freestyle.parse_moves("h8 a1 i8 a2 j8 a3 k8 a4 l8")? {
//!     position.play(mv)?;
//! }
//! assert_eq!(position.outcome().and_then(|end| end.winner()), Some(Color::Black));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod code;
mod color;
pub(crate) mod gomoku;
mod key;
mod moves;
mod outcome;
mod position;
mod rule;
mod setup;
mod symmetry;
pub(crate) mod watermelon;

pub(crate) use code::{Coded, coded_enum};
pub(crate) use color::ByColor;
pub use color::Color;
pub(crate) use key::{PositionHasher, PositionKey};
pub use moves::{BadNotation, IllegalMove, Move};
pub(crate) use moves::{IllegalReason, MoveKind, Spot};
pub use outcome::{DrawBy, Outcome, WinBy};
pub use position::Position;
pub(crate) use position::PositionKind;
pub(crate) use rule::GameKind;
pub use rule::Rule;
pub(crate) use setup::{Setup, SetupError};
pub(crate) use symmetry::Symmetry;
