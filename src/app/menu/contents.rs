//! What is in each menu.

use crate::app::command::Command;
use crate::app::files::file_name;
use crate::app::layer::AppContext;

use crate::app::routing::route_command;
use crate::app::stack::LayerStack;
use crate::app::widgets::ellipsize;
use crate::play::Event;
use crate::record::{Format, Skill};
use crate::rules::{Coded, Move};
use crate::store::Switch;
use crate::text::say;

use MenuEntry::Divider;

type BuildMenu = fn(&MenuBuilder) -> Vec<MenuEntry>;

/// Each menu's title key, and the function that lists its entries.
const MENUS: [(&str, BuildMenu); 8] = [
    ("menu-game", |builder| builder.game_menu()),
    ("menu-move", |builder| builder.move_menu()),
    ("players", |builder| builder.players_menu()),
    ("menu-learn", |builder| builder.learn_menu()),
    ("menu-study", |builder| builder.study_menu()),
    ("menu-library", |builder| builder.library_menu()),
    ("menu-settings", |builder| builder.settings_menu()),
    ("menu-help", |builder| builder.help_menu()),
];
pub const MENU_COUNT: usize = MENUS.len();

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

pub fn title_key(menu: usize) -> &'static str {
    MENUS[menu].0
}

pub fn entries(menu: usize, layers: &LayerStack, context: AppContext) -> Vec<MenuEntry> {
    MENUS[menu].1(&MenuBuilder { layers, context })
}

struct MenuBuilder<'a> {
    layers: &'a LayerStack,
    context: AppContext<'a>,
}

impl MenuBuilder<'_> {
    fn checkable_item(&self, label: String, command: Command, is_checked: bool) -> MenuEntry {
        let is_enabled = route_command(&command, self.layers, self.context).is_some();
        MenuEntry::Item(MenuItem {
            label,
            command,
            is_enabled,
            is_checked,
        })
    }

    fn item(&self, key: &str, command: Command) -> MenuEntry {
        self.checkable_item(say!(self.context.ui, key), command, false)
    }

    fn toggle_item(&self, switch: Switch) -> MenuEntry {
        let (ui, settings) = (self.context.ui, self.context.settings);
        let label = ui.name("switch", switch);
        self.checkable_item(label, Command::Toggle(switch), settings.is_on(switch))
    }

    /// An item for each choice. `family` is the prefix of their translation keys.
    fn radio_items<T: Coded>(
        &self,
        family: &str,
        choices: impl Iterator<Item = T>,
        chosen: Option<T>,
        command: fn(T) -> Command,
    ) -> Vec<MenuEntry> {
        let item = |choice| {
            let label = self.context.ui.name(family, choice);
            self.checkable_item(label, command(choice), Some(choice) == chosen)
        };
        choices.map(item).collect()
    }

    fn game_menu(&self) -> Vec<MenuEntry> {
        let mut entries = vec![
            self.item("menu-new", Command::NewGame),
            self.item("menu-open", Command::Open),
            self.item("menu-unfinished", Command::UnfinishedGames),
            self.item("save", Command::Save),
            self.item("menu-save-as", Command::SaveAs),
            self.item("menu-export", Command::ExportImage),
            Divider,
        ];
        let recent = &self.context.settings.recent_files;
        if !recent.is_empty() {
            entries.push(MenuEntry::Heading(say!(self.context.ui, "menu-recent")));
            for path in recent {
                let label = ellipsize(&file_name(path), 30);
                entries.push(self.checkable_item(label, Command::OpenFile(path.clone()), false));
            }
            entries.push(Divider);
        }
        entries.push(self.item("menu-quit", Command::Quit));
        entries
    }

    fn move_menu(&self) -> Vec<MenuEntry> {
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

    fn study_menu(&self) -> Vec<MenuEntry> {
        let mut entries = vec![
            self.item("menu-study-game", Command::Study),
            self.item("menu-analyse", Command::Analyse),
            self.item("menu-set-up", Command::SetUp),
            self.item("play-from-here", Command::PlayFromHere),
            self.item("menu-close-study", Command::CloseStudy),
            Divider,
            self.item("menu-rotate", Command::RotateBoard),
            self.item("menu-flip", Command::FlipBoard),
            Divider,
            self.item("menu-copy-moves", Command::Copy(Format::Text)),
            self.item("menu-copy-sgf", Command::Copy(Format::Sgf)),
            self.item("paste", Command::Paste),
        ];
        // Most other programs' files do not record their rule, so the user can set it.
        let (rule, _) = self.layers.front_rule_and_file(self.context);
        if route_command(&Command::SetRule(rule), self.layers, self.context).is_some() {
            entries.push(Divider);
            let rules = rule.kind().rules();
            entries.extend(self.radio_items("variant", rules, Some(rule), Command::SetRule));
        }
        entries
    }

    fn library_menu(&self) -> Vec<MenuEntry> {
        vec![
            self.item("menu-explorer", Command::Explore),
            self.item("menu-import", Command::ImportGames),
            Divider,
            self.item("menu-merge-file", Command::MergeFile),
            self.item("menu-merge-clipboard", Command::MergeClipboard),
            self.item("menu-drill", Command::Drill),
            Divider,
            self.item("menu-add-to-collection", Command::AddToCollection),
        ]
    }

    fn learn_menu(&self) -> Vec<MenuEntry> {
        vec![
            self.item("how-to-play", Command::HowToPlay),
            self.item("puzzles", Command::Puzzles),
            Divider,
            self.item("menu-review", Command::Review),
            Divider,
            self.toggle_item(Switch::Coach),
        ]
    }

    fn players_menu(&self) -> Vec<MenuEntry> {
        let mut entries = vec![
            self.item("menu-switch-player", Command::SwitchPlayer),
            self.item("statistics", Command::Statistics),
            self.item("menu-export-history", Command::ExportHistory),
            Divider,
            self.item("menu-engines", Command::Engines),
        ];
        let game = self.context.game;
        if let Some(skill) = game.computer_skill() {
            let skills = Skill::available(game.board.start().rule()).iter().copied();
            let change = |skill| Command::Play(Event::ChangeSkill(skill));
            entries.extend([
                Divider,
                MenuEntry::Heading(say!(self.context.ui, "menu-skill")),
            ]);
            entries.extend(self.radio_items("skill", skills, Some(skill), change));
        }
        entries
    }

    fn settings_menu(&self) -> Vec<MenuEntry> {
        let percent = self.context.settings.text_size.percent();
        let mut entries = vec![
            self.item("menu-language", Command::ChooseLanguage),
            self.item("menu-appearance", Command::ChooseAppearance),
            self.item("menu-board", Command::ChooseBoardTheme),
            Divider,
            MenuEntry::Heading(say!(self.context.ui, "text-size", percent)),
            self.item("menu-larger-text", Command::LargerText),
            self.item("menu-smaller-text", Command::SmallerText),
            Divider,
        ];
        let switches = Switch::all().filter(|&switch| switch != Switch::Coach);
        entries.extend(switches.map(|switch| self.toggle_item(switch)));
        entries
    }

    fn help_menu(&self) -> Vec<MenuEntry> {
        let mut entries = vec![self.item("rules-and-keys", Command::ShowRules)];
        if self.context.is_missing_from_menu {
            entries.push(self.item("add-to-menu", Command::AddToDesktopMenu));
        }
        entries.push(self.item("menu-about", Command::About));
        entries
    }
}
