//! The start dialog: what to play, and against whom.

mod players;
mod view;

use crate::host::Plan;
use crate::record::{Name, Record, Seat, Skill, TimeControl};
use crate::rules::gomoku::opening::OpeningRule;
use crate::rules::{Color, Rule};
use crate::store::{Choices, Opponent, Settings, Sides, Venture};
use crate::text::Language;

pub struct Start {
    choices: Choices,
    /// As typed. Until then a name follows the language.
    names: [Option<String>; 2],
    engines: Vec<Name>,
    /// For each game in which the first player has a rating.
    pub suggestions: Vec<(Rule, Skill)>,
    shows_more: bool,
    /// Nobody has played here yet.
    is_first: bool,
    /// A game to go on from, which settles the rule and the board.
    origin: Option<Box<Record>>,
}

#[derive(Clone, Debug)]
pub enum Message {
    Game(Rule),
    Rule(Rule),
    Opponent(Opponent),
    Venture(Venture),
    Skill(Skill),
    Engine(Name),
    AddEngine,
    Watched(usize, Seat),
    Sides(Sides),
    Name(usize, String),
    More,
    Size(u8),
    First(Color),
    Clock(Option<TimeControl>),
    MiddleGame(bool),
    Opening(Option<OpeningRule>),
}

impl Start {
    pub fn new(settings: &Settings) -> Self {
        let mut start = Self {
            names: settings
                .choices
                .names
                .each_ref()
                .map(|name| name.as_ref().map(Name::to_string)),
            choices: settings.choices.clone(),
            engines: Vec::new(),
            suggestions: Vec::new(),
            shows_more: false,
            is_first: settings.choices.names[0].is_none(),
            origin: None,
        };
        start.take_engines(settings, None);
        if start.engines.is_empty() && start.choices.opponent == Opponent::Engine {
            start.choices.opponent = Opponent::Computer;
        }
        start
    }

    pub fn from(settings: &Settings, origin: Record) -> Self {
        let mut start = Self::new(settings);
        start.update(Message::Rule(origin.start.rule()));
        Self {
            origin: Some(origin.into()),
            ..start
        }
    }

    /// For a game under this rule in which the user takes part.
    pub fn for_a_person(mut self, rule: Rule) -> Self {
        if self.choices.opponent == Opponent::Watch {
            self.choices.opponent = Opponent::Computer;
        }
        self.update(Message::Rule(rule));
        self
    }

    /// Follows a change in the engines. One that was just `added` is chosen.
    pub fn take_engines(&mut self, settings: &Settings, added: Option<Name>) {
        self.engines = settings.engines.keys().cloned().collect();
        match added {
            Some(name) if self.choices.opponent == Opponent::Watch => {
                let side = usize::from(self.choices.watched[0].engine().is_some());
                self.choices.watched[side] = Seat::Engine(name);
            }
            added => self.choices.engine = added.or(self.choices.engine.take()),
        }
        self.keep_to_what_there_is();
    }

    /// Those who can play while the user watches.
    fn contestants(&self) -> Vec<Seat> {
        let skills = Skill::offered(self.choices.rule)
            .iter()
            .copied()
            .map(Seat::computer);
        let engines = self.engines.iter().filter(|_| !self.choices.rule.slides());
        skills.chain(engines.cloned().map(Seat::Engine)).collect()
    }

    fn keep_to_what_there_is(&mut self) {
        let (contestants, choices) = (self.contestants(), &mut self.choices);
        for seat in choices
            .watched
            .iter_mut()
            .filter(|seat| !contestants.contains(seat))
        {
            *seat = Seat::computer(seat.skill().unwrap_or(Skill::Expert).within(choices.rule));
        }
        choices.engine = choices
            .engine
            .take()
            .filter(|name| self.engines.contains(name))
            .or(self.engines.first().cloned());
        if !Opponent::offered(choices.rule).any(|offered| offered == choices.opponent) {
            choices.opponent = Opponent::Computer;
        }
    }

    pub fn rule(&self) -> Rule {
        self.choices.rule
    }

    pub fn update(&mut self, message: Message) {
        let choices = &mut self.choices;
        match message {
            Message::Game(game) if game == choices.rule.game() || self.origin.is_some() => {}
            Message::Game(rule) | Message::Rule(rule) => choices.rule = rule,
            Message::Opponent(opponent) => choices.opponent = opponent,
            Message::Venture(venture) => choices.venture = venture,
            Message::Skill(skill) => choices.skills.extend([(choices.rule.game(), skill)]),
            Message::Sides(sides) => choices.sides.extend([(choices.rule.game(), sides)]),
            Message::Name(player, name) => {
                self.names[player] = Some(name.chars().take(Name::LONGEST).collect())
            }
            Message::More => self.shows_more = !self.shows_more,
            Message::Size(size) => choices.size = size,
            Message::First(color) => choices.first = color,
            Message::Clock(clock) => choices.clock = clock,
            Message::Opening(rule) => choices.opening = rule,
            Message::MiddleGame(on) => choices.middle_game = on,
            Message::Engine(name) => choices.engine = Some(name),
            Message::Watched(side, seat) => choices.watched[side] = seat,
            Message::AddEngine => {}
        }
        self.keep_to_what_there_is();
    }

    fn name(&self, player: usize, language: Language) -> Option<Name> {
        let typed = self.names[player].as_deref().and_then(Name::new);
        typed.or_else(|| Name::new(&language.default_name(player)))
    }

    fn players(&self, language: Language) -> [Seat; 2] {
        let opponent = match self.choices.opponent {
            Opponent::Computer => Seat::computer(self.choices.skill()),
            Opponent::Person => Seat::Person(self.name(1, language)),
            Opponent::Network => Seat::Person(None),
            Opponent::Engine => self
                .choices
                .engine
                .clone()
                .map_or(Seat::Person(None), Seat::Engine),
            Opponent::Watch => return self.choices.watched.clone(),
        };
        [Seat::Person(self.name(0, language)), opponent]
    }

    /// A guest chooses nothing but a name.
    fn is_joining(&self) -> bool {
        self.choices.opponent == Opponent::Network && self.choices.venture == Venture::Join
    }

    pub fn is_complete(&self, language: Language) -> bool {
        self.shared_name(language).is_none() && !self.lacks_an_engine()
    }

    fn suggestion(&self) -> Option<Skill> {
        let found = self
            .suggestions
            .iter()
            .find(|(game, _)| *game == self.choices.rule.game());
        found
            .filter(|_| {
                self.choices.opponent == Opponent::Computer && self.choices.opening().is_none()
            })
            .map(|&(_, skill)| skill)
    }

    fn lacks_an_engine(&self) -> bool {
        self.choices.opponent == Opponent::Engine && self.choices.engine.is_none()
    }

    /// Two players of one name would be one player to the statistics.
    fn shared_name(&self, language: Language) -> Option<Name> {
        let [first, second] = self.players(language);
        first.name().filter(|_| first == second).cloned()
    }

    pub fn plan(&self, language: Language) -> Plan {
        Plan {
            origin: self.origin.clone(),
            ..Plan::new(&self.choices, self.players(language))
        }
    }

    /// To be remembered. A name that has played stays, whatever the language becomes.
    pub fn choices(&self, language: Language) -> Choices {
        let mut choices = self.choices.clone();
        for (name, seat) in choices.names.iter_mut().zip(self.players(language)) {
            *name = seat.name().cloned().or(name.take());
        }
        choices
    }
}
