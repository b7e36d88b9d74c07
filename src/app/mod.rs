//! `wuzi`: the window. `docs/guide.md` is its manual.
//!
//! It is built in the Elm style. Each screen and dialog owns its state, its messages and its view,
//! and hands an action up to the model when something beyond it must happen.

mod board;
mod command;
mod dialog;
mod display;
mod filing;
mod learning;
mod look;
mod menu;
mod model;
mod paint;
mod practice;
mod preferences;
mod seating;
mod sound;
mod statistics;
mod study;
mod studying;
mod table;
#[cfg(test)]
mod tests;
mod view;

use std::process::ExitCode;

use clap::Parser;
use iced::{Size, window};

use crate::cli::WindowArguments;
use crate::store::Home;
use crate::text::{Language, say};
use model::Model;

const SIZE: Size = Size::new(940.0, 720.0);
const ICON_SIDE: u32 = 128;

/// Opens the window, as the program's arguments say, and returns when it is closed.
pub fn run() -> ExitCode {
    let WindowArguments { file, lang } = WindowArguments::try_parse().unwrap_or_else(|error| {
        show_without_a_console(&error.to_string());
        error.exit()
    });
    let language = lang.unwrap_or_else(Language::of_the_system);
    let open = || {
        // Finding the fonts takes about as long as opening the window, which does not need them.
        std::thread::spawn(paint::has_chinese_font);
        let boot = move || Model::boot(Home::find(), file.clone(), lang);
        iced::application(boot, Model::update, Model::view)
            .title(Model::title)
            .theme(Model::theme)
            .style(|model, _| model.style())
            .subscription(|_| Model::subscription())
            .settings(settings())
            .window(window_settings())
            .run()
            .map_err(|error| say!(language, "no-window", cause = error.to_string()))
    };
    match display::check(language).and_then(|()| open()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            let words = format!("{cause}\n{}", say!(language, "play-without-window"));
            eprintln!("wuzi: {words}");
            show_without_a_console(&words);
            ExitCode::FAILURE
        }
    }
}

/// On Windows, nobody sees what the program prints.
fn show_without_a_console(words: &str) {
    if cfg!(windows) {
        rfd::MessageDialog::new()
            .set_title("Wuzi")
            .set_description(words)
            .show();
    }
}

fn settings() -> iced::Settings {
    iced::Settings {
        id: Some("wuzi".into()),
        default_font: look::FONT,
        default_text_size: look::BODY.into(),
        ..iced::Settings::default()
    }
}

fn window_settings() -> window::Settings {
    let icon = paint::rgba(&paint::logo(ICON_SIDE));
    window::Settings {
        size: SIZE,
        min_size: Some(Size::new(720.0, 600.0)),
        icon: window::icon::from_rgba(icon, ICON_SIDE, ICON_SIDE).ok(),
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
