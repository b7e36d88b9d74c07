//! What the study screen remembers, and how it takes clicks, keys and commands.

use std::path::{Path, PathBuf};

use iced::mouse;
use iced::widget::text_editor;

use super::analysis::Analysis;
use super::message::{Message, Tool};
use super::review::{self, Reviewer};
use crate::app::action::{
    Action, DialogRequest, Document, GameList, Prompt, ScreenRequest, StudyPage, StudyRequest,
};
use crate::app::board::{Aim, Aimed, Gesture, Miss, Scene};
use crate::app::command::Command;
use crate::app::layer::Context;
use crate::app::look::{Arrow, Key};
use crate::app::screen::document;
use crate::play::{Refusal, Step, Study};
use crate::record::{NodeId, Record, printable};
use crate::rules::{BadSetup, Color, Rule, Setup, Spot};
use crate::session::Outbox;
use crate::store::Settings;
use crate::text::say;

/// A touchpad scrolls so many pixels for one move.
const NOTCH: f32 = 40.0;
const LONGEST_LABEL: usize = 8;

pub struct StudyScreen {
    pub(super) study: Study,
    /// The file that it came from, or was last saved to.
    file: Option<PathBuf>,
    /// Whether saving can replace that file without loss.
    is_own_file: bool,
    /// The games of its file, if there are several.
    pub(super) collection: Option<GameList>,
    pub(super) page: StudyPage,
    is_shown: bool,
    pub(super) analysis: Option<Analysis>,
    pub(super) reviewer: Reviewer,
    pub(super) tool: Tool,
    pub(super) label: String,
    pub(super) comment: text_editor::Content,
    /// The node whose comment is in the editor.
    commented: NodeId,
    pub(super) aim: Aim,
    scrolled: f32,
    pub(super) notice: Option<Notice>,
    outbox: Outbox<Message>,
}

pub(super) enum Notice {
    Missed(Miss),
    Impossible(BadSetup),
    Told(String),
}

impl StudyScreen {
    pub fn new(request: StudyRequest, outbox: Outbox<Message>) -> Self {
        let StudyRequest {
            record,
            page,
            is_setting_up,
            source,
        } = request;
        let mut study = Study::new(record);
        let reviewer = Reviewer::new(&mut study, page == StudyPage::Review);
        Self {
            comment: text_editor::Content::with_text(study.tree().comment(study.node())),
            commented: study.node(),
            study,
            file: source.as_ref().map(|list| list.collection.path.clone()),
            is_own_file: source
                .as_ref()
                .is_some_and(|list| list.collection.can_be_saved_over()),
            collection: source.filter(|list| list.collection.games.len() > 1),
            page,
            is_shown: false,
            analysis: None,
            reviewer,
            tool: if is_setting_up {
                Tool::Stone(Color::Black)
            } else {
                Tool::Move
            },
            label: "A".into(),
            aim: Aim::default(),
            scrolled: 0.0,
            notice: None,
            outbox,
        }
    }

    pub fn rule(&self) -> Rule {
        self.study.origin().start.rule()
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub fn loses_changes_by(&self, action: &Action) -> bool {
        self.study.is_changed
            && match action {
                Action::StartGame(game) => !self.study.is_held_by(&game.record),
                _ => matches!(
                    action,
                    Action::OpenScreen(ScreenRequest::Study(_)) | Action::Quit
                ),
            }
    }

    /// Brings the comment's editor and the jobs in line with the position on the board.
    pub(super) fn follow_the_position(&mut self, context: Context) -> Vec<Action> {
        let is_reviewing = self.page == StudyPage::Review || self.reviewer.is_wanted;
        let actions = is_reviewing.then(|| {
            self.reviewer
                .follow(&self.study, context, self.outbox.map(Message::Reviewed))
        });
        let board = self.study.game().table();
        let is_wanted =
            self.is_shown && self.page == StudyPage::Analysis && board.outcome().is_none();
        self.analysis
            .take_if(|analysis| !is_wanted || analysis.position != *board.position());
        if is_wanted && self.analysis.is_none() {
            self.analysis = Some(Analysis::start(
                board.position(),
                context,
                self.outbox.map(Message::Analysed),
            ));
        }
        if self.study.node() != self.commented {
            self.commented = self.study.node();
            self.comment =
                text_editor::Content::with_text(self.study.tree().comment(self.commented));
            self.aim = Aim::default();
        }
        actions.unwrap_or_default()
    }

    pub(super) fn handle(&mut self, message: Message, context: Context) -> Vec<Action> {
        let (language, is_typing) = (context.look.language, !self.aim.typed.is_empty());
        if !matches!(
            message,
            Message::Analysed(_) | Message::Reviewed(_) | Message::Shown(_)
        ) {
            self.notice = None;
        }
        match message {
            Message::Key(Key::Escape) if !is_typing && self.aim.held.is_none() => {
                self.tool = Tool::Move
            }
            Message::Key(Key::Enter) if self.page == StudyPage::Review && !is_typing => {
                return self.try_again();
            }
            Message::Key(key) => self.press(key),
            Message::Board(Gesture::Click(spot)) => {
                // A review may show the position before the move, where the click is meant.
                if self.page == StudyPage::Review && review::shows_the_move_before(&self.study) {
                    self.study.go(Step::Back);
                    self.follow_the_position(context);
                }
                self.click(spot);
            }
            Message::Board(Gesture::Drag(mv)) | Message::Play(mv) => self.play(Ok(Some(mv))),
            Message::Wheel(delta) => self.scroll(delta),
            Message::Go(step) => self.study.go(step),
            Message::GoToPly(plies) => self.study.go_to_ply(plies),
            Message::Page(page) => {
                (self.page, self.tool) = (page, Tool::Move);
                if page == StudyPage::Review {
                    self.reviewer.resume();
                }
            }
            Message::Analysed(update) => {
                if let Some(analysis) = &mut self.analysis {
                    analysis.receive(update);
                }
            }
            Message::RetryAnalysis => self.analysis = None,
            Message::Point(line, is_on) => {
                if let Some(Analysis { pointed, .. }) = &mut self.analysis {
                    *pointed = is_on
                        .then_some(line)
                        .or(pointed.filter(|&other| other != line));
                }
            }
            Message::Reviewed(update) => self.reviewer.receive(update, &mut self.study),
            Message::StopReviewing => self.reviewer.is_wanted = false,
            Message::TryAgain => return self.try_again(),
            Message::Promote => self.study.promote(),
            Message::Delete => self.study.delete(),
            Message::Restore => self.study.restore(),
            Message::Tool(Tool::Stone(_)) if self.study.has_moves() => {
                return self.run(Command::SetUp, context);
            }
            Message::Tool(tool) => self.tool = tool,
            Message::Label(label) => {
                self.label = printable(&label).chars().take(LONGEST_LABEL).collect()
            }
            Message::Comment(action) => {
                let is_edit = action.is_edit();
                self.comment.perform(action);
                if is_edit {
                    self.study.set_comment(self.comment.text());
                }
            }
            Message::SetUpToMove(color) => self.set_up(|setup| setup.to_move = color),
            Message::SetUpRule(rule) => self.set_up(|setup| setup.rule = rule),
            Message::JudgeBy(rule) => {
                if self.study.change_rule(rule) {
                    self.reviewer = Reviewer::new(&mut self.study, self.page == StudyPage::Review);
                }
            }
            Message::PlayFromHere => {
                let origin = self.study.game().record().into();
                return vec![Action::OpenDialog(DialogRequest::Start(Some(origin)))];
            }
            Message::OtherGames => {
                return Vec::from_iter(
                    self.collection
                        .clone()
                        .map(DialogRequest::Collection)
                        .map(Action::OpenDialog),
                );
            }
            Message::Command(command) => return self.run(command, context),
            Message::Saved(record, path) => {
                self.study.mark_saved(&record);
                (self.file, self.is_own_file) = (Some(path), true);
            }
            Message::Notice(words) => self.notice = Some(Notice::Told(words)),
            Message::Shown(is_shown) => self.is_shown = is_shown,
            Message::DiscardChanges => self.study.is_changed = false,
            Message::WantedInGame if self.study.is_changed => {
                self.notice = Some(Notice::Told(say!(language, "wanted-at-the-table")))
            }
            Message::Close if self.study.is_changed => {
                return vec![
                    Prompt::unsaved_study(Action::Command(Command::CloseStudy), language).into(),
                ];
            }
            Message::Close | Message::WantedInGame => return vec![Action::Close],
        }
        Vec::new()
    }

    fn run(&self, command: Command, context: Context) -> Vec<Action> {
        let on_saved = self
            .outbox
            .map(|(record, path): (Record, _)| Message::Saved(record.into(), path));
        let document = Document {
            record: self.study.record(),
            file: self.file.clone(),
            is_a_study: true,
            on_saved,
        };
        let (own_file, scene) = (
            self.file.clone().filter(|_| self.is_own_file),
            self.scene(context.settings),
        );
        document::run(
            command,
            document,
            own_file,
            self.study.game().as_ref(),
            scene,
            context,
        )
    }

    fn try_again(&self) -> Vec<Action> {
        let (record, plies) = (
            self.study.record().into(),
            review::plies_to_try_again(&self.study),
        );
        let on_try = self.outbox.map(|ply: usize| Message::GoToPly(ply + 1));
        vec![Action::OpenScreen(ScreenRequest::Mistakes(
            record, plies, on_try,
        ))]
    }

    fn set_up(&mut self, change: impl FnOnce(&mut Setup)) {
        self.notice = self.study.set_up(change).err().map(Notice::Impossible);
    }

    fn press(&mut self, key: Key) {
        match key {
            Key::Home => self.study.go(Step::Start),
            Key::End => self.study.go(Step::End),
            Key::Arrow(Arrow::Left) => self.study.go(Step::Back),
            Key::Arrow(Arrow::Right) => self.study.go(Step::Forward),
            Key::Arrow(arrow @ (Arrow::Up | Arrow::Down)) if self.page == StudyPage::Review => {
                if let Some(plies) = review::nearest_mistake(&self.study, arrow == Arrow::Down) {
                    self.study.go_to_ply(plies);
                }
            }
            Key::Arrow(Arrow::Up) => self.study.go(Step::Previous),
            Key::Arrow(Arrow::Down) => self.study.go(Step::Next),
            Key::Delete => self.study.delete(),
            Key::Enter if self.tool != Tool::Move && !self.aim.typed.is_empty() => {
                let (position, typed) = (
                    self.study.game().table().position(),
                    std::mem::take(&mut self.aim.typed),
                );
                match position.rule().parse_spot(&typed) {
                    Ok(spot) if position.has(spot) => self.click(spot),
                    Ok(spot) => self.notice = Some(Notice::Impossible(BadSetup::OffBoard(spot))),
                    Err(bad) => self.notice = Some(Notice::Missed(Miss::Notation(bad))),
                }
            }
            _ => {
                let aimed = self.aim.press(key, self.study.game().as_ref());
                self.play(aimed);
            }
        }
    }

    fn scroll(&mut self, delta: mouse::ScrollDelta) {
        self.scrolled += match delta {
            mouse::ScrollDelta::Lines { y, .. } => y,
            mouse::ScrollDelta::Pixels { y, .. } => y / NOTCH,
        };
        if self.scrolled.abs() >= 1.0 {
            self.study.go(if std::mem::take(&mut self.scrolled) > 0.0 {
                Step::Back
            } else {
                Step::Forward
            });
        }
    }

    fn click(&mut self, spot: Spot) {
        match self.tool {
            Tool::Move => {
                let aimed = self.aim.click(spot, self.study.game().as_ref(), false);
                self.play(aimed);
            }
            Tool::Stone(color) => {
                self.notice = self
                    .study
                    .toggle_stone(spot, color)
                    .err()
                    .map(Notice::Impossible)
            }
            Tool::Label if !self.study.game().table().position().has(spot) => {}
            Tool::Label => {
                let is_labelled = self
                    .study
                    .tree()
                    .labels(self.study.node())
                    .iter()
                    .any(|label| label.0 == spot);
                self.study
                    .set_label(spot, if is_labelled { "" } else { self.label.trim() });
                // A letter or a digit goes on to the next.
                if let (false, &[letter @ (b'A'..=b'Y' | b'a'..=b'y' | b'0'..=b'8')]) =
                    (is_labelled, self.label.as_bytes())
                {
                    self.label = char::from(letter + 1).into();
                }
            }
        }
    }

    fn play(&mut self, aimed: Aimed) {
        let illegal = |illegal| Miss::Refused(Refusal::Illegal(illegal));
        let played =
            aimed.and_then(|mv| mv.map_or(Ok(()), |mv| self.study.play(mv).map_err(illegal)));
        self.notice = played.err().map(Notice::Missed);
        if self.study.has_moves() && matches!(self.tool, Tool::Stone(_)) {
            self.tool = Tool::Move;
        }
    }

    pub(super) fn scene(&self, settings: &Settings) -> Scene {
        let (tree, node) = (self.study.tree(), self.study.node());
        let mut scene = Scene {
            held: self.aim.held,
            labels: tree
                .labels(node)
                .into_iter()
                .map(|(spot, text)| (spot, printable(text)))
                .collect(),
            variations: tree.children(node).map(|child| tree.mv(child)).collect(),
            ..Scene::of_game(self.study.game().as_ref(), settings)
        };
        scene.moves.retain(|_| self.tool == Tool::Move);
        scene
    }
}
