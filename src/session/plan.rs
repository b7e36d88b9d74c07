//! The settings for a new game, and the record that they produce.

use std::time::Duration;

use fastrand::Rng;

use crate::engine::random_middle_game;
use crate::play::GameRef;
use crate::record::{Assist, Record, Seat, Skill, TimeControl};
use crate::rules::gomoku::NamedOpening;
use crate::rules::gomoku::opening::{Opening, OpeningRule};
use crate::rules::{ByColor, Color, Position, Rule, Setup};
use crate::store::{NewGameOptions, SideChoice};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NewGameSpec {
    pub rule: Rule,
    pub size: Option<u8>,
    pub first: Color,
    pub clock: Option<TimeControl>,
    /// The second player's time for the game, if it is not the first's.
    pub opponent_total: Option<Duration>,
    pub middle_game: bool,
    pub opening: Option<OpeningRule>,
    /// The first three stones, if the opening rule has such.
    pub named_opening: Option<NamedOpening>,
    /// A game to go on from, in place of the start that the above describe.
    pub continued_game: Option<Box<Record>>,
    pub players: [Seat; 2],
    pub sides: SideChoice,
}

impl NewGameSpec {
    pub fn new(options: &NewGameOptions, players: [Seat; 2]) -> Self {
        Self {
            rule: options.rule,
            size: options.rule.default_size().map(|_| options.size),
            first: options.first_to_move(),
            clock: options.clock,
            opponent_total: options.opponent_total,
            middle_game: options.middle_game,
            opening: options.opening_rule(),
            named_opening: None,
            continued_game: None,
            players,
            sides: options.side_choice(),
        }
    }

    /// Another game like this one, with the colours swapped.
    pub fn for_rematch(game: GameRef) -> Self {
        let (start, seats) = (game.table().start(), game.seats());
        let chosen = side_choice_color(start.rule(), start.to_move());
        Self {
            rule: start.rule(),
            size: start.size(),
            first: start.to_move(),
            clock: game.metadata().clock_of(!chosen),
            opponent_total: game.metadata().clock_of(chosen).map(|clock| clock.total),
            middle_game: !start.is_normal_start(),
            opening: game.metadata().opening.as_ref().map(Opening::rule),
            named_opening: None,
            continued_game: None,
            players: [seats[!chosen].clone(), seats[chosen].clone()],
            sides: SideChoice::FirstPlayer,
        }
    }

    /// The same game, with the computer at another skill.
    pub fn against(self, skill: Skill) -> Self {
        let players = self
            .players
            .map(|seat| seat.skill().map_or(seat, |_| Seat::computer(skill)));
        Self { players, ..self }
    }

    /// The index of the player who gets [`side_choice_color`]; `None` if they must toss for it.
    pub fn pick_side_choice_winner(&self, rng: &mut Rng) -> Option<usize> {
        match self.sides {
            SideChoice::FirstPlayer => Some(0),
            SideChoice::Opponent => Some(1),
            SideChoice::Random => Some(rng.usize(..2)),
            SideChoice::Toss => None,
        }
    }

    fn side_choice_color(&self) -> Color {
        let continued = self.continued_game.as_ref();
        let first = continued.map_or(self.first, |game| game.end().to_move());
        side_choice_color(self.rule, first)
    }

    /// The game for a guest, and the first player's colour in it unless they toss. Black's clock is
    /// the first player's, as the protocol has it.
    pub fn record_and_host_color(&self, rng: &mut Rng) -> (Record, Option<Color>) {
        let color = self.side_choice_color();
        let side = self
            .pick_side_choice_winner(rng)
            .map(|chosen| [color, !color][chosen]);
        let mut record = self.to_record(0, rng);
        record.set_clocks(self.clock, self.opponent_total);
        (record, side)
    }

    pub fn to_record(&self, chosen: usize, rng: &mut Rng) -> Record {
        let setup = Setup {
            size: self.size,
            to_move: self.first,
            ..Setup::start(self.rule)
        };
        let normal = Position::try_from(&setup).unwrap_or_else(|_| Position::start(self.rule));
        let middle = self.middle_game.then(|| random_middle_game(&normal, rng));
        let mut record = match self.continued_game.as_deref() {
            Some(game) => game.clone(),
            None => Record::new(middle.flatten().unwrap_or(normal)),
        };
        if !record.moves.is_empty() {
            record.metadata.assists.insert(Assist::HeadStart);
        }
        let [own, other] = [chosen, 1 - chosen].map(|player| self.players[player].clone());
        record.seats = ByColor::from_own_and_other(self.side_choice_color(), own, other);
        let opening = self.opening.filter(|_| self.continued_game.is_none());
        record.metadata.opening = opening.and_then(|rule| Opening::new(rule, &record.start));
        if let Some(named) = self.named_opening {
            record.begin_with_named_opening(named);
        }
        record.set_clocks(self.clock, self.opponent_total);
        if (self.side_choice_color() == Color::Black) != (chosen == 0) {
            record.metadata.swap_clocks();
        }
        record
    }
}

/// Players choose who takes black, or in a game with a toss, who starts.
fn side_choice_color(rule: Rule, first: Color) -> Color {
    if SideChoice::decides_who_starts(rule) {
        first
    } else {
        Color::Black
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::Game;

    fn plan(rule: Rule) -> NewGameSpec {
        let options = NewGameOptions {
            rule,
            first: Color::White,
            size: 19,
            ..NewGameOptions::default()
        };
        let players = [Seat::person("Lin"), Seat::computer(Skill::Expert)];
        NewGameSpec::new(&options, players)
    }

    #[test]
    fn the_chosen_player_takes_black_in_gomoku_and_starts_in_watermelon_chess() {
        for (rule, color) in [
            (Rule::Freestyle, Color::Black),
            (Rule::Watermelon, Color::White),
        ] {
            let record = plan(rule).to_record(1, &mut Rng::with_seed(1));
            assert_eq!(record.seats[color].skill(), Some(Skill::Expert));
            assert_eq!(record.start.to_move(), Color::White);
        }
    }

    #[test]
    fn each_player_gets_the_time_that_was_set_whatever_the_colours_and_the_moves_so_far() {
        let [total, increment, other] = [60, 30, 300].map(Duration::from_secs);
        let played = Record::from_moves(Position::start(Rule::Freestyle), "h8 i9 g7 a1");
        let plan = NewGameSpec {
            clock: Some(TimeControl { total, increment }),
            opponent_total: Some(other),
            continued_game: Some(played.into()),
            ..plan(Rule::Freestyle)
        };
        let rng = &mut Rng::with_seed(1);
        let mut first = Game::new(&plan.to_record(1, rng));
        first.board.take_back(3);
        while first.board.redo().is_some() {}
        let again = Game::new(&NewGameSpec::for_rematch(first.as_ref()).to_record(0, rng));
        for (game, own) in [(first, Color::White), (again, Color::Black)] {
            assert_eq!(
                [own, !own].map(|side| game.time_left(side)),
                [total, other].map(Some)
            );
        }
    }

    #[test]
    fn playing_again_swaps_the_colours() {
        let rng = &mut Rng::with_seed(1);
        for rule in [Rule::Freestyle, Rule::Watermelon] {
            let mut record = plan(rule).to_record(1, rng);
            let again = NewGameSpec::for_rematch(Game::new(&record).as_ref());
            let chosen = again.pick_side_choice_winner(rng).unwrap();
            record.seats.swap();
            assert_eq!(again.to_record(chosen, rng), record);
        }
    }
}
