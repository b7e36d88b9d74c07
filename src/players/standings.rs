//! Everybody's results in one table, with the score of each pair.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{History, Tally};
use crate::record::{PlayerName, Seat};

/// Similar names are looked for among this many of the most recent players.
const MAX_COMPARED_NAMES: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Standing {
    pub name: PlayerName,
    pub total: Tally,
    /// Against the computer's skills and other engines.
    pub against_computers: Tally,
    pub against_people: HashMap<PlayerName, Tally>,
}

/// Every known player: most wins first, and then fewest losses.
pub(crate) fn standings(history: &History) -> Vec<Standing> {
    let unplayed = |name: &PlayerName| Standing {
        name: name.clone(),
        total: Tally::default(),
        against_computers: Tally::default(),
        against_people: HashMap::new(),
    };
    let mut rows: HashMap<_, _> = history
        .roster()
        .names()
        .map(|name| (name, unplayed(name)))
        .collect();
    for past in history.games() {
        for (color, name) in past.named_players() {
            let (row, result) = (
                rows.entry(name).or_insert_with(|| unplayed(name)),
                past.result_for(color),
            );
            row.total.add(result);
            match &past.summary.seats[!color] {
                Seat::Person(Some(other)) => row
                    .against_people
                    .entry(other.clone())
                    .or_default()
                    .add(result),
                Seat::Person(None) => {}
                Seat::Computer { .. } | Seat::Engine(_) => row.against_computers.add(result),
            }
        }
    }
    let mut rows = Vec::from_iter(rows.into_values());
    rows.sort_by_cached_key(|row| (Reverse(row.total.wins), row.total.losses, row.name.clone()));
    rows
}

/// Pairs of names that look like one person's. The second has more games, and should remain.
pub(crate) fn suggested_merges(history: &History, standings: &[Standing]) -> Vec<[PlayerName; 2]> {
    let roster = history.roster();
    let rows: HashMap<_, _> = standings.iter().map(|row| (&row.name, row)).collect();
    let suggest = |[a, b]: [&PlayerName; 2]| {
        let mut pair = [rows.get(a)?, rows.get(b)?];
        pair.sort_by_key(|row| {
            (
                row.total.games(),
                row.name.as_str().starts_with(char::is_uppercase),
            )
        });
        let have_met = pair[0].against_people.contains_key(&pair[1].name);
        (!have_met || a.match_key() == b.match_key()).then(|| pair.map(|row| row.name.clone()))
    };
    let pairs = roster.similar_pairs(&roster.recent_names(MAX_COMPARED_NAMES));
    pairs.into_iter().filter_map(suggest).collect()
}

#[cfg(test)]
mod tests {
    use super::super::history::tests::{game_won_by_black, history_of};
    use super::*;
    use crate::players::HistoryEdit;

    fn name(text: &str) -> PlayerName {
        PlayerName::new(text).unwrap()
    }

    #[test]
    fn the_leader_comes_first_with_the_score_against_each_opponent() {
        let rows = standings(&history_of(&[
            game_won_by_black(0, "Mei", "Bo"),
            game_won_by_black(1, "Mei", "expert"),
            game_won_by_black(2, "Bo", "Mei"),
        ]));
        assert_eq!(
            Vec::from_iter(rows.iter().map(|row| row.name.as_str())),
            ["Mei", "Bo"]
        );
        let score = |tally: Tally| (tally.wins, tally.losses);
        let mei = &rows[0];
        let tallies = [
            mei.total,
            mei.against_computers,
            mei.against_people[&name("Bo")],
        ];
        assert_eq!(tallies.map(score), [(2, 1), (1, 0), (1, 1)]);
    }

    #[test]
    fn similar_names_are_offered_unless_they_have_met_or_the_user_has_said_no() {
        let mut history = history_of(&[
            game_won_by_black(0, "Anna", "Bo"),
            game_won_by_black(1, "Anna", "bo"),
            game_won_by_black(2, "Anan", "expert"),
            game_won_by_black(3, "Tim", "Tom"),
        ]);
        let offered = |history: &History| suggested_merges(history, &standings(history));
        let (slip, case) = (["Anan", "Anna"].map(name), ["bo", "Bo"].map(name));
        assert_eq!(offered(&history), [slip.clone(), case.clone()]);
        history.apply_edit(HistoryEdit::MarkDistinct(slip), jiff::Timestamp::UNIX_EPOCH);
        assert_eq!(offered(&history), [case]);
    }
}
