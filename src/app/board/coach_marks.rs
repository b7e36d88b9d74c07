//! Adds the sprites for the coach's threats, candidate moves, sequences and grades.

use super::scene::CoachMarks;
use super::sprite_list::{GHOST_OPACITY, SpriteList, score_label};
use crate::app::paint::{Mark, SpriteKind};
use crate::record::ScoredLine;
use crate::rules::{Move, Spot};

/// A sequence's stones are paler than real ones, but more opaque than the hover preview.
const SEQUENCE_OPACITY: f32 = 0.72;
/// The arrows of more slides would cross each other.
const MAX_SLIDES: usize = 5;
/// More numbered stones at once are hard to follow.
const MAX_PREVIEW_MOVES: usize = 5;

impl CoachMarks {
    /// The moves that are shown while the pointer is on a line.
    pub fn preview(line: &ScoredLine) -> &[Move] {
        &line.moves[..line.moves.len().min(MAX_PREVIEW_MOVES)]
    }
}

impl SpriteList<'_> {
    pub fn add_coach_marks(&mut self) {
        let (coach, hovered) = (&self.scene.coach, self.pointer.hovered);
        self.add_mark(Mark::Foul, coach.threat_stones.iter().copied());
        for &(spot, is_own) in &coach.threats {
            self.add_mark(Mark::Threat(is_own), [spot]);
        }
        let is_hovered =
            |line: &&ScoredLine| hovered.is_some() && line.moves[0].target() == hovered;
        let hovered_line = coach.candidates.iter().find(is_hovered);
        let sequence = hovered_line.map_or(&coach.sequence[..], CoachMarks::preview);
        self.add_numbered_moves(sequence);
        if sequence.is_empty() {
            for (index, line) in coach.candidates.iter().enumerate() {
                let mark = Mark::Candidate(score_label(line.score), index == 0);
                match line.moves[0].point() {
                    Some(point) => self.add_mark(mark, [Spot::Gomoku(point)]),
                    None => self.add_score(line.moves[0], line.score),
                }
            }
        }
        if let Some((mv, grade)) = coach.graded
            && let Some(to) = mv.target()
        {
            let covers = |next: &Move| next.origin().is_none() && next.target() == Some(to);
            if self.scene.position.stone_at(to).is_none() && !sequence.iter().any(covers) {
                self.add(
                    SpriteKind::Stone(self.scene.to_move()),
                    to,
                    GHOST_OPACITY / 2.0,
                );
            }
            self.add_mark(Mark::CornerGrade(grade), [to]);
        }
    }

    fn add_numbered_moves(&mut self, moves: &[Move]) {
        let first = self.scene.to_move();
        for (index, &mv) in moves.iter().enumerate() {
            let (number, color) = (index + 1, [first, !first][index % 2]);
            // A slide along the same line as an earlier one would hide it.
            let is_repeat = moves[..index]
                .iter()
                .any(|&old| is_same_or_reverse_move(old, mv));
            match (mv.origin(), mv.target()) {
                (None, Some(to)) => {
                    self.add(SpriteKind::Stone(color), to, SEQUENCE_OPACITY);
                    self.add_mark(Mark::Number(number, color), [to]);
                }
                (Some(_), _) if number <= MAX_SLIDES && !is_repeat => {
                    self.add_arrow(mv, 0.66);
                    self.add_along_move(
                        SpriteKind::Mark(Mark::SlideNumber(number, color)),
                        mv,
                        0.42,
                    );
                }
                _ => {}
            }
        }
    }
}

fn is_same_or_reverse_move(a: Move, b: Move) -> bool {
    a == b || (a.origin(), a.target()) == (b.target(), b.origin())
}
