//! A description of everything that the board widget shows.

use std::time::{Duration, Instant};

use super::layout::BoardShape;
use crate::app::paint::smoothstep;
use crate::coach::MistakeExplanation;
use crate::play::{GameRef, MoveWithCaptures};
use crate::record::{Grade, Score, ScoredLine};
use crate::rules::gomoku::opening::{OpeningStep, PlacementZone};
use crate::rules::{Color, Move, Position, Spot, Symmetry};
use crate::store::{Settings, Switch};

const SLIDE_TIME: Duration = Duration::from_millis(190);
const FADE_TIME: Duration = Duration::from_millis(420);

#[derive(Clone)]
pub struct BoardScene {
    pub shape: BoardShape,
    pub coordinates: bool,
    pub orientation: Symmetry,
    pub position: Position,
    /// The moves that a person may make now.
    pub moves: Vec<Move>,
    pub last: Option<MoveWithCaptures>,
    pub animation: Option<MoveAnimation>,
    pub numbers: Vec<(Spot, usize)>,
    /// A stone that is picked up, or a point that awaits a second click.
    pub selected: Option<Spot>,
    pub cursor: Option<Spot>,
    pub hint: Option<Move>,
    pub forbidden: Vec<Spot>,
    /// The stones that make a move a foul, and its point.
    pub foul: Vec<Spot>,
    /// The fifth moves that are offered under an opening rule.
    pub offers: Vec<Spot>,
    /// The empty points that an opening rule restricts this move to, or excludes.
    pub zone: Option<(PlacementZone, Vec<Spot>)>,
    pub labels: Vec<(Spot, String)>,
    /// The record's next moves from this position, the main line first.
    pub variations: Vec<Move>,
    pub scores: Vec<(Move, Score)>,
    /// Scores of nearly every move, among which those that lose must not stand out.
    pub verdicts: Vec<(Move, Score)>,
    /// How many of the database's games played each move.
    pub game_counts: Vec<(Move, u64)>,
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
    /// Points where a threat can be made, and whether it is the player's own.
    pub threats: Vec<(Spot, bool)>,
}

impl BoardScene {
    /// A scene with only the stones.
    pub fn new(position: Position) -> Self {
        Self {
            shape: BoardShape::of(&position),
            coordinates: false,
            orientation: Symmetry::IDENTITY,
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
            verdicts: Vec::new(),
            game_counts: Vec::new(),
            coach: CoachMarks::default(),
        }
    }

    pub fn from_game(game: GameRef, settings: &Settings) -> Self {
        let mut scene = Self::new(game.table().position().clone());
        scene.coordinates = settings.is_on(Switch::Coordinates);
        if let Some(side) = game.mode.sole_local_side() {
            scene.turn_towards(side);
        }
        scene.last = game.table().last_move().cloned();
        if let Some(opening) = game.opening_in_progress() {
            scene.offers = opening
                .offers()
                .iter()
                .filter_map(|mv| mv.target())
                .collect();
        }
        if game.check_local_can_move().is_ok() {
            (scene.moves, scene.zone) = (game.legal_moves(), opening_zone(game));
        }
        if settings.is_on(Switch::ForbiddenPoints) && !game.is_over() {
            scene.forbidden = scene.position.forbidden_points();
        }
        if settings.is_on(Switch::MoveNumbers) {
            scene = scene.with_move_numbers(game);
        }
        scene
    }

    /// Puts the side's own end of a Watermelon board at the bottom.
    pub fn turn_towards(&mut self, side: Color) {
        self.shape = BoardShape::seen_by(side, &self.position);
    }

    /// Shows why a move is bad. If that takes another position, the board accepts no moves.
    pub fn add_explanation(&mut self, explanation: &MistakeExplanation) {
        if explanation.from != self.position {
            self.position = explanation.from.clone();
            (self.last, self.animation, self.forbidden, self.moves) = Default::default();
        }
        self.coach.sequence.clone_from(&explanation.sequence);
        self.coach.threat_stones.clone_from(&explanation.stones);
        // Move numbers would be mistaken for the sequence's numbers.
        self.numbers.retain(|_| explanation.sequence.is_empty());
    }

    /// Numbers the placed stones. Watermelon stones get no numbers.
    pub fn with_move_numbers(mut self, game: GameRef) -> Self {
        let points = game
            .table()
            .moves_with_colors()
            .map(|(_, turn)| turn.mv.point());
        let numbered = |(point, number): (Option<_>, _)| Some((Spot::Gomoku(point?), number));
        self.numbers = points.zip(1..).filter_map(numbered).collect();
        self
    }

    pub(super) fn can_pick_up(&self, spot: Spot) -> bool {
        self.moves.iter().any(|mv| mv.origin() == Some(spot))
    }

    pub(super) fn is_capture(&self, mv: Move) -> bool {
        let (mut after, other) = (self.position.clone(), !self.to_move());
        after.play(mv).is_ok() && after.stones(other).len() < self.position.stones(other).len()
    }

    pub(super) fn to_move(&self) -> Color {
        self.position.to_move()
    }
}

fn opening_zone(game: GameRef) -> Option<(PlacementZone, Vec<Spot>)> {
    let OpeningStep::Place(_, zone) = game.opening_in_progress()?.step()? else {
        return None;
    };
    let (allowed, mut moves) = (game.legal_moves(), game.table().position().legal_moves());
    moves.retain(|mv| allowed.contains(mv) == matches!(zone, PlacementZone::Within(_)));
    Some((zone, moves.iter().filter_map(|mv| mv.target()).collect()))
}

/// The last move's animation: the stone slides, and then the captured stones fade.
#[derive(Clone, Copy, Debug)]
pub struct MoveAnimation {
    slide_end: Instant,
    fade_end: Instant,
}

impl MoveAnimation {
    /// A stone that was `dropped` on its point by dragging does not slide.
    pub fn start(played: &MoveWithCaptures, dropped: bool) -> Self {
        let slides = played.mv.origin().is_some() && !dropped;
        let slide_end = Instant::now() + SLIDE_TIME * u32::from(slides);
        let fade_end = slide_end + FADE_TIME * u32::from(!played.captured.is_empty());
        Self {
            slide_end,
            fade_end,
        }
    }

    pub(super) fn is_over(self, now: Instant) -> bool {
        now >= self.fade_end
    }

    /// From 0 to 1.
    pub(super) fn slide_progress(self, now: Instant) -> f32 {
        let left = self.slide_end.saturating_duration_since(now);
        1.0 - smoothstep(left.div_duration_f32(SLIDE_TIME))
    }

    /// From 1 to 0.
    pub(super) fn captured_opacity(self, now: Instant) -> f32 {
        let left = self.fade_end.saturating_duration_since(now);
        left.div_duration_f32(FADE_TIME).min(1.0)
    }
}
