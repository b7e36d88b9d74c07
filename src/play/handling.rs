//! How a game takes each event.

use std::time::Duration;

use super::opening::WayBack;
use super::question::accepts_draw;
use super::table::Aside;
use super::{Act, Effect, Event, Game, GameMut, Mode, Presence, Refusal, Remote, Request, Topic};
use crate::engine::Analysis;
use crate::record::{Aid, Name, Seat, Skill};
use crate::rules::{ByColor, Color, Outcome, WinBy};

pub(super) type Handled = Result<Vec<Effect>, Refusal>;

impl GameMut<'_> {
    /// A refused event changes nothing.
    pub fn handle(&mut self, event: Event) -> Handled {
        if let Some((by, act)) = self.act_in(&event)? {
            if self.mode.remote().is_none() {
                return self.act(by, act);
            }
            // Over the network an act takes effect when it is in the shared log.
            self.cloned().as_mut().act(by, act)?;
            return Ok(vec![Effect::Send(act)]);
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

    pub fn replace(&mut self, game: Game) {
        (*self.board, *self.mode, *self.skill) = (game.board, game.mode, game.skill);
    }

    pub(super) fn set_seats(&mut self, seats: ByColor<Seat>, remote: Option<Remote>) {
        let (mode, skill) = Mode::new(seats, remote);
        *self.mode = mode;
        *self.skill = skill.unwrap_or(*self.skill);
    }

    fn map_seats(&mut self, change: impl Fn(&Seat) -> Option<Seat>) {
        let seats = self.seats();
        let changed = |color| change(&seats[color]).unwrap_or_else(|| seats[color].clone());
        self.set_seats(ByColor::from_fn(changed), self.mode.remote());
    }

    /// A file may name an earlier revision of a skill, or a skill that this game lacks.
    pub(super) fn seat_current_revisions(&mut self) {
        let rule = self.board.start().rule();
        self.map_seats(|seat| Some(Seat::computer(seat.skill()?.within(rule))));
    }

    /// Follows a change of name in the statistics.
    pub fn rename(&mut self, old: &Name, new: &Name) {
        self.map_seats(|seat| (seat.name() == Some(old)).then(|| Seat::Person(Some(new.clone()))));
    }

    pub fn set_remote(&mut self, remote: Remote) {
        self.set_seats(self.seats(), Some(remote));
    }

    /// Sets the time used on this move, as far as the clock allows.
    pub fn set_thinking(&mut self, time: Duration) {
        if self.opening().is_none() {
            let allowed = self.allowance().unwrap_or(time);
            self.board.set_thinking(time.min(allowed));
        }
    }

    pub fn note_aid(&mut self, aid: Aid) {
        if !self.is_over() {
            self.board.heading.aids.insert(aid);
        }
    }

    /// The act that an event amounts to, and whose it is. `None` if it concerns this screen alone.
    fn act_in(&self, event: &Event) -> Result<Option<(Color, Act)>, Refusal> {
        let (mover, remote) = (self.turn(), self.mode.remote());

        let act = match (event, remote) {
            (&Event::Move(mv), _) => match self
                .takes_a_move()
                .map(|()| self.board.position().foul(mv))?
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
            (Event::OfferDraw, None) if self.seats()[!mover].engine().is_some() => {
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
        Ok(Some((self.speaker().ok_or(Refusal::NotYourTurn)?, act)))
    }

    fn decision(&self, analysis: &Analysis) -> Result<Option<(Color, Act)>, Refusal> {
        let topic = self.question().ok_or(Refusal::NotYourTurn)?.topic;
        let computer = self.offer().map_or(self.turn(), |offer| !offer.by);
        let act = match topic {
            Topic::Move(_) | Topic::EngineMove(..) => {
                Act::Move(analysis.best().ok_or(Refusal::GameOver)?)
            }
            Topic::Draw => Act::Answer(accepts_draw(self.board, computer, analysis)),
            Topic::Hint => return Ok(None),
        };
        Ok(Some((computer, act)))
    }

    /// Makes a change, and adds the end of the game to its effects if it has brought that.
    pub(super) fn judging(&mut self, change: impl FnOnce(&mut Self) -> Handled) -> Handled {
        let was_over = self.is_over();
        let mut effects = change(self)?;
        if let Some(outcome) = self.board.outcome().filter(|_| !was_over) {
            self.board.aside = Aside::Nothing;
            effects.push(Effect::Ended(outcome));
            if !std::mem::replace(&mut self.board.heading.decided, true) {
                effects.push(Effect::Decided);
            }
        }
        Ok(effects)
    }

    /// As far as the last thing that a person did. A result that was declared is only withdrawn.
    fn undo(&mut self) -> Handled {
        let is_declared = self.board.is_declared() && self.mode.speaker(self.turn()).is_some();
        let withdrawal = is_declared.then_some(WayBack {
            plies: 0,
            choices_kept: None,
        });
        let way = withdrawal.or_else(|| self.way_back(|color| self.mode.is_here(color)));
        let effects = self.take_back(way.ok_or(Refusal::NothingToUndo)?);
        self.seat_current_revisions();
        Ok(effects)
    }

    /// Goes forward to a person's next turn.
    fn redo(&mut self) -> Handled {
        if !self.board.can_redo() {
            return Err(Refusal::NothingToRedo);
        }
        self.takes_a_move()?;
        self.board.aside = Aside::Nothing;
        let mut effects = Vec::new();
        while let Some(played) = self.board.redo() {
            effects.push(Effect::Played(played));
            if self.mode.is_here(self.board.to_move()) {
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
        self.board.aside = Aside::HintWanted;
        Ok(Vec::new())
    }

    fn show_a_hint(&mut self, analysis: Analysis) -> Vec<Effect> {
        self.board.aside = Aside::Hint(analysis.lines);
        self.board.heading.aids.insert(Aid::Hint);
        vec![Effect::Hinted]
    }

    fn claim(&mut self) -> Handled {
        let long_gone = Presence::Absent {
            claimable_in: Duration::ZERO,
        };
        match self.mode.remote() {
            _ if self.is_over() => Err(Refusal::GameOver),
            Some(remote) if remote.presence == long_gone && self.board.plies() > 0 => {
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
        let old = self.opposing_skill().ok_or(Refusal::NoComputer)?;
        let skill = skill.within(self.board.start().rule());
        if self.is_over() {
            return Err(Refusal::GameOver);
        } else if skill == old {
            return Ok(Vec::new());
        }
        self.map_seats(|seat| seat.skill().map(|_| Seat::computer(skill)));
        if self.board.plies() > 0 {
            self.board.heading.aids.insert(Aid::SkillChange);
        }
        Ok(vec![Effect::SkillChanged(skill)])
    }

    fn pass(&mut self, time: Duration) -> Handled {
        if !self.is_over() {
            self.set_thinking(self.board.thinking() + time);
        }
        if !self.is_over() && self.is_out_of_time() {
            return self.carry_out(self.board.to_move(), Act::Timeout);
        }
        Ok(Vec::new())
    }
}
