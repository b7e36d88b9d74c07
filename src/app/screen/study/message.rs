//! The study screen's messages.

use iced::mouse;
use iced::widget::text_editor;

use super::analysis::AnalyserMessage;
use super::explorer::ExplorerMessage;
use crate::app::action::{DeferredActions, StudyTab};
use crate::app::board::BoardGesture;
use crate::app::command::Command;
use crate::app::widgets::KeyPress;
use crate::play::{NavigationStep, StudyChange, StudyEdit};
use crate::record::{Annotation, ReadNotice, Record};
use crate::rules::{Color, Move, Rule, Symmetry};
use crate::session::JobMessage;
use crate::store::{GameCollection, SourceFile};

/// What a click on the board does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditTool {
    Move,
    Label,
    Stone(Color),
}

#[derive(Clone)]
pub enum Message {
    Board(BoardGesture),
    Wheel(mouse::ScrollDelta),
    Key(KeyPress),
    Play(Move),
    Go(NavigationStep),
    GoToPly(usize),
    SelectTab(StudyTab),
    Analyser(AnalyserMessage),
    Explorer(ExplorerMessage),
    /// Turns the board further by this.
    Turn(Symmetry),
    Merge(Box<Record>),
    CollectionSaved(GameCollection),
    /// Shows this many moves of a proof or a refutation.
    StepLine(usize),
    Reviewed(JobMessage<(), Annotation>),
    StopReviewing,
    RetryMistakes,
    ReviewAgain,
    Change(StudyChange),
    ChangeAssumption(ReadNotice),
    Tool(EditTool),
    Label(String),
    Comment(text_editor::Action),
    SetUpToMove(Color),
    SetUpRule(Rule),
    ClearSetUp,
    /// Keeps the moves, under another rule.
    ChangeRule(Rule),
    PlayFromHere,
    OtherGames,
    Command(Command),
    SaveThen(DeferredActions),
    /// A revision is in this file, and these actions have waited for that.
    Saved(u64, SourceFile, DeferredActions),
    StatusText(String),
    Shown(bool),
    OpponentWaiting,
    Close,
}

impl Message {
    pub fn edit(edit: StudyEdit) -> Self {
        Self::Change(StudyChange::Edit(edit))
    }
}
