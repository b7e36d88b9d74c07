//! What was last chosen in the start dialog.

use std::collections::BTreeMap;

use crate::record::{PlayerName, Record, Seat, Skill, TimeControl};
use crate::rules::gomoku::DEFAULT_SIZE;
use crate::rules::gomoku::opening::{MIN_OPENING_SIZE, OpeningRule};
use crate::rules::{ByColor, Coded, Color, GameKind, Rule, coded_enum};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NewGameOptions {
    pub rule: Rule,
    pub opponent: OpponentKind,
    /// The two people's names, each `None` until a player has been chosen or has played.
    pub names: [Option<PlayerName>; 2],
    pub size: u8,
    pub first: Color,
    pub clock: Option<TimeControl>,
    /// The opponent's time for the game, if it differs.
    pub opponent_total: Option<std::time::Duration>,
    pub middle_game: bool,
    pub opening: Option<OpeningRule>,
    pub connect_mode: ConnectMode,
    /// The external engine that was last played against.
    pub engine: Option<PlayerName>,
    /// Who last played while the user watched, black first.
    pub watched: [Seat; 2],
    /// The relay's address as typed. Empty means the public relays.
    pub relay: String,
    /// The skill and the choice of sides are remembered for each kind of game.
    pub skills: BTreeMap<GameKind, Skill>,
    pub sides: BTreeMap<GameKind, SideChoice>,
}

coded_enum! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum OpponentKind {
        Computer = "computer",
        Person = "person",
        Network = "network",
        Engine = "engine",
        /// Two computer players, and the user watches.
        Watch = "watch",
    }
}

impl OpponentKind {
    /// External engines play Gomoku only.
    pub fn available_for_rule(rule: Rule) -> impl Iterator<Item = Self> {
        Self::all().filter(move |&opponent| opponent != Self::Engine || !rule.is_watermelon())
    }
}

coded_enum! {
    /// How a network game is connected.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum ConnectMode {
        Host = "host",
        Invite = "invite",
        Join = "join",
    }
}

coded_enum! {
    /// Who takes black, or in some games, who starts.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum SideChoice {
        FirstPlayer = "first-player",
        Opponent = "opponent",
        Random = "lot",
        /// Whoever wins at rock-paper-scissors starts.
        Toss = "toss",
    }
}

impl SideChoice {
    /// The choices that a game offers, the default first.
    pub fn available(rule: Rule) -> [Self; 3] {
        match rule {
            Rule::Watermelon => [Self::Toss, Self::FirstPlayer, Self::Opponent],
            _ => [Self::FirstPlayer, Self::Opponent, Self::Random],
        }
    }

    pub fn decides_who_starts(rule: Rule) -> bool {
        Self::available(rule).contains(&Self::Toss)
    }
}

impl Default for NewGameOptions {
    fn default() -> Self {
        Self {
            rule: Rule::Freestyle,
            opponent: OpponentKind::Computer,
            names: [None, None],
            size: DEFAULT_SIZE,
            first: Color::Black,
            clock: None,
            opponent_total: None,
            middle_game: false,
            opening: None,
            connect_mode: ConnectMode::Host,
            engine: None,
            watched: [Skill::Expert, Skill::Expert].map(Seat::computer),
            relay: String::new(),
            skills: BTreeMap::new(),
            sides: BTreeMap::new(),
        }
    }
}

impl NewGameOptions {
    pub fn skill(&self) -> Skill {
        let skill = self.skills.get(&self.rule.kind());
        let skill = skill.unwrap_or(&Skill::Beginner);
        skill.round_down_to_available(self.rule)
    }

    /// The chosen opening rule, if the other options allow one.
    pub fn opening_rule(&self) -> Option<OpeningRule> {
        self.opening.filter(|&rule| self.allows_opening(rule))
    }

    pub fn allows_opening(&self, opening: OpeningRule) -> bool {
        !self.rule.is_watermelon()
            && self.size >= MIN_OPENING_SIZE
            && (opening == OpeningRule::Swap2 || !self.has_external_engine())
    }

    /// The side that moves first. It is always black under an opening rule, and with an external
    /// engine, which infers its colour from the stones.
    pub fn first_to_move(&self) -> Color {
        if self.opening_rule().is_some() || self.has_external_engine() {
            Color::Black
        } else {
            self.first
        }
    }

    /// The two people, who are never the same. `default_names` stand in until one is chosen.
    pub fn people(&self, default_names: [PlayerName; 2]) -> [PlayerName; 2] {
        let is_free = |name: &PlayerName| !self.names.contains(&Some(name.clone()));
        let mut free = default_names
            .into_iter()
            .filter(is_free)
            .collect::<Vec<_>>();
        let first = self.names[0].clone().unwrap_or_else(|| free.remove(0));
        [
            first,
            self.names[1]
                .clone()
                .unwrap_or_else(|| free.remove(free.len() - 1)),
        ]
    }

    /// The first player and the opponent.
    pub fn players(&self, default_names: [PlayerName; 2]) -> [Seat; 2] {
        let people = self.people(default_names);
        let person = |player: usize| Seat::Person(Some(people[player].clone()));
        let opponent = match self.opponent {
            OpponentKind::Computer => Seat::computer(self.skill()),
            OpponentKind::Person => person(1),
            OpponentKind::Network => Seat::Person(None),
            OpponentKind::Engine => self.engine.clone().map_or(Seat::Person(None), Seat::Engine),
            OpponentKind::Watch => return self.watched.clone(),
        };
        [person(0), opponent]
    }

    /// Seats the last chosen players in a record that names none, with the person to move.
    pub fn fill_seats_of_anonymous_record(
        mut self,
        record: &mut Record,
        default_names: [PlayerName; 2],
    ) {
        self.rule = record.start.rule();
        let has_no_engine = self.engine.is_none() || self.rule.is_watermelon();
        if self.opponent == OpponentKind::Watch
            || self.opponent == OpponentKind::Engine && has_no_engine
        {
            self.opponent = OpponentKind::Computer;
        }
        if !record.has_identified_player() {
            let [person, opponent] = self.players(default_names);
            record.set_players(ByColor::from_own_and_other(
                record.end().to_move(),
                person,
                opponent,
            ));
        }
    }

    pub fn has_external_engine(&self) -> bool {
        match self.opponent {
            OpponentKind::Watch => self.watched.iter().any(|seat| seat.engine_name().is_some()),
            opponent => opponent == OpponentKind::Engine,
        }
    }

    pub fn side_choice(&self) -> SideChoice {
        if self.opponent == OpponentKind::Watch {
            return SideChoice::FirstPlayer;
        }
        let available = SideChoice::available(self.rule);
        match self.sides.get(&self.rule.kind()) {
            Some(chosen) if available.contains(chosen) => *chosen,
            _ => available[0],
        }
    }
}
