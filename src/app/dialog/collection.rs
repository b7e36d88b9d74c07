//! The list of a file's games.

use iced::widget::text::Wrapping;
use iced::widget::{Column, Id, center, column, container, row, space};
use iced::{Center, Element, Fill};

use super::frame::{enter_or_escape, frame};
use crate::app::action::{Action, GameList, Input};
use crate::app::files::{self, file_name};
use crate::app::layer::{Context, Layer};
use crate::app::look::{Weight, shortened};
use crate::text::say;

const FIELD: Id = Id::new("search");
const PAGE: usize = 7;

pub struct CollectionDialog {
    list: GameList,
    /// The indices of the games that match the query.
    found: Vec<usize>,
}

#[derive(Clone)]
pub enum Message {
    Focus,
    Search(String),
    Turn(usize),
    Open(usize),
    Close,
}

impl CollectionDialog {
    pub fn new(list: GameList) -> Self {
        Self {
            found: list.collection.search(&list.query),
            list,
        }
    }
}

impl Layer for CollectionDialog {
    type Message = Message;

    fn input(&self, input: Input, _: Context) -> Option<Message> {
        let first = self.found.get(self.list.page * PAGE).copied();
        match input {
            Input::Shown => Some(Message::Focus),
            _ => enter_or_escape(&input, first.map(Message::Open), Some(Message::Close))?,
        }
    }

    fn update(&mut self, message: Message, context: Context) -> Vec<Action> {
        match message {
            Message::Focus => return vec![Action::focus(FIELD)],
            Message::Search(query) => {
                self.found = self.list.collection.search(&query);
                (self.list.query, self.list.page) = (query, 0);
            }
            Message::Turn(page) => self.list.page = page,
            Message::Open(index) => {
                return files::study(self.list.clone(), index, context.look.language);
            }
            Message::Close => return vec![Action::Close],
        }
        Vec::new()
    }

    fn view<'a>(&'a self, Context { look, .. }: Context<'a>) -> Element<'a, Message> {
        let line = |&place: &usize| {
            let [title, details] = look.language.caption(&self.list.collection.games[place]);
            let lines = column![
                look.body(shortened(&title, 52))
                    .size(14)
                    .wrapping(Wrapping::None),
                look.small(shortened(&details, 62)).wrapping(Wrapping::None),
            ];
            let face = row![
                container(look.small(place + 1)).align_right(44),
                container(lines).width(Fill).clip(true),
                look.small(say!(
                    look,
                    "moves-count",
                    count = self.list.collection.games[place].turns.len()
                )),
            ];
            let face = container(face.spacing(12).align_y(Center))
                .center_y(44)
                .padding([0, 8]);
            look.stop(
                look.pad(face, Weight::Quiet, None),
                Some(Message::Open(place)),
            )
        };
        let list: Element<_> = match self.found.is_empty() {
            true => center(look.small(say!(look, "none-found"))).into(),
            false => Column::with_children(
                self.found
                    .iter()
                    .skip(self.list.page * PAGE)
                    .take(PAGE)
                    .map(line),
            )
            .into(),
        };
        let body = column![
            look.field(
                &say!(look, "search-games"),
                &self.list.query,
                Message::Search
            )
            .id(FIELD),
            container(list).height(44.0 * PAGE as f32),
        ];
        let buttons = row![
            look.pager(
                self.list.page,
                self.found.len().div_ceil(PAGE),
                Message::Turn
            ),
            space::horizontal(),
            look.small(say!(look, "games-count", count = self.found.len())),
            look.button(say!(look, "close"), Weight::Plain, Message::Close),
        ];
        let title = shortened(&file_name(&self.list.collection.path), 44);
        frame(title, body.spacing(8), buttons, 640.0, look)
    }
}
