//! The searchable list of the games in a file.

use iced::widget::text::Wrapping;
use iced::widget::{Column, Id, center, column, container, row, space};
use iced::{Center, Element, Fill};

use super::frame::enter_or_escape;
use crate::app::action::{Action, CollectionListState, LayerInput};
use crate::app::files::{self, file_name};
use crate::app::layer::{AppContext, Layer};
use crate::app::paint::Icon;
use crate::app::widgets::ellipsize;
use crate::text::say;

const SEARCH_FIELD: Id = Id::new("search");
const PAGE_SIZE: usize = 7;

pub struct CollectionDialog {
    list: CollectionListState,
    /// The indices of the games that match the query.
    found: Vec<usize>,
}

#[derive(Clone)]
pub enum Message {
    Focus,
    Search(String),
    ShowPage(usize),
    Open(usize),
    Close,
}

impl CollectionDialog {
    pub fn new(list: CollectionListState) -> Self {
        let found = list.collection.search(&list.query);
        Self { list, found }
    }
}

impl Layer for CollectionDialog {
    type Message = Message;

    fn message_for(&self, input: LayerInput, _: AppContext) -> Option<Message> {
        let first = self.found.get(self.list.page * PAGE_SIZE).copied();
        match input {
            LayerInput::Shown => Some(Message::Focus),
            _ => enter_or_escape(&input, first.map(Message::Open), Some(Message::Close))?,
        }
    }

    fn update(&mut self, message: Message, context: AppContext) -> Vec<Action> {
        match message {
            Message::Focus => return vec![Action::focus_field(SEARCH_FIELD)],
            Message::Search(query) => {
                self.found = self.list.collection.search(&query);
                (self.list.query, self.list.page) = (query, 0);
            }
            Message::ShowPage(page) => self.list.page = page,
            Message::Open(index) => {
                return files::open_for_study(self.list.clone(), index, context.ui.language);
            }
            Message::Close => return vec![Action::Close],
        }
        Vec::new()
    }

    fn view<'a>(&'a self, context: AppContext<'a>) -> Element<'a, Message> {
        let ui = context.ui;
        let (collection, page) = (&self.list.collection, self.list.page);
        let game_row = |&index: &usize| {
            let game = &collection.games[index];
            let [title, details] = ui.language.record_title_and_details(game);
            let title = ui.body(ellipsize(&title, 52)).size(14);
            let lines = column![
                title.wrapping(Wrapping::None),
                ui.small(ellipsize(&details, 62)).wrapping(Wrapping::None)
            ];
            let warning = game
                .warning
                .as_ref()
                .map(|_| ui.icon(Icon::Warning, 16.0, ui.palette.warning));
            let content = row![
                container(ui.small(index + 1)).align_right(44),
                container(lines).width(Fill).clip(true),
                warning,
                ui.small(say!(ui, "moves-count", count = game.moves.len())),
            ];
            let content = container(content.spacing(12).align_y(Center)).center_y(44);
            ui.row_button(content.padding([0, 8]), Message::Open(index))
        };
        let shown = self.found.iter().skip(page * PAGE_SIZE).take(PAGE_SIZE);
        let list: Element<_> = match self.found.is_empty() {
            true => center(ui.small(say!(ui, "none-found"))).into(),
            false => Column::with_children(shown.map(game_row)).into(),
        };
        let hint = say!(ui, "search-games");
        let search = ui.text_field(&hint, &self.list.query, Message::Search);
        let list = container(list).height(44.0 * PAGE_SIZE as f32);
        let body = column![search.id(SEARCH_FIELD), list].spacing(8);
        let pages = self.found.len().div_ceil(PAGE_SIZE);
        let buttons = row![
            ui.pager(page, pages, Message::ShowPage),
            space::horizontal(),
            ui.small(say!(ui, "games-count", count = self.found.len())),
            ui.plain_button("close", Message::Close),
        ];
        let title = ellipsize(&file_name(&collection.file.path), 44);
        ui.dialog(title, body, buttons, 640.0)
    }
}
