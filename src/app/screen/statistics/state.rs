//! What the statistics show, and how players are renamed and deleted.

use std::collections::BTreeMap;
use std::sync::Arc;

use iced::widget::{Id, operation};

use crate::app::action::{Action, DialogRequest, ProgressRequest, Prompt};
use crate::app::layer::Context;
use crate::app::look::shortened;
use crate::players::{self, BestTime, Contest, History, HistoryEdit, Profile, Tally, Trend};
use crate::record::Name;
use crate::rules::{Coded, Color, GameKind};
use crate::text::say;

pub(super) const NAME_FIELD: Id = Id::new("new name");
pub(super) const PAGE: Id = Id::new("page");
pub(super) const PLAYERS_AT_ONCE: usize = 50;

pub struct StatisticsScreen {
    pub(super) players: BTreeMap<Name, Tally>,
    /// Which part of a long list of players is shown.
    pub(super) leaf: usize,
    pub(super) page: Page,
    /// The player whose page is to be shown, once the history has them.
    wanted: Option<Name>,
}

pub(super) enum Page {
    Player(Player),
    BestTimes(BTreeMap<Contest, Vec<BestTime>>),
}

pub(super) struct Player {
    pub name: Name,
    pub profile: Profile,
    /// Those that the player has: in a game, or without one in puzzles.
    pub ratings: Vec<(Option<GameKind>, Trend)>,
    /// Which of them is drawn.
    pub chart: usize,
    /// Which part of the past games is shown.
    pub leaf: usize,
    pub new_name: Option<String>,
}

#[derive(Clone)]
pub enum Message {
    Close,
    Retry,
    HistoryChanged,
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

impl StatisticsScreen {
    /// Opens at a player of the game on the board, if they have played.
    pub fn new(context: Context) -> Self {
        let seats = context.game.seats();
        let wanted = Color::all().find_map(|color| seats[color].name().cloned());
        let mut screen = Self {
            players: BTreeMap::new(),
            leaf: 0,
            page: Page::BestTimes(BTreeMap::new()),
            wanted,
        };
        screen.refresh(&context.session.history.contents);
        screen
    }

    pub(super) fn is_renaming(&self) -> bool {
        matches!(&self.page, Page::Player(player) if player.new_name.is_some())
    }

    fn refresh(&mut self, history: &History) {
        let shows_best_times = self.wanted.is_none()
            && !self.players.is_empty()
            && matches!(self.page, Page::BestTimes(_));
        self.players = players::players(history.games());
        for name in history.practice().players() {
            self.players.entry(name.clone()).or_default();
        }
        let index = self
            .players
            .keys()
            .position(|name| Some(name) == self.wanted.as_ref())
            .unwrap_or(0);
        let name = self.players.keys().nth(index).filter(|_| !shows_best_times);
        let before = std::mem::replace(&mut self.page, Page::of(name.cloned(), history));
        match (before, &mut self.page) {
            (Page::Player(old), Page::Player(new)) if old.name == new.name => {
                (new.chart, new.leaf, new.new_name) = (old.chart, old.leaf, old.new_name)
            }
            _ => self.leaf = index / PLAYERS_AT_ONCE,
        }
    }

    pub(super) fn handle(&mut self, message: Message, context: Context) -> Vec<Action> {
        let (history, language) = (&context.session.history.contents, context.look.language);
        match (message, &mut self.page) {
            (Message::Close, _) => return vec![Action::Close],
            (Message::Retry, _) => return vec![Action::Retry],
            (Message::HistoryChanged, _) => self.refresh(history),
            (Message::Show(name), page) => {
                (*page, self.wanted) = (Page::of(name.clone(), history), name);
                return vec![Action::Run(operation::snap_to(
                    PAGE,
                    operation::RelativeOffset::START,
                ))];
            }
            (Message::TurnPlayers(leaf), _) => self.leaf = leaf,
            (Message::Scroll(y), _) => {
                return vec![Action::Run(operation::scroll_by(
                    PAGE,
                    operation::AbsoluteOffset { x: 0.0, y },
                ))];
            }
            (Message::Reopen(index), _) => return Vec::from_iter(reopen(index, context)),
            (_, Page::BestTimes(_)) => {}
            (Message::Chart(chart), Page::Player(player)) => player.chart = chart,
            (Message::TurnGames(leaf), Page::Player(player)) => player.leaf = leaf,
            (Message::Edit(typed), Page::Player(player)) => {
                let typed = typed.map(|typed| typed.chars().take(Name::LONGEST).collect());
                if std::mem::replace(&mut player.new_name, typed).is_none() {
                    return vec![Action::focus(NAME_FIELD)];
                }
            }
            (Message::Rename, Page::Player(player)) => match player.typed_name() {
                Some(new) if new == player.name => player.new_name = None,
                Some(new) if !self.players.contains_key(&new) => {
                    self.wanted = Some(new.clone());
                    return rename(player.name.clone(), Some(new));
                }
                _ => {}
            },
            (Message::Delete, Page::Player(player)) => {
                let (keys, name) = (
                    ["delete-player-title", "delete-player-text", "delete"],
                    &player.name,
                );
                return vec![
                    Prompt::question(
                        keys,
                        &shortened(name.as_str(), 24),
                        rename(name.clone(), None),
                        language,
                    )
                    .into(),
                ];
            }
        }
        Vec::new()
    }
}

/// Without a new name, the player is deleted.
fn rename(old: Name, new: Option<Name>) -> Vec<Action> {
    let edit = match new.clone() {
        Some(to) => HistoryEdit::Rename {
            from: old.clone(),
            to,
        },
        None => HistoryEdit::Delete(old.clone()),
    };
    let in_the_settings = Action::change_settings(move |settings| {
        for name in &mut settings.choices.names {
            if name.as_ref() == Some(&old) {
                *name = new.clone();
            }
        }
    });
    vec![Action::EditHistory(edit), in_the_settings]
}

fn reopen(index: usize, context: Context) -> Option<Action> {
    let history = &context.session.history;
    let (file, past) = (
        history.file.clone(),
        history.contents.games().get(index)?.clone(),
    );
    let work = Arc::new(move |_: &_| {
        Ok(vec![Action::StartGame(Box::new(
            file.record(&past)?.into(),
        ))])
    });
    let title = say!(context.look, "open-title");
    Some(Action::OpenDialog(DialogRequest::Progress(
        ProgressRequest {
            title,
            text: None,
            work,
        },
    )))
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
            None => Self::BestTimes(players::best_times(history.games())),
        }
    }
}

impl Player {
    pub fn typed_name(&self) -> Option<Name> {
        self.new_name.as_deref().and_then(Name::new)
    }
}

fn ratings(history: &History, name: &Name) -> Vec<(Option<GameKind>, Trend)> {
    let of = |game: Option<GameKind>| {
        (
            game,
            game.map_or_else(
                || history.practice().trend(name),
                |kind| players::trend(history.games(), kind, name),
            ),
        )
    };
    let all = [Some(GameKind::Gomoku), Some(GameKind::Watermelon), None].map(of);
    all.into_iter()
        .filter(|(_, trend)| trend.span.is_some())
        .collect()
}
