//! Draws what the coach has to show.

use super::sprite_list::{GHOST_OPACITY, SpriteList, score_label};
use crate::app::paint::{Mark, Sprite};
use crate::rules::{Move, Spot};

/// Stones of a sequence are paler than real ones, and plainer than the one under the pointer.
const SEQUENCE_OPACITY: f32 = 0.72;
/// More slides would cross each other.
const MAX_SLIDES: usize = 5;

impl SpriteList<'_> {
    pub fn add_coach_marks(&mut self) {
        let (teaching, over) = (&self.scene.coach, self.pointer.hovered);
        self.add_mark(Mark::Foul, teaching.threat_stones.iter().copied());
        for &(spot, is_own) in &teaching.threats {
            self.add_mark(Mark::Threat(is_own), [spot]);
        }
        let pointed = teaching
            .candidates
            .iter()
            .find(|line| over.is_some() && line.moves[0].target() == over);
        let sequence = pointed.map_or(&teaching.sequence, |line| &line.moves);
        self.add_sequence(sequence);
        for (place, line) in teaching
            .candidates
            .iter()
            .enumerate()
            .filter(|_| sequence.is_empty())
        {
            match line.moves[0].point() {
                Some(point) => self.add_mark(
                    Mark::Candidate(score_label(line.score), place == 0),
                    [Spot::Gomoku(point)],
                ),
                None => self.add_score(line.moves[0], line.score),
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
                self.add(Sprite::Stone(self.scene.to_move()), to, GHOST_OPACITY / 2.0);
            }
            self.add_mark(Mark::CornerGrade(grade), mv.target());
        }
    }

    fn add_sequence(&mut self, moves: &[Move]) {
        let first = self.scene.to_move();
        for ((&mv, color), number) in moves
            .iter()
            .zip([first, !first].into_iter().cycle())
            .zip(1..)
        {
            match (mv.origin(), mv.target()) {
                (None, Some(to)) => {
                    self.add(Sprite::Stone(color), to, SEQUENCE_OPACITY);
                    self.add_mark(Mark::Number(number, color), [to]);
                }
                // A slide over the same line as an earlier one would hide it.
                (Some(_), _)
                    if number <= MAX_SLIDES
                        && !moves[..number - 1]
                            .iter()
                            .any(|&early| share_an_edge(early, mv)) =>
                {
                    self.add_arrow(mv, 0.66);
                    self.sprites.push((
                        Sprite::Mark(Mark::SlideNumber(number, color)),
                        self.layout.along_move(mv, 0.42),
                        1.0,
                    ));
                }
                _ => {}
            }
        }
    }
}

fn share_an_edge(a: Move, b: Move) -> bool {
    a == b || (a.origin(), a.target()) == (b.target(), b.origin())
}
