//! What the statistics show, and what can be done there to players and results.

use std::collections::BTreeMap;
use std::sync::Arc;

use iced::widget::{Id, operation};

use crate::app::action::{Action, DialogRequest, Prompt, StudyTab};
use crate::app::command::Command;
use crate::app::layer::AppContext;
use crate::app::widgets::ellipsize;
use crate::players::{
    self, BestTime, BestTimeCategory, History, HistoryEdit, PlayerStatistics, RatingHistory,
    Standing,
};
use crate::record::PlayerName;
use crate::rules::GameKind;
use crate::text::say;

pub(super) const SCROLL_AREA: Id = Id::new("page");
pub(super) const PLAYERS_PER_PAGE: usize = 50;

pub struct StatisticsScreen {
    pub(super) standings: Vec<Standing>,
    pub(super) suggested_merges: Vec<[PlayerName; 2]>,
    /// The page of the list of players.
    pub(super) list_page: usize,
    pub(super) page: StatisticsPage,
    pub(super) notice: Option<String>,
}

pub(super) enum StatisticsPage {
    Everybody,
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
}

#[derive(Clone)]
pub enum Message {
    Close,
    Command(Command),
    HistoryChanged,
    Notice(String),
    ShowEverybody,
    ShowBestTimes,
    ShowPlayer(PlayerName),
    PlayersPage(usize),
    GamesPage(usize),
    SelectChart(usize),
    Scroll(f32),
    /// Holds the game's index in the history.
    OpenGame(usize),
    Edit(HistoryEdit),
    EditPlayer(PlayerName),
    ChooseMergeTarget(PlayerName),
    Delete(PlayerName),
}

impl StatisticsScreen {
    pub fn new(context: AppContext) -> Self {
        let mut screen = Self {
            standings: Vec::new(),
            suggested_merges: Vec::new(),
            list_page: 0,
            page: StatisticsPage::Everybody,
            notice: None,
        };
        screen.refresh(&context.session.history.contents);
        screen
    }

    /// The page of a player who has been renamed, merged or deleted gives way to the table.
    fn refresh(&mut self, history: &History) {
        self.standings = players::standings(history);
        self.suggested_merges = players::suggested_merges(history, &self.standings);
        self.list_page = self
            .list_page
            .min(self.standings.len().saturating_sub(1) / PLAYERS_PER_PAGE);
        match &mut self.page {
            StatisticsPage::Everybody => {}
            StatisticsPage::BestTimes(tables) => *tables = players::best_times(history.games()),
            StatisticsPage::Player(old) if history.roster().get(&old.name).is_some() => {
                let (chart_index, games_page) = (old.chart_index, old.games_page);
                *old = PlayerPage {
                    chart_index,
                    games_page,
                    ..PlayerPage::new(old.name.clone(), history)
                };
            }
            StatisticsPage::Player(_) => self.page = StatisticsPage::Everybody,
        }
    }

    fn show(&mut self, page: StatisticsPage) -> Action {
        (self.page, self.notice) = (page, None);
        Action::RunTask(operation::snap_to(
            SCROLL_AREA,
            operation::RelativeOffset::START,
        ))
    }

    pub(super) fn handle(&mut self, message: Message, context: AppContext) -> Option<Action> {
        let (history, language) = (&context.session.history.contents, context.ui.language);
        match (message, &mut self.page) {
            (Message::Close, _) => return Some(Action::Close),
            (Message::Command(command), _) => return Some(Action::Command(command)),
            (Message::ShowEverybody, _) => return Some(self.show(StatisticsPage::Everybody)),
            (Message::ShowBestTimes, _) => {
                return Some(self.show(StatisticsPage::BestTimes(players::best_times(
                    history.games(),
                ))));
            }
            (Message::ShowPlayer(name), _) => {
                return Some(self.show(StatisticsPage::Player(PlayerPage::new(name, history))));
            }
            (Message::Scroll(y), _) => {
                let offset = operation::AbsoluteOffset { x: 0.0, y };
                return Some(Action::RunTask(operation::scroll_by(SCROLL_AREA, offset)));
            }
            (Message::OpenGame(index), _) => return study_past_game(index, context),
            (Message::Edit(edit), _) => return Some(Action::EditHistory(edit)),
            (Message::EditPlayer(name), _) => {
                return Some(Action::OpenDialog(DialogRequest::EditPlayer(name)));
            }
            (Message::ChooseMergeTarget(name), _) => {
                return Some(self.merge_prompt(&name, context).into());
            }
            (Message::Delete(name), _) => {
                let keys = ["delete-player-title", "delete-player-text", "delete"];
                let short_name = ellipsize(name.as_str(), 24);
                let delete = vec![Action::EditHistory(HistoryEdit::Delete(name))];
                return Some(Prompt::confirmation(keys, &short_name, delete, language).into());
            }
            (Message::HistoryChanged, _) => self.refresh(history),
            (Message::Notice(text), _) => self.notice = Some(text),
            (Message::PlayersPage(number), _) => self.list_page = number,
            (Message::SelectChart(chart), StatisticsPage::Player(player)) => {
                player.chart_index = chart
            }
            (Message::GamesPage(number), StatisticsPage::Player(player)) => {
                player.games_page = number
            }
            (Message::SelectChart(_) | Message::GamesPage(_), _) => {}
        }
        None
    }

    fn merge_prompt(&self, name: &PlayerName, AppContext { ui, .. }: AppContext) -> Prompt {
        let others = self
            .standings
            .iter()
            .map(|row| &row.name)
            .filter(|&other| other != name);
        let choices = others.take(PLAYERS_PER_PAGE).map(|other| {
            let merge = HistoryEdit::merge(name.clone(), other.clone());
            (
                ellipsize(other.as_str(), 40),
                vec![Action::EditHistory(merge)],
            )
        });
        let name = &ellipsize(name.as_str(), 24);
        let [title, text] = ["merge-title", "merge-text"].map(|key| say!(ui, key, name));
        Prompt {
            default_choice: None,
            ..Prompt::choice(title, text, choices)
        }
    }
}

/// As a study, so that the game in progress stays where it is.
fn study_past_game(index: usize, context: AppContext) -> Option<Action> {
    let history = &context.session.history;
    let past = history.contents.games().get(index)?.clone();
    let file = history.file.clone();
    let work = Arc::new(move |_: &_| {
        Ok(vec![Action::open_study(
            file.read_record(&past)?,
            StudyTab::Notes,
        )])
    });
    let title = say!(context.ui, "open-title");
    Some(Action::open_progress_dialog(title, None, work))
}

impl PlayerPage {
    fn new(name: PlayerName, history: &History) -> Self {
        let kinds = [Some(GameKind::Gomoku), Some(GameKind::Watermelon), None];
        let ratings = kinds.into_iter().map(|game| match game {
            Some(kind) => (game, players::rating_history(history.games(), kind, &name)),
            None => (game, history.puzzle_history().rating_history(&name)),
        });
        Self {
            profile: PlayerStatistics::of(history.games(), &name),
            ratings: ratings.filter(|(_, trend)| trend.span.is_some()).collect(),
            chart_index: 0,
            games_page: 0,
            name,
        }
    }
}
