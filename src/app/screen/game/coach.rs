//! The coach beside a player: threats lit up, a warning before a losing move, and hints in two
//! steps.

use std::time::Duration;

use crate::app::board::{BoardScene, LineStepper};
use crate::app::layer::AppContext;
use crate::coach::{Annotator, MistakeExplanation, ThreatWarning};
use crate::engine::{self, ThreatShape};
use crate::play::{Event, Mode};
use crate::record::Grade;
use crate::rules::{Move, Spot};
use crate::session::{self, AnnotatorJobOptions, Job, JobMessage, Outbox};
use crate::store::Switch;

/// The check's time budget. It delays a move by a third of this, which is hardly noticed.
const CHECK_TIME: Duration = Duration::from_millis(240);

pub type MoveCheckUpdate = JobMessage<Option<MistakeExplanation>>;

/// The coach's state for one position. It is reset when the position changes.
#[derive(Default)]
pub struct Coach {
    /// A move that is held back while it is checked or warned about.
    pub held_move: Option<(Move, BlunderCheck)>,
    /// The refutation of the held move.
    refutation: Option<LineStepper>,
    is_hint_revealed: bool,
}

pub enum BlunderCheck {
    Running(Job<Option<MistakeExplanation>>),
    Losing(MistakeExplanation),
}

pub fn is_on(AppContext { game, settings, .. }: AppContext) -> bool {
    let is_against_a_program = matches!(game.mode, Mode::Computer { .. } | Mode::Engine { .. });
    settings.is_on(Switch::Coach)
        && is_against_a_program
        && !game.is_over()
        && game.opening_in_progress().is_none()
}

pub fn current_threat_warning(context: AppContext) -> Option<(ThreatWarning, Vec<Spot>)> {
    let is_wanted = is_on(context) && context.game.check_local_can_move().is_ok();
    is_wanted.then(|| ThreatWarning::most_urgent(context.game.board.position()))?
}

impl Coach {
    pub fn hides_hint(&self, context: AppContext) -> bool {
        is_on(context) && !self.is_hint_revealed
    }

    pub fn is_warning(&self) -> bool {
        matches!(self.held_move, Some((_, BlunderCheck::Losing(_))))
    }

    /// The line that shows how the held move loses, while the coach warns of it.
    pub fn refutation(&self) -> Option<&LineStepper> {
        self.refutation.as_ref().filter(|_| self.is_warning())
    }

    pub fn step_refutation(&mut self, count: usize) {
        if let Some(refutation) = &mut self.refutation {
            refutation.show(count);
        }
    }

    /// Whether the coach holds the event back. Repeating a move overrides its warning.
    pub fn intercept(
        &mut self,
        event: &Event,
        context: AppContext,
        outbox: Outbox<MoveCheckUpdate>,
    ) -> bool {
        match *event {
            _ if !is_on(context) || !context.game.allows(event.clone()) => false,
            Event::Hint => {
                (self.is_hint_revealed, self.held_move) =
                    (!context.game.hint_lines().is_empty(), None);
                self.is_hint_revealed
            }
            Event::Move(mv) | Event::MoveEvenIfFoul(mv) => {
                if matches!(self.held_move, Some((held, BlunderCheck::Losing(_))) if held == mv) {
                    return false;
                }
                let position = context.game.board.position().clone();
                let ask = move |judge: &mut Annotator| {
                    MistakeExplanation::for_losing_line(
                        &position,
                        &judge.refute_blunder(&position, mv)?,
                    )
                };
                // A move must not wait for the tablebase, and a search finds the near losses too.
                let options = AnnotatorJobOptions {
                    time: CHECK_TIME,
                    min_time: Duration::ZERO,
                    tablebase: None,
                };
                let job = session::spawn_annotator_job(options, outbox, ask);
                self.held_move = Some((mv, BlunderCheck::Running(job)));
                true
            }
            _ => false,
        }
    }

    /// Returns the held move if it has turned out to be safe.
    pub fn finish_blunder_check(&mut self, update: MoveCheckUpdate) -> Option<Move> {
        let (mv, BlunderCheck::Running(job)) = self.held_move.as_mut()? else {
            return None;
        };
        let (mv, warning) = (*mv, job.receive_result(update)?);
        self.refutation = warning.as_ref().and_then(LineStepper::for_explanation);
        self.held_move = warning.map(|why| (mv, BlunderCheck::Losing(why)));
        self.held_move.is_none().then_some(mv)
    }

    pub fn annotate_scene(&self, context: AppContext, scene: &mut BoardScene) {
        if self.hides_hint(context) {
            (scene.hint, scene.scores) = Default::default();
        }
        match &self.held_move {
            Some((mv, BlunderCheck::Running(_))) => scene.selected = mv.origin().or(mv.target()),
            Some((mv, BlunderCheck::Losing(why))) => {
                scene.add_explanation(why);
                scene.coach.graded = Some((*mv, Grade::Blunder));
                if let Some(refutation) = &self.refutation {
                    refutation.apply_to(scene);
                }
            }
            None if is_on(context) && context.game.check_local_can_move().is_ok() => {
                let mover = scene.position.to_move();
                for color in [mover, !mover] {
                    for threat in engine::threat_moves(&scene.position, color) {
                        if let Some(to) = threat.mv.target()
                            && threat.shape >= ThreatShape::DoubleThree
                        {
                            scene.coach.threats.push((to, color == mover));
                        }
                    }
                }
                if let Some((_, stones)) = current_threat_warning(context) {
                    scene.coach.threat_stones.extend(stones);
                }
            }
            None => {}
        }
    }
}
