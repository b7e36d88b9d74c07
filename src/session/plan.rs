//! A game that has been chosen and has yet to begin.

use fastrand::Rng;

use crate::engine;
use crate::play::GameRef;
use crate::record::{Aid, Record, Seat, TimeControl};
use crate::rules::gomoku::opening::{Opening, OpeningRule};
use crate::rules::{ByColor, Color, Position, Rule, Setup};
use crate::store::{Choices, Sides};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plan {
    pub rule: Rule,
    pub size: Option<u8>,
    pub first: Color,
    pub clock: Option<TimeControl>,
    pub middle_game: bool,
    pub opening: Option<OpeningRule>,
    /// A game to go on from, in place of the start that the above describe.
    pub origin: Option<Box<Record>>,
    pub players: [Seat; 2],
    pub sides: Sides,
}

impl Plan {
    pub fn new(choices: &Choices, players: [Seat; 2]) -> Self {
        Self {
            rule: choices.rule,
            size: choices.rule.usual_size().map(|_| choices.size),
            first: choices.first(),
            clock: choices.clock,
            middle_game: choices.middle_game,
            opening: choices.opening(),
            origin: None,
            players,
            sides: choices.sides(),
        }
    }

    /// Another game like this one. Sides that `choices` leaves to chance are left to it again.
    pub fn again(game: GameRef, choices: &Choices) -> Self {
        let (start, seats) = (game.table().start(), game.seats());
        let chosen = chosen_color(start.rule(), start.to_move());
        let by_chance = choices.rule == start.rule() && choices.sides().is_by_chance();
        let leader = game.mode().only_person().filter(|_| by_chance);
        let leader = leader.unwrap_or(chosen);
        Self {
            rule: start.rule(),
            size: start.size(),
            first: start.to_move(),
            clock: game.heading().clock,
            middle_game: !start.is_normal_start(),
            opening: game.heading().opening.as_ref().map(Opening::rule),
            origin: None,
            players: [seats[leader].clone(), seats[!leader].clone()],
            sides: if by_chance {
                choices.sides()
            } else {
                Sides::FirstPlayer
            },
        }
    }

    /// Which player has the chosen side; `None` if they must toss for it.
    pub fn chosen(&self, rng: &mut Rng) -> Option<usize> {
        match self.sides {
            Sides::FirstPlayer => Some(0),
            Sides::Opponent => Some(1),
            Sides::Lot => Some(rng.usize(..2)),
            Sides::Toss => None,
        }
    }

    fn chosen_color(&self) -> Color {
        chosen_color(
            self.rule,
            self.origin
                .as_ref()
                .map_or(self.first, |origin| origin.end().to_move()),
        )
    }

    /// The game for a guest, and the first player's colour in it unless they toss.
    pub fn offer(&self, rng: &mut Rng) -> (Record, Option<Color>) {
        let color = self.chosen_color();
        let side = self.chosen(rng).map(|chosen| [color, !color][chosen]);
        (self.record(0, rng), side)
    }

    pub fn record(&self, chosen: usize, rng: &mut Rng) -> Record {
        let setup = Setup {
            size: self.size,
            to_move: self.first,
            ..Setup::start(self.rule)
        };
        let normal = Position::try_from(&setup).unwrap_or_else(|_| Position::start(self.rule));
        let middle = self.middle_game.then(|| engine::middle_game(&normal, rng));
        let mut record = self
            .origin
            .as_deref()
            .cloned()
            .unwrap_or_else(|| Record::new(middle.flatten().unwrap_or(normal)));
        record
            .heading
            .aids
            .extend(record.turns.first().map(|_| Aid::HeadStart));
        let [own, other] = [chosen, 1 - chosen].map(|player| self.players[player].clone());
        record.seats = ByColor::seen_by(self.chosen_color(), own, other);
        record.heading.clock = self.clock;
        record.heading.opening = self
            .opening
            .filter(|_| self.origin.is_none())
            .and_then(|rule| Opening::new(rule, &record.start));
        record
    }
}

/// Players choose who takes black, or in a game with a toss, who starts.
fn chosen_color(rule: Rule, first: Color) -> Color {
    if Sides::is_about_starting(rule) {
        first
    } else {
        Color::Black
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::Game;
    use crate::record::{Name, Skill};

    fn plan(rule: Rule) -> (Plan, Choices) {
        let choices = Choices {
            rule,
            first: Color::White,
            size: 19,
            ..Choices::default()
        };
        let players = [
            Seat::Person(Name::new("Lin")),
            Seat::computer(Skill::Expert),
        ];
        (Plan::new(&choices, players), choices)
    }

    #[test]
    fn the_chosen_player_takes_black_in_gomoku_and_starts_in_watermelon_chess() {
        for (rule, color) in [
            (Rule::Freestyle, Color::Black),
            (Rule::Watermelon, Color::White),
        ] {
            let record = plan(rule).0.record(1, &mut Rng::with_seed(1));
            assert_eq!(record.seats[color].skill(), Some(Skill::Expert));
            assert_eq!(record.start.to_move(), Color::White);
        }
    }

    #[test]
    fn playing_again_keeps_the_seats_unless_they_were_left_to_chance() {
        let rng = &mut Rng::with_seed(1);
        let (gomoku, choices) = plan(Rule::Freestyle);
        let record = gomoku.record(1, rng);
        let again = Plan::again(Game::new(&record).as_ref(), &choices);
        assert_eq!(again.record(again.chosen(rng).unwrap(), rng), record);

        let (watermelon, choices) = plan(Rule::Watermelon);
        let again = Plan::again(Game::new(&watermelon.record(1, rng)).as_ref(), &choices);
        assert_eq!(again, watermelon);
        assert_eq!(again.chosen(rng), None);
    }
}
