//! The board and what has happened on it. It is the same whoever is playing.

use std::time::Duration;

use super::Offer;
use crate::record::{Metadata, Record, ScoredLine, TimeControl, TimedMove};
use crate::rules::gomoku::NamedOpening;
use crate::rules::{ByColor, Color, IllegalMove, Move, Outcome, Position, Spot};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Table {
    start: Position,
    position: Position,
    turns: Vec<TimedMove>,
    /// The moves that were taken back, with the next one to redo last.
    pub(super) undone: Vec<TimedMove>,
    /// The time that the side to move has used on this move.
    pub(super) thinking_time: Duration,
    /// A result that does not follow from the moves, such as a resignation or a timeout.
    pub(super) declared: Option<Outcome>,
    /// Whether the game's first result is an agreed draw that still stands.
    pub(super) can_withdraw_result: bool,
    last_move: Option<MoveWithCaptures>,
    pub(super) metadata: Metadata,
    pub(super) pending: OpenHintOrOffer,
    /// How many offers each side has made over the network since the last move.
    pub(super) offers_made: ByColor<u8>,
}

/// An open hint or offer. It is cleared when the board changes.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum OpenHintOrOffer {
    Nothing,
    HintWanted,
    Hint(Vec<ScoredLine>),
    Offer(Offer),
}

/// A move, with its side and the stones that it captured.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MoveWithCaptures {
    pub color: Color,
    pub mv: Move,
    pub captured: Vec<Spot>,
}

impl Table {
    pub fn new(record: &Record) -> Self {
        let mut table = Self {
            start: record.start.clone(),
            position: record.start.clone(),
            turns: record.moves.clone(),
            undone: record.undone.iter().rev().copied().collect(),
            thinking_time: record.thinking_time,
            declared: record.outcome.filter(|end| !end.follows_from_moves()),
            can_withdraw_result: false,
            last_move: None,
            metadata: record.metadata.clone(),
            pending: OpenHintOrOffer::Nothing,
            offers_made: ByColor::default(),
        };
        table.rebuild_position();
        table
    }

    /// A record of the table alone, without players.
    pub fn to_record(&self) -> Record {
        Record {
            metadata: self.metadata.clone(),
            moves: self.turns.clone(),
            undone: self.undone.iter().rev().copied().collect(),
            thinking_time: self.thinking_time,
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

    pub fn last_move(&self) -> Option<&MoveWithCaptures> {
        self.last_move.as_ref()
    }

    pub fn plies(&self) -> usize {
        self.turns.len()
    }

    /// The moves so far, each with the side that made it.
    pub fn moves_with_colors(&self) -> impl Iterator<Item = (Color, TimedMove)> {
        let first = self.start.to_move();
        let colors = [first, !first].into_iter().cycle();
        colors.zip(self.turns.iter().copied())
    }

    pub fn moves_with_captures(&self) -> impl Iterator<Item = MoveWithCaptures> {
        let mut position = self.start.clone();
        let play =
            move |turn: &TimedMove| apply_move(&mut position, turn.mv, Position::play_lenient).ok();
        self.turns.iter().map_while(play)
    }

    /// How many plies take back the last move of a side that passes `is_undoer`.
    pub fn plies_to_undo(&self, is_undoer: impl Fn(Color) -> bool) -> Option<usize> {
        // The sides alternate, so it is one of the last two moves.
        let movers = [!self.to_move(), self.to_move()].into_iter();
        Some(movers.take(self.plies()).position(is_undoer)? + 1)
    }

    pub fn named_opening(&self) -> Option<NamedOpening> {
        NamedOpening::from_moves(&self.start, self.turns.iter().map(|turn| turn.mv))
    }

    /// How many stones `color` has taken.
    pub fn capture_count(&self, color: Color) -> usize {
        let count = |position: &Position| position.stones(!color).len();
        count(&self.start).saturating_sub(count(&self.position))
    }

    /// What a side had on its clock after its last move. It is derived from the moves, so that the
    /// clocks follow undo and redo.
    pub fn time_left_before_move(&self, color: Color) -> Option<Duration> {
        let TimeControl { total, increment } = self.metadata.clock_of(color)?;
        let (details, mut left) = (&self.metadata.clock_details, total);
        if let (Some(opening), Some(times)) = (&self.metadata.opening, &details.opening_times) {
            let next = opening.step().map(|step| step.acting_color());
            let mut choosers = opening.choosers();
            choosers.push(next.unwrap_or(opening.position().to_move()));
            for (pair, &spent) in choosers.windows(2).zip(times).filter(|it| it.0[0] == color) {
                // As at a board, the increment comes when the turn passes to the other player.
                left = left.saturating_sub(spent) + increment * u32::from(pair[1] != color);
            }
        }
        let untimed = self.opening_plies().max(details.untimed_plies);
        let timed = self.moves_with_colors().skip(untimed);
        let spent = timed.filter_map(|(mover, turn)| (mover == color).then_some(turn.spent));
        Some(spent.fold(left, |left, spent| left.saturating_sub(spent) + increment))
    }

    /// The side whose clock runs, or ran when the game ended. `None` in an opening that is not timed.
    pub fn side_on_the_clock(&self) -> Option<Color> {
        let is_timed = self.metadata.clock_details.opening_times.is_some();
        match self
            .metadata
            .opening
            .as_ref()
            .and_then(|opening| opening.step())
        {
            Some(step) => is_timed.then_some(step.acting_color()),
            None => Some(self.to_move()),
        }
    }

    /// How many moves the opening rule has put on the board.
    pub(super) fn opening_plies(&self) -> usize {
        let opening = self.metadata.opening.as_ref();
        opening.map_or(0, |opening| opening.stones().len())
    }

    pub fn time_on_current_move(&self) -> Duration {
        self.thinking_time
    }

    pub fn play(&mut self, mv: Move) -> Result<MoveWithCaptures, IllegalMove> {
        let played = apply_move(&mut self.position, mv, Position::play)?;
        let spent = std::mem::take(&mut self.thinking_time);
        self.turns.push(TimedMove { mv, spent });
        // Making the undone move again keeps the ones after it.
        if self.undone.pop().is_none_or(|undone| undone.mv != mv) {
            self.undone.clear();
            let untimed = &mut self.metadata.clock_details.untimed_plies;
            *untimed = (self.turns.len() - 1).min(*untimed);
        }
        self.last_move = Some(played.clone());
        Ok(played)
    }

    /// Withdraws a declared result, and takes back `plies` moves.
    pub fn take_back(&mut self, plies: usize) {
        let kept = self.turns.len().saturating_sub(plies);
        self.undone.extend(self.turns.drain(kept..).rev());
        (self.declared, self.thinking_time) = (None, Duration::ZERO);
        self.rebuild_position();
    }

    pub fn redo(&mut self) -> Option<MoveWithCaptures> {
        let turn = *self.undone.last()?;
        self.thinking_time = turn.spent;
        self.play(turn.mv).ok()
    }

    fn rebuild_position(&mut self) {
        self.position = self.start.clone();
        self.last_move = None;
        for turn in &self.turns {
            self.last_move = apply_move(&mut self.position, turn.mv, Position::play_lenient).ok();
        }
    }
}

fn apply_move(
    position: &mut Position,
    mv: Move,
    play: fn(&mut Position, Move) -> Result<(), IllegalMove>,
) -> Result<MoveWithCaptures, IllegalMove> {
    let color = position.to_move();
    let mut captured = match mv.origin() {
        Some(_) => position.stones(!color),
        None => Vec::new(),
    };
    play(position, mv)?;
    captured.retain(|&spot| position.stone_at(spot).is_none());
    Ok(MoveWithCaptures {
        color,
        mv,
        captured,
    })
}
