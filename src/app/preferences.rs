//! The user's settings, combined with the system's language, theme and scale.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use iced::theme::Mode;

use super::action::{Action, Prompt, SettingsChange};
use super::layer::AppContext;
use super::paint::{has_font_for, use_character_forms_of};
use super::widgets::{CONTRAST_DARK, CONTRAST_LIGHT, DARK, LIGHT, Ui};
use super::window_size::WindowState;
use crate::cli::desktop;
use crate::play::GameRef;
use crate::rules::Coded;
use crate::session::{EngineRunner, Session};
use crate::store::{AppDirs, Appearance, BoardTheme, FileError, Settings};
use crate::text::{Language, say};

pub struct EffectiveSettings {
    pub settings: Settings,
    /// From the command line. It holds until another is chosen in the menu.
    pub language_override: Option<Language>,
    pub system_theme: Mode,
    /// The desktop's physical pixels per logical pixel.
    pub scale: f32,
    pub window: WindowState,
    /// Whether the desktop's menu of applications lacks Wuzi.
    pub is_missing_from_menu: bool,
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
            window: WindowState::new(settings.window),
            settings,
            language_override,
            system_theme: Mode::None,
            scale: 1.0,
            // Tests must not touch the real menu.
            is_missing_from_menu: !cfg!(test) && desktop::is_missing_from_menu(),
            system_language: Language::from_system(),
            is_save_failing: Arc::new(error.is_some().into()),
        };
        use_character_forms_of(preferences.language());
        (preferences, error)
    }

    /// The change holds in this window even if it cannot be stored. Returns the action that stores it.
    pub fn change_and_save(&mut self, change: SettingsChange) -> Action {
        change(&mut self.settings);
        use_character_forms_of(self.language());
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

    /// The action that stores the window's size, if it has changed.
    pub fn save_window_size(&self) -> Option<Action> {
        let size = self.window.to_saved();
        let is_new = size != WindowState::new(self.settings.window).to_saved();
        // A failure is not worth a question on the way out.
        let save = move |home: &AppDirs| {
            let _ = Settings::update_file(home, |settings| settings.window = Some(size));
            Ok(Vec::new())
        };
        is_new.then(|| Action::write(save))
    }

    pub fn zoom(&self) -> f32 {
        self.window.zoom(self.settings.text_size)
    }

    pub fn missing_font_prompt(&self) -> Option<Action> {
        let language = &say!(self.preferred_language(), "english-name");
        let [title, text] =
            ["no-font-title", "no-font"].map(|key| say!(self.language(), key, language));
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
            is_missing_from_menu: self.is_missing_from_menu,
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
        !has_font_for(self.preferred_language())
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
            scale: self.scale * self.zoom(),
            width: f32::INFINITY,
            height: f32::INFINITY,
        }
    }
}
