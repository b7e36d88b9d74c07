//! What menus, buttons and shortcuts ask for.

use std::path::PathBuf;

use iced::Task;

use super::dialog::{Deed, Dialog, Purpose, Question, Shelf, Start, Topic};
use super::look::Key;
use super::model::{Message, Model};
use super::statistics;
use crate::host::Plan;
use crate::play::Event;
use crate::rules::{Coded, Move};
use crate::store::{Appearance, Settings, Switch};
use crate::text::Language;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    New,
    PlayAgain,
    Open,
    OpenFile(PathBuf),
    Unfinished,
    Save,
    SaveAs,
    Statistics,
    Quit,
    Play(Event),
    Flip(Switch),
    Appearance(Appearance),
    /// `None` follows the system.
    Language(Option<Language>),
    HowToPlay,
    About,
}

/// A menu shows a command's first shortcut.
const SHORTCUTS: &[(Key, Command)] = &[
    (Key::Chord('n'), Command::New),
    (Key::Chord('o'), Command::Open),
    (Key::Chord('u'), Command::Unfinished),
    (Key::Chord('s'), Command::Save),
    (Key::Chord('S'), Command::SaveAs),
    (Key::Chord('t'), Command::Statistics),
    (Key::Chord('q'), Command::Quit),
    (Key::Chord('z'), Command::Play(Event::Undo)),
    (Key::Chord('y'), Command::Play(Event::Redo)),
    (Key::Chord('Z'), Command::Play(Event::Redo)),
    (Key::Chord('i'), Command::Play(Event::Hint)),
    (Key::Chord('d'), Command::Play(Event::OfferDraw)),
    (Key::Chord('p'), Command::Play(Event::Move(Move::PASS))),
    (Key::Chord('r'), Command::Play(Event::Resign)),
    (Key::Chord('l'), Command::Flip(Switch::Coordinates)),
    (Key::Chord('k'), Command::Flip(Switch::MoveNumbers)),
    (Key::Chord('M'), Command::Flip(Switch::Sound)),
    (Key::Function(1), Command::HowToPlay),
];

impl Command {
    pub fn for_key(key: Key) -> Option<Self> {
        let shortcut = SHORTCUTS.iter().find(|(known, _)| *known == key);
        shortcut.map(|(_, command)| command.clone())
    }

    pub fn shortcut(&self) -> Option<String> {
        let control = if cfg!(target_os = "macos") {
            "Cmd"
        } else {
            "Ctrl"
        };
        match SHORTCUTS.iter().find(|(_, known)| known == self)?.0 {
            Key::Chord(letter @ 'A'..='Z') => Some(format!("{control}+Shift+{letter}")),
            Key::Chord(letter) => Some(format!("{control}+{}", letter.to_ascii_uppercase())),
            Key::Function(number) => Some(format!("F{number}")),
            _ => None,
        }
    }
}

impl Model {
    pub fn allows(&self, command: &Command) -> bool {
        match command {
            Command::Play(event) => {
                self.is_at_the_table() && self.host.game().allows(event.clone())
            }
            _ => true,
        }
    }

    pub fn perform(&mut self, command: Command) -> Task<Message> {
        self.menu = None;
        let (settings, language) = (&self.preferences.settings, self.preferences.language());
        match command {
            Command::New => self.show(Dialog::Start(Start::new(&settings.choices))),
            Command::PlayAgain if self.host.game().mode().remote().is_some() => {
                self.play(Event::Rematch)
            }
            Command::PlayAgain => self.carry_out(Plan::again(self.host.game(), &settings.choices)),
            Command::Open => return self.choose_a_file(Purpose::Open),
            Command::OpenFile(path) => self.open(&path),
            Command::Unfinished => self.show(Dialog::Shelf(Shelf::new(&self.home))),
            Command::Save => match self.host.file().map(PathBuf::from) {
                Some(path) => self.save(&path),
                None => return self.choose_a_file(Purpose::Save),
            },
            Command::SaveAs => return self.choose_a_file(Purpose::Save),
            Command::Statistics => self.show_statistics(),
            Command::Quit => match self.host.close() {
                Ok(()) => return iced::exit(),
                Err(error) => self.show(Dialog::Question(Question::before(
                    Deed::Quit,
                    Some(&error),
                    language,
                ))),
            },
            Command::Play(_) if !self.is_at_the_table() => {}
            Command::Play(Event::Resign) if self.allows(&command) => self.ask(Deed::Resign),
            Command::Play(event) => {
                let rule = self.host.game().table().start().rule();
                if let Event::ChangeSkill(skill) = event {
                    self.prefer(|settings| settings.choices.skills.extend([(rule.game(), skill)]));
                }
                self.play(event);
            }
            Command::Flip(switch) => {
                let on = !settings.is_on(switch);
                self.prefer(|settings| settings.set(switch, on));
            }
            Command::Appearance(appearance) => {
                self.prefer(|settings| settings.appearance = appearance)
            }
            Command::Language(language) => {
                self.preferences.passing_language = None;
                self.prefer(|settings| settings.language = language.map(|l| l.code().into()));
                self.check_the_font();
            }
            Command::HowToPlay => {
                let rule = match self.dialogs.last() {
                    Some(Dialog::Start(start)) => start.rule(),
                    _ => self.host.game().table().start().rule(),
                };
                self.show_above(Dialog::Help(Topic::Game(rule)));
            }
            Command::About => self.show_above(Dialog::About),
        }
        Task::none()
    }

    pub fn prefer(&mut self, change: impl Fn(&mut Settings)) {
        if let Some(error) = self.preferences.change(&self.home, change) {
            self.complain(&error);
        }
    }

    /// In place of every other dialog.
    pub fn show(&mut self, dialog: Dialog) {
        self.dialogs = vec![dialog];
    }

    /// In place of every other dialog but those that lead to a game, which come back afterwards.
    pub fn show_above(&mut self, dialog: Dialog) {
        self.dialogs
            .retain(|dialog| matches!(dialog, Dialog::Start(_) | Dialog::Network(_)));
        self.dialogs.push(dialog);
    }

    fn show_statistics(&mut self) {
        self.dialogs.clear();
        let unread = self.host.history_mut().refresh().err();
        unread.inspect(|error| self.complain(error));
        let seats = self.host.game().mode().seats();
        let player = crate::rules::Color::all().find_map(|color| seats[color].name());
        self.statistics = Some(statistics::Screen::new(self.host.history(), player));
    }
}
