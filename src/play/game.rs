//! The flow of one game: turns, offers, hints and clocks.

use std::time::Duration;

use super::opening::WayBack;
use super::question::accepts_draw;
use super::{
    Act, Effect, Effort, Event, Mode, Offer, Presence, Question, Refusal, Remote, Request, Table,
    Topic,
};
use crate::engine::{Analysis, Limits, Line};
use crate::record::{Aid, Heading, Name, Record, Seat, Skill};
use crate::rules::{ByColor, Color, Outcome, WinBy};

pub(super) type Handled = Result<Vec<Effect>, Refusal>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    pub(super) table: Table,
    pub(super) mode: Mode,
    pub(super) heading: Heading,
    pub(super) aside: Aside,
    /// How many each side has made over the network since the last move.
    pub(super) requests: ByColor<u8>,
}

/// What has been asked for instead of a move. It lapses when the board changes.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Aside {
    Nothing,
    HintWanted,
    Hint(Vec<Line>),
    Offer(Offer),
}

impl Game {
    /// Goes on from where the record ends.
    pub fn new(record: &Record) -> Self {
        let mut game = Self {
            table: Table::new(record),
            mode: Mode::new(record.seats.clone()),
            heading: record.heading.clone(),
            aside: Aside::Nothing,
            requests: ByColor::default(),
        };
        if game.is_over() {
            game.heading.decided = true;
        } else {
            game.mode.refresh(record.start.rule());
        }
        game
    }

    pub fn record(&self) -> Record {
        Record {
            heading: self.heading.clone(),
            seats: self.mode.seats().clone(),
            ..self.table.record()
        }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn heading(&self) -> &Heading {
        &self.heading
    }

    pub fn is_over(&self) -> bool {
        self.table.outcome().is_some()
    }

    fn time_before_moving(&self, color: Color) -> Option<Duration> {
        let untimed = self
            .heading
            .opening
            .as_ref()
            .map_or(0, |opening| opening.stones().len());
        Some(self.table.allowance(color, self.heading.clock?, untimed))
    }

    pub fn time_left(&self, color: Color) -> Option<Duration> {
        let left = self.time_before_moving(color)?;
        Some(if color == self.table.to_move() {
            left.saturating_sub(self.table.thinking())
        } else {
            left
        })
    }

    /// The hinted moves, best first.
    pub fn hint(&self) -> &[Line] {
        match &self.aside {
            Aside::Hint(lines) => lines,
            _ => &[],
        }
    }

    /// All the time that the side to move has for this move.
    pub fn allowance(&self) -> Option<Duration> {
        self.time_before_moving(self.table.to_move())
            .filter(|_| self.opening().is_none())
    }

    /// Sets the time used on this move, as far as the clock allows.
    pub fn set_thinking(&mut self, time: Duration) {
        if self.opening().is_none() {
            self.table
                .set_thinking(time.min(self.allowance().unwrap_or(time)));
        }
    }

    pub fn note_aid(&mut self, aid: Aid) {
        self.heading.aids.extend((!self.is_over()).then_some(aid));
    }

    pub fn set_remote(&mut self, remote: Remote) {
        self.mode.set_remote(remote);
    }

    pub fn offer(&self) -> Option<Offer> {
        match self.aside {
            Aside::Offer(offer) => Some(offer),
            _ => None,
        }
    }

    /// The side of a person at this screen who has an offer to answer.
    pub fn must_answer(&self) -> Option<Color> {
        Some(!self.offer()?.by).filter(|&asked| self.mode.is_here(asked))
    }

    /// Whether a person at this screen may move now, and if not, why.
    pub fn takes_a_move(&self) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        self.reaches_the_other()?;
        if self.offer().is_some() {
            Err(Refusal::OfferOpen)
        } else if !self.mode.is_here(self.turn()) {
            Err(Refusal::NotYourTurn)
        } else {
            Ok(())
        }
    }

    fn reaches_the_other(&self) -> Result<(), Refusal> {
        match self.mode.remote().map(|remote| remote.presence) {
            None | Some(Presence::There) => Ok(()),
            Some(Presence::Awaited) => Err(Refusal::Awaited),
            Some(Presence::Absent { .. }) => Err(Refusal::Absent),
        }
    }

    /// Whether [`Self::handle`] would take the event.
    pub fn allows(&self, event: Event) -> bool {
        self.clone().handle(event).is_ok()
    }

    /// What the engine should be thinking about, if anything.
    pub fn question(&self) -> Option<Question> {
        let topic = match self.aside {
            _ if self.is_over() || self.reaches_the_other().is_err() => return None,
            Aside::Offer(Offer { by, request }) => {
                let is_asked = request == Request::Draw && self.mode.computer(!by).is_some();
                is_asked.then_some(Topic::Draw)?
            }
            Aside::HintWanted => Topic::Hint,
            Aside::Nothing | Aside::Hint(_) => match &self.mode.seats()[self.turn()] {
                Seat::Person(_) => return None,
                &Seat::Computer { skill, .. } => Topic::Move(skill),
                // Only a file can bring this about: other engines know neither.
                Seat::Engine(_)
                    if self.opening().is_some() || self.table.start().rule().slides() =>
                {
                    Topic::Move(Skill::Expert)
                }
                Seat::Engine(name) => Topic::EngineMove(
                    name.clone(),
                    self.table.turns().map(|(_, turn)| turn.mv).collect(),
                ),
            },
        };
        let position = self.table.position().clone();
        let opening = self.opening().filter(|_| topic != Topic::Draw).cloned();
        Some(Question {
            topic,
            position,
            opening,
        })
    }

    pub fn limits_for(&self, question: &Question, effort: Effort) -> Limits {
        question.limits(self.heading.clock.zip(self.time_left(self.turn())), effort)
    }

    /// Follows a change of name in the statistics.
    pub fn rename(&mut self, old: &Name, new: &Name) {
        self.mode.rename(old, new);
    }

    /// A refused event changes nothing.
    pub fn handle(&mut self, event: Event) -> Handled {
        if let Some((by, act)) = self.act_in(&event)? {
            return self.act(by, act);
        }
        self.judging(|game| match event {
            Event::Claim => game.claim(),
            Event::TimePassed(time) => game.pass(time),
            _ if game.mode.remote().is_some() => Err(Refusal::NotOverTheNetwork),
            Event::Undo => game.undo(),
            Event::Redo => game.redo(),
            Event::Hint => game.want_a_hint(),
            Event::Thought(analysis) => Ok(game.show_a_hint(analysis)),
            Event::ChangeSkill(skill) => game.change_skill(skill),
            Event::Forfeit => game.forfeit(),
            _ => Err(Refusal::NobodyListens),
        })
    }

    /// The act that an event amounts to, and whose it is. `None` if it concerns this screen alone.
    pub fn act_in(&self, event: &Event) -> Result<Option<(Color, Act)>, Refusal> {
        let (mover, remote) = (self.turn(), self.mode.remote());
        let speaker = self.must_answer().or(self.mode.speaker(mover));
        let act = match (event, remote) {
            (&Event::Move(mv), _) => match self
                .takes_a_move()
                .map(|()| self.table.position().foul(mv))?
            {
                Some(foul) => return Err(Refusal::Foul(mv, foul.kind)),
                None => Act::Move(mv),
            },
            (&Event::Choose(choice), _) => self.takes_a_move().map(|()| Act::Choose(choice))?,
            (&Event::Resolved(choice), _) => {
                let asked = self.question().and_then(|question| question.opening);
                return asked
                    .map(|_| Some((mover, Act::Choose(choice))))
                    .ok_or(Refusal::NotYourTurn);
            }
            (&Event::Insist(mv), _) => self.takes_a_move().map(|()| Act::Move(mv))?,
            (Event::OfferDraw, None) if self.mode.seats()[!mover].engine().is_some() => {
                return Err(Refusal::NoDrawWithAnEngine);
            }
            (Event::OfferDraw, None) => self.takes_a_move().map(|()| Act::Ask(Request::Draw))?,
            (Event::OfferDraw, Some(_)) => Act::Ask(Request::Draw),
            (Event::Undo, Some(_)) => Act::Ask(Request::Undo),
            (Event::Rematch, Some(_)) => Act::Ask(Request::Rematch),
            (&Event::Answer(yes), _) => Act::Answer(yes),
            (Event::Withdraw, _) => Act::Withdraw,
            (Event::Resign, _) => Act::Resign,
            (Event::Thought(analysis), _) => return self.decision(analysis),
            _ => return Ok(None),
        };
        self.reaches_the_other()?;
        Ok(Some((speaker.ok_or(Refusal::NotYourTurn)?, act)))
    }

    fn decision(&self, analysis: &Analysis) -> Result<Option<(Color, Act)>, Refusal> {
        let topic = self.question().ok_or(Refusal::NotYourTurn)?.topic;
        let computer = self.offer().map_or(self.turn(), |offer| !offer.by);
        let act = match topic {
            Topic::Move(_) | Topic::EngineMove(..) => {
                Act::Move(analysis.best().ok_or(Refusal::GameOver)?)
            }
            Topic::Draw => Act::Answer(accepts_draw(&self.table, computer, analysis)),
            Topic::Hint => return Ok(None),
        };
        Ok(Some((computer, act)))
    }

    /// Makes a change, and adds the end of the game to its effects if it has brought that.
    pub(super) fn judging(&mut self, change: impl FnOnce(&mut Self) -> Handled) -> Handled {
        let was_over = self.is_over();
        let mut effects = change(self)?;
        if let Some(outcome) = self.table.outcome().filter(|_| !was_over) {
            self.aside = Aside::Nothing;
            effects.push(Effect::Ended(outcome));
            if !std::mem::replace(&mut self.heading.decided, true) {
                effects.push(Effect::Decided);
            }
        }
        Ok(effects)
    }

    /// As far as the last thing that a person did. A result that was declared is only withdrawn.
    fn undo(&mut self) -> Handled {
        let is_declared = self.table.is_declared() && self.mode.speaker(self.turn()).is_some();
        let withdrawal = is_declared.then_some(WayBack {
            plies: 0,
            choices_kept: None,
        });
        let way = withdrawal.or_else(|| self.way_back(|color| self.mode.is_here(color)));
        let effects = self.take_back(way.ok_or(Refusal::NothingToUndo)?);
        self.mode.refresh(self.table.start().rule());
        Ok(effects)
    }

    /// Goes forward to a person's next turn.
    fn redo(&mut self) -> Handled {
        if !self.table.can_redo() {
            return Err(Refusal::NothingToRedo);
        }
        self.takes_a_move()?;
        self.aside = Aside::Nothing;
        let mut effects = Vec::new();
        while let Some(played) = self.table.redo() {
            effects.push(Effect::Played(played));
            if self.mode.is_here(self.table.to_move()) {
                break;
            }
        }
        Ok(effects)
    }

    fn want_a_hint(&mut self) -> Handled {
        self.takes_a_move()?;
        if self.opening().is_some() {
            return Err(Refusal::NoHintYet);
        }
        self.aside = Aside::HintWanted;
        Ok(Vec::new())
    }

    fn show_a_hint(&mut self, analysis: Analysis) -> Vec<Effect> {
        self.aside = Aside::Hint(analysis.lines);
        self.heading.aids.insert(Aid::Hint);
        vec![Effect::Hinted]
    }

    fn claim(&mut self) -> Handled {
        let long_gone = Presence::Absent {
            claimable_in: Duration::ZERO,
        };
        match self.mode.remote() {
            _ if self.is_over() => Err(Refusal::GameOver),
            Some(remote) if remote.presence == long_gone && self.table.plies() > 0 => {
                Ok(self.declare(Outcome::Win(!remote.color, WinBy::Absence)))
            }
            _ => Err(Refusal::NothingToClaim),
        }
    }

    fn forfeit(&mut self) -> Handled {
        match self.question().map(|question| question.topic) {
            Some(Topic::EngineMove(..)) => {
                Ok(self.declare(Outcome::Win(!self.turn(), WinBy::Forfeit)))
            }
            _ => Err(Refusal::NotYourTurn),
        }
    }

    fn change_skill(&mut self, skill: Skill) -> Handled {
        let old = self.mode.opposing_skill().ok_or(Refusal::NoComputer)?;
        let skill = skill.within(self.table.start().rule());
        if self.is_over() {
            return Err(Refusal::GameOver);
        } else if skill == old {
            return Ok(Vec::new());
        }
        self.mode.change_skill(skill);
        if self.table.plies() > 0 {
            self.heading.aids.insert(Aid::SkillChange);
        }
        Ok(vec![Effect::SkillChanged(skill)])
    }

    fn pass(&mut self, time: Duration) -> Handled {
        if !self.is_over() {
            self.set_thinking(self.table.thinking() + time);
        }
        if !self.is_over() && self.is_out_of_time() {
            return self.carry_out(self.table.to_move(), Act::Timeout);
        }
        Ok(Vec::new())
    }

    pub fn is_out_of_time(&self) -> bool {
        self.allowance()
            .is_some_and(|allowed| self.table.thinking() >= allowed)
    }
}
