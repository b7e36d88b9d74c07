//! A player's habits in the opening, from their games in the database.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::ResultCounts;
use super::filter::{GameResult, find_players, json_list};
use super::games::{GameDatabase, read_game};
use crate::record::{OpeningEventKind, PLIES_BEFORE_OFFERS, Record};
use crate::rules::gomoku::NamedOpening;
use crate::rules::{ByColor, Color, Move, Position, PositionHasher, Rule, Symmetry};
use crate::store::FileError;

/// Only so many of the newest games are read, since a few letters can match everybody.
const MAX_GAMES: usize = 20_000;

/// Each list has the most frequent first.
#[derive(Clone, Default)]
pub(crate) struct PlayerProfile {
    pub names: Vec<String>,
    /// By the colour that the player had in the end.
    pub results: ByColor<ResultCounts>,
    pub openings: Vec<OpeningHabit>,
    pub swaps: Vec<SwapHabit>,
    pub offers: Vec<OfferHabit>,
}

#[derive(Clone)]
pub(crate) struct OpeningHabit {
    pub opening: NamedOpening,
    /// In how many of the games the player placed its third stone.
    pub chosen: u64,
    pub results: ByColor<ResultCounts>,
}

#[derive(Clone)]
pub(crate) struct SwapHabit {
    /// `None` before the third move, and outside the 26 openings.
    pub opening: Option<NamedOpening>,
    pub plies: usize,
    pub swaps: u64,
    pub chances: u64,
}

#[derive(Clone)]
pub(crate) struct OfferHabit {
    /// The four moves before the offers, turned as openings are drawn.
    pub line: Record,
    pub games: u64,
    pub moves: Vec<(Move, u64)>,
}

impl GameDatabase {
    /// Of the games under one rule.
    pub fn player_profile(&self, name: &str, rule: Rule) -> Result<PlayerProfile, FileError> {
        self.read(|connection| {
            let (ids, names): (Vec<_>, _) = find_players(connection, name)?.into_iter().unzip();
            let mut select = connection.prepare(&format!(
                "SELECT id, 0 FROM games WHERE black IN (SELECT value FROM json_each(?1)) UNION ALL
                SELECT id, 1 FROM games WHERE white IN (SELECT value FROM json_each(?1))
                ORDER BY 1 DESC LIMIT {MAX_GAMES}"
            ))?;
            let mut rows = select.query([json_list(ids.into_iter())])?;
            let mut profile = PlayerProfile {
                names,
                ..PlayerProfile::default()
            };
            let mut offers = BTreeMap::new();
            while let Some(row) = rows.next()? {
                let game = read_game(connection, row.get(0)?)?;
                let color = if row.get(1)? {
                    Color::White
                } else {
                    Color::Black
                };
                if game.start.rule() == rule {
                    profile.add_game(&game, color, &mut offers);
                }
            }
            profile.offers = offers.into_values().collect();
            profile.sort();
            Ok(profile)
        })
    }
}

impl PlayerProfile {
    fn add_game(&mut self, game: &Record, color: Color, offers: &mut BTreeMap<u64, OfferHabit>) {
        let (events, result) = (
            game.opening_events(),
            GameResult::column_value(game.outcome),
        );
        let opening = NamedOpening::from_moves(&game.start, game.main_line());
        self.results[color].add(result, 1);
        if let Some(opening) = opening {
            let new = || OpeningHabit {
                opening,
                chosen: 0,
                results: ByColor::default(),
            };
            let habit = find_or_push(&mut self.openings, |it| it.opening == opening, new);
            let later = events.iter().filter(|event| event.plies >= 3);
            let swaps = later.filter(|event| event.kind == OpeningEventKind::Swap);
            habit.chosen += u64::from((color == Color::Black) == swaps.count().is_multiple_of(2));
            habit.results[color].add(result, 1);
        }
        for event in events.into_iter().filter(|event| event.by == color) {
            if let OpeningEventKind::Offers(moves) = event.kind {
                add_offers(game, &moves, offers);
                continue;
            }
            let (plies, opening) = (event.plies, opening.filter(|_| event.plies >= 3));
            let new = || SwapHabit {
                opening,
                plies,
                swaps: 0,
                chances: 0,
            };
            let habit = find_or_push(
                &mut self.swaps,
                |it| (it.opening, it.plies) == (opening, plies),
                new,
            );
            habit.swaps += u64::from(event.kind == OpeningEventKind::Swap);
            habit.chances += 1;
        }
    }

    fn sort(&mut self) {
        let games =
            |it: &OpeningHabit| it.results[Color::Black].games + it.results[Color::White].games;
        self.openings
            .sort_by_key(|habit| Reverse((habit.chosen, games(habit))));
        self.swaps.sort_by_key(|habit| Reverse(habit.chances));
        self.offers.sort_by_key(|habit| Reverse(habit.games));
        for habit in &mut self.offers {
            habit.moves.sort_by_key(|&(_, count)| Reverse(count));
        }
    }
}

fn add_offers(game: &Record, moves: &[Move], offers: &mut BTreeMap<u64, OfferHabit>) {
    let mut line = Record::new(game.start.clone());
    line.moves = game
        .moves
        .iter()
        .take(PLIES_BEFORE_OFFERS)
        .copied()
        .collect();
    let hasher = |position: &Position| PositionHasher::new(position);
    let played = hasher(&line.end());
    let habit = offers.entry(played.key().0).or_insert_with(|| {
        let codes = |line: &Record| Vec::from_iter(line.main_line().map(Move::to_code));
        let images = Symmetry::all().map(|symmetry| line.turned(symmetry));
        let line = images.max_by_key(codes).expect("there are symmetries");
        OfferHabit {
            line,
            games: 0,
            moves: Vec::new(),
        }
    });
    let shown = hasher(&habit.line.end());
    habit.games += 1;
    for &mv in moves {
        let mv = shown.move_from_canonical(played.canonical_move(mv));
        find_or_push(&mut habit.moves, |it| it.0 == mv, || (mv, 0)).1 += 1;
    }
}

fn find_or_push<T>(
    items: &mut Vec<T>,
    is_it: impl Fn(&T) -> bool,
    new: impl FnOnce() -> T,
) -> &mut T {
    let index = items.iter().position(is_it).unwrap_or_else(|| {
        items.push(new());
        items.len() - 1
    });
    &mut items[index]
}
