//! The board and the status bar of a study.

use iced::Element;
use iced::widget::{mouse_area, row};

use super::message::Message;
use super::state::{Notice, StudyScreen};
use super::{panel, review};
use crate::app::action::StudyPage;
use crate::app::board;
use crate::app::command::Command;
use crate::app::layer::Context;
use crate::app::look::Status;
use crate::play::Event;
use crate::text::{Worded, say};

pub fn view<'a>(screen: &'a StudyScreen, context: Context) -> Element<'a, Message> {
    let (mut scene, look) = (screen.scene(context.settings), context.look);
    if let Some(analysis) = &screen.analysis {
        scene.teaching = analysis.teaching();
        scene.numbers.retain(|_| scene.teaching.sequence.is_empty());
        scene.variations.clear();
    } else if screen.page == StudyPage::Review {
        review::illustrate(&screen.study, &mut scene);
    }
    let board = mouse_area(board::view(scene, look).map(Message::Board)).on_scroll(Message::Wheel);
    look.stage(board, panel::view(screen, look), status(screen, context))
}

fn status<'a>(screen: &StudyScreen, context: Context) -> Element<'a, Message> {
    let look = context.look;
    let (table, language) = (screen.study.game().table(), look.language);
    let (side, state) = language.standing(screen.study.game().as_ref());
    let last = table
        .last()
        .map(|played| format!("{}. {}", table.plies(), played.words(language)));
    let news = match &screen.notice {
        Some(Notice::Missed(miss)) => Some(miss.words(language)),
        Some(Notice::Impossible(bad)) => Some(bad.words(language)),
        Some(Notice::Told(words)) => Some(words.clone()),
        None if screen.study.can_restore() => Some(say!(
            look,
            "variation-deleted",
            keys = Command::Play(Event::Undo).shortcut().unwrap_or_default()
        )),
        None => last,
    };
    let is_warning = matches!(
        screen.notice,
        Some(Notice::Missed(_) | Notice::Impossible(_))
    );
    let opening = table
        .opening()
        .map(|opening| row![look.small(opening.words(language))]);
    look.status(
        Status {
            side,
            state,
            news,
            is_warning,
            typed: &screen.aim.typed,
        },
        context
            .engine
            .tablebase_for(screen.rule())
            .and_then(|loader| look.solving(&loader, Message::Command(Command::Retry)))
            .or(opening),
    )
}
