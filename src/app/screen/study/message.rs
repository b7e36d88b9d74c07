//! The study screen's messages.

use std::path::PathBuf;

use iced::mouse;
use iced::widget::text_editor;

use crate::app::action::StudyTab;
use crate::app::board::BoardGesture;
use crate::app::command::Command;
use crate::app::widgets::KeyPress;
use crate::coach::AnalysisUpdate;
use crate::play::StudyStep;
use crate::record::{Annotation, Record};
use crate::rules::{Color, Move, Rule};
use crate::session::JobUpdate;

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
    Go(StudyStep),
    GoToPly(usize),
    SelectTab(StudyTab),
    Analysed(JobUpdate<(), AnalysisUpdate>),
    RetryAnalysis,
    /// The pointer has come onto a line of the analysis, or has left it.
    HoverLine(usize, bool),
    Reviewed(JobUpdate<(), Annotation>),
    StopReviewing,
    RetryMistakes,
    Promote,
    Delete,
    UndoDelete,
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
    Saved(Box<Record>, PathBuf),
    StatusText(String),
    Shown(bool),
    OpponentWaiting,
    DiscardChanges,
    Close,
}
