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
const ACCURACY_SCALE: f64 = 0.2;
/// With this chance a side is still in the game.
const FAIR_CHANCE: f64 = 0.4;
/// Each has a memory of its own.
const MAX_THREADS: usize = 8;

/// Judges the moves that the record's review lacks, on every core, and hands over the remarks in
/// order. It ends early if the limits' flag is raised.
pub(crate) fn review(
    record: &Record,
    limits: &Limits,
    tablebase: Option<&Arc<Solution>>,
    mut on_annotation: impl FnMut(Remark),
) {
    let steps: Vec<_> = record.steps().skip(record.review.len()).collect();
    let threads = std::thread::available_parallelism()
        .map_or(1, usize::from)
        .min(MAX_THREADS);
    std::thread::scope(|scope| {
        let spawn_worker = |first: usize| {
            let (sender, receiver) = mpsc::channel();
            let own = steps.iter().skip(first).step_by(threads);
            scope.spawn(move || {
                let mut annotator = Judge::new(limits.clone(), tablebase.cloned());
                own.map(|(position, mv)| annotator.remark(position, *mv))
                    .take_while(|_| !limits.stop.is_raised())
                    .try_for_each(|annotation| sender.send(annotation).ok())
            });
            receiver
        };
        let receivers: Vec<_> = (0..threads).map(spawn_worker).collect();
        receivers
            .iter()
            .cycle()
            .map_while(|receiver| receiver.recv().ok())
            .for_each(&mut on_annotation);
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
        let before = self
            .remarks
            .first()
            .map(|annotation| (0, annotation.best.score));
        let afterwards = self
            .remarks
            .iter()
            .map(|annotation| annotation.played.score)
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
        let counted = self
            .of_side(color)
            .filter(|(_, annotation)| !is_lost(annotation.best.score));
        let accuracies: Vec<_> = counted
            .map(|(_, annotation)| (-annotation.cost() / ACCURACY_SCALE).exp())
            .collect();
        (!accuracies.is_empty()).then(|| accuracies.iter().sum::<f64>() / accuracies.len() as f64)
    }

    /// The last mistake that the side which ends up behind made with a fair chance. In a level game,
    /// the one that cost most.
    pub fn turning_point(self) -> Option<usize> {
        let mistakes = self
            .remarks
            .iter()
            .enumerate()
            .filter(|(_, annotation)| annotation.is_a_mistake());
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
        let costliest = || {
            own()
                .filter(|(_, annotation)| annotation.grade >= Grade::Inaccuracy)
                .max_by(|a, b| a.1.cost().total_cmp(&b.1.cost()))
        };
        let last_losing_move = || {
            own()
                .filter(|(_, annotation)| annotation.walks_into_a_loss())
                .last()
        };
        let gives_up_a_fair_game = |(_, annotation): &(usize, &Remark)| {
            annotation.is_a_mistake() && annotation.best.score.win_chance() >= FAIR_CHANCE
        };
        own()
            .filter(gives_up_a_fair_game)
            .last()
            .or_else(costliest)
            .or_else(last_losing_move)
            .map(|(ply, _)| ply)
    }
}
