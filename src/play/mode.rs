//! Who plays, and so what follows a move and who answers an offer.

use std::time::Duration;

use crate::record::{PlayerName, Seat, Skill};
use crate::rules::{ByColor, Coded, Color};

/// One variant for each kind of opponent.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mode {
    TwoPeople(ByColor<Option<PlayerName>>),
    /// Against the computer, at this revision of the game's skill.
    Computer(LocalPerson, u32),
    /// Against the external engine of this name.
    Engine(LocalPerson, PlayerName),
    Network {
        seats: ByColor<Seat>,
        remote: RemotePlayer,
    },
    /// Two computer players or engines, while the user watches.
    Watch(ByColor<Seat>),
}

/// The person at this screen in a game against a program.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LocalPerson {
    name: Option<PlayerName>,
    color: Color,
}

/// A player across the network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RemotePlayer {
    pub color: Color,
    pub presence: Presence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    Present,
    /// The game is blocked until the remote player answers.
    Awaited,
    Absent {
        claimable_in: Duration,
    },
}

impl Mode {
    /// Also returns the skill, if the mode is [`Self::Computer`].
    pub(super) fn new(seats: ByColor<Seat>, remote: Option<RemotePlayer>) -> (Self, Option<Skill>) {
        if let Some(remote) = remote {
            return (Self::Network { seats, remote }, None);
        }
        let Some(color) = Color::all().find(|&color| seats[color].is_person()) else {
            return (Self::Watch(seats), None);
        };
        let names = ByColor::from_fn(|color| seats[color].name().cloned());
        let name = names[color].clone();
        let person = LocalPerson { name, color };
        match seats[!color].clone() {
            Seat::Person(_) => (Self::TwoPeople(names), None),
            Seat::Computer { skill, revision } => (Self::Computer(person, revision), Some(skill)),
            Seat::Engine(engine) => (Self::Engine(person, engine), None),
        }
    }

    pub(super) fn seats(&self, skill: Skill) -> ByColor<Seat> {
        let against = |LocalPerson { name, color }, opponent| {
            ByColor::from_own_and_other(color, Seat::Person(name), opponent)
        };
        match self.clone() {
            Self::TwoPeople(names) => ByColor::from_fn(|color| Seat::Person(names[color].clone())),
            Self::Computer(person, revision) => against(person, Seat::Computer { skill, revision }),
            Self::Engine(person, engine) => against(person, Seat::Engine(engine)),
            Self::Network { seats, .. } | Self::Watch(seats) => seats,
        }
    }

    pub fn remote(&self) -> Option<RemotePlayer> {
        match self {
            Self::Network { remote, .. } => Some(*remote),
            _ => None,
        }
    }

    pub fn is_remote_side(&self, color: Color) -> bool {
        self.remote().is_some_and(|remote| remote.color == color)
    }

    /// Whether a person at this screen plays `side`.
    pub fn is_local_person(&self, side: Color) -> bool {
        match self {
            Self::TwoPeople(_) => true,
            Self::Computer(person, _) | Self::Engine(person, _) => person.color == side,
            Self::Network { seats, remote } => remote.color != side && seats[side].is_person(),
            Self::Watch(_) => false,
        }
    }

    /// The side of the person, if just one plays at this screen.
    pub fn sole_local_side(&self) -> Option<Color> {
        Color::all().find(|&color| self.is_local_person(color) && !self.is_local_person(!color))
    }
}
