//! The making of the main line's review, and what the board shows of it.

use crate::app::action::Action;
use crate::app::board::Scene;
use crate::app::layer::Context;
use crate::coach::{Explanation, Report};
use crate::play::Study;
use crate::record::{Grade, NodeId, Remark, Score};
use crate::rules::{Move, Position};
use crate::session::{Job, JobError, JobEvent, JobUpdate, Outbox};
use crate::store;

pub struct Reviewer {
    /// Unless it was stopped, it goes on until every move has a remark.
    pub is_wanted: bool,
    job: Option<Job<(), Remark>>,
    /// Whoever is still on this node at the end is taken to the turning point.
    began_at: NodeId,
    /// The main line, as far as the rules go.
    pub moves: Vec<Move>,
}

impl Reviewer {
    pub fn new(study: &mut Study, is_wanted: bool) -> Self {
        if is_wanted {
            show_the_turning_point(study);
        }
        Self {
            is_wanted,
            job: None,
            began_at: study.node(),
            moves: Vec::new(),
        }
    }

    pub fn resume(&mut self) {
        self.is_wanted = true;
        self.job.take_if(|job| job.error().is_some());
    }

    pub fn error(&self) -> Option<&JobError> {
        self.job.as_ref()?.error()
    }

    pub fn is_complete(&self, study: &Study) -> bool {
        study.review().len() >= self.moves.len()
    }

    pub fn receive(&mut self, update: JobUpdate<(), Remark>, study: &mut Study) {
        if let Some(JobEvent::Progress(remark)) =
            self.job.as_mut().and_then(|job| job.receive(update))
        {
            study.add_remark(remark);
            if self.is_complete(study) && study.node() == self.began_at {
                show_the_turning_point(study);
            }
        }
    }

    /// Starts or ends the job. When it ends, its remarks are cached and its missed wins are kept.
    pub fn follow(
        &mut self,
        study: &Study,
        context: Context,
        outbox: Outbox<JobUpdate<(), Remark>>,
    ) -> Vec<Action> {
        let record = study.record();
        let moves: Vec<_> = record.steps().map(|(_, mv)| mv).collect();
        if moves != self.moves {
            (self.moves, self.job) = (moves, None);
        }
        self.is_wanted &= !self.is_complete(study);
        if self.is_wanted && self.job.is_none() {
            self.job = Some(
                context
                    .engine
                    .review(record, context.session.home.clone(), outbox),
            );
            self.began_at = study.node();
        } else if !self.is_wanted && self.job.take().is_some() {
            let missed = context.session.history.contents.missed_wins(&record);
            let cache =
                Action::write(move |home| store::keep_review(home, &record).map(|()| Vec::new()));
            return missed
                .into_iter()
                .map(Action::EditHistory)
                .chain([cache])
                .collect();
        }
        Vec::new()
    }
}

pub fn report(study: &Study) -> Report<'_> {
    Report {
        remarks: study.review(),
        first: study.origin().start.to_move(),
    }
}

fn show_the_turning_point(study: &mut Study) {
    if let Some(ply) = report(study).turning_point() {
        study.go_to_ply(ply + 1);
    }
}

/// The remark on the move that led here, with the position before that move.
pub fn current(study: &Study) -> Option<(Position, &Remark)> {
    let table = study.game().table();
    let ply = table
        .plies()
        .checked_sub(1)
        .filter(|_| study.is_on_the_main_line())?;
    let remark = study.review().get(ply)?;
    Some((study.game().record().steps().last()?.0, remark))
}

/// A move in a lost game is not blamed, but a tick or a star would praise it.
pub fn shown_grade(remark: &Remark) -> Option<Grade> {
    Some(remark.grade)
        .filter(|&grade| grade > Grade::Good || !matches!(remark.played.score, Score::Loss(_)))
}

/// The number of the nearest mistake before this move, or after it.
pub fn nearest_mistake(study: &Study, is_later: bool) -> Option<usize> {
    let here = study.game().table().plies();
    let mut numbers = report(study)
        .mistakes(&study.origin().seats)
        .into_iter()
        .map(|ply| ply + 1);
    if is_later {
        numbers.find(|&number| number > here)
    } else {
        numbers.rfind(|&number| number < here)
    }
}

pub fn plies_to_try_again(study: &Study) -> Vec<usize> {
    let here = study
        .game()
        .table()
        .plies()
        .checked_sub(1)
        .filter(|_| study.is_on_the_main_line());
    report(study).to_try_again(here, &study.origin().seats)
}

pub fn shows_the_move_before(study: &Study) -> bool {
    current(study).is_some_and(|(position, remark)| {
        Explanation::of(&position, remark).is_some_and(|why| why.from == position)
    })
}

pub fn illustrate(study: &Study, scene: &mut Scene) {
    let Some((position, remark)) = current(study) else {
        return;
    };
    scene.teaching.graded = shown_grade(remark).map(|grade| (remark.mv(), grade));
    scene.variations.clear();
    if let Some(explanation) = Explanation::of(&position, remark) {
        scene.explain(&explanation);
        let better = remark.best.moves[0];
        let is_hidden = explanation
            .sequence
            .iter()
            .any(|mv| mv.target() == better.target());
        scene.hint = Some(better).filter(|_| {
            !is_hidden && (better.origin().is_none() || explanation.sequence.is_empty())
        });
    }
}
