//! The screen on which a record is walked and edited.

mod analysis;
mod chart;
mod graph;
mod panel;
mod review;

use std::path::PathBuf;

use iced::widget::{mouse_area, row, text_editor};
use iced::{Element, mouse};

use analysis::Analysis;
use review::Reviewer;

use super::board::{self, Aim, Gesture, Miss, Scene};
use super::command::Command;
use super::dialog::Library;
use super::look::{Arrow, Key, Look, Status};
use crate::host::Host;
use crate::play::{Event, Refusal, Step, Study};
use crate::record::{NodeId, Record, printable};
use crate::rules::{BadSetup, Color, Move, Rule, Spot};
use crate::store::Settings;
use crate::text::{Worded, say};

/// A touchpad scrolls so many pixels for one move.
const NOTCH: f32 = 40.0;
const LONGEST_LABEL: usize = 8;

pub(super) struct Screen {
    pub study: Study,
    /// The file that it came from, or was last saved to.
    pub file: Option<PathBuf>,
    /// Whether saving can replace that file without loss.
    pub is_own_file: bool,
    /// The other games of its file.
    pub collection: Option<Library>,
    page: Page,
    analysis: Option<Analysis>,
    reviewer: Reviewer,
    tool: Tool,
    label: String,
    comment: text_editor::Content,
    /// The node whose comment that is.
    commented: NodeId,
    aim: Aim,
    scrolled: f32,
    notice: Option<Notice>,
}

/// What the side panel is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Page {
    Notes,
    Analysis,
    Review,
}

/// What a click on the board does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tool {
    Move,
    Label,
    Stone(Color),
}

enum Notice {
    Missed(Miss),
    Impossible(BadSetup),
    Told(String),
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    Board(Gesture),
    Wheel(mouse::ScrollDelta),
    Key(Key),
    Go(Step),
    GoToPly(usize),
    Page(Page),
    /// The pointer has come onto a line of the analysis, or has left it.
    Point(usize, bool),
    StopReviewing,
    Promote,
    Delete,
    Restore,
    Tool(Tool),
    Label(String),
    Comment(text_editor::Action),
    ToMove(Color),
    Rule(Rule),
    Command(Command),
}

impl Screen {
    pub fn new(record: Record) -> Self {
        let study = Study::new(record);
        Self {
            comment: text_editor::Content::with_text(study.tree().comment(study.node())),
            commented: study.node(),
            study,
            file: None,
            is_own_file: false,
            collection: None,
            page: Page::Notes,
            analysis: None,
            reviewer: Reviewer::default(),
            tool: Tool::Move,
            label: "A".into(),
            aim: Aim::default(),
            scrolled: 0.0,
            notice: None,
        }
    }

    pub fn setting_up(record: Record) -> Self {
        Self {
            tool: Tool::Stone(Color::Black),
            ..Self::new(record)
        }
    }

    pub fn judge_by(&mut self, rule: Rule) {
        if self.study.change_rule(rule) {
            (self.analysis, self.reviewer) = (None, Reviewer::default());
            self.turn_to(self.page);
        }
    }

    /// To turn to the review is to ask for it.
    pub fn turn_to(&mut self, page: Page) {
        (self.page, self.tool) = (page, Tool::Move);
        self.reviewer.is_wanted |= page == Page::Review;
    }

    /// Opens at the turning point of a review that has been made before.
    pub fn show_the_review(&mut self) {
        self.turn_to(Page::Review);
        review::show_the_turning_point(&mut self.study);
    }

    /// Keeps the engine at what is wanted of it. Returns whether there is more of a review to keep.
    pub fn attend(&mut self, host: &mut Host, is_shown: bool) -> bool {
        let table = self.study.game().table();
        let is_wanted = is_shown && self.page == Page::Analysis && table.outcome().is_none();
        Analysis::attend(
            &mut self.analysis,
            is_wanted.then(|| table.position()),
            host,
        );
        let has_ended = (self.page == Page::Review || self.reviewer.is_wanted)
            && self.reviewer.attend(&mut self.study, host);
        self.follow_the_node();
        has_ended
    }

    fn follow_the_node(&mut self) {
        if self.study.node() != self.commented {
            self.commented = self.study.node();
            self.comment =
                text_editor::Content::with_text(self.study.tree().comment(self.commented));
            self.aim = Aim::default();
        }
    }

    pub fn tell(&mut self, words: String) {
        self.notice = Some(Notice::Told(words));
    }

    pub fn update(&mut self, message: Message) -> Option<Command> {
        self.notice = None;
        match message {
            Message::Command(command) => return Some(command),
            Message::Key(Key::Escape) if self.aim.typed.is_empty() && self.aim.held.is_none() => {
                self.tool = Tool::Move
            }
            Message::Key(Key::Enter) if self.page == Page::Review && self.aim.typed.is_empty() => {
                return Some(Command::TryAgain);
            }
            Message::Key(key) => self.press(key),
            // The board shows the position before the move, where the click is meant.
            Message::Board(Gesture::Click(spot))
                if self.page == Page::Review && self.shows_the_move_before() =>
            {
                self.study.go(Step::Back);
                self.follow_the_node();
                self.click(spot)
            }
            Message::Board(Gesture::Click(spot)) => self.click(spot),
            Message::Board(Gesture::Drag(mv)) => self.play(Ok(Some(mv))),
            Message::Wheel(delta) => self.scroll(delta),
            Message::Go(step) => self.study.go(step),
            Message::GoToPly(plies) => self.study.go_to_ply(plies),
            Message::Page(Page::Review) => return Some(Command::Review),
            Message::Page(page) => self.turn_to(page),
            Message::Point(place, is_on) => {
                if let Some(Analysis { pointed, .. }) = &mut self.analysis {
                    *pointed = if is_on {
                        Some(place)
                    } else {
                        pointed.filter(|&other| other != place)
                    };
                }
            }
            Message::StopReviewing => self.reviewer.is_wanted = false,
            Message::Promote => self.study.promote(),
            Message::Delete => self.study.delete(),
            Message::Restore => self.study.restore(),
            Message::Tool(Tool::Stone(_)) if self.study.has_moves() => return Some(Command::SetUp),
            Message::Tool(tool) => self.tool = tool,
            Message::Label(label) => {
                self.label = printable(&label).chars().take(LONGEST_LABEL).collect()
            }
            Message::Comment(action) => {
                let is_edit = action.is_edit();
                self.comment.perform(action);
                is_edit.then(|| self.study.set_comment(self.comment.text()));
            }
            Message::ToMove(color) => {
                self.notice = self
                    .study
                    .set_up(|setup| setup.to_move = color)
                    .err()
                    .map(Notice::Impossible)
            }
            Message::Rule(rule) => {
                self.notice = self
                    .study
                    .set_up(|setup| setup.rule = rule)
                    .err()
                    .map(Notice::Impossible)
            }
        }
        None
    }

    fn press(&mut self, key: Key) {
        match key {
            Key::Home => self.study.go(Step::Start),
            Key::End => self.study.go(Step::End),
            Key::Arrow(Arrow::Left) => self.study.go(Step::Back),
            Key::Arrow(Arrow::Right) => self.study.go(Step::Forward),
            Key::Arrow(arrow @ (Arrow::Up | Arrow::Down)) if self.page == Page::Review => {
                self.mistake(arrow == Arrow::Down)
                    .inspect(|&number| self.study.go_to_ply(number));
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
                let aimed = self.aim.press(key, self.study.game());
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
                let aimed = self.aim.click(spot, self.study.game(), false);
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

    pub fn play(&mut self, aimed: Result<Option<Move>, Miss>) {
        let illegal = |illegal| Miss::Refused(Refusal::Illegal(illegal));
        let played =
            aimed.and_then(|mv| mv.map_or(Ok(()), |mv| self.study.play(mv).map_err(illegal)));
        self.notice = played.err().map(Notice::Missed);
        if self.study.has_moves() && matches!(self.tool, Tool::Stone(_)) {
            self.tool = Tool::Move;
        }
    }

    pub fn scene(&self, settings: &Settings) -> Scene {
        let (tree, node) = (self.study.tree(), self.study.node());
        let mut scene = Scene {
            held: self.aim.held,
            labels: tree
                .labels(node)
                .into_iter()
                .map(|(spot, text)| (spot, printable(text)))
                .collect(),
            variations: tree.children(node).map(|child| tree.mv(child)).collect(),
            ..Scene::of_game(self.study.game(), settings)
        };
        scene.moves.retain(|_| self.tool == Tool::Move);
        scene
    }

    fn coached_scene(&self, settings: &Settings) -> Scene {
        let mut scene = self.scene(settings);
        if let Some(analysis) = &self.analysis {
            scene.teaching = analysis.teaching();
            scene.numbers.retain(|_| scene.teaching.sequence.is_empty());
            scene.variations.clear();
        } else if self.page == Page::Review {
            self.illustrate(&mut scene);
        }
        scene
    }

    pub fn view<'a>(
        &'a self,
        host: &Host,
        settings: &Settings,
        look: Look,
    ) -> Element<'a, Message> {
        let board = board::view(self.coached_scene(settings), look).map(Message::Board);
        let board = mouse_area(board).on_scroll(Message::Wheel);

        look.stage(board, panel::view(self, look), self.status(host, look))
    }

    fn status<'a>(&self, host: &Host, look: Look) -> Element<'a, Message> {
        let (table, language) = (self.study.game().table(), look.language);
        let (side, state) = language.standing(self.study.game());
        let last = table
            .last()
            .map(|played| format!("{}. {}", table.plies(), played.words(language)));
        let news = match &self.notice {
            Some(Notice::Missed(miss)) => Some(miss.words(language)),
            Some(Notice::Impossible(bad)) => Some(bad.words(language)),
            Some(Notice::Told(words)) => Some(words.clone()),
            None if self.study.can_restore() => Some(say!(
                look,
                "variation-deleted",
                keys = Command::Play(Event::Undo).shortcut().unwrap_or_default()
            )),
            None => last,
        };
        let is_warning = matches!(self.notice, Some(Notice::Missed(_) | Notice::Impossible(_)));
        let opening = table
            .opening()
            .map(|opening| row![look.small(opening.words(language))]);
        look.status(
            Status {
                side,
                state,
                news,
                is_warning,
                typed: &self.aim.typed,
            },
            look.solving(host.solving().filter(|_| table.start().rule().slides()))
                .or(opening),
        )
    }
}
