//! What a game's annotations add up to: the accuracy, the turning point and the mistakes.

use super::annotator::{is_playable, is_practically_lost};
use crate::record::{Annotation, Grade, MoveAim, Record, Score, Seat};
use crate::rules::{ByColor, Coded, Color};

/// A move's accuracy falls to 1/e when it loses this much win chance.
const ACCURACY_SCALE: f64 = 0.2;
/// A side with at least this win chance is not yet losing.
const FAIR_CHANCE: f64 = 0.4;

/// A game's annotations, with the colour that made the first move.
#[derive(Clone, Copy)]
pub(crate) struct GameReview<'a> {
    pub annotations: &'a [Annotation],
    pub first_mover: Color,
}

impl<'a> GameReview<'a> {
    pub fn new(record: &'a Record) -> Self {
        Self {
            annotations: &record.review,
            first_mover: record.start.to_move(),
        }
    }

    pub fn mover(self, ply: usize) -> Color {
        [self.first_mover, !self.first_mover][ply % 2]
    }

    /// The annotations of one side's moves, each with its ply from 0. Moves made for balance belong
    /// to neither side.
    pub fn annotations_of(self, color: Color) -> impl Iterator<Item = (usize, &'a Annotation)> {
        let plies = self.annotations.iter().enumerate();
        plies.filter(move |&(ply, each)| self.mover(ply) == color && each.aim == MoveAim::Win)
    }

    /// Black's winning chance at the start, and after each move.
    pub fn black_win_chances(self) -> Vec<f64> {
        let at_start = self.annotations.first().map(|first| (0, first.best.score));
        let after_moves = self.annotations.iter().map(|each| each.played.score);
        let for_black = |(ply, score): (usize, Score)| match self.mover(ply) {
            Color::Black => score.win_chance(),
            Color::White => 1.0 - score.win_chance(),
        };
        let scores = at_start.into_iter().chain(after_moves.enumerate());
        scores.map(for_black).collect()
    }

    /// A side's accuracy, from 0 to 1. Moves in lost positions are not counted.
    pub fn accuracy(self, color: Color) -> Option<f64> {
        let accuracies: Vec<_> = self
            .annotations_of(color)
            .filter(|(_, annotation)| !is_practically_lost(annotation.best.score))
            .map(|(_, annotation)| (-annotation.win_chance_lost() / ACCURACY_SCALE).exp())
            .collect();
        (!accuracies.is_empty()).then(|| accuracies.iter().sum::<f64>() / accuracies.len() as f64)
    }

    /// The ply at which the losing side lost the game. In a level game, the costliest mistake.
    pub fn turning_point(self) -> Option<usize> {
        let cost = |ply: &usize| self.annotations[*ply].win_chance_lost();
        let by_cost = |a: &usize, b: &usize| cost(a).total_cmp(&cost(b));
        let behind = match *self.black_win_chances().last()? {
            ..0.3 => Color::Black,
            0.7.. => Color::White,
            _ => {
                let both = Color::all().flat_map(|color| self.annotations_of(color));
                let mistakes = both.filter(|(_, annotation)| annotation.is_mistake());
                let key = |(ply, a): (usize, _)| (enters_forced_loss(a), ply);
                let worst = mistakes
                    .map(key)
                    .max_by(|a, b| a.0.cmp(&b.0).then(by_cost(&a.1, &b.1)));
                return worst.map(|(_, ply)| ply);
            }
        };
        let plies_where = |test: fn(&Annotation) -> bool| {
            let own = self.annotations_of(behind);
            own.filter_map(move |(ply, annotation)| test(annotation).then_some(ply))
        };
        let last_fair = plies_where(has_fair_chance).last();
        plies_where(enters_forced_loss)
            .last()
            // A loss that the opponent let go did not decide the game.
            .filter(|&ply| Some(ply) >= last_fair)
            .or_else(|| plies_where(|a| a.is_mistake() && has_fair_chance(a)).last())
            // A game can also be lost by several small errors.
            .or_else(|| plies_where(|a| a.grade >= Grade::Inaccuracy).max_by(by_cost))
            .or_else(|| plies_where(Annotation::is_losing_move).last())
    }

    /// The plies of the mistakes, and of the moves that turned a bad position into a lost one.
    pub fn mistake_plies(self, seats: &ByColor<Seat>) -> Vec<usize> {
        let is_mistake =
            |&ply: &usize| self.is_mistake_by_reviewed_side(Grade::Mistake, ply, seats);
        (0..self.annotations.len()).filter(is_mistake).collect()
    }

    /// `current` and the later mistakes if `current` is an inaccuracy or worse, or else all.
    pub fn plies_to_retry(self, current: Option<usize>, seats: &ByColor<Seat>) -> Vec<usize> {
        let first =
            current.filter(|&ply| self.is_mistake_by_reviewed_side(Grade::Inaccuracy, ply, seats));
        let mut later = self.mistake_plies(seats);
        later.retain(|&ply| Some(ply) > first);
        first.into_iter().chain(later).collect()
    }

    /// Against the computer, only the person's moves count.
    fn is_mistake_by_reviewed_side(self, grade: Grade, ply: usize, seats: &ByColor<Seat>) -> bool {
        let (color, annotation) = (self.mover(ply), self.annotations.get(ply));
        let counts = seats[color].is_person() || !seats[!color].is_person();
        let annotation = annotation.filter(|a| a.aim == MoveAim::Win);
        counts && annotation.is_some_and(|a| a.grade >= grade || a.is_losing_move())
    }
}

fn has_fair_chance(annotation: &Annotation) -> bool {
    annotation.best.score.win_chance() >= FAIR_CHANCE
}

/// Whether the move turns a playable position into a proved loss.
fn enters_forced_loss(annotation: &Annotation) -> bool {
    annotation.is_mistake() && annotation.is_losing_move() && is_playable(annotation.best.score)
}
