//! Makes a diagram for print, with a preview.

use std::path::PathBuf;

use iced::widget::{Id, column, image, row};
use iced::{Element, Fill};

use super::frame::enter_or_escape;
use crate::app::action::{Action, FilePurpose, LayerInput};
use crate::app::layer::{AppContext, Layer};
use crate::app::paint::{png_bytes, rgba_bytes};
use crate::app::print::{self, Diagram};
use crate::app::widgets::{ButtonKind, Ui};
use crate::text::say;

const CAPTION_FIELD: Id = Id::new("caption");
/// In points.
const SIDE: f32 = 240.0;
const PREVIEW_WIDTH: f32 = 270.0;
const PNG_WIDTH: u32 = 1_600;
const MAX_CAPTION_CHARS: usize = 80;
const FORMATS: [&str; 3] = ["png", "svg", "pdf"];

pub struct DiagramDialog {
    diagram: Diagram,
    caption: String,
    has_numbers: bool,
    format: &'static str,
    /// The game's file, after which the diagram's is named.
    file: Option<PathBuf>,
    preview: Option<image::Handle>,
}

#[derive(Clone)]
pub enum Message {
    Shown,
    Caption(String),
    ToggleCrop,
    ToggleNumbers,
    Format(&'static str),
    Save,
    Close,
}

impl DiagramDialog {
    pub fn new(diagram: Diagram, file: Option<PathBuf>) -> Self {
        Self {
            diagram,
            caption: String::new(),
            has_numbers: true,
            format: FORMATS[0],
            file,
            preview: None,
        }
    }

    fn chosen(&self) -> Diagram {
        let mut diagram = self.diagram.clone();
        diagram.numbers.retain(|_| self.has_numbers);
        diagram.caption = vec![self.caption.clone()];
        diagram
    }

    fn update_preview(&mut self, ui: Ui) {
        let pixmap = self
            .chosen()
            .draw(SIDE, SIDE)
            .to_pixmap((PREVIEW_WIDTH * ui.scale) as u32);
        self.preview = Some(image::Handle::from_rgba(
            pixmap.width(),
            pixmap.height(),
            rgba_bytes(&pixmap),
        ));
    }
}

impl Layer for DiagramDialog {
    type Message = Message;

    fn message_for(&self, input: LayerInput, _: AppContext) -> Option<Message> {
        match input {
            LayerInput::Shown => Some(Message::Shown),
            LayerInput::FileDone => Some(Message::Close),
            _ => enter_or_escape(&input, Message::Save, Message::Close),
        }
    }

    fn update(&mut self, message: Message, context: AppContext) -> Vec<Action> {
        let mut actions = Vec::new();
        match message {
            Message::Shown => actions.push(Action::focus_field(CAPTION_FIELD)),
            Message::Caption(text) => self.caption = text.chars().take(MAX_CAPTION_CHARS).collect(),
            Message::ToggleCrop => self.diagram.is_cropped ^= true,
            Message::ToggleNumbers => self.has_numbers ^= true,
            Message::Format(format) => self.format = format,
            Message::Save => {
                let drawing = self.chosen().draw(SIDE, SIDE);
                let bytes = match self.format {
                    "png" => png_bytes(&drawing.to_pixmap(PNG_WIDTH)),
                    "svg" => drawing.to_svg(),
                    _ => print::pdf([drawing]),
                };
                return vec![Action::ChooseFile(FilePurpose::Print(
                    bytes.into(),
                    self.format,
                    self.file.clone(),
                ))];
            }
            Message::Close => return vec![Action::Close],
        }
        self.update_preview(context.ui);
        actions
    }

    fn view<'a>(&'a self, context: AppContext<'a>) -> Element<'a, Message> {
        let ui = context.ui;
        let preview = self
            .preview
            .clone()
            .map(|handle| image(handle).width(PREVIEW_WIDTH));
        let preview = ui
            .card(row![preview])
            .padding(6)
            .height(PREVIEW_WIDTH + 36.0);
        let is_grid = self.diagram.position.size().is_some();
        let formats = FORMATS.map(|format| (format, format.to_uppercase()));
        let options = column![
            ui.text_field(&say!(ui, "caption"), &self.caption, Message::Caption)
                .id(CAPTION_FIELD),
            is_grid.then(|| ui.checkbox(
                say!(ui, "crop"),
                self.diagram.is_cropped,
                Message::ToggleCrop
            )),
            is_grid.then(|| ui.checkbox(
                say!(ui, "switch-move-numbers"),
                self.has_numbers,
                Message::ToggleNumbers
            )),
            ui.segmented_control(formats, self.format, Message::Format),
        ];
        let save = ui.button(say!(ui, "save"), ButtonKind::Primary, Message::Save);
        let body = row![preview, options.spacing(8).width(Fill)].spacing(16);
        ui.dialog(
            say!(ui, "diagram"),
            body,
            ui.cancel_button_row(Message::Close).push(save),
            620.0,
        )
    }
}
