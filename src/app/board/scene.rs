//! All that the board is told.

use std::time::{Duration, Instant};

use super::layout::BoardShape;
use crate::coach::Explanation;
use crate::play::{GameRef, PlayedMove};
use crate::record::{Grade, Score, ScoredLine};
use crate::rules::gomoku::opening::{OpeningStep, PlacementZone};
use crate::rules::{Color, Move, Position, Spot};
use crate::store::{Settings, Switch};

const SLIDE_TIME: Duration = Duration::from_millis(190);
const FADE_TIME: Duration = Duration::from_millis(420);

#[derive(Clone)]
pub struct BoardScene {
    pub shape: BoardShape,
    pub coordinates: bool,
    pub position: Position,
    /// The moves that a person may make now.
    pub moves: Vec<Move>,
    pub last: Option<PlayedMove>,
    pub animation: Option<MoveAnimation>,
    pub numbers: Vec<(Spot, usize)>,
    /// A stone that is picked up, or a point that awaits a second click.
    pub selected: Option<Spot>,
    pub cursor: Option<Spot>,
    pub hint: Option<Move>,
    pub forbidden: Vec<Spot>,
    /// The stones that make a move a foul, and its point.
    pub foul: Vec<Spot>,
    /// The fifth moves that are on offer.
    pub offers: Vec<Spot>,
    /// The free points to which an opening rule confines this move, or from which it bars it.
    pub zone: Option<(PlacementZone, Vec<Spot>)>,
    pub labels: Vec<(Spot, String)>,
    /// The moves that a record goes on with, its main one first.
    pub variations: Vec<Move>,
    pub scores: Vec<(Move, Score)>,
    pub coach: CoachMarks,
}

/// What the coach draws.
#[derive(Clone, Default)]
pub struct CoachMarks {
    /// Moves from this position on, which are shown with numbers.
    pub sequence: Vec<Move>,
    /// The engine's best lines. The one under the pointer is shown as a sequence.
    pub candidates: Vec<ScoredLine>,
    /// A move that was or would be played, with its grade.
    pub graded: Option<(Move, Grade)>,
    /// Stones that are part of a threat.
    pub threat_stones: Vec<Spot>,
    /// Where threats can be made, and whether by the player.
    pub threats: Vec<(Spot, bool)>,
}

impl BoardScene {
    /// The stones alone.
    pub fn new(position: Position) -> Self {
        Self {
            shape: BoardShape::of(&position),
            coordinates: false,
            position,
            moves: Vec::new(),
            last: None,
            animation: None,
            numbers: Vec::new(),
            selected: None,
            cursor: None,
            hint: None,
            forbidden: Vec::new(),
            foul: Vec::new(),
            offers: Vec::new(),
            zone: None,
            labels: Vec::new(),
            variations: Vec::new(),
            scores: Vec::new(),
            coach: CoachMarks::default(),
        }
    }

    pub fn from_game(game: GameRef, settings: &Settings) -> Self {
        let position = game.table().position();
        let marks_fouls = settings.is_on(Switch::ForbiddenPoints) && !game.is_over();
        let scene = Self {
            offers: game
                .opening()
                .iter()
                .flat_map(|opening| opening.offers())
                .filter_map(|mv| mv.target())
                .collect(),
            zone: opening_zone(game),
            coordinates: settings.is_on(Switch::Coordinates),
            moves: game
                .check_can_move()
                .map(|()| game.legal_moves())
                .unwrap_or_default(),
            last: game.table().last_move().cloned(),
            forbidden: if marks_fouls {
                position.forbidden_points()
            } else {
                Vec::new()
            },
            ..Self::new(position.clone())
        };
        if settings.is_on(Switch::MoveNumbers) {
            scene.with_move_numbers(game)
        } else {
            scene
        }
    }

    /// Shows why a move is bad. No move can be made if that needs another position.
    pub fn show_explanation(&mut self, explanation: &Explanation) {
        if explanation.from != self.position {
            self.position = explanation.from.clone();
            (self.last, self.animation, self.forbidden, self.moves) = Default::default();
        }
        self.coach.sequence.clone_from(&explanation.sequence);
        self.coach.threat_stones.clone_from(&explanation.stones);
        // They would be taken for those of the sequence.
        self.numbers.retain(|_| explanation.sequence.is_empty());
    }

    /// Stones that slide have no numbers.
    pub fn with_move_numbers(self, game: GameRef) -> Self {
        let numbered = game.table().turns().zip(1..);
        let numbers = numbered
            .filter_map(|((_, turn), number)| Some((Spot::Gomoku(turn.mv.point()?), number)));
        Self {
            numbers: numbers.collect(),
            ..self
        }
    }

    pub(super) fn can_pick_up(&self, spot: Spot) -> bool {
        self.moves.iter().any(|mv| mv.origin() == Some(spot))
    }

    pub(super) fn to_move(&self) -> Color {
        self.position.to_move()
    }
}

fn opening_zone(game: GameRef) -> Option<(PlacementZone, Vec<Spot>)> {
    let OpeningStep::Place(_, zone) = game
        .opening()?
        .step()
        .filter(|_| game.check_can_move().is_ok())?
    else {
        return None;
    };
    let open = game.legal_moves();
    let is_marked = |mv: &Move| open.contains(mv) == matches!(zone, PlacementZone::Within(_));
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
pub struct MoveAnimation {
    slide_end: Instant,
    fade_end: Instant,
}

impl MoveAnimation {
    /// A stone that was `dropped` on its point has arrived already.
    pub fn start(played: &PlayedMove, dropped: bool) -> Self {
        let arrives =
            Instant::now() + SLIDE_TIME * u32::from(played.mv.origin().is_some() && !dropped);
        let ends = arrives + FADE_TIME * u32::from(!played.captured.is_empty());
        Self {
            slide_end: arrives,
            fade_end: ends,
        }
    }

    pub(super) fn is_over(self, now: Instant) -> bool {
        now >= self.fade_end
    }

    /// How far the stone has come, from 0 to 1.
    pub(super) fn slide_progress(self, now: Instant) -> f32 {
        let left = self
            .slide_end
            .saturating_duration_since(now)
            .div_duration_f32(SLIDE_TIME);
        1.0 - left * left * (3.0 - 2.0 * left)
    }

    /// How much is left of the captives, from 1 to 0.
    pub(super) fn captured_opacity(self, now: Instant) -> f32 {
        self.fade_end
            .saturating_duration_since(now)
            .div_duration_f32(FADE_TIME)
            .min(1.0)
    }
}
