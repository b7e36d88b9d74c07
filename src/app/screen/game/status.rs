//! The status bar: whose turn it is, the last move, and any word on what was just tried.

use iced::Element;

use super::notice::GameNotice;
use super::state::{GameScreen, Message};
use crate::app::command::Command;
use crate::app::layer::AppContext;
use crate::app::widgets::StatusBar;
use crate::play::QueryKind;
use crate::text::{Localize, say};

pub fn view<'a>(screen: &'a GameScreen, context: AppContext) -> Element<'a, Message> {
    let (game, look, language) = (context.game, context.look, context.look.language);
    let table = game.table();
    let (side, state) = match table.outcome() {
        Some(outcome) => (
            outcome.winner(),
            language.result_headline(outcome, &game.seats()),
        ),
        None if game.opening().is_some() => (Some(game.side_to_act()), say!(look, "opening")),
        None => (Some(table.to_move()), language.turn_text(table.to_move())),
    };
    let is_warning = matches!(
        screen.notice,
        Some(GameNotice::BadMove(_) | GameNotice::RequestsCrossed)
    );
    let progress =
        look.tablebase_progress(&context.engine.tablebase, Message::Command(Command::Retry));
    let news = status_text(screen, context);
    look.status_bar(
        StatusBar {
            side,
            state,
            message: news,
            is_warning,
            typed: &screen.input.typed,
        },
        progress,
    )
}

fn status_text(screen: &GameScreen, context: AppContext) -> Option<String> {
    let AppContext {
        game, look, engine, ..
    } = context;
    let hint = game.hint().first().filter(|_| !screen.coach.hides_hint(context)).map(|line| {
        say!(look, "hint-is", move = line.moves[0].to_string(), score = line.score.localize(look.language))
    });
    let waiting = game
        .engine_query()
        .and_then(|question| match question.kind {
            QueryKind::Hint => Some(say!(look, "finding-a-hint")),
            QueryKind::Draw => Some(say!(look, "weighing-the-draw")),
            QueryKind::Move(_) | QueryKind::EngineMove(..) => Some(say!(
                look,
                "no-such-engine",
                name = engine.missing_program()?.as_str()
            )),
        });
    let notice = screen.notice.as_ref().map(|notice| notice.text(game, look));
    waiting
        .or(notice)
        .or(hint)
        .or_else(|| Some(look.name("danger", super::coach::current_danger(context)?.0)))
        .or_else(|| Some(game.table().last_move()?.localize(look.language)))
}
