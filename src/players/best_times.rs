//! The fastest wins against each skill.

use std::collections::BTreeMap;
use std::time::Duration;

use super::PastGame;
use crate::record::{PlayerName, Skill};
use crate::rules::Rule;

const MAX_PLACES: usize = 5;

/// Times are ranked only within one category.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct BestTimeCategory {
    pub rule: Rule,
    pub size: Option<u8>,
    pub skill: Skill,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BestTime {
    pub name: Option<PlayerName>,
    /// The winner's own thinking time.
    pub time: Duration,
    /// The game's index in the history.
    pub game: usize,
}

/// The fastest wins in each category. Of equal times, the earlier game ranks first.
pub(crate) fn best_times(games: &[PastGame]) -> BTreeMap<BestTimeCategory, Vec<BestTime>> {
    let mut rankings = BTreeMap::<_, Vec<BestTime>>::new();
    for (category, entry) in games.iter().enumerate().filter_map(best_time_of) {
        let ranking = rankings.entry(category).or_default();
        let place = ranking.partition_point(|ahead| ahead.time <= entry.time);
        ranking.insert(place, entry);
        ranking.truncate(MAX_PLACES);
    }
    rankings
}

fn best_time_of((index, past): (usize, &PastGame)) -> Option<(BestTimeCategory, BestTime)> {
    let game = &past.summary;
    let winner = game.outcome.winner()?;
    let skill = game.seats[!winner].skill()?;
    if !game.has_normal_start || game.is_assisted || !game.seats[winner].is_person() {
        return None;
    }
    let (rule, size) = (game.rule, game.size);
    let name = past.best_time_name.as_ref().or(game.seats[winner].name());
    let entry = BestTime {
        name: name.cloned(),
        time: game.thinking_time[winner],
        game: index,
    };
    Some((BestTimeCategory { rule, size, skill }, entry))
}

#[cfg(test)]
mod tests {
    use super::super::history::tests::{game_won_by_black, history_of};
    use super::*;
    use crate::players::HistoryEdit;
    use crate::record::{Assist, GameId};
    use crate::rules::{Color, Position};

    #[test]
    fn only_a_persons_unaided_win_from_the_start_sets_a_time_and_only_their_own_time_counts() {
        let mut records = [0, 1, 2, 3]
            .map(|id| game_won_by_black(id, "Lin", "expert"))
            .to_vec();
        records[0].moves[0].spent *= 9;
        records[1].moves[1].spent *= 100;
        records[2].metadata.assists.insert(Assist::Hint);
        records[3].start = Position::with_stones(15, "h8", "", Color::Black);
        records.extend([
            game_won_by_black(4, "expert", "Lin"),
            game_won_by_black(5, "Lin", "Bo"),
        ]);
        records.push(game_won_by_black(6, "novice", "expert"));
        let mut history = history_of(&records);
        let edit = HistoryEdit::NameBestTime(GameId(1), PlayerName::new("Guest").unwrap());
        history.apply_edit(edit, jiff::Timestamp::UNIX_EPOCH);

        let rankings: Vec<_> = best_times(history.games()).into_values().collect();
        let entry = |name, seconds, game| BestTime {
            name: PlayerName::new(name),
            time: Duration::from_secs(seconds),
            game,
        };
        assert_eq!(rankings, [[entry("Guest", 5, 1), entry("Lin", 13, 0)]]);
    }
}
