//! A file that is being read, and the list of its games.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};

use iced::widget::text::Wrapping;
use iced::widget::{Column, Id, center, column, container, operation, row, space};
use iced::{Center, Element, Fill, Task};

use super::{file_name, frame};
use crate::app::look::{Look, Weight, shortened};
use crate::host::Waker;
use crate::record::Record;
use crate::rules::{Coded, Color};
use crate::store::{self, FileError};
use crate::text::say;

const FIELD: Id = Id::new("search");
const PAGE: usize = 7;

/// The games of one file.
#[derive(Clone)]
pub struct Library {
    pub path: PathBuf,
    pub games: Arc<[Record]>,
    /// For each game, the words by which it is found, in lower case.
    keys: Arc<[String]>,
    query: String,
    found: Vec<usize>,
    page: usize,
}

#[derive(Clone, Debug)]
pub enum Message {
    Search(String),
    Turn(usize),
    Open(usize),
}

impl Library {
    pub fn read(path: PathBuf, progress: &dyn Fn(f32)) -> Result<Self, FileError> {
        let games = store::open_games(&path, progress)?;
        let key = |game: &Record| {
            let names = Color::all().filter_map(|color| game.seats[color].public_name());
            names
                .chain(game.heading.facts.values().cloned())
                .collect::<Vec<_>>()
                .join(" ")
                .to_lowercase()
        };
        let (keys, found) = (games.iter().map(key).collect(), (0..games.len()).collect());
        Ok(Self {
            path,
            games: games.into(),
            keys,
            query: String::new(),
            found,
            page: 0,
        })
    }

    pub fn focus<M: Send + 'static>() -> Task<M> {
        operation::focus(FIELD)
    }

    pub fn search(&mut self, query: String) {
        let lower = query.to_lowercase();
        let matches = |&place: &usize| {
            lower
                .split_whitespace()
                .all(|word| self.keys[place].contains(word))
        };
        (self.found, self.query, self.page) =
            ((0..self.games.len()).filter(matches).collect(), query, 0);
    }

    /// Returns a game, once one is chosen.
    pub fn update(&mut self, message: super::Message) -> Option<usize> {
        match message {
            super::Message::Library(Message::Search(query)) => self.search(query),
            super::Message::Library(Message::Turn(page)) => self.page = page,
            super::Message::Library(Message::Open(place)) => {
                return (place < self.games.len()).then_some(place);
            }
            _ => return self.found.get(self.page * PAGE).copied(),
        }
        None
    }

    pub fn view(&self, look: Look) -> Element<'_, super::Message> {
        let line = |&place: &usize| {
            let [title, details] = look.language.caption(&self.games[place]);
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
                    count = self.games[place].turns.len()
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
                    .skip(self.page * PAGE)
                    .take(PAGE)
                    .map(line),
            )
            .into(),
        };
        let body = column![
            look.field(&say!(look, "search-games"), &self.query, Message::Search)
                .id(FIELD),
            container(list).height(44.0 * PAGE as f32),
        ];
        let buttons = row![
            look.pager(self.page, self.found.len().div_ceil(PAGE), Message::Turn)
                .map(super::Message::Library),
            space::horizontal(),
            look.small(say!(look, "games-count", count = self.found.len())),
            look.button(say!(look, "close"), Weight::Plain, super::Message::Close),
        ];
        let body = Element::from(body.spacing(8)).map(super::Message::Library);
        frame(
            shortened(&file_name(&self.path), 44),
            body,
            buttons,
            640.0,
            look,
        )
    }
}

/// A large file is read on a thread of its own. Dropping this leaves the games nowhere to go.
pub struct Reading {
    name: String,
    /// The bits of the share that is done.
    share: Arc<AtomicU32>,
    result: Receiver<Result<Library, FileError>>,
}

impl Reading {
    pub fn start(path: PathBuf, waker: Waker) -> Self {
        let ((sender, result), share) = (mpsc::channel(), Arc::<AtomicU32>::default());
        let reading = Self {
            name: file_name(&path),
            share: share.clone(),
            result,
        };
        std::thread::spawn(move || {
            let _ = sender.send(Library::read(path, &|done| {
                share.store(done.to_bits(), Relaxed);
                waker();
            }));
            waker();
        });
        reading
    }

    pub fn result(&self) -> Option<Result<Library, FileError>> {
        self.result.try_recv().ok()
    }

    pub fn view<'a>(&self, look: Look) -> Element<'a, super::Message> {
        let cancel = row![
            space::horizontal(),
            look.button(say!(look, "cancel"), Weight::Plain, super::Message::Close)
        ];
        let gauge = look.gauge(f32::from_bits(self.share.load(Relaxed)), 416.0);
        frame(
            say!(look, "opening-file", file = shortened(&self.name, 26)),
            gauge,
            cancel,
            460.0,
            look,
        )
    }
}
