//! The statistics: a page for each player, and the best times.

mod best_times;
mod chart;
mod profile;

use std::collections::BTreeMap;

use iced::widget::text::Wrapping;
use iced::widget::{Column, Id, column, container, operation, row, space, text};
use iced::{Center, Element, Fill, Padding, Task};

use super::look::{Arrow, Key, Look, Weight, shortened};
use super::paint::Icon;
use crate::record::Name;
use crate::rules::Rule;
use crate::store::{self, BestTime, Contest, History, Past, Profile, Tally, Trend};
use crate::text::{Worded, say};

const NAME_FIELD: Id = Id::new("new name");
const PAGE: Id = Id::new("page");
const PLAYERS_AT_ONCE: usize = 50;

pub(super) struct Screen {
    players: BTreeMap<Name, Tally>,
    /// Which part of a long list of players is shown.
    leaf: usize,
    page: Page,
}

enum Page {
    Player(Player),
    BestTimes(BTreeMap<Contest, Vec<BestTime>>),
}

struct Player {
    name: Name,
    profile: Profile,
    /// Those that the player has: in a game, or without one in puzzles.
    ratings: Vec<(Option<Rule>, Trend)>,
    /// Which of them is drawn.
    chart: usize,
    /// Which part of the past games is shown.
    leaf: usize,
    new_name: Option<String>,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Close,
    /// `None` is the best times.
    Show(Option<Name>),
    TurnPlayers(usize),
    TurnGames(usize),
    Chart(usize),
    Scroll(f32),
    /// A game, by its place in the history.
    Reopen(usize),
    /// Begins to rename, goes on typing, or with `None` gives up.
    Edit(Option<String>),
    Rename,
    Delete,
}

pub(super) enum Action {
    Close,
    Reopen(Past),
    Rename(Name, Name),
    Delete(Name),
}

impl Screen {
    /// Opens at this player, if they have played.
    pub fn new(history: &History, wanted: Option<&Name>) -> Self {
        let mut players = store::players(history.games());
        for name in history.practice().players() {
            players.entry(name.clone()).or_default();
        }
        let place = players
            .keys()
            .position(|name| Some(name) == wanted)
            .unwrap_or(0);
        let page = Page::of(players.keys().nth(place).cloned(), history);
        Self {
            players,
            leaf: place / PLAYERS_AT_ONCE,
            page,
        }
    }

    pub fn press(&self, key: Key) -> Option<Message> {
        let is_renaming = matches!(&self.page, Page::Player(player) if player.new_name.is_some());
        match key {
            Key::Escape if is_renaming => Some(Message::Edit(None)),
            Key::Escape => Some(Message::Close),
            Key::Arrow(Arrow::Up) => Some(Message::Scroll(-80.0)),
            Key::Arrow(Arrow::Down) => Some(Message::Scroll(80.0)),
            _ => None,
        }
    }

    pub fn update(
        &mut self,
        message: Message,
        history: &History,
    ) -> (Option<Action>, Task<Message>) {
        let (mut action, mut task) = (None, Task::none());
        match (message, &mut self.page) {
            (Message::Close, _) => action = Some(Action::Close),
            (Message::Show(name), page) => {
                *page = Page::of(name, history);
                task = operation::snap_to(PAGE, operation::RelativeOffset::START);
            }
            (Message::TurnPlayers(leaf), _) => self.leaf = leaf,
            (Message::Scroll(y), _) => {
                task = operation::scroll_by(PAGE, operation::AbsoluteOffset { x: 0.0, y })
            }
            (Message::Reopen(place), _) => {
                action = history.games().get(place).cloned().map(Action::Reopen)
            }
            (_, Page::BestTimes(_)) => {}
            (Message::Chart(chart), Page::Player(player)) => player.chart = chart,
            (Message::TurnGames(leaf), Page::Player(player)) => player.leaf = leaf,
            (Message::Edit(typed), Page::Player(player)) => {
                if player.new_name.is_none() {
                    task = operation::focus(NAME_FIELD).chain(operation::select_all(NAME_FIELD));
                }
                player.new_name = typed.map(|typed| typed.chars().take(Name::LONGEST).collect());
            }
            (Message::Rename, Page::Player(player)) => {
                let new = player
                    .typed_name()
                    .filter(|new| !self.players.contains_key(new));
                player
                    .new_name
                    .take_if(|typed| Name::new(typed).as_ref() == Some(&player.name));
                action = new.map(|new| Action::Rename(player.name.clone(), new));
            }
            (Message::Delete, Page::Player(player)) => {
                action = Some(Action::Delete(player.name.clone()))
            }
        }
        (action, task)
    }

    pub fn view<'a>(&'a self, history: &'a History, look: Look) -> Element<'a, Message> {
        let page = match &self.page {
            Page::Player(player) => {
                let is_taken = player
                    .typed_name()
                    .is_some_and(|new| new != player.name && self.players.contains_key(&new));
                profile::view(player, is_taken, history.games(), look)
            }
            Page::BestTimes(tables) => best_times::view(tables, history.games(), look),
        };
        let damage = history.damage().map(|error| {
            look.small(error.words(look.language))
                .color(look.palette.warning)
        });
        let page = column![damage, page]
            .spacing(12)
            .max_width(860)
            .padding(Padding::new(16.0).left(4));
        row![
            self.index(look),
            look.scroller(container(page).center_x(Fill))
                .id(PAGE)
                .height(Fill)
        ]
        .into()
    }

    fn index(&self, look: Look) -> Element<'_, Message> {
        let shown = match &self.page {
            Page::Player(player) => Some(&player.name),
            Page::BestTimes(_) => None,
        };
        let entry = |face: iced::widget::Row<'static, Message>, is_shown, message| {
            let face = container(face.spacing(6).align_y(Center))
                .center_y(34)
                .width(Fill)
                .padding([0, 10]);
            look.stop(
                look.pad(
                    face,
                    if is_shown {
                        Weight::Chosen
                    } else {
                        Weight::Quiet
                    },
                    None,
                ),
                Some(message),
            )
        };
        let label = |words: String| text(words).size(14).wrapping(Wrapping::None);
        let link = |icon, key| {
            row![
                look.icon(icon, 16.0, look.palette.faint),
                label(say!(look, key))
            ]
        };
        let player = |(name, tally): (&Name, &Tally)| {
            let face = row![
                label(shortened(name.as_str(), 15)),
                space::horizontal(),
                look.small(tally.games())
            ];
            entry(face, shown == Some(name), Message::Show(Some(name.clone())))
        };
        let players = self
            .players
            .iter()
            .skip(self.leaf * PLAYERS_AT_ONCE)
            .take(PLAYERS_AT_ONCE);
        let heading = if self.players.is_empty() {
            "stats-none"
        } else {
            "players"
        };
        let list = column![
            entry(link(Icon::Left, "back-to-the-game"), false, Message::Close),
            entry(
                link(Icon::Stopwatch, "best-times"),
                shown.is_none(),
                Message::Show(None)
            ),
            container(look.small(say!(look, heading))).padding(Padding::new(10.0).bottom(2)),
            Column::with_children(players.map(player)).spacing(2),
            look.pager(
                self.leaf,
                self.players.len().div_ceil(PLAYERS_AT_ONCE),
                Message::TurnPlayers
            ),
        ];
        look.scroller(list.spacing(2).padding([16, 12]))
            .width(200)
            .into()
    }
}

impl Page {
    fn of(name: Option<Name>, history: &History) -> Self {
        match name {
            Some(name) => Self::Player(Player {
                profile: Profile::of(history.games(), &name),
                ratings: ratings(history, &name),
                chart: 0,
                name,
                leaf: 0,
                new_name: None,
            }),
            None => Self::BestTimes(store::best_times(history.games())),
        }
    }
}

impl Player {
    fn typed_name(&self) -> Option<Name> {
        self.new_name.as_deref().and_then(Name::new)
    }
}

fn ratings(history: &History, name: &Name) -> Vec<(Option<Rule>, Trend)> {
    let of = |game: Option<Rule>| {
        (
            game,
            game.map_or_else(
                || history.practice().trend(name),
                |rule| store::trend(history.games(), rule, name),
            ),
        )
    };
    let all = [Some(Rule::Freestyle), Some(Rule::Watermelon), None].map(of);
    all.into_iter()
        .filter(|(_, trend)| trend.span.is_some())
        .collect()
}

/// A card with a heading.
fn section<'a>(
    heading: String,
    content: impl Into<Element<'a, Message>>,
    look: Look,
) -> Element<'a, Message> {
    look.card(column![look.body(heading), content.into()].spacing(8))
        .padding([12, 14])
        .width(Fill)
        .into()
}

/// A line that reopens a past game.
fn game_line<'a>(
    cells: iced::widget::Row<'a, Message>,
    place: usize,
    look: Look,
) -> Element<'a, Message> {
    let cells = cells.push(look.icon(Icon::Right, 14.0, look.palette.faint));
    let face = container(cells.spacing(8).align_y(Center))
        .width(Fill)
        .padding([5, 6]);
    look.stop(
        look.pad(face, Weight::Quiet, None),
        Some(Message::Reopen(place)),
    )
}
