//! The flow of one game: turns, offers, hints and clocks.

use std::time::Duration;

use super::question::accepts_draw;
use super::{Effect, Event, Mode, Question, Refusal, Table, Topic};
use crate::engine::{Analysis, Limits, Line};
use crate::record::{Aid, Heading, Name, Record, Skill};
use crate::rules::{Color, DrawBy, Move, Outcome, WinBy};

type Handled = Result<Vec<Effect>, Refusal>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    table: Table,
    mode: Mode,
    heading: Heading,
    aside: Aside,
}

/// What the side to move has asked for instead of moving. It lapses when the board changes.
#[derive(Clone, Debug, PartialEq)]
enum Aside {
    Nothing,
    HintWanted,
    Hint(Vec<Line>),
    DrawOffer,
}

impl Game {
    /// Goes on from where the record ends.
    pub fn new(record: &Record) -> Self {
        let mut game = Self {
            table: Table::new(record),
            mode: Mode::new(record.seats.clone()),
            heading: record.heading.clone(),
            aside: Aside::Nothing,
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

    pub fn time_left(&self, color: Color) -> Option<Duration> {
        Some(self.table.time_left(color, self.heading.clock?))
    }

    /// The hinted moves, best first.
    pub fn hint(&self) -> &[Line] {
        match &self.aside {
            Aside::Hint(lines) => lines,
            _ => &[],
        }
    }

    /// The side of a person at this screen who has a draw offer to answer.
    pub fn must_answer(&self) -> Option<Color> {
        let other = !self.table.to_move();
        (self.aside == Aside::DrawOffer && self.mode.is_here(other)).then_some(other)
    }

    /// Whether a person at this screen may move now, and if not, why.
    pub fn takes_a_move(&self) -> Result<(), Refusal> {
        if self.is_over() {
            Err(Refusal::GameOver)
        } else if !self.mode.is_here(self.table.to_move()) {
            Err(Refusal::NotYourTurn)
        } else if self.aside == Aside::DrawOffer {
            Err(Refusal::OfferOpen)
        } else {
            Ok(())
        }
    }

    /// Whether [`Self::handle`] would take the event.
    pub fn allows(&self, event: Event) -> bool {
        self.clone().handle(event).is_ok()
    }

    /// What the engine should be thinking about, if anything.
    pub fn question(&self) -> Option<Question> {
        let mover = self.table.to_move();
        let topic = match (self.mode.computer(mover), &self.aside) {
            _ if self.is_over() => return None,
            (Some(skill), _) => Topic::Move(skill),
            (None, Aside::HintWanted) => Topic::Hint,
            (None, Aside::DrawOffer) if self.mode.computer(!mover).is_some() => Topic::Draw,
            (None, _) => return None,
        };
        let position = self.table.position().clone();
        Some(Question { topic, position })
    }

    pub fn limits_for(&self, question: &Question) -> Limits {
        question.limits(&self.table, self.heading.clock)
    }

    /// Follows a change of name in the statistics.
    pub fn rename(&mut self, old: &Name, new: &Name) {
        self.mode.rename(old, new);
    }

    /// A refused event changes nothing.
    pub fn handle(&mut self, event: Event) -> Handled {
        let was_over = self.is_over();
        let mut effects = match event {
            Event::Move(mv) => self.takes_a_move().and_then(|()| self.play(mv)),
            Event::Undo => self.undo(),
            Event::Redo => self.redo(),
            Event::Hint => self.ask(Aside::HintWanted, Vec::new()),
            Event::OfferDraw => {
                let offered = Effect::DrawOffered(self.table.to_move());
                self.ask(Aside::DrawOffer, vec![offered])
            }
            Event::Answer(yes) => {
                self.must_answer().ok_or(Refusal::NoOffer)?;
                Ok(self.answer(yes))
            }
            Event::Resign => self.resign(),
            Event::ChangeSkill(skill) => self.change_skill(skill),
            Event::TimePassed(time) => Ok(self.pass(time)),
            Event::Thought(analysis) => self.heed(analysis),
        }?;
        if let Some(outcome) = self.table.outcome().filter(|_| !was_over) {
            self.aside = Aside::Nothing;
            effects.push(Effect::Ended(outcome));
            if !std::mem::replace(&mut self.heading.decided, true) {
                effects.push(Effect::Decided);
            }
        }
        Ok(effects)
    }

    fn play(&mut self, mv: Move) -> Handled {
        let played = self.table.play(mv).map_err(Refusal::Illegal)?;
        self.aside = Aside::Nothing;
        Ok(vec![Effect::Played(played)])
    }

    fn undo(&mut self) -> Handled {
        let plies = self.mode.plies_to_undo(&self.table);
        self.table.take_back(plies.ok_or(Refusal::NothingToUndo)?);
        self.mode.refresh(self.table.start().rule());
        self.aside = Aside::Nothing;
        self.heading.aids.insert(Aid::Undo);
        Ok(vec![Effect::TakenBack])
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

    fn ask(&mut self, aside: Aside, effects: Vec<Effect>) -> Handled {
        self.takes_a_move()?;
        self.aside = aside;
        Ok(effects)
    }

    fn answer(&mut self, accepts: bool) -> Vec<Effect> {
        self.aside = Aside::Nothing;
        if accepts {
            self.table.declare(Outcome::Draw(DrawBy::Agreement));
            return Vec::new();
        }
        vec![Effect::DrawDeclined(!self.table.to_move())]
    }

    fn resign(&mut self) -> Handled {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let loser = self
            .must_answer()
            .or(self.mode.speaker(self.table.to_move()));
        let winner = !loser.ok_or(Refusal::NotYourTurn)?;
        self.table.declare(Outcome::Win(winner, WinBy::Resignation));
        Ok(Vec::new())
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

    fn pass(&mut self, time: Duration) -> Vec<Effect> {
        let mover = self.table.to_move();
        match self.time_left(mover) {
            _ if self.is_over() => {}
            Some(left) if time >= left => {
                self.table.spend(left);
                self.table.declare(Outcome::Win(!mover, WinBy::Time));
            }
            _ => self.table.spend(time),
        }
        Vec::new()
    }

    fn heed(&mut self, analysis: Analysis) -> Handled {
        match self.question().ok_or(Refusal::NotYourTurn)?.topic {
            Topic::Move(_) => self.play(analysis.best().ok_or(Refusal::GameOver)?),
            Topic::Draw => Ok(self.answer(accepts_draw(&self.table, &analysis))),
            Topic::Hint => {
                self.aside = Aside::Hint(analysis.lines);
                self.heading.aids.insert(Aid::Hint);
                Ok(vec![Effect::Hinted])
            }
        }
    }
}
