//! The review tab: the chart, each side's accuracy, and the annotation of the last move.

use iced::widget::text::Wrapping;
use iced::widget::{column, container, row, space};
use iced::{Center, Element, Fill};

use super::chart;
use super::message::Message;
use super::review::{current_annotation, game_review, shown_grade};
use super::state::StudyScreen;
use crate::app::action::StudyTab;
use crate::app::widgets::{ButtonKind, Ui, ellipsize};
use crate::play::Study;
use crate::record::{Grade, Score};
use crate::rules::{Coded, Color};
use crate::text::{Localize, say};

pub(super) fn view(screen: &StudyScreen, ui: Ui) -> Element<'_, Message> {
    let (study, reviewer) = (&screen.study, &screen.reviewer);
    let (review, plies) = (game_review(study), reviewer.main_line.len());
    let here = study
        .is_on_main_line()
        .then(|| study.game().table().plies().min(plies));
    let below: Element<_> = if reviewer.is_complete(study) {
        let rows = Color::all().map(|color| accuracy_row(study, color, ui));
        let heading = ui.small(say!(ui, "accuracy")).size(12);
        let heading = heading.width(Fill).align_x(iced::Right);
        column![heading, column(rows).spacing(2)].into()
    } else {
        let (key, message) = match reviewer.is_active {
            true => ("stop", Message::StopReviewing),
            false => ("go-on", Message::SelectTab(StudyTab::Review)),
        };
        let done = review.annotations.len();
        let progress = column![
            ui.small(say!(ui, "reviewed", done = done, all = plies)),
            ui.progress_bar(done as f32 / plies as f32, 128.0),
        ];
        let button = ui.button(say!(ui, key), ButtonKind::Plain, message);
        let line = row![progress.spacing(4).width(Fill), button];
        line.align_y(Center).into()
    };
    let below = container(below).center_y(58).padding([0, 5]);
    let chart = chart::view(review, plies, here, ui);
    ui.card(column![chart, below]).padding(3).into()
}

fn accuracy_row<'a>(study: &Study, color: Color, ui: Ui) -> Element<'a, Message> {
    let review = game_review(study);
    let name = ui.language.player_name(&study.record().seats, color);
    let name = ui.body(ellipsize(&name, 12)).size(13);
    let count = |grade| {
        let own = review.annotations_of(color);
        let count = own
            .filter(|(_, annotation)| annotation.grade == grade)
            .count();
        let tally = row![ui.grade_icon(grade, 15.0), ui.small(count).width(14)];
        ui.with_tooltip(tally.spacing(2).align_y(Center), ui.name("grade", grade))
    };
    let accuracy = review.accuracy(color);
    let percent = accuracy.map_or("–".into(), |share| format!("{:.0}%", 100.0 * share));
    let percent = ui.body(percent).size(14).width(36).align_x(iced::Right);
    let line = row![
        ui.stone_icon(color, 13.0),
        name.wrapping(Wrapping::None).width(Fill),
        count(Grade::Mistake),
        count(Grade::Blunder),
        percent,
    ];
    line.spacing(5).align_y(Center).into()
}

pub(super) fn annotation_card(screen: &StudyScreen, ui: Ui) -> Element<'_, Message> {
    let (study, language) = (&screen.study, ui.language);
    let content = match (screen.reviewer.error(), current_annotation(study)) {
        (Some(error), _) => ui.error_with_retry(error, Message::SelectTab(StudyTab::Review)),
        (_, Some((position, annotation))) => {
            let (number, review) = (study.game().table().plies(), game_review(study));
            let grade = shown_grade(annotation);
            let heading = row![
                grade.map(|grade| ui.grade_icon(grade, 20.0)),
                ui.body(format!("{number}. {}", language.move_text(annotation.mv()))),
                space::horizontal(),
                grade.map(|grade| ui.body(ui.name("grade", grade))),
            ];
            let is_turning =
                screen.reviewer.is_complete(study) && review.turning_point() == Some(number - 1);
            let who = language.you_or_color(&study.record().seats, position.to_move());
            let text = language.explain_mistake(&position, annotation, &who);
            let text = text.unwrap_or_else(|| {
                let key = match annotation.played.score {
                    Score::Loss(_) => "lost-anyway",
                    Score::Draw => "still-drawn",
                    _ => "stands-at",
                };
                let color = ui.name("color", position.to_move());
                let score = annotation.played.score.localize(language);
                say!(ui, key, color = color, score = score)
            });
            let turning_point = ui.small(say!(ui, "turning-point"));
            column![
                heading.spacing(6).align_y(Center),
                is_turning.then(|| turning_point.color(ui.palette.warning)),
                ui.body(text).size(14),
            ]
        }
        (_, None) => {
            let key = match study.is_on_main_line() {
                _ if screen.reviewer.main_line.is_empty() => "nothing-to-review",
                true if study.game().table().plies() > 0 => "not-reviewed-yet",
                true => "review-explained",
                false => "only-the-main-line",
            };
            column![ui.small(say!(ui, key)).size(14)]
        }
    };
    let text = ui.scrollable(content.spacing(4).padding([0, 10]));
    let stepper = screen.reviewer.stepper.as_ref();
    let stepper = stepper.map(|line| container(line.view(ui, Message::StepLine)).padding([0, 8]));
    let card = ui.card(column![text.height(Fill), stepper].spacing(4));
    card.padding([8, 0]).width(Fill).height(Fill).into()
}
