//! The prompts that offer the values of one setting.

use super::action::{Action, Prompt};
use super::layer::AppContext;
use super::paint::has_font_for;
use crate::rules::Coded;
use crate::store::{Appearance, BoardTheme};
use crate::text::{Language, say};

pub fn appearance(AppContext { ui, settings, .. }: AppContext) -> Prompt {
    Prompt::selection(
        say!(ui, "appearance"),
        Appearance::all(),
        &settings.appearance,
        |chosen| {
            let change = Action::change_settings(move |settings| settings.appearance = chosen);
            (ui.name("appearance", chosen), change)
        },
    )
}

pub fn board_theme(AppContext { ui, settings, .. }: AppContext) -> Prompt {
    Prompt::selection(
        say!(ui, "board"),
        BoardTheme::all(),
        &settings.board_theme,
        |chosen| {
            let change = Action::change_settings(move |settings| settings.board_theme = chosen);
            (ui.name("board-style", chosen), change)
        },
    )
}

/// Each language is named in that language, so that its readers can always find it.
pub fn language(context: AppContext) -> Prompt {
    let (ui, all) = (
        context.ui,
        [None].into_iter().chain(Language::all().map(Some)),
    );
    Prompt::selection(
        say!(ui, "language"),
        all,
        &context.chosen_language,
        |chosen| {
            let label = match chosen {
                None => say!(ui, "language-of-the-system"),
                Some(language) if has_font_for(language) => say!(language, "own-name"),
                Some(language) => say!(language, "english-name"),
            };
            (label, Action::SetLanguage(chosen))
        },
    )
}
