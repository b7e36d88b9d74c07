//! The study screen's messages.

use std::path::PathBuf;

use iced::mouse;
use iced::widget::text_editor;

use crate::app::action::StudyPage;
use crate::app::board::Gesture;
use crate::app::command::Command;
use crate::app::look::Key;
use crate::coach::Outlook;
use crate::play::Step;
use crate::record::{Record, Remark};
use crate::rules::{Color, Move, Rule};
use crate::session::JobUpdate;

/// What a click on the board does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Move,
    Label,
    Stone(Color),
}

#[derive(Clone)]
pub enum Message {
    Board(Gesture),
    Wheel(mouse::ScrollDelta),
    Key(Key),
    Play(Move),
    Go(Step),
    GoToPly(usize),
    Page(StudyPage),
    Analysed(JobUpdate<(), Outlook>),
    RetryAnalysis,
    /// The pointer has come onto a line of the analysis, or has left it.
    Point(usize, bool),
    Reviewed(JobUpdate<(), Remark>),
    StopReviewing,
    TryAgain,
    Promote,
    Delete,
    Restore,
    Tool(Tool),
    Label(String),
    Comment(text_editor::Action),
    SetUpToMove(Color),
    SetUpRule(Rule),
    /// Keeps the moves, under another rule.
    JudgeBy(Rule),
    PlayFromHere,
    OtherGames,
    Command(Command),
    Saved(Box<Record>, PathBuf),
    Notice(String),
    Shown(bool),
    WantedInGame,
    DiscardChanges,
    Close,
}
