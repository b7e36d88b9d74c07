//! Builds a record from a file's moves, given in pre-order, and checks each move.

use std::collections::BTreeMap;

use super::{MoveTree, NodeExtras, NodeId, ParseError, Record};
use crate::rules::gomoku::Point;
use crate::rules::{
    ByColor, Coded, Color, IllegalMove, IllegalReason, Move, MoveKind, Position, Rule, Setup, Spot,
};

/// An upper bound on the length of a game, including passes.
const MAX_PLIES: usize = 2_000;

pub(super) struct RecordBuilder {
    pub tree: MoveTree,
    start: Position,
    /// The root and the nodes down to the current one, each with its last child so far.
    path: Vec<(NodeId, Option<NodeId>)>,
    /// The current depth. It exceeds the path while the moves after a rejected one are skipped.
    depth: usize,
    /// In Gomoku a move is checked only against the occupied points.
    occupied: [[bool; 32]; 32],
    /// In Watermelon Chess, the position after each move of the path.
    positions: Vec<Position>,
    warning: Option<ParseError>,
}

impl RecordBuilder {
    pub fn new(start: Position) -> Self {
        let mut builder = Self {
            tree: MoveTree::from_moves([]),
            start: start.clone(),
            path: vec![(NodeId::ROOT, None)],
            depth: 0,
            occupied: Default::default(),
            positions: Vec::new(),
            warning: None,
        };
        builder.set_start(start);
        builder
    }

    pub fn on_empty_board(rule: Rule, size: i64) -> Result<Self, ParseError> {
        let mut setup = Setup::start(rule);
        setup.size = Some(u8::try_from(size).map_err(|_| ParseError::BadSize(size, size))?);
        let start = Position::try_from(&setup).map_err(ParseError::Setup)?;
        Ok(Self::new(start))
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn has_moves(&self) -> bool {
        self.depth > 0 || self.path[0].1.is_some()
    }

    /// Replaces the starting position. Must be called before the first move.
    pub fn set_start(&mut self, start: Position) {
        self.occupied = Default::default();
        for spot in Color::all().flat_map(|color| start.stones(color)) {
            if let Spot::Gomoku(point) = spot {
                *self.occupied_mut(point) = true;
            }
        }
        // A smaller board may leave labels outside it.
        let labelled = self.tree.point_labels(NodeId::ROOT).map(|(spot, _)| spot);
        for spot in Vec::from_iter(labelled.filter(|&spot| !start.is_on_board(spot))) {
            self.tree.set_label(NodeId::ROOT, spot, "");
        }
        self.start = start;
    }

    /// Must be called before the first move.
    pub fn set_first_mover(&mut self, to_move: Color) {
        if to_move != self.start.to_move()
            && let Ok(start) = Position::try_from(&Setup {
                to_move,
                ..self.start.to_setup()
            })
        {
            self.set_start(start);
        }
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    pub fn to_move(&self) -> Color {
        [self.start.to_move(), !self.start.to_move()][self.depth % 2]
    }

    /// The current node, or `None` after a rejected move.
    pub fn current(&self) -> Option<NodeId> {
        self.path.get(self.depth).map(|&(id, _)| id)
    }

    /// The point in this column and row, counted from 0 at the top left.
    pub fn point_at(&self, column: i64, row: i64) -> Option<Point> {
        let size = i64::from(self.start.size()?);
        let is_within = (0..size).contains(&column) && (0..size).contains(&row);
        is_within.then(|| Point::new(column as u8, (size - 1 - row) as u8))
    }

    /// `notation` gives the file's spelling of the point, for the warning if it is off the board.
    pub fn play_at(&mut self, column: i64, row: i64, notation: impl FnOnce() -> String) {
        match self.point_at(column, row) {
            Some(point) => self.play(point.into()),
            None => self.reject_off_board(notation()),
        }
    }

    pub fn reject_off_board(&mut self, word: String) {
        let number = self.depth + 1;
        self.reject_move(ParseError::OffBoard { number, word });
    }

    /// Plays a move. An illegal one is dropped, with the rest of its variation.
    pub fn play(&mut self, mv: Move) {
        if self.current().is_none() || self.depth == MAX_PLIES {
            return self.reject_move(ParseError::TooLong(MAX_PLIES));
        }
        if let Err(cause) = self.check_and_apply(mv) {
            let number = self.depth + 1;
            return self.reject_move(ParseError::Illegal { number, cause });
        }
        let (parent, last) = &mut self.path[self.depth];
        let id = *last.insert(self.tree.push_child(*parent, *last, mv));
        self.path.push((id, None));
        self.depth += 1;
    }

    /// Passes for the other side, if it is not `color`'s turn.
    pub fn give_turn_to(&mut self, color: Color) {
        if color != self.to_move() {
            self.play_setup(Move::PASS);
        }
    }

    /// Adds a diagram in mid-game, as moves that alternate like any others. `None` clears a point.
    pub fn set_up(&mut self, changes: &BTreeMap<Point, Option<Color>>) {
        for &point in changes.keys() {
            if *self.occupied_mut(point) {
                self.play_setup(Move(MoveKind::Clear(point)));
            }
        }
        let mut stones = ByColor::from_fn(|color| {
            let own = changes.iter().filter(|(_, own)| **own == Some(color));
            Vec::from_iter(own.map(|(&point, _)| Move::from(point)).rev())
        });
        while Color::all().any(|color| !stones[color].is_empty()) {
            self.play_setup(stones[self.to_move()].pop().unwrap_or(Move::PASS));
        }
    }

    fn play_setup(&mut self, mv: Move) {
        self.play(mv);
        self.set_extras(NodeExtras {
            is_setup: true,
            ..NodeExtras::default()
        });
    }

    pub fn set_extras(&mut self, extras: NodeExtras) {
        if let Some(id) = self.current().filter(|_| extras != NodeExtras::default()) {
            *self.tree.extras_mut(id) = extras;
        }
    }

    /// Plays `moves`, and returns the record.
    pub fn finish_with_moves(mut self, moves: Vec<Move>) -> Record {
        for mv in moves {
            self.play(mv);
        }
        self.finish()
    }

    /// Drops the rest of this variation. The first error becomes the record's warning.
    pub fn reject_move(&mut self, error: ParseError) {
        self.warn(error);
        self.depth += 1;
    }

    pub fn warn(&mut self, error: ParseError) {
        self.warning.get_or_insert(error);
    }

    pub fn rewind_to(&mut self, depth: usize) {
        while self.path.len() > depth + 1 {
            match self.path.pop().map(|(id, _)| self.tree.mv(id).0) {
                Some(MoveKind::Place(point)) => *self.occupied_mut(point) = false,
                Some(MoveKind::Clear(point)) => *self.occupied_mut(point) = true,
                _ => {}
            }
        }
        self.positions.truncate(depth);
        self.depth = depth;
    }

    /// Appends to the current node's comment.
    pub fn add_comment(&mut self, text: &str) {
        if let Some(id) = self.current().filter(|_| !text.is_empty()) {
            self.tree.append_comment(id, text);
        }
    }

    /// Returns whether the point has this label now.
    pub fn add_label(&mut self, spot: Spot, text: &str) -> bool {
        self.current()
            .is_some_and(|id| self.tree.add_label(id, spot, text))
    }

    pub fn mark(&mut self) {
        if let Some(id) = self.current() {
            self.tree.mark(id);
        }
    }

    pub fn finish(self) -> Record {
        let mut record = Record::from_tree(self.start, self.tree.into());
        record.warning = self.warning;
        record
    }

    fn check_and_apply(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let reason = match (self.start.size(), mv.0) {
            (None, _) => {
                let mut position = self.positions.last().unwrap_or(&self.start).clone();
                return position
                    .play_lenient(mv)
                    .map(|()| self.positions.push(position));
            }
            (Some(_), MoveKind::Pass) => return Ok(()),
            (Some(size), MoveKind::Clear(point)) if point.is_within(size) => {
                match std::mem::take(self.occupied_mut(point)) {
                    true => return Ok(()),
                    false => IllegalReason::NotOwnStone,
                }
            }
            (Some(size), MoveKind::Place(point)) if point.is_within(size) => {
                match std::mem::replace(self.occupied_mut(point), true) {
                    true => IllegalReason::Occupied,
                    false => return Ok(()),
                }
            }
            _ => IllegalReason::OffBoard,
        };
        Err(IllegalMove { mv, reason })
    }

    fn occupied_mut(&mut self, point: Point) -> &mut bool {
        &mut self.occupied[usize::from(point.column)][usize::from(point.row)]
    }
}
