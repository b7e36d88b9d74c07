//! The user's settings, and what the system says where they leave the choice to it.

use iced::theme::Mode;

use super::look::{DARK, LIGHT, Look, STARK_DARK, STARK_LIGHT};
use super::paint::has_chinese_font;
use crate::rules::Coded;
use crate::store::{Appearance, FileError, Finish, Home, Settings};
use crate::text::Language;

pub struct Preferences {
    pub settings: Settings,
    /// From the command line. It holds until another is chosen in the menu.
    pub passing_language: Option<Language>,
    pub system_theme: Mode,
    pub scale: f32,
    system_language: Language,
    /// A lasting fault is reported once, not after every change.
    is_failing: bool,
}

impl Preferences {
    pub fn load(home: &Home, passing_language: Option<Language>) -> (Self, Option<FileError>) {
        let (settings, trouble) = match Settings::load(home) {
            Ok(settings) => (settings, None),
            Err(error) => (Settings::default(), Some(error)),
        };
        let preferences = Self {
            settings,
            passing_language,
            system_theme: Mode::None,
            scale: 1.0,
            system_language: Language::of_the_system(),
            is_failing: trouble.is_some(),
        };
        (preferences, trouble)
    }

    /// The change holds in this window even if it cannot be stored. Returns a fault that is news.
    pub fn change(&mut self, home: &Home, change: impl Fn(&mut Settings)) -> Option<FileError> {
        let trouble = self.settings.change(home, change).err();
        let was_failing = std::mem::replace(&mut self.is_failing, trouble.is_some());
        trouble.filter(|_| !was_failing)
    }

    /// `None` follows the system.
    pub fn chosen_language(&self) -> Option<Language> {
        let stored = self
            .settings
            .language
            .as_deref()
            .and_then(Language::from_code);
        self.passing_language.or(stored)
    }

    fn wanted_language(&self) -> Language {
        self.chosen_language().unwrap_or(self.system_language)
    }

    pub fn lacks_a_font(&self) -> bool {
        !has_chinese_font() && self.wanted_language() == Language::Chinese
    }

    pub fn language(&self) -> Language {
        if self.lacks_a_font() {
            Language::English
        } else {
            self.wanted_language()
        }
    }

    fn is_dark(&self) -> bool {
        match self.settings.appearance {
            Appearance::System => self.system_theme == Mode::Dark,
            chosen => chosen == Appearance::Dark,
        }
    }

    pub fn look(&self) -> Look {
        Look {
            language: self.language(),
            palette: match (self.settings.finish, self.is_dark()) {
                (Finish::HighContrast, true) => &STARK_DARK,
                (Finish::HighContrast, false) => &STARK_LIGHT,
                (_, true) => &DARK,
                (_, false) => &LIGHT,
            },
            finish: self.settings.finish,
            scale: self.scale,
            height: f32::INFINITY,
        }
    }
}
