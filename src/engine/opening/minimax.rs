//! What each choice of an opening is worth, by minimax over the rule's steps and the rated moves.

use super::book::{OpeningBook, RatedMove};
use crate::rules::gomoku::opening::{OFFER_COUNTS, Opening, OpeningChoice, OpeningStep};
use crate::rules::{Color, Position};

pub(super) struct OpeningMinimax<'a> {
    pub book: &'a OpeningBook,
    /// The moves of one more position.
    pub searched: Option<(&'a Position, Vec<RatedMove>)>,
}

impl OpeningMinimax<'_> {
    pub fn rated_moves(&self, opening: &Opening) -> Vec<RatedMove> {
        match &self.searched {
            Some((position, moves)) if *position == opening.position() => moves.clone(),
            _ => self.book.moves(opening.rule(), opening.position()),
        }
    }

    /// The known choices, each with the winning chance of the player who makes it. Where nothing
    /// more is known, black's chance is taken to be `estimate`.
    pub fn rated_choices(&self, opening: &Opening, estimate: f64) -> Vec<(OpeningChoice, f64)> {
        use OpeningChoice::*;
        let Some(step) = opening.step() else {
            return Vec::new();
        };
        let rate = |choice, estimate| {
            let mut next = opening.clone();
            next.choose(choice).ok()?;
            let chance = self.black_chance(&next, estimate);
            Some((choice, chance_of(step.acting_color(), chance)))
        };
        match step {
            OpeningStep::Swap(..) => {
                let stay = rate(Stay, estimate);
                let swap = stay.map(|(_, chance)| (Swap, 1.0 - chance));
                Vec::from_iter([stay, swap, rate(More, estimate)].into_iter().flatten())
            }
            OpeningStep::DeclareCount(_) => {
                Vec::from_iter(OFFER_COUNTS.filter_map(|count| rate(Count(count), estimate)))
            }
            _ => {
                let moves = self.rated_moves(opening).into_iter();
                Vec::from_iter(moves.filter_map(|it| rate(Stone(it.mv), it.black_chance)))
            }
        }
    }

    /// The chance of the player who holds black now, whichever colour they end with.
    fn black_chance(&self, opening: &Opening, estimate: f64) -> f64 {
        match opening.step() {
            None => estimate,
            // White keeps the worst of the offers, which are black's best moves.
            Some(OpeningStep::Offer(_)) => {
                let moves = self.rated_moves(opening);
                let mut chances = Vec::from_iter(moves.iter().map(|it| it.black_chance));
                chances.sort_by(|a, b| b.total_cmp(a));
                let worst = chances.get(usize::from(opening.offer_count()) - 1);
                *worst.or(chances.last()).unwrap_or(&estimate)
            }
            // If no move is known or all are strong, a weaker one can nearly always level the position.
            Some(step @ OpeningStep::Place(..))
                if opening.has_swap_ahead()
                    && self
                        .rated_moves(opening)
                        .iter()
                        .all(|it| chance_of(step.acting_color(), it.black_chance) > 0.5) =>
            {
                0.5
            }
            Some(step) => {
                let choices = self.rated_choices(opening, estimate).into_iter();
                let best = choices.map(|(_, chance)| chance).reduce(f64::max);
                best.map_or(estimate, |best| chance_of(step.acting_color(), best))
            }
        }
    }
}

/// Turns black's chance into that of `color`, and back.
pub(super) fn chance_of(color: Color, black_chance: f64) -> f64 {
    match color {
        Color::Black => black_chance,
        Color::White => 1.0 - black_chance,
    }
}
