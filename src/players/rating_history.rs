//! Each player's rating, worked out from the history.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::{PastGame, Rating};
use crate::record::{PlayerName, Seat};
use crate::rules::{ByColor, Coded, Color, GameKind};

/// A rating, and how it came about.
#[derive(Clone, Debug, Default)]
pub(crate) struct RatingHistory {
    pub rating: Rating,
    /// After each result.
    pub values: Vec<i32>,
    /// Of the first result and the last.
    pub span: Option<[Timestamp; 2]>,
}

impl RatingHistory {
    pub(super) fn add(&mut self, opponent: Rating, has_won: Option<bool>, at: Timestamp) {
        self.rating = self.rating.after_game(opponent, has_won);
        self.values.push(self.rating.value());
        self.span = Some([self.span.map_or(at, |[first, _]| first), at]);
    }
}

/// From the games without aid against a skill or a named person.
pub(crate) fn rating_history(
    games: &[PastGame],
    kind: GameKind,
    player: &PlayerName,
) -> RatingHistory {
    let mut histories = BTreeMap::<&PlayerName, RatingHistory>::new();
    for PastGame {
        summary: game, at, ..
    } in games
        .iter()
        .filter(|past| past.summary.rule.kind() == kind && !past.summary.is_assisted)
    {
        let ratings = ByColor::from_fn(|color| match &game.seats[color] {
            Seat::Person(Some(name)) => Some(
                histories
                    .get(name)
                    .map_or_else(Rating::default, |history| history.rating),
            ),
            // An earlier revision of a Gomoku skill had another strength.
            &Seat::Computer { skill, revision }
                if kind == GameKind::Watermelon || revision == skill.revision() =>
            {
                Some(Rating::of_skill(skill, kind))
            }
            _ => None,
        });
        for color in Color::all() {
            if let Some((name, opponent)) = game.seats[color].name().zip(ratings[!color]) {
                let has_won = game.outcome.winner().map(|winner| winner == color);
                histories
                    .entry(name)
                    .or_default()
                    .add(opponent, has_won, *at);
            }
        }
    }
    histories.remove(player).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::super::history::tests::{history_of, won};
    use super::*;
    use crate::players::suggested_skill;
    use crate::record::{Assist, Skill};

    #[test]
    fn an_even_score_against_a_skill_leads_to_its_rating_and_aided_games_do_not_count() {
        let game = |id| {
            if id % 2 == 0 {
                won(id, "Lin", "advanced")
            } else {
                won(id, "advanced", "Lin")
            }
        };
        let mut records: Vec<_> = (0..60).map(game).collect();
        records.push(won(60, "Lin", "master"));
        records[60].metadata.assists.insert(Assist::Coach);
        let history = history_of(&records);
        let of = |kind| rating_history(history.games(), kind, &PlayerName::new("Lin").unwrap());
        assert_eq!(of(GameKind::Gomoku).values.len(), 60);
        assert_eq!(
            suggested_skill(of(GameKind::Gomoku).rating, GameKind::Gomoku),
            Skill::Advanced
        );
        assert!(of(GameKind::Gomoku).rating.error_margin() < 200);
        assert!(of(GameKind::Watermelon).values.is_empty());
    }
}
