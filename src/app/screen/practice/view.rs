//! The board and the status bar of an exercise.

use iced::Element;

use super::panel;
use super::state::{Message, PracticeScreen};
use crate::app::board::{self, BoardScene};
use crate::app::layer::AppContext;
use crate::app::widgets::StatusBarContent;
use crate::coach::{ExerciseState, HintLevel, LessonGoal, PuzzleTheme};
use crate::store::Settings;
use crate::text::Localize;

pub fn view<'a>(screen: &'a PracticeScreen, context: AppContext<'a>) -> Element<'a, Message> {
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
    ui.board_screen_layout(board, panel::view(screen, context), status)
}

fn scene(screen: &PracticeScreen, settings: &Settings) -> BoardScene {
    let mut scene = BoardScene {
        animation: screen.animation,
        selected: screen.input.selected,
        cursor: screen.input.cursor,
        ..BoardScene::from_game(screen.game.as_ref(), settings)
    };
    scene.turn_towards(screen.exercise.start_position().to_move());
    let state = screen.exercise.state();
    if *state != ExerciseState::AwaitingMove {
        scene.moves.clear();
    }
    // A cross would give the answer away where the task is to find a foul.
    let theme = screen.source.attempt().map(|attempt| attempt.puzzle.theme);
    match (screen.lesson_goal(), theme) {
        (Some(LessonGoal::Foul), _) | (_, Some(PuzzleTheme::Foul)) => scene.forbidden.clear(),
        (Some(_), _) if !screen.game.is_over() => {
            scene.forbidden = scene.position.forbidden_points()
        }
        _ => {}
    }
    let answer = screen.exercise.revealed_answer(HintLevel::Point);
    scene.hint = answer.map(|line| line.moves[0]);
    if let Some(explanation) = screen.refutation() {
        scene.add_explanation(explanation);
    }
    if let Some(line) = &screen.line {
        line.apply_to(&mut scene);
    }
    scene
}

#[cfg(test)]
mod tests {
    use super::super::source::ExerciseSource;
    use super::*;
    use crate::players::{ActivePuzzleAttempt, History, PuzzleChoice};
    use crate::record::PlayerName;
    use crate::rules::Rule;
    use crate::session::Outbox;

    #[test]
    fn a_foul_puzzle_hides_its_cross() {
        let (history, mut crosses) = (History::default(), 0);
        for seed in 0..10 {
            let choice = PuzzleChoice::Rated(Rule::Renju, Some(PuzzleTheme::Foul));
            let (player, rng) = (
                PlayerName::new("Lin").unwrap(),
                &mut fastrand::Rng::with_seed(seed),
            );
            let attempt = ActivePuzzleAttempt::new(history.puzzle_history(), player, choice, rng);
            let source = ExerciseSource::Puzzle(attempt.unwrap().into(), None);
            let screen = PracticeScreen::new(source, Outbox::new(drop));
            let settings = Settings::default();
            crosses += BoardScene::from_game(screen.game.as_ref(), &settings)
                .forbidden
                .len();
            assert_eq!(scene(&screen, &settings).forbidden, []);
        }
        assert!(crosses > 0);
    }
}
