//! Grows a tree of analysis from one position, best first, and backs the scores up it.
//!
//! All of its state is in the store, so it goes on where it was stopped, and shares transpositions.

use super::annotator::line_with_reply;
use super::stored_analysis::{AnalysisStore, OWN_LINES, sort_best_first};
use super::{Annotator, position_after};
use crate::engine::{Limits, SearchResult, StopFlag};
use crate::record::{Score, ScoredLine};
use crate::rules::{Move, Position, PositionHasher};

/// How much a move that has had little attention counts beside a better one, as in UCB1.
const EXPLORATION: f64 = 0.12;

pub(crate) struct Deepener<'a, S> {
    store: &'a S,
    annotator: Annotator,
    nodes: u64,
    stop: StopFlag,
}

impl<'a, S: AnalysisStore> Deepener<'a, S> {
    /// `nodes` is the budget for one position.
    pub fn new(store: &'a S, nodes: u64, stop: &StopFlag) -> Self {
        let limits = Limits {
            nodes: Some(nodes),
            stop: stop.clone(),
            ..Limits::default()
        };
        Self {
            store,
            annotator: Annotator::new(limits, None),
            nodes,
            stop: stop.clone(),
        }
    }

    /// Searches one more position of a Gomoku game, and returns the moves that lead to it. `None`
    /// once `root` is proved, or if the work was stopped.
    pub fn step(&mut self, root: &Position) -> Result<Option<Vec<Move>>, S::Error> {
        let (mut position, mut path) = (root.clone(), Vec::new());
        let mut analysis = loop {
            if position.outcome().is_some() {
                break SearchResult::default();
            }
            let Some(known) = self.store.load(&position, OWN_LINES)? else {
                let lines = vec![self.annotator.best_line(&position, &[])];
                break SearchResult {
                    lines,
                    depth: 1,
                    nodes: self.nodes,
                };
            };
            if known.lines[0].score.is_proved() {
                break known;
            }
            let mv = self.select(&position, &known)?;
            let next = position_after(&position, mv);
            path.push((std::mem::replace(&mut position, next), known, mv));
        };
        let is_done =
            path.is_empty() && analysis.lines.first().is_none_or(|it| it.score.is_proved());
        let moves = Vec::from_iter(path.iter().map(|&(.., mv)| mv));
        loop {
            // A search that was cut short must not be kept.
            if self.stop.is_raised() {
                return Ok(None);
            } else if !analysis.lines.is_empty() {
                self.store.save(&position, OWN_LINES, &analysis)?;
            }
            let Some((parent, mut known, mv)) = path.pop() else {
                return Ok((!is_done).then_some(moves));
            };
            let backed_up = line_with_reply(&parent, mv, |_| analysis.lines[0].clone());
            known.lines.retain(|line| line.moves[0] != mv);
            known.lines.push(backed_up);
            (known.nodes, known.depth) = (
                known.nodes + self.nodes,
                known.depth.max(analysis.depth + 1),
            );
            self.add_alternative(&parent, &mut known.lines)?;
            sort_best_first(&mut known.lines);
            (position, analysis) = (parent, known);
        }
    }

    fn select(&self, position: &Position, known: &SearchResult) -> Result<Move, S::Error> {
        let visits = |analysis: &SearchResult| (analysis.nodes / self.nodes) as f64;
        let mut best = (f64::MIN, known.lines[0].moves[0]);
        for line in known.lines.iter().filter(|line| !line.score.is_proved()) {
            let own = self.child(position, line)?.as_ref().map_or(0.0, visits);
            let bonus = EXPLORATION * ((1.0 + visits(known)).ln() / (1.0 + own)).sqrt();
            if line.score.win_chance() + bonus > best.0 {
                best = (line.score.win_chance() + bonus, line.moves[0]);
            }
        }
        Ok(best.1)
    }

    /// Keeps one move in the list that stands for all those not yet tried. So a position counts as
    /// lost only when every move is.
    fn add_alternative(
        &mut self,
        position: &Position,
        lines: &mut Vec<ScoredLine>,
    ) -> Result<(), S::Error> {
        for line in lines.iter() {
            let is_untried = !line.score.is_proved() && self.child(position, line)?.is_none();
            if is_untried || matches!(line.score, Score::Win(_)) {
                return Ok(());
            }
        }
        let hasher = PositionHasher::new(position);
        let tried = Vec::from_iter(
            lines
                .iter()
                .flat_map(|it| hasher.mirror_images(it.moves[0])),
        );
        let mut next = self.annotator.best_line(position, &tried);
        if tried.contains(&next.moves[0]) {
            return Ok(());
        }
        if lines
            .iter()
            .all(|line| matches!(line.score, Score::Loss(_)))
        {
            // Proving the whole position lost saves trying its moves one by one.
            next = self
                .annotator
                .prove_win(position, !position.to_move())
                .unwrap_or(next);
            lines.retain(|line| line.moves[0] != next.moves[0]);
        }
        lines.push(next);
        Ok(())
    }

    fn child(
        &self,
        position: &Position,
        line: &ScoredLine,
    ) -> Result<Option<SearchResult>, S::Error> {
        self.store
            .load(&position_after(position, line.moves[0]), OWN_LINES)
    }
}

#[cfg(test)]
mod tests {
    use super::super::stored_analysis::MemoryStore;
    use super::*;
    use crate::rules::{Color, Rule};

    #[test]
    fn each_step_adds_a_position_even_after_a_stop_and_the_scores_are_backed_up() {
        let (store, root) = (
            MemoryStore::default(),
            Position::from_moves(Rule::Renju, "h8 i9 j6 a1 a3"),
        );
        let step = |_| {
            Deepener::new(&store, 600, &StopFlag::default())
                .step(&root)
                .unwrap()
        };
        let paths = Vec::from_iter((0..10).map_while(step));
        assert!(
            (1..10).all(|step| !paths[..step].contains(&paths[step])),
            "{paths:?}"
        );
        let best = store
            .load(&root, OWN_LINES)
            .unwrap()
            .unwrap()
            .lines
            .remove(0);
        if let Some(child) = store
            .load(&position_after(&root, best.moves[0]), OWN_LINES)
            .unwrap()
        {
            assert!(
                (best.score.win_chance() + child.lines[0].score.win_chance() - 1.0).abs() < 1e-2
            );
        }
        assert!(paths.iter().any(|path| path.len() > 1));
    }

    #[test]
    fn it_ends_when_the_position_is_proved() {
        let (store, won) = (
            MemoryStore::default(),
            Position::with_stones(15, "g8 h8 i8", "a1", Color::Black),
        );
        assert_eq!(
            Deepener::new(&store, 600, &StopFlag::default()).step(&won),
            Ok(None)
        );
        assert_eq!(
            store.load(&won, OWN_LINES).unwrap().unwrap().lines[0].score,
            Score::Win(3)
        );
    }
}
