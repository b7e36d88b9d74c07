//! What was assumed in reading a study's file, and the choices that change it.

use std::path::Path;

use iced::widget::{Column, row};
use iced::{Center, Element, Fill};

use super::message::Message;
use crate::app::action::{Action, Prompt};
use crate::app::command::Command;
use crate::app::widgets::{ButtonKind, Ui};
use crate::record::encoding::ENCODINGS;
use crate::record::{ReadNotice, Record};
use crate::rules::{Color, DrawBy, GameKind, Outcome, WinBy};
use crate::text::{Language, Localize, say};

pub fn view(record: &Record, ui: Ui) -> Option<Element<'static, Message>> {
    let line = |notice: &ReadNotice| {
        let text = ui.small(notice.localize(ui.language)).width(Fill);
        let is_fixed = matches!(
            notice,
            ReadNotice::PairsAsOffsets(_) | ReadNotice::PairsFromCorner(_)
        );
        let change = Message::ChangeAssumption(notice.clone());
        let change = (!is_fixed).then(|| ui.button(say!(ui, "change"), ButtonKind::Flat, change));
        row![text, change].align_y(Center).into()
    };
    let notices = &record.notices.0;
    (!notices.is_empty()).then(|| Column::with_children(notices.iter().map(line)).into())
}

pub fn choices(notice: &ReadNotice, file: Option<&Path>, language: Language) -> Option<Prompt> {
    let (title, commands): (_, Vec<_>) = if notice.is_about_rule() {
        let choice = |rule| (language.name("variant", rule), Command::SetRule(rule));
        ("rule", GameKind::Gomoku.rules().map(choice).collect())
    } else if notice.is_about_encoding() {
        let file = file?;
        let choice = |(encoding, _)| {
            (
                language.encoding_name(encoding),
                Command::OpenFileAs(file.into(), encoding),
            )
        };
        ("encoding-title", ENCODINGS.map(choice).into())
    } else {
        let win = |color| Outcome::Win(color, WinBy::Unknown);
        let results = [
            win(Color::Black),
            win(Color::White),
            Outcome::Draw(DrawBy::Unknown),
        ];
        let choice = |end: Outcome| {
            (
                say!(language, &["result", end.result_code()].join("-")),
                Command::SetResult(end),
            )
        };
        ("result-title", results.map(choice).into())
    };
    let choices = commands
        .into_iter()
        .map(|(label, command)| (label, vec![Action::Command(command)]));
    Some(Prompt::choice(
        say!(language, title),
        notice.localize(language),
        choices,
    ))
}
