//! All that the board is told.

use std::time::{Duration, Instant};

use super::layout::Shape;
use crate::coach::Explanation;
use crate::play::{GameRef, Played};
use crate::record::{Grade, Line, Score};
use crate::rules::gomoku::opening::{Step, Zone};
use crate::rules::{Color, Move, Position, Spot};
use crate::store::{Settings, Switch};

const SLIDE: Duration = Duration::from_millis(190);
const FADE: Duration = Duration::from_millis(420);

#[derive(Clone)]
pub struct Scene {
    pub shape: Shape,
    pub coordinates: bool,
    pub position: Position,
    /// The moves that a person may make now.
    pub moves: Vec<Move>,
    pub last: Option<Played>,
    pub motion: Option<Motion>,
    pub numbers: Vec<(Spot, usize)>,
    /// A stone that is picked up, or a point that awaits a second click.
    pub held: Option<Spot>,
    pub cursor: Option<Spot>,
    pub hint: Option<Move>,
    pub forbidden: Vec<Spot>,
    /// The stones that make a move a foul, and its point.
    pub foul: Vec<Spot>,
    /// The fifth moves that are on offer.
    pub offers: Vec<Spot>,
    /// The free points to which an opening rule confines this move, or from which it bars it.
    pub zone: Option<(Zone, Vec<Spot>)>,
    pub labels: Vec<(Spot, String)>,
    /// The moves that a record goes on with, its main one first.
    pub variations: Vec<Move>,
    pub values: Vec<(Move, Score)>,
    pub teaching: Teaching,
}

/// What the coach draws.
#[derive(Clone, Default)]
pub struct Teaching {
    /// Moves from this position on, which are shown with numbers.
    pub sequence: Vec<Move>,
    /// The engine's best lines. The one under the pointer is shown as a sequence.
    pub candidates: Vec<Line>,
    /// A move that was or would be played, with its grade.
    pub graded: Option<(Move, Grade)>,
    /// Stones that are part of a threat.
    pub ringed: Vec<Spot>,
    /// Where threats can be made, and whether by the player.
    pub threats: Vec<(Spot, bool)>,
}

impl Scene {
    /// The stones alone.
    pub fn of(position: Position) -> Self {
        Self {
            shape: Shape::of(&position),
            coordinates: false,
            position,
            moves: Vec::new(),
            last: None,
            motion: None,
            numbers: Vec::new(),
            held: None,
            cursor: None,
            hint: None,
            forbidden: Vec::new(),
            foul: Vec::new(),
            offers: Vec::new(),
            zone: None,
            labels: Vec::new(),
            variations: Vec::new(),
            values: Vec::new(),
            teaching: Teaching::default(),
        }
    }

    pub fn of_game(game: GameRef, settings: &Settings) -> Self {
        let position = game.table().position();
        let marks_fouls = settings.is_on(Switch::ForbiddenPoints) && !game.is_over();
        let scene = Self {
            offers: game
                .opening()
                .iter()
                .flat_map(|opening| opening.offers())
                .filter_map(|mv| mv.target())
                .collect(),
            zone: zone(game),
            coordinates: settings.is_on(Switch::Coordinates),
            moves: game
                .takes_a_move()
                .map(|()| game.moves())
                .unwrap_or_default(),
            last: game.table().last().cloned(),
            forbidden: if marks_fouls {
                position.forbidden()
            } else {
                Vec::new()
            },
            ..Self::of(position.clone())
        };
        if settings.is_on(Switch::MoveNumbers) {
            scene.numbered(game)
        } else {
            scene
        }
    }

    /// Shows why a move is bad. No move can be made if that needs another position.
    pub fn explain(&mut self, explanation: &Explanation) {
        if explanation.from != self.position {
            self.position = explanation.from.clone();
            (self.last, self.motion, self.forbidden, self.moves) = Default::default();
        }
        self.teaching.sequence.clone_from(&explanation.sequence);
        self.teaching.ringed.clone_from(&explanation.stones);
        // They would be taken for those of the sequence.
        self.numbers.retain(|_| explanation.sequence.is_empty());
    }

    /// Stones that slide have no numbers.
    pub fn numbered(self, game: GameRef) -> Self {
        let numbered = game.table().turns().zip(1..);
        let numbers =
            numbered.filter_map(|((_, turn), number)| Some((Spot::Grid(turn.mv.point()?), number)));
        Self {
            numbers: numbers.collect(),
            ..self
        }
    }

    pub(super) fn can_lift(&self, spot: Spot) -> bool {
        self.moves.iter().any(|mv| mv.origin() == Some(spot))
    }

    pub(super) fn mover(&self) -> Color {
        self.position.to_move()
    }
}

fn zone(game: GameRef) -> Option<(Zone, Vec<Spot>)> {
    let Step::Place(_, zone) = game
        .opening()?
        .step()
        .filter(|_| game.takes_a_move().is_ok())?
    else {
        return None;
    };
    let open = game.moves();
    let is_marked = |mv: &Move| open.contains(mv) == matches!(zone, Zone::Within(_));
    Some((
        zone,
        game.table()
            .position()
            .legal_moves()
            .into_iter()
            .filter(is_marked)
            .filter_map(|mv| mv.target())
            .collect(),
    ))
}

/// The last move, while the stone slides and then its captives fade.
#[derive(Clone, Copy, Debug)]
pub struct Motion {
    arrives: Instant,
    ends: Instant,
}

impl Motion {
    /// A stone that was `dropped` on its point has arrived already.
    pub fn begin(played: &Played, dropped: bool) -> Self {
        let arrives = Instant::now() + SLIDE * u32::from(played.mv.origin().is_some() && !dropped);
        let ends = arrives + FADE * u32::from(!played.captured.is_empty());
        Self { arrives, ends }
    }

    pub(super) fn is_over(self, now: Instant) -> bool {
        now >= self.ends
    }

    /// How far the stone has come, from 0 to 1.
    pub(super) fn slid(self, now: Instant) -> f32 {
        let left = self
            .arrives
            .saturating_duration_since(now)
            .div_duration_f32(SLIDE);
        1.0 - left * left * (3.0 - 2.0 * left)
    }

    /// How much is left of the captives, from 1 to 0.
    pub(super) fn unfaded(self, now: Instant) -> f32 {
        self.ends
            .saturating_duration_since(now)
            .div_duration_f32(FADE)
            .min(1.0)
    }
}
