//! What menus, buttons and shortcuts ask for.

use std::path::PathBuf;

use super::look::Key;
use crate::play::Event;
use crate::record::Format;
use crate::rules::{Move, Rule};
use crate::store::{Appearance, Finish, Switch};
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

    CloseStudy,
    Analyse,
    Review,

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
    /// Starts the engine, the tablebase or the reading of the history again after a failure.
    Retry,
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
    /// Whether it acts on the board, and so does not apply while a dialog covers that.
    pub fn needs_the_board(&self) -> bool {
        use Command::*;
        matches!(
            self,
            Play(_) | Rule(_) | Copy(_) | Paste | Pasted(_) | CloseStudy
        )
    }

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
