//! Choosing a player, and keeping the settings and the players' history in step.

use super::action::{Action, DeferredActions, LayerInput, Prompt};
use super::command::Command;
use super::layer::AppContext;
use super::widgets::ellipsize;
use crate::database::StudyDatabase;
use crate::players::{HistoryEdit, PlayerPreferences};
use crate::record::PlayerName;
use crate::store::{Settings, TextSize};
use crate::text::say;

const MAX_LISTED: usize = 30;

pub fn preferences_in(settings: &Settings) -> PlayerPreferences {
    PlayerPreferences {
        language: settings.language.clone(),
        text_percent: settings.text_size.percent(),
    }
}

/// Choosing the player of the other slot swaps the two. The first player's preferences take effect.
pub fn choose(slot: usize, name: PlayerName, context: AppContext) -> Action {
    let mut names = context.settings.new_game.names.clone();
    if context.chosen_players()[1 - slot] == name {
        names[1 - slot] = names[slot].take();
    }
    names[slot] = Some(name.clone());
    let player = context.roster().get(&name).filter(|_| slot == 0);
    let preferences = player.and_then(|player| player.preferences.clone());
    let change = Action::change_settings(move |settings| {
        settings.new_game.names = names.clone();
        if let Some(PlayerPreferences {
            language,
            text_percent,
        }) = preferences.clone()
        {
            (settings.language, settings.text_size) = (language, TextSize::new(text_percent));
        }
    });
    Action::Resume(DeferredActions::new(vec![
        change,
        Action::Broadcast(LayerInput::HistoryChanged),
    ]))
}

pub fn switch_prompt(context: AppContext) -> Prompt {
    let (ui, current) = (context.ui, context.current_player());
    let names = context.players_to_offer(&current, MAX_LISTED);
    let choices = names.into_iter().map(Some).chain([None]);
    Prompt::selection(
        say!(ui, "who-is-playing"),
        choices,
        &Some(current),
        |choice| {
            let (label, command) = match choice {
                Some(name) => (ellipsize(name.as_str(), 40), Command::ChoosePlayer(0, name)),
                None => (say!(ui, "add-player"), Command::AddPlayer(0)),
            };
            (label, Action::Command(command))
        },
    )
}

/// After a change of the settings, gives the current player their language and text size.
pub fn keep_preferences(before: &PlayerPreferences, context: AppContext) -> Option<Action> {
    let (name, now) = (context.current_player(), preferences_in(context.settings));
    let own = context.roster().get(&name)?.preferences.as_ref();
    let is_new = own.is_none_or(|own| now != *own && now != *before);
    is_new.then_some(Action::EditHistory(HistoryEdit::SetPreferences(name, now)))
}

/// Keeps the names of the start dialog true after an edit of the history.
pub fn update_chosen_names(edit: &HistoryEdit, context: AppContext) -> Option<Action> {
    let before = &context.settings.new_game.names;
    let replace = |old: &PlayerName, new: Option<&PlayerName>| {
        let replaced = |name: Option<PlayerName>| {
            if name.as_ref() == Some(old) {
                new.cloned()
            } else {
                name
            }
        };
        before.clone().map(replaced)
    };
    let mut names = match edit {
        // The default name changes with the language, which would lose the progress.
        HistoryEdit::Puzzle { player, .. } | HistoryEdit::StepDone { player, .. }
            if *player == context.current_player() =>
        {
            [Some(player.clone()), before[1].clone()]
        }
        HistoryEdit::Delete(name) => replace(name, None),
        _ => edit
            .name_change()
            .map(|(old, new)| replace(old, Some(new)))?,
    };
    if names[0] == names[1] {
        names[1] = None;
    }
    (names != *before)
        .then(|| Action::change_settings(move |settings| settings.new_game.names = names.clone()))
}

/// A player's drills follow a new name, and go with a deleted one.
pub fn move_drill_cards(edit: &HistoryEdit) -> Option<Action> {
    let (from, to) = match edit {
        HistoryEdit::Delete(name) => (name.clone(), None),
        _ => edit
            .name_change()
            .map(|(from, to)| (from.clone(), Some(to.clone())))?,
    };
    Some(Action::write(move |home| {
        StudyDatabase::move_cards(home, &from, to.as_ref()).map(|()| Vec::new())
    }))
}
