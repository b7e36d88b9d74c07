//! The commands that the game and study screens share: save, export, copy, paste and set up.

use std::path::PathBuf;

use crate::app::action::{Action, FilePurpose, SaveRequest, StudyRequest, StudyTab};
use crate::app::board::BoardScene;
use crate::app::command::Command;
use crate::app::files;
use crate::app::layer::AppContext;
use crate::play::GameRef;
use crate::record::{Format, ParseError, ReadError, Record};
use crate::rules::Position;
use crate::text::{Language, Localize, say};

pub fn accepts_command(command: &Command, context: AppContext) -> bool {
    match command {
        Command::Save | Command::SaveAs | Command::ExportImage | Command::Copy(_) => true,
        Command::Paste | Command::Pasted(_) | Command::SetUp => context.allows_study(),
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
        (Command::Save, Some(path)) => files::save(save, path, language),
        (Command::Save | Command::SaveAs, _) => Action::ChooseFile(FilePurpose::Save(save.into())),
        (Command::ExportImage, _) => {
            (scene.variations, scene.forbidden, scene.zone) = Default::default();
            let scene = scene.with_move_numbers(shown).into();
            let theme = context.settings.board_theme;
            Action::ChooseFile(FilePurpose::ExportImage(scene, theme, save.file))
        }
        // A list of moves goes as far as the board shows, and SGF has everything.
        (Command::Copy(Format::Text), _) => return copy(&shown.record(), Format::Text, language),
        (Command::Copy(format), _) => {
            let record = language.convert_review_to_comments(save.record, format);
            return copy(&record, format, language);
        }
        (Command::Paste, _) => Action::read_clipboard(),
        (Command::Pasted(text), _) => return paste(&text, shown.board.start(), language),
        (Command::SetUp, _) => {
            let record = Record::new(shown.board.position().without_history());
            let mut request = StudyRequest::new(record, StudyTab::Notes);
            request.is_setting_up = true;
            request.into()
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

fn paste(text: &str, shown: &Position, language: Language) -> Vec<Action> {
    let (record, games) = match Record::read_pasted(text, shown) {
        Ok(pasted) => pasted,
        Err(ReadError(ParseError::Empty | ParseError::UnknownFormat)) => {
            return vec![Action::StatusText(say!(language, "nothing-to-paste"))];
        }
        Err(error) => return vec![Action::StatusText(error.localize(language))],
    };
    let notice = match &record.warning {
        Some(warning) => Some(warning.localize(language)),
        None => (games > 1).then(|| say!(language, "pasted-the-first", games = games)),
    };
    let mut actions = vec![Action::open_study(record, StudyTab::Notes)];
    actions.extend(notice.map(Action::StatusText));
    actions
}
