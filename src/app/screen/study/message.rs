//! The study screen's messages.

use iced::mouse;
use iced::widget::text_editor;

use crate::app::action::{DeferredActions, StudyTab};
use crate::app::board::BoardGesture;
use crate::app::command::Command;
use crate::app::widgets::KeyPress;
use crate::coach::AnalysisUpdate;
use crate::play::{NavigationStep, StudyChange, StudyEdit};
use crate::record::{Annotation, ReadNotice};
use crate::rules::{Color, Move, Rule};
use crate::session::JobMessage;
use crate::store::SourceFile;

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
    Analysed(JobMessage<(), AnalysisUpdate>),
    RetryAnalysis,
    /// The pointer has come onto a line of the analysis, or has left it.
    HoverLine(usize, bool),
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
