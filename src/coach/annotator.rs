//! Grades a move by comparing it with the best move.

use std::sync::Arc;

use super::position_after;
use crate::engine::{self, Engine, Limits, Tablebase};
use crate::record::{Annotation, Grade, MoveAim, Score, ScoredLine};
use crate::rules::{Color, Move, Position, PositionKind};

/// The smallest loss of win chance that earns each grade.
const GRADE_THRESHOLDS: [(f64, Grade); 4] = [
    (0.35, Grade::Blunder),
    (0.2, Grade::Mistake),
    (0.1, Grade::Inaccuracy),
    (0.01, Grade::Good),
];
/// Delaying a win of at most this many plies is a mistake.
const IMMEDIATE_WIN_PLIES: u16 = 5;
/// A forced win or loss is short if its proof has at most this many plies.
const SHORT_WIN_PLIES: u16 = 15;
/// A position is lost at or below this win chance, and won at or above its complement.
const LOST_CHANCE: f64 = 0.015;
/// A position is playable at or above this win chance.
const PLAYABLE_CHANCE: f64 = 0.1;
/// The solver runs if either side's win chance is above this.
const PROOF_THRESHOLD: f64 = 0.6;
/// One search, and one run of the solver, get a move's limits divided by these.
const SEARCH_BUDGET_DIVISOR: u32 = 3;
const PROOF_BUDGET_DIVISOR: u32 = 12;
/// How many alternatives `verify_better_move` tries.
const MAX_VERIFICATIONS: usize = 2;
/// An unproved variation is truncated to this length.
const MAX_UNPROVED_PLIES: usize = 6;

pub(crate) struct Annotator {
    engine: Engine,
    /// The approximate budget for annotating one move.
    limits: Limits,
}

impl Annotator {
    pub fn new(mut limits: Limits, tablebase: Option<Arc<Tablebase>>) -> Self {
        let mut engine = Engine::new(0);
        if let Some(tablebase) = tablebase {
            engine.set_tablebase(tablebase);
        }
        limits.is_move_only = false;
        Self { engine, limits }
    }

    /// Grades a move. The game must not be over.
    pub fn annotate(&mut self, position: &Position, mv: Move) -> Annotation {
        let best = self.best_line(position, &[]);
        let played = self.score_move(position, mv);
        self.compare(position, played, best, &[])
    }

    /// Grades `played` against `best`, which is the position's best line outside `excluded`.
    pub(super) fn compare(
        &mut self,
        position: &Position,
        mut played: ScoredLine,
        mut best: ScoredLine,
        excluded: &[Move],
    ) -> Annotation {
        let excluded = [excluded, &played.moves[..1]].concat();
        if best.moves[0] == played.moves[0] {
            if !matches!(best.score, Score::Chance(_)) {
                played = best.clone();
            } else if grade(&best, &played) >= Grade::Inaccuracy {
                // The search after the move has found a flaw that the search before it missed.
                best = self.best_line(position, &excluded);
            } else {
                best = played.clone();
            }
        }
        if grade(&best, &played) >= Grade::Inaccuracy && matches!(best.score, Score::Chance(_)) {
            best = self.verify_better_move(position, best, &played, excluded);
        }
        if Score::compare(played.score, best.score).is_ge() || best.moves[0] == played.moves[0] {
            best = played.clone();
        }
        Annotation {
            grade: grade(&best, &played),
            played,
            best,
            aim: MoveAim::Win,
        }
    }

    /// The refutation of a move that soon loses by force, unless the position is already lost.
    pub fn refute_blunder(&mut self, position: &Position, mv: Move) -> Option<ScoredLine> {
        let loses_soon = |line: &ScoredLine| matches!(line.score, Score::Loss(..=SHORT_WIN_PLIES));
        let line = Some(self.score_move(position, mv)).filter(loses_soon)?;
        let best = self.best_line(position, &[mv]);
        let best = self.verify_better_move(position, best, &line, vec![mv]);
        (!is_practically_lost(best.score)).then_some(line)
    }

    /// Scores a move, and finds the best continuation after it.
    pub fn score_move(&mut self, position: &Position, mv: Move) -> ScoredLine {
        line_with_reply(position, mv, |next| self.best_line(next, &[]))
    }

    /// The best move that is not in `excluded`. The game must not be over.
    pub fn best_line(&mut self, position: &Position, excluded: &[Move]) -> ScoredLine {
        let is_allowed = |line: &ScoredLine| !excluded.contains(&line.moves[0]);
        if let Some(end) = engine::short_forced_line(position).filter(is_allowed) {
            return end;
        }
        let mut limits = self.limits.divided_by(SEARCH_BUDGET_DIVISOR);
        limits.excluded = excluded.into();
        let mut analysis = self.engine.search(position, None, &limits);
        let found = analysis.lines.swap_remove(0);
        let leader = match found.score {
            Score::Chance(chance) if chance > PROOF_THRESHOLD => Some(position.to_move()),
            Score::Chance(chance) if chance < 1.0 - PROOF_THRESHOLD => Some(!position.to_move()),
            _ => None,
        };
        let proof = leader.and_then(|side| self.prove_win(position, side));
        proof
            .filter(is_allowed)
            .unwrap_or(round_unproved_line(found))
    }

    /// The move outside `excluded` that leaves a Gomoku position most nearly level.
    pub(super) fn balancing_line(
        &mut self,
        position: &Position,
        excluded: &[Move],
    ) -> Option<ScoredLine> {
        let mut limits = self.limits.clone();
        limits.excluded = excluded.into();
        let moves = self.engine.balancing_moves(position, 1, 0.5, &limits)?;
        Some(self.score_move(position, moves[0]))
    }

    /// A win for `side` proved by the solver or the tablebase, scored for the side to move.
    pub fn prove_win(&mut self, position: &Position, side: Color) -> Option<ScoredLine> {
        let limits = self.limits.divided_by(PROOF_BUDGET_DIVISOR);
        let line = match position.kind() {
            PositionKind::Gomoku(board) => engine::prove_win(side, board, &limits),
            PositionKind::Watermelon(_) => self.engine.search(position, None, &limits).lines.pop(),
        };
        line.filter(|line| match line.score {
            _ if line.moves.is_empty() => false,
            Score::Win(_) => side == position.to_move(),
            Score::Loss(_) => side != position.to_move(),
            Score::Draw | Score::Chance(_) => false,
        })
    }

    /// Searches `candidate` as the played move was searched. That separate search may have found a
    /// weakness that all moves share, which must not count against the played move alone.
    fn verify_better_move(
        &mut self,
        position: &Position,
        mut candidate: ScoredLine,
        played: &ScoredLine,
        mut excluded: Vec<Move>,
    ) -> ScoredLine {
        let mut best = played.clone();
        for attempt in 1..=MAX_VERIFICATIONS {
            let verified = self.score_move(position, candidate.moves[0]);
            let is_confirmed = grade(&candidate, &verified) < Grade::Inaccuracy;
            best = std::cmp::max_by(verified, best, |a, b| Score::compare(a.score, b.score));
            if is_confirmed || attempt == MAX_VERIFICATIONS {
                break;
            }
            excluded.push(candidate.moves[0]);
            candidate = self.best_line(position, &excluded);
        }
        best
    }
}

/// A move followed by `best_reply` in the next position, unless the move ends the game.
pub(super) fn line_with_reply(
    position: &Position,
    mv: Move,
    best_reply: impl FnOnce(&Position) -> ScoredLine,
) -> ScoredLine {
    let next = position_after(position, mv);
    let mut moves = vec![mv];
    let score = match next.outcome().map(|end| end.winner()) {
        Some(None) => Score::Draw,
        Some(Some(winner)) if winner == position.to_move() => Score::Win(1),
        Some(Some(_)) => Score::Loss(1),
        None => {
            let reply = best_reply(&next);
            moves.extend(reply.moves);
            reply.score.one_ply_earlier()
        }
    };
    round_unproved_line(ScoredLine { moves, score })
}

/// Whether the score is a win in practice, even if it is not proved.
pub(super) fn is_practically_won(score: Score) -> bool {
    score.win_chance() >= 1.0 - LOST_CHANCE
}

pub(super) fn is_practically_lost(score: Score) -> bool {
    score.win_chance() <= LOST_CHANCE
}

pub(super) fn is_playable(score: Score) -> bool {
    score.win_chance() >= PLAYABLE_CHANCE
}

pub(super) fn grade_for_loss(loss: f64) -> Grade {
    let reached = GRADE_THRESHOLDS.iter().find(|(least, _)| loss >= *least);
    reached.map_or(Grade::Best, |&(_, grade)| grade)
}

pub(super) fn grade(best: &ScoredLine, played: &ScoredLine) -> Grade {
    let loss = best.score.win_chance() - played.score.win_chance();
    grade_for_loss(loss).max(match (best.score, played.score) {
        (before, Score::Loss(..=SHORT_WIN_PLIES)) if is_playable(before) => Grade::Blunder,
        (before, now) if Score::compare(now, before).is_ge() => Grade::Best,
        (before, _) if is_practically_lost(before) => Grade::Good,
        (Score::Win(..=IMMEDIATE_WIN_PLIES), _) => Grade::Mistake,
        (Score::Win(..=SHORT_WIN_PLIES), now) if !is_practically_won(now) => Grade::Mistake,
        (_, Score::Loss(..=SHORT_WIN_PLIES)) => Grade::Mistake,
        (Score::Win(_), _) => Grade::Good,
        _ => Grade::Best,
    })
}

/// Rounds an unproved score to three decimals, and shortens its variation.
fn round_unproved_line(mut line: ScoredLine) -> ScoredLine {
    if let Score::Chance(chance) = &mut line.score {
        *chance = (*chance * 1e3).round() / 1e3;
        line.moves.truncate(MAX_UNPROVED_PLIES);
    }
    line
}
