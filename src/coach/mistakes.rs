//! Which moves of a reviewed game are worth trying again.

use super::GameReview;
use crate::record::{Grade, Seat};
use crate::rules::ByColor;

impl GameReview<'_> {
    /// The plies of the mistakes, and of the moves that made a bad game a lost one.
    pub fn mistake_plies(self, seats: &ByColor<Seat>) -> Vec<usize> {
        let is_a_mistake = |&ply: &usize| self.is_as_bad_as(Grade::Mistake, ply, seats);
        (0..self.annotations.len()).filter(is_a_mistake).collect()
    }

    /// The `current` ply if it can be done better, or else the first mistake; then the later mistakes.
    pub fn plies_to_retry(self, current: Option<usize>, seats: &ByColor<Seat>) -> Vec<usize> {
        let first = current.filter(|&ply| self.is_as_bad_as(Grade::Inaccuracy, ply, seats));
        let later = self
            .mistake_plies(seats)
            .into_iter()
            .filter(|&ply| Some(ply) > first);
        first.into_iter().chain(later).collect()
    }

    /// Against the computer, only the person's moves count.
    fn is_as_bad_as(self, grade: Grade, ply: usize, seats: &ByColor<Seat>) -> bool {
        let (color, remark) = (self.mover(ply), self.annotations.get(ply));
        let counts = seats[color].is_person() || !seats[!color].is_person();
        counts && remark.is_some_and(|remark| remark.grade >= grade || remark.is_losing_move())
    }
}
