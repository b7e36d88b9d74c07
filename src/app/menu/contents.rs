//! What is in each menu.

use super::{Entry, Item, Menu};
use crate::app::command::Command;
use crate::app::dialog::file_name;
use crate::app::look::shortened;
use crate::app::model::Model;
use crate::app::paint::has_chinese_font;
use crate::play::Event;
use crate::record::{Format, Skill};
use crate::rules::{Coded, Move};
use crate::store::{Appearance, Finish, Switch};
use crate::text::{Language, say};

type Contents = fn(&Model) -> Vec<Entry>;

const MENUS: [(&str, Contents); 8] = [
    ("menu-game", Model::game_menu),
    ("menu-move", Model::move_menu),
    ("menu-study", Model::study_menu),
    ("menu-learn", Model::learn_menu),
    ("computer", Model::computer_menu),
    ("menu-view", Model::view_menu),
    ("menu-language", Model::language_menu),
    ("menu-help", Model::help_menu),
];

impl Model {
    pub fn menus(&self) -> Vec<Menu> {
        let menu = |(key, contents): (&str, Contents)| Menu {
            title: say!(self.preferences.language(), key),
            entries: contents(self),
        };
        MENUS.map(menu).into()
    }

    fn item(&self, key: &str, command: Command) -> Entry {
        self.choice(say!(self.preferences.language(), key), command, false)
    }

    fn choice(&self, label: String, command: Command, is_checked: bool) -> Entry {
        Entry::Item(Item {
            label,
            is_allowed: self.allows(&command),
            command,
            is_checked,
        })
    }

    fn game_menu(&self) -> Vec<Entry> {
        let mut entries = vec![
            self.item("menu-new", Command::New),
            self.item("menu-open", Command::Open),
            self.item("menu-unfinished", Command::Unfinished),
            self.item("save", Command::Save),
            self.item("menu-save-as", Command::SaveAs),
            Entry::Divider,
            self.item("statistics", Command::Statistics),
            Entry::Divider,
        ];
        let recent = &self.preferences.settings.recent;
        if !recent.is_empty() {
            entries.push(Entry::Heading(say!(
                self.preferences.language(),
                "menu-recent"
            )));
            for path in recent {
                entries.push(self.choice(
                    shortened(&file_name(path), 30),
                    Command::OpenFile(path.clone()),
                    false,
                ));
            }
            entries.push(Entry::Divider);
        }
        entries.push(self.item("menu-quit", Command::Quit));
        entries
    }

    fn move_menu(&self) -> Vec<Entry> {
        vec![
            self.item("undo", Command::Play(Event::Undo)),
            self.item("redo", Command::Play(Event::Redo)),
            self.item("hint", Command::Play(Event::Hint)),
            Entry::Divider,
            self.item("pass", Command::Play(Event::Move(Move::PASS))),
            self.item("menu-offer-draw", Command::Play(Event::OfferDraw)),
            self.item("menu-resign", Command::Play(Event::Resign)),
        ]
    }

    fn study_menu(&self) -> Vec<Entry> {
        let mut entries = vec![
            self.item("menu-study-game", Command::Study),
            self.item("menu-set-up", Command::SetUp),
            self.item("play-from-here", Command::PlayFromHere),
            self.item("menu-close-study", Command::CloseStudy),
            Entry::Divider,
            self.item("menu-copy-moves", Command::Copy(Format::Text)),
            self.item("menu-copy-sgf", Command::Copy(Format::Sgf)),
            self.item("paste", Command::Paste),
            self.item("menu-export", Command::Export),
        ];
        // Most other programs' files do not tell their rule.
        let own = self.game().table().start().rule();
        if self.allows(&Command::Rule(own)) && !own.slides() {
            let label = |rule| self.preferences.language().name("variant", rule);
            entries.push(Entry::Divider);
            entries.extend(
                own.variants()
                    .map(|rule| self.choice(label(rule), Command::Rule(rule), rule == own)),
            );
        }
        entries
    }

    fn learn_menu(&self) -> Vec<Entry> {
        vec![
            self.item("how-to-play", Command::HowToPlay),
            self.item("puzzles", Command::Puzzles),
            Entry::Divider,
            self.item("menu-review", Command::Review),
            self.item("menu-analyse", Command::Analyse),
            Entry::Divider,
            self.switch(Switch::Coach),
        ]
    }

    fn switch(&self, switch: Switch) -> Entry {
        let label = self.preferences.language().name("switch", switch);
        self.choice(
            label,
            Command::Flip(switch),
            self.preferences.settings.is_on(switch),
        )
    }

    fn computer_menu(&self) -> Vec<Entry> {
        let (game, language) = (self.host.game(), self.preferences.language());
        let choice = |&skill: &Skill| {
            let is_playing = game.mode().opposing_skill() == Some(skill);
            self.choice(
                language.name("skill", skill),
                Command::Play(Event::ChangeSkill(skill)),
                is_playing,
            )
        };
        let skills = Skill::offered(game.table().start().rule())
            .iter()
            .map(choice);
        skills
            .chain([Entry::Divider, self.item("menu-engines", Command::Engines)])
            .collect()
    }

    fn view_menu(&self) -> Vec<Entry> {
        let (settings, language) = (&self.preferences.settings, self.preferences.language());

        let appearance = |look| {
            self.choice(
                language.name("appearance", look),
                Command::Appearance(look),
                settings.appearance == look,
            )
        };
        let finish = |finish| {
            self.choice(
                language.name("finish", finish),
                Command::Finish(finish),
                settings.finish == finish,
            )
        };
        Switch::all()
            .filter(|&switch| switch != Switch::Coach)
            .map(|switch| self.switch(switch))
            .chain([Entry::Divider])
            .chain(Appearance::all().map(appearance))
            .chain([Entry::Divider])
            .chain(Finish::all().map(finish))
            .collect()
    }

    /// Each language is named in itself, so that those who read no other can find it.
    fn language_menu(&self) -> Vec<Entry> {
        let choice = |choice: Option<Language>| {
            let label = match choice {
                None => say!(self.preferences.language(), "language-of-the-system"),
                Some(Language::Chinese) if self.menu.is_some() && !has_chinese_font() => {
                    "Chinese".into()
                }
                Some(language) => say!(language, "own-name"),
            };
            self.choice(
                label,
                Command::Language(choice),
                self.preferences.chosen_language() == choice,
            )
        };
        [None]
            .into_iter()
            .chain(Language::all().map(Some))
            .map(choice)
            .collect()
    }

    fn help_menu(&self) -> Vec<Entry> {
        vec![
            self.item("rules-and-keys", Command::Rules),
            self.item("menu-about", Command::About),
        ]
    }
}
