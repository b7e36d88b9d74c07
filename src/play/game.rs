//! A game is a board, a mode and a skill. This file says what follows from them.

use std::borrow::Borrow;
use std::time::Duration;

use super::table::PendingRequest;
use super::{
    EngineQuery, Event, Mode, MoveBudget, Offer, OfferKind, Presence, QueryKind, Refusal, Table,
};
use crate::engine::{Limits, ScoredLine};
use crate::record::{Metadata, Record, Seat, Skill};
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
            game.board.metadata.had_result = true;
        } else {
            game.as_mut().update_computer_seats();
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

    pub fn heading(&self) -> &Metadata {
        &self.table().metadata
    }

    pub fn seats(&self) -> ByColor<Seat> {
        self.mode().seats(*self.skill.borrow())
    }

    /// The skill of the computer, if it plays against a person at this screen.
    pub fn computer_skill(&self) -> Option<Skill> {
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

    fn clock_before_move(&self, color: Color) -> Option<Duration> {
        let untimed = self
            .heading()
            .opening
            .as_ref()
            .map_or(0, |opening| opening.stones().len());
        Some(
            self.table()
                .clock_before_move(color, self.heading().clock?, untimed),
        )
    }

    pub fn time_left(&self, color: Color) -> Option<Duration> {
        let left = self.clock_before_move(color)?;
        Some(if color == self.table().to_move() {
            left.saturating_sub(self.table().thinking_time())
        } else {
            left
        })
    }

    /// The hinted moves, best first.
    pub fn hint(&self) -> &[ScoredLine] {
        match &self.table().pending {
            PendingRequest::Hint(lines) => lines,
            _ => &[],
        }
    }

    /// All the time that the side to move has for this move.
    pub fn time_for_move(&self) -> Option<Duration> {
        self.clock_before_move(self.table().to_move())
            .filter(|_| self.opening().is_none())
    }

    pub fn offer(&self) -> Option<Offer> {
        match self.table().pending {
            PendingRequest::Offer(offer) => Some(offer),
            _ => None,
        }
    }

    /// The side of a person at this screen who has an offer to answer.
    pub fn side_to_answer(&self) -> Option<Color> {
        Some(!self.offer()?.by).filter(|&asked| self.mode().is_local_person(asked))
    }

    /// The side for which a person at this screen answers, asks or resigns.
    pub fn acting_side(&self) -> Option<Color> {
        self.side_to_answer()
            .or(self.mode().acting_side(self.side_to_act()))
    }

    /// Whether a person at this screen may move now, and if not, why.
    pub fn check_can_move(&self) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        self.check_remote_ready()?;
        if self.offer().is_some() {
            Err(Refusal::OfferOpen)
        } else if !self.mode().is_local_person(self.side_to_act()) {
            Err(Refusal::NotYourTurn)
        } else {
            Ok(())
        }
    }

    pub(super) fn check_remote_ready(&self) -> Result<(), Refusal> {
        match self.mode().remote().map(|remote| remote.presence) {
            None | Some(Presence::Present) => Ok(()),
            Some(Presence::Awaited) => Err(Refusal::AwaitingRemote),
            Some(Presence::Absent { .. }) => Err(Refusal::RemoteAbsent),
        }
    }

    /// Whether [`GameMut::handle`] would take the event.
    pub fn allows(&self, event: Event) -> bool {
        self.cloned().as_mut().handle(event).is_ok()
    }

    /// What the engine should be thinking about, if anything.
    pub fn engine_query(&self) -> Option<EngineQuery> {
        let kind = match self.table().pending {
            _ if self.is_over() || self.check_remote_ready().is_err() => return None,
            PendingRequest::Offer(Offer { by, kind }) => {
                let is_asked = kind == OfferKind::Draw && self.seats()[!by].skill().is_some();
                is_asked.then_some(QueryKind::Draw)?
            }
            PendingRequest::HintWanted => QueryKind::Hint,
            PendingRequest::Nothing | PendingRequest::Hint(_) => match &self.seats()
                [self.side_to_act()]
            {
                Seat::Person(_) => return None,
                &Seat::Computer { skill, .. } => QueryKind::Move(skill),
                // Only a file can bring this about: other engines know neither.
                Seat::Engine(_)
                    if self.opening().is_some() || self.table().start().rule().is_watermelon() =>
                {
                    QueryKind::Move(Skill::Expert)
                }
                Seat::Engine(name) => QueryKind::EngineMove(
                    name.clone(),
                    self.table().turns().map(|(_, turn)| turn.mv).collect(),
                ),
            },
        };
        let position = self.table().position().clone();
        let opening = self.opening().filter(|_| kind != QueryKind::Draw).cloned();
        Some(EngineQuery {
            kind,
            position,
            opening,
        })
    }

    pub fn limits_for(&self, query: &EngineQuery, budget: MoveBudget) -> Limits {
        query.limits(
            self.heading().clock.zip(self.time_left(self.side_to_act())),
            budget,
        )
    }

    pub fn is_out_of_time(&self) -> bool {
        self.time_for_move()
            .is_some_and(|allowed| self.table().thinking_time() >= allowed)
    }
}
