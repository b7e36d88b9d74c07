//! The list of unfinished games, from which one can be resumed or deleted.

use std::path::PathBuf;

use iced::widget::{Column, column, container, row};
use iced::{Center, Element, Fill};

use super::frame::enter_or_escape;
use crate::app::action::{Action, DialogRequest, LayerInput, Prompt};
use crate::app::command::Command;
use crate::app::layer::{AppContext, Layer};
use crate::app::paint::{Icon, SpriteKind};
use crate::app::widgets::{Ui, ellipsize};
use crate::players::OpponentId;
use crate::record::Record;
use crate::rules::Color;
use crate::session::{Job, JobMessage, Outbox};
use crate::store;
use crate::text::{self, Localize, say};

const PAGE_SIZE: usize = 6;

pub struct UnfinishedGamesDialog {
    page: usize,
    listing: Option<UnfinishedGamesPage>,
    job: Job<UnfinishedGamesPage>,
    outbox: Outbox<Message>,
}

#[derive(Clone)]
pub struct UnfinishedGamesPage {
    games: Vec<UnfinishedGame>,
    pages: usize,
}

#[derive(Clone)]
struct UnfinishedGame {
    path: PathBuf,
    /// `None` if the file cannot be read. Opening it then shows the error.
    record: Option<Record>,
    modified: Option<jiff::Timestamp>,
}

#[derive(Clone)]
pub enum Message {
    Listed(JobMessage<UnfinishedGamesPage>),
    Open(PathBuf),
    Delete(PathBuf),
    ShowPage(usize),
    Close,
}

impl UnfinishedGamesDialog {
    pub fn new(context: AppContext, outbox: Outbox<Message>) -> Self {
        Self {
            page: 0,
            listing: None,
            job: start_loading_page(0, context, &outbox),
            outbox,
        }
    }
}

fn start_loading_page(
    page: usize,
    context: AppContext,
    outbox: &Outbox<Message>,
) -> Job<UnfinishedGamesPage> {
    let (home, writer) = (context.session.home.clone(), context.session.writer.clone());
    let read = |path: &PathBuf| UnfinishedGame {
        path: path.clone(),
        record: store::read_first_game(path).ok(),
        modified: store::modified_time(path),
    };
    Job::spawn("unfinished games", outbox.map(Message::Listed), move |_| {
        // The most recent game may not have been written yet.
        writer.flush();
        let paths: Vec<_> = store::unfinished_games(&home).collect();
        let shown = paths.iter().skip(page * PAGE_SIZE).take(PAGE_SIZE);
        let (games, pages) = (shown.map(read).collect(), paths.len().div_ceil(PAGE_SIZE));
        UnfinishedGamesPage { games, pages }
    })
}

impl Layer for UnfinishedGamesDialog {
    type Message = Message;

    fn message_for(&self, input: LayerInput, _: AppContext) -> Option<Message> {
        enter_or_escape(&input, Message::Close, Message::Close)
    }

    fn update(&mut self, message: Message, context: AppContext) -> Vec<Action> {
        match message {
            Message::Listed(update) => {
                self.listing = self.job.receive_result(update).or(self.listing.take())
            }
            Message::ShowPage(page) => {
                (self.page, self.job) = (page, start_loading_page(page, context, &self.outbox))
            }
            Message::Open(path) => return vec![Action::Command(Command::OpenFile(path))],
            Message::Delete(path) => {
                let delete = Action::write(move |_| {
                    store::delete_unfinished_game(&path).map(|()| Vec::new())
                });
                let actions = vec![delete, Action::OpenDialog(DialogRequest::UnfinishedGames)];
                let keys = ["delete-game-title", "delete-game-text", "delete"];
                return vec![Prompt::confirmation(keys, "", actions, context.ui.language).into()];
            }
            Message::Close => return vec![Action::Close],
        }
        Vec::new()
    }

    fn view<'a>(&'a self, context: AppContext<'a>) -> Element<'a, Message> {
        let ui = context.ui;
        let body = match (self.job.error(), &self.listing) {
            (Some(error), _) => ui.error_with_retry(error, Message::ShowPage(self.page)),
            (_, None) => column![],
            (_, Some(listing)) if listing.games.is_empty() => {
                column![ui.body(say!(ui, "unfinished-empty"))]
            }
            (_, Some(listing)) => {
                let rows = listing.games.iter().map(|game| game_row(game, ui));
                Column::with_children(rows).spacing(2)
            }
        };
        let pages = self.listing.as_ref().map_or(0, |listing| listing.pages);
        let pager = ui.pager(self.page, pages, Message::ShowPage);
        let buttons = row![pager, ui.close_button_row(Message::Close)];
        ui.dialog(say!(ui, "unfinished-title"), body, buttons, 540.0)
    }
}

fn game_row<'a>(game: &UnfinishedGame, ui: Ui) -> Element<'a, Message> {
    let date = game
        .modified
        .map(text::format_date_time)
        .unwrap_or_default();
    let content = match &game.record {
        Some(record) => {
            let [black, white] = [Color::Black, Color::White].map(|color| {
                let name = OpponentId::from(&record.seats[color]).localize(ui.language);
                ellipsize(&name, 24)
            });
            let rule = record.start.rule();
            let name = ui.language.rule_and_size_text(rule, record.start.size());
            let moves = say!(ui, "moves-count", count = record.moves.len());
            let details = ui.small([name, moves, date].join(" · "));
            let lines = column![ui.body(format!("{black} – {white}")), details];
            row![ui.sprite(SpriteKind::GameLogo(rule.kind()), 36.0), lines]
        }
        None => row![
            ui.icon(Icon::Warning, 36.0, ui.palette.muted),
            column![ui.body(say!(ui, "unfinished-damaged")), ui.small(date)]
        ],
    };
    let content = container(content.spacing(10).align_y(Center)).width(Fill);
    let open = ui.row_button(content.padding([6, 8]), Message::Open(game.path.clone()));
    let delete = Some(Message::Delete(game.path.clone()));
    let delete = ui.icon_button(Icon::Trash, "delete", delete);
    row![open, delete].spacing(6).align_y(Center).into()
}
