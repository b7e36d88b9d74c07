//! The way from Save to a written file, with the questions that keep anything from being lost.

use std::path::{Path, PathBuf};

use super::action::{Action, FilePurpose, LayerInput, Prompt, SaveRequest};
use super::board::{self, BoardScene};
use super::files::{add_to_recent, file_name, has_extension};
use crate::players::history_csv;
use crate::record::{Format, Omission};
use crate::rules::Coded;
use crate::store::{self, AppDirs, BoardTheme, EncodedGame, FileError};
use crate::text::{Language, say};

/// The system's dialog does not tell which type was chosen in it, so the format is asked first.
pub fn ask_for_format(request: SaveRequest, language: Language) -> Action {
    let own = request
        .file
        .as_ref()
        .and_then(|file| store::format_of(&file.path).ok());
    let mut formats =
        Vec::from_iter(Format::all().filter(|format| format.fits(&request.record.start)));
    formats.sort_by_key(|&format| Some(format) != own);
    let choice = |format| {
        let request = SaveRequest {
            format: Some(format),
            ..request.clone()
        };
        (
            language.name("format", format),
            vec![confirm_format(request, format, language)],
        )
    };
    let (title, text) = (
        say!(language, "save-title"),
        say!(language, "save-in-part-text"),
    );
    Prompt::choice(title, text, formats.into_iter().map(choice)).into()
}

fn confirm_format(request: SaveRequest, format: Format, language: Language) -> Action {
    let choose = Action::ChooseFile(FilePurpose::Save(request.clone().into()));
    if format == Format::Wuzi {
        return choose;
    }
    Action::write(move |home| {
        let name = Path::new(&say!(language, "this-game")).with_extension(format.code());
        let encoded = encode(&request, &name, home, language)?;
        Ok(vec![unless_omitting(&encoded.omissions, choose, language)])
    })
}

pub fn save(request: SaveRequest, path: PathBuf, language: Language) -> Action {
    Action::write(move |home| {
        let encoded = encode(&request, &path, home, language)?;
        let is_accepted = request.format == store::format_of(&path).ok();
        let omissions = if is_accepted {
            Vec::new()
        } else {
            encoded.omissions.clone()
        };
        let has_changed = request
            .file
            .as_ref()
            .is_some_and(|file| file.path == path && file.has_changed());
        let name = file_name(&path);
        let write = move |home: &AppDirs| {
            let file = encoded.save(false)?;
            let mut actions = announce_saved(&path, language);
            let keeps_file = request.is_study || store::can_save_in_place(home, &path);
            if encoded.omissions.is_empty() && keeps_file {
                request.on_saved.send((request.record, file));
            }
            actions.push(add_to_recent(path));
            Ok(actions)
        };
        if omissions.is_empty() && !has_changed {
            return write(home);
        }
        let mut action = unless_omitting(&omissions, Action::write(write), language);
        if has_changed {
            let keys = ["changed-on-disk-title", "changed-on-disk-text", "replace"];
            action = Prompt::confirmation(keys, &name, vec![action], language).into();
        }
        Ok(vec![action])
    })
}

pub fn export_image(
    scene: BoardScene,
    theme: BoardTheme,
    path: PathBuf,
    language: Language,
) -> Action {
    Action::write(move |_| {
        let bytes = match has_extension(&path, "svg") {
            true => board::svg(&scene),
            false => board::png(&scene, theme),
        };
        store::write_atomically(&path, &bytes)?;
        Ok(announce_saved(&path, language))
    })
}

pub fn export_history(path: PathBuf, language: Language) -> Action {
    Action::write(move |home| {
        // Excel needs the byte-order mark to read UTF-8.
        let text = format!("\u{feff}{}", history_csv(&store::read_history(home)?.0));
        store::write_atomically(&path, text.as_bytes())?;
        Ok(announce_saved(&path, language))
    })
}

pub fn export_bytes(bytes: std::sync::Arc<[u8]>, path: PathBuf, language: Language) -> Action {
    Action::write(move |_| {
        store::write_atomically(&path, &bytes)?;
        Ok(announce_saved(&path, language))
    })
}

fn announce_saved(path: &Path, language: Language) -> Vec<Action> {
    let status = Action::StatusText(say!(language, "saved", file = file_name(path)));
    vec![Action::Broadcast(LayerInput::FileDone), status]
}

fn encode(
    request: &SaveRequest,
    path: &Path,
    home: &AppDirs,
    language: Language,
) -> Result<EncodedGame, FileError> {
    let record = store::with_cached_review(home, request.record.clone());
    let record = language.convert_review_to_comments(record, store::format_of(path)?);
    EncodedGame::new(path, &record)
}

/// `then`, after a question if the format leaves something out.
fn unless_omitting(omissions: &[Omission], then: Action, language: Language) -> Action {
    if omissions.is_empty() {
        return then;
    }
    let keys = ["save-in-part-title", "save-in-part-text", "save-anyway"];
    let prompt = Prompt::confirmation(keys, "", vec![then], language).confirmed_by_enter();
    prompt
        .with_cause(language.describe_omitted_parts(omissions))
        .into()
}
