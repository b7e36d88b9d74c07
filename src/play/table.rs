//! The board and what has happened on it. It is the same whoever is playing.

use std::time::Duration;

use super::Offer;
use crate::record::{Heading, Line, Record, TimeControl, Turn};
use crate::rules::gomoku::NamedOpening;
use crate::rules::{ByColor, Color, IllegalMove, Move, Outcome, Position, Spot};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Table {
    start: Position,
    position: Position,
    turns: Vec<Turn>,
    /// The next one last.
    undone: Vec<Turn>,
    /// The time that the side to move has used on this move.
    thinking: Duration,
    /// A result that came from a player or a clock.
    declared: Option<Outcome>,
    last: Option<Played>,
    pub(super) heading: Heading,
    pub(super) aside: Aside,
    /// How many requests each side has made over the network since the last move.
    pub(super) requests: ByColor<u8>,
}

/// What has been asked for instead of a move. It lapses when the board changes.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Aside {
    Nothing,
    HintWanted,
    Hint(Vec<Line>),
    Offer(Offer),
}

/// A move, with what it did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Played {
    pub color: Color,
    pub mv: Move,
    pub captured: Vec<Spot>,
}

impl Table {
    pub fn new(record: &Record) -> Self {
        let mut table = Self {
            start: record.start.clone(),
            position: record.start.clone(),
            turns: record.turns.clone(),
            undone: record.undone.iter().rev().copied().collect(),
            thinking: record.thinking,
            declared: record.outcome.filter(|end| !end.is_on_the_board()),
            last: None,
            heading: record.heading.clone(),
            aside: Aside::Nothing,
            requests: ByColor::default(),
        };
        table.replay();
        table
    }

    /// A record of the table alone, without players.
    pub fn record(&self) -> Record {
        Record {
            heading: self.heading.clone(),
            turns: self.turns.clone(),
            undone: self.undone.iter().rev().copied().collect(),
            thinking: self.thinking,
            outcome: self.outcome(),
            ..Record::new(self.start.clone())
        }
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn to_move(&self) -> Color {
        self.position.to_move()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.declared.or_else(|| self.position.outcome())
    }

    pub fn last(&self) -> Option<&Played> {
        self.last.as_ref()
    }

    pub fn plies(&self) -> usize {
        self.turns.len()
    }

    /// The moves so far, each with the side that made it.
    pub fn turns(&self) -> impl Iterator<Item = (Color, Turn)> {
        let first = self.start.to_move();
        [first, !first]
            .into_iter()
            .cycle()
            .zip(self.turns.iter().copied())
    }

    /// How many moves must go to take back the last one by such a side.
    pub fn plies_since(&self, is_meant: impl Fn(Color) -> bool) -> Option<usize> {
        let meant = self
            .turns()
            .enumerate()
            .filter(|&(_, (color, _))| is_meant(color));
        meant.last().map(|(ply, _)| self.plies() - ply)
    }

    pub fn opening(&self) -> Option<NamedOpening> {
        NamedOpening::of(&self.start, self.turns.iter().map(|turn| turn.mv))
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn is_declared(&self) -> bool {
        self.declared.is_some()
    }

    /// How many stones `color` has taken.
    pub fn captures(&self, color: Color) -> usize {
        let count = |position: &Position| position.stones(!color).len();
        count(&self.start).saturating_sub(count(&self.position))
    }

    /// What a side had on its clock after its last move. It is derived from the moves, so that the
    /// clocks follow undo and redo. So many moves at the start are off the clock.
    pub fn allowance(&self, color: Color, clock: TimeControl, untimed: usize) -> Duration {
        let own = self
            .turns()
            .skip(untimed)
            .filter(|&(mover, _)| mover == color);
        let after = |left: Duration, (_, turn): (_, Turn)| {
            left.saturating_sub(turn.spent) + clock.increment
        };
        own.fold(clock.total, after)
    }

    pub fn thinking(&self) -> Duration {
        self.thinking
    }

    pub fn set_thinking(&mut self, time: Duration) {
        self.thinking = time;
    }

    pub fn forget_undone(&mut self) {
        self.undone.clear();
    }

    pub fn play(&mut self, mv: Move) -> Result<Played, IllegalMove> {
        let played = apply(&mut self.position, mv, Position::play)?;
        let spent = std::mem::take(&mut self.thinking);
        self.turns.push(Turn { mv, spent });
        // Making the undone move again keeps the ones after it.
        if self.undone.pop().is_some_and(|undone| undone.mv != mv) {
            self.undone.clear();
        }
        self.last = Some(played.clone());
        Ok(played)
    }

    pub fn declare(&mut self, outcome: Outcome) {
        self.declared = Some(outcome);
    }

    /// Withdraws a declared result, and takes back so many moves.
    pub fn take_back(&mut self, plies: usize) {
        let kept = self.turns.len().saturating_sub(plies);
        self.undone.extend(self.turns.drain(kept..).rev());
        (self.declared, self.thinking) = (None, Duration::ZERO);
        self.replay();
    }

    pub fn redo(&mut self) -> Option<Played> {
        let turn = *self.undone.last()?;
        self.thinking = turn.spent;
        self.play(turn.mv).ok()
    }

    fn replay(&mut self) {
        self.position = self.start.clone();
        self.last = None;
        for turn in &self.turns {
            self.last = apply(&mut self.position, turn.mv, Position::replay).ok();
        }
    }
}

fn apply(
    position: &mut Position,
    mv: Move,
    play: fn(&mut Position, Move) -> Result<(), IllegalMove>,
) -> Result<Played, IllegalMove> {
    let color = position.to_move();
    let mut captured = match mv.origin() {
        Some(_) => position.stones(!color),
        None => Vec::new(),
    };
    play(position, mv)?;
    captured.retain(|&spot| position.stone_at(spot).is_none());
    Ok(Played {
        color,
        mv,
        captured,
    })
}
