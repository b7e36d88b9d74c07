//! The games of a collection as problems, and the solver's check of one.

use super::{Annotator, Exercise, ExerciseGoal, position_after};
use crate::engine::{self, Limits, StopFlag, Tablebase, VcfResult};
use crate::record::{MetadataTag, NodeId, Record, Score, ScoredLine};
use crate::rules::{Move, Position, PositionHasher, PositionKind};

/// The budget for finding the first solution, and for trying each other move.
const SOLUTION_NODES: u64 = if cfg!(test) { 60_000 } else { 12_000_000 };
const ALTERNATIVE_NODES: u64 = SOLUTION_NODES / 40;
const VCF_NODES: u64 = 5_000;

#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub position: Position,
    pub title: Option<String>,
    /// The record's main line from there, which may be empty.
    pub answer: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Soundness {
    /// The winning first moves that were found: at least one, and no mirror images.
    Wins(Vec<Move>),
    /// This move wins, and the answer's is not found to.
    OtherAnswer(Move),
    NoWinFound,
}

impl Problem {
    /// A set-up is the problem, and its moves the answer. A game that is not over sets its last
    /// position, and one that is, the win by fours with which it ends. `None` for any other.
    pub fn from_record(record: &Record) -> Option<Self> {
        let moves = Vec::from_iter(record.main_line());
        let (position, plies) = if !record.start.is_normal_start() {
            (record.start.clone(), 0)
        } else if record.end().outcome().is_none() {
            (record.end(), moves.len())
        } else {
            let positions = Vec::from_iter(record.positions_and_moves().enumerate());
            let winners = positions.into_iter().rev().step_by(2);
            let (plies, (position, _)) = winners.take_while(|(_, it)| has_vcf(&it.0)).last()?;
            (position, plies)
        };
        let mut next = position.clone();
        let answer = moves[plies..]
            .iter()
            .copied()
            .take_while(|&mv| next.play(mv).is_ok());
        let comment = record
            .tree()
            .comment(NodeId::ROOT)
            .lines()
            .next()
            .map(String::from);
        let title = record
            .metadata
            .tags
            .get(&MetadataTag::Title)
            .cloned()
            .or(comment);
        let is_empty = position.is_normal_start();
        (position.outcome().is_none() && !is_empty).then(|| Self {
            answer: answer.collect(),
            position,
            title,
        })
    }

    /// The first of these games that sets a problem, by its place among the indices.
    pub fn first_among(games: &[Record], indices: &[usize]) -> Option<(usize, Self)> {
        let mut indices = indices.iter().enumerate();
        indices.find_map(|(place, &index)| Some((place, Self::from_record(&games[index])?)))
    }

    /// Whether the task is to win, and not to find the answer's first move.
    pub fn is_to_win(&self) -> bool {
        let mut end = self.position.clone();
        let _ = end.play_all_lenient(self.answer.iter().copied());
        let winner = end.outcome().and_then(|end| end.winner());
        self.answer.is_empty() || winner == Some(self.position.to_move())
    }

    pub fn exercise(&self) -> Exercise {
        let hasher = PositionHasher::new(&self.position);
        let goal = match self.answer.first() {
            Some(&mv) if !self.is_to_win() => {
                ExerciseGoal::Find(hasher.mirror_images(mv).collect())
            }
            _ => ExerciseGoal::Win,
        };
        Exercise::from_solution(&self.position, goal, self.answer.clone())
    }

    /// The answer, or else a win that the solver finds.
    pub fn solution(&self, stop: &StopFlag) -> Vec<Move> {
        let solved = || self.find_win(&mut annotator(SOLUTION_NODES, stop, None));
        match self.answer.is_empty() {
            true => solved().map_or(Vec::new(), |line| line.moves),
            false => self.answer.clone(),
        }
    }

    /// Tries every threat, or in Watermelon Chess every move, and the best quiet move.
    pub fn check(
        &self,
        stop: &StopFlag,
        tablebase: Option<std::sync::Arc<Tablebase>>,
    ) -> Soundness {
        let position = &self.position;
        let mut thorough = annotator(SOLUTION_NODES, stop, tablebase.clone());
        let mut quick = annotator(ALTERNATIVE_NODES, stop, tablebase);
        let is_win =
            |line: ScoredLine| matches!(line.score, Score::Win(_)).then_some(line.moves[0]);
        let answer = self.answer.first().copied();
        let confirmed = answer.and_then(|mv| is_win(thorough.score_move(position, mv)));
        let Some(first) = confirmed.or_else(|| is_win(self.find_win(&mut thorough)?)) else {
            return Soundness::NoWinFound;
        };
        if answer.is_some() && confirmed.is_none() {
            return Soundness::OtherAnswer(first);
        }
        let threats = engine::threat_moves(position, position.to_move());
        let mut others = match position.size() {
            Some(_) => Vec::from_iter(threats.into_iter().map(|threat| threat.mv)),
            None => position.legal_moves(),
        };
        let tried = [&others[..], &[first]].concat();
        others.push(quick.best_line(position, &tried).moves[0]);
        let mut wins = vec![first];
        for mv in others.into_iter().filter(|&mv| mv != first) {
            let next = position_after(position, mv);
            let is_over = next
                .outcome()
                .map(|end| end.winner() == Some(position.to_move()));
            let is_proved = || quick.prove_win(&next, position.to_move()).is_some();
            wins.extend(is_over.unwrap_or_else(is_proved).then_some(mv));
        }
        PositionHasher::new(position).remove_mirror_images(&mut wins, |&mv| mv);
        Soundness::Wins(wins)
    }

    fn find_win(&self, annotator: &mut Annotator) -> Option<ScoredLine> {
        let is_win = |line: &ScoredLine| matches!(line.score, Score::Win(_));
        let short = engine::short_forced_line(&self.position).filter(is_win);
        let proof = short.or_else(|| annotator.prove_win(&self.position, self.position.to_move()));
        proof.or_else(|| Some(annotator.best_line(&self.position, &[])).filter(is_win))
    }
}

fn annotator(
    nodes: u64,
    stop: &StopFlag,
    tablebase: Option<std::sync::Arc<Tablebase>>,
) -> Annotator {
    let limits = Limits {
        nodes: Some(nodes),
        stop: stop.clone(),
        ..Limits::default()
    };
    Annotator::new(limits, tablebase)
}

fn has_vcf(position: &Position) -> bool {
    let PositionKind::Gomoku(board) = position.kind() else {
        return false;
    };
    let found = engine::prove_vcf(board, &Limits::fixed_nodes(VCF_NODES));
    matches!(found, VcfResult::Win(_))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn problem(text: &str) -> Option<Problem> {
        Problem::from_record(&Record::read(text.as_bytes()).unwrap())
    }

    #[test]
    fn the_check_tells_one_solution_from_several_from_none_and_from_a_wrong_answer() {
        let check = |sgf| match problem(sgf).unwrap().check(&StopFlag::default(), None) {
            Soundness::Wins(moves) => moves.len().to_string(),
            other => format!("{other:?}")[..6].to_owned(),
        };
        // White has a four, so only a five wins.
        assert_eq!(
            check("(;AB[bb][cb][db][eb][an]AW[ab][bn][cn][dn][en])"),
            "1"
        );
        // With an open four there are two fives, and time to block.
        assert_eq!(check("(;AB[bb][cb][db][eb][an]AW[bn][cn][dn][en])"), "3");
        assert_eq!(
            check("(;AB[bb][cb][db][eb]AW[ab][bn][cn][dn][en];B[oo])"),
            "OtherA"
        );
        assert_eq!(check("(;AB[aa]AW[bn][cn][dn][en])"), "NoWinF");
    }

    #[test]
    fn a_finished_game_sets_its_final_attack_and_an_empty_board_nothing() {
        let ending = problem("h8 a1 i8 a3 j8 a5 k8 g8 l8").unwrap();
        assert!(ending.is_to_win() && ending.answer.len() == 3);
        assert!(problem("(;SZ[15])").is_none());
    }
}
