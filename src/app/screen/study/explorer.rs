//! The database's games at the position on the board.

use std::sync::Arc;

use crate::app::action::{Action, DialogRequest, FilePurpose, StudyRequest, StudyTab};
use crate::app::board::BoardScene;
use crate::app::layer::AppContext;
use crate::database::{Exploration, GameDatabase, GameFilter};
use crate::rules::{Position, Rule, Setup, Symmetry};
use crate::session::{Job, JobContext, JobMessage, Outbox};
use crate::store::FileError;
use crate::text::say;

/// More counts than this would crowd the board.
const MAX_MOVES_ON_BOARD: usize = 12;

type QueryResult = Result<ExplorerAnswer, Arc<FileError>>;

#[derive(Clone)]
pub struct ExplorerAnswer {
    pub position: Position,
    pub found: Exploration,
    /// How many games reached the same stones under each other rule that has any.
    pub other_rules: Vec<(Rule, u64)>,
}

pub(super) struct Explorer {
    pub filter: GameFilter,
    /// The rule of the games to show, if it is not the study's.
    rule: Option<Rule>,
    pub page: usize,
    /// `None` if the question must be asked again.
    asked: Option<Position>,
    pub job: Option<Job<QueryResult>>,
    /// It stays until the next one comes, so that the list does not flash.
    pub answer: Option<QueryResult>,
    outbox: Outbox<ExplorerMessage>,
}

#[derive(Clone)]
pub enum ExplorerMessage {
    Answered(JobMessage<QueryResult>),
    Refresh,
    ShowPage(usize),
    ChooseFilter,
    SetFilter(GameFilter, Rule),
    OpenGame(usize),
    ShowPlayer,
    Import,
}

impl Explorer {
    pub fn new(outbox: Outbox<ExplorerMessage>) -> Self {
        Self {
            filter: GameFilter::default(),
            rule: None,
            page: 0,
            asked: None,
            job: None,
            answer: None,
            outbox,
        }
    }

    pub fn rule(&self, position: &Position) -> Rule {
        self.rule.unwrap_or(position.rule())
    }

    /// The answer, unless it is about an earlier position.
    pub fn answer_for(&self, position: &Position) -> Option<&ExplorerAnswer> {
        let answer = self.answer.as_ref()?.as_ref().ok();
        answer.filter(|answer| answer.position == *position)
    }

    pub fn follow(&mut self, position: &Position, context: AppContext) {
        match self.asked.replace(position.clone()) {
            Some(asked) if asked == *position => return,
            Some(_) => self.page = 0,
            None => {}
        }
        let (home, filter, page) = (context.session.home.clone(), self.filter.clone(), self.page);
        let (rule, position) = (self.rule(position), position.clone());
        let query = move |job: &JobContext<()>| {
            let database = GameDatabase::open(&home, &job.stop)?;
            let explore = |rule, page| match Position::try_from(&Setup {
                rule,
                ..position.to_setup()
            }) {
                Ok(stones) => database.explore(&stones, &filter, page),
                Err(_) => Ok(Exploration::default()),
            };
            let mut other_rules = Vec::new();
            for other in rule.kind().rules().filter(|&other| other != rule) {
                other_rules.push((other, explore(other, 0)?.total.games));
            }
            other_rules.retain(|&(_, games)| games > 0);
            Ok(ExplorerAnswer {
                found: explore(rule, page)?,
                other_rules,
                position,
            })
        };
        self.job = Some(Job::spawn(
            "explorer",
            self.outbox.map(ExplorerMessage::Answered),
            query,
        ));
    }

    /// `position` is on the board, which is shown in that `orientation`.
    pub fn update(
        &mut self,
        message: ExplorerMessage,
        position: &Position,
        orientation: Symmetry,
        context: AppContext,
    ) -> Option<Action> {
        let rule = self.rule(position);
        match message {
            ExplorerMessage::Answered(update) => {
                self.answer = Some(self.job.as_mut()?.receive_result(update)?)
            }
            ExplorerMessage::Refresh => self.asked = None,
            ExplorerMessage::ShowPage(page) => (self.page, self.asked) = (page, None),
            ExplorerMessage::SetFilter(filter, rule) => {
                self.rule = Some(rule).filter(|&rule| rule != position.rule());
                (self.filter, self.page, self.asked) = (filter, 0, None);
            }
            ExplorerMessage::ChooseFilter => {
                let outbox = self
                    .outbox
                    .map(|(filter, rule)| ExplorerMessage::SetFilter(filter, rule));
                return Some(Action::OpenDialog(DialogRequest::GameFilter(
                    self.filter.clone(),
                    rule,
                    outbox,
                )));
            }
            ExplorerMessage::OpenGame(index) => {
                let game = self.answer_for(position)?.found.games.get(index)?.clone();
                let mut request = StudyRequest::new(game, StudyTab::Explorer);
                request.shown = Some((position.clone(), orientation, self.filter.clone()));
                return Some(request.into());
            }
            ExplorerMessage::ShowPlayer => {
                let (home, name) = (context.session.home.clone(), self.filter.player.clone());
                let read = move |job: &JobContext<f32>| {
                    let profile =
                        GameDatabase::open(&home, &job.stop)?.player_profile(&name, rule)?;
                    Ok(vec![Action::OpenDialog(DialogRequest::PlayerProfile(
                        profile.into(),
                    ))])
                };
                return Some(Action::open_progress_dialog(
                    say!(context.ui, "player-page"),
                    None,
                    Arc::new(read),
                ));
            }
            ExplorerMessage::Import => return Some(Action::ChooseFile(FilePurpose::Import(rule))),
        }
        None
    }

    pub fn annotate_scene(&self, scene: &mut BoardScene) {
        if let Some(answer) = self.answer_for(&scene.position) {
            let moves = answer.found.moves.iter().take(MAX_MOVES_ON_BOARD);
            scene.game_counts = moves.map(|&(mv, counts)| (mv, counts.games)).collect();
        }
    }
}
