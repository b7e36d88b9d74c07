//! What is found by position, in SQLite: games, stored analysis and the schedule of drills.

mod connection;
mod explorer;
mod filter;
mod games;
mod import;
mod player_profile;
mod study_data;
#[cfg(test)]
mod tests;

pub(crate) use explorer::{Exploration, GAMES_PER_PAGE, ResultCounts};
pub(crate) use filter::{GameFilter, GameResult, parse_years};
pub(crate) use games::GameDatabase;
pub(crate) use import::{ImportOptions, ImportReport};
pub(crate) use player_profile::PlayerProfile;
pub(crate) use study_data::StudyDatabase;
