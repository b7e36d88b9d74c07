//! The user's settings, combined with the system's language, theme and scale.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use iced::theme::Mode;

use super::action::{Action, Prompt, SettingsChange};
use super::layer::AppContext;
use super::paint::has_chinese_font;
use super::widgets::{CONTRAST_DARK, CONTRAST_LIGHT, DARK, LIGHT, Ui};
use crate::play::GameRef;
use crate::rules::Coded;
use crate::session::{EngineRunner, Session};
use crate::store::{AppDirs, Appearance, BoardTheme, FileError, Settings};
use crate::text::{Language, say};

pub struct EffectiveSettings {
    pub settings: Settings,
    /// From the command line. It holds until another is chosen in the menu.
    language_override: Option<Language>,
    pub system_theme: Mode,
    pub scale: f32,
    system_language: Language,
    /// A persistent save error is reported once, not after every change.
    is_save_failing: Arc<AtomicBool>,
}

impl EffectiveSettings {
    pub fn load(home: &AppDirs, language_override: Option<Language>) -> (Self, Option<FileError>) {
        let (settings, error) = match Settings::load(home) {
            Ok(settings) => (settings, None),
            Err(error) => (Settings::default(), Some(error)),
        };
        let preferences = Self {
            settings,
            language_override,
            system_theme: Mode::None,
            scale: 1.0,
            system_language: Language::from_system(),
            is_save_failing: Arc::new(error.is_some().into()),
        };
        (preferences, error)
    }

    /// The change holds in this window even if it cannot be stored. Returns the action that stores it.
    pub fn change_and_save(&mut self, change: SettingsChange) -> Action {
        change(&mut self.settings);
        let is_failing = self.is_save_failing.clone();
        Action::write(move |home| {
            let stored = Settings::update_file(home, change);
            let was_failing = is_failing.swap(stored.is_err(), Ordering::Relaxed);
            match stored {
                Err(error) if !was_failing => Err(error),
                _ => Ok(Vec::new()),
            }
        })
    }

    pub fn set_language(&mut self, language: Option<Language>) -> Vec<Action> {
        self.language_override = None;
        let code = language.map(Language::code);
        let store = self.change_and_save(Box::new(move |settings| {
            settings.language = code.map(Into::into)
        }));
        let prompt = self.missing_font_prompt();
        [store].into_iter().chain(prompt).collect()
    }

    pub fn missing_font_prompt(&self) -> Option<Action> {
        let [title, text] = ["no-font-title", "no-font"].map(|key| say!(self.language(), key));
        self.is_font_missing()
            .then(|| Prompt::notice(title, text).into())
    }

    pub fn app_context<'a>(
        &'a self,
        game: GameRef<'a>,
        session: &'a Session,
        engine: &'a EngineRunner,
    ) -> AppContext<'a> {
        AppContext {
            game,
            session,
            engine,
            settings: &self.settings,
            chosen_language: self.chosen_language(),
            ui: self.ui(),
        }
    }

    /// `None` follows the system.
    fn chosen_language(&self) -> Option<Language> {
        let code = self.settings.language.as_deref();
        self.language_override
            .or(code.and_then(Language::from_code))
    }

    fn preferred_language(&self) -> Language {
        self.chosen_language().unwrap_or(self.system_language)
    }

    fn is_font_missing(&self) -> bool {
        !has_chinese_font() && self.preferred_language() == Language::Chinese
    }

    pub fn language(&self) -> Language {
        if self.is_font_missing() {
            Language::English
        } else {
            self.preferred_language()
        }
    }

    fn is_dark(&self) -> bool {
        match self.settings.appearance {
            Appearance::System => self.system_theme == Mode::Dark,
            chosen => chosen == Appearance::Dark,
        }
    }

    pub fn ui(&self) -> Ui {
        Ui {
            language: self.language(),
            palette: match (self.settings.board_theme, self.is_dark()) {
                (BoardTheme::HighContrast, true) => &CONTRAST_DARK,
                (BoardTheme::HighContrast, false) => &CONTRAST_LIGHT,
                (_, true) => &DARK,
                (_, false) => &LIGHT,
            },
            board_theme: self.settings.board_theme,
            scale: self.scale,
            height: f32::INFINITY,
        }
    }
}
