//! Runs the review of the main line, and marks its results on the board.

use crate::app::action::Action;
use crate::app::board::{BoardScene, LineStepper};
use crate::app::layer::AppContext;
use crate::coach::{GameReview, MistakeExplanation};
use crate::play::{Study, StudyChange};
use crate::record::{Annotation, Grade, NodeId, Score};
use crate::rules::{Move, Position};
use crate::session::{Job, JobCrash, JobEvent, JobMessage, Outbox};
use crate::store;

pub struct ReviewRunner {
    /// True until every move is annotated, or the user stops the review.
    pub is_active: bool,
    job: Option<Job<(), Annotation>>,
    /// If the user is still on this node when the review ends, the study goes to the turning point.
    start_node: NodeId,
    /// The main line, up to its first illegal move.
    pub main_line: Vec<Move>,
    /// The annotation of the last move, with the position before that move.
    explained: Option<(Position, Annotation)>,
    pub explanation: Option<MistakeExplanation>,
    pub stepper: Option<LineStepper>,
}

impl ReviewRunner {
    pub fn new(study: &mut Study, is_wanted: bool) -> Self {
        if is_wanted {
            go_to_turning_point(study);
        }
        Self {
            is_active: is_wanted,
            job: None,
            start_node: study.node(),
            main_line: Vec::new(),
            explained: None,
            explanation: None,
            stepper: None,
        }
    }

    /// The job is started anew if the review is still wanted.
    pub fn drop_job(&mut self) {
        self.job = None;
    }

    pub fn resume(&mut self) {
        self.is_active = true;
        self.job.take_if(|job| job.error().is_some());
    }

    pub fn error(&self) -> Option<&JobCrash> {
        self.job.as_ref()?.error()
    }

    pub fn is_complete(&self, study: &Study) -> bool {
        study.review().len() >= self.main_line.len()
    }

    pub fn handle_update(&mut self, update: JobMessage<(), Annotation>, study: &mut Study) {
        if let Some(JobEvent::Progress(annotation)) =
            self.job.as_mut().and_then(|job| job.receive(update))
        {
            // It may be about a main line that was edited meanwhile.
            if study
                .next_to_review()
                .is_some_and(|(_, mv)| mv == annotation.mv())
            {
                let _ = study.apply(StudyChange::Annotate(annotation));
            }
            if self.is_complete(study) && study.node() == self.start_node {
                go_to_turning_point(study);
            }
        }
    }

    /// When the job stops, its annotations are cached and its missed wins are stored as puzzles.
    pub fn start_or_stop_job(
        &mut self,
        study: &Study,
        context: AppContext,
        outbox: Outbox<JobMessage<(), Annotation>>,
    ) -> Vec<Action> {
        let record = study.to_record();
        let moves: Vec<_> = record.positions_and_moves().map(|(_, mv)| mv).collect();
        if moves != self.main_line {
            (self.main_line, self.job) = (moves, None);
        }
        self.is_active &= !self.is_complete(study);
        if self.is_active && self.job.is_none() {
            let home = context.session.home.clone();
            self.job = Some(context.engine.spawn_review(record, home, outbox));
            self.start_node = study.node();
        } else if !self.is_active && self.job.take().is_some() {
            // The game on the board may not have reached the history yet.
            let (history, game) = (&context.session.history.contents, context.game);
            let missed = history
                .edits_for_missed_wins(&record, game.metadata().id.filter(|_| game.is_over()));
            let cache =
                Action::write(move |home| store::cache_review(home, &record).map(|()| Vec::new()));
            let edits = missed.into_iter().map(Action::EditHistory);
            return edits.chain([cache]).collect();
        }
        Vec::new()
    }

    /// The step that the user has reached is kept until the move changes.
    pub fn explain_last_move(&mut self, study: &Study) {
        let current = current_annotation(study).map(|(at, annotation)| (at, annotation.clone()));
        if current != self.explained {
            let explain = |(at, annotation): &_| MistakeExplanation::for_annotation(at, annotation);
            self.explanation = current.as_ref().and_then(explain);
            self.stepper = (self.explanation.as_ref()).and_then(LineStepper::for_explanation);
            self.explained = current;
        }
    }

    pub fn shows_previous_position(&self) -> bool {
        let both = self.explanation.as_ref().zip(self.explained.as_ref());
        both.is_some_and(|(why, (before, _))| why.from == *before)
    }

    pub fn annotate_scene(&self, scene: &mut BoardScene) {
        let Some((_, annotation)) = &self.explained else {
            return;
        };
        scene.coach.graded = shown_grade(annotation).map(|grade| (annotation.mv(), grade));
        scene.variations.clear();
        if let Some(explanation) = &self.explanation {
            scene.add_explanation(explanation);
            let better = annotation.best.moves[0];
            // After a slide, the stone that the better move needs may have left its point.
            let is_playable = better.origin().is_none() || self.shows_previous_position();
            scene.hint = is_playable.then_some(better);
        }
        if let Some(stepper) = &self.stepper {
            stepper.apply_to(scene);
        }
    }
}

pub fn game_review(study: &Study) -> GameReview<'_> {
    GameReview {
        annotations: study.review(),
        first_mover: study.record().start.to_move(),
    }
}

fn go_to_turning_point(study: &mut Study) {
    if let Some(ply) = game_review(study).turning_point() {
        study.go_to_ply(ply + 1);
    }
}

/// The index of the move that led here, if it is on the main line.
fn current_main_line_ply(study: &Study) -> Option<usize> {
    let plies = study.game().table().plies();
    plies.checked_sub(1).filter(|_| study.is_on_main_line())
}

/// The annotation of the last move, with the position before that move.
pub fn current_annotation(study: &Study) -> Option<(Position, &Annotation)> {
    let annotation = study.review().get(current_main_line_ply(study)?)?;
    let (before, _) = study.game().record().positions_and_moves().last()?;
    Some((before, annotation))
}

/// Hides a good grade in a lost position, where a tick or a star would look like praise.
pub fn shown_grade(annotation: &Annotation) -> Option<Grade> {
    Some(annotation.grade)
        .filter(|&grade| grade > Grade::Good || !matches!(annotation.played.score, Score::Loss(_)))
}

/// The number of the nearest mistake before this move, or after it.
pub fn nearest_mistake(study: &Study, is_later: bool) -> Option<usize> {
    let here = study.game().table().plies();
    let plies = game_review(study).mistake_plies(&study.record().seats);
    let mut numbers = plies.into_iter().map(|ply| ply + 1);
    if is_later {
        numbers.find(|&number| number > here)
    } else {
        numbers.rfind(|&number| number < here)
    }
}

pub fn plies_to_retry(study: &Study) -> Vec<usize> {
    game_review(study).plies_to_retry(current_main_line_ply(study), &study.record().seats)
}
