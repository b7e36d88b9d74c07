//! The fastest wins against each skill.

use std::collections::BTreeMap;
use std::time::Duration;

use super::Past;
use crate::record::{Name, Skill};
use crate::rules::Rule;

const PLACES: usize = 5;

/// Times are compared only within one of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Contest {
    pub rule: Rule,
    pub size: Option<u8>,
    pub skill: Skill,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BestTime {
    pub name: Option<Name>,
    /// The winner's own thinking time.
    pub time: Duration,
    /// The game's place in the history.
    pub game: usize,
}

/// The first few places of every contest. Of equal times, the earlier leads.
pub(crate) fn best_times(games: &[Past]) -> BTreeMap<Contest, Vec<BestTime>> {
    let mut tables = BTreeMap::<_, Vec<BestTime>>::new();
    for (contest, entry) in games.iter().enumerate().filter_map(entry) {
        let table = tables.entry(contest).or_default();
        table.insert(
            table.partition_point(|ahead| ahead.time <= entry.time),
            entry,
        );
        table.truncate(PLACES);
    }
    tables
}

fn entry((place, past): (usize, &Past)) -> Option<(Contest, BestTime)> {
    let game = &past.game;
    let winner = game
        .outcome
        .winner()
        .filter(|_| game.is_plain && !game.is_assisted)?;
    let skill = game.seats[!winner]
        .skill()
        .filter(|_| game.seats[winner].is_person())?;
    let (rule, size) = (game.rule, game.size);
    let entry = BestTime {
        name: past.signed.as_ref().or(game.seats[winner].name()).cloned(),
        time: game.thinking[winner],
        game: place,
    };
    Some((Contest { rule, size, skill }, entry))
}

#[cfg(test)]
mod tests {
    use super::super::history::tests::{history_of, won};
    use super::*;
    use crate::players::HistoryEdit;
    use crate::record::{Aid, GameId};
    use crate::rules::{Color, Position};

    #[test]
    fn only_a_persons_unaided_win_from_the_start_sets_a_time_and_only_their_own_time_counts() {
        let mut records = [0, 1, 2, 3].map(|id| won(id, "Lin", "expert")).to_vec();
        records[0].turns[0].spent *= 9;
        records[1].turns[1].spent *= 100;
        records[2].heading.aids.insert(Aid::Hint);
        records[3].start = Position::with_stones(15, "h8", "", Color::Black);
        records.extend([
            won(4, "expert", "Lin"),
            won(5, "Lin", "Bo"),
            won(6, "novice", "expert"),
        ]);
        let mut history = history_of(&records);
        let signature = HistoryEdit::Sign(GameId(1), Name::new("Guest").unwrap());
        history.edit(signature, jiff::Timestamp::UNIX_EPOCH);

        let tables: Vec<_> = best_times(history.games()).into_values().collect();
        let entry = |name, seconds, game| BestTime {
            name: Name::new(name),
            time: Duration::from_secs(seconds),
            game,
        };
        assert_eq!(tables, [[entry("Guest", 5, 1), entry("Lin", 13, 0)]]);
    }
}
