//! The commands that the game and study screens share: save, export, copy and set up.

use std::path::PathBuf;

use crate::app::action::{Action, DialogRequest, FilePurpose, Prompt, SaveRequest, StudyRequest};
use crate::app::board::BoardScene;
use crate::app::command::Command;
use crate::app::layer::AppContext;
use crate::app::print::Diagram;
use crate::app::saving;
use crate::play::GameRef;
use crate::record::{Format, Record};
use crate::text::{Language, Localize, say};

pub fn accepts_command(command: &Command, context: AppContext) -> bool {
    match command {
        Command::Save | Command::SaveAs | Command::ExportImage | Command::Copy(_) => true,
        Command::SetUp => context.allows_study(),
        _ => false,
    }
}

/// `shown` and `scene` are the board as it is on the screen, and `own_file` is where Save writes
/// without asking. Any other command is passed on.
pub fn run_command(
    command: Command,
    save: SaveRequest,
    own_file: Option<PathBuf>,
    shown: GameRef,
    mut scene: BoardScene,
    context: AppContext,
) -> Vec<Action> {
    let language = context.ui.language;
    vec![match (command, own_file) {
        (Command::Save, Some(path)) => saving::save(save, path, language),
        (Command::Save | Command::SaveAs, _) => saving::ask_for_format(save, language),
        (Command::ExportImage, _) => {
            (scene.variations, scene.forbidden, scene.zone) = Default::default();
            let scene = Box::new(scene.with_move_numbers(shown));
            let (theme, file) = (
                context.settings.board_theme,
                save.file.map(|file| file.path),
            );
            let choices = ["png", "svg"].map(|extension| {
                let purpose =
                    FilePurpose::ExportImage(scene.clone(), theme, extension, file.clone());
                (extension.to_uppercase(), vec![Action::ChooseFile(purpose)])
            });
            let diagram = DialogRequest::Diagram(Diagram::from_scene(&scene).into(), file);
            let diagram = (
                say!(language, "diagram-for-print"),
                vec![Action::OpenDialog(diagram)],
            );
            let choices = choices.into_iter().chain([diagram]);
            Prompt::choice(
                say!(language, "export-title"),
                say!(language, "picture-formats"),
                choices,
            )
            .into()
        }
        // A list of moves goes as far as the board shows, and SGF has everything.
        (Command::Copy(Format::Text), _) => return copy(&shown.record(), Format::Text, language),
        (Command::Copy(format), _) => {
            let record = language.convert_review_to_comments(save.record, format);
            return copy(&record, format, language);
        }
        (Command::SetUp, _) => {
            let record = Record::new(shown.board.position().without_history());
            StudyRequest::to_set_up(record).into()
        }
        (other, _) => Action::Command(other),
    }]
}

fn copy(record: &Record, format: Format, language: Language) -> Vec<Action> {
    match record.write(format) {
        Ok(bytes) => {
            let write = iced::clipboard::write(String::from_utf8_lossy(&bytes).trim_end().into());
            let status = Action::StatusText(say!(language, "copied"));
            vec![Action::RunTask(write), status]
        }
        Err(error) => vec![Action::StatusText(error.localize(language))],
    }
}
