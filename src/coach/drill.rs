//! Drills a repertoire by spaced repetition. A card is a position in which the player is to move.

use std::collections::{HashMap, HashSet, VecDeque};

use fastrand::Rng;

use super::position_after;
use crate::record::Record;
use crate::rules::{Color, Move, PositionHasher, PositionKey, Symmetry};

/// Of a larger library, the positions nearest to the start are drilled.
const MAX_CARDS: usize = 2_000;
const SECONDS_PER_DAY: i64 = 86_400;
/// A card that was missed is due again this soon.
const RELEARNING_SECONDS: i64 = 60;
/// Each right answer multiplies a card's interval by this, as in SM-2.
const EASE: f64 = 2.5;
const MAX_INTERVAL_DAYS: u32 = 365;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CardSchedule {
    /// In seconds since 1970.
    pub due: i64,
    /// Zero after a miss.
    pub interval_days: u32,
}

/// What a library plays for one side, against every move that it has for the other.
pub(crate) struct Repertoire {
    /// The game up to the position from which it is drilled.
    start: Record,
    pub color: Color,
    positions: HashMap<PositionKey, RepertoirePosition>,
    /// Nearest to the start first.
    cards: Vec<PositionKey>,
}

struct RepertoirePosition {
    /// Canonical, with the main move first.
    moves: Vec<Move>,
    comment: String,
    parent: Option<PositionKey>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DrillState {
    AwaitingMove,
    /// The move is in the library, but is not its main one.
    SideLine(Move),
    /// The move was wrong, or the player gave up. The right one is shown, and is to be played.
    Revealed(Option<Move>),
    LineDone,
}

pub(crate) struct Drill {
    pub repertoire: Repertoire,
    schedule: HashMap<PositionKey, CardSchedule>,
    pub game: Record,
    pub state: DrillState,
    /// The positions on the way to the card for which this line is played.
    route: HashSet<PositionKey>,
    visited: HashSet<PositionKey>,
    rng: Rng,
}

/// How many cards are in each state.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct DrillProgress {
    pub due: usize,
    pub new: usize,
    pub learnt: usize,
}

impl Repertoire {
    /// `None` if the library has no move for `color` after `start`.
    pub fn new(library: &Record, start: Record, color: Color) -> Option<Self> {
        let (tree, mut queue) = (library.tree(), VecDeque::from([(start.end(), None)]));
        let (mut positions, mut cards) = (HashMap::new(), Vec::new());
        while let Some((position, parent)) = queue.pop_front().filter(|_| cards.len() < MAX_CARDS) {
            let hasher = PositionHasher::new(&position);
            let key = hasher.key();
            if positions.contains_key(&key) {
                continue;
            }
            let (mut moves, mut comment) = (Vec::new(), "");
            for (node, symmetry) in tree.nodes_with_position(&library.start, &position) {
                let children = tree
                    .children(node)
                    .filter(|&child| !tree.extras(child).is_setup);
                moves.extend(
                    children.map(|child| symmetry.apply_to_move(tree.mv(child), position.size())),
                );
                comment = if comment.is_empty() {
                    tree.comment(node)
                } else {
                    comment
                };
            }
            moves.retain(|&mv| position.clone().play(mv).is_ok() && position.foul(mv).is_none());
            hasher.remove_mirror_images(&mut moves, |&mv| mv);
            let is_own = position.to_move() == color;
            cards.extend((is_own && !moves.is_empty()).then_some(key));
            let followed = moves.iter().take(if is_own { 1 } else { usize::MAX });
            queue.extend(followed.map(|&mv| (position_after(&position, mv), Some(key))));
            let moves = moves
                .into_iter()
                .map(|mv| hasher.canonical_move(mv))
                .collect();
            positions.insert(
                key,
                RepertoirePosition {
                    moves,
                    comment: comment.into(),
                    parent,
                },
            );
        }
        (!cards.is_empty()).then_some(Self {
            start,
            color,
            positions,
            cards,
        })
    }

    fn moves(&self, hasher: &PositionHasher) -> Vec<Move> {
        let known = self.positions.get(&hasher.key());
        let moves = known.into_iter().flat_map(|known| &known.moves);
        moves.map(|&mv| hasher.move_from_canonical(mv)).collect()
    }
}

impl Drill {
    /// `now`, here and below, is in seconds since 1970.
    pub fn new(
        repertoire: Repertoire,
        schedule: HashMap<PositionKey, CardSchedule>,
        rng: Rng,
        now: i64,
    ) -> Self {
        let mut drill = Self {
            game: repertoire.start.clone(),
            repertoire,
            schedule,
            state: DrillState::LineDone,
            route: HashSet::new(),
            visited: HashSet::new(),
            rng,
        };
        drill.begin_line(now);
        drill
    }

    /// In a random orientation, towards a card that is due, or else a new one, or else one that was
    /// missed, or else any.
    pub fn begin_line(&mut self, now: i64) {
        let (cards, positions) = (&self.repertoire.cards, &self.repertoire.positions);
        let any = cards[self.rng.usize(..cards.len())];
        let urgent = cards
            .iter()
            .filter_map(|&key| Some((self.urgency(key, now)?, key)));
        let target = urgent.min_by_key(|it| it.0).map_or(any, |it| it.1);
        self.route = std::iter::successors(Some(target), |key| positions[key].parent).collect();
        let start = &self.repertoire.start;
        // Turned sideways, a Watermelon board would have nobody's stones at the bottom.
        let symmetries = match start.start.size() {
            Some(_) => Vec::from_iter(Symmetry::all()),
            None => PositionHasher::new(&start.start).own_symmetries().collect(),
        };
        self.game = start.turned(self.rng.choice(symmetries).unwrap_or_default());
        self.visited.clear();
        self.play_reply(now);
    }

    /// Returns a card's new schedule, to be stored.
    pub fn answer(&mut self, mv: Move, now: i64) -> Option<(PositionKey, CardSchedule)> {
        let hasher = self.hasher();
        let is_it = |&known: &Move| hasher.mirror_images(known).any(|image| image == mv);
        match (
            self.repertoire.moves(&hasher).iter().position(is_it),
            self.state,
        ) {
            (_, DrillState::LineDone) => None,
            (Some(0), state) => {
                let old = self.schedule.get(&hasher.key()).copied();
                let is_recalled = !matches!(state, DrillState::Revealed(_));
                // A card on the way to another is not promoted before its time.
                let is_due = old.is_none_or(|old| old.due <= now || old.interval_days == 0);
                let days = (f64::from(old.map_or(0, |old| old.interval_days)) * EASE).ceil() as u32;
                let days = days.clamp(1, MAX_INTERVAL_DAYS);
                let change = (is_recalled && is_due).then(|| self.reschedule(days, now));
                self.game
                    .append_moves(&[mv])
                    .expect("the repertoire's moves are legal");
                self.play_reply(now);
                change
            }
            (Some(_), DrillState::AwaitingMove | DrillState::SideLine(_)) => {
                self.state = DrillState::SideLine(mv);
                None
            }
            _ => self.reveal(Some(mv), now),
        }
    }

    /// Counts the card as missed.
    pub fn reveal(&mut self, wrong: Option<Move>, now: i64) -> Option<(PositionKey, CardSchedule)> {
        (self.state != DrillState::LineDone).then(|| {
            self.state = DrillState::Revealed(wrong);
            self.reschedule(0, now)
        })
    }

    pub fn revealed_move(&self) -> Option<Move> {
        let moves = self.repertoire.moves(&self.hasher());
        moves
            .first()
            .copied()
            .filter(|_| matches!(self.state, DrillState::Revealed(_)))
    }

    /// The library's comment, once it can give nothing away.
    pub fn comment(&self) -> &str {
        let is_shown = matches!(self.state, DrillState::Revealed(_) | DrillState::LineDone);
        let known = self.repertoire.positions.get(&self.hasher().key());
        known
            .filter(|_| is_shown)
            .map_or("", |known| &known.comment)
    }

    pub fn progress(&self, now: i64) -> DrillProgress {
        let mut progress = DrillProgress::default();
        for key in &self.repertoire.cards {
            *match self.schedule.get(key) {
                None => &mut progress.new,
                Some(card) if card.due <= now || card.interval_days == 0 => &mut progress.due,
                Some(_) => &mut progress.learnt,
            } += 1;
        }
        progress
    }

    /// Lower is more urgent. `None` for a card that can wait.
    fn urgency(&self, key: PositionKey, now: i64) -> Option<(u8, i64)> {
        match self.schedule.get(&key) {
            Some(card) if card.due <= now => Some((0, card.due)),
            None => Some((1, 0)),
            Some(card) => (card.interval_days == 0).then_some((2, card.due)),
        }
    }

    fn reschedule(&mut self, interval_days: u32, now: i64) -> (PositionKey, CardSchedule) {
        let due = now + (SECONDS_PER_DAY * i64::from(interval_days)).max(RELEARNING_SECONDS);
        let (key, card) = (self.hasher().key(), CardSchedule { due, interval_days });
        self.schedule.insert(key, card);
        (key, card)
    }

    /// Moves for the other side, if it is its turn, and sees whether the line goes on.
    fn play_reply(&mut self, now: i64) {
        let hasher = self.hasher();
        if hasher.to_move() != self.repertoire.color && self.game.outcome.is_none() {
            let mut moves = self.repertoire.moves(&hasher);
            self.rng.shuffle(&mut moves);
            let rank = |&mv: &Move| {
                let next = hasher.after(mv);
                let is_card = !self.repertoire.moves(&next).is_empty();
                let urgency = self.urgency(next.key(), now).unwrap_or((u8::MAX, 0));
                (!self.route.contains(&next.key()), !is_card, urgency)
            };
            if let Some(mv) = moves.into_iter().min_by_key(rank) {
                let mv = self
                    .rng
                    .choice(Vec::from_iter(hasher.mirror_images(mv)))
                    .unwrap_or(mv);
                self.game
                    .append_moves(&[mv])
                    .expect("the repertoire's moves are legal");
            }
        }
        let hasher = self.hasher();
        let goes_on = hasher.to_move() == self.repertoire.color
            && self.game.outcome.is_none()
            && !self.repertoire.moves(&hasher).is_empty()
            && self.visited.insert(hasher.key());
        self.state = if goes_on {
            DrillState::AwaitingMove
        } else {
            DrillState::LineDone
        };
    }

    fn hasher(&self) -> PositionHasher {
        PositionHasher::new(&self.game.end())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Black's main line against each of two replies, and a side line.
    const LIBRARY: &[u8] = b"(;B[hh](;W[hg](;B[ig];W[jf];B[gg])(;B[hf]))(;W[ig];B[ii]))";

    fn drill(schedule: HashMap<PositionKey, CardSchedule>, now: i64) -> Drill {
        let library = Record::read(LIBRARY).unwrap();
        let start = Record::new(library.start.clone());
        let repertoire = Repertoire::new(&library, start, Color::Black).unwrap();
        Drill::new(repertoire, schedule, Rng::with_seed(1), now)
    }

    fn finish_line(drill: &mut Drill, now: i64) -> String {
        while drill.state != DrillState::LineDone {
            drill.answer(drill.repertoire.moves(&drill.hasher())[0], now);
        }
        let line = String::from_iter(drill.game.main_line().map(|mv| mv.to_string()));
        drill.begin_line(now);
        line
    }

    #[test]
    fn every_card_is_asked_in_changing_orientations_and_is_then_due_after_growing_intervals() {
        let mut drill = drill(HashMap::new(), 0);
        let counts = |due, new, learnt| DrillProgress { due, new, learnt };
        assert_eq!(drill.progress(0), counts(0, 4, 0));
        let lines = Vec::from_iter((0..20).map(|_| finish_line(&mut drill, 0)));
        assert!(HashSet::<&String>::from_iter(&lines).len() > 6, "{lines:?}");
        assert_eq!(drill.progress(SECONDS_PER_DAY - 1), counts(0, 0, 4));
        let mut drill = self::drill(drill.schedule, SECONDS_PER_DAY);
        assert_eq!(drill.progress(SECONDS_PER_DAY), counts(4, 0, 0));
        (0..2).for_each(|_| drop(finish_line(&mut drill, SECONDS_PER_DAY)));
        assert!(drill.schedule.values().all(|card| card.interval_days == 3));
    }

    #[test]
    fn a_line_that_ends_in_two_passes_is_done() {
        let start = crate::rules::Position::start(crate::rules::Rule::Renju);
        let library = Record::from_moves(start.clone(), "h8 h9 i9 pass pass");
        let repertoire = Repertoire::new(&library, Record::new(start), Color::Black).unwrap();
        let mut drill = Drill::new(repertoire, HashMap::new(), Rng::with_seed(1), 0);
        assert!(finish_line(&mut drill, 0).ends_with("passpass"));
    }

    #[test]
    fn a_miss_is_shown_and_comes_back_and_a_side_line_is_no_miss() {
        let mut drill = drill(HashMap::new(), 0);
        let mv = |word| crate::rules::Rule::Renju.parse_move(word).unwrap();
        drill.game = Record::from_moves(drill.game.start.clone(), "h8 h7");
        assert_eq!(
            (drill.answer(mv("h6"), 0), drill.state),
            (None, DrillState::SideLine(mv("h6")))
        );
        let (missed, _) = drill.answer(mv("a1"), 0).unwrap();
        assert_eq!(drill.revealed_move(), Some(mv("i7")));
        assert_eq!(drill.answer(mv("g7"), 0), None);
        finish_line(&mut drill, RELEARNING_SECONDS);
        drill.answer(mv("h8"), RELEARNING_SECONDS);
        assert_eq!(drill.hasher().key(), missed);
    }
}
