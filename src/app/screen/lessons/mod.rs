//! The overview of the path of lessons. It reads the player's progress from the history as it draws.

mod chapter;
mod message;
mod sidebar;

use iced::widget::{Id, column, container, operation, row};
use iced::{Center, Element, Fill, Padding};

use crate::app::action::{Action, LayerInput, ScreenRequest};
use crate::app::command::Command;
use crate::app::layer::{AppContext, Layer};
use crate::app::widgets::{ArrowKey, KeyPress};
use crate::coach::{PathChapter, PathStep};
use crate::players::PathProgress;
use crate::rules::{Coded, GameKind};
use crate::text::say;
use message::Message;

const SCROLL_AREA: Id = Id::new("chapters");

pub struct LessonsScreen {
    pub kind: GameKind,
    /// The step that was last scrolled to.
    scrolled_to: Option<&'static PathStep>,
}

impl LessonsScreen {
    pub fn new(kind: GameKind) -> Self {
        let scrolled_to = None;
        Self { kind, scrolled_to }
    }

    fn scroll_to_next_step(&mut self, context: AppContext) -> Vec<Action> {
        self.scrolled_to = progress(context).next_step(self.kind);
        let chapters = PathChapter::all(self.kind);
        let has_next =
            |it: &PathChapter| self.scrolled_to.is_some_and(|step| it.steps.contains(step));
        let index = chapters.iter().position(has_next).unwrap_or(0);
        // The first two chapters are in view from the top.
        let y = index.saturating_sub(1) as f32 / chapters.len().saturating_sub(2).max(1) as f32;
        let offset = operation::RelativeOffset { x: 0.0, y };
        vec![Action::RunTask(operation::snap_to(SCROLL_AREA, offset))]
    }
}

fn progress(context: AppContext<'_>) -> PathProgress<'_> {
    let history = context.session.history.contents.puzzle_history();
    history.path_progress(&context.current_player())
}

impl Layer for LessonsScreen {
    type Message = Message;

    fn message_for(&self, input: LayerInput, _: AppContext) -> Option<Message> {
        Some(match input {
            LayerInput::Key(KeyPress::Escape)
            | LayerInput::Command(Command::CloseStudy)
            | LayerInput::OpponentWaiting => Message::Close,
            LayerInput::Key(KeyPress::Enter) => Message::GoOn,
            LayerInput::Key(KeyPress::Arrow(ArrowKey::Up)) => Message::Scroll(-80.0),
            LayerInput::Key(KeyPress::Arrow(ArrowKey::Down)) => Message::Scroll(80.0),
            LayerInput::Shown => Message::Shown,
            LayerInput::HistoryChanged => Message::HistoryChanged,
            _ => return None,
        })
    }

    fn update(&mut self, message: Message, context: AppContext) -> Vec<Action> {
        let next = progress(context).next_step(self.kind);
        let open = |step| Action::OpenScreen(ScreenRequest::PathStep(step));
        vec![match message {
            Message::ShowGame(kind) => {
                self.kind = kind;
                return self.scroll_to_next_step(context);
            }
            Message::HistoryChanged if next == self.scrolled_to => return Vec::new(),
            Message::Shown | Message::HistoryChanged => return self.scroll_to_next_step(context),
            Message::GoOn => next.map_or(Action::Command(Command::NewGame), open),
            Message::Open(step) => open(step),
            Message::DailyPuzzle => Action::OpenScreen(ScreenRequest::DailyPuzzle(self.kind)),
            Message::Puzzles => Action::OpenScreen(ScreenRequest::Puzzle(self.kind.default_rule())),
            Message::Command(command) => Action::Command(command),
            Message::Scroll(y) => {
                let offset = operation::AbsoluteOffset { x: 0.0, y };
                Action::RunTask(operation::scroll_by(SCROLL_AREA, offset))
            }
            Message::Close => Action::Close,
        }]
    }

    fn view<'a>(&'a self, context: AppContext<'a>) -> Element<'a, Message> {
        let (ui, progress) = (context.ui, progress(context));
        let games = GameKind::all().map(|kind| (kind, ui.name("rule", kind)));
        let games = container(ui.segmented_control(games, self.kind, Message::ShowGame));
        let title = row![ui.title(say!(ui, "lessons")).width(Fill), games.width(310)];
        let next = progress.next_step(self.kind);
        let chapters = PathChapter::all(self.kind).iter();
        let chapters = column(chapters.map(|it| chapter::view(it, progress, next, ui)));
        let chapters = chapters
            .spacing(10)
            .padding(Padding::ZERO.right(16).bottom(16));
        let page = column![
            title.align_y(Center).padding(Padding::ZERO.right(16)),
            ui.scrollable(chapters).id(SCROLL_AREA).height(Fill)
        ];
        let page = page.spacing(10).padding(Padding::ZERO.top(14));
        let both = container(row![sidebar::view(self.kind, progress, context), page]);
        container(both.max_width(1_060)).center_x(Fill).into()
    }
}
