//! Localized players, moves and results, and the formats of times.

use std::time::Duration;

use super::{Language, Localize, say};
use crate::engine::Score;
use crate::play::{GameRef, MoveWithCaptures};
use crate::players::{OpponentId, Tally};
use crate::record::{MetadataTag, Omission, PlayerName, Record, Seat};
use crate::rules::gomoku::NamedOpening;
use crate::rules::{ByColor, Color, Move, MoveKind, Outcome, Rule};

impl Language {
    /// The names of two players who have typed none.
    pub fn default_player_names(self) -> [PlayerName; 2] {
        [1, 2].map(|number| {
            PlayerName::new(&say!(self, "default-name", number)).expect("it is not blank")
        })
    }

    /// A game with the size of its board.
    pub fn rule_and_size_text(self, rule: Rule, size: Option<u8>) -> String {
        let name = self.name("rule", rule);
        size.map_or(name.clone(), |size| format!("{name} {size}×{size}"))
    }

    /// What to call a side: by its player if it has one, and else by its colour.
    pub fn player_name(self, seats: &ByColor<Seat>, color: Color) -> String {
        match &seats[color] {
            Seat::Person(Some(name)) => name.to_string(),
            Seat::Computer { .. } if seats[!color].skill().is_none() => say!(self, "computer"),
            Seat::Engine(name) if seats[!color] != seats[color] => name.to_string(),
            _ => self.name("color", color),
        }
    }

    /// Who has won, in a few words.
    pub fn result_headline(self, outcome: Outcome, seats: &ByColor<Seat>) -> String {
        match outcome.winner() {
            Some(winner) => say!(self, "wins", name = self.player_name(seats, winner)),
            None => say!(self, "drawn"),
        }
    }

    /// How the game was decided.
    pub fn result_cause(self, outcome: Outcome, seats: &ByColor<Seat>) -> String {
        let loser = outcome
            .winner()
            .map(|winner| self.player_name(seats, !winner));
        let key = ["by", outcome.cause_code()].join("-");
        say!(self, &key, loser = loser.unwrap_or_default())
    }

    pub fn describe_result(self, outcome: Outcome, seats: &ByColor<Seat>) -> String {
        let headline = self.result_headline(outcome, seats);
        let cause = self.result_cause(outcome, seats);
        if cause.is_empty() {
            headline
        } else {
            say!(self, "result", headline, cause)
        }
    }

    /// A move as a list shows it.
    pub fn move_text(self, mv: Move) -> String {
        if mv == Move::PASS {
            say!(self, "pass")
        } else {
            mv.to_string()
        }
    }

    pub fn turn_text(self, color: Color) -> String {
        say!(self, "to-move", color = self.name("color", color))
    }

    /// The winner and the result, or the side to move and its turn.
    pub fn game_status(self, game: GameRef) -> (Option<Color>, String) {
        let (to_move, seats) = (game.table().to_move(), game.seats());
        match game.table().outcome() {
            Some(outcome) => (outcome.winner(), self.describe_result(outcome, &seats)),
            None => (Some(to_move), self.turn_text(to_move)),
        }
    }

    /// A record's title line (its players or title) and its line of details.
    pub fn record_title_and_details(self, record: &Record) -> [String; 2] {
        let (tags, seats) = (&record.metadata.tags, &record.seats);
        let game = self.rule_and_size_text(record.start.rule(), record.start.size());
        let name = |color| self.player_name(seats, color);
        let players = format!("{} – {}", name(Color::Black), name(Color::White));
        let players = record.has_identified_player().then_some(players);
        let result = record.outcome.map(|outcome| outcome.score_text().into());
        let tag = |tag| tags.get(&tag).cloned();
        let mut parts = [
            players,
            tag(MetadataTag::Title),
            result.filter(|_| record.has_identified_player()),
            tag(MetadataTag::Event),
            tag(MetadataTag::Date),
            Some(game),
        ]
        .into_iter()
        .flatten();
        let title = parts.next().unwrap_or_default();
        [title, parts.collect::<Vec<_>>().join(" · ")]
    }

    /// What a file format has left out.
    pub fn describe_omitted_parts(self, losses: &[Omission]) -> String {
        let parts: Vec<_> = losses.iter().map(|&loss| self.name("loss", loss)).collect();
        let separator = say!(self, "list-separator");
        say!(self, "losses", parts = parts.join(&separator))
    }
}

impl Localize for MoveWithCaptures {
    fn localize(&self, language: Language) -> String {
        let color = language.name("color", self.color);
        if let MoveKind::Clear(point) = self.mv.0 {
            return say!(language, "cleared", point = point.to_string());
        }
        let Some(to) = self.mv.target().map(|to| to.to_string()) else {
            return say!(language, "passed", color);
        };
        let Some(from) = self.mv.origin().map(|from| from.to_string()) else {
            return say!(language, "placed", color, point = to);
        };
        let count = self.captured.len();
        say!(language, "slid", color, from, to, count)
    }
}

impl Localize for NamedOpening {
    fn localize(&self, language: Language) -> String {
        let names = say!(language, "opening-names");
        let name = names.split(',').nth(self.index()).unwrap_or_default();
        format!("{self} {}", name.trim())
    }
}

impl Localize for OpponentId {
    fn localize(&self, language: Language) -> String {
        match self {
            Self::Engine(name) => say!(language, "engine-called", name = name.as_str()),
            Self::Computer(skill) => {
                let skill = language.name("skill", *skill);
                say!(language, "computer-at", skill)
            }
            Self::Person(Some(name)) => name.to_string(),
            Self::Person(None) => say!(language, "unnamed"),
        }
    }
}

/// Wins and losses are counted in moves of the winning side.
impl Localize for Score {
    fn localize(&self, language: Language) -> String {
        match *self {
            // A longer proof is not known to be the shortest.
            Self::Win(plies @ 7..) => say!(language, "score-win-within", moves = plies.div_ceil(2)),
            Self::Loss(plies @ 8..) => say!(language, "score-loss-within", moves = plies / 2),
            Self::Win(plies) => say!(language, "score-win", moves = plies.div_ceil(2)),
            Self::Loss(plies) => say!(language, "score-loss", moves = plies.div_ceil(2)),
            Self::Draw => say!(language, "score-draw"),
            Self::Chance(chance) => format!("{:.0}%", chance * 100.0),
        }
    }
}

impl std::fmt::Display for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}–{}–{}", self.wins, self.losses, self.draws)
    }
}

/// Time that is left, rounded up: a clock shows 0:00 only when it has run out.
pub(crate) fn format_clock(time: Duration) -> String {
    minutes_and_seconds(time.as_secs() + u64::from(time.subsec_nanos() > 0))
}

/// Time that was used, to a tenth of a second.
pub(crate) fn format_stopwatch(time: Duration) -> String {
    let tenths = time.subsec_millis() / 100;
    format!("{}.{tenths}", minutes_and_seconds(time.as_secs()))
}

/// In the user's time zone, in a form that reads the same in every language.
pub(crate) fn format_date_time(at: jiff::Timestamp) -> String {
    jiff::ZonedDateTime::new(at, jiff::tz::TimeZone::system())
        .strftime("%Y-%m-%d %H:%M")
        .to_string()
}

fn minutes_and_seconds(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_rounds_up_and_a_stopwatch_down() {
        let millis = Duration::from_millis;
        assert_eq!(
            [0, 1, 59_001, 3_600_000].map(millis).map(format_clock),
            ["0:00", "0:01", "1:00", "1:00:00"]
        );
        assert_eq!(format_stopwatch(millis(61_299)), "1:01.2");
    }
}
