//! A game record, independent of any file format.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use super::{Flaw, NodeId, Remark, Seat, Tree, printable};
use crate::rules::gomoku::opening::Opening;
use crate::rules::{ByColor, Coded, Color, Move, Outcome, Position, Rule};

/// A game: where it started, its moves, who played them and how it ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) heading: Heading,
    pub(crate) seats: ByColor<Seat>,
    pub(crate) start: Position,
    /// The main line. Every reader checks that it is legal from `start`.
    pub(crate) turns: Vec<Turn>,
    /// Moves that were taken back and can be redone, the next one first.
    pub(crate) undone: Vec<Turn>,
    /// The time that the side to move has used on its move so far.
    pub(crate) thinking: Duration,
    pub(crate) outcome: Option<Outcome>,
    /// The full move tree, if there are variations or notes. `turns` is its main line.
    pub(crate) study: Option<Arc<Tree>>,
    /// The annotations of the first moves of the main line, one per move.
    pub(crate) review: Vec<Remark>,
    /// Why a part of its file was left out.
    pub(crate) warning: Option<Flaw>,
}

/// A game's metadata: everything but its players and moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Heading {
    /// Kept across saves, so that the statistics count the game once.
    pub id: Option<GameId>,
    pub clock: Option<TimeControl>,
    pub aids: BTreeSet<Aid>,
    /// Whether the game has ever had a result, even one that was undone since.
    pub decided: bool,
    pub facts: BTreeMap<Fact, String>,
    /// The state of the opening rule. The stones placed under it are the game's first moves.
    pub opening: Option<Opening>,
}

impl Heading {
    pub(super) fn set_metadata(&mut self, fact: Fact, text: &str) {
        let text = printable(text).trim().to_owned();
        if !text.is_empty() {
            self.facts.insert(fact, text);
        }
    }
}

/// A metadata field imported from another program's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fact {
    Title,
    Event,
    Round,
    Date,
    Place,
    Copyright,
}

impl Coded for Fact {
    const CODES: &[(Self, &str)] = &[
        (Self::Title, "title"),
        (Self::Event, "event"),
        (Self::Round, "round"),
        (Self::Date, "date"),
        (Self::Place, "place"),
        (Self::Copyright, "copyright"),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GameId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub mv: Move,
    pub spent: Duration,
}

/// Each side's time for the game, and what is added to it after each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimeControl {
    pub total: Duration,
    pub increment: Duration,
}

/// Assistance that excludes a game from the best times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Aid {
    Undo,
    Hint,
    Coach,
    SkillChange,
    /// The players did not make the game's first moves themselves.
    HeadStart,
}

impl Coded for Aid {
    const CODES: &[(Self, &str)] = &[
        (Self::Undo, "undo"),
        (Self::Hint, "hint"),
        (Self::Coach, "coach"),
        (Self::SkillChange, "skill-change"),
        (Self::HeadStart, "head-start"),
    ];
}

impl Record {
    /// A game between two unnamed people that has yet to begin.
    pub(crate) fn new(start: Position) -> Self {
        Self {
            heading: Heading::default(),
            seats: ByColor::from_fn(|_| Seat::Person(None)),
            outcome: start.outcome(),
            start,
            turns: Vec::new(),
            undone: Vec::new(),
            thinking: Duration::ZERO,
            study: None,
            review: Vec::new(),
            warning: None,
        }
    }

    /// The tree's moves must be legal from `start`.
    pub(crate) fn of_tree(start: Position, tree: Arc<Tree>) -> Self {
        let spent = Duration::ZERO;
        let moves = tree.line_from(NodeId::ROOT).map(|id| tree.mv(id));
        let mut record = Self::new(start);
        record.turns = moves.map(|mv| Turn { mv, spent }).collect();
        record.study = Some(tree).filter(|tree| !tree.is_bare_main_line());
        record.outcome = record.end().outcome();
        record.with_result(None)
    }

    /// Sets the result that a file states, unless the final position already has one.
    pub(crate) fn with_result(mut self, stated: Option<Outcome>) -> Self {
        self.outcome = self.outcome.or(stated);
        self.heading.decided |= self.outcome.is_some();
        self
    }

    /// Replays the game from a start with another rule or size. The review is dropped.
    pub(crate) fn replayed_from(&self, start: Position) -> Result<Self, Flaw> {
        let mut replayed = match start.size() == self.start.size() {
            // On the same board every move stays legal, including the variations.
            true => Self::of_tree(start, self.tree()),
            false => {
                let mut replayed = Self::new(start);
                replayed.extend(&self.main_line().collect::<Vec<_>>())?;
                replayed
            }
        };
        replayed.seats = self.seats.clone();
        replayed.heading.facts = self.heading.facts.clone();
        replayed.heading.clock = self.heading.clock;
        replayed.heading.aids = self.heading.aids.clone();
        // The replayed moves have no times, so they count as a head start.
        if !replayed.turns.is_empty() {
            replayed.heading.aids.insert(Aid::HeadStart);
        }
        Ok(replayed)
    }

    /// Replays the game under another rule. `None` if its start is illegal under that rule.
    pub(crate) fn under(&self, rule: Rule) -> Option<Self> {
        let mut setup = self.start.setup();
        setup.rule = rule;
        self.replayed_from(Position::try_from(&setup).ok()?).ok()
    }

    /// The main line, with any variations and notes.
    pub(crate) fn tree(&self) -> Arc<Tree> {
        self.study
            .clone()
            .unwrap_or_else(|| Tree::of(self.main_line()).into())
    }

    /// Gomoku moves that lead from an empty board to the start, with passes where needed.
    pub(super) fn setup_as_moves(&self) -> Vec<Move> {
        let mut stones = ByColor::from_fn(|color| self.start.stones(color).into_iter());
        let (mut moves, mut color) = (Vec::new(), Color::Black);
        while color != self.start.to_move() || Color::all().any(|side| stones[side].len() > 0) {
            let stone = stones[color].next();
            moves.push(
                stone
                    .and_then(|spot| Move::between(None, spot))
                    .unwrap_or(Move::PASS),
            );
            color = !color;
        }
        moves
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The moves as they were played.
    pub fn main_line(&self) -> impl Iterator<Item = Move> {
        self.turns.iter().map(|turn| turn.mv)
    }

    /// The position after the main line.
    pub fn end(&self) -> Position {
        let mut position = self.start.clone();
        position
            .replay_all(self.main_line())
            .expect("a record's moves are legal");
        position
    }

    /// Each move of the main line with the position before it, until the rules end the game.
    pub(crate) fn steps(&self) -> impl Iterator<Item = (Position, Move)> {
        self.main_line().scan(self.start.clone(), |position, mv| {
            let before = Some(position.clone()).filter(|before| before.outcome().is_none())?;
            position.replay(mv).ok().map(|()| (before, mv))
        })
    }

    /// The result, if the game has one.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Appends moves, even after a result that is not on the board, such as a resignation.
    pub(crate) fn extend(&mut self, moves: &[Move]) -> Result<(), Flaw> {
        let mut position = self.end();
        for &mv in moves {
            let number = self.turns.len() + 1;
            position
                .play(mv)
                .map_err(|cause| Flaw::Illegal { number, cause })?;
            let spent = std::mem::take(&mut self.thinking);
            self.turns.push(Turn { mv, spent });
            if let Some(tree) = self.study.as_mut().map(Arc::make_mut) {
                tree.add(tree.line_from(NodeId::ROOT).last().unwrap_or_default(), mv);
            }
            self.heading
                .opening
                .take_if(|opening| opening.step().is_some());
            self.undone.clear();
            self.outcome = position.outcome();
        }
        Ok(())
    }

    /// Whether the record identifies either player.
    pub(crate) fn is_seated(&self) -> bool {
        Color::all().any(|color| self.seats[color] != Seat::Person(None))
    }

    /// Replaces the players. If they are not the ones who made the moves, the statistics treat the
    /// game as a new one with a head start.
    pub(crate) fn reseat(&mut self, seats: ByColor<Seat>) {
        let differs = |color| {
            let (old, new): (&Seat, &Seat) = (&self.seats[color], &seats[color]);
            (old.name(), old.engine(), old.is_person())
                != (new.name(), new.engine(), new.is_person())
        };
        if Color::all().any(differs) {
            self.heading.id = None;
            self.heading.decided = self.outcome.is_some();
            if !self.turns.is_empty() {
                self.heading.aids.insert(Aid::HeadStart);
            }
        } else if Color::all().any(|color| self.seats[color].skill() != seats[color].skill()) {
            self.heading.aids.insert(Aid::SkillChange);
        }
        self.seats = seats;
    }
}

#[cfg(test)]
impl Record {
    /// The game of these moves, each of which took a second.
    pub(crate) fn of(start: Position, moves: &str) -> Self {
        let spent = Duration::from_secs(1);
        let moves = start.rule().parse_moves(moves).unwrap();
        let mut record = Self::new(start);
        record.turns = moves.into_iter().map(|mv| Turn { mv, spent }).collect();
        record.outcome = record.end().outcome();
        record.with_result(None)
    }
}
