//! The coach beside a player: threats lit up, a warning before a losing move, and hints in two
//! steps.

use std::time::Duration;

use crate::app::board::Scene;
use crate::app::layer::Context;
use crate::coach::{Danger, Explanation, Judge};
use crate::engine::{self, Shape};
use crate::play::{Event, Mode};
use crate::record::Grade;
use crate::rules::{Move, Spot};
use crate::session::{self, Job, JobUpdate, JudgeOptions, Outbox};
use crate::store::Switch;

/// A move waits a third of this, which is hardly felt.
const CHECK_TIME: Duration = Duration::from_millis(240);

pub type CheckUpdate = JobUpdate<Option<Explanation>>;

/// It is about one position, and is made anew when that changes.
#[derive(Default)]
pub struct Coach {
    /// A move that has yet to be played.
    pub held: Option<(Move, CoachCheck)>,
    shows_the_point: bool,
}

pub enum CoachCheck {
    UnderWay(Job<Option<Explanation>>),
    Failed(Explanation),
}

pub fn is_on(Context { game, settings, .. }: Context) -> bool {
    let is_against_a_program = matches!(game.mode, Mode::Computer { .. } | Mode::Engine { .. });
    settings.is_on(Switch::Coach)
        && is_against_a_program
        && !game.is_over()
        && game.opening().is_none()
}

pub fn danger(context: Context) -> Option<(Danger, Vec<Spot>)> {
    let is_wanted = is_on(context) && context.game.takes_a_move().is_ok();
    is_wanted.then(|| Danger::of(context.game.board.position()))?
}

impl Coach {
    pub fn hides_the_hint(&self, context: Context) -> bool {
        is_on(context) && !self.shows_the_point
    }

    pub fn is_warning(&self) -> bool {
        matches!(self.held, Some((_, CoachCheck::Failed(_))))
    }

    /// Whether the coach has something to say first. To repeat a move is to insist on it.
    pub fn intercepts(
        &mut self,
        event: &Event,
        context: Context,
        outbox: Outbox<CheckUpdate>,
    ) -> bool {
        match (event, &self.held) {
            _ if !is_on(context) || !context.game.allows(event.clone()) => false,
            (Event::Hint, _) => {
                (self.shows_the_point, self.held) = (!context.game.hint().is_empty(), None);
                self.shows_the_point
            }
            (Event::Move(mv) | Event::Insist(mv), Some((held, CoachCheck::Failed(_))))
                if held == mv =>
            {
                false
            }
            (&Event::Move(mv) | &Event::Insist(mv), _) => {
                let position = context.game.board.position().clone();
                let ask = move |judge: &mut Judge| {
                    Explanation::of_a_loss(&position, &judge.warning(&position, mv)?)
                };
                // A move must not wait for the tablebase, and a search finds the near losses too.
                let options = JudgeOptions {
                    time: CHECK_TIME,
                    least_time: Duration::ZERO,
                    tablebase: None,
                };
                self.held = Some((
                    mv,
                    CoachCheck::UnderWay(session::judge(options, outbox, ask)),
                ));
                true
            }
            _ => false,
        }
    }

    /// Returns the held move if it has turned out to be safe.
    pub fn receive(&mut self, update: CheckUpdate) -> Option<Move> {
        let (mv, CoachCheck::UnderWay(job)) = self.held.as_mut()? else {
            return None;
        };
        let (mv, warning) = (*mv, job.result(update)?);
        self.held = warning.map(|why| (mv, CoachCheck::Failed(why)));
        self.held.is_none().then_some(mv)
    }

    pub fn draw(&self, context: Context, scene: &mut Scene) {
        if self.hides_the_hint(context) {
            (scene.hint, scene.values) = Default::default();
        }
        match &self.held {
            Some((mv, CoachCheck::UnderWay(_))) => scene.held = mv.origin().or(mv.target()),
            Some((mv, CoachCheck::Failed(why))) => {
                scene.explain(why);
                scene.teaching.graded = Some((*mv, Grade::Mistake));
            }
            None if is_on(context) && context.game.takes_a_move().is_ok() => {
                let mover = scene.position.to_move();
                for color in [mover, !mover] {
                    for sign in engine::signs(&scene.position, color)
                        .into_iter()
                        .filter(|sign| sign.shape >= Shape::DoubleThree)
                    {
                        scene
                            .teaching
                            .threats
                            .extend(sign.mv.target().map(|to| (to, color == mover)));
                    }
                }
                scene
                    .teaching
                    .ringed
                    .extend(danger(context).into_iter().flat_map(|(_, stones)| stones));
            }
            None => {}
        }
    }
}
