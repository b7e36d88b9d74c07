//! The board and the status bar of a study.

use iced::Element;
use iced::widget::{mouse_area, row};

use super::message::Message;
use super::state::{StudyNotice, StudyScreen};
use super::{panel, review};
use crate::app::action::StudyTab;
use crate::app::board;
use crate::app::command::Command;
use crate::app::layer::AppContext;
use crate::app::widgets::StatusBar;
use crate::play::Event;
use crate::text::{Localize, say};

pub fn view<'a>(screen: &'a StudyScreen, context: AppContext) -> Element<'a, Message> {
    let (mut scene, look) = (screen.scene(context.settings), context.look);
    if let Some(analysis) = &screen.analysis {
        scene.coach = analysis.board_overlay();
        scene.numbers.retain(|_| scene.coach.sequence.is_empty());
        scene.variations.clear();
    } else if screen.tab == StudyTab::Review {
        review::annotate_scene(&screen.study, &mut scene);
    }
    let board = mouse_area(board::view(scene, look).map(Message::Board)).on_scroll(Message::Wheel);
    look.board_screen(
        board,
        panel::view(screen, look),
        status_bar(screen, context),
    )
}

fn status_bar<'a>(screen: &StudyScreen, context: AppContext) -> Element<'a, Message> {
    let look = context.look;
    let (table, language) = (screen.study.game().table(), look.language);
    let (side, state) = language.game_status(screen.study.game().as_ref());
    let last = table
        .last_move()
        .map(|played| format!("{}. {}", table.plies(), played.localize(language)));
    let news = match &screen.notice {
        Some(StudyNotice::BadMove(miss)) => Some(miss.localize(language)),
        Some(StudyNotice::BadSetup(bad)) => Some(bad.localize(language)),
        Some(StudyNotice::Text(words)) => Some(words.clone()),
        None if screen.study.can_restore() => Some(say!(
            look,
            "variation-deleted",
            keys = Command::Play(Event::Undo)
                .shortcut_label()
                .unwrap_or_default()
        )),
        None => last,
    };
    let is_warning = matches!(
        screen.notice,
        Some(StudyNotice::BadMove(_) | StudyNotice::BadSetup(_))
    );
    let opening = table
        .named_opening()
        .map(|opening| row![look.small(opening.localize(language))]);
    look.status_bar(
        StatusBar {
            side,
            state,
            message: news,
            is_warning,
            typed: &screen.input.typed,
        },
        context
            .engine
            .tablebase_for(screen.rule())
            .and_then(|loader| look.tablebase_progress(&loader, Message::Command(Command::Retry)))
            .or(opening),
    )
}
