//! Who sits at the table, and so what follows a move and who answers an offer.

use std::time::Duration;

use crate::record::{Name, Seat, Skill};
use crate::rules::{ByColor, Coded, Color, Rule};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mode {
    seats: ByColor<Seat>,
    remote: Option<Remote>,
}

/// A player across the network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Remote {
    pub color: Color,
    pub presence: Presence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    There,
    /// Nothing more can be done until they are heard from.
    Awaited,
    Absent {
        claimable_in: Duration,
    },
}

impl Mode {
    pub fn new(seats: ByColor<Seat>) -> Self {
        Self {
            seats,
            remote: None,
        }
    }

    pub fn remote(&self) -> Option<Remote> {
        self.remote
    }

    pub fn set_remote(&mut self, remote: Remote) {
        self.remote = Some(remote);
    }

    pub fn is_remote(&self, color: Color) -> bool {
        self.remote.is_some_and(|remote| remote.color == color)
    }

    pub fn seats(&self) -> &ByColor<Seat> {
        &self.seats
    }

    /// Whether a person at this screen plays `color`.
    pub fn is_here(&self, color: Color) -> bool {
        matches!(self.seats[color], Seat::Person(_)) && !self.is_remote(color)
    }

    pub fn computer(&self, color: Color) -> Option<Skill> {
        self.seats[color].skill()
    }

    /// The skill of the computer, if it plays against a person.
    pub fn opposing_skill(&self) -> Option<Skill> {
        self.computer(!self.only_person()?)
    }

    /// The side of the person, if just one plays at this screen.
    pub fn only_person(&self) -> Option<Color> {
        Color::all().find(|&color| self.is_here(color) && !self.is_here(!color))
    }

    /// The side for which a word such as "resign" is said.
    pub fn speaker(&self, to_move: Color) -> Option<Color> {
        [to_move, !to_move]
            .into_iter()
            .find(|&color| self.is_here(color))
    }

    /// The players exchange colours.
    pub(super) fn swap(&mut self) {
        self.seats = ByColor::from_fn(|color| self.seats[!color].clone());
        self.remote = self.remote.map(|remote| Remote {
            color: !remote.color,
            ..remote
        });
    }

    pub(super) fn change_skill(&mut self, skill: Skill) {
        if let Some(person) = self.only_person() {
            self.seats[!person] = Seat::computer(skill);
        }
    }

    /// Seats today's computer in place of the one that a file names.
    pub(super) fn refresh(&mut self, rule: Rule) {
        for color in Color::all() {
            if let Some(skill) = self.computer(color) {
                self.seats[color] = Seat::computer(skill.within(rule));
            }
        }
    }

    pub(super) fn rename(&mut self, old: &Name, new: &Name) {
        for color in Color::all() {
            if self.seats[color].name() == Some(old) {
                self.seats[color] = Seat::Person(Some(new.clone()));
            }
        }
    }
}
