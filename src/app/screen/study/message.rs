//! The study screen's messages.

use std::path::PathBuf;

use iced::mouse;
use iced::widget::text_editor;

use crate::app::action::StudyTab;
use crate::app::board::BoardGesture;
use crate::app::command::Command;
use crate::app::widgets::KeyPress;
use crate::coach::AnalysisUpdate;
use crate::play::NavigationStep;
use crate::record::{Annotation, Record};
use crate::rules::{Color, Move, Rule};
use crate::session::JobMessage;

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
    Reviewed(JobMessage<(), Annotation>),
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
