//! Grades the stones that are placed under an opening rule.
//!
//! While the opponent may still swap colours, a strong move only helps the opponent, so the best
//! move is the one that leaves the position most nearly level.

use super::Annotator;
use super::annotator::grade_for_loss;
use crate::record::{Annotation, Grade, MoveAim, ScoredLine};
use crate::rules::Move;
use crate::rules::gomoku::opening::{Opening, OpeningChoice, OpeningStep};

/// `None` if the opening ended before `ply`.
pub(super) fn annotate_opening_move(
    annotator: &mut Annotator,
    opening: &Opening,
    ply: usize,
    played: &ScoredLine,
) -> Option<Annotation> {
    let mut states = (0..=opening.choices().len()).map(|count| (count, opening.rewound(count)));
    let (count, after) = states.find(|(_, state)| state.stones().len() > ply)?;
    let before = opening.rewound(count - 1);
    let (position, excluded) = (before.position(), disallowed_moves(&before));
    let mut annotation = Annotation {
        grade: Grade::Good,
        played: played.clone(),
        best: played.clone(),
        aim: MoveAim::Balance,
    };
    match (before.step()?, after.step()) {
        // White chose this black stone, as the weakest of those offered.
        (OpeningStep::KeepOffer, _) => {}
        _ if !before.has_swap_ahead() => {
            let best = annotator.best_line(position, &excluded);
            annotation = annotator.compare(position, played.clone(), best, &excluded);
        }
        // The same player's next stone can still restore the balance.
        (_, Some(OpeningStep::Place(..))) => {}
        _ => {
            let level = annotator.balancing_line(position, &excluded);
            let is_better = |line: &ScoredLine| {
                line.moves[0] != played.moves[0]
                    && line.score.imbalance() < played.score.imbalance()
            };
            annotation.best = level.filter(is_better).unwrap_or(annotation.best);
            annotation.grade = grade_for_loss(annotation.win_chance_lost());
            // The estimate ignores the swaps and offers still to come, which even the game out.
            if ply + 1 < opening.stones().len() {
                annotation.grade = annotation.grade.min(Grade::Inaccuracy);
            }
        }
    }
    Some(annotation)
}

/// The moves that the game's rule allows, but this step of the opening does not.
fn disallowed_moves(opening: &Opening) -> Vec<Move> {
    let (allowed, mut moves) = (opening.legal_choices(), opening.position().legal_moves());
    moves.retain(|&mv| !allowed.contains(&OpeningChoice::Stone(mv)));
    moves
}
