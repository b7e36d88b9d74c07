//! Each player's rating, worked out from the history.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::{PastGame, Rating};
use crate::record::wuzi::GameSummary;
use crate::record::{PlayerName, Seat};
use crate::rules::{ByColor, GameKind};

/// A current rating and its earlier values.
#[derive(Clone, Debug, Default)]
pub(crate) struct RatingHistory {
    pub rating: Rating,
    /// The rating after each result.
    pub values: Vec<i32>,
    /// The times of the first and the last result.
    pub span: Option<[Timestamp; 2]>,
}

impl RatingHistory {
    /// The latest rating, made less certain by the time since.
    pub fn rating_at(&self, at: Timestamp) -> Rating {
        let last = self.span.map_or(at, |[_, last]| last);
        self.rating.after_pause(at.duration_since(last))
    }

    pub(super) fn add_result(&mut self, opponent: Rating, has_won: Option<bool>, at: Timestamp) {
        self.rating = self.rating_at(at).after_game(opponent, has_won);
        self.values.push(self.rating.value());
        self.span = Some([self.span.map_or(at, |[first, _]| first), at]);
    }
}

/// Rates only unassisted games against the computer or a named person.
pub(crate) fn rating_history(
    games: &[PastGame],
    kind: GameKind,
    player: &PlayerName,
) -> RatingHistory {
    let mut histories = BTreeMap::<&PlayerName, RatingHistory>::new();
    let is_rated = |game: &GameSummary| game.rule.kind() == kind && !game.is_assisted;
    for past in games.iter().filter(|past| is_rated(&past.summary)) {
        let ratings = ByColor::from_fn(|color| match past.summary.seats[color] {
            Seat::Person(Some(ref name)) => {
                Some(histories.entry(name).or_default().rating_at(past.at))
            }
            Seat::Computer { skill, revision } => Some(Rating::of_skill(skill, revision, kind)),
            _ => None,
        });
        for (color, name) in past.named_players() {
            if let Some(opponent) = ratings[!color] {
                let has_won = past.summary.outcome.winner().map(|winner| winner == color);
                let history = histories.entry(name).or_default();
                history.add_result(opponent, has_won, past.at);
            }
        }
    }
    histories.remove(player).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::super::history::tests::{game_won_by_black, history_of};
    use super::*;
    use crate::players::suggested_skill;
    use crate::record::{Assist, Skill};

    #[test]
    fn an_even_score_against_a_skill_leads_to_its_rating_and_aided_games_do_not_count() {
        let game = |id| match id % 2 {
            0 => game_won_by_black(id, "Lin", "advanced"),
            _ => game_won_by_black(id, "advanced", "Lin"),
        };
        let mut records: Vec<_> = (0..60).map(game).collect();
        records.push(game_won_by_black(60, "Lin", "master"));
        records[60].metadata.assists.insert(Assist::Coach);
        let history = history_of(&records);
        let of = |kind| rating_history(history.games(), kind, &PlayerName::new("Lin").unwrap());
        let RatingHistory { rating, values, .. } = of(GameKind::Gomoku);
        assert_eq!(values.len(), 60);
        assert_eq!(suggested_skill(rating, GameKind::Gomoku), Skill::Advanced);
        assert!(rating.error_margin() < 200);
        assert!(of(GameKind::Watermelon).values.is_empty());
    }

    #[test]
    fn a_game_against_another_revision_of_a_skill_is_rated() {
        let mut record = game_won_by_black(0, "Lin", "expert");
        let (skill, revision) = (Skill::Expert, Skill::Expert.revision() + 1);
        record.seats[crate::rules::Color::White] = Seat::Computer { skill, revision };
        let (history, lin) = (history_of(&[record]), PlayerName::new("Lin").unwrap());
        assert!(
            rating_history(history.games(), GameKind::Gomoku, &lin)
                .rating
                .value()
                > 1_200
        );
    }
}
