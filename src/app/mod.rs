//! `wuzi`: the window. `docs/guide.md` is its manual.
//!
//! It is built in the Elm style; begin with `model.rs`. Each screen and dialog owns its state, its
//! messages and its view, and returns an action when something beyond it must happen.

mod action;
mod board;
mod collections;
mod command;
mod dialog;
mod display;
mod files;
mod layer;
#[cfg(target_os = "macos")]
mod mac_menu;
mod menu;
mod model;
mod paint;
mod player_picker;
mod players;
mod preferences;
mod print;
mod prompts;
mod reports;
mod routing;
mod saving;
mod screen;
mod setting_prompts;
mod sound;
mod stack;
mod system_dialog;
#[cfg(test)]
mod tests;
mod view;
mod widgets;
mod window_size;

use std::process::ExitCode;

use clap::Parser;
use iced::{Subscription, window};

use crate::cli::GuiArguments;
use crate::store::{self, AppDirs, Settings};
use crate::text::{Language, say};
use command::Command;
use model::{Message, Model};
use window_size::WindowState;

const ICON_SIZE: u32 = 128;

/// Opens the window, as the program's arguments say, and returns when it is closed.
pub fn run() -> ExitCode {
    let GuiArguments { file, lang } = GuiArguments::try_parse().unwrap_or_else(|error| {
        alert_on_windows(&error.to_string());
        error.exit()
    });
    let language = lang.unwrap_or_else(Language::from_system);
    store::log::log_panics(AppDirs::find());
    let open = || {
        // Finding the fonts takes about as long as opening the window, which does not need them.
        std::thread::spawn(|| paint::has_font_for(Language::English));
        let boot = move || Model::boot(AppDirs::find(), file.clone(), lang);
        iced::application(boot, Model::update, view::view)
            .title(view::title)
            .theme(view::theme)
            .style(view::style)
            .scale_factor(|model| model.preferences.zoom())
            .subscription(|_| subscription())
            .settings(iced_settings())
            .window(window_settings())
            .run()
            .map_err(|error| say!(language, "no-window", cause = error.to_string()))
    };
    match display::check_available(language).and_then(|()| open()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            let text = format!("{cause}\n{}", say!(language, "play-without-window"));
            eprintln!("wuzi: {text}");
            alert_on_windows(&text);
            ExitCode::FAILURE
        }
    }
}

fn subscription() -> Subscription<Message> {
    let window = iced::event::listen_with(|event, _, _| {
        let iced::Event::Window(event) = event else {
            return None;
        };
        match event {
            window::Event::Rescaled(scale) => Some(Message::Rescaled(scale)),
            window::Event::CloseRequested => Some(Message::Command(Command::Quit)),
            window::Event::FileDropped(path) => Some(Message::Command(Command::OpenFile(path))),
            _ => None,
        }
    });
    let theme = iced::system::theme_changes().map(Message::SystemTheme);
    Subscription::batch([window, theme])
}

/// On Windows the program has no console to print to.
fn alert_on_windows(text: &str) {
    if cfg!(windows) {
        rfd::MessageDialog::new()
            .set_title("Wuzi")
            .set_description(text)
            .show();
    }
}

fn iced_settings() -> iced::Settings {
    iced::Settings {
        id: Some("wuzi".into()),
        default_font: paint::FONT,
        default_text_size: widgets::BODY_SIZE.into(),
        ..iced::Settings::default()
    }
}

fn window_settings() -> window::Settings {
    let icon = paint::rgba_bytes(&paint::app_logo(ICON_SIZE));
    // The model reports settings that cannot be read.
    let settings = Settings::load(&AppDirs::find()).unwrap_or_default();
    let state = WindowState::new(settings.window);
    window::Settings {
        size: state.layout_size(settings.text_size),
        maximized: state.is_maximized,
        min_size: Some(window_size::MIN_WINDOW),
        icon: window::icon::from_rgba(icon, ICON_SIZE, ICON_SIZE).ok(),
        exit_on_close_request: false,
        // By this name the desktop finds the menu entry that belongs to the window.
        #[cfg(target_os = "linux")]
        platform_specific: window::settings::PlatformSpecific {
            application_id: "wuzi".into(),
            ..Default::default()
        },
        ..window::Settings::default()
    }
}
