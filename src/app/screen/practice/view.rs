//! The board and the status bar of an exercise.

use iced::Element;

use super::panel;
use super::state::{ExerciseSource, Message, PracticeScreen};
use crate::app::board::{self, BoardScene};
use crate::app::layer::AppContext;
use crate::app::widgets::StatusBarContent;
use crate::coach::{ExerciseState, HintLevel};
use crate::store::Settings;
use crate::text::Localize;

pub fn view<'a>(screen: &'a PracticeScreen, context: AppContext) -> Element<'a, Message> {
    let (ui, language) = (context.ui, context.ui.language);
    let board = board::view(scene(screen, context.settings), ui).map(Message::Board);
    let (side, state) = language.game_status(screen.game.as_ref());
    let message = match &screen.input_error {
        Some(error) => Some(error.localize(language)),
        None => screen
            .game
            .board
            .last_move()
            .map(|played| played.localize(language)),
    };
    let status = StatusBarContent {
        side,
        state,
        message,
        is_warning: screen.input_error.is_some(),
        typed: &screen.input.typed,
    };
    let tablebase = context.engine.tablebase_loader_for(screen.rule());
    let solving =
        tablebase.and_then(|loader| ui.tablebase_progress(&loader, Message::RetryTablebase));
    let status = ui.status_bar(status, solving);
    ui.board_screen_layout(board, panel::view(screen, ui), status)
}

fn scene(screen: &PracticeScreen, settings: &Settings) -> BoardScene {
    let mut scene = BoardScene {
        animation: screen.animation,
        selected: screen.input.selected,
        cursor: screen.input.cursor,
        ..BoardScene::from_game(screen.game.as_ref(), settings)
    };
    let state = screen.exercise.state();
    if *state != ExerciseState::AwaitingMove {
        scene.moves.clear();
    }
    if matches!(screen.source, ExerciseSource::Lesson(_)) && !screen.game.is_over() {
        scene.forbidden = scene.position.forbidden_points();
    }
    let answer = |level| screen.exercise.revealed_answer(level);
    match (answer(HintLevel::Solution), state) {
        (Some(line), _) => (scene.coach.sequence, scene.numbers) = (line.moves.clone(), Vec::new()),
        (_, ExerciseState::Wrong(_, Some(explanation))) => scene.add_explanation(explanation),
        _ => scene.hint = answer(HintLevel::Point).map(|line| line.moves[0]),
    }
    scene
}
