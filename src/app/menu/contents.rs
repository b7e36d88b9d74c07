//! What is in each menu.

use crate::app::command::Command;
use crate::app::files::file_name;
use crate::app::layer::Context;
use crate::app::look::shortened;
use crate::app::paint::has_chinese_font;
use crate::app::routing::route;
use crate::app::stack::LayerStack;
use crate::play::Event;
use crate::record::{Format, Skill};
use crate::rules::{Coded, Move};
use crate::store::{Appearance, Finish, Switch};
use crate::text::{Language, say};

use MenuEntry::Divider;

pub const TITLES: [&str; 8] = [
    "menu-game",
    "menu-move",
    "menu-study",
    "menu-learn",
    "computer",
    "menu-view",
    "menu-language",
    "menu-help",
];

pub enum MenuEntry {
    Item(MenuItem),
    Heading(String),
    Divider,
}

pub struct MenuItem {
    pub label: String,
    pub command: Command,
    pub is_enabled: bool,
    pub is_checked: bool,
}

impl MenuEntry {
    pub fn into_command(self) -> Option<Command> {
        match self {
            Self::Item(item) if item.is_enabled => Some(item.command),
            _ => None,
        }
    }
}

/// The entries of the menu with this index in [`TITLES`].
pub fn entries(menu: usize, layers: &LayerStack, context: Context) -> Vec<MenuEntry> {
    let builder = MenuBuilder { layers, context };
    let menus = [
        MenuBuilder::game,
        MenuBuilder::moves,
        MenuBuilder::study,
        MenuBuilder::learn,
        MenuBuilder::computer,
        MenuBuilder::view,
        MenuBuilder::language,
        MenuBuilder::help,
    ];
    menus[menu](&builder)
}

struct MenuBuilder<'a> {
    layers: &'a LayerStack,
    context: Context<'a>,
}

impl MenuBuilder<'_> {
    fn checked(&self, label: String, command: Command, is_checked: bool) -> MenuEntry {
        let is_enabled = route(&command, self.layers, self.context).is_some();
        MenuEntry::Item(MenuItem {
            label,
            command,
            is_enabled,
            is_checked,
        })
    }

    fn item(&self, key: &str, command: Command) -> MenuEntry {
        self.checked(say!(self.context.look, key), command, false)
    }

    fn switch(&self, switch: Switch) -> MenuEntry {
        let Context { look, settings, .. } = self.context;
        self.checked(
            look.name("switch", switch),
            Command::Flip(switch),
            settings.is_on(switch),
        )
    }

    /// An item for each choice, named by the `family` of their keys.
    fn one_of<T: Coded>(
        &self,
        family: &str,
        choices: impl Iterator<Item = T>,
        chosen: Option<T>,
        command: fn(T) -> Command,
    ) -> Vec<MenuEntry> {
        let item = |choice| {
            self.checked(
                self.context.look.name(family, choice),
                command(choice),
                Some(choice) == chosen,
            )
        };
        choices.map(item).collect()
    }

    fn game(&self) -> Vec<MenuEntry> {
        let mut entries = vec![
            self.item("menu-new", Command::New),
            self.item("menu-open", Command::Open),
            self.item("menu-unfinished", Command::Unfinished),
            self.item("save", Command::Save),
            self.item("menu-save-as", Command::SaveAs),
            Divider,
            self.item("statistics", Command::Statistics),
            Divider,
        ];
        let recent = &self.context.settings.recent;
        if !recent.is_empty() {
            entries.push(MenuEntry::Heading(say!(self.context.look, "menu-recent")));
            for path in recent {
                let label = shortened(&file_name(path), 30);
                entries.push(self.checked(label, Command::OpenFile(path.clone()), false));
            }
            entries.push(Divider);
        }
        entries.push(self.item("menu-quit", Command::Quit));
        entries
    }

    fn moves(&self) -> Vec<MenuEntry> {
        vec![
            self.item("undo", Command::Play(Event::Undo)),
            self.item("redo", Command::Play(Event::Redo)),
            self.item("hint", Command::Play(Event::Hint)),
            Divider,
            self.item("pass", Command::Play(Event::Move(Move::PASS))),
            self.item("menu-offer-draw", Command::Play(Event::OfferDraw)),
            self.item("menu-resign", Command::Play(Event::Resign)),
        ]
    }

    fn study(&self) -> Vec<MenuEntry> {
        let mut entries = vec![
            self.item("menu-study-game", Command::Study),
            self.item("menu-set-up", Command::SetUp),
            self.item("play-from-here", Command::PlayFromHere),
            self.item("menu-close-study", Command::CloseStudy),
            Divider,
            self.item("menu-copy-moves", Command::Copy(Format::Text)),
            self.item("menu-copy-sgf", Command::Copy(Format::Sgf)),
            self.item("paste", Command::Paste),
            self.item("menu-export", Command::Export),
        ];
        // Most other programs' files do not tell their rule.
        let (rule, _) = self.layers.subject(self.context);
        if route(&Command::Rule(rule), self.layers, self.context).is_some() {
            entries.push(Divider);
            entries.extend(self.one_of("variant", rule.kind().rules(), Some(rule), Command::Rule));
        }
        entries
    }

    fn learn(&self) -> Vec<MenuEntry> {
        vec![
            self.item("how-to-play", Command::HowToPlay),
            self.item("puzzles", Command::Puzzles),
            Divider,
            self.item("menu-review", Command::Review),
            self.item("menu-analyse", Command::Analyse),
            Divider,
            self.switch(Switch::Coach),
        ]
    }

    fn computer(&self) -> Vec<MenuEntry> {
        let game = self.context.game;
        let skills = Skill::offered(game.board.start().rule()).iter().copied();
        let change = |skill| Command::Play(Event::ChangeSkill(skill));
        let mut entries = self.one_of("skill", skills, game.opposing_skill(), change);
        entries.extend([Divider, self.item("menu-engines", Command::Engines)]);
        entries
    }

    fn view(&self) -> Vec<MenuEntry> {
        let settings = self.context.settings;
        let switches = Switch::all().filter(|&switch| switch != Switch::Coach);
        let mut entries: Vec<_> = switches.map(|switch| self.switch(switch)).collect();
        entries.push(Divider);
        entries.extend(self.one_of(
            "appearance",
            Appearance::all(),
            Some(settings.appearance),
            Command::Appearance,
        ));
        entries.push(Divider);
        entries.extend(self.one_of(
            "finish",
            Finish::all(),
            Some(settings.finish),
            Command::Finish,
        ));
        entries
    }

    /// Each language is named in itself, so that those who read no other can find it.
    fn language(&self) -> Vec<MenuEntry> {
        let item = |choice: Option<Language>| {
            let label = match choice {
                None => say!(self.context.look, "language-of-the-system"),
                Some(Language::Chinese) if !has_chinese_font() => "Chinese".into(),
                Some(language) => say!(language, "own-name"),
            };
            self.checked(
                label,
                Command::Language(choice),
                self.context.chosen_language == choice,
            )
        };
        [None]
            .into_iter()
            .chain(Language::all().map(Some))
            .map(item)
            .collect()
    }

    fn help(&self) -> Vec<MenuEntry> {
        vec![
            self.item("rules-and-keys", Command::Rules),
            self.item("menu-about", Command::About),
        ]
    }
}
