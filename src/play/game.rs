//! A game is a board, a mode and a skill. This file says what follows from them.

use std::borrow::Borrow;
use std::time::Duration;

use super::table::Aside;
use super::{Effort, Event, Mode, Offer, Presence, Question, Refusal, Request, Table, Topic};
use crate::engine::{Limits, Line};
use crate::record::{Heading, Record, Seat, Skill};
use crate::rules::{ByColor, Color};

/// It owns its three parts by default. The window's model owns them itself, and lends them as a
/// [`GameRef`] or a [`GameMut`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Game<B = Table, M = Mode, S = Skill> {
    pub board: B,
    pub mode: M,
    /// The computer's skill in [`Mode::Computer`].
    pub skill: S,
}

pub(crate) type GameRef<'a> = Game<&'a Table, &'a Mode, &'a Skill>;
pub(crate) type GameMut<'a> = Game<&'a mut Table, &'a mut Mode, &'a mut Skill>;

impl Game {
    /// Goes on from where the record ends.
    pub fn new(record: &Record) -> Self {
        let (mode, skill) = Mode::new(record.seats.clone(), None);
        let mut game = Self {
            board: Table::new(record),
            mode,
            skill: skill.unwrap_or(Skill::Beginner),
        };
        if game.is_over() {
            game.board.heading.decided = true;
        } else {
            game.as_mut().seat_current_revisions();
        }
        game
    }

    pub fn as_mut(&mut self) -> GameMut<'_> {
        let Self { board, mode, skill } = self;
        Game { board, mode, skill }
    }
}

impl<B: Borrow<Table>, M: Borrow<Mode>, S: Borrow<Skill>> Game<B, M, S> {
    pub fn as_ref(&self) -> GameRef<'_> {
        Game {
            board: self.table(),
            mode: self.mode(),
            skill: self.skill.borrow(),
        }
    }

    pub fn cloned(&self) -> Game {
        Game {
            board: self.table().clone(),
            mode: self.mode().clone(),
            skill: *self.skill.borrow(),
        }
    }

    pub fn table(&self) -> &Table {
        self.board.borrow()
    }

    pub fn mode(&self) -> &Mode {
        self.mode.borrow()
    }

    pub fn heading(&self) -> &Heading {
        &self.table().heading
    }

    pub fn seats(&self) -> ByColor<Seat> {
        self.mode().seats(*self.skill.borrow())
    }

    /// The skill of the computer, if it plays against a person at this screen.
    pub fn opposing_skill(&self) -> Option<Skill> {
        matches!(self.mode(), Mode::Computer { .. }).then(|| *self.skill.borrow())
    }

    pub fn record(&self) -> Record {
        Record {
            seats: self.seats(),
            ..self.table().record()
        }
    }

    pub fn is_over(&self) -> bool {
        self.table().outcome().is_some()
    }

    fn time_before_moving(&self, color: Color) -> Option<Duration> {
        let untimed = self
            .heading()
            .opening
            .as_ref()
            .map_or(0, |opening| opening.stones().len());
        Some(
            self.table()
                .allowance(color, self.heading().clock?, untimed),
        )
    }

    pub fn time_left(&self, color: Color) -> Option<Duration> {
        let left = self.time_before_moving(color)?;
        Some(if color == self.table().to_move() {
            left.saturating_sub(self.table().thinking())
        } else {
            left
        })
    }

    /// The hinted moves, best first.
    pub fn hint(&self) -> &[Line] {
        match &self.table().aside {
            Aside::Hint(lines) => lines,
            _ => &[],
        }
    }

    /// All the time that the side to move has for this move.
    pub fn allowance(&self) -> Option<Duration> {
        self.time_before_moving(self.table().to_move())
            .filter(|_| self.opening().is_none())
    }

    pub fn offer(&self) -> Option<Offer> {
        match self.table().aside {
            Aside::Offer(offer) => Some(offer),
            _ => None,
        }
    }

    /// The side of a person at this screen who has an offer to answer.
    pub fn must_answer(&self) -> Option<Color> {
        Some(!self.offer()?.by).filter(|&asked| self.mode().is_here(asked))
    }

    /// The side for which a person at this screen answers, asks or resigns.
    pub fn speaker(&self) -> Option<Color> {
        self.must_answer().or(self.mode().speaker(self.turn()))
    }

    /// Whether a person at this screen may move now, and if not, why.
    pub fn takes_a_move(&self) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        self.reaches_the_other()?;
        if self.offer().is_some() {
            Err(Refusal::OfferOpen)
        } else if !self.mode().is_here(self.turn()) {
            Err(Refusal::NotYourTurn)
        } else {
            Ok(())
        }
    }

    pub(super) fn reaches_the_other(&self) -> Result<(), Refusal> {
        match self.mode().remote().map(|remote| remote.presence) {
            None | Some(Presence::There) => Ok(()),
            Some(Presence::Awaited) => Err(Refusal::Awaited),
            Some(Presence::Absent { .. }) => Err(Refusal::Absent),
        }
    }

    /// Whether [`GameMut::handle`] would take the event.
    pub fn allows(&self, event: Event) -> bool {
        self.cloned().as_mut().handle(event).is_ok()
    }

    /// What the engine should be thinking about, if anything.
    pub fn question(&self) -> Option<Question> {
        let topic = match self.table().aside {
            _ if self.is_over() || self.reaches_the_other().is_err() => return None,
            Aside::Offer(Offer { by, request }) => {
                let is_asked = request == Request::Draw && self.seats()[!by].skill().is_some();
                is_asked.then_some(Topic::Draw)?
            }
            Aside::HintWanted => Topic::Hint,
            Aside::Nothing | Aside::Hint(_) => match &self.seats()[self.turn()] {
                Seat::Person(_) => return None,
                &Seat::Computer { skill, .. } => Topic::Move(skill),
                // Only a file can bring this about: other engines know neither.
                Seat::Engine(_)
                    if self.opening().is_some() || self.table().start().rule().is_watermelon() =>
                {
                    Topic::Move(Skill::Expert)
                }
                Seat::Engine(name) => Topic::EngineMove(
                    name.clone(),
                    self.table().turns().map(|(_, turn)| turn.mv).collect(),
                ),
            },
        };
        let position = self.table().position().clone();
        let opening = self.opening().filter(|_| topic != Topic::Draw).cloned();
        Some(Question {
            topic,
            position,
            opening,
        })
    }

    pub fn limits_for(&self, question: &Question, effort: Effort) -> Limits {
        question.limits(
            self.heading().clock.zip(self.time_left(self.turn())),
            effort,
        )
    }

    pub fn is_out_of_time(&self) -> bool {
        self.allowance()
            .is_some_and(|allowed| self.table().thinking() >= allowed)
    }
}
