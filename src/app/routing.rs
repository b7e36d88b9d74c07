//! Who takes a command: the dialog in front, the screen in front, or the window as a whole.

use super::action::{Action, DialogRequest, FilePurpose, Input, ScreenRequest};
use super::command::Command;
use super::files;
use super::layer::Context;
use super::stack::{LayerMessage, LayerStack};
use crate::coach::Lesson;

pub enum Recipient {
    Layer(LayerMessage),
    Window(Action),
}

/// `None` if the command does not apply now. Menus and shortcuts both go by this.
pub fn route(command: &Command, layers: &LayerStack, context: Context) -> Option<Recipient> {
    let offer = |id| layers.input_for(id, Input::Command(command.clone()), context);
    let behind_a_dialog = || offer(layers.front_screen()).filter(|_| !command.needs_the_board());
    match offer(layers.front()).or_else(behind_a_dialog) {
        Some(message) => Some(Recipient::Layer(message)),
        None => window_action(command.clone(), layers, context).map(Recipient::Window),
    }
}

fn window_action(command: Command, layers: &LayerStack, context: Context) -> Option<Action> {
    let (settings, dialog, screen) = (context.settings, Action::OpenDialog, Action::OpenScreen);
    Some(match command {
        Command::New => dialog(DialogRequest::Start(None)),
        Command::Open => Action::ChooseFile(FilePurpose::Open),
        Command::OpenFile(path) => files::open(path, context),
        Command::Unfinished => dialog(DialogRequest::Unfinished),
        Command::Statistics => screen(ScreenRequest::Statistics),
        Command::Puzzles if context.allows_study() => {
            screen(ScreenRequest::Puzzle(settings.choices.rule))
        }
        Command::HowToPlay if context.allows_study() && context.session.lobby().is_none() => {
            screen(ScreenRequest::Lesson(Lesson::Five))
        }
        Command::HowToPlay | Command::Rules => {
            dialog(DialogRequest::Help(layers.subject(context).0))
        }
        Command::About => dialog(DialogRequest::About),
        Command::Engines => dialog(DialogRequest::Engines),
        Command::Flip(switch) => {
            let on = !settings.is_on(switch);
            Action::change_settings(move |settings| settings.set(switch, on))
        }
        Command::Appearance(chosen) => {
            Action::change_settings(move |settings| settings.appearance = chosen)
        }
        Command::Finish(chosen) => {
            Action::change_settings(move |settings| settings.finish = chosen)
        }
        Command::Language(language) => Action::SetLanguage(language),
        Command::Retry => Action::Retry,
        Command::Quit => Action::Quit,
        _ => return None,
    })
}
