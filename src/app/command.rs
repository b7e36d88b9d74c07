//! What menus, buttons and shortcuts ask for.

use std::path::PathBuf;

use iced::Task;

use super::dialog::{Deed, Dialog, Engines, Library, Purpose, Question, Shelf, Topic};
use super::look::Key;
use super::model::{Message, Model};
use super::{practice, statistics, study};
use crate::coach::Lesson;
use crate::host::Plan;
use crate::play::Event;
use crate::record::{Format, Record};
use crate::rules::{Coded, Move, Rule};
use crate::store::{Appearance, Finish, Settings, Switch};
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
    Export,
    Statistics,
    Study,
    SetUp,
    /// Judges the study by this.
    Rule(Rule),
    PlayFromHere,
    OtherGames,
    CloseStudy,
    Analyse,
    Review,
    TryAgain,
    Puzzles,
    Copy(Format),
    Paste,
    Pasted(String),
    Quit,
    Play(Event),
    Engines,
    Flip(Switch),
    Appearance(Appearance),
    Finish(Finish),
    /// `None` follows the system.
    Language(Option<Language>),
    HowToPlay,
    Rules,
    About,
}

/// A menu shows a command's first shortcut, or on a Mac its last.
const SHORTCUTS: &[(Key, Command)] = &[
    (Key::Chord('n'), Command::New),
    (Key::Chord('o'), Command::Open),
    (Key::Chord('u'), Command::Unfinished),
    (Key::Chord('s'), Command::Save),
    (Key::Chord('S'), Command::SaveAs),
    (Key::Chord('t'), Command::Statistics),
    (Key::Chord('e'), Command::Study),
    (Key::Chord('E'), Command::SetUp),
    (Key::Chord('g'), Command::PlayFromHere),
    (Key::Chord('w'), Command::CloseStudy),
    (Key::Chord('c'), Command::Copy(Format::Text)),
    (Key::Chord('C'), Command::Copy(Format::Sgf)),
    (Key::Chord('v'), Command::Paste),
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
    (Key::Chord('A'), Command::Analyse),
    (Key::Chord('R'), Command::Review),
    (Key::Chord('P'), Command::Puzzles),
    (Key::Function(1), Command::HowToPlay),
    (Key::Function(2), Command::Rules),
];

impl Command {
    pub fn for_key(key: Key) -> Option<Self> {
        let shortcut = SHORTCUTS.iter().find(|(known, _)| *known == key);
        shortcut.map(|(_, command)| command.clone())
    }

    pub fn shortcut(&self) -> Option<String> {
        let mut keys = SHORTCUTS
            .iter()
            .filter(|(_, known)| known == self)
            .map(|&(key, _)| key);
        let (control, key) = match cfg!(target_os = "macos") {
            true => ("Cmd", keys.next_back()),
            false => ("Ctrl", keys.next()),
        };
        match key? {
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
            Command::Save
            | Command::SaveAs
            | Command::Export
            | Command::Copy(_)
            | Command::PlayFromHere
            | Command::SetUp
            | Command::Study
            | Command::TryAgain
            | Command::Analyse
            | Command::Review
                if self.practice.is_some() =>
            {
                false
            }
            Command::Analyse | Command::Puzzles => self.allows_study(),
            Command::Review => {
                self.allows_study()
                    && (self.study.is_some() || self.host.game().table().plies() > 0)
            }
            Command::TryAgain => self
                .study
                .as_ref()
                .is_some_and(|screen| screen.to_try_again().is_some()),
            Command::Study => self.study.is_none() && self.allows_study(),
            Command::SetUp => self.allows_study(),
            Command::Rule(_) => self.study.is_some() && self.practice.is_none(),
            Command::PlayFromHere => self.study.is_some() && !self.game().is_over(),
            Command::CloseStudy => self.study.is_some() || self.practice.is_some(),
            Command::Copy(_) | Command::Paste => {
                self.dialogs.is_empty() && self.statistics.is_none()
            }
            _ => true,
        }
    }

    pub fn perform(&mut self, command: Command) -> Task<Message> {
        use Command::*;
        self.menu = None;
        let leaves_the_study = matches!(
            command,
            New | Open
                | OpenFile(_)
                | Unfinished
                | Statistics
                | Quit
                | SetUp
                | PlayFromHere
                | OtherGames
                | CloseStudy
                | Pasted(_)
        );
        let is_unsaved = self
            .study
            .as_ref()
            .is_some_and(|screen| screen.study.is_changed);
        // A position that has only been set up goes into the game that is played from it.
        let is_carried_over = command == PlayFromHere
            && self.record().study.is_none()
            && self.record().turns.len() == self.game().table().plies();
        match command {
            Play(_) => self.obey(command),
            CloseStudy if self.practice.is_some() => self.obey(command),
            Pasted(ref text) if Record::read(text.as_bytes()).is_err() => self.obey(command),
            _ if !self.allows(&command) => Task::none(),
            _ if is_unsaved && leaves_the_study && !is_carried_over => {
                let question =
                    Question::before(Deed::Discard(command), None, self.preferences.language());
                self.show(Dialog::Question(question));
                Task::none()
            }
            _ => self.obey(command),
        }
    }

    /// Without asking.
    pub fn obey(&mut self, command: Command) -> Task<Message> {
        let (settings, language) = (&self.preferences.settings, self.preferences.language());
        match command {
            Command::New => self.show(Dialog::Start(self.last_choices())),
            Command::PlayAgain if self.host.game().mode().remote().is_some() => {
                self.play(Event::Rematch)
            }
            Command::PlayAgain => self.carry_out(Plan::again(self.host.game(), &settings.choices)),
            Command::Open => return self.choose_a_file(Purpose::Open),
            Command::OpenFile(path) => return self.open(&path),
            Command::Unfinished => self.show(Dialog::Shelf(Shelf::new(&self.home))),
            Command::Save => match self
                .file()
                .filter(|_| self.study.as_ref().is_none_or(|screen| screen.is_own_file))
                .map(PathBuf::from)
            {
                Some(path) => self.save(&path),
                None => return self.choose_a_file(Purpose::Save),
            },
            Command::SaveAs => return self.choose_a_file(Purpose::Save),
            Command::Export => return self.choose_a_file(Purpose::Export),
            Command::Statistics => self.show_statistics(),
            Command::Study => self.study_the_game(),
            Command::SetUp => self.set_up(),
            Command::Rule(rule) => self
                .study
                .iter_mut()
                .for_each(|screen| screen.judge_by(rule)),
            Command::PlayFromHere => self.play_from_here(),
            Command::OtherGames => {
                let library = self
                    .study
                    .as_ref()
                    .and_then(|screen| screen.collection.clone());
                self.dialogs.extend(library.map(Dialog::Library));
                return Library::focus();
            }
            Command::CloseStudy if self.practice.is_some() => self.practice = None,
            Command::CloseStudy => self.study = None,
            Command::Analyse => self.turn_the_study_to(study::Page::Analysis),
            Command::Review => self.turn_the_study_to(study::Page::Review),
            Command::TryAgain => {
                let ply = self.study.as_ref().and_then(study::Screen::to_try_again);
                ply.into_iter().for_each(|ply| self.try_again(ply));
            }
            Command::Puzzles => self.pose_a_puzzle(settings.choices.rule),
            Command::Play(Event::Hint) if self.is_practising() => {
                return self.update_practice(practice::Message::Help);
            }
            Command::Play(Event::Undo) if self.is_practising() => {
                return self.update_practice(practice::Message::Retry);
            }
            Command::Play(_) if self.practice.is_some() => {}
            Command::Copy(format) => return self.copy(format),
            Command::Paste => return Self::ask_the_clipboard(),
            Command::Pasted(text) => self.paste(&text),
            Command::Play(Event::Undo) if self.dialogs.is_empty() && self.study.is_some() => {
                return Task::done(Message::Study(study::Message::Restore));
            }
            Command::Quit => match self.host.close() {
                Ok(()) => return iced::exit(),
                Err(error) => self.show(Dialog::Question(Question::before(
                    Deed::Quit,
                    Some(&error),
                    language,
                ))),
            },
            Command::Play(Event::Move(mv)) if self.dialogs.is_empty() && self.study.is_some() => {
                self.study
                    .iter_mut()
                    .for_each(|screen| screen.play(Ok(Some(mv))));
            }
            Command::Play(_) if !self.is_at_the_table() => {}
            Command::Play(Event::Resign) if self.allows(&command) => {
                let game = self.host.game();
                let loser = game
                    .act_in(&Event::Resign)
                    .ok()
                    .flatten()
                    .map(|(color, _)| color);
                self.ask(Deed::Resign(
                    language.player(game.mode().seats(), loser.unwrap_or(game.turn())),
                ));
            }
            Command::Play(event) => {
                let rule = self.host.game().table().start().rule();
                if let Event::ChangeSkill(skill) = event {
                    self.prefer(|settings| settings.choices.skills.extend([(rule.game(), skill)]));
                }
                self.play(event);
            }
            Command::Engines => self.show_above(Dialog::Engines(Engines::of(settings))),
            Command::Flip(switch) => {
                let on = !settings.is_on(switch);
                self.prefer(|settings| settings.set(switch, on));
            }
            Command::Appearance(appearance) => {
                self.prefer(|settings| settings.appearance = appearance)
            }
            Command::Finish(finish) => self.prefer(|settings| settings.finish = finish),
            Command::Language(language) => {
                self.preferences.passing_language = None;
                self.prefer(|settings| settings.language = language.map(|l| l.code().into()));
                self.check_the_font();
            }
            Command::HowToPlay if self.allows_study() && self.host.lobby().is_none() => {
                self.teach(Lesson::Five)
            }
            Command::HowToPlay | Command::Rules => {
                let rule = match self.dialogs.last() {
                    Some(Dialog::Start(start)) => start.rule(),
                    _ => self.game().table().start().rule(),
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
        self.host.equip(&self.preferences.settings);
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
