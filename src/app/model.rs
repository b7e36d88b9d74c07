//! The state of the window, and the way that each message takes through it.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use iced::futures::channel::mpsc;
use iced::{Subscription, Task, theme, window};

use super::command::Command;
use super::dialog::{self, Deed, Dialog, Library, Picker, Question, Tossing};
use super::look::{Key, step_focus, unfocus};
use super::preferences::Preferences;
use super::sound::{Sound, Speaker};
use super::{menu, practice, statistics, study, table};
use crate::host::{Host, Manner, Report};
use crate::play::{Effect, Event};
use crate::record::Aid;
use crate::store::{FileError, Home, Switch};
use crate::text::{Language, say};

/// The computer never answers sooner, so that the eye can follow.
const PACE: Duration = Duration::from_millis(400);

pub struct Model {
    pub host: Host,
    pub home: Home,
    pub preferences: Preferences,
    pub table: table::Screen,
    /// Shown in place of the table.
    pub study: Option<study::Screen>,
    /// Shown in place of either.
    pub practice: Option<practice::Screen>,
    /// Shown in place of all those.
    pub statistics: Option<statistics::Screen>,
    /// Only the last one is shown.
    pub dialogs: Vec<Dialog>,
    pub menu: Option<menu::Open>,
    pub rng: fastrand::Rng,
    speaker: Speaker,
}

#[derive(Clone, Debug)]
pub enum Message {
    /// The host has something to be polled for.
    Wake,
    Key(Key),
    Command(Command),
    Menu(menu::Message),
    Table(table::Message),
    Study(study::Message),
    Practice(practice::Message),
    Statistics(statistics::Message),
    Dialog(dialog::Message),
    Rescaled(f32),
    SystemTheme(theme::Mode),
}

impl Model {
    pub fn boot(
        home: Home,
        file: Option<PathBuf>,
        language: Option<Language>,
    ) -> (Self, Task<Message>) {
        let (waker, wakes) = mpsc::unbounded();
        let manner = Manner {
            pace: PACE,
            waits_for_table: false,
            seed: None,
        };
        let waker = Arc::new(move || waker.unbounded_send(()).unwrap_or(()));
        let (preferences, trouble) = Preferences::load(&home, language);
        let mut model = Self {
            host: Host::new(home.clone(), manner, waker),
            home,
            preferences,
            table: table::Screen::default(),
            study: None,
            practice: None,
            statistics: None,
            dialogs: Vec::new(),
            menu: None,
            rng: fastrand::Rng::new(),
            speaker: Speaker::default(),
        };
        let unread = model.host.history_mut().refresh().err();
        model.host.equip(&model.preferences.settings);
        let opening = model.take_up(file);
        trouble
            .into_iter()
            .chain(unread)
            .for_each(|error| model.complain(&error));
        model.check_the_font();
        model.settle();
        let tasks = [
            opening,
            Task::run(wakes, |()| Message::Wake),
            window::latest()
                .and_then(window::scale_factor)
                .map(Message::Rescaled),
            iced::system::theme().map(Message::SystemTheme),
        ];
        (model, Task::batch(tasks))
    }

    pub fn subscription() -> Subscription<Message> {
        let window = iced::event::listen_with(|event, _, _| match event {
            iced::Event::Window(window::Event::Rescaled(scale)) => Some(Message::Rescaled(scale)),
            iced::Event::Window(window::Event::CloseRequested) => {
                Some(Message::Command(Command::Quit))
            }
            iced::Event::Window(window::Event::FileDropped(path)) => {
                Some(Message::Command(Command::OpenFile(path)))
            }
            _ => None,
        });
        Subscription::batch([
            window,
            iced::system::theme_changes().map(Message::SystemTheme),
        ])
    }

    pub fn update(&mut self, message: Message) -> Task<Message> {
        let covers = |model: &Self| {
            (
                model.dialogs.len(),
                model.menu.is_some(),
                model.table.is_signing(),
            )
        };
        let before = covers(self);
        let task = self.dispatch(message);
        self.settle();
        // What lies behind a new dialog or menu must not keep the keyboard.
        let task = if covers(self) == before {
            task
        } else {
            unfocus().chain(task).chain(self.focus())
        };
        // iced draws nothing after it has moved the focus, until the next message.
        if task.units() == 0 {
            task
        } else {
            task.chain(Task::done(Message::Wake))
        }
    }

    /// Gives the keyboard to the field that the foremost thing is about.
    fn focus(&self) -> Task<Message> {
        match self.dialogs.last() {
            _ if self.menu.is_some() => Task::none(),
            Some(Dialog::Picker(_)) => Picker::focus(),
            Some(Dialog::Library(_)) => Library::focus(),
            None if self.table.is_signing() => table::Screen::focus(),
            _ => Task::none(),
        }
    }

    fn dispatch(&mut self, message: Message) -> Task<Message> {
        match message {
            Message::Wake => {
                self.host.poll();
                return self.finish_reading();
            }
            Message::Key(key) => return self.press(key),
            Message::Command(command) => return self.perform(command),
            Message::Menu(message) => self.menu = menu::update(self.menu, message),
            Message::Table(message) => return self.update_table(message),
            Message::Study(message) => {
                let command = self
                    .study
                    .as_mut()
                    .and_then(|screen| screen.update(message));
                return command.map_or_else(Task::none, |command| self.perform(command));
            }
            Message::Practice(message) => return self.update_practice(message),
            Message::Statistics(message) => return self.update_statistics(message),
            Message::Dialog(message) => return self.update_dialog(message),
            Message::Rescaled(scale) => self.preferences.scale = scale,
            Message::SystemTheme(mode) => self.preferences.system_theme = mode,
        }
        Task::none()
    }

    /// A key goes to the foremost thing that has a use for it.
    fn press(&mut self, key: Key) -> Task<Message> {
        let message = if let Some(command) = Command::for_key(key) {
            Some(Message::Command(command))
        } else if self.menu.is_some() || key == menu::KEY {
            menu::press(self.menu, key, &self.menus())
        } else if matches!(key, Key::Tab | Key::BackTab) {
            return step_focus(if key == Key::Tab { 1 } else { -1 });
        } else if let Some(dialog) = self.dialogs.last() {
            dialog.press(key).map(Message::Dialog)
        } else if let Some(statistics) = &self.statistics {
            statistics.press(key).map(Message::Statistics)
        } else if self.practice.is_some() {
            Some(Message::Practice(practice::Message::Key(key)))
        } else if self.study.is_some() {
            Some(Message::Study(study::Message::Key(key)))
        } else {
            Some(Message::Table(table::Message::Key(key)))
        };
        message.map_or_else(Task::none, |message| self.dispatch(message))
    }

    fn update_table(&mut self, message: table::Message) -> Task<Message> {
        let confirms = self.preferences.settings.is_on(Switch::ConfirmMoves);
        match self.table.update(message, self.host.game(), confirms) {
            None => {}
            Some(table::Action::Command(command)) => return self.perform(command),
            Some(table::Action::Play(event)) => self.play(event),
            Some(table::Action::Say(text)) => self
                .host
                .say(&text)
                .unwrap_or_else(|refusal| self.table.refuse(refusal)),
            Some(table::Action::Refused) => self.sound(Sound::Refusal),
            Some(table::Action::Sign(id, name)) => {
                let signed = self.host.history_mut().sign(id, &name);
                signed.unwrap_or_else(|error| self.complain(&error));
            }
        }
        Task::none()
    }

    fn update_statistics(&mut self, message: statistics::Message) -> Task<Message> {
        let Some(screen) = &mut self.statistics else {
            return Task::none();
        };
        let (action, task) = screen.update(message, self.host.history());
        match action {
            None => {}
            Some(statistics::Action::Close) => self.statistics = None,
            Some(statistics::Action::Reopen(past)) => match self.host.history().record(&past) {
                Ok(record) => self.replace_game(record, None),
                Err(error) => self.complain(&error),
            },
            Some(statistics::Action::Rename(old, new)) => self.rename(&old, Some(&new)),
            Some(statistics::Action::Delete(name)) => self.ask(Deed::Delete(name)),
        }
        task.map(Message::Statistics)
    }

    /// With strict fouls, a move stands even if it is one.
    fn as_set(&self, event: Event) -> Event {
        match event {
            Event::Move(mv) if self.preferences.settings.is_on(Switch::StrictFouls) => {
                Event::Insist(mv)
            }
            other => other,
        }
    }

    pub fn play(&mut self, event: Event) {
        let event = self.as_set(event);
        if !self.table.coach.intercepts(&event, &mut self.host) {
            self.hand_over(event);
        }
    }

    fn hand_over(&mut self, event: Event) {
        if let Err(refusal) = self.host.handle(event) {
            self.table.refuse(refusal);
            self.sound(Sound::Refusal);
        }
    }

    pub fn attend_to_the_table(&mut self) {
        let is_wanted = self.is_at_the_table() && self.preferences.settings.is_on(Switch::Coach);
        let safe = self.table.coach.attend(self.host.game(), is_wanted);
        if self.table.coach.is_on() {
            self.host.note_aid(Aid::Coach);
        }
        safe.into_iter()
            .for_each(|mv| self.hand_over(self.as_set(Event::Move(mv))));
    }

    /// Stops the game while it is hidden, and shows what has happened in it.
    fn settle(&mut self) {
        self.host.set_paused(!self.is_at_the_table());
        self.attend_to_the_coach();
        for report in self.host.reports() {
            match report {
                Report::Happened(effect) => {
                    if matches!(effect, Effect::Offered(offer) if self.host.game().mode().is_remote(offer.by))
                    {
                        self.call_back_to_the_table();
                    }
                    let sound = self.table.witness(&effect, &self.host);
                    sound.into_iter().for_each(|sound| self.sound(sound));
                }
                Report::BestTime(id, time) => self.table.honour(id, time, self.host.game()),
                Report::Trouble(error) => self.complain(&error),
                Report::Network(news) => self.take_news(news),
                Report::Blunder(name, blunder) => self.table.blunder = Some((name, blunder)),
                Report::NoSuchEngine(name) => self.tell(say!(
                    self.preferences.language(),
                    "no-such-engine",
                    name = name.as_str()
                )),
                Report::Parted(_) => {}
            }
        }
        self.table.blunder.take_if(|_| !self.host.game().is_over());
        self.follow_the_meeting();
        if let Some(duel) = self
            .host
            .duel()
            .filter(|duel| duel.wants_a_hand() && self.is_at_the_table())
        {
            self.dialogs
                .push(Dialog::Toss(Tossing::remote(duel.players().clone())));
        }
        self.host.set_paused(!self.is_at_the_table());
    }

    pub fn is_at_the_table(&self) -> bool {
        self.dialogs.is_empty()
            && self.statistics.is_none()
            && self.study.is_none()
            && self.practice.is_none()
    }

    pub fn sound(&mut self, sound: Sound) {
        if self.preferences.settings.is_on(Switch::Sound) {
            self.speaker.play(sound);
        }
    }

    pub fn complain(&mut self, error: &FileError) {
        let notice = Question::trouble(error, self.preferences.language());
        self.dialogs.push(Dialog::Question(notice));
    }

    pub fn ask(&mut self, deed: Deed) {
        let question = Question::before(deed, None, self.preferences.language());
        self.dialogs.push(Dialog::Question(question));
    }

    pub fn check_the_font(&mut self) {
        if self.preferences.lacks_a_font() {
            let language = self.preferences.language();
            let notice =
                Question::notice(say!(language, "no-font-title"), say!(language, "no-font"));
            self.dialogs.push(Dialog::Question(notice));
        }
    }
}
