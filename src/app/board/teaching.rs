//! Draws what the coach has to show.

use super::sketch::{GHOST, Sketch, in_brief};
use crate::app::paint::{Mark, Sprite};
use crate::rules::{Move, Spot};

/// Stones of a sequence are paler than real ones, and plainer than the one under the pointer.
const FORESEEN: f32 = 0.72;
/// More slides would cross each other.
const MOST_SLIDES: usize = 5;

impl Sketch<'_> {
    pub fn teaching(&mut self) {
        let (teaching, over) = (&self.scene.teaching, self.pointer.over);
        self.mark(Mark::Foul, teaching.ringed.iter().copied());
        for &(spot, is_own) in &teaching.threats {
            self.mark(Mark::Threat(is_own), [spot]);
        }
        let pointed = teaching
            .candidates
            .iter()
            .find(|line| over.is_some() && line.moves[0].target() == over);
        let sequence = pointed.map_or(&teaching.sequence, |line| &line.moves);
        self.sequence(sequence);
        for (place, line) in teaching
            .candidates
            .iter()
            .enumerate()
            .filter(|_| sequence.is_empty())
        {
            match line.moves[0].point() {
                Some(point) => self.mark(
                    Mark::Candidate(in_brief(line.score), place == 0),
                    [Spot::Grid(point)],
                ),
                None => self.value(line.moves[0], line.score),
            }
        }
        if let Some((mv, grade)) = teaching.graded {
            let is_played = mv
                .target()
                .is_some_and(|to| self.scene.position.stone_at(to).is_some());
            let is_covered = sequence
                .iter()
                .any(|next| next.origin().is_none() && next.target() == mv.target());
            if let Some(to) = mv.target().filter(|_| !is_played && !is_covered) {
                self.put(Sprite::Stone(self.scene.mover()), to, GHOST / 2.0);
            }
            self.mark(Mark::Badge(grade), mv.target());
        }
    }

    fn sequence(&mut self, moves: &[Move]) {
        let first = self.scene.mover();
        for ((&mv, color), number) in moves
            .iter()
            .zip([first, !first].into_iter().cycle())
            .zip(1..)
        {
            match (mv.origin(), mv.target()) {
                (None, Some(to)) => {
                    self.put(Sprite::Stone(color), to, FORESEEN);
                    self.mark(Mark::Number(number, color), [to]);
                }
                // A slide over the same line as an earlier one would hide it.
                (Some(_), _)
                    if number <= MOST_SLIDES
                        && !moves[..number - 1].iter().any(|&early| is_along(early, mv)) =>
                {
                    self.arrow(mv, 0.66);
                    self.sprites.push((
                        Sprite::Mark(Mark::Step(number, color)),
                        self.layout.along(mv, 0.42),
                        1.0,
                    ));
                }
                _ => {}
            }
        }
    }
}

fn is_along(a: Move, b: Move) -> bool {
    a == b || (a.origin(), a.target()) == (b.target(), b.origin())
}
