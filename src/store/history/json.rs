//! The lines of `history.jsonl` as they are on disk.

use std::ops::Not;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::coach::Puzzle;
use crate::players::{HistoryEdit, Merge, PastGame, PlayerColor, PlayerPreferences};
use crate::record::wuzi::{GameFile, GameFileWithoutMoves};
use crate::record::{GameId, PlayerName, Record};
use crate::rules::Coded;

/// Each line has the lowest version that holds it.
const VERSIONS: [u64; 2] = [1, 2];

pub(super) enum ParsedLine {
    Game { past: PastGame, match_names: bool },
    Replacement(PastGame),
    Edit(HistoryEdit, Timestamp),
}

/// `Game` is the whole game file, or the part of it that a summary needs.
#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "Game: Deserialize<'de>"))]
pub(super) struct HistoryLineJson<Game> {
    pub version: u64,
    /// Seconds since 1970.
    pub at: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<Game>,
    /// Whether `game` takes the place of an earlier one with its id.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub replaces: bool,
    /// Whether a name in `game` means a known player whose name differs only in form.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub match_names: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub edit: Option<EditJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<PuzzleAttemptJson>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum EditJson {
    Rename {
        from: String,
        to: String,
    },
    Delete {
        name: String,
    },
    Sign {
        id: String,
        name: String,
    },
    // Version 2:
    Color {
        player: String,
        color: String,
    },
    Preferences {
        player: String,
        language: Option<String>,
        text_percent: u16,
    },
    Step {
        player: String,
        code: String,
    },
    Merge {
        id: u64,
        from: String,
        into: String,
    },
    Unmerge {
        id: u64,
    },
    Distinct {
        names: [String; 2],
    },
    Strike {
        id: String,
    },
    Restore {
        id: String,
    },
    Withdraw {
        id: String,
    },
}

/// A puzzle attempt. Without `solved`, it is a win that the player missed in a game.
#[derive(Serialize, Deserialize)]
pub(super) struct PuzzleAttemptJson {
    player: String,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    solved: Option<bool>,
}

impl HistoryLineJson<GameFile> {
    fn now() -> Self {
        Self {
            version: VERSIONS[0],
            at: Timestamp::now().as_second(),
            game: None,
            replaces: false,
            match_names: false,
            edit: None,
            puzzle: None,
        }
    }

    pub fn of_game(record: &Record, replaces: bool) -> Self {
        Self {
            game: Some(record.into()),
            replaces,
            match_names: true,
            ..Self::now()
        }
    }

    pub fn of_edit(edit: &HistoryEdit) -> Self {
        use {EditJson as Json, HistoryEdit as Edit};
        let text = |value: &dyn ToString| value.to_string();
        let edit = match edit {
            Edit::Puzzle {
                player,
                puzzle,
                solved,
            } => {
                let attempt = PuzzleAttemptJson {
                    player: text(player),
                    text: text(puzzle),
                    solved: *solved,
                };
                return Self {
                    puzzle: Some(attempt),
                    ..Self::now()
                };
            }
            Edit::Rename { from, to } => Json::Rename {
                from: text(from),
                to: text(to),
            },
            Edit::Delete(name) => Json::Delete { name: text(name) },
            Edit::NameBestTime(id, name) => Json::Sign {
                id: text(id),
                name: text(name),
            },
            Edit::SetColor(player, color) => Json::Color {
                player: text(player),
                color: color.code().into(),
            },
            Edit::SetPreferences(player, preferences) => Json::Preferences {
                player: text(player),
                language: preferences.language.clone(),
                text_percent: preferences.text_percent,
            },
            Edit::StepDone { player, step } => Json::Step {
                player: text(player),
                code: step.clone(),
            },
            Edit::Merge(Merge { id, from, into }) => Json::Merge {
                id: *id,
                from: text(from),
                into: text(into),
            },
            &Edit::UndoMerge(id) => Json::Unmerge { id },
            Edit::MarkDistinct([a, b]) => Json::Distinct {
                names: [text(a), text(b)],
            },
            Edit::StrikeOut(id) => Json::Strike { id: text(id) },
            Edit::Restore(id) => Json::Restore { id: text(id) },
            Edit::Withdraw(id) => Json::Withdraw { id: text(id) },
        };
        let is_in_first = matches!(
            edit,
            Json::Rename { .. } | Json::Delete { .. } | Json::Sign { .. }
        );
        let version = if is_in_first {
            VERSIONS[0]
        } else {
            VERSIONS[1]
        };
        Self {
            version,
            edit: Some(edit),
            ..Self::now()
        }
    }
}

impl EditJson {
    fn into_edit(self) -> Option<HistoryEdit> {
        use HistoryEdit as Edit;
        let name = |text: String| PlayerName::new(&text);
        Some(match self {
            Self::Rename { from, to } => Edit::Rename {
                from: name(from)?,
                to: name(to)?,
            },
            Self::Delete { name: player } => Edit::Delete(name(player)?),
            Self::Sign { id, name: player } => {
                Edit::NameBestTime(GameId::parse(&id)?, name(player)?)
            }
            Self::Color { player, color } => {
                Edit::SetColor(name(player)?, PlayerColor::from_code(&color)?)
            }
            Self::Preferences {
                player,
                language,
                text_percent,
            } => Edit::SetPreferences(
                name(player)?,
                PlayerPreferences {
                    language,
                    text_percent,
                },
            ),
            Self::Step { player, code } => Edit::StepDone {
                player: name(player)?,
                step: code,
            },
            Self::Merge { id, from, into } => Edit::Merge(Merge {
                id,
                from: name(from)?,
                into: name(into)?,
            }),
            Self::Unmerge { id } => Edit::UndoMerge(id),
            Self::Distinct { names: [a, b] } => Edit::MarkDistinct([name(a)?, name(b)?]),
            Self::Strike { id } => Edit::StrikeOut(GameId::parse(&id)?),
            Self::Restore { id } => Edit::Restore(GameId::parse(&id)?),
            Self::Withdraw { id } => Edit::Withdraw(GameId::parse(&id)?),
        })
    }
}

pub(super) fn parse_json<Game: for<'de> Deserialize<'de>>(
    line: &[u8],
) -> Option<HistoryLineJson<Game>> {
    let text = str::from_utf8(line).ok()?.trim_start_matches('\u{feff}');
    let line: HistoryLineJson<Game> = serde_json::from_str(text).ok()?;
    VERSIONS.contains(&line.version).then_some(line)
}

pub(super) fn parse_line(offset: u64, line: &[u8]) -> Option<ParsedLine> {
    let line = parse_json::<GameFileWithoutMoves>(line)?;
    let (at, match_names) = (Timestamp::from_second(line.at).ok()?, line.match_names);
    if let Some(game) = line.game {
        let past = PastGame {
            summary: game.summary()?,
            at,
            best_time_name: None,
            offset,
        };
        return Some(match line.replaces {
            true => ParsedLine::Replacement(past),
            false => ParsedLine::Game { past, match_names },
        });
    }
    let edit = match line.puzzle {
        Some(attempt) => HistoryEdit::Puzzle {
            player: PlayerName::new(&attempt.player)?,
            puzzle: Puzzle::parse(&attempt.text)?.into(),
            solved: attempt.solved,
        },
        None => line.edit?.into_edit()?,
    };
    Some(ParsedLine::Edit(edit, at))
}
