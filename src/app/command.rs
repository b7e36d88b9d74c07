//! What menus, buttons and shortcuts ask for.

use std::path::PathBuf;

use encoding_rs::Encoding;

use super::widgets::KeyPress;
use crate::play::Event;
use crate::record::{Format, PlayerName, Skill};
use crate::rules::{Move, Outcome, Rule};
use crate::store::Switch;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    NewGame,
    PlayAgain,
    /// Another game like the last, against this skill.
    PlayAgainst(Skill),
    Open,
    OpenFile(PathBuf),
    OpenFileAs(PathBuf, &'static Encoding),
    UnfinishedGames,
    Save,
    SaveAs,
    ExportImage,
    Statistics,
    Study,
    SetUp,
    /// Changes the study's rule and keeps its moves.
    SetRule(Rule),
    SetResult(Outcome),
    PlayFromHere,

    CloseStudy,
    Analyse,
    Explore,
    Review,
    RotateBoard,
    FlipBoard,
    ImportGames,
    MergeFile,
    MergeClipboard,
    MergeText(String),
    AddToCollection,
    Drill,

    Puzzles,
    Copy(Format),
    Paste,
    Pasted(String),
    Quit,
    Play(Event),
    Engines,
    Toggle(Switch),
    ChooseAppearance,
    ChooseBoardTheme,
    ChooseLanguage,
    LargerText,
    SmallerText,
    NormalText,
    /// Makes this player the first (0) or the second (1) of the start dialog. The first is also
    /// the one whose lessons, puzzles, language and text size are shown.
    ChoosePlayer(usize, PlayerName),
    AddPlayer(usize),
    SwitchPlayer,
    ExportHistory,
    HowToPlay,
    ShowRules,
    About,
    /// Adds Wuzi to the desktop's menu of applications.
    AddToDesktopMenu,
    /// Starts the engine, the tablebase or the reading of the history again after a failure.
    Retry,
}

/// A menu shows a command's first shortcut, or on a Mac its last.
const SHORTCUTS: &[(KeyPress, Command)] = &[
    (KeyPress::Ctrl('n'), Command::NewGame),
    (KeyPress::Ctrl('o'), Command::Open),
    (KeyPress::Ctrl('u'), Command::UnfinishedGames),
    (KeyPress::Ctrl('s'), Command::Save),
    (KeyPress::Ctrl('S'), Command::SaveAs),
    (KeyPress::Ctrl('t'), Command::Statistics),
    (KeyPress::Ctrl('e'), Command::Study),
    (KeyPress::Ctrl('E'), Command::SetUp),
    (KeyPress::Ctrl('g'), Command::PlayFromHere),
    (KeyPress::Ctrl('w'), Command::CloseStudy),
    (KeyPress::Ctrl('c'), Command::Copy(Format::Text)),
    (KeyPress::Ctrl('C'), Command::Copy(Format::Sgf)),
    (KeyPress::Ctrl('v'), Command::Paste),
    (KeyPress::Ctrl('q'), Command::Quit),
    (KeyPress::Ctrl('z'), Command::Play(Event::Undo)),
    (KeyPress::Ctrl('y'), Command::Play(Event::Redo)),
    (KeyPress::Ctrl('Z'), Command::Play(Event::Redo)),
    (KeyPress::Ctrl('i'), Command::Play(Event::Hint)),
    (KeyPress::Ctrl('d'), Command::Play(Event::OfferDraw)),
    (KeyPress::Ctrl('p'), Command::Play(Event::Move(Move::PASS))),
    (KeyPress::Ctrl('r'), Command::Play(Event::Resign)),
    (KeyPress::Ctrl('l'), Command::Toggle(Switch::Coordinates)),
    (KeyPress::Ctrl('k'), Command::Toggle(Switch::MoveNumbers)),
    (KeyPress::Ctrl('M'), Command::Toggle(Switch::Sound)),
    (KeyPress::Ctrl('A'), Command::Analyse),
    (KeyPress::Ctrl('b'), Command::Explore),
    (KeyPress::Ctrl('f'), Command::FlipBoard),
    (KeyPress::Ctrl('F'), Command::RotateBoard),
    (KeyPress::Ctrl('V'), Command::MergeClipboard),
    (KeyPress::Ctrl('R'), Command::Review),
    (KeyPress::Ctrl('P'), Command::Puzzles),
    (KeyPress::Ctrl('='), Command::LargerText),
    (KeyPress::Ctrl('+'), Command::LargerText),
    (KeyPress::Ctrl('-'), Command::SmallerText),
    (KeyPress::Ctrl('0'), Command::NormalText),
    (KeyPress::Function(1), Command::HowToPlay),
    (KeyPress::Function(2), Command::ShowRules),
];

impl Command {
    /// Such a command is disabled while a dialog covers the board.
    pub fn acts_on_board(&self) -> bool {
        use Command::*;
        matches!(
            self,
            Play(_) | SetRule(_) | SetResult(_) | Copy(_) | CloseStudy | RotateBoard | FlipBoard
        )
    }

    pub fn from_shortcut(key: KeyPress) -> Option<Self> {
        let shortcut = SHORTCUTS.iter().find(|(known, _)| *known == key);
        shortcut.map(|(_, command)| command.clone())
    }

    pub fn shortcut_label(&self) -> Option<String> {
        let shortcuts = SHORTCUTS.iter().filter(|(_, command)| command == self);
        let mut keys = shortcuts.map(|&(key, _)| key);
        let (control, key) = match cfg!(target_os = "macos") {
            true => ("Cmd", keys.next_back()),
            false => ("Ctrl", keys.next()),
        };
        match key? {
            KeyPress::Ctrl(letter @ 'A'..='Z') => Some(format!("{control}+Shift+{letter}")),
            KeyPress::Ctrl('=') => Some(format!("{control}++")),
            KeyPress::Ctrl(letter) => Some(format!("{control}+{}", letter.to_ascii_uppercase())),
            KeyPress::Function(number) => Some(format!("F{number}")),
            _ => None,
        }
    }
}
