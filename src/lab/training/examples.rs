//! Training examples: the positions of self-play games, with their value and policy targets.

use std::path::Path;

use crate::engine::gomoku::cells::CellIndex;
use crate::lab::self_play::{self, LabelledMove, SelfPlayGame};
use crate::rules::gomoku::{Point, SIZES};
use crate::rules::{Coded, Color, Rule};
use crate::store::{self, FileError, FileErrorKind};

/// The share of a value target that comes from the rest of the game, and not from its own search.
const TD_LAMBDA: f32 = 0.7;
/// Below this winning chance a position has no policy target, since every move loses.
const MIN_POLICY_CHANCE: f32 = 0.005;
/// One game in this many goes to the validation set.
const VALIDATION_INTERVAL: usize = 40;

#[derive(Clone, Copy)]
pub(super) struct Example {
    /// The index in `Dataset::moves` where its game begins.
    first: u32,
    plies: u16,
    pub size: u8,
    pub policy_target: Option<CellIndex>,
    pub value_target: f32,
}

impl Example {
    pub fn mover(self) -> Color {
        [Color::Black, Color::White][usize::from(self.plies % 2)]
    }
}

#[derive(Default)]
pub(crate) struct Dataset {
    moves: Vec<CellIndex>,
    games: usize,
    pub(super) has_renju: bool,
    pub(super) training: Vec<Example>,
    pub(super) validation: Vec<Example>,
}

impl Dataset {
    pub fn read_shard(&mut self, shard: &Path) -> Result<(), FileError> {
        if store::modified_time(shard).is_none() {
            // Reports why the file is missing, which `read_shard` would take for an empty shard.
            store::read(shard)?;
        }
        let (mut is_valid, before) = (true, self.games);
        self_play::read_shard(shard, |game| is_valid &= self.add_game(&game).is_some())?;
        if !is_valid || self.games == before {
            return Err(FileErrorKind::NotAShard.at(shard));
        }
        Ok(())
    }

    pub fn count(&self) -> usize {
        self.training.len() + self.validation.len()
    }

    /// The moves that led to the example, black's first.
    pub(super) fn moves_leading_to(&self, example: Example) -> &[CellIndex] {
        &self.moves[example.first as usize..][..example.plies.into()]
    }

    pub(in crate::lab) fn add_game(&mut self, game: &SelfPlayGame) -> Option<()> {
        let size = Some(game.size).filter(|size| SIZES.contains(size))?;
        let point = |word: &str| Point::parse(word).filter(|at| at.is_within(size));
        let cell = |word: &str| point(word).map(CellIndex::from);
        let first = self.moves.len().try_into().ok()?;
        let mut seen = std::collections::HashSet::new();
        for LabelledMove(played, _) in &game.turns {
            let played = cell(played).filter(|&cell| seen.insert(cell))?;
            self.moves.push(played);
        }
        self.has_renju |= Rule::from_code(&game.rule)? == Rule::Renju;
        self.games += 1;
        let examples = match self.games % VALIDATION_INTERVAL {
            0 => &mut self.validation,
            _ => &mut self.training,
        };

        let mut target = [game.result, 1.0 - game.result][game.turns.len() % 2];
        for (plies, LabelledMove(played, label)) in game.turns.iter().enumerate().rev() {
            target = 1.0 - target;
            let Some((best, searched)) = label else {
                continue;
            };
            // The game after a weak move says nothing about the position, and a proof is exact.
            let uses_later_play = played == best && *searched > 0.0 && *searched < 1.0;
            let lambda = if uses_later_play { TD_LAMBDA } else { 0.0 };
            target = (searched + lambda * (target - searched)).clamp(0.0, 1.0);
            let policy_target = Some(cell(best)?).filter(|_| *searched > MIN_POLICY_CHANCE);
            examples.push(Example {
                first,
                plies: plies as u16,
                size,
                policy_target,
                value_target: target,
            });
        }
        Some(())
    }
}
