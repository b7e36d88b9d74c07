//! Every finished game, and every puzzle that was tried. Statistics, best times and ratings are
//! derived from this, so they cannot disagree.

use std::collections::HashSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::journal::Journal;
use super::practice::{Practice, PuzzleEntry};
use super::{Cause, FileError, Home};
use crate::coach::Puzzle;
use crate::record::wuzi::{GameFile, Skimmed, Summary};
use crate::record::{Flaw, GameId, Name, ReadError, Record, Seat};
use crate::rules::{Coded, Color};

const VERSION: u64 = 1;

pub(crate) struct History {
    journal: Journal,
    /// Oldest first.
    games: Vec<Past>,
    /// Also of the games that went with a deleted player.
    counted: HashSet<GameId>,
    practice: Practice,
    skipped: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Past {
    pub game: Summary,
    pub at: Timestamp,
    /// The name given for the table of best times, if not the player's.
    pub signed: Option<Name>,
    offset: u64,
}

/// A line on disk. `Game` is how much of a game is read.
#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "Game: Deserialize<'de>"))]
struct Line<Game> {
    version: u64,
    /// Seconds since 1970.
    at: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<Game>,
    #[serde(skip_serializing_if = "Option::is_none")]
    edit: Option<Edit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<PuzzleEntry>,
}

impl<Game> Line<Game> {
    fn now() -> Self {
        Self {
            version: VERSION,
            at: Timestamp::now().as_second(),
            game: None,
            edit: None,
            puzzle: None,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Edit {
    Rename { from: String, to: String },
    Delete { name: String },
    Sign { id: String, name: String },
}

impl History {
    /// Empty until [`Self::refresh`].
    pub fn new(home: &Home) -> Self {
        Self::of(Journal::new(home.history()))
    }

    fn of(journal: Journal) -> Self {
        Self {
            journal,
            games: Vec::new(),
            counted: HashSet::new(),
            practice: Practice::default(),
            skipped: 0,
        }
    }

    pub fn games(&self) -> &[Past] {
        &self.games
    }

    pub fn practice(&self) -> &Practice {
        &self.practice
    }

    pub fn has_game(&self, id: GameId) -> bool {
        self.counted.contains(&id)
    }

    /// A warning, if lines were damaged or written by a newer version. They stay in the file.
    pub fn damage(&self) -> Option<FileError> {
        (self.skipped > 0).then(|| Cause::SkippedLines(self.skipped).at(self.journal.path()))
    }

    /// Takes in what was appended since the last time, by this program or another.
    pub fn refresh(&mut self) -> Result<(), FileError> {
        if self.journal.has_shrunk() {
            *self = Self::of(Journal::new(self.journal.path().into()));
        }
        let Self {
            journal,
            games,
            counted,
            practice,
            skipped,
        } = self;
        journal.read_on(|offset, line| {
            let understood = line.trim_ascii().is_empty()
                || take_in(games, counted, practice, offset, line).is_some();
            *skipped += usize::from(!understood);
        })
    }

    /// Adds a finished game, unless it is there already: its first result stands. Returns
    /// whether it was new.
    pub fn add(&mut self, record: &Record) -> Result<bool, FileError> {
        self.refresh()?;
        if record.heading.id.is_some_and(|id| self.has_game(id)) {
            return Ok(false);
        }
        self.append(Line {
            game: Some(record.into()),
            ..Line::now()
        })
        .map(|()| true)
    }

    pub fn add_attempt(
        &mut self,
        player: &Name,
        puzzle: &Puzzle,
        is_solved: bool,
    ) -> Result<(), FileError> {
        self.append(Line {
            puzzle: Some(PuzzleEntry::new(player, puzzle, Some(is_solved))),
            ..Line::now()
        })
    }

    /// Keeps a win that a player has missed, to come back as a puzzle, unless it is there already.
    pub fn add_missed(&mut self, player: &Name, puzzle: &Puzzle) -> Result<(), FileError> {
        self.refresh()?;
        if self.practice.has_missed(player, puzzle) {
            return Ok(());
        }
        self.append(Line {
            puzzle: Some(PuzzleEntry::new(player, puzzle, None)),
            ..Line::now()
        })
    }

    pub fn rename(&mut self, from: &Name, to: &Name) -> Result<(), FileError> {
        let (from, to) = (from.to_string(), to.to_string());
        self.edit(Edit::Rename { from, to })
    }

    /// Takes a player out of the statistics. Their opponents keep their own results.
    pub fn delete(&mut self, name: &Name) -> Result<(), FileError> {
        let name = name.to_string();
        self.edit(Edit::Delete { name })
    }

    /// Puts a name to a game's place in the best times.
    pub fn sign(&mut self, id: GameId, name: &Name) -> Result<(), FileError> {
        let (id, name) = (id.to_string(), name.to_string());
        self.edit(Edit::Sign { id, name })
    }

    /// The whole of a past game, under the names that its players have now.
    pub fn record(&self, past: &Past) -> Result<Record, FileError> {
        let line = self.journal.line_at(past.offset)?;
        let file = parse::<GameFile>(&line).and_then(|line| line.game);
        let record = file.ok_or(Flaw::Foreign).and_then(|file| file.record());
        let unreadable = |flaw| Cause::NotAGame(ReadError(flaw)).at(self.journal.path());
        Ok(Record {
            seats: past.game.seats.clone(),
            ..record.map_err(unreadable)?
        })
    }

    fn edit(&mut self, edit: Edit) -> Result<(), FileError> {
        self.append(Line {
            edit: Some(edit),
            ..Line::now()
        })
    }

    fn append(&mut self, line: Line<GameFile>) -> Result<(), FileError> {
        self.journal
            .append(&serde_json::to_vec(&line).expect("it is plain data"))?;
        self.refresh()
    }
}

fn parse<Game: for<'de> Deserialize<'de>>(line: &[u8]) -> Option<Line<Game>> {
    let text = str::from_utf8(line).ok()?.trim_start_matches('\u{feff}');
    serde_json::from_str(text)
        .ok()
        .filter(|line: &Line<Game>| line.version == VERSION)
}

fn take_in(
    games: &mut Vec<Past>,
    counted: &mut HashSet<GameId>,
    practice: &mut Practice,
    offset: u64,
    line: &[u8],
) -> Option<()> {
    let line = parse::<Skimmed>(line)?;
    let at = Timestamp::from_second(line.at).ok()?;
    let game = match (line.game, line.puzzle) {
        (Some(game), _) => game.summary()?,
        (None, Some(entry)) => return practice.take_in(entry, at),
        (None, None) => return apply(games, practice, line.edit?),
    };
    if counted.insert(game.id) {
        games.push(Past {
            game,
            at,
            signed: None,
            offset,
        });
    }
    Some(())
}

fn apply(games: &mut Vec<Past>, practice: &mut Practice, edit: Edit) -> Option<()> {
    match edit {
        Edit::Rename { from, to } => {
            let (from, to) = (Name::new(&from)?, Name::new(&to)?);
            replace_name(games, &from, Some(&to));
            practice.rename(&from, Some(to));
        }
        Edit::Delete { name } => {
            let name = Name::new(&name)?;
            replace_name(games, &name, None);
            practice.rename(&name, None);
            games.retain(|past| Color::all().any(|color| past.game.seats[color].name().is_some()));
        }
        Edit::Sign { id, name } => {
            let id = GameId::parse(&id)?;
            if let Some(past) = games.iter_mut().rfind(|past| past.game.id == id) {
                past.signed = Name::new(&name);
            }
        }
    }
    Some(())
}

fn replace_name(games: &mut [Past], old: &Name, new: Option<&Name>) {
    for past in games {
        for color in Color::all() {
            if past.game.seats[color].name() == Some(old) {
                past.game.seats[color] = Seat::Person(new.cloned());
            }
        }
        if past.signed.as_ref() == Some(old) {
            past.signed = new.cloned();
        }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use std::fs;

    use super::*;
    use crate::record::Skill;
    use crate::rules::{ByColor, Outcome, Position, Rule};

    /// A game that black has won. A seat is a skill's code or a name.
    pub fn won(id: u64, black: &str, white: &str) -> Record {
        let seat = |word| Skill::from_code(word).map_or(Seat::person(word), Seat::computer);
        let mut record = Record::of(
            Position::start(Rule::Freestyle),
            "a1 b1 a2 b2 a3 b3 a4 b4 a5",
        );
        record.heading.id = Some(GameId(id));
        record.seats = ByColor::new(seat(black), seat(white));
        record
    }

    pub fn history_of(records: &[Record]) -> (History, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        let mut history = History::new(&Home::at(folder.path().into()));
        for record in records {
            history.add(record).unwrap();
        }
        (history, folder)
    }

    fn reread(folder: &tempfile::TempDir) -> History {
        let mut history = History::new(&Home::at(folder.path().into()));
        history.refresh().unwrap();
        history
    }

    #[test]
    fn a_games_first_result_stands_and_it_can_be_reopened() {
        let (first, mut again) = (won(1, "Lin", "Bo"), won(1, "Lin", "Bo"));
        again.turns.pop();
        again.outcome = Outcome::from_codes("white", "resignation");
        let (history, _folder) = history_of(&[first.clone(), again]);
        assert_eq!(history.games().len(), 1);
        assert_eq!(history.record(&history.games()[0]).unwrap(), first);
    }

    #[test]
    fn a_damaged_line_costs_that_line_only() {
        let games = [1, 2, 3].map(|id| won(id, "Lin", "Bo"));
        let (mut history, folder) = history_of(&games);
        let path = folder.path().join("history.jsonl");
        let mut bytes = fs::read(&path).unwrap();
        bytes[20] = 0xff;
        bytes.truncate(bytes.len() - 30);
        fs::write(
            &path,
            [b"{\"version\":2,\"at\":0}\n\n", &bytes[..]].concat(),
        )
        .unwrap();

        history.add(&won(4, "Lin", "Bo")).unwrap();
        for history in [history, reread(&folder)] {
            let ids: Vec<_> = history.games().iter().map(|past| past.game.id.0).collect();
            assert_eq!((ids, history.skipped), (vec![2, 4], 3));
        }
    }

    #[test]
    fn programs_that_finish_games_at_once_lose_none() {
        let folder = tempfile::tempdir().unwrap();
        std::thread::scope(|scope| {
            for program in 0..4_u64 {
                let mut history = reread(&folder);
                let mut finish = move |n: u64| {
                    assert!(history.add(&won(program * 100 + n, "Lin", "Bo")).unwrap())
                };
                scope.spawn(move || (0..10).for_each(&mut finish));
            }
        });
        let history = reread(&folder);
        assert_eq!((history.games().len(), history.skipped), (40, 0));
    }

    #[test]
    fn renaming_and_deleting_touch_only_the_games_before_them() {
        let (mut history, folder) = history_of(&[won(1, "Lin", "Bo"), won(2, "Bo", "expert")]);
        let name = |text| Name::new(text).unwrap();
        history.rename(&name("Lin"), &name("林")).unwrap();
        history.delete(&name("Bo")).unwrap();
        history.add(&won(2, "Bo", "expert")).unwrap();
        history.add(&won(3, "Lin", "Bo")).unwrap();
        let seats = |past: &Past| past.game.seats.clone();
        let seats: Vec<_> = reread(&folder).games().iter().map(seats).collect();
        assert_eq!(seats, [won(0, "林", "").seats, won(0, "Lin", "Bo").seats]);
    }
}
