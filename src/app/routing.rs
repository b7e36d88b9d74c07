//! Routes a command to the dialog in front, the screen in front, or the window as a whole, and
//! a chosen file to what it was chosen for.

use std::path::PathBuf;

use super::action::{Action, DialogRequest, FilePurpose, LayerInput, ScreenRequest};
use super::command::Command;
use super::layer::AppContext;
use super::screen::StudyScreen;
use super::stack::{LayerMessage, LayerStack};
use super::{collections, files, players, saving, setting_prompts};
use crate::cli::desktop;
use crate::store::{AppDirs, TextSize};
use crate::text::say;

/// In percent.
const TEXT_STEP: u16 = 25;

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
    let offer = |id| layers.message_for_input(id, LayerInput::Command(command.clone()), context);
    let behind_a_dialog = || offer(layers.front_screen_id()).filter(|_| !command.acts_on_board());
    match offer(layers.front_id()).or_else(behind_a_dialog) {
        Some(message) => Some(RoutedCommand::Layer(message)),
        None => global_command_action(command.clone(), layers, context).map(RoutedCommand::Window),
    }
}

pub fn route_chosen_file(purpose: FilePurpose, path: PathBuf, context: AppContext) -> Action {
    let language = context.ui.language;
    match purpose {
        FilePurpose::Open => files::open(path, None, context),
        FilePurpose::AddEngine => files::add_engine(&path, context),
        FilePurpose::Save(request) => saving::save(*request, path, language),
        FilePurpose::Print(bytes, ..) => saving::export_bytes(bytes, path, language),
        FilePurpose::Import(rule) => collections::import(path, rule, context),
        FilePurpose::Merge(start) => collections::merge_file(path, *start, language),
        FilePurpose::SaveCollection(games) => collections::save_new(path, games),
        FilePurpose::AddToCollection(game) => collections::add_game(path, *game),
        FilePurpose::ExportHistory => saving::export_history(path, language),
        FilePurpose::ExportImage(scene, theme, ..) => {
            saving::export_image(*scene, theme, path, language)
        }
    }
}

fn global_command_action(
    command: Command,
    layers: &LayerStack,
    context: AppContext,
) -> Option<Action> {
    let (settings, dialog, screen) = (context.settings, Action::OpenDialog, Action::OpenScreen);
    let can_leave_game = context.allows_study() && context.session.lobby_status().is_none();
    let percent = settings.text_size.percent();
    let set_text_size = |percent| {
        let size = Some(TextSize::new(percent)).filter(|&size| size != settings.text_size)?;
        Some(Action::change_settings(move |settings| {
            settings.text_size = size
        }))
    };
    Some(match command {
        Command::NewGame => dialog(DialogRequest::NewGame(None)),
        Command::Open => Action::ChooseFile(FilePurpose::Open),
        Command::OpenFile(path) => files::open(path, None, context),
        Command::OpenFileAs(path, encoding) => files::open(path, Some(encoding), context),
        Command::Paste if can_leave_game => Action::read_clipboard(Command::Pasted),
        Command::Pasted(text) if can_leave_game => {
            let shown = layers
                .study()
                .map_or(context.game.board.start(), StudyScreen::start);
            files::paste(text, shown.clone(), context.ui.language)
        }
        Command::ImportGames => {
            Action::ChooseFile(FilePurpose::Import(layers.front_rule_and_file(context).0))
        }
        Command::UnfinishedGames => dialog(DialogRequest::UnfinishedGames),
        Command::Statistics => screen(ScreenRequest::Statistics),
        Command::Puzzles if context.allows_study() => {
            screen(ScreenRequest::Puzzle(settings.new_game.rule))
        }
        Command::HowToPlay if can_leave_game => screen(ScreenRequest::Lessons(
            layers.front_rule_and_file(context).0,
        )),
        Command::HowToPlay | Command::ShowRules => {
            dialog(DialogRequest::Help(layers.front_rule_and_file(context).0))
        }
        Command::About => dialog(DialogRequest::About),
        Command::AddToDesktopMenu if context.is_missing_from_menu => add_to_desktop_menu(context)?,
        Command::Engines => dialog(DialogRequest::Engines),
        Command::Toggle(switch) => {
            let on = !settings.is_on(switch);
            Action::change_settings(move |settings| settings.set(switch, on))
        }
        Command::ChooseAppearance => setting_prompts::appearance(context).into(),
        Command::ChooseBoardTheme => setting_prompts::board_theme(context).into(),
        Command::ChooseLanguage => setting_prompts::language(context).into(),
        Command::LargerText => set_text_size(percent + TEXT_STEP)?,
        Command::SmallerText => set_text_size(percent - TEXT_STEP)?,
        Command::NormalText => set_text_size(100)?,
        Command::ChoosePlayer(slot, name) => players::choose(slot, name, context),
        Command::AddPlayer(slot) => dialog(DialogRequest::AddPlayer(slot)),
        Command::SwitchPlayer => players::switch_prompt(context).into(),
        Command::ExportHistory if !context.session.history.contents.games().is_empty() => {
            Action::ChooseFile(FilePurpose::ExportHistory)
        }
        Command::Retry => Action::RetryFailedJobs,
        Command::Quit => Action::SaveAndQuit,
        _ => return None,
    })
}

fn add_to_desktop_menu(context: AppContext) -> Option<Action> {
    let program = std::env::current_exe().ok()?.to_str()?.to_owned();
    let (folder, done) = (AppDirs::xdg_data_home()?, say!(context.ui, "added-to-menu"));
    Some(Action::write(move |_| {
        desktop::add_to_menu(&folder, &program)?;
        Ok(vec![Action::AddedToDesktopMenu, Action::StatusText(done)])
    }))
}
