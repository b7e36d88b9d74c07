//! The user's settings, and what the system says where they leave the choice to it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use iced::theme::Mode;

use super::action::{Action, Prompt, SettingsChange};
use super::layer::Context;
use super::look::{DARK, LIGHT, Look, STARK_DARK, STARK_LIGHT};
use super::paint::has_chinese_font;
use crate::play::GameRef;
use crate::rules::Coded;
use crate::session::{EngineRunner, Session};
use crate::store::{Appearance, FileError, Finish, Home, Settings};
use crate::text::{Language, say};

pub struct Preferences {
    pub settings: Settings,
    /// From the command line. It holds until another is chosen in the menu.
    passing_language: Option<Language>,
    pub system_theme: Mode,
    pub scale: f32,
    system_language: Language,
    /// A lasting fault is reported once, not after every change.
    is_failing: Arc<AtomicBool>,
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
            is_failing: Arc::new(trouble.is_some().into()),
        };
        (preferences, trouble)
    }

    /// The change holds in this window even if it cannot be stored. Returns the action that stores it.
    pub fn change(&mut self, change: SettingsChange) -> Action {
        change(&mut self.settings);
        let is_failing = self.is_failing.clone();
        Action::write(move |home| {
            let stored = Settings::change_file(home, change);
            let was_failing = is_failing.swap(stored.is_err(), Ordering::Relaxed);
            if was_failing {
                Ok(Vec::new())
            } else {
                stored.map(|()| Vec::new())
            }
        })
    }

    pub fn set_language(&mut self, language: Option<Language>) -> Vec<Action> {
        self.passing_language = None;
        let code = language.map(Language::code);
        let store = self.change(Box::new(move |settings| {
            settings.language = code.map(Into::into)
        }));
        [store].into_iter().chain(self.font_notice()).collect()
    }

    pub fn font_notice(&self) -> Option<Action> {
        let [title, text] = ["no-font-title", "no-font"].map(|key| say!(self.language(), key));
        self.lacks_a_font()
            .then(|| Prompt::notice(title, text).into())
    }

    pub fn context<'a>(
        &'a self,
        game: GameRef<'a>,
        session: &'a Session,
        engine: &'a EngineRunner,
    ) -> Context<'a> {
        Context {
            game,
            session,
            engine,
            settings: &self.settings,
            chosen_language: self.chosen_language(),
            look: self.look(),
        }
    }

    /// `None` follows the system.
    fn chosen_language(&self) -> Option<Language> {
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

    fn lacks_a_font(&self) -> bool {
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
