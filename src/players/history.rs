//! Every finished game, and every puzzle that was tried. Statistics, best times and ratings are
//! derived from this, so they cannot disagree.

use std::collections::HashSet;

use jiff::Timestamp;

use super::practice::PuzzleHistory;
use crate::coach::Puzzle;
use crate::record::wuzi::GameSummary;
use crate::record::{GameId, PlayerName, Record, Seat};
use crate::rules::{ByColor, Coded, Color};

#[derive(Default)]
pub(crate) struct History {
    /// Oldest first.
    games: Vec<PastGame>,
    /// Includes the games that were removed with a deleted player.
    game_ids: HashSet<GameId>,
    puzzles: PuzzleHistory,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PastGame {
    pub summary: GameSummary,
    pub at: Timestamp,
    /// The name given for the best times, if it is not the player's.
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
    /// Takes a player out of the statistics. Their opponents keep their own results.
    Delete(PlayerName),
    /// Sets the name under which a game is listed in the best times.
    NameBestTime(GameId, PlayerName),
}

impl History {
    pub fn games(&self) -> &[PastGame] {
        &self.games
    }

    pub fn puzzle_history(&self) -> &PuzzleHistory {
        &self.puzzles
    }

    pub fn has_game(&self, id: GameId) -> bool {
        self.game_ids.contains(&id)
    }

    /// Ignores a game that was added before, so that its first result stands.
    pub fn add_game(&mut self, past: PastGame) {
        if self.game_ids.insert(past.summary.id) {
            self.games.push(past);
        }
    }

    /// Gives a game another ending. It keeps its date, and the names that edits have left it.
    pub fn replace_game(&mut self, mut new: PastGame) {
        let id = new.summary.id;
        let Some(old) = self.games.iter_mut().rfind(|past| past.summary.id == id) else {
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
            } => self
                .puzzles
                .add_attempt_or_missed_win(player, *puzzle, solved, at),
            HistoryEdit::StepDone { player, step } => self.puzzles.add_done_step(player, step, at),
            HistoryEdit::Rename { from, to } => self.replace_name(&from, Some(&to)),
            HistoryEdit::Delete(name) => {
                self.replace_name(&name, None);
                self.games
                    .retain(|past| past.named_players().next().is_some());
            }
            HistoryEdit::NameBestTime(id, name) => {
                if let Some(past) = self.games.iter_mut().rfind(|past| past.summary.id == id) {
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
        let mut edits = Vec::new();
        for color in Color::all().filter(|_| is_own) {
            let Some(player) = record.seats[color].name() else {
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
        for past in &mut self.games {
            for color in Color::all() {
                if past.summary.seats[color].name() == Some(old) {
                    past.summary.seats[color] = Seat::Person(new.cloned());
                }
            }
            if past.best_time_name.as_ref() == Some(old) {
                past.best_time_name = new.cloned();
            }
        }
    }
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
