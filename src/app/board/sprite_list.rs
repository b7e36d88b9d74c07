//! Lists the sprites that show a scene: stones, the last-move marker and the other marks.

use std::time::Instant;

use iced::Point;

use super::layout::BoardLayout;
use super::scene::BoardScene;
use crate::app::paint::{Mark, SpriteKind};
use crate::app::widgets::ellipsize;
use crate::engine::Score;
use crate::rules::gomoku::opening::PlacementZone;
use crate::rules::{Move, Outcome, Spot, WinBy};

pub(super) const GHOST_OPACITY: f32 = 0.55;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct PointerState {
    pub hovered: Option<Spot>,
    pub pressed: Option<Spot>,
    /// Where the pressed stone has been dragged to, in the board's pixels.
    pub dragged_to: Option<Point>,
}

pub(super) struct SpriteList<'a> {
    pub layout: BoardLayout,
    pub scene: &'a BoardScene,
    pub pointer: PointerState,
    /// Each sprite with its centre and its opacity.
    pub sprites: Vec<(SpriteKind, Point, f32)>,
}

impl SpriteList<'_> {
    pub fn add(&mut self, sprite: SpriteKind, spot: Spot, opacity: f32) {
        let centre = self.layout.centre_of(spot);
        self.sprites.push((sprite, centre, opacity));
    }

    /// Adds a sprite at this fraction of a move's path.
    pub fn add_along_move(&mut self, sprite: SpriteKind, mv: Move, fraction: f32) {
        let centre = self.layout.point_along_move(mv, fraction);
        self.sprites.push((sprite, centre, 1.0));
    }

    pub fn add_arrow(&mut self, mv: Move, fraction: f32) {
        let at = |fraction| self.layout.point_along_move(mv, fraction);
        let direction = at(fraction + 0.1) - at(fraction - 0.1);
        let arrow = Mark::Arrow(direction.y.atan2(direction.x).to_degrees() as i16);
        self.add_along_move(SpriteKind::Mark(arrow), mv, fraction);
    }

    pub fn add_mark(&mut self, mark: Mark, spots: impl IntoIterator<Item = Spot>) {
        for spot in spots {
            self.add(SpriteKind::Mark(mark.clone()), spot, 1.0);
        }
    }

    pub fn add_stones(&mut self, now: Instant) {
        let (scene, animation) = (self.scene, self.scene.animation);
        let progress = animation.map_or(1.0, |animation| animation.slide_progress(now));
        let sliding = scene.last.as_ref().filter(|_| progress < 1.0);
        let dragged = self.pointer.dragged_to.and(self.pointer.pressed);
        for spot in scene.shape.spots() {
            let has_arrived = sliding.is_none_or(|last| last.mv.target() != Some(spot));
            let stone = scene.position.stone_at(spot).filter(|_| has_arrived);
            let opacity = if dragged == Some(spot) { 0.3 } else { 1.0 };
            self.add(
                stone.map_or(SpriteKind::Empty, SpriteKind::Stone),
                spot,
                opacity,
            );
        }
        for &(spot, number) in &scene.numbers {
            if let Some(color) = scene.position.stone_at(spot) {
                self.add_mark(Mark::Number(number, color), [spot]);
            }
        }
        let deciding = scene.position.deciding_stones();
        if let Some(last) = &scene.last {
            let opacity = animation.map_or(0.0, |animation| animation.captured_opacity(now));
            for &spot in &last.captured {
                self.add(SpriteKind::Mark(Mark::Cross), spot, 1.0 - opacity);
                self.add(SpriteKind::Stone(!last.color), spot, opacity);
            }
            self.add_mark(Mark::Origin, last.mv.origin());
            if sliding.is_some() {
                self.add_along_move(SpriteKind::Stone(last.color), last.mv, progress);
            } else if deciding.is_empty() {
                self.add_mark(Mark::LastMove, last.mv.target());
            }
        }
        let is_foul = matches!(scene.position.outcome(), Some(Outcome::Win(_, WinBy::Foul)));
        self.add_mark(if is_foul { Mark::Foul } else { Mark::Winning }, deciding);
        self.add_mark(Mark::Forbidden, scene.forbidden.iter().copied());
        for &spot in &scene.foul {
            if scene.position.stone_at(spot).is_none() {
                self.add(
                    SpriteKind::Stone(scene.to_move()),
                    spot,
                    GHOST_OPACITY / 2.0,
                );
            }
            self.add_mark(Mark::Foul, [spot]);
        }
    }

    pub fn add_annotations(&mut self) {
        let scene = self.scene;
        for (index, &mv) in scene.variations.iter().enumerate() {
            if mv.target().is_some() {
                let mark = Mark::Variation(scene.to_move(), index == 0);
                self.add_along_move(SpriteKind::Mark(mark), mv, 0.6);
            }
        }
        if let Some((zone, spots)) = &scene.zone {
            let is_allowed = matches!(zone, PlacementZone::Within(_));
            let mark = if is_allowed {
                Mark::Target
            } else {
                Mark::Cross
            };
            self.add_mark(mark, spots.iter().copied());
        }
        for (&spot, letter) in scene.offers.iter().zip('A'..) {
            self.add(SpriteKind::Stone(scene.to_move()), spot, GHOST_OPACITY);
            self.add_mark(Mark::Label(letter.into(), true), [spot]);
        }
        for (spot, text) in &scene.labels {
            let is_variation = scene.variations.iter().any(|mv| mv.target() == Some(*spot));
            self.add_mark(Mark::Label(ellipsize(text, 4), is_variation), [*spot]);
        }
    }

    pub fn add_hints(&mut self) {
        if let Some(hint) = self.scene.hint {
            self.add_mark(Mark::Hint, hint.target());
            self.add_mark(Mark::Selected, hint.origin());
            if hint.origin().is_some() && self.scene.scores.is_empty() {
                self.add_arrow(hint, 0.5);
            }
        }
        for &(mv, score) in &self.scene.scores {
            self.add_score(mv, score);
        }
        for &(mv, score) in &self.scene.verdicts {
            match (mv.point(), score) {
                (None, _) => self.add_score(mv, score),
                (_, Score::Loss(_)) => self.add_mark(Mark::Loses(score_label(score)), mv.target()),
                _ => self.add_mark(
                    Mark::Candidate(score_label(score), score.win_chance() >= 0.5),
                    mv.target(),
                ),
            }
        }
        for &(mv, games) in self
            .scene
            .game_counts
            .iter()
            .filter(|it| it.0.target().is_some())
        {
            let is_variation = self.scene.variations.contains(&mv);
            let mark = match mv.point() {
                Some(_) => Mark::GameCount(short_count(games), is_variation),
                None => Mark::Score(short_count(games), std::cmp::Ordering::Equal),
            };
            self.add_along_move(SpriteKind::Mark(mark), mv, 0.55);
        }
    }

    pub fn add_score(&mut self, mv: Move, score: Score) {
        let mark = Mark::Score(score_label(score), score.proved_value_or_zero().cmp(&0));
        self.add_along_move(SpriteKind::Mark(mark), mv, 0.55);
    }

    pub fn add_move_preview(&mut self) {
        let (scene, pointer) = (self.scene, self.pointer);
        let stone = SpriteKind::Stone(scene.to_move());
        let pressed = pointer.pressed.filter(|&spot| scene.can_pick_up(spot));
        let selected = pressed.or(scene.selected);
        let from = selected.filter(|&spot| scene.position.stone_at(spot).is_some());
        let is_slide_from = |mv: &&Move| from.is_some() && mv.origin() == from;
        for &mv in scene.moves.iter().filter(is_slide_from) {
            let mark = if scene.is_capture(mv) {
                Mark::CaptureTarget
            } else {
                Mark::Target
            };
            self.add_mark(mark, mv.target());
        }
        if let Some(spot) = selected.filter(|_| from.is_none()) {
            self.add(stone.clone(), spot, 0.75);
        }
        self.add_mark(Mark::Selected, selected);

        // Dragging off the pressed point cancels the click, so no other point shows a preview.
        let hovered = pointer
            .hovered
            .filter(|&spot| pointer.pressed.is_none_or(|pressed| pressed == spot));
        for to in [scene.cursor, hovered].into_iter().flatten() {
            if Move::from_origin_and_target(from, to).is_some_and(|mv| scene.moves.contains(&mv)) {
                self.add(stone.clone(), to, GHOST_OPACITY);
            }
        }
        self.add_mark(Mark::Cursor, scene.cursor);
        self.sprites
            .extend(pointer.dragged_to.map(|at| (stone, at, 1.0)));
    }
}

/// The number of moves to a win or a loss, or the winning chance in percent.
pub(super) fn score_label(score: Score) -> String {
    match score {
        Score::Win(plies) => format!("+{}", plies.div_ceil(2)),
        Score::Loss(plies) => format!("−{}", plies / 2),
        Score::Draw => "=".into(),
        Score::Chance(chance) => format!("{:.0}", 100.0 * chance),
    }
}

/// At most four characters.
fn short_count(games: u64) -> String {
    match games {
        ..1_000 => games.to_string(),
        1_000..1_000_000 => format!("{}k", games / 1_000),
        _ => format!("{}M", games / 1_000_000),
    }
}
