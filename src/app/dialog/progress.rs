//! Shows a job's progress, such as reading a file, and then runs the actions that it returns.

use std::time::Duration;

use iced::Element;

use crate::app::action::{Action, LayerInput, ProgressDialogRequest, Prompt};
use crate::app::layer::{AppContext, Layer};
use crate::app::widgets::KeyPress;
use crate::session::{Job, JobEvent, JobMessage, Outbox};
use crate::store::FileError;

/// A quicker job shows no dialog, which would only flash.
const DELAY: Duration = Duration::from_millis(200);

type JobResult = Result<Vec<Action>, FileError>;

pub struct ProgressDialog {
    pub is_visible: bool,
    request: ProgressDialogRequest,
    job: Job<JobResult, f32>,
    fraction: f32,
    _delay: Job<()>,
    outbox: Outbox<Message>,
}

pub enum Message {
    Job(JobMessage<JobResult, f32>),
    Appear,
    Click(ProgressButton),
}

#[derive(Clone)]
pub enum ProgressButton {
    Retry,
    Cancel,
}

impl ProgressDialog {
    pub fn new(request: ProgressDialogRequest, outbox: Outbox<Message>) -> Self {
        Self {
            is_visible: false,
            job: spawn_job(&request, &outbox),
            request,
            fraction: 0.0,
            _delay: Job::timer(DELAY, outbox.map(|_| Message::Appear)),
            outbox,
        }
    }
}

fn spawn_job(request: &ProgressDialogRequest, outbox: &Outbox<Message>) -> Job<JobResult, f32> {
    let work = request.work.clone();
    Job::spawn("file", outbox.map(Message::Job), move |job| work(job))
}

impl Layer for ProgressDialog {
    type Message = Message;

    fn message_for(&self, input: LayerInput, _: AppContext) -> Option<Message> {
        matches!(input, LayerInput::Key(KeyPress::Escape))
            .then_some(Message::Click(ProgressButton::Cancel))
    }

    fn update(&mut self, message: Message, context: AppContext) -> Vec<Action> {
        match message {
            Message::Appear => self.is_visible = true,
            Message::Click(ProgressButton::Cancel) => return vec![Action::Close],
            Message::Click(ProgressButton::Retry) => {
                self.job = spawn_job(&self.request, &self.outbox)
            }
            Message::Job(update) => match self.job.receive(update) {
                None => {}
                Some(JobEvent::Progress(fraction)) => self.fraction = fraction,
                Some(JobEvent::Done(result)) => {
                    let notice = |error| Prompt::file_error(&error, context.ui.language).into();
                    let mut actions = result.unwrap_or_else(|error| vec![notice(error)]);
                    actions.push(Action::Close);
                    return actions;
                }
            },
        }
        Vec::new()
    }

    fn view<'a>(&'a self, context: AppContext<'a>) -> Element<'a, Message> {
        let ui = context.ui;
        let body = match (self.job.error(), &self.request.text) {
            (Some(error), _) => ui.error_with_retry(error, ProgressButton::Retry).into(),
            (None, Some(text)) => ui.body(text).into(),
            (None, None) => ui.progress_bar(self.fraction, 416.0),
        };
        let cancel = ui.cancel_button_row(ProgressButton::Cancel);
        ui.dialog(self.request.title.clone(), body, cancel, 460.0)
            .map(Message::Click)
    }
}
