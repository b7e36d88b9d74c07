//! Into a study and out of it, and the clipboard.

use iced::Task;

use super::command::Command;
use super::dialog::{Dialog, Question, Start};
use super::model::{Message, Model};
use super::study::Screen;
use super::table::Notice;
use crate::play::{Game, Refusal};
use crate::record::{Aid, Flaw, Format, ReadError, Record};
use crate::rules::{Position, Setup};
use crate::text::{Worded, say};

impl Model {
    /// What is on the screen, as far as the board shows it.
    pub fn game(&self) -> &Game {
        self.study
            .as_ref()
            .map_or(self.host.game(), |screen| screen.study.game())
    }

    /// All of what is on the screen.
    pub fn record(&self) -> Record {
        self.study
            .as_ref()
            .map_or_else(|| self.host.record(), |screen| screen.study.record())
    }

    /// In the status bar.
    pub fn tell(&mut self, words: String) {
        match &mut self.study {
            Some(screen) => screen.tell(words),
            None => self.table.tell(Notice::Told(words)),
        }
    }

    /// Trying moves out is analysis, of which there is none against a player who cannot see it.
    pub fn allows_study(&self) -> bool {
        self.host.duel().is_none() || self.host.game().is_over()
    }

    /// The game on the table waits behind it.
    pub fn enter_study(&mut self, screen: Screen) {
        let language = self.preferences.language();
        if !self.allows_study() {
            let notice = Question::notice(
                say!(language, "menu-study"),
                Refusal::NotOverTheNetwork.words(language),
            );
            return self.show(Dialog::Question(notice));
        }
        self.dialogs.clear();
        (self.statistics, self.practice, self.study) = (None, None, Some(screen));
    }

    /// The other player waits there. A study that has changes is not closed for that.
    pub fn call_back_to_the_table(&mut self) {
        self.practice = None;
        self.study.take_if(|screen| !screen.study.is_changed);
        if self.study.is_some() {
            self.tell(say!(self.preferences.language(), "wanted-at-the-table"));
        }
    }

    pub fn study_the_game(&mut self) {
        self.host.note_aid(Aid::Hint);
        self.enter_study(Screen::new(self.host.game().record()));
    }

    pub fn set_up(&mut self) {
        if self.study.is_none() {
            self.host.note_aid(Aid::Hint);
        }
        self.enter_study(Screen::setting_up(Record::new(
            self.game().table().position().without_its_past(),
        )));
    }

    pub fn play_from_here(&mut self) {
        self.show(Dialog::Start(Start::from(
            &self.preferences.settings,
            self.game().record(),
        )));
    }

    /// A list of moves goes as far as the board shows, and SGF has everything.
    pub fn copy(&mut self, format: Format) -> Task<Message> {
        let language = self.preferences.language();
        let record = if format == Format::Text {
            self.game().record()
        } else {
            language.for_format(self.record(), format)
        };
        match record.write(format) {
            Ok(bytes) => {
                self.tell(say!(language, "copied"));
                iced::clipboard::write(String::from_utf8_lossy(&bytes).trim_end().into())
            }
            Err(error) => {
                self.tell(error.words(language));
                Task::none()
            }
        }
    }

    pub fn ask_the_clipboard() -> Task<Message> {
        iced::clipboard::read()
            .map(|text| Message::Command(Command::Pasted(text.unwrap_or_default())))
    }

    pub fn paste(&mut self, text: &str) {
        let language = self.preferences.language();
        let mut games = match Record::read_all(text.as_bytes(), &|_| ()) {
            Ok(games) => games,
            Err(ReadError(Flaw::Empty | Flaw::Foreign)) => {
                return self.tell(say!(language, "nothing-to-paste"));
            }
            Err(error) => return self.tell(error.words(language)),
        };
        let others =
            (games.len() > 1).then(|| say!(language, "pasted-the-first", games = games.len()));
        let mut record = games.swap_remove(0);
        // Bare moves tell no rule, and most likely come from a game like the one on show.
        let shown = self.game().table().start();
        if record.warning.is_none()
            && !shown.rule().slides()
            && shown.rule().parse_moves(text).is_ok()
        {
            let start = Position::try_from(&Setup {
                size: shown.size(),
                ..Setup::start(shown.rule())
            });
            record = start
                .ok()
                .and_then(|start| record.replayed_from(start).ok())
                .unwrap_or(record);
        }
        let warning = record
            .warning
            .as_ref()
            .map(|flaw| flaw.words(language))
            .or(others);
        self.enter_study(Screen::new(record));
        warning.into_iter().for_each(|words| self.tell(words));
    }
}
