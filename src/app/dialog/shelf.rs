//! The unfinished games that were set aside for others.

use std::path::{Path, PathBuf};

use iced::widget::{Column, column, container, row};
use iced::{Center, Element, Fill};

use super::{frame, only_close};
use crate::app::look::{Look, Weight, shortened};
use crate::app::paint::{Icon, Sprite};
use crate::record::Record;
use crate::rules::Color;
use crate::store::{self, Home, Rival};
use crate::text::{self, Worded, say};

const PAGE: usize = 6;

pub struct Shelf {
    paths: Vec<PathBuf>,
    page: usize,
    /// The games on the page. One that cannot be read says why when it is opened.
    games: Vec<(PathBuf, Option<Record>, Option<jiff::Timestamp>)>,
}

#[derive(Clone, Debug)]
pub enum Message {
    Open(PathBuf),
    Delete(PathBuf),
    Turn(usize),
}

impl Shelf {
    pub fn new(home: &Home) -> Self {
        let mut shelf = Self {
            paths: store::shelved(home).collect(),
            page: 0,
            games: Vec::new(),
        };
        shelf.turn_to(0);
        shelf
    }

    pub fn turn_to(&mut self, page: usize) {
        let read = |path: &PathBuf| {
            (
                path.clone(),
                store::open_game(path).ok(),
                store::modified(path),
            )
        };
        self.games = self
            .paths
            .iter()
            .skip(page * PAGE)
            .take(PAGE)
            .map(read)
            .collect();
        self.page = page;
    }

    pub fn view(&self, look: Look) -> Element<'_, super::Message> {
        let lines = self
            .games
            .iter()
            .map(|(path, record, at)| line(path, record.as_ref(), *at, look));
        let body = match self.games.is_empty() {
            true => column![look.body(say!(look, "shelf-empty"))],
            false => Column::with_children(lines).spacing(2),
        };
        let pager = look.pager(self.page, self.paths.len().div_ceil(PAGE), Message::Turn);
        let buttons = row![pager.map(super::Message::Shelf), only_close(look)];
        frame(
            say!(look, "shelf-title"),
            Element::from(body).map(super::Message::Shelf),
            buttons,
            540.0,
            look,
        )
    }
}

fn line<'a>(
    path: &Path,
    record: Option<&Record>,
    at: Option<jiff::Timestamp>,
    look: Look,
) -> Element<'a, Message> {
    let (language, date) = (look.language, at.map(text::date).unwrap_or_default());
    let face = match record {
        Some(record) => {
            let name = |color| shortened(&Rival::from(&record.seats[color]).words(language), 24);
            let game = language.game(record.start.rule(), record.start.size());
            let moves = say!(look, "moves-count", count = record.turns.len());
            let lines = column![
                look.body(format!("{} – {}", name(Color::Black), name(Color::White))),
                look.small([game, moves, date].join(" · ")),
            ];
            row![
                look.picture(Sprite::Emblem(record.start.rule()), 36.0),
                lines
            ]
        }
        None => row![
            look.icon(Icon::Warning, 36.0, look.palette.faint),
            column![look.body(say!(look, "shelf-damaged")), look.small(date)]
        ],
    };
    let face = container(face.spacing(10).align_y(Center))
        .width(Fill)
        .padding([6, 8]);
    let open = look.stop(
        look.pad(face, Weight::Quiet, None),
        Some(Message::Open(path.into())),
    );
    row![
        open,
        look.icon_button(Icon::Bin, "delete", Some(Message::Delete(path.into())))
    ]
    .spacing(6)
    .align_y(Center)
    .into()
}
