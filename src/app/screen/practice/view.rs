//! The board and the status bar of an exercise.

use iced::Element;

use super::panel;
use super::state::{Message, PracticeScreen, Source};
use crate::app::board::{self, Scene};
use crate::app::layer::Context;
use crate::app::look::Status;
use crate::coach::{Help, Stage};
use crate::store::Settings;
use crate::text::Worded;

pub fn view<'a>(screen: &'a PracticeScreen, context: Context) -> Element<'a, Message> {
    let (look, language) = (context.look, context.look.language);
    let board = board::view(scene(screen, context.settings), look).map(Message::Board);
    let (side, state) = language.standing(screen.game.as_ref());
    let miss = screen.miss.as_ref().map(|miss| miss.words(language));
    let is_warning = miss.is_some();
    let news = miss.or_else(|| Some(screen.game.board.last()?.words(language)));
    let status = Status {
        side,
        state,
        news,
        is_warning,
        typed: &screen.aim.typed,
    };
    let tablebase = context.engine.tablebase_for(screen.rule());
    let solving = tablebase.and_then(|loader| look.solving(&loader, Message::RetryTablebase));
    look.stage(
        board,
        panel::view(screen, look),
        look.status(status, solving),
    )
}

fn scene(screen: &PracticeScreen, settings: &Settings) -> Scene {
    let mut scene = Scene {
        motion: screen.motion,
        held: screen.aim.held,
        cursor: screen.aim.cursor,
        ..Scene::of_game(screen.game.as_ref(), settings)
    };
    scene
        .moves
        .retain(|_| *screen.exercise.stage() == Stage::Asking);
    if matches!(screen.source, Source::Lesson(_)) && !screen.game.is_over() {
        scene.forbidden = scene.position.forbidden();
    }
    match (
        screen.exercise.given(Help::Solution),
        screen.exercise.stage(),
    ) {
        (Some(line), _) => {
            (scene.teaching.sequence, scene.numbers) = (line.moves.clone(), Vec::new())
        }
        (_, Stage::Wrong(_, Some(explanation))) => scene.explain(explanation),
        _ => scene.hint = screen.exercise.given(Help::Point).map(|line| line.moves[0]),
    }
    scene
}
