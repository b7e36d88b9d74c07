//! What the statistics show, and how players are renamed and deleted.

use std::collections::BTreeMap;
use std::sync::Arc;

use iced::widget::{Id, operation};

use crate::app::action::{Action, Prompt};
use crate::app::layer::AppContext;
use crate::app::widgets::ellipsize;
use crate::players::{
    self, BestTime, BestTimeCategory, History, HistoryEdit, PlayerStatistics, RatingHistory, Tally,
};
use crate::record::PlayerName;
use crate::rules::{Coded, Color, GameKind};
use crate::text::say;

pub(super) const NAME_FIELD: Id = Id::new("new name");
pub(super) const SCROLL_AREA: Id = Id::new("page");
pub(super) const PLAYERS_PER_PAGE: usize = 50;

pub struct StatisticsScreen {
    pub(super) players: BTreeMap<PlayerName, Tally>,
    /// The page of the list of players.
    pub(super) list_page: usize,
    pub(super) page: StatisticsPage,
    /// The player whose page is to be shown, once the history has them.
    selected_name: Option<PlayerName>,
}

pub(super) enum StatisticsPage {
    Player(PlayerPage),
    BestTimes(BTreeMap<BestTimeCategory, Vec<BestTime>>),
}

pub(super) struct PlayerPage {
    pub name: PlayerName,
    pub profile: PlayerStatistics,
    /// The player's ratings by game. `None` is the puzzle rating.
    pub ratings: Vec<(Option<GameKind>, RatingHistory)>,
    pub chart_index: usize,
    pub games_page: usize,
    pub new_name: Option<String>,
}

#[derive(Clone)]
pub enum Message {
    Close,
    Retry,
    HistoryChanged,
    /// `None` is the best times.
    ShowPage(Option<PlayerName>),
    PlayersPage(usize),
    GamesPage(usize),
    SelectChart(usize),
    Scroll(f32),
    /// Holds the game's index in the history.
    OpenGame(usize),
    /// The text of the rename field. `None` closes the field.
    EditName(Option<String>),
    Rename,
    Delete,
}

impl StatisticsScreen {
    /// Opens at a player of the game on the board, if they have played.
    pub fn new(context: AppContext) -> Self {
        let seats = context.game.seats();
        let wanted = Color::all().find_map(|color| seats[color].name().cloned());
        let mut screen = Self {
            players: BTreeMap::new(),
            list_page: 0,
            page: StatisticsPage::BestTimes(BTreeMap::new()),
            selected_name: wanted,
        };
        screen.refresh(&context.session.history.contents);
        screen
    }

    pub(super) fn is_renaming(&self) -> bool {
        matches!(&self.page, StatisticsPage::Player(player) if player.new_name.is_some())
    }

    fn refresh(&mut self, history: &History) {
        let shows_best_times = self.selected_name.is_none()
            && !self.players.is_empty()
            && matches!(self.page, StatisticsPage::BestTimes(_));
        self.players = players::tallies_by_player(history.games());
        for name in history.puzzle_history().players() {
            self.players.entry(name.clone()).or_default();
        }
        let is_selected = |name| Some(name) == self.selected_name.as_ref();
        let index = self.players.keys().position(is_selected).unwrap_or(0);
        let name = self.players.keys().nth(index).filter(|_| !shows_best_times);
        let before = std::mem::replace(&mut self.page, StatisticsPage::new(name.cloned(), history));
        match (before, &mut self.page) {
            (StatisticsPage::Player(old), StatisticsPage::Player(new)) if old.name == new.name => {
                (new.chart_index, new.games_page, new.new_name) =
                    (old.chart_index, old.games_page, old.new_name)
            }
            _ => self.list_page = index / PLAYERS_PER_PAGE,
        }
    }

    pub(super) fn handle(&mut self, message: Message, context: AppContext) -> Vec<Action> {
        let (history, language) = (&context.session.history.contents, context.ui.language);
        match (message, &mut self.page) {
            (Message::Close, _) => return vec![Action::Close],
            (Message::Retry, _) => return vec![Action::RetryFailedJobs],
            (Message::HistoryChanged, _) => self.refresh(history),
            (Message::ShowPage(name), page) => {
                (*page, self.selected_name) = (StatisticsPage::new(name.clone(), history), name);
                let scroll = operation::snap_to(SCROLL_AREA, operation::RelativeOffset::START);
                return vec![Action::RunTask(scroll)];
            }
            (Message::PlayersPage(number), _) => self.list_page = number,
            (Message::Scroll(y), _) => {
                let offset = operation::AbsoluteOffset { x: 0.0, y };
                return vec![Action::RunTask(operation::scroll_by(SCROLL_AREA, offset))];
            }
            (Message::OpenGame(index), _) => return Vec::from_iter(open_past_game(index, context)),
            (_, StatisticsPage::BestTimes(_)) => {}
            (Message::SelectChart(chart), StatisticsPage::Player(player)) => {
                player.chart_index = chart
            }
            (Message::GamesPage(number), StatisticsPage::Player(player)) => {
                player.games_page = number
            }
            (Message::EditName(typed), StatisticsPage::Player(player)) => {
                let typed = typed.map(|typed| typed.chars().take(PlayerName::MAX_CHARS).collect());
                if std::mem::replace(&mut player.new_name, typed).is_none() {
                    return vec![Action::focus_field(NAME_FIELD)];
                }
            }
            (Message::Rename, StatisticsPage::Player(player)) => match player.typed_name() {
                Some(new) if new == player.name => player.new_name = None,
                Some(new) if !self.players.contains_key(&new) => {
                    self.selected_name = Some(new.clone());
                    return rename_or_delete_player(player.name.clone(), Some(new));
                }
                _ => {}
            },
            (Message::Delete, StatisticsPage::Player(player)) => {
                let keys = ["delete-player-title", "delete-player-text", "delete"];
                let name = ellipsize(player.name.as_str(), 24);
                let delete = rename_or_delete_player(player.name.clone(), None);
                return vec![Prompt::confirmation(keys, &name, delete, language).into()];
            }
        }
        Vec::new()
    }
}

/// Without a new name, the player is deleted.
fn rename_or_delete_player(old: PlayerName, new: Option<PlayerName>) -> Vec<Action> {
    let from = old.clone();
    let edit = match new.clone() {
        Some(to) => HistoryEdit::Rename { from, to },
        None => HistoryEdit::Delete(from),
    };
    let in_the_settings = Action::change_settings(move |settings| {
        for name in &mut settings.new_game.names {
            if name.as_ref() == Some(&old) {
                *name = new.clone();
            }
        }
    });
    vec![Action::EditHistory(edit), in_the_settings]
}

fn open_past_game(index: usize, context: AppContext) -> Option<Action> {
    let history = &context.session.history;
    let past = history.contents.games().get(index)?.clone();
    let file = history.file.clone();
    let work = Arc::new(move |_: &_| {
        let record = file.read_record(&past)?;
        Ok(vec![Action::StartGame(Box::new(record.into()))])
    });
    let title = say!(context.ui, "open-title");
    Some(Action::open_progress_dialog(title, None, work))
}

impl StatisticsPage {
    fn new(name: Option<PlayerName>, history: &History) -> Self {
        match name {
            Some(name) => Self::Player(PlayerPage {
                profile: PlayerStatistics::of(history.games(), &name),
                ratings: rating_histories(history, &name),
                chart_index: 0,
                name,
                games_page: 0,
                new_name: None,
            }),
            None => Self::BestTimes(players::best_times(history.games())),
        }
    }
}

impl PlayerPage {
    pub fn typed_name(&self) -> Option<PlayerName> {
        self.new_name.as_deref().and_then(PlayerName::new)
    }
}

fn rating_histories(
    history: &History,
    name: &PlayerName,
) -> Vec<(Option<GameKind>, RatingHistory)> {
    let kinds = [Some(GameKind::Gomoku), Some(GameKind::Watermelon), None];
    let trends = kinds.into_iter().map(|game| match game {
        Some(kind) => (game, players::rating_history(history.games(), kind, name)),
        None => (game, history.puzzle_history().rating_history(name)),
    });
    trends.filter(|(_, trend)| trend.span.is_some()).collect()
}
