//! The computer's choices under an opening rule. While the opponent can still swap colours it
//! aims at a balanced position, and otherwise at the best one.

use super::{Engine, Limits};
use crate::record::Skill;
use crate::rules::Move;
use crate::rules::gomoku::Point;
use crate::rules::gomoku::opening::{Opening, OpeningChoice, OpeningStep};

/// Only this many of the points nearest to the stones are searched.
const MAX_CANDIDATES: usize = 20;
const NODES_PER_CANDIDATE: u64 = 15_000;
const SWAP_NODES: u64 = 200_000;

impl Engine {
    /// `None` once the opening is over.
    pub(crate) fn choose_in_opening(
        &mut self,
        opening: &Opening,
        skill: Skill,
        limits: &Limits,
    ) -> Option<OpeningChoice> {
        use OpeningChoice::*;
        let step = opening.step()?;
        let position = opening.position();
        let limits = |nodes| Limits {
            time: limits.time,
            tt_bytes: limits.tt_bytes,
            nodes: Some(limits.nodes.unwrap_or(nodes).min(nodes)),
            stop: limits.stop.clone(),
            ..Limits::default()
        };
        Some(match step {
            OpeningStep::DeclareCount(_) => Count(self.rng.u8(2..=4)),
            OpeningStep::Swap(own, _) => {
                let chance =
                    self.search_win_chance(position, own, Some(skill), &limits(SWAP_NODES));
                if chance < 0.5 { Swap } else { Stay }
            }
            OpeningStep::Place(..) | OpeningStep::Offer(_) | OpeningStep::KeepOffer => {
                let all_nodes = NODES_PER_CANDIDATE * MAX_CANDIDATES as u64;
                let limits = limits(all_nodes).divided_by(MAX_CANDIDATES as u32);
                let candidates = self.opening_candidates(opening);
                let scored = candidates.into_iter().filter_map(|mv| {
                    let mut next = position.clone();
                    next.play(mv).ok()?;
                    let chance =
                        self.search_win_chance(&next, step.acting_color(), Some(skill), &limits);
                    match opening.has_swap_ahead() {
                        true => Some((-(chance - 0.5).abs(), mv)),
                        false => Some((chance, mv)),
                    }
                });
                Stone(scored.max_by(|a, b| a.0.total_cmp(&b.0))?.1)
            }
        })
    }

    fn opening_candidates(&mut self, opening: &Opening) -> Vec<Move> {
        let middle = opening.position().size().unwrap_or_default() / 2;
        let stones = opening.stones().iter().filter_map(|mv| mv.point());
        let stones = stones.chain([Point::new(middle, middle)]);
        let distance = |at: Point| stones.clone().map(|stone| stone.distance(at)).min();
        let options = opening.legal_choices().into_iter();
        let mut moves: Vec<_> = options.filter_map(OpeningChoice::stone).collect();
        self.rng.shuffle(&mut moves);
        // Stones that touch make a position sharp, and a balanced one needs some room.
        let min_distance = if opening.has_swap_ahead() { 3 } else { 0 };
        moves.sort_by_key(|mv| mv.point().and_then(distance).max(Some(min_distance)));
        moves.truncate(MAX_CANDIDATES);
        moves
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Skill::{Beginner, Intermediate};
    use crate::rules::gomoku::opening::OpeningRule;
    use crate::rules::{Coded, Position, Rule};

    fn choice(rule: OpeningRule, words: &str) -> String {
        let mut opening = Opening::new(rule, &Position::start(Rule::Renju)).unwrap();
        for word in words.split(' ') {
            opening.choose(OpeningChoice::parse(word).unwrap()).unwrap();
        }
        let choice = Engine::new(1).choose_in_opening(&opening, Intermediate, &Limits::default());
        choice.unwrap().to_string()
    }

    #[test]
    fn the_engine_takes_the_better_colour_and_keeps_the_worse_offer() {
        assert_eq!(choice(OpeningRule::Swap2, "h8 a1 i9"), "swap");
        assert_eq!(choice(OpeningRule::Swap2, "a1 h8 o15"), "stay");
        assert_eq!(choice(OpeningRule::Rif, "h8 h9 i9 stay g10 j10 a1"), "a1");
    }

    #[test]
    fn the_engine_plays_both_sides_of_every_rule_to_the_end() {
        for rule in OpeningRule::all() {
            let mut opening = Opening::new(rule, &Position::start(Rule::Renju)).unwrap();
            let mut engine = Engine::new(2);
            while let Some(choice) =
                engine.choose_in_opening(&opening, Beginner, &Limits::default())
            {
                opening.choose(choice).unwrap();
            }
            assert_eq!(opening.step(), None);
        }
    }
}
