//! A game record, independent of any file format.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use super::reading::ReadNotices;
use super::{Annotation, MoveTree, NodeId, ParseError, Properties, Seat, printable};
use crate::rules::gomoku::NamedOpening;
use crate::rules::gomoku::opening::Opening;
use crate::rules::{ByColor, Coded, Color, Move, Outcome, Position, Symmetry, coded_enum};

/// A game: where it started, its moves, who played them and how it ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) metadata: Metadata,
    pub(crate) seats: ByColor<Seat>,
    pub(crate) start: Position,
    /// The main line. Every reader checks that it is legal from `start`.
    pub(crate) moves: Vec<TimedMove>,
    /// Moves that were taken back and can be redone, the next one first.
    pub(crate) undone: Vec<TimedMove>,
    /// The time that the side to move has used on its move so far.
    pub(crate) thinking_time: Duration,
    pub(crate) outcome: Option<Outcome>,
    /// The full move tree, if there are variations or notes. `moves` is its main line.
    pub(crate) move_tree: Option<Arc<MoveTree>>,
    /// The annotations of the first moves of the main line, one per move.
    pub(crate) review: Vec<Annotation>,
    /// Why a part of its file was left out.
    pub(crate) warning: Option<ParseError>,
    pub(crate) notices: ReadNotices,
}

/// A game's identity, clock, assistance, tags and opening rule.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Metadata {
    /// Kept across saves, so that the statistics count the game once.
    pub id: Option<GameId>,
    pub clock: Option<TimeControl>,
    pub clock_details: ClockDetails,
    pub assists: BTreeSet<Assist>,
    /// Whether the game has ever had a result, even one that was undone since.
    pub had_result: bool,
    pub tags: BTreeMap<MetadataTag, String>,
    /// The state of the opening rule. The stones placed under it are the game's first moves.
    pub opening: Option<Opening>,
    /// The same, while an edit has taken the opening's moves off the main line.
    pub variation_opening: Option<Opening>,
    /// What another program's file says about the game, beyond the tags.
    pub properties: Properties,
}

impl Metadata {
    pub fn clock_of(&self, color: Color) -> Option<TimeControl> {
        let clock = self.clock?;
        let own = self
            .clock_details
            .white_total
            .filter(|_| color == Color::White);
        let total = own.unwrap_or(clock.total);
        Some(TimeControl { total, ..clock })
    }

    /// Gives each side the other's time, as when the players change colours.
    pub fn swap_clocks(&mut self) {
        if let (Some(clock), Some(white)) = (&mut self.clock, &mut self.clock_details.white_total) {
            std::mem::swap(&mut clock.total, white);
        }
    }

    pub fn any_opening(&self) -> Option<&Opening> {
        self.opening.as_ref().or(self.variation_opening.as_ref())
    }

    pub(super) fn set_property(&mut self, name: &str, value: &str) {
        if !value.is_empty() {
            self.properties.insert(name.into(), vec![value.into()]);
        }
    }

    pub(crate) fn set_tag(&mut self, tag: MetadataTag, text: &str) {
        let text = printable(text).trim().to_owned();
        if !text.is_empty() {
            self.tags.insert(tag, text);
        }
    }
}

coded_enum! {
    /// A metadata field imported from another program's file.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    pub(crate) enum MetadataTag {
        Title = "title",
        Event = "event",
        Round = "round",
        Date = "date",
        Place = "place",
        Copyright = "copyright",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GameId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimedMove {
    pub mv: Move,
    pub spent: Duration,
}

/// Each side's time for the game, and what is added to it after each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimeControl {
    pub total: Duration,
    pub increment: Duration,
}

/// Where a game's clocks differ from two equal ones that time every move but an opening rule's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ClockDetails {
    /// White's time for the game, if it is not black's.
    pub white_total: Option<Duration>,
    /// The moves that were there when the clocks were set.
    pub untimed_plies: usize,
    /// The time spent on each choice of the opening rule, if the clocks run during it.
    pub opening_times: Option<Vec<Duration>>,
}

impl TimeControl {
    /// What the computer spends on a move with this much left, as if twenty moves were to come.
    pub fn share_for_move(self, left: Duration) -> Duration {
        (left / 20 + self.increment / 2).min(left / 2)
    }
}

coded_enum! {
    /// Assistance that excludes a game from the best times.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    pub(crate) enum Assist {
        Undo = "undo",
        Hint = "hint",
        Coach = "coach",
        SkillChange = "skill-change",
        /// The players did not make the game's first moves themselves.
        HeadStart = "head-start",
    }
}

impl Record {
    /// A game between two unnamed people that has yet to begin.
    pub(crate) fn new(start: Position) -> Self {
        Self {
            metadata: Metadata::default(),
            seats: ByColor::from_fn(|_| Seat::Person(None)),
            outcome: start.outcome(),
            start,
            moves: Vec::new(),
            undone: Vec::new(),
            thinking_time: Duration::ZERO,
            move_tree: None,
            review: Vec::new(),
            warning: None,
            notices: ReadNotices::default(),
        }
    }

    /// The tree's moves must be legal from `start`.
    pub(crate) fn from_tree(start: Position, tree: Arc<MoveTree>) -> Self {
        let spent = Duration::ZERO;
        let moves = tree.main_line_after(NodeId::ROOT).map(|id| tree.mv(id));
        let mut record = Self::new(start);
        record.moves = moves.map(|mv| TimedMove { mv, spent }).collect();
        record.move_tree = Some(tree).filter(|tree| !tree.is_bare_main_line());
        record.outcome = record.end().outcome();
        record.with_stated_result(None)
    }

    /// The main line, with any variations and notes.
    pub(crate) fn tree(&self) -> Arc<MoveTree> {
        let main_line = || MoveTree::from_moves(self.main_line()).into();
        self.move_tree.clone().unwrap_or_else(main_line)
    }

    /// Gomoku moves that lead from an empty board to the start, with passes where needed.
    pub(super) fn setup_as_moves(&self) -> Vec<Move> {
        let mut stones = ByColor::from_fn(|color| self.start.stones(color).into_iter());
        let (mut moves, mut color) = (Vec::new(), Color::Black);
        while color != self.start.to_move() || Color::all().any(|side| stones[side].len() > 0) {
            let stone = stones[color].next();
            let placement = stone.and_then(|spot| Move::from_origin_and_target(None, spot));
            moves.push(placement.unwrap_or(Move::PASS));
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
        self.moves.iter().map(|timed| timed.mv)
    }

    /// The position after the main line.
    pub fn end(&self) -> Position {
        let mut position = self.start.clone();
        let replayed = position.play_all_lenient(self.main_line());
        replayed.expect("a record's moves are legal");
        position
    }

    /// Each move of the main line with the position before it, until the rules end the game or a
    /// diagram interrupts it.
    pub(crate) fn positions_and_moves(&self) -> impl Iterator<Item = (Position, Move)> {
        let played = self.main_line().take(self.plies_before_diagram());
        played.scan(self.start.clone(), |position, mv| {
            let before = Some(position.clone()).filter(|before| before.outcome().is_none())?;
            position.play_lenient(mv).ok().map(|()| (before, mv))
        })
    }

    pub(crate) fn plies_before_diagram(&self) -> usize {
        let first_setup = self.move_tree.as_deref().and_then(|tree| {
            tree.main_line_after(NodeId::ROOT)
                .position(|id| tree.extras(id).is_setup)
        });
        first_setup.unwrap_or(self.moves.len())
    }

    pub(crate) fn has_variations(&self) -> bool {
        let tree = self.move_tree.as_deref();
        tree.is_some_and(|tree| {
            tree.preorder()
                .any(|(id, _)| tree.next_sibling(id).is_some())
        })
    }

    /// The result, if the game has one.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Appends moves, even after a result that is not on the board, such as a resignation.
    pub(crate) fn append_moves(&mut self, moves: &[Move]) -> Result<(), ParseError> {
        let mut position = self.end();
        for &mv in moves {
            let number = self.moves.len() + 1;
            let illegal = |cause| ParseError::Illegal { number, cause };
            position.play(mv).map_err(illegal)?;
            let spent = std::mem::take(&mut self.thinking_time);
            self.moves.push(TimedMove { mv, spent });
            if let Some(tree) = self.move_tree.as_mut().map(Arc::make_mut) {
                tree.find_or_add_child(
                    tree.main_line_after(NodeId::ROOT)
                        .last()
                        .unwrap_or_default(),
                    mv,
                );
            }
            let opening = &mut self.metadata.opening;
            opening.take_if(|opening| opening.step().is_some());
            self.undone.clear();
            self.outcome = position.outcome();
        }
        Ok(())
    }

    /// For a game without moves. False, with nothing changed, unless its opening rule has named
    /// openings. The players did not choose the stones, so the game has a head start.
    pub(crate) fn begin_with_named_opening(&mut self, named: NamedOpening) -> bool {
        let opening = self.metadata.opening.as_mut();
        let Some(opening) = opening.filter(|it| it.rule().has_named_openings()) else {
            return false;
        };
        opening.place_named(named);
        let spent = Duration::ZERO;
        self.moves = Vec::from_iter(opening.stones().iter().map(|&mv| TimedMove { mv, spent }));
        self.metadata.assists.insert(Assist::HeadStart);
        true
    }

    /// Sets clocks that run from the position at the end. Call it once the opening rule is set.
    pub(crate) fn set_clocks(&mut self, clock: Option<TimeControl>, white_total: Option<Duration>) {
        let opening = self.metadata.opening.as_ref();
        let opening = opening.filter(|opening| opening.step().is_some());
        let details = clock.map(|clock| ClockDetails {
            white_total: white_total.filter(|&total| total != clock.total),
            untimed_plies: self.moves.len(),
            opening_times: opening.map(|opening| vec![Duration::ZERO; opening.choices().len()]),
        });
        (self.metadata.clock, self.metadata.clock_details) = (clock, details.unwrap_or_default());
        self.thinking_time = Duration::ZERO;
    }

    /// Whether the record identifies either player.
    pub(crate) fn has_identified_player(&self) -> bool {
        Color::all().any(|color| self.seats[color] != Seat::Person(None))
    }

    /// Replaces the players. If they are not the ones who made the moves, the statistics treat the
    /// game as a new one with a head start.
    pub(crate) fn set_players(&mut self, seats: ByColor<Seat>) {
        let differs = |color| {
            let (old, new): (&Seat, &Seat) = (&self.seats[color], &seats[color]);
            (old.name(), old.engine_name(), old.is_person())
                != (new.name(), new.engine_name(), new.is_person())
        };
        if Color::all().any(differs) {
            self.metadata.id = None;
            self.metadata.had_result = self.outcome.is_some();
            if !self.moves.is_empty() {
                self.metadata.assists.insert(Assist::HeadStart);
            }
        } else if Color::all().any(|color| self.seats[color].skill() != seats[color].skill()) {
            self.metadata.assists.insert(Assist::SkillChange);
        }
        self.seats = seats;
    }

    /// A game of random moves, without passes.
    #[cfg(test)]
    pub(crate) fn random(start: &Position, plies: usize, rng: &mut fastrand::Rng) -> Self {
        let mut position = start.clone();
        let moves = (0..plies).map_while(|_| {
            let mut moves = position.legal_moves();
            moves.retain(|&mv| mv != Move::PASS);
            rng.choice(moves).filter(|&mv| position.play(mv).is_ok())
        });
        Self::from_tree(start.clone(), MoveTree::from_moves(moves).into())
    }

    /// The start and the main line alone, turned or mirrored.
    pub(crate) fn turned(&self, symmetry: Symmetry) -> Self {
        let moves = self.main_line();
        let moves = moves.map(|mv| symmetry.apply_to_move(mv, self.start.size()));
        let tree = MoveTree::from_moves(moves);
        Self::from_tree(self.start.transformed(symmetry), tree.into())
    }

    /// The game of these moves, each of which took a second.
    #[cfg(test)]
    pub(crate) fn from_moves(start: Position, moves: &str) -> Self {
        let tree = MoveTree::from_moves(start.rule().parse_moves(moves).unwrap());
        let mut record = Self::from_tree(start, tree.into());
        for timed in &mut record.moves {
            timed.spent = Duration::from_secs(1);
        }
        record
    }
}
