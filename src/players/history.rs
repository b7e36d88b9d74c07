//! Every player, finished game and puzzle attempt. Statistics, best times and ratings are derived
//! from this, so they cannot disagree.

use std::collections::HashMap;

use jiff::Timestamp;

use super::practice::PuzzleHistory;
use super::{Merge, PlayerColor, PlayerPreferences, Roster};
use crate::coach::Puzzle;
use crate::record::wuzi::GameSummary;
use crate::record::{GameId, PlayerName, Record, Seat};
use crate::rules::{ByColor, Coded, Color};

#[derive(Default)]
pub(crate) struct History {
    /// Oldest first.
    games: Vec<PastGame>,
    /// The games that count for nothing until they are restored, in the order of striking.
    struck_games: Vec<PastGame>,
    /// Each game's place in the order of adding. Includes the games that have been removed.
    game_order: HashMap<GameId, usize>,
    roster: Roster,
    puzzles: PuzzleHistory,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PastGame {
    pub summary: GameSummary,
    pub at: Timestamp,
    /// The name that version 0.1.0 asked for after a best time, if it is not the player's.
    pub best_time_name: Option<PlayerName>,
    /// The byte offset of the game's line in the history file.
    pub offset: u64,
}

/// A change to the history other than a finished game.
#[derive(Clone, Debug)]
pub(crate) enum HistoryEdit {
    /// An attempt at a puzzle. Without `solved`, it is a win that the player missed in a game.
    Puzzle {
        player: PlayerName,
        puzzle: Box<Puzzle>,
        solved: Option<bool>,
    },
    /// A finished step of learning, such as a lesson, by its code.
    StepDone {
        player: PlayerName,
        step: String,
    },
    Rename {
        from: PlayerName,
        to: PlayerName,
    },
    Merge(Merge),
    /// The history is read again without the merge of this id.
    UndoMerge(u64),
    /// Two similar names are two people.
    MarkDistinct([PlayerName; 2]),
    /// Also adds a player who is new.
    SetColor(PlayerName, PlayerColor),
    SetPreferences(PlayerName, PlayerPreferences),
    StrikeOut(GameId),
    Restore(GameId),
    /// Removes a draw that the players have taken back.
    Withdraw(GameId),
    /// Takes a player out of the statistics. Their opponents keep their own results.
    Delete(PlayerName),
    /// Sets the name under which a game is listed in the best times. Only old histories have it.
    NameBestTime(GameId, PlayerName),
}

impl HistoryEdit {
    pub fn merge(from: PlayerName, into: PlayerName) -> Self {
        let id = fastrand::u32(..).into();
        Self::Merge(Merge { id, from, into })
    }

    /// The old and the new name, if the edit changes one.
    pub fn name_change(&self) -> Option<(&PlayerName, &PlayerName)> {
        match self {
            Self::Rename { from, to: into } | Self::Merge(Merge { from, into, .. }) => {
                Some((from, into))
            }
            _ => None,
        }
    }
}

impl History {
    pub fn games(&self) -> &[PastGame] {
        &self.games
    }

    pub fn struck_games(&self) -> &[PastGame] {
        &self.struck_games
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    pub fn puzzle_history(&self) -> &PuzzleHistory {
        &self.puzzles
    }

    pub fn has_game(&self, id: GameId) -> bool {
        self.game_order.contains_key(&id)
    }

    /// Gives each person the name of the known player whom it means, unless both would get one name.
    pub fn with_known_names(&self, seats: &ByColor<Seat>) -> ByColor<Seat> {
        let known = ByColor::from_fn(|color| {
            let known = seats[color].name().and_then(|name| self.roster.find(name));
            known.map_or(seats[color].clone(), |name| {
                Seat::Person(Some(name.clone()))
            })
        });
        if known[Color::Black] == known[Color::White] {
            seats.clone()
        } else {
            known
        }
    }

    /// Ignores a game that was added before, so that its first result stands.
    pub fn add_game(&mut self, past: PastGame) {
        if !self.has_game(past.summary.id) {
            self.game_order
                .insert(past.summary.id, self.game_order.len());
            for (_, name) in past.named_players() {
                self.roster.get_or_add(name, past.at);
            }
            self.games.push(past);
        }
    }

    fn find_game_mut(&mut self, id: GameId) -> Option<&mut PastGame> {
        let mut games = self.struck_games.iter_mut().chain(&mut self.games);
        games.rfind(|past| past.summary.id == id)
    }

    /// Gives a game another ending. It keeps its date, and the names that edits have left it.
    pub fn replace_game(&mut self, mut new: PastGame) {
        let Some(old) = self.find_game_mut(new.summary.id) else {
            return self.add_game(new);
        };
        let (old_seats, new_seats) = (&old.summary.seats, &new.summary.seats);
        // An opening rule may have swapped the colours in the part that was missing.
        let is_swapped = Color::all().all(|color| old_seats[color] != new_seats[color])
            && Color::all().any(|color| old_seats[color] == new_seats[!color]);
        new.summary.seats =
            ByColor::from_fn(|color| old_seats[if is_swapped { !color } else { color }].clone());
        (old.summary, old.offset) = (new.summary, new.offset);
    }

    pub fn apply_edit(&mut self, edit: HistoryEdit, at: Timestamp) {
        match edit {
            HistoryEdit::Puzzle {
                player,
                puzzle,
                solved,
            } => {
                self.roster.get_or_add(&player, at);
                self.puzzles
                    .add_attempt_or_missed_win(player, *puzzle, solved, at)
            }
            HistoryEdit::StepDone { player, step } => {
                self.roster.get_or_add(&player, at);
                self.puzzles.add_done_step(player, step, at)
            }
            HistoryEdit::Rename { from, to } => self.replace_name(&from, Some(&to)),
            HistoryEdit::Merge(merge) => {
                self.roster.add_merge(merge.clone());
                self.replace_name(&merge.from, Some(&merge.into));
            }
            HistoryEdit::UndoMerge(_) => {}
            HistoryEdit::MarkDistinct(pair) => self.roster.mark_distinct(pair),
            HistoryEdit::SetColor(name, color) => self.roster.get_or_add(&name, at).color = color,
            HistoryEdit::SetPreferences(name, preferences) => {
                self.roster.get_or_add(&name, at).preferences = Some(preferences)
            }
            HistoryEdit::StrikeOut(id) => {
                self.struck_games.extend(remove_game(&mut self.games, id))
            }
            HistoryEdit::Restore(id) => {
                if let Some(past) = remove_game(&mut self.struck_games, id) {
                    let order = &self.game_order;
                    let place = self
                        .games
                        .partition_point(|game| order[&game.summary.id] < order[&id]);
                    self.games.insert(place, past);
                }
            }
            HistoryEdit::Withdraw(id) => {
                remove_game(&mut self.games, id);
                remove_game(&mut self.struck_games, id);
            }
            HistoryEdit::Delete(name) => {
                self.replace_name(&name, None);
                for games in [&mut self.games, &mut self.struck_games] {
                    games.retain(|past| past.named_players().next().is_some());
                }
            }
            HistoryEdit::NameBestTime(id, name) => {
                if let Some(past) = self.find_game_mut(id) {
                    past.best_time_name = Some(name);
                }
            }
        }
    }

    /// The wins that were missed in a reviewed game, to come back as puzzles. Only games in this
    /// history count.
    pub fn edits_for_missed_wins(
        &self,
        record: &Record,
        just_played: Option<GameId>,
    ) -> Vec<HistoryEdit> {
        let is_own = record
            .metadata
            .id
            .is_some_and(|id| self.has_game(id) || just_played == Some(id));
        let (mut edits, seats) = (Vec::new(), self.with_known_names(&record.seats));
        for color in Color::all().filter(|_| is_own) {
            let Some(player) = seats[color].name() else {
                continue;
            };
            for puzzle in Puzzle::from_missed_wins(record, color) {
                if !self.puzzles.has_missed_win(player, &puzzle) {
                    edits.push(HistoryEdit::Puzzle {
                        player: player.clone(),
                        puzzle: puzzle.into(),
                        solved: None,
                    });
                }
            }
        }
        edits
    }

    fn replace_name(&mut self, old: &PlayerName, new: Option<&PlayerName>) {
        self.puzzles.rename_or_delete_player(old, new.cloned());
        self.roster.replace_name(old, new);
        for past in self.games.iter_mut().chain(&mut self.struck_games) {
            let seats = &mut past.summary.seats;
            for color in Color::all() {
                if seats[color].name() == Some(old) {
                    // A game between two merged players counts once, for the one that remains.
                    let is_free = seats[!color].name() != new;
                    seats[color] = Seat::Person(new.filter(|_| is_free).cloned());
                }
            }
            if past.best_time_name.as_ref() == Some(old) {
                past.best_time_name = new.cloned();
            }
        }
    }
}

fn remove_game(games: &mut Vec<PastGame>, id: GameId) -> Option<PastGame> {
    let index = games.iter().rposition(|past| past.summary.id == id)?;
    Some(games.remove(index))
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::record::Skill;
    use crate::record::wuzi::{self, GameFileWithoutMoves};
    use crate::rules::{Position, Rule};

    /// A game that black has won. A seat is a skill's code or a name.
    pub fn game_won_by_black(id: u64, black: &str, white: &str) -> Record {
        let seat = |word| Skill::from_code(word).map_or(Seat::person(word), Seat::computer);
        let start = Position::start(Rule::Freestyle);
        let mut record = Record::from_moves(start, "a1 b1 a2 b2 a3 b3 a4 b4 a5");
        record.metadata.id = Some(GameId(id));
        record.seats = ByColor::new(seat(black), seat(white));
        record
    }

    pub fn history_of(records: &[Record]) -> History {
        let mut history = History::default();
        for record in records {
            let file: GameFileWithoutMoves = serde_json::from_slice(&wuzi::write(record)).unwrap();
            history.add_game(PastGame {
                summary: file.summary().unwrap(),
                at: Timestamp::UNIX_EPOCH,
                best_time_name: None,
                offset: 0,
            });
        }
        history
    }
}
