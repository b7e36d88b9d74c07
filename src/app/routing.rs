//! Routes a command to the dialog in front, the screen in front, or the window as a whole.

use super::action::{Action, DialogRequest, FilePurpose, LayerInput, ScreenRequest};
use super::command::Command;
use super::files;
use super::layer::AppContext;
use super::stack::{LayerMessage, LayerStack};
use crate::coach::Lesson;

pub enum RoutedCommand {
    Layer(LayerMessage),
    Window(Action),
}

/// `None` if the command does not apply now. Menus and shortcuts both go by this.
pub fn route_command(
    command: &Command,
    layers: &LayerStack,
    context: AppContext,
) -> Option<RoutedCommand> {
    let offer = |id| layers.message_for(id, LayerInput::Command(command.clone()), context);
    let behind_a_dialog = || offer(layers.front_screen_id()).filter(|_| !command.acts_on_board());
    match offer(layers.front_id()).or_else(behind_a_dialog) {
        Some(message) => Some(RoutedCommand::Layer(message)),
        None => global_command_action(command.clone(), layers, context).map(RoutedCommand::Window),
    }
}

fn global_command_action(
    command: Command,
    layers: &LayerStack,
    context: AppContext,
) -> Option<Action> {
    let (settings, dialog, screen) = (context.settings, Action::OpenDialog, Action::OpenScreen);
    Some(match command {
        Command::NewGame => dialog(DialogRequest::NewGame(None)),
        Command::Open => Action::ChooseFile(FilePurpose::Open),
        Command::OpenFile(path) => files::open(path, context),
        Command::UnfinishedGames => dialog(DialogRequest::UnfinishedGames),
        Command::Statistics => screen(ScreenRequest::Statistics),
        Command::Puzzles if context.allows_study() => {
            screen(ScreenRequest::Puzzle(settings.new_game.rule))
        }
        Command::HowToPlay
            if context.allows_study() && context.session.lobby_status().is_none() =>
        {
            screen(ScreenRequest::Lesson(Lesson::Five))
        }
        Command::HowToPlay | Command::ShowRules => {
            dialog(DialogRequest::Help(layers.front_rule_and_file(context).0))
        }
        Command::About => dialog(DialogRequest::About),
        Command::Engines => dialog(DialogRequest::Engines),
        Command::Toggle(switch) => {
            let on = !settings.is_on(switch);
            Action::change_settings(move |settings| settings.set(switch, on))
        }
        Command::Appearance(chosen) => {
            Action::change_settings(move |settings| settings.appearance = chosen)
        }
        Command::BoardTheme(chosen) => {
            Action::change_settings(move |settings| settings.board_theme = chosen)
        }
        Command::Language(language) => Action::SetLanguage(language),
        Command::Retry => Action::RetryFailedJobs,
        Command::Quit => Action::SaveAndQuit,
        _ => return None,
    })
}
