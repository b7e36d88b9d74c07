//! The built programs, tested from outside. This is one test program, so that it is linked once.

mod architecture;
mod command_line;
mod database;
mod engines;
mod files;
#[cfg(target_os = "linux")]
mod hard_use;
mod network;
mod program;
mod reference_data;
mod samples;
#[cfg(all(target_os = "linux", feature = "gui"))]
mod window;
