//! Each player's wins, losses and streaks, derived from the history.

use std::collections::BTreeMap;

use super::PastGame;
use crate::record::{PlayerName, Seat, Skill};
use crate::rules::{ByColor, Coded, Color, Outcome, Rule, coded_enum};

coded_enum! {
    /// A result as one player sees it.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum PlayerResult {
        Won = "won",
        Lost = "lost",
        Drew = "drew",
    }
}

impl PlayerResult {
    pub fn of(outcome: Outcome, color: Color) -> Self {
        match outcome.winner() {
            Some(winner) if winner == color => Self::Won,
            Some(_) => Self::Lost,
            None => Self::Drew,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tally {
    pub fn add(&mut self, result: PlayerResult) {
        *match result {
            PlayerResult::Won => &mut self.wins,
            PlayerResult::Lost => &mut self.losses,
            PlayerResult::Drew => &mut self.draws,
        } += 1;
    }

    pub fn games(self) -> u32 {
        self.wins + self.losses + self.draws
    }

    /// The share of the points that were taken; a draw is half a point.
    pub fn score_fraction(self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(self.games().max(1))
    }
}

/// An opponent, whichever revision of a skill it was.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum OpponentId {
    Computer(Skill),
    Engine(PlayerName),
    Person(Option<PlayerName>),
}

impl From<&Seat> for OpponentId {
    fn from(seat: &Seat) -> Self {
        match seat {
            Seat::Person(name) => Self::Person(name.clone()),
            &Seat::Computer { skill, .. } => Self::Computer(skill),
            Seat::Engine(name) => Self::Engine(name.clone()),
        }
    }
}

impl PastGame {
    pub fn result_for(&self, color: Color) -> PlayerResult {
        PlayerResult::of(self.summary.outcome, color)
    }

    /// The people who played under a name, each with their side.
    pub fn named_players(&self) -> impl Iterator<Item = (Color, &PlayerName)> {
        Color::all().filter_map(|color| Some((color, self.summary.seats[color].name()?)))
    }
}

/// The results of every named person.
pub(crate) fn tallies_by_player(games: &[PastGame]) -> BTreeMap<PlayerName, Tally> {
    let mut players = BTreeMap::<&PlayerName, Tally>::new();
    for past in games {
        for (color, name) in past.named_players() {
            players.entry(name).or_default().add(past.result_for(color));
        }
    }
    let owned = |(name, tally): (&PlayerName, _)| (name.clone(), tally);
    players.into_iter().map(owned).collect()
}

/// How each of two players has done against the other under `rule`, with either colour.
pub(crate) fn head_to_head(
    games: &[PastGame],
    rule: Rule,
    seats: &ByColor<Seat>,
) -> ByColor<Tally> {
    let same = |a: &Seat, b: &Seat| OpponentId::from(a) == OpponentId::from(b);
    let mut score = ByColor::<Tally>::default();
    for past in games.iter().filter(|past| past.summary.rule == rule) {
        let then = &past.summary.seats;
        let was = |&color: &Color| {
            same(&then[color], &seats[Color::Black]) && same(&then[!color], &seats[Color::White])
        };
        if let Some(color) = Color::all().find(was) {
            score[Color::Black].add(past.result_for(color));
            score[Color::White].add(past.result_for(!color));
        }
    }
    score
}

/// The statistics of one player.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PlayerStatistics {
    pub total: Tally,
    pub by_opponent: BTreeMap<(Rule, OpponentId), Tally>,
    /// The latest result, and how many times in a row it has come.
    pub streak: Option<(PlayerResult, u32)>,
    pub longest_winning_streak: u32,
    /// Indices into the history, oldest first, each with the player's side.
    pub games: Vec<(usize, Color)>,
    /// Wins less losses, after each game.
    pub net_wins: Vec<i32>,
}

impl PlayerStatistics {
    pub fn of(games: &[PastGame], name: &PlayerName) -> Self {
        let mut statistics = Self::default();
        for (index, past) in games.iter().enumerate() {
            if let Some((color, _)) = past.named_players().find(|&(_, player)| player == name) {
                statistics.games.push((index, color));
                statistics.add_game(past, color);
            }
        }
        statistics
    }

    fn add_game(&mut self, past: &PastGame, color: Color) {
        let result = past.result_for(color);
        let opponent = OpponentId::from(&past.summary.seats[!color]);
        let key = (past.summary.rule, opponent);
        self.by_opponent.entry(key).or_default().add(result);
        self.total.add(result);
        self.net_wins
            .push(self.total.wins as i32 - self.total.losses as i32);
        let before = self.streak.filter(|&(last, _)| last == result);
        let length = before.map_or(1, |(_, length)| length + 1);
        self.streak = Some((result, length));
        if result == PlayerResult::Won {
            self.longest_winning_streak = self.longest_winning_streak.max(length);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::history::tests::{game_won_by_black, history_of};
    use super::*;

    #[test]
    fn totals_streaks_and_head_to_head_count_both_colours() {
        let records = [
            game_won_by_black(0, "Lin", "Bo"),
            game_won_by_black(1, "Lin", "expert"),
            game_won_by_black(2, "Lin", "Bo"),
            game_won_by_black(3, "Bo", "Lin"),
            game_won_by_black(4, "expert", "Lin"),
        ];
        let history = history_of(&records);
        let tally = |wins, losses| Tally {
            wins,
            losses,
            draws: 0,
        };
        let [bo, lin] = ["Bo", "Lin"].map(|name| PlayerName::new(name).unwrap());

        let statistics = PlayerStatistics::of(history.games(), &lin);
        assert_eq!(statistics.streak, Some((PlayerResult::Lost, 2)));
        assert_eq!(statistics.longest_winning_streak, 3);
        assert_eq!(statistics.net_wins, [1, 2, 3, 2, 1]);
        let expert = (Rule::Freestyle, OpponentId::Computer(Skill::Expert));
        assert_eq!(statistics.by_opponent[&expert], tally(1, 1));
        let tallies = tallies_by_player(history.games());
        assert_eq!(tallies, [(bo, tally(1, 2)), (lin, tally(3, 2))].into());

        let between = |rule| head_to_head(history.games(), rule, &records[3].seats);
        let score = ByColor::new(tally(1, 2), tally(2, 1));
        assert_eq!(between(Rule::Freestyle), score);
        assert_eq!(between(Rule::Watermelon), ByColor::default());
    }
}
