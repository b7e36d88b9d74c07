//! The `MESSAGE` lines that show a search.

use crate::engine::{Score, SearchResult};
use crate::gomocup::format_point;
use crate::rules::Move;

pub(super) fn format_points(moves: &[Move], size: u8) -> Vec<String> {
    let points = moves.iter().filter_map(|mv| mv.point());
    points.map(|point| format_point(point, size)).collect()
}

/// One line for each variation.
pub(super) fn variations(analysis: &SearchResult, size: u8) -> Vec<String> {
    let SearchResult { depth, nodes, .. } = analysis;
    let lines = (1..).zip(&analysis.lines).map(|(number, line)| {
        let score = match line.score {
            Score::Win(plies) => format!("win in {plies}"),
            Score::Loss(plies) => format!("loss in {plies}"),
            score => format!("{:.0}%", 100.0 * score.win_chance()),
        };
        let pv = format_points(&line.moves, size).join(" ");
        format!("MESSAGE ({number}) {score} | depth {depth} | nodes {nodes} | {pv}")
    });
    lines.collect()
}

/// What Yixin-Board draws on the board: the best move, and those that are proved to lose.
pub(super) fn board_marks(analysis: &SearchResult, size: u8) -> Vec<String> {
    let lines = analysis.lines.iter();
    let lost = lines.filter(|line| matches!(line.score, Score::Loss(_)));
    let marks = lost.map(|line| ("LOSE", line.moves[0]));
    let marks = marks.chain(analysis.best_move().map(|mv| ("BEST", mv)));
    let message = |(mark, mv): (_, Move)| {
        let point = format_point(mv.point()?, size);
        Some(format!("MESSAGE REALTIME {mark} {point}"))
    };
    marks.filter_map(message).collect()
}
