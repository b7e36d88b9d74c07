//! The review's page: the chart, each side's accuracy, and the remark on the move.

use iced::widget::text::Wrapping;
use iced::widget::{column, container, row, space};
use iced::{Center, Element, Fill};

use super::chart;
use super::message::Message;
use super::review::{current_remark, review_report, shown_grade};
use super::state::StudyScreen;
use crate::app::action::StudyTab;
use crate::app::widgets::{ButtonKind, Ui, ellipsize};
use crate::play::Study;
use crate::record::{Grade, Score};
use crate::rules::{Coded, Color};
use crate::text::{Localize, say};

pub(super) fn view(screen: &StudyScreen, look: Ui) -> Element<'_, Message> {
    let (study, reviewer) = (&screen.study, &screen.reviewer);
    let (report, plies) = (review_report(study), reviewer.main_line.len());
    let here = study
        .is_on_main_line()
        .then(|| study.game().table().plies().min(plies));
    let below: Element<_> = if reviewer.is_complete(study) {
        let rows = Color::all().map(|color| accuracy_row(study, color, look));
        column(rows).spacing(2).into()
    } else {
        let (key, message) = match reviewer.is_active {
            true => ("stop", Message::StopReviewing),
            false => ("go-on", Message::SelectTab(StudyTab::Review)),
        };
        let done = report.annotations.len();
        let progress = column![
            look.small(say!(look, "reviewed", done = done, all = plies)),
            look.progress_bar(done as f32 / plies as f32, 128.0),
        ];
        let button = look.button(say!(look, key), ButtonKind::Plain, message);
        let line = row![progress.spacing(4).width(Fill), button];
        line.align_y(Center).into()
    };
    let below = container(below).center_y(42).padding([0, 5]);
    let chart = chart::view(report, plies, here, look);
    look.card(column![chart, below]).padding(3).into()
}

fn accuracy_row<'a>(study: &Study, color: Color, look: Ui) -> Element<'a, Message> {
    let report = review_report(study);
    let name = look.language.player_name(&study.original().seats, color);
    let name = look.body(ellipsize(&name, 10)).size(13);
    let count = |grade| {
        let own = report.annotations_of(color);
        let count = own.filter(|(_, remark)| remark.grade == grade).count();
        let tally = row![look.grade_icon(grade, 15.0), look.small(count).width(14)];
        look.with_tooltip(tally.spacing(2).align_y(Center), look.name("grade", grade))
    };
    let accuracy = report.accuracy(color);
    let percent = accuracy.map_or("–".into(), |share| format!("{:.0}%", 100.0 * share));
    let percent = look.body(percent).size(14).width(36).align_x(iced::Right);
    let line = row![
        look.stone_icon(color, 13.0),
        name.wrapping(Wrapping::None).width(Fill),
        count(Grade::Mistake),
        count(Grade::Blunder),
        look.with_tooltip(percent, say!(look, "accuracy")),
    ];
    line.spacing(5).align_y(Center).into()
}

/// What is said of the move that led here.
pub(super) fn remark_card(screen: &StudyScreen, look: Ui) -> Element<'_, Message> {
    let (study, language) = (&screen.study, look.language);
    let content = match (screen.reviewer.error(), current_remark(study)) {
        (Some(error), _) => look.error_with_retry(error, Message::SelectTab(StudyTab::Review)),
        (_, Some((position, remark))) => {
            let (number, report) = (study.game().table().plies(), review_report(study));
            let grade = shown_grade(remark);
            let heading = row![
                grade.map(|grade| look.grade_icon(grade, 20.0)),
                look.body(format!("{number}. {}", language.move_text(remark.mv()))),
                space::horizontal(),
                grade.map(|grade| look.body(look.name("grade", grade))),
            ];
            let is_turning =
                screen.reviewer.is_complete(study) && report.turning_point() == Some(number - 1);
            let who = language.you_or_color(&study.original().seats, position.to_move());
            let words = language.explain_mistake(&position, remark, &who);
            let words = words.unwrap_or_else(|| {
                let key = match remark.played.score {
                    Score::Loss(_) => "lost-anyway",
                    Score::Draw => "still-drawn",
                    _ => "stands-at",
                };
                let color = look.name("color", position.to_move());
                let score = remark.played.score.localize(language);
                say!(look, key, color = color, score = score)
            });
            let turning_point = look.small(say!(look, "turning-point"));
            column![
                heading.spacing(6).align_y(Center),
                is_turning.then(|| turning_point.color(look.palette.warning)),
                look.body(words).size(14),
            ]
        }
        (_, None) => {
            let key = match study.is_on_main_line() {
                _ if screen.reviewer.main_line.is_empty() => "nothing-to-review",
                true if study.game().table().plies() > 0 => "not-reviewed-yet",
                true => "review-explained",
                false => "only-the-main-line",
            };
            column![look.small(say!(look, key)).size(14)]
        }
    };
    let card = look.card(look.scrollable(content.spacing(4).padding([0, 10])));
    card.padding([8, 0]).width(Fill).height(Fill).into()
}
