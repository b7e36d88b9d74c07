//! The start dialog: what to play, and against whom.

mod view;

use crate::host::Plan;
use crate::record::{Name, Record, Seat, Skill, TimeControl};
use crate::rules::gomoku::opening::OpeningRule;
use crate::rules::{Color, Rule};
use crate::store::{Choices, Opponent, Sides, Venture};
use crate::text::Language;

pub struct Start {
    choices: Choices,
    /// As typed. Until then a name follows the language.
    names: [Option<String>; 2],
    shows_more: bool,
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
    pub fn new(choices: &Choices) -> Self {
        Self {
            names: choices
                .names
                .each_ref()
                .map(|name| name.as_ref().map(Name::to_string)),
            choices: choices.clone(),
            shows_more: false,
            origin: None,
        }
    }

    pub fn from(choices: &Choices, origin: Record) -> Self {
        let choices = Choices {
            rule: origin.start.rule(),
            ..choices.clone()
        };
        Self {
            origin: Some(origin.into()),
            ..Self::new(&choices)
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
        }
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
        };
        [Seat::Person(self.name(0, language)), opponent]
    }

    /// A guest chooses nothing but a name.
    fn is_joining(&self) -> bool {
        self.choices.opponent == Opponent::Network && self.choices.venture == Venture::Join
    }

    /// Two players of one name would be one player to the statistics.
    pub fn shared_name(&self, language: Language) -> Option<Name> {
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
