//! Reads the `INFO` lines in which Rapfi and Yixin report their search.

use super::{parse_numbers, point_from_xy, split_first_word};
use crate::engine::{Score, ScoredLine, SearchResult};
use crate::rules::{Move, Position};

/// Asks an engine for those lines.
pub(super) const SHOW_DETAIL: &str = "INFO show_detail 2";

/// The variation that is being reported, and those before it at this depth.
#[derive(Default)]
pub(super) struct SearchInfoReader {
    result: SearchResult,
    index: usize,
    count: usize,
    moves: Vec<Move>,
    proof: Option<Score>,
    win_chance: Option<f64>,
}

impl SearchInfoReader {
    /// Takes what follows `INFO`. Returns the analysis whenever its last variation is complete.
    pub fn read(&mut self, info: &str, position: &Position) -> Option<SearchResult> {
        let (key, value) = split_first_word(info);
        match key.as_str() {
            "PV" if value == "DONE" => return self.finish_line(),
            "PV" => (self.index, self.proof, self.win_chance) = (value.parse().ok()?, None, None),
            "NUMPV" => self.count = value.parse().ok()?,
            "DEPTH" => self.result.depth = value.parse().ok()?,
            "TOTALNODES" => self.result.nodes = value.parse().ok()?,
            "WINRATE" => self.win_chance = value.parse().ok().filter(|it: &f64| it.is_finite()),
            "EVAL" => {
                let (sign, plies) = value.split_once('M')?;
                let score = if sign == "-" { Score::Loss } else { Score::Win };
                self.proof = plies.parse().ok().map(score);
            }
            "BESTLINE" => {
                let (mut next, size) = (position.clone(), position.size()?);
                let legal_move = |word| {
                    let [x, y] = parse_numbers(word)?;
                    Some(point_from_xy(x, y, size)?.into()).filter(|&mv| next.play(mv).is_ok())
                };
                self.moves = value.split_whitespace().map_while(legal_move).collect();
            }
            _ => {}
        }
        None
    }

    fn finish_line(&mut self) -> Option<SearchResult> {
        let estimate = self
            .win_chance
            .map(|it| Score::Chance(it.clamp(0.01, 0.99)));
        let (score, moves) = (self.proof.or(estimate), std::mem::take(&mut self.moves));
        self.result.lines.truncate(self.index);
        let line = score.filter(|_| !moves.is_empty());
        self.result
            .lines
            .extend(line.map(|score| ScoredLine { moves, score }));
        let is_complete =
            self.index >= self.count.saturating_sub(1) && !self.result.lines.is_empty();
        is_complete.then(|| self.result.clone())
    }
}

/// The same lines, as Wuzi writes them.
pub(super) fn info_lines(analysis: &SearchResult, size: u8) -> Vec<String> {
    let mut infos = Vec::new();
    for (index, line) in analysis.lines.iter().enumerate() {
        let points = line.moves.iter().map_while(|mv| mv.point());
        let points = Vec::from_iter(points.map(|point| super::format_point(point, size)));
        infos.extend([
            format!("PV {index}"),
            format!("NUMPV {}", analysis.lines.len()),
            format!("DEPTH {}", analysis.depth),
            format!("TOTALNODES {}", analysis.nodes),
        ]);
        infos.extend(match line.score {
            Score::Win(plies) => Some(format!("EVAL +M{plies}")),
            Score::Loss(plies) => Some(format!("EVAL -M{plies}")),
            _ => None,
        });
        infos.push(format!("WINRATE {:.3}", line.score.win_chance()));
        infos.extend([format!("BESTLINE {}", points.join(" ")), "PV DONE".into()]);
    }
    infos.iter().map(|info| format!("INFO {info}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rule;

    #[test]
    fn variations_are_read_as_far_as_they_are_legal() {
        let (position, mut reader) = (
            Position::from_moves(Rule::Renju, "h8"),
            SearchInfoReader::default(),
        );
        let infos = "PV 0;NUMPV 2;DEPTH 9;EVAL +M7;WINRATE 1;BESTLINE 7,6 0,14 7,7 1,1;PV DONE;\
            PV 1;EVAL -35;WINRATE 0.45;SPEED x;BESTLINE 8,6;PV DONE";
        let results = Vec::from_iter(
            infos
                .split(';')
                .filter_map(|info| reader.read(info, &position)),
        );
        let line = |moves, score| ScoredLine {
            moves: Rule::Renju.parse_moves(moves).unwrap(),
            score,
        };
        assert_eq!(results.len(), 1);
        assert_eq!(
            results[0].lines,
            [
                line("h9 a1", Score::Win(7)),
                line("i9", Score::Chance(0.45))
            ]
        );
    }
}
