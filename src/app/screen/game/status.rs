//! The status bar: whose turn it is, and the last move, a hint or a notice.

use iced::Element;

use super::notice::GameNotice;
use super::state::{GameScreen, Message};
use crate::app::command::Command;
use crate::app::layer::AppContext;
use crate::app::widgets::{StatusBarContent, ellipsize};
use crate::play::QueryKind;
use crate::record::Score;
use crate::text::{Localize, say};

pub fn view<'a>(screen: &'a GameScreen, context: AppContext) -> Element<'a, Message> {
    let (game, ui, language) = (context.game, context.ui, context.ui.language);
    let (table, seats) = (game.table(), game.seats());
    let (side, state) = match table.outcome() {
        Some(outcome) => (outcome.winner(), language.result_headline(outcome, &seats)),
        None if game.opening_in_progress().is_some() => {
            (Some(game.side_to_act()), say!(ui, "opening"))
        }
        None => {
            let name = ellipsize(&language.player_name(&seats, table.to_move()), 24);
            (Some(table.to_move()), say!(ui, "turn-of", name))
        }
    };
    let is_warning = matches!(
        screen.notice,
        Some(GameNotice::BadMove(_) | GameNotice::RequestsCrossed)
    );
    let status = StatusBarContent {
        side,
        state,
        message: status_text(screen, context),
        is_warning,
        typed: &screen.input.typed,
    };
    let retry = Message::Command(Command::Retry);
    let progress = ui.tablebase_progress(&context.engine.tablebase, retry);
    ui.status_bar(status, progress)
}

fn status_text(screen: &GameScreen, context: AppContext) -> Option<String> {
    let (game, language) = (context.game, context.ui.language);
    let waiting = game.engine_query().and_then(|query| match query.kind {
        QueryKind::Hint => Some(say!(language, "finding-a-hint")),
        QueryKind::Draw => Some(say!(language, "considering-draw")),
        QueryKind::Move(_) | QueryKind::EngineMove(..) => {
            let name = context.engine.missing_engine_name()?;
            Some(say!(language, "no-such-engine", name = name.as_str()))
        }
    });
    let is_hidden = screen.coach.hides_hint(context);
    let hint = game
        .hint_lines()
        .first()
        .filter(|_| !is_hidden)
        .map(|line| {
            let mv = language.move_text(line.moves[0]);
            match line.score {
                Score::Chance(_) => say!(language, "hint-move", move = mv),
                proved => say!(language, "hint-is", move = mv, score = proved.localize(language)),
            }
        });
    waiting
        .or_else(|| screen.is_paused.then(|| say!(language, "paused")))
        .or_else(|| Some(screen.notice.as_ref()?.text(game, language)))
        .or(hint)
        .or_else(|| Some(language.name("danger", super::coach::current_threat_warning(context)?.0)))
        .or_else(|| Some(game.table().last_move()?.localize(language)))
}
