//! The commands that the game and the study take alike: saving, copying, pasting and setting up.

use std::path::PathBuf;

use crate::app::action::{Action, Document, FilePurpose, StudyPage, StudyRequest};
use crate::app::board::Scene;
use crate::app::command::Command;
use crate::app::files;
use crate::app::layer::Context;
use crate::play::GameRef;
use crate::record::{Flaw, Format, ReadError, Record};
use crate::rules::Position;
use crate::text::{Language, Worded, say};

pub fn takes(command: &Command, context: Context) -> bool {
    match command {
        Command::Save | Command::SaveAs | Command::Export | Command::Copy(_) => true,
        Command::Paste | Command::Pasted(_) | Command::SetUp => context.allows_study(),
        _ => false,
    }
}

/// `shown` and `scene` are the board as it is on the screen, and `own_file` is where Save writes
/// without asking. Any other command is passed on.
pub fn run(
    command: Command,
    document: Document,
    own_file: Option<PathBuf>,
    shown: GameRef,
    mut scene: Scene,
    context: Context,
) -> Vec<Action> {
    let language = context.look.language;
    vec![match (command, own_file) {
        (Command::Save, Some(path)) => files::save(document, path, language),
        (Command::Save | Command::SaveAs, _) => {
            Action::ChooseFile(FilePurpose::Save(document.into()))
        }
        (Command::Export, _) => {
            (scene.variations, scene.forbidden, scene.zone) = Default::default();
            let scene = scene.numbered(shown).into();
            Action::ChooseFile(FilePurpose::Export(
                scene,
                context.settings.finish,
                document.file,
            ))
        }
        // A list of moves goes as far as the board shows, and SGF has everything.
        (Command::Copy(Format::Text), _) => return copy(&shown.record(), Format::Text, language),
        (Command::Copy(format), _) => {
            return copy(
                &language.for_format(document.record, format),
                format,
                language,
            );
        }
        (Command::Paste, _) => Action::read_clipboard(),
        (Command::Pasted(text), _) => return paste(&text, shown.board.start(), language),
        (Command::SetUp, _) => {
            let record = Record::new(shown.board.position().without_its_past());
            StudyRequest {
                record,
                page: StudyPage::Notes,
                is_setting_up: true,
                source: None,
            }
            .into()
        }
        (other, _) => Action::Command(other),
    }]
}

fn copy(record: &Record, format: Format, language: Language) -> Vec<Action> {
    match record.write(format) {
        Ok(bytes) => {
            let write = iced::clipboard::write(String::from_utf8_lossy(&bytes).trim_end().into());
            vec![Action::Run(write), Action::Notice(say!(language, "copied"))]
        }
        Err(error) => vec![Action::Notice(error.words(language))],
    }
}

fn paste(text: &str, shown: &Position, language: Language) -> Vec<Action> {
    let (record, games) = match Record::read_pasted(text, shown) {
        Ok(pasted) => pasted,
        Err(ReadError(Flaw::Empty | Flaw::Foreign)) => {
            return vec![Action::Notice(say!(language, "nothing-to-paste"))];
        }
        Err(error) => return vec![Action::Notice(error.words(language))],
    };
    let others = (games > 1).then(|| say!(language, "pasted-the-first", games = games));
    let notice = record
        .warning
        .as_ref()
        .map(|flaw| flaw.words(language))
        .or(others);
    [Action::study(record, StudyPage::Notes)]
        .into_iter()
        .chain(notice.map(Action::Notice))
        .collect()
}
