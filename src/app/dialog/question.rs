//! A notice, or a question before something that cannot be undone.

use std::path::PathBuf;

use iced::Element;

use super::{Message, cancel_or, frame, only_close};
use crate::app::command::Command;
use crate::app::look::{Look, Weight, shortened};
use crate::record::{Name, Record};
use crate::store::FileError;
use crate::text::{Language, Worded, say};

pub struct Question {
    title: String,
    pub text: String,
    /// The label of the button that says yes.
    yes: String,
    pub deed: Option<Deed>,
}

pub enum Deed {
    /// With the name of the one who would.
    Resign(String),
    /// The next two lose the game on the table, which could not be kept.
    Quit,
    Replace(Box<Record>, Option<PathBuf>),
    Delete(Name),
    ThrowAway(PathBuf),
    /// It loses the changes to a study.
    Discard(Command),
    SaveInPart(PathBuf),
}

impl Question {
    pub fn notice(title: String, text: String) -> Self {
        Self {
            title,
            text,
            yes: String::new(),
            deed: None,
        }
    }

    pub fn trouble(error: &FileError, language: Language) -> Self {
        Self::notice(say!(language, "file-trouble"), error.words(language))
    }

    pub fn before(deed: Deed, cause: Option<&FileError>, language: Language) -> Self {
        let (title, text, yes) = match &deed {
            Deed::Resign(_) => ("resign-title", "resign-text", "resign"),
            Deed::Quit => ("not-kept-title", "not-kept-text", "quit-anyway"),
            Deed::Replace(..) => ("not-kept-title", "not-kept-text", "replace-anyway"),
            Deed::Discard(_) => ("unsaved-title", "unsaved-text", "discard"),
            Deed::SaveInPart(_) => ("save-in-part-title", "save-in-part-text", "save-anyway"),
            Deed::Delete(_) => ("delete-player-title", "delete-player-text", "delete"),
            Deed::ThrowAway(_) => ("delete-game-title", "delete-game-text", "delete"),
        };
        let name = match &deed {
            Deed::Delete(name) => shortened(name.as_str(), 24),
            Deed::Resign(name) => shortened(name, 24),
            _ => String::new(),
        };
        let cause = cause.map(|error| error.words(language) + "\n\n");
        Self {
            title: say!(language, title, name = &name),
            text: cause.unwrap_or_default() + &say!(language, text, name = &name),
            yes: say!(language, yes),
            deed: Some(deed),
        }
    }

    pub fn view(&self, look: Look) -> Element<'_, Message> {
        let buttons = match self.deed {
            Some(_) => cancel_or(self.yes.clone(), Weight::Grave, true, look),
            None => only_close(look),
        };
        frame(
            self.title.clone(),
            look.body(shortened(&self.text, 900)),
            buttons,
            460.0,
            look,
        )
    }
}
