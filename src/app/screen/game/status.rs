//! The status bar: whose turn it is, the last move, and any word on what was just tried.

use iced::Element;

use super::notice::Notice;
use super::state::{GameScreen, Message};
use crate::app::command::Command;
use crate::app::layer::Context;
use crate::app::look::Status;
use crate::play::Topic;
use crate::text::{Worded, say};

pub fn view<'a>(screen: &'a GameScreen, context: Context) -> Element<'a, Message> {
    let (game, look, language) = (context.game, context.look, context.look.language);
    let table = game.table();
    let (side, state) = match table.outcome() {
        Some(outcome) => (outcome.winner(), language.headline(outcome, &game.seats())),
        None if game.opening().is_some() => (Some(game.turn()), say!(look, "opening")),
        None => (Some(table.to_move()), language.turn(table.to_move())),
    };
    let is_warning = matches!(screen.notice, Some(Notice::Missed(_) | Notice::Crossed));
    let progress = look.solving(&context.engine.tablebase, Message::Command(Command::Retry));
    let news = news(screen, context);
    look.status(
        Status {
            side,
            state,
            news,
            is_warning,
            typed: &screen.aim.typed,
        },
        progress,
    )
}

fn news(screen: &GameScreen, context: Context) -> Option<String> {
    let Context {
        game, look, engine, ..
    } = context;
    let hint = game.hint().first().filter(|_| !screen.coach.hides_the_hint(context)).map(|line| {
        say!(look, "hint-is", move = line.moves[0].to_string(), score = line.score.words(look.language))
    });
    let waiting = game.question().and_then(|question| match question.topic {
        Topic::Hint => Some(say!(look, "finding-a-hint")),
        Topic::Draw => Some(say!(look, "weighing-the-draw")),
        Topic::Move(_) | Topic::EngineMove(..) => Some(say!(
            look,
            "no-such-engine",
            name = engine.missing_program()?.as_str()
        )),
    });
    let notice = screen
        .notice
        .as_ref()
        .map(|notice| notice.words(game, look));
    waiting
        .or(notice)
        .or(hint)
        .or_else(|| Some(look.name("danger", super::coach::danger(context)?.0)))
        .or_else(|| Some(game.table().last()?.words(look.language)))
}
