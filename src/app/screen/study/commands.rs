//! The study's commands that involve files: saving, merging, collections and drills.

use super::message::Message;
use super::state::StudyScreen;
use crate::app::action::{Action, DeferredActions, FilePurpose, SaveRequest};
use crate::app::collections;
use crate::app::command::Command;
use crate::app::layer::AppContext;
use crate::app::screen::{drill, file_commands};
use crate::record::Record;

/// `then` waits until the study is in a file.
pub(super) fn run(
    screen: &StudyScreen,
    command: Command,
    then: DeferredActions,
    context: AppContext,
) -> Vec<Action> {
    let (study, start) = (&screen.study, screen.start().clone());
    vec![match command {
        Command::MergeFile => Action::ChooseFile(FilePurpose::Merge(start.into())),
        Command::MergeClipboard => Action::read_clipboard(Command::MergeText),
        Command::MergeText(text) => collections::merge_text(text, start, context.ui.language),
        Command::AddToCollection => {
            collections::ask_where_to_add(study.to_record(), screen.collection.as_ref(), context)
                .into()
        }
        Command::Drill => {
            drill::ask_for_side(study.record(), &study.game().record(), context).into()
        }
        other => return run_file_command(screen, other, then, context),
    }]
}

fn run_file_command(
    screen: &StudyScreen,
    command: Command,
    then: DeferredActions,
    context: AppContext,
) -> Vec<Action> {
    let revision = screen.study.revision();
    let saved = move |(_, file): (Record, _)| Message::Saved(revision, file, then.clone());
    let request = SaveRequest {
        record: screen.study.to_record(),
        file: screen.file.as_ref().map(|file| file.source.clone()),
        format: None,
        is_study: true,
        on_saved: screen.outbox.map(saved),
    };
    let own_file = screen
        .file
        .clone()
        .filter(|file| file.can_overwrite)
        .map(|file| file.source.path);
    let (game, scene) = (screen.study.game().as_ref(), screen.scene(context.settings));
    file_commands::run_command(command, request, own_file, game, scene, context)
}
