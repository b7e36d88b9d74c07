//! The system's file dialog.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use iced::{Task, window};
use rfd::AsyncFileDialog;

use super::action::{FileDialogRequest, FilePurpose};
use crate::record::Format;
use crate::rules::Coded;
use crate::text::{Language, say};

/// Where the system has no file dialog, the answer is the same as after Cancel, only it comes
/// sooner than a person could give it.
const MIN_CANCEL_TIME: Duration = Duration::from_millis(1_200);

pub enum FileDialogResult {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

pub fn title(purpose: &FilePurpose, language: Language) -> String {
    let key = match purpose {
        FilePurpose::Open => "open-title",
        FilePurpose::AddEngine => "add-engine-title",
        FilePurpose::Save(_) => "save-title",
        FilePurpose::ExportHistory => "export-history-title",
        FilePurpose::Print(_, "pdf", _) => "save-pdf-title",
        FilePurpose::ExportImage(..) | FilePurpose::Print(..) => "export-title",
        FilePurpose::Import(_) => "import-title",
        FilePurpose::Merge(_) => "merge-file-title",
        FilePurpose::SaveCollection(_) => "save-collection-title",
        FilePurpose::AddToCollection(_) => "add-to-collection-title",
    };
    say!(language, key)
}

#[cfg(test)]
thread_local! {
    /// Tests open no dialog; they answer the latest one through this sender.
    pub static TEST_ANSWER: std::cell::Cell<Option<iced::futures::channel::oneshot::Sender<PathBuf>>> = Default::default();
}

/// Opens the dialog as a child of the window.
#[cfg_attr(test, allow(unreachable_code, unused_variables))]
pub fn show(request: FileDialogRequest, language: Language) -> Task<FileDialogResult> {
    #[cfg(test)]
    {
        let (sender, answer) = iced::futures::channel::oneshot::channel();
        TEST_ANSWER.set(Some(sender));
        return Task::perform(answer, |path| {
            path.map_or(FileDialogResult::NoDialog, FileDialogResult::Chosen)
        });
    }
    let child = |id| window::run(id, |window| AsyncFileDialog::new().set_parent(window));
    let dialog = window::latest().and_then(child);
    dialog.then(move |dialog| Task::future(run_dialog(dialog, request.clone(), language)))
}

async fn run_dialog(
    dialog: AsyncFileDialog,
    request: FileDialogRequest,
    language: Language,
) -> FileDialogResult {
    let mut dialog = dialog
        .set_title(title(&request.purpose, language))
        .set_directory(request.folder);
    let asked = Instant::now();
    let file = match request.purpose.extension() {
        Some(extension) => {
            let format = Format::from_code(extension).map(|format| language.name("format", format));
            dialog = dialog.add_filter(format.unwrap_or(extension.to_uppercase()), &[extension]);
            dialog.set_file_name(request.name).save_file().await
        }
        // macOS would merge the two filters, and so offer no other files.
        None if cfg!(target_os = "macos") || matches!(request.purpose, FilePurpose::AddEngine) => {
            dialog.pick_file().await
        }
        None => {
            let extensions = Vec::from_iter(Format::all_readable_extensions());
            dialog = dialog.add_filter(say!(language, "game-files"), &extensions);
            dialog = dialog.add_filter(say!(language, "all-files"), &["*"]);
            dialog.pick_file().await
        }
    };
    static HAS_APPEARED: AtomicBool = AtomicBool::new(!cfg!(target_os = "linux"));
    let appeared = file.is_some() || asked.elapsed() >= MIN_CANCEL_TIME;
    let had_appeared = HAS_APPEARED.fetch_or(appeared, Ordering::Relaxed);
    match file {
        Some(file) => FileDialogResult::Chosen(file.path().into()),
        None if appeared || had_appeared => FileDialogResult::Cancelled,
        None => FileDialogResult::NoDialog,
    }
}
