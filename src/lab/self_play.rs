//! The games from which the network learns. Each depends on its shard's seed and its number alone,
//! so shards can be played anywhere, and a shard that was cut short can go on.

use std::path::Path;
use std::sync::Arc;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::openings::{balanced_central_opening, balanced_opening};
use crate::engine::{self, Engine, Limits, Network, Score};
use crate::record::Skill;
use crate::rules::{Coded, Color, Move, Position, PositionKind};
use crate::store::{AppendOnlyFile, FileError, FileErrorKind};

const VERSION: u32 = 1;
/// How far from even an opening's chances may be.
const OPENING_TOLERANCE: f64 = 0.25;
/// One game in this many begins as in a tournament.
const CENTRAL_OPENING_INTERVAL: u64 = 4;
/// How often a weak skill moves instead, since a search also meets the results of bad play.
const WEAK_MOVE_RATES: [(Skill, f32); 2] = [(Skill::Beginner, 0.05), (Skill::Novice, 0.02)];
/// A longer game has little more to teach.
const MAX_PLIES: usize = 110;

/// One line of a shard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SelfPlayGame {
    version: u32,
    pub rule: String,
    pub size: u8,
    seed: u64,
    number: u64,
    pub turns: Vec<LabelledMove>,
    /// Black's score, from 0 for a loss to 1 for a win.
    pub result: f32,
}

/// The move played and, unless it was forced or part of the opening, the search's best move and
/// winning chance.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct LabelledMove(pub String, pub Option<(String, f32)>);

pub(crate) struct SelfPlayGenerator {
    /// An empty Gomoku board, with black to move.
    pub start: Position,
    pub seed: u64,
    /// The nodes for each move.
    pub nodes: u64,
    pub network: Option<Arc<Network>>,
}

impl SelfPlayGenerator {
    /// Plays those of the shard's first `games` that the file lacks. `progress` and the result give
    /// the number of games in the file.
    pub fn fill_shard(
        &self,
        path: &Path,
        games: u64,
        progress: impl Fn(u64),
    ) -> Result<u64, FileError> {
        let (mut next, mut is_same_shard) = (0, true);
        let own = (self.seed, self.start.rule().code(), self.start.size());
        read_shard(path, |game| {
            is_same_shard &= (game.seed, game.rule.as_str(), Some(game.size)) == own;
            next = next.max(game.number.saturating_add(1));
        })?;
        if !is_same_shard {
            return Err(FileErrorKind::MismatchedShard.at(path));
        }
        let journal = AppendOnlyFile::new(path.into());
        // Games are appended in batches, since each append waits for the disk.
        for first in (next..games).step_by(20) {
            let line = |number| serde_json::to_string(&self.play_game(number)).expect("plain data");
            let lines: Vec<_> = (first..games).take(20).map(line).collect();
            journal.append(lines.join("\n").as_bytes())?;
            progress(first + lines.len() as u64);
        }
        Ok(next.max(games))
    }

    pub(super) fn play_game(&self, number: u64) -> SelfPlayGame {
        let mut rng = Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ number);
        let mut engine = Engine::new(rng.u64(..));
        if let Some(network) = &self.network {
            engine.set_network(network.clone());
        }
        let (mut position, mut turns) = (self.start.clone(), Vec::new());
        let balance = (self.nodes / 4, OPENING_TOLERANCE);
        let opening = match number % CENTRAL_OPENING_INTERVAL {
            0 => balanced_central_opening,
            _ => balanced_opening,
        };
        for mv in opening(&position, &mut engine, balance, &mut rng) {
            position.play(mv).expect("the opening is legal");
            turns.push(LabelledMove(mv.to_string(), None));
        }
        let chance = loop {
            let is_quiet =
                matches!(position.kind(), PositionKind::Gomoku(board) if engine::is_quiet(board));
            let limits = Limits::fixed_nodes(if is_quiet { self.nodes } else { 1 });
            let Some(line) = engine.search(&position, None, &limits).lines.pop() else {
                break 0.5;
            };
            let (best, chance) = (line.moves[0], line.score.win_chance());
            let is_over =
                matches!(line.score, Score::Win(..=5) | Score::Draw) || best == Move::PASS;
            if is_over || turns.len() >= MAX_PLIES && is_quiet {
                break chance;
            }
            let mut rates = WEAK_MOVE_RATES.into_iter();
            let weak_move = rates
                .find(|&(_, rate)| is_quiet && rng.f32() < rate)
                .and_then(|(skill, _)| engine.search(&position, Some(skill), &limits).best_move());
            let mv = weak_move.unwrap_or(best);
            let label = is_quiet.then(|| (best.to_string(), (chance * 1e3).round() as f32 / 1e3));
            turns.push(LabelledMove(mv.to_string(), label));
            position.play(mv).expect("the engine's moves are legal");
        };
        SelfPlayGame {
            version: VERSION,
            rule: position.rule().code().into(),
            size: position.size().unwrap_or_default(),
            seed: self.seed,
            number,
            turns,
            result: match position.to_move() {
                Color::Black => chance as f32,
                Color::White => (1.0 - chance) as f32,
            },
        }
    }
}

/// Visits every game in a shard. A truncated line is skipped, but another kind of file is refused.
pub(super) fn read_shard(
    path: &Path,
    mut visit: impl FnMut(SelfPlayGame),
) -> Result<(), FileError> {
    let mut is_foreign = false;
    AppendOnlyFile::new(path.into()).read_new_lines(|_, line| {
        match serde_json::from_slice::<SelfPlayGame>(line) {
            Ok(game) if game.version == VERSION => visit(game),
            Err(error) if !error.is_data() && line.starts_with(b"{") => {}
            _ => is_foreign = true,
        }
    })?;
    if is_foreign {
        return Err(FileErrorKind::NotAShard.at(path));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shard_that_was_cut_short_goes_on_to_the_same_games() {
        let folder = tempfile::tempdir().unwrap();
        let start = Position::with_stones(9, "", "", Color::Black);
        let play = SelfPlayGenerator {
            start,
            seed: 7,
            nodes: 50,
            network: None,
        };
        let (whole, cut) = (folder.path().join("whole"), folder.path().join("cut"));
        play.fill_shard(&whole, 3, |_| ()).unwrap();
        let bytes = std::fs::read(&whole).unwrap();
        std::fs::write(&cut, &bytes[..bytes.len() - 30]).unwrap();
        play.fill_shard(&cut, 3, |_| ()).unwrap();
        let [whole, again] = [&whole, &cut].map(|path| {
            let mut games = Vec::new();
            read_shard(path, |game| games.push(game)).unwrap();
            games
        });
        assert_eq!((whole.len(), &whole), (3, &again));
        assert_ne!(whole[0].turns, whole[1].turns);

        assert_eq!(play.fill_shard(&cut, 2, |_| ()).unwrap(), 3);
        let play = SelfPlayGenerator { seed: 8, ..play };
        assert!(play.fill_shard(&cut, 4, |_| ()).is_err());
        std::fs::write(&cut, "my notes\n").unwrap();
        assert!(play.fill_shard(&cut, 3, |_| ()).is_err());
        assert_eq!(std::fs::read(&cut).unwrap(), b"my notes\n");
    }
}
