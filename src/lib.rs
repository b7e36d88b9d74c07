//! Wuzi (五子): Gomoku and Watermelon Chess, on the desktop and the command line.
//!
//! The public face is small, because it is promised for good: the [`rules`], game files in
//! [`record`], the computer player in [`engine`], and the programs' entry points.
//! `docs/architecture.md` describes the rest.

// Some of the core serves the window alone.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

pub mod engine;
pub mod record;
pub mod rules;

mod coach;

mod database;
mod lab;
mod net;
mod play;
mod players;
mod session;
mod store;
mod text;

#[cfg(feature = "gui")]
pub mod app;
pub mod cli;
pub mod gomocup;

#[cfg(fuzzing)]
#[doc(hidden)]
pub use net::fuzzing::fuzz_network;

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryExamples;

/// The number of cases for a property test. `.ci/run` sets `WUZI_THOROUGH` for an optimised build.
#[cfg(test)]
fn test_cases<T>(quick: T, thorough: T) -> T {
    match std::env::var_os("WUZI_THOROUGH") {
        Some(_) => thorough,
        None => quick,
    }
}
