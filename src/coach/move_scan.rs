//! A verdict on every move of a Gomoku position, and the fifth moves that are worth offering.

use super::Annotator;
use super::stored_analysis::sort_best_first;
use crate::engine::{Limits, SearchResult, StopFlag};
use crate::record::ScoredLine;
use crate::rules::gomoku::opening::are_same_offer;
use crate::rules::{Move, Position, PositionHasher};

/// A fifth move with a lower winning chance than this is not playable.
pub(crate) const MIN_PLAYABLE_FIFTH: f64 = 0.4;
/// In each round, the nodes for a move, and how many of the best undecided moves get them.
const ROUNDS: [(u64, usize); 5] = [
    (6_000, usize::MAX),
    (60_000, 60),
    (300_000, 30),
    (1_500_000, 16),
    (9_000_000, 12),
];

/// Goes on from `scan`, whose depth counts the rounds that are done. `report` gets it after each
/// move, with the fraction of the round that is done.
pub(crate) fn scan_moves(
    position: &Position,
    mut scan: SearchResult,
    stop: &StopFlag,
    mut report: impl FnMut(&SearchResult, f32),
) {
    for &(nodes, count) in ROUNDS.iter().skip(scan.depth as usize) {
        let limits = Limits {
            // The tests' engine is not optimised.
            nodes: Some(nodes / if cfg!(test) { 20 } else { 1 }),
            tt_bytes: (4 * nodes as usize).clamp(1 << 16, 32 << 20),
            stop: stop.clone(),
            ..Limits::default()
        };
        let undecided = scan.lines.iter().filter(|line| !line.score.is_proved());
        let moves = match scan.depth {
            0 => distinct_moves(position),
            _ => undecided.take(count).map(|line| line.moves[0]).collect(),
        };
        let mut annotator = Annotator::new(limits, None);
        for (done, &mv) in (1..).zip(&moves) {
            let line = annotator.score_move(position, mv);
            if stop.is_raised() {
                return;
            }
            scan.lines.retain(|line| line.moves[0] != mv);
            scan.lines.push(line);
            sort_best_first(&mut scan.lines);
            scan.depth += u32::from(done == moves.len());
            report(&scan, done as f32 / moves.len() as f32);
        }
    }
}

/// Those nearest to the stones first, since they matter most.
fn distinct_moves(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves();
    moves.retain(|&mv| mv != Move::PASS);
    let size = position.size().unwrap_or_default();
    let stones = crate::rules::gomoku::Point::all(size);
    let stones = Vec::from_iter(stones.filter(|at| position.stone(at.column, at.row).is_some()));
    let distance = |mv: &Move| {
        stones
            .iter()
            .filter_map(|at| Some(at.distance(mv.point()?)))
            .min()
    };
    moves.sort_by_cached_key(|mv| (distance(mv), std::cmp::Reverse(mv.to_code())));
    PositionHasher::new(position).remove_mirror_images(&mut moves, |&mv| mv);
    moves
}

/// The scanned moves that an opening rule counts as different offers, best first.
pub(crate) fn distinct_offers(position: &Position, lines: &[ScoredLine]) -> Vec<ScoredLine> {
    let mut offers: Vec<ScoredLine> = Vec::new();
    for line in lines.iter().take(64) {
        let is_same = |offer: &ScoredLine| {
            let points = offer.moves[0].point().zip(line.moves[0].point());
            points.is_some_and(|(one, other)| are_same_offer(position, one, other))
        };
        if !offers.iter().any(is_same) {
            offers.push(line.clone());
        }
    }
    offers
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Score;
    use crate::rules::{Color, Rule};

    fn first_round(position: &Position) -> Vec<ScoredLine> {
        let (stop, mut lines) = (StopFlag::default(), Vec::new());
        scan_moves(position, SearchResult::default(), &stop, |scan, _| {
            lines.clone_from(&scan.lines);
            if scan.depth > 0 {
                stop.raise();
            }
        });
        lines
    }

    #[test]
    fn every_reply_to_an_open_three_loses_but_the_blocks() {
        let lines = first_round(&Position::with_stones(9, "d5 e5 f5", "a1 a9", Color::White));
        let holds = lines
            .iter()
            .filter(|line| !matches!(line.score, Score::Loss(..=4)));
        let mut holds = Vec::from_iter(holds.map(|line| line.moves[0].to_string()));
        holds.sort();
        // The rows above and below mirror each other.
        assert_eq!(
            (lines.len(), holds),
            (41, vec!["c5".to_owned(), "g5".into()])
        );
    }

    #[test]
    fn offers_that_mirror_each_other_about_the_stones_are_one() {
        let line = |mv| ScoredLine {
            moves: vec![mv],
            score: Score::Draw,
        };
        let lines = Vec::from_iter(
            Rule::Renju
                .parse_moves("g8 j8 g9")
                .unwrap()
                .into_iter()
                .map(line),
        );
        let square = Position::from_moves(Rule::Renju, "h8 h9 i8 i9");
        assert_eq!(
            distinct_offers(&square, &lines),
            [lines[0].clone(), lines[2].clone()]
        );
    }
}
