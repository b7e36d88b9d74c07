//! The computer's choices under an opening rule: from the [`book`] by [`minimax`], and by search
//! once the game has left it.

mod book;
mod minimax;
#[cfg(test)]
mod tests;

use book::OpeningBook;
pub(crate) use book::{BookEntry, RatedMove};
use minimax::{OpeningMinimax, chance_of};

use super::{Engine, Limits, Network};
use crate::record::Skill;
use crate::rules::gomoku::Point;
use crate::rules::gomoku::opening::{
    Opening, OpeningChoice, OpeningRule, OpeningStep, are_same_offer,
};
use crate::rules::{Color, Move, Position, PositionHasher, Spot};

/// For variety, any choice is taken whose winning chance is this close to the best.
const TOLERANCE: f64 = 0.04;
/// Out of the book, the share of the moves that a stone is chosen from where variety is wanted.
const VARIED_SHARE: f64 = 0.2;
/// Before a swap, a book move that leaves the computer less than this is replaced by a search.
const MIN_FIFTH_MOVE_CHANCE: f64 = 0.35;
/// Ten offers, and two to spare for those that lie outside a zone.
pub(crate) const RATED_FIFTH_MOVES: usize = 12;

/// The nodes for one choice.
fn max_nodes(skill: Skill) -> u64 {
    match skill {
        Skill::Novice | Skill::Beginner | Skill::Casual => 1_000,
        Skill::Intermediate => 3_000,
        Skill::Advanced => 10_000,
        Skill::Expert => 50_000,
        Skill::Master => 400_000,
        Skill::Unlimited => 4_000_000,
    }
}

impl Engine {
    /// `None` once the opening is over.
    pub(crate) fn choose_in_opening(
        &mut self,
        opening: &Opening,
        skill: Skill,
        limits: &Limits,
    ) -> Option<OpeningChoice> {
        let limits = Limits {
            time: limits.time,
            tt_bytes: limits.tt_bytes,
            nodes: Some(limits.nodes.unwrap_or(u64::MAX).min(max_nodes(skill))),
            stop: limits.stop.clone(),
            ..Limits::default()
        };
        if skill == Skill::Unlimited {
            return self.choose_with_book(opening, OpeningBook::built_in(), &limits);
        }
        // Another engine, so that this one's table holds the values of one network only.
        let mut engine = Self::new(self.rng.u64(..));
        engine.set_network(Network::of_skills(opening.position().rule()));
        engine.choose_with_book(opening, OpeningBook::built_in(), &limits)
    }

    fn choose_with_book(
        &mut self,
        opening: &Opening,
        book: &OpeningBook,
        limits: &Limits,
    ) -> Option<OpeningChoice> {
        let searched = None;
        let minimax = OpeningMinimax { book, searched };
        let mv = match opening.step()? {
            OpeningStep::Swap(..) | OpeningStep::DeclareCount(_) => {
                return self.swap_or_declare(opening, minimax, limits);
            }
            OpeningStep::Place(..) => self.place(opening, &minimax, limits),
            OpeningStep::Offer(_) => self.offer(opening, &minimax, limits),
            OpeningStep::KeepOffer => self.worst_offer(opening, limits),
        };
        mv.map(OpeningChoice::Stone)
    }

    fn swap_or_declare<'a>(
        &mut self,
        opening: &'a Opening,
        mut minimax: OpeningMinimax<'a>,
        limits: &Limits,
    ) -> Option<OpeningChoice> {
        let (position, mut estimate) = (opening.position(), 0.5);
        match minimax.rated_moves(opening).is_empty() {
            true if is_before_fifth_move(opening) => {
                let moves = self.rate_best_moves(position, RATED_FIFTH_MOVES, limits);
                minimax.searched = Some((position, moves));
            }
            true => estimate = self.search_win_chance(position, Color::Black, None, limits),
            false => {}
        }
        let (choice, _) = self.pick_among_best(minimax.rated_choices(opening, estimate))?;
        Some(choice)
    }

    /// While the opponent can still swap, the best move is the one that levels the position.
    fn place(
        &mut self,
        opening: &Opening,
        minimax: &OpeningMinimax,
        limits: &Limits,
    ) -> Option<Move> {
        let position = opening.position();
        let is_good_enough = |&(_, chance): &(_, f64)| {
            !is_before_fifth_move(opening) || chance >= MIN_FIFTH_MOVE_CHANCE
        };
        let known = self.pick_among_best(minimax.rated_choices(opening, 0.5));
        if let Some((choice, _)) = known.filter(is_good_enough) {
            let images =
                Vec::from_iter(PositionHasher::new(position).mirror_images(choice.stone()?));
            return self.rng.choice(images);
        }
        let mut limits = only_legal_stones(opening, limits);
        // A later stone does the levelling, so the first two can vary.
        if opening.stones().len() < 2
            && matches!(opening.rule(), OpeningRule::Swap | OpeningRule::Swap2)
        {
            let others = position.legal_moves().into_iter();
            limits
                .excluded
                .extend(others.filter(|_| self.rng.f64() > VARIED_SHARE));
        }
        let balanced = || self.balancing_moves(position, 1, 0.5, &limits)?.pop();
        let balanced = opening.has_swap_ahead().then(balanced).flatten();
        balanced.or_else(|| self.search(position, None, &limits).best_move())
    }

    fn offer(
        &mut self,
        opening: &Opening,
        minimax: &OpeningMinimax,
        limits: &Limits,
    ) -> Option<Move> {
        let limits = only_legal_stones(opening, &limits.divided_by(2));
        let known = minimax.rated_moves(opening).into_iter();
        let known = known.filter(|rated| !limits.excluded.contains(&rated.mv));
        match known.max_by(|a, b| a.black_chance.total_cmp(&b.black_chance)) {
            Some(best) => Some(best.mv),
            None => self.search(opening.position(), None, &limits).best_move(),
        }
    }

    fn worst_offer(&mut self, opening: &Opening, limits: &Limits) -> Option<Move> {
        let limits = limits.divided_by(opening.offers().len() as u32);
        let rated = opening.offers().iter().filter_map(|&mv| {
            let mut next = opening.position().clone();
            next.play(mv).ok()?;
            Some((
                self.search_win_chance(&next, Color::Black, None, &limits),
                mv,
            ))
        });
        Some(rated.min_by(|a, b| a.0.total_cmp(&b.0))?.1)
    }

    fn pick_among_best(
        &mut self,
        mut choices: Vec<(OpeningChoice, f64)>,
    ) -> Option<(OpeningChoice, f64)> {
        let best = choices.iter().map(|it| it.1).reduce(f64::max)?;
        choices.retain(|&(_, chance)| chance >= best - TOLERANCE);
        self.rng.choice(choices)
    }

    /// Up to `count` moves, the best first, of which the rules count no two as the same offer.
    pub(crate) fn rate_best_moves(
        &mut self,
        position: &Position,
        count: usize,
        limits: &Limits,
    ) -> Vec<RatedMove> {
        let lines_per_move = 1 + usize::from(is_symmetric_off_centre(position));
        let limits = Limits {
            multi_pv: count * lines_per_move,
            skips_mirror_images: true,
            ..limits.clone()
        };
        let mut rated: Vec<RatedMove> = Vec::new();
        for line in self.search(position, None, &limits).lines {
            let mv = line.moves[0];
            let is_twin = |known: &RatedMove| {
                let points = known.mv.point().zip(mv.point());
                points.is_some_and(|(one, other)| are_same_offer(position, one, other))
            };
            if !rated.iter().any(is_twin) {
                let black_chance = chance_of(position.to_move(), line.score.win_chance());
                rated.push(RatedMove { mv, black_chance });
            }
        }
        rated.truncate(count);
        rated
    }
}

/// Whether the rules count moves as one offer that the search does not know as mirror images.
fn is_symmetric_off_centre(position: &Position) -> bool {
    let points = Point::all(position.size().unwrap_or_default());
    let stones = Vec::from_iter(points.filter(|&at| position.stone_at(Spot::Gomoku(at)).is_some()));
    let has_twin = |&one| {
        stones
            .iter()
            .any(|&other| one != other && are_same_offer(position, one, other))
    };
    stones.iter().any(has_twin) && PositionHasher::new(position).own_symmetries().count() == 1
}

fn is_before_fifth_move(opening: &Opening) -> bool {
    opening.rule().has_named_openings() && opening.stones().len() == 4
}

/// The limits, without the moves that the opening's step does not allow.
pub(crate) fn only_legal_stones(opening: &Opening, limits: &Limits) -> Limits {
    let legal = opening.legal_choices();
    let mut excluded = opening.position().legal_moves();
    excluded.retain(|&mv| !legal.contains(&OpeningChoice::Stone(mv)));
    Limits {
        excluded,
        ..limits.clone()
    }
}
