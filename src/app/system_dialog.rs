//! The system's file dialog.

use std::path::PathBuf;
use std::time::{Duration, Instant};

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
        FilePurpose::ExportImage(..) => "export-title",
    };
    say!(language, key)
}

#[cfg(test)]
thread_local! {
    /// Tests open no dialog; they answer the latest one through this sender.
    pub static TEST_ANSWER: std::cell::Cell<Option<iced::futures::channel::oneshot::Sender<PathBuf>>> = Default::default();
}

#[cfg_attr(test, allow(unreachable_code, unused_variables))]
pub async fn show(request: FileDialogRequest, language: Language) -> FileDialogResult {
    #[cfg(test)]
    {
        let (sender, answer) = iced::futures::channel::oneshot::channel();
        TEST_ANSWER.set(Some(sender));
        return answer
            .await
            .map_or(FileDialogResult::NoDialog, FileDialogResult::Chosen);
    }
    let mut dialog = rfd::AsyncFileDialog::new()
        .set_title(title(&request.purpose, language))
        .set_directory(request.folder);
    let asked = Instant::now();
    let file = match request.purpose {
        // macOS would merge the two filters, and so offer no other files.
        FilePurpose::Open if !cfg!(target_os = "macos") => {
            let extensions = Vec::from_iter(Format::extensions());
            dialog = dialog.add_filter(say!(language, "game-files"), &extensions);
            dialog = dialog.add_filter(say!(language, "all-files"), &["*"]);
            dialog.pick_file().await
        }
        FilePurpose::Open | FilePurpose::AddEngine => dialog.pick_file().await,
        FilePurpose::Save(_) => {
            for format in Format::all() {
                dialog = dialog.add_filter(language.name("format", format), &[format.code()]);
            }
            dialog.set_file_name(request.name).save_file().await
        }
        FilePurpose::ExportImage(..) => {
            dialog = dialog.add_filter("PNG", &["png"]);
            dialog = dialog.add_filter("SVG", &["svg"]);
            dialog.set_file_name(request.name).save_file().await
        }
    };
    match file {
        Some(file) => FileDialogResult::Chosen(file.path().into()),
        None if cfg!(target_os = "linux") && asked.elapsed() < MIN_CANCEL_TIME => {
            FileDialogResult::NoDialog
        }
        None => FileDialogResult::Cancelled,
    }
}
