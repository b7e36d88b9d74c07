//! A game's board, mode and skill, and the state that is derived from them.

use std::borrow::Borrow;
use std::time::Duration;

use super::table::OpenHintOrOffer;
use super::{
    EngineMoveBudget, EngineQuery, Event, Mode, Offer, OfferKind, Presence, QueryKind, Refusal,
    Table,
};
use crate::engine::{Limits, ScoredLine};
use crate::record::{Metadata, Record, Seat, Skill};
use crate::rules::gomoku::opening::{Opening, OpeningRule};
use crate::rules::{ByColor, Color};

/// A game in progress. By default it owns its three parts; the window's `Model` owns them itself,
/// and lends them as a [`GameRef`] or a [`GameMut`].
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
    /// The game at the end of the record.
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
            game.as_mut().replace_unavailable_skills();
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

    pub fn metadata(&self) -> &Metadata {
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
            ..self.table().to_record()
        }
    }

    pub fn is_over(&self) -> bool {
        self.table().outcome().is_some()
    }

    pub fn time_left(&self, color: Color) -> Option<Duration> {
        let mut left = self.table().time_left_before_move(color)?;
        if Some(color) == self.table().side_on_the_clock() {
            left = left.saturating_sub(self.table().time_on_current_move());
        }
        Some(left)
    }

    /// The hinted moves, best first.
    pub fn hint_lines(&self) -> &[ScoredLine] {
        match &self.table().pending {
            OpenHintOrOffer::Hint(lines) => lines,
            _ => &[],
        }
    }

    /// All the time that the side to act has for this move or choice.
    pub fn clock_at_turn_start(&self) -> Option<Duration> {
        let table = self.table();
        table.time_left_before_move(table.side_on_the_clock()?)
    }

    pub fn open_offer(&self) -> Option<Offer> {
        match self.table().pending {
            OpenHintOrOffer::Offer(offer) => Some(offer),
            _ => None,
        }
    }

    /// The side of a person at this screen who has an offer to answer.
    pub fn local_side_to_answer(&self) -> Option<Color> {
        Some(!self.open_offer()?.by).filter(|&asked| self.mode().is_local_person(asked))
    }

    /// The side for which a person at this screen answers or asks.
    pub fn local_acting_side(&self) -> Option<Color> {
        self.local_side_to_answer().or(self.local_side_to_resign())
    }

    /// Of two people at this screen it is the one to move, even while the other is being asked.
    pub fn local_side_to_resign(&self) -> Option<Color> {
        let side = self.side_to_act();
        [side, !side]
            .into_iter()
            .find(|&color| self.mode().is_local_person(color))
    }

    /// Whether a person at this screen may move now, and if not, why.
    pub fn check_local_can_move(&self) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        self.check_remote_ready()?;
        if self.open_offer().is_some() {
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

    /// Whether [`GameMut::handle`] would accept the event.
    pub fn allows(&self, event: Event) -> bool {
        self.cloned().as_mut().handle(event).is_ok()
    }

    /// What the engine should be thinking about, if anything.
    pub fn engine_query(&self) -> Option<EngineQuery> {
        let (table, seats) = (self.table(), self.seats());
        // Only a file can seat an external engine in a game that it cannot play.
        let opening_rule = self.opening_in_progress().map(Opening::rule);
        let suits_engine = matches!(opening_rule, None | Some(OpeningRule::Swap2))
            && seats[self.side_to_act()].can_play(table.position());
        let kind = match (&table.pending, &seats[self.side_to_act()]) {
            _ if self.is_over() || self.check_remote_ready().is_err() => return None,
            (&OpenHintOrOffer::Offer(Offer { by, kind }), _) => {
                let is_asked = kind == OfferKind::Draw && seats[!by].skill().is_some();
                is_asked.then_some(QueryKind::Draw)?
            }
            (OpenHintOrOffer::HintWanted, _) => QueryKind::Hint,
            (_, Seat::Person(_)) => return None,
            (_, &Seat::Computer { skill, .. }) => QueryKind::Move(skill),
            (_, Seat::Engine(_)) if !suits_engine => QueryKind::Move(Skill::Expert),
            (_, Seat::Engine(name)) => {
                let moves = table.moves_with_colors().map(|(_, turn)| turn.mv);
                QueryKind::EngineMove(name.clone(), moves.collect())
            }
        };
        Some(EngineQuery {
            position: table.position().clone(),
            opening: self
                .opening_in_progress()
                .filter(|_| kind != QueryKind::Draw)
                .cloned(),
            kind,
        })
    }

    /// The search limits for a query, within what the clock allows.
    pub fn limits_for(&self, query: &EngineQuery, budget: EngineMoveBudget) -> Limits {
        let mut limits = query.limits(budget);
        if let QueryKind::Move(_) | QueryKind::EngineMove(..) = query.kind
            && let Some((clock, left)) = self
                .metadata()
                .clock
                .zip(self.time_left(self.side_to_act()))
        {
            limits.time = limits.time.min(Some(clock.share_for_move(left)));
        }
        limits
    }

    pub fn is_out_of_time(&self) -> bool {
        self.clock_at_turn_start()
            .is_some_and(|allowed| self.table().time_on_current_move() >= allowed)
    }
}
