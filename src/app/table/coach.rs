//! The coach beside a player: threats lit up, a warning before a losing move, and hints in two
//! steps.

use std::time::Duration;

use iced::widget::{Column, column, row};

use super::Message;
use crate::app::board::Scene;
use crate::app::command::Command;
use crate::app::look::{Look, Weight};
use crate::coach::Danger;
use crate::coach::{Explanation, Tip};
use crate::engine::{self, Shape};
use crate::host::{Care, Errand, Host};
use crate::play::{Event, Game};
use crate::rules::Spot;
use crate::rules::{Move, Position};
use crate::text::say;

/// A move waits a third of this, which is hardly felt.
const CARE: Duration = Duration::from_millis(240);

#[derive(Default)]
pub(in crate::app) struct Coach {
    is_on: bool,
    /// The position that the rest is about.
    position: Option<Position>,
    held: Option<(Move, Check)>,
    shows_the_point: bool,
}

enum Check {
    UnderWay(Errand<Option<Explanation>>),
    Failed(Explanation),
}

impl Coach {
    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn veils_the_hint(&self) -> bool {
        self.is_on && !self.shows_the_point
    }

    /// Returns a move that has turned out to be safe.
    pub fn attend(&mut self, game: &Game, is_wanted: bool) -> Option<Move> {
        let is_on = is_wanted
            && game.mode().only_person().is_some()
            && game.mode().remote().is_none()
            && !game.is_over()
            && game.opening().is_none();
        let position = is_on.then(|| game.table().position());
        if position != self.position.as_ref() {
            *self = Self {
                is_on,
                position: position.cloned(),
                ..Self::default()
            };
        }
        let (mv, Check::UnderWay(errand)) = self.held.as_ref()? else {
            return None;
        };
        let (mv, warning) = (*mv, errand.results().next()?);
        self.held = warning.map(|why| (mv, Check::Failed(why)));
        self.held.is_none().then_some(mv)
    }

    /// Whether the coach has something to say first. To repeat a move is to insist on it.
    pub fn intercepts(&mut self, event: &Event, host: &mut Host) -> bool {
        match *event {
            _ if !self.is_on || !host.game().allows(event.clone()) => false,
            Event::Hint => {
                (self.shows_the_point, self.held) = (!host.game().hint().is_empty(), None);
                self.shows_the_point
            }
            Event::Move(mv) | Event::Insist(mv) => {
                match self.held.take() {
                    Some((held, Check::Failed(_))) if held == mv => return false,
                    Some(same @ (held, _)) if held == mv => self.held = Some(same),
                    _ => self.held = Some((mv, Check::UnderWay(check(mv, host)))),
                }
                true
            }
            _ => false,
        }
    }

    pub fn is_warning(&self) -> bool {
        matches!(self.held, Some((_, Check::Failed(_))))
    }

    pub fn think_again(&mut self) {
        self.held = None;
    }

    pub(super) fn danger(&self, game: &Game) -> Option<(Danger, Vec<Spot>)> {
        Danger::of(
            self.position
                .as_ref()
                .filter(|_| game.takes_a_move().is_ok())?,
        )
    }

    pub(super) fn draw(&self, game: &Game, scene: &mut Scene) {
        if self.veils_the_hint() {
            (scene.hint, scene.values) = Default::default();
        }
        match &self.held {
            Some((mv, Check::UnderWay(_))) => scene.held = mv.from.or(mv.to),
            Some((mv, Check::Failed(why))) => {
                scene.explain(why);
                scene.teaching.graded = Some((*mv, crate::record::Grade::Mistake));
            }
            None if self.is_on && game.takes_a_move().is_ok() => {
                let mover = scene.position.to_move();
                for color in [mover, !mover] {
                    for sign in engine::signs(&scene.position, color)
                        .into_iter()
                        .filter(|sign| sign.shape >= Shape::DoubleThree)
                    {
                        scene
                            .teaching
                            .threats
                            .extend(sign.mv.to.map(|to| (to, color == mover)));
                    }
                }
                scene
                    .teaching
                    .ringed
                    .extend(self.danger(game).into_iter().flat_map(|(_, stones)| stones));
            }
            None => {}
        }
    }

    pub(super) fn banner<'a>(&self, game: &Game, look: Look) -> Option<Column<'a, Message>> {
        let (position, ask) = (game.table().position(), |event| {
            Message::Command(Command::Play(event))
        });
        let (title, words, buttons) = match &self.held {
            Some((mv, Check::Failed(why))) => (
                say!(look, "that-loses", first = look.language.word(*mv)),
                look.language.warning_of(why.reason, position.to_move()),
                row![
                    look.wide_button(
                        say!(look, "think-again"),
                        Weight::Primary,
                        Message::ThinkAgain
                    ),
                    look.wide_button(
                        say!(look, "play-it-anyway"),
                        Weight::Plain,
                        ask(Event::Move(*mv))
                    ),
                ],
            ),
            _ => (
                say!(look, "hint"),
                look.name(
                    "tip",
                    Tip::of(
                        position,
                        game.hint().first().filter(|_| self.veils_the_hint())?,
                    ),
                ),
                row![look.wide_button(say!(look, "show-where"), Weight::Plain, ask(Event::Hint))],
            ),
        };
        let told = column![
            look.body(title).center(),
            look.small(words).size(14).center()
        ];
        Some(column![
            told.spacing(2).align_x(iced::Center),
            buttons.spacing(8)
        ])
    }
}

fn check(mv: Move, host: &mut Host) -> Errand<Option<Explanation>> {
    let position = host.game().table().position().clone();
    // A move must not wait for the table to be worked out, and a search finds the near losses too.
    let care = Care {
        time: CARE,
        pace: Duration::ZERO,
        exact_in: None,
    };
    host.consult(care, move |judge| {
        Explanation::of_a_loss(&position, &judge.warning(&position, mv)?)
    })
}
