//! The unfinished games that were set aside for others.

use std::path::PathBuf;

use iced::widget::{Column, column, container, row};
use iced::{Center, Element, Fill};

use super::frame::{enter_or_escape, frame, only_close};
use crate::app::action::{Action, DialogRequest, Input, Prompt};
use crate::app::command::Command;
use crate::app::layer::{Context, Layer};
use crate::app::look::{Look, Weight, shortened};
use crate::app::paint::{Icon, Sprite};
use crate::players::Rival;
use crate::record::Record;
use crate::rules::Color;
use crate::session::{Job, JobUpdate, Outbox};
use crate::store;
use crate::text::{self, Worded, say};

const PAGE: usize = 6;

pub struct UnfinishedGamesDialog {
    page: usize,
    listing: Option<UnfinishedPage>,
    job: Job<UnfinishedPage>,
    outbox: Outbox<Message>,
}

#[derive(Clone)]
pub struct UnfinishedPage {
    games: Vec<UnfinishedGame>,
    pages: usize,
}

#[derive(Clone)]
struct UnfinishedGame {
    path: PathBuf,
    /// A game that cannot be read says why when it is opened.
    record: Option<Record>,
    at: Option<jiff::Timestamp>,
}

#[derive(Clone)]
pub enum Message {
    Listed(JobUpdate<UnfinishedPage>),
    Open(PathBuf),
    Delete(PathBuf),
    Turn(usize),
    Close,
}

impl UnfinishedGamesDialog {
    pub fn new(context: Context, outbox: Outbox<Message>) -> Self {
        Self {
            page: 0,
            listing: None,
            job: list(0, context, &outbox),
            outbox,
        }
    }
}

fn list(page: usize, context: Context, outbox: &Outbox<Message>) -> Job<UnfinishedPage> {
    let (home, writer) = (context.session.home.clone(), context.session.writer.clone());
    let read = |path: &PathBuf| UnfinishedGame {
        path: path.clone(),
        record: store::open_game(path).ok(),
        at: store::modified(path),
    };
    Job::spawn("unfinished games", outbox.map(Message::Listed), move |_| {
        // The last game may still be on its way there.
        writer.flush();
        let paths: Vec<_> = store::shelved(&home).collect();
        let games = paths
            .iter()
            .skip(page * PAGE)
            .take(PAGE)
            .map(read)
            .collect();
        UnfinishedPage {
            games,
            pages: paths.len().div_ceil(PAGE),
        }
    })
}

impl Layer for UnfinishedGamesDialog {
    type Message = Message;

    fn input(&self, input: Input, _: Context) -> Option<Message> {
        enter_or_escape(&input, Message::Close, Message::Close)
    }

    fn update(&mut self, message: Message, context: Context) -> Vec<Action> {
        match message {
            Message::Listed(update) => {
                self.listing = self.job.result(update).or(self.listing.take())
            }
            Message::Turn(page) => {
                (self.page, self.job) = (page, list(page, context, &self.outbox))
            }
            Message::Open(path) => return vec![Action::Command(Command::OpenFile(path))],
            Message::Delete(path) => {
                let delete = Action::write(move |_| store::throw_away(&path).map(|()| Vec::new()));
                let actions = vec![delete, Action::OpenDialog(DialogRequest::Unfinished)];
                let keys = ["delete-game-title", "delete-game-text", "delete"];
                return vec![Prompt::question(keys, "", actions, context.look.language).into()];
            }
            Message::Close => return vec![Action::Close],
        }
        Vec::new()
    }

    fn view<'a>(&'a self, Context { look, .. }: Context<'a>) -> Element<'a, Message> {
        let body = match (self.job.error(), &self.listing) {
            (Some(error), _) => look.failure(error, Message::Turn(self.page)),
            (_, None) => column![],
            (_, Some(listing)) if listing.games.is_empty() => {
                column![look.body(say!(look, "shelf-empty"))]
            }
            (_, Some(listing)) => {
                Column::with_children(listing.games.iter().map(|game| line(game, look))).spacing(2)
            }
        };
        let pages = self.listing.as_ref().map_or(0, |listing| listing.pages);
        let buttons = row![
            look.pager(self.page, pages, Message::Turn),
            only_close(Message::Close, look)
        ];
        frame(say!(look, "shelf-title"), body, buttons, 540.0, look)
    }
}

fn line<'a>(
    UnfinishedGame { path, record, at }: &UnfinishedGame,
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
                look.picture(Sprite::Emblem(record.start.rule().kind()), 36.0),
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
