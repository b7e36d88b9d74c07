//! The board and the status bar of a study.

use iced::Element;
use iced::widget::{mouse_area, row};

use super::message::Message;
use super::panel;
use super::state::{StudyNotice, StudyScreen};
use crate::app::action::StudyTab;
use crate::app::board;
use crate::app::command::Command;
use crate::app::layer::AppContext;
use crate::app::widgets::StatusBarContent;
use crate::play::Event;
use crate::record::OpeningEventKind;
use crate::text::{Localize, say};

pub fn view<'a>(screen: &'a StudyScreen, context: AppContext<'a>) -> Element<'a, Message> {
    let (mut scene, ui) = (screen.scene(context.settings), context.ui);
    match (&screen.analyser.live, screen.tab) {
        (Some(analysis), _) => analysis.annotate_scene(&mut scene),
        (_, StudyTab::Review) => screen.reviewer.annotate_scene(&mut scene),
        (_, StudyTab::Explorer) => screen.explorer.annotate_scene(&mut scene),
        _ => {}
    }
    for event in panel::opening_events(&screen.study) {
        if let OpeningEventKind::Offers(moves) = event.kind {
            scene.offers = moves.iter().filter_map(|mv| mv.target()).collect();
        }
    }
    let board = mouse_area(board::view(scene, ui).map(Message::Board)).on_scroll(Message::Wheel);
    let status = status_bar(screen, context);
    ui.wide_board_screen_layout(board, panel::view(screen, context), status)
}

fn status_bar<'a>(screen: &StudyScreen, context: AppContext) -> Element<'a, Message> {
    let ui = context.ui;
    let (table, language) = (screen.study.game().table(), ui.language);
    let (side, state) = language.game_status(screen.study.game().as_ref());
    let (message, is_warning) = match &screen.notice {
        Some(StudyNotice::BadMove(error)) => (Some(error.localize(language)), true),
        Some(StudyNotice::BadEdit(error)) => (Some(error.localize(language)), true),
        Some(StudyNotice::Text(text)) => (Some(text.clone()), false),
        Some(StudyNotice::Deleted) => {
            let keys = Command::Play(Event::Undo).shortcut_label();
            let text = say!(ui, "variation-deleted", keys = keys.unwrap_or_default());
            (Some(text), false)
        }
        None => {
            let last = table.last_move().map(|played| played.localize(language));
            (last.map(|last| format!("{}. {last}", table.plies())), false)
        }
    };
    let status = StatusBarContent {
        side,
        state,
        message,
        is_warning,
        typed: &screen.input.typed,
    };
    let tablebase = context.engine.tablebase_loader_for(screen.rule());
    let retry = Message::Command(Command::Retry);
    let progress = tablebase.and_then(|loader| ui.tablebase_progress(&loader, retry));
    let opening = || Some(row![ui.small(table.named_opening()?.localize(language))]);
    ui.status_bar(status, progress.or_else(opening))
}
