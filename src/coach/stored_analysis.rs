//! Where analysis is kept by position, and how a new search adds to what is kept.

use crate::engine::SearchResult;
use crate::record::{Score, ScoredLine};
use crate::rules::{Position, PositionHasher};

/// The source of the built-in engine's best lines.
pub(crate) const OWN_LINES: &str = "lines";

/// A position is found in any orientation. `source` names the engine or the kind of analysis.
pub(crate) trait AnalysisStore {
    type Error;

    fn load(&self, position: &Position, source: &str) -> Result<Option<SearchResult>, Self::Error>;

    fn save(
        &self,
        position: &Position,
        source: &str,
        analysis: &SearchResult,
    ) -> Result<(), Self::Error>;
}

/// Every move of both. A proof beats an estimate, and of two estimates the one with more nodes
/// behind it counts.
pub(crate) fn combine(position: &Position, old: &SearchResult, new: &SearchResult) -> SearchResult {
    let (deeper, other) = if old.nodes > new.nodes {
        (old, new)
    } else {
        (new, old)
    };
    let mut lines = deeper.lines.clone();
    // A search has found the moves that it leaves out to be no better than its last. What is
    // stored may end in refuted moves, and so vouches only for its best.
    let bound = if old.nodes > new.nodes {
        lines.first()
    } else {
        lines.last()
    };
    let ceiling = bound.map_or(1.0, |line| line.score.win_chance());
    lines.extend(other.lines.iter().cloned().map(|mut line| {
        if let Score::Chance(chance) = &mut line.score {
            *chance = chance.min(ceiling.max(0.01));
        }
        line
    }));
    lines.sort_by_key(|line| !line.score.is_proved());
    PositionHasher::new(position).remove_mirror_images(&mut lines, |line| line.moves[0]);
    sort_best_first(&mut lines);
    // That each listed move loses does not prove that every move does.
    let is_lost = |lines: &[ScoredLine]| matches!(lines[0].score, Score::Loss(_));
    if is_lost(&lines) && !is_lost(&old.lines) && !is_lost(&new.lines) {
        return deeper.clone();
    }
    SearchResult { lines, ..*deeper }
}

pub(super) fn sort_best_first(lines: &mut [ScoredLine]) {
    lines.sort_by(|a, b| b.score.compare(a.score));
}

#[cfg(test)]
#[derive(Default)]
pub(super) struct MemoryStore(std::cell::RefCell<Vec<(Position, SearchResult)>>);

#[cfg(test)]
impl AnalysisStore for MemoryStore {
    type Error = ();

    fn load(&self, position: &Position, _: &str) -> Result<Option<SearchResult>, ()> {
        let all = self.0.borrow();
        let found = all
            .iter()
            .rfind(|it| it.0.to_setup() == position.to_setup());
        Ok(found.map(|it| it.1.clone()))
    }

    fn save(&self, position: &Position, _: &str, analysis: &SearchResult) -> Result<(), ()> {
        self.0
            .borrow_mut()
            .push((position.clone(), analysis.clone()));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rule;

    #[test]
    fn a_proof_outlasts_a_deeper_estimate_and_a_shallow_estimate_never_leads() {
        let result = |nodes, lines: &[(&str, Score)]| {
            let line = |&(mv, score): &(&str, _)| ScoredLine {
                moves: Rule::Renju.parse_moves(mv).unwrap(),
                score,
            };
            let lines = lines.iter().map(line).collect();
            SearchResult {
                lines,
                depth: 1,
                nodes,
            }
        };
        let old = result(10, &[("a1", Score::Chance(0.9)), ("h7", Score::Loss(4))]);
        let new = result(
            99,
            &[("h9", Score::Chance(0.6)), ("i9", Score::Chance(0.4))],
        );
        let both = [
            ("i9", Score::Chance(0.4)),
            ("a1", Score::Chance(0.4)),
            ("h7", Score::Loss(4)),
        ];
        let position = Position::from_moves(Rule::Renju, "h8");
        assert_eq!(combine(&position, &old, &new), result(99, &both));
        let shallow = result(5, &[("i9", Score::Chance(0.4))]);
        assert_eq!(
            combine(&position, &old, &shallow).lines[1],
            shallow.lines[0]
        );
    }
}
