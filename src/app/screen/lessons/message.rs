//! What can be done on the overview of the lessons.

use crate::app::command::Command;
use crate::coach::PathStep;
use crate::rules::GameKind;

#[derive(Clone)]
pub enum Message {
    ShowGame(GameKind),
    /// Opens the next step, or starts a game if all are done.
    GoOn,
    Open(&'static PathStep),
    DailyPuzzle,
    Puzzles,
    Command(Command),
    Scroll(f32),
    Shown,
    HistoryChanged,
    Close,
}
