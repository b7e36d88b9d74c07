//! Checks the proofs of the solver and the search against the rules.

use std::collections::HashMap;

use super::super::tests::{after, best_lines, random_positions};
use super::{GuidedProver, solve};
use crate::engine::{Limits, Score};
use crate::rules::{Color, GameKind, Position, Rule, Spot};

type WinCache = HashMap<([Vec<Spot>; 2], u16), bool>;

/// Whether `side` wins within `plies` against every defence, by the rules alone.
fn wins(position: &Position, side: Color, plies: u16, cache: &mut WinCache) -> bool {
    if position.outcome().is_some() || plies == 0 {
        return position.outcome().and_then(|end| end.winner()) == Some(side);
    }
    let key = ([side, !side].map(|color| position.stones(color)), plies);
    if let Some(&answer) = cache.get(&key) {
        return answer;
    }
    let moves = position.legal_moves().into_iter();
    let nexts: Vec<_> = moves.map(|mv| after(position, &[mv])).collect();
    let is_to_move = position.to_move() == side;
    let answer = match nexts.iter().any(|next| !next.deciding_stones().is_empty()) {
        true => is_to_move,
        false if is_to_move => nexts.iter().any(|next| wins(next, side, plies - 1, cache)),
        false => nexts.iter().all(|next| wins(next, side, plies - 1, cache)),
    };
    cache.insert(key, answer);
    answer
}

#[test]
#[ignore = "slow without optimisation"]
fn what_the_solver_and_the_search_prove_holds_against_every_move() {
    let (limits, mut checked) = (Limits::fixed_nodes(3_000), [0; 2]);
    let is_small =
        |position: &Position| position.size() <= Some(7) && position.legal_moves().len() <= 20;
    for (position, _) in random_positions(4_000).filter(|(position, _)| is_small(position)) {
        let found = [
            solve(&position, &limits),
            // So few nodes for each step leave most of the work to the guidance.
            GuidedProver::new(&limits, 3).prove(&position),
            best_lines(&position, &limits).pop(),
        ];
        for line in found.into_iter().flatten() {
            let mover = position.to_move();
            let (side, plies, from) = match line.score {
                Score::Win(plies @ 3..=7) => (mover, plies - 1, after(&position, &line.moves[..1])),
                Score::Loss(plies @ 3..=6) => (!mover, plies, position.clone()),
                _ => continue,
            };
            let is_true = wins(&from, side, plies, &mut WinCache::new());
            assert!(is_true, "{line:?} {position:?}");
            checked[usize::from(side == mover)] += 1;
        }
    }
    assert!(checked[0] >= 5 && checked[1] >= 30, "{checked:?}");
}

#[test]
fn a_win_by_threes_holds_against_every_first_defence_and_its_line_ends_in_five() {
    let solve = |position: &Position| solve(position, &Limits::default()).unwrap();
    for rule in GameKind::Gomoku.rules() {
        let position =
            Position::with_stones(11, "e5 f6 g5 f4", "a1 k1 a11 k11", Color::Black).with_rule(rule);
        let line = solve(&position);
        assert_eq!(line.score, Score::Win(line.moves.len() as u16));
        let end = after(&position, &line.moves);
        assert_eq!(end.outcome().unwrap().winner(), Some(Color::Black));

        let attacked = after(&position, &line.moves[..1]);
        assert!(matches!(solve(&attacked).score, Score::Loss(_)));
        for defence in attacked.legal_moves() {
            let proof = solve(&after(&attacked, &[defence]));
            assert!(matches!(proof.score, Score::Win(_)), "{defence}");
        }
    }
}

#[test]
fn a_double_three_is_no_win_where_the_block_comes_with_a_four_or_black_may_not_play_it() {
    let is_won = |white, rule| {
        let position = Position::with_stones(9, "c5 d5 e6 e7", white, Color::Black).with_rule(rule);
        let limits = Limits::fixed_nodes(20_000);
        solve(&position, &limits).is_some_and(|line| line.score == Score::Win(5))
    };
    assert!(is_won("a1", Rule::Freestyle));
    assert!(!is_won("f1 f2 f3", Rule::Freestyle));
    assert!(!is_won("a1", Rule::Renju));
}
