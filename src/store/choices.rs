//! What was last chosen in the start dialog.

use std::collections::BTreeMap;

use crate::record::{Name, Record, Seat, Skill, TimeControl};
use crate::rules::gomoku::USUAL_SIZE;
use crate::rules::gomoku::opening::{OpeningRule, SMALLEST_SIZE};
use crate::rules::{ByColor, Coded, Color, GameKind, Rule};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choices {
    pub rule: Rule,
    pub opponent: Opponent,
    /// `None` until a game has been played under one.
    pub names: [Option<Name>; 2],
    pub size: u8,
    pub first: Color,
    pub clock: Option<TimeControl>,
    pub middle_game: bool,
    pub opening: Option<OpeningRule>,
    pub venture: Venture,
    /// The other engine that was last played against.
    pub engine: Option<Name>,
    /// Who last played while the user watched, black first.
    pub watched: [Seat; 2],
    /// As typed. Nothing stands for the public relays.
    pub relay: String,
    /// These two are remembered for each game.
    pub skills: BTreeMap<GameKind, Skill>,
    pub sides: BTreeMap<GameKind, Sides>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opponent {
    Computer,
    Person,
    Network,
    Engine,
    /// Two computer players, and the user watches.
    Watch,
}

impl Coded for Opponent {
    const CODES: &[(Self, &str)] = &[
        (Self::Computer, "computer"),
        (Self::Person, "person"),
        (Self::Network, "network"),
        (Self::Engine, "engine"),
        (Self::Watch, "watch"),
    ];
}

impl Opponent {
    /// Other engines play Gomoku only.
    pub fn offered(rule: Rule) -> impl Iterator<Item = Self> {
        Self::all().filter(move |&opponent| opponent != Self::Engine || !rule.is_watermelon())
    }
}

/// How a game over the network comes about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Venture {
    Host,
    Invite,
    Join,
}

impl Coded for Venture {
    const CODES: &[(Self, &str)] = &[
        (Self::Host, "host"),
        (Self::Invite, "invite"),
        (Self::Join, "join"),
    ];
}

/// Who takes black, or in some games, who starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sides {
    FirstPlayer,
    Opponent,
    Lot,
    /// Whoever wins at rock-paper-scissors starts.
    Toss,
}

impl Coded for Sides {
    const CODES: &[(Self, &str)] = &[
        (Self::FirstPlayer, "first-player"),
        (Self::Opponent, "opponent"),
        (Self::Lot, "lot"),
        (Self::Toss, "toss"),
    ];
}

impl Sides {
    /// The ways that a game offers, the usual one first.
    pub fn offered(rule: Rule) -> [Self; 3] {
        match rule {
            Rule::Watermelon => [Self::Toss, Self::FirstPlayer, Self::Opponent],
            _ => [Self::FirstPlayer, Self::Opponent, Self::Lot],
        }
    }

    pub fn is_about_starting(rule: Rule) -> bool {
        Self::offered(rule).contains(&Self::Toss)
    }

    pub fn is_by_chance(self) -> bool {
        matches!(self, Self::Lot | Self::Toss)
    }
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            rule: Rule::Freestyle,
            opponent: Opponent::Computer,
            names: [None, None],
            size: USUAL_SIZE,
            first: Color::Black,
            clock: None,
            middle_game: false,
            opening: None,
            venture: Venture::Host,
            engine: None,
            watched: [Skill::Expert, Skill::Expert].map(Seat::computer),
            relay: String::new(),
            skills: BTreeMap::new(),
            sides: BTreeMap::new(),
        }
    }
}

impl Choices {
    pub fn skill(&self) -> Skill {
        let skill = self.skills.get(&self.rule.kind()).copied();
        skill.unwrap_or(Skill::Beginner).within(self.rule)
    }

    /// Only where the game and the board have room for it.
    pub fn opening(&self) -> Option<OpeningRule> {
        self.opening.filter(|_| self.allows_an_opening())
    }

    pub fn allows_an_opening(&self) -> bool {
        !self.rule.is_watermelon() && self.size >= SMALLEST_SIZE && !self.has_an_engine()
    }

    /// Black under an opening rule, and with another engine, which tells its colour by the stones.
    pub fn first(&self) -> Color {
        if self.opening().is_some() || self.has_an_engine() {
            Color::Black
        } else {
            self.first
        }
    }

    /// The first player and the opponent. `usual_names` stand in for names that were never typed.
    pub fn players(&self, usual_names: [Name; 2]) -> [Seat; 2] {
        let person = |player: usize| {
            Seat::Person(
                self.names[player]
                    .clone()
                    .or(Some(usual_names[player].clone())),
            )
        };
        let opponent = match self.opponent {
            Opponent::Computer => Seat::computer(self.skill()),
            Opponent::Person => person(1),
            Opponent::Network => Seat::Person(None),
            Opponent::Engine => self.engine.clone().map_or(Seat::Person(None), Seat::Engine),
            Opponent::Watch => return self.watched.clone(),
        };
        [person(0), opponent]
    }

    /// Gives a record that names no players to the ones last chosen, with the person to move.
    pub fn seat_if_empty(mut self, record: &mut Record, usual_names: [Name; 2]) {
        self.rule = record.start.rule();
        let has_no_engine = self.engine.is_none() || self.rule.is_watermelon();
        if self.opponent == Opponent::Watch || self.opponent == Opponent::Engine && has_no_engine {
            self.opponent = Opponent::Computer;
        }
        if !record.is_seated() {
            let [person, opponent] = self.players(usual_names);
            record.reseat(ByColor::seen_by(record.end().to_move(), person, opponent));
        }
    }

    pub fn has_an_engine(&self) -> bool {
        match self.opponent {
            Opponent::Watch => self.watched.iter().any(|seat| seat.engine().is_some()),
            opponent => opponent == Opponent::Engine,
        }
    }

    pub fn sides(&self) -> Sides {
        if self.opponent == Opponent::Watch {
            return Sides::FirstPlayer;
        }
        let offered = Sides::offered(self.rule);
        let sides = self
            .sides
            .get(&self.rule.kind())
            .filter(|sides| offered.contains(sides));
        *sides.unwrap_or(&offered[0])
    }
}
