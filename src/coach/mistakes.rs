//! Which moves of a reviewed game are worth trying again.

use super::Report;
use crate::record::{Grade, Seat};
use crate::rules::ByColor;

impl Report<'_> {
    /// The plies of the mistakes, and of the moves that made a bad game a lost one.
    pub fn mistakes(self, seats: &ByColor<Seat>) -> Vec<usize> {
        let is_a_mistake = |&ply: &usize| self.is_at_least(Grade::Mistake, ply, seats);
        (0..self.remarks.len()).filter(is_a_mistake).collect()
    }

    /// The `current` ply if it can be done better, or else the first mistake; then the later mistakes.
    pub fn to_try_again(self, current: Option<usize>, seats: &ByColor<Seat>) -> Vec<usize> {
        let first = current.filter(|&ply| self.is_at_least(Grade::Inaccuracy, ply, seats));
        let later = self
            .mistakes(seats)
            .into_iter()
            .filter(|&ply| Some(ply) > first);
        first.into_iter().chain(later).collect()
    }

    /// Against the computer, only the person's moves count.
    fn is_at_least(self, grade: Grade, ply: usize, seats: &ByColor<Seat>) -> bool {
        let (color, remark) = (self.mover(ply), self.remarks.get(ply));
        let counts = seats[color].is_person() || !seats[!color].is_person();
        counts && remark.is_some_and(|remark| remark.grade >= grade || remark.walks_into_a_loss())
    }
}
