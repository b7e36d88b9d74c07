//! A whole game, move by move, and what that adds up to.

use std::sync::{Arc, mpsc};
use std::time::Duration;

use super::Judge;
use super::judge::is_lost;
use crate::engine::{Limits, Solution};
use crate::record::Grade;
use crate::record::{Record, Remark};
use crate::rules::Color;

pub(crate) const TIME_PER_MOVE: Duration = Duration::from_millis(750);
/// A move's accuracy falls to 1/e when it gives away so much of the winning chance.
const TOLERANCE: f64 = 0.2;
/// With this chance a side is still in the game.
const FAIR: f64 = 0.4;
/// Each has a memory of its own.
const MOST_JUDGES: usize = 8;

/// Judges the moves that the record's review lacks, on every core, and hands over the remarks in
/// order. It ends early if the limits' flag is raised.
pub(crate) fn review(
    record: &Record,
    limits: &Limits,
    solution: Option<&Arc<Solution>>,
    mut heard: impl FnMut(Remark),
) {
    let steps: Vec<_> = record.steps().skip(record.review.len()).collect();
    let judges = std::thread::available_parallelism()
        .map_or(1, usize::from)
        .min(MOST_JUDGES);
    std::thread::scope(|scope| {
        let appoint = |first: usize| {
            let (sender, remarks) = mpsc::channel();
            let own = steps.iter().skip(first).step_by(judges);
            scope.spawn(move || {
                let mut judge = Judge::new(limits.clone(), solution.cloned());
                own.map(|(position, mv)| judge.remark(position, *mv))
                    .take_while(|_| !limits.stop.is_raised())
                    .try_for_each(|remark| sender.send(remark).ok())
            });
            remarks
        };
        let all: Vec<_> = (0..judges).map(appoint).collect();
        all.iter()
            .cycle()
            .map_while(|remarks| remarks.recv().ok())
            .for_each(&mut heard);
    });
}

/// The remarks on a game, of which the first is about a move of this side's.
#[derive(Clone, Copy)]
pub(crate) struct Report<'a> {
    pub remarks: &'a [Remark],
    pub first: Color,
}

impl<'a> Report<'a> {
    pub fn of(record: &'a Record) -> Self {
        Self {
            remarks: &record.review,
            first: record.start.to_move(),
        }
    }

    pub fn mover(self, ply: usize) -> Color {
        [self.first, !self.first][ply % 2]
    }

    /// A side's remarks, each with the number of moves before it.
    pub fn of_side(self, color: Color) -> impl Iterator<Item = (usize, &'a Remark)> {
        self.remarks
            .iter()
            .enumerate()
            .filter(move |&(ply, _)| self.mover(ply) == color)
    }

    /// Black's winning chance at the start, and after each move.
    pub fn chances(self) -> Vec<f64> {
        let before = self.remarks.first().map(|remark| (0, remark.best.score));
        let afterwards = self
            .remarks
            .iter()
            .map(|remark| remark.played.score)
            .enumerate();
        let for_black = |(ply, score): (usize, crate::record::Score)| match self.mover(ply) {
            Color::Black => score.win_chance(),
            Color::White => 1.0 - score.win_chance(),
        };
        before
            .into_iter()
            .chain(afterwards)
            .map(for_black)
            .collect()
    }

    /// From 0 to 1. Moves in a lost position say nothing of it.
    pub fn accuracy(self, color: Color) -> Option<f64> {
        let telling = self
            .of_side(color)
            .filter(|(_, remark)| !is_lost(remark.best.score));
        let each: Vec<_> = telling
            .map(|(_, remark)| (-remark.cost() / TOLERANCE).exp())
            .collect();
        (!each.is_empty()).then(|| each.iter().sum::<f64>() / each.len() as f64)
    }

    /// The last mistake that the side which ends up behind made with a fair chance. In a level game,
    /// the one that cost most.
    pub fn turning_point(self) -> Option<usize> {
        let mistakes = self
            .remarks
            .iter()
            .enumerate()
            .filter(|(_, remark)| remark.is_a_mistake());
        let behind = match *self.chances().last()? {
            ..0.3 => Color::Black,
            0.7.. => Color::White,
            _ => {
                return mistakes
                    .max_by(|a, b| a.1.cost().total_cmp(&b.1.cost()))
                    .map(|(ply, _)| ply);
            }
        };
        let own = || self.of_side(behind);
        // A game can also slip away by small steps.
        let dearest = || {
            own()
                .filter(|(_, remark)| remark.grade >= Grade::Inaccuracy)
                .max_by(|a, b| a.1.cost().total_cmp(&b.1.cost()))
        };
        let last_straw = || {
            own()
                .filter(|(_, remark)| remark.walks_into_a_loss())
                .last()
        };
        let gives_up_a_fair_game = |(_, remark): &(usize, &Remark)| {
            remark.is_a_mistake() && remark.best.score.win_chance() >= FAIR
        };
        own()
            .filter(gives_up_a_fair_game)
            .last()
            .or_else(dearest)
            .or_else(last_straw)
            .map(|(ply, _)| ply)
    }
}
