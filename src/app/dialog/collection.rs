//! The list of a file's games.

use iced::widget::text::Wrapping;
use iced::widget::{Column, Id, center, column, container, row, space};
use iced::{Center, Element, Fill};

use super::frame::{dialog_frame, enter_or_escape};
use crate::app::action::{Action, CollectionList, LayerInput};
use crate::app::files::{self, file_name};
use crate::app::layer::{AppContext, Layer};
use crate::app::widgets::{ButtonKind, ellipsize};
use crate::text::say;

const SEARCH_FIELD: Id = Id::new("search");
const PAGE_SIZE: usize = 7;

pub struct CollectionDialog {
    list: CollectionList,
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
    pub fn new(list: CollectionList) -> Self {
        Self {
            found: list.collection.search(&list.query),
            list,
        }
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
                return files::open_for_study(self.list.clone(), index, context.look.language);
            }
            Message::Close => return vec![Action::Close],
        }
        Vec::new()
    }

    fn view<'a>(&'a self, AppContext { look, .. }: AppContext<'a>) -> Element<'a, Message> {
        let line = |&place: &usize| {
            let [title, details] = look
                .language
                .record_caption(&self.list.collection.games[place]);
            let lines = column![
                look.body(ellipsize(&title, 52))
                    .size(14)
                    .wrapping(Wrapping::None),
                look.small(ellipsize(&details, 62)).wrapping(Wrapping::None),
            ];
            let face = row![
                container(look.small(place + 1)).align_right(44),
                container(lines).width(Fill).clip(true),
                look.small(say!(
                    look,
                    "moves-count",
                    count = self.list.collection.games[place].moves.len()
                )),
            ];
            let face = container(face.spacing(12).align_y(Center))
                .center_y(44)
                .padding([0, 8]);
            look.tab_stop(
                look.mouse_button(face, ButtonKind::Flat, None),
                Some(Message::Open(place)),
            )
        };
        let list: Element<_> = match self.found.is_empty() {
            true => center(look.small(say!(look, "none-found"))).into(),
            false => Column::with_children(
                self.found
                    .iter()
                    .skip(self.list.page * PAGE_SIZE)
                    .take(PAGE_SIZE)
                    .map(line),
            )
            .into(),
        };
        let body = column![
            look.text_field(
                &say!(look, "search-games"),
                &self.list.query,
                Message::Search
            )
            .id(SEARCH_FIELD),
            container(list).height(44.0 * PAGE_SIZE as f32),
        ];
        let buttons = row![
            look.pager(
                self.list.page,
                self.found.len().div_ceil(PAGE_SIZE),
                Message::ShowPage
            ),
            space::horizontal(),
            look.small(say!(look, "games-count", count = self.found.len())),
            look.button(say!(look, "close"), ButtonKind::Plain, Message::Close),
        ];
        let title = ellipsize(&file_name(&self.list.collection.path), 44);
        dialog_frame(title, body.spacing(8), buttons, 640.0, look)
    }
}
