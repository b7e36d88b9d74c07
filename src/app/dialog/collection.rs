//! The list of a file's games.

use iced::widget::text::Wrapping;
use iced::widget::{Column, Id, center, column, container, row, space};
use iced::{Center, Element, Fill};

use super::frame::enter_or_escape;
use crate::app::action::{Action, CollectionList, LayerInput};
use crate::app::files::{self, file_name};
use crate::app::layer::{AppContext, Layer};
use crate::app::widgets::ellipsize;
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
                return files::open_for_study(self.list.clone(), index, context.look.language);
            }
            Message::Close => return vec![Action::Close],
        }
        Vec::new()
    }

    fn view<'a>(&'a self, AppContext { look, .. }: AppContext<'a>) -> Element<'a, Message> {
        let (collection, page) = (&self.list.collection, self.list.page);
        let game_row = |&index: &usize| {
            let game = &collection.games[index];
            let [title, details] = look.language.record_caption(game);
            let title = look.body(ellipsize(&title, 52)).size(14);
            let lines = column![
                title.wrapping(Wrapping::None),
                look.small(ellipsize(&details, 62)).wrapping(Wrapping::None)
            ];
            let face = row![
                container(look.small(index + 1)).align_right(44),
                container(lines).width(Fill).clip(true),
                look.small(say!(look, "moves-count", count = game.moves.len())),
            ];
            let face = container(face.spacing(12).align_y(Center)).center_y(44);
            look.row_button(face.padding([0, 8]), Message::Open(index))
        };
        let shown = self.found.iter().skip(page * PAGE_SIZE).take(PAGE_SIZE);
        let list: Element<_> = match self.found.is_empty() {
            true => center(look.small(say!(look, "none-found"))).into(),
            false => Column::with_children(shown.map(game_row)).into(),
        };
        let hint = say!(look, "search-games");
        let search = look.text_field(&hint, &self.list.query, Message::Search);
        let list = container(list).height(44.0 * PAGE_SIZE as f32);
        let body = column![search.id(SEARCH_FIELD), list].spacing(8);
        let pages = self.found.len().div_ceil(PAGE_SIZE);
        let buttons = row![
            look.pager(page, pages, Message::ShowPage),
            space::horizontal(),
            look.small(say!(look, "games-count", count = self.found.len())),
            look.plain_button("close", Message::Close),
        ];
        let title = ellipsize(&file_name(&collection.path), 44);
        look.dialog(title, body, buttons, 640.0)
    }
}
