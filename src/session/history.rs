//! Keeps the history in memory up to date with its file.

use super::{Job, JobCrash, JobMessage, Outbox, SessionEvent};
use crate::players::{self, History};
use crate::record::GameId;
use crate::store::{AppDirs, FileError, HistoryFile, NewHistoryLines};

type HistoryReadResult = Result<NewHistoryLines, FileError>;

pub(crate) struct HistoryReader {
    pub contents: History,
    pub file: HistoryFile,
    job: Option<Job<HistoryReadResult>>,
    /// Games that have just ended, and may have set a best time.
    new_games: Vec<GameId>,
    outbox: Outbox<JobMessage<HistoryReadResult>>,
}

impl HistoryReader {
    /// Empty until [`Self::read`].
    pub(super) fn new(home: &AppDirs, outbox: Outbox<JobMessage<HistoryReadResult>>) -> Self {
        Self {
            contents: History::default(),
            file: HistoryFile::new(home),
            job: None,
            new_games: Vec::new(),
            outbox,
        }
    }

    /// Begins to read what is new in the file. [`SessionEvent::HistoryChanged`] follows.
    pub fn start_reading(&mut self) {
        let (file, outbox) = (self.file.clone(), self.outbox.clone());
        self.job = Some(Job::spawn("history", outbox, |_| file.read_new_lines()));
    }

    pub fn is_reading(&self) -> bool {
        self.job.is_some() && self.error().is_none()
    }

    pub fn error(&self) -> Option<&JobCrash> {
        self.job.as_ref()?.error()
    }

    pub(super) fn read_after_result(&mut self, new_game: Option<GameId>) {
        self.new_games.extend(new_game);
        self.start_reading();
    }

    pub(super) fn update(&mut self, update: JobMessage<HistoryReadResult>) -> Vec<SessionEvent> {
        let Some(read) = self.job.as_mut().and_then(|job| job.receive_result(update)) else {
            return Vec::new();
        };
        self.job = None;
        match read {
            Ok(lines) => self.file = lines.apply_to(&mut self.contents),
            Err(error) => return vec![SessionEvent::FileError(error)],
        }
        let (games, mut events) = (self.contents.games(), vec![SessionEvent::HistoryChanged]);
        for id in self.new_games.drain(..) {
            let rankings = players::best_times(games).into_values();
            let mut leaders = rankings.map(|mut times| times.remove(0));
            let best = leaders.find(|best| games[best.game].summary.id == id);
            events.extend(best.map(|best| SessionEvent::BestTime(id, best.time)));
        }
        events
    }
}
