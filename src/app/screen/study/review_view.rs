//! The review's page: the chart, each side's accuracy, and the remark on the move.

use iced::widget::text::Wrapping;
use iced::widget::{Column, column, container, row, space};
use iced::{Center, Element, Fill};

use super::chart;
use super::message::Message;
use super::review::{current, report, shown_grade};
use super::state::StudyScreen;
use crate::app::action::StudyPage;
use crate::app::look::{Look, Weight, shortened};
use crate::play::Study;
use crate::record::{Grade, Score};
use crate::rules::{Coded, Color};
use crate::text::{Worded, say};

pub(super) fn view(screen: &StudyScreen, look: Look) -> Element<'_, Message> {
    let (study, reviewer) = (&screen.study, &screen.reviewer);
    let (report, plies) = (report(study), reviewer.moves.len());
    let here = study
        .is_on_the_main_line()
        .then(|| study.game().table().plies().min(plies));
    let below: Element<_> = if reviewer.is_complete(study) {
        Column::with_children(Color::all().map(|color| accuracy(study, color, look)))
            .spacing(2)
            .into()
    } else {
        let (key, message) = match reviewer.is_wanted {
            true => ("stop", Message::StopReviewing),
            false => ("go-on", Message::Page(StudyPage::Review)),
        };
        let done = report.remarks.len();
        let progress = column![
            look.small(say!(look, "reviewed", done = done, all = plies)),
            look.gauge(done as f32 / plies as f32, 128.0),
        ];
        row![
            progress.spacing(4).width(Fill),
            look.button(say!(look, key), Weight::Plain, message)
        ]
        .align_y(Center)
        .into()
    };
    let below = container(below).center_y(42).padding([0, 5]);
    look.card(column![chart::view(report, plies, here, look), below])
        .padding(3)
        .into()
}

fn accuracy<'a>(study: &Study, color: Color, look: Look) -> Element<'a, Message> {
    let report = report(study);
    let name = look
        .body(shortened(
            &look.language.player(&study.origin().seats, color),
            10,
        ))
        .size(13);
    let count = |grade| {
        let count = report
            .of_side(color)
            .filter(|(_, remark)| remark.grade == grade)
            .count();
        let tally = row![look.grade(grade, 15.0), look.small(count).width(14)]
            .spacing(2)
            .align_y(Center);
        look.labelled(tally, look.name("grade", grade))
    };
    let percent = report
        .accuracy(color)
        .map_or("–".into(), |share| format!("{:.0}%", 100.0 * share));
    row![
        look.stone(color, 13.0),
        name.wrapping(Wrapping::None).width(Fill),
        count(Grade::Mistake),
        count(Grade::Blunder),
        look.labelled(
            look.body(percent).size(14).width(36).align_x(iced::Right),
            say!(look, "accuracy")
        ),
    ]
    .spacing(5)
    .align_y(Center)
    .into()
}

/// What is said of the move that led here.
pub(super) fn remark(screen: &StudyScreen, look: Look) -> Element<'_, Message> {
    let (study, language) = (&screen.study, look.language);
    let content = match (screen.reviewer.error(), current(study)) {
        (Some(error), _) => look.failure(error, Message::Page(StudyPage::Review)),
        (_, Some((position, remark))) => {
            let (number, report) = (study.game().table().plies(), report(study));
            let grade = shown_grade(remark);
            let heading = row![
                grade.map(|grade| look.grade(grade, 20.0)),
                look.body(format!("{number}. {}", language.word(remark.mv()))),
                space::horizontal(),
                grade.map(|grade| look.body(look.name("grade", grade))),
            ];
            let is_turning =
                screen.reviewer.is_complete(study) && report.turning_point() == Some(number - 1);
            let who = language.addressee(&study.origin().seats, position.to_move());
            let words = language
                .criticism(&position, remark, &who)
                .unwrap_or_else(|| {
                    say!(
                        look,
                        match remark.played.score {
                            Score::Loss(_) => "lost-anyway",
                            Score::Draw => "still-drawn",
                            _ => "stands-at",
                        },
                        color = look.name("color", position.to_move()),
                        score = remark.played.score.words(language)
                    )
                });
            column![
                heading.spacing(6).align_y(Center),
                is_turning.then(|| look
                    .small(say!(look, "turning-point"))
                    .color(look.palette.warning)),
                look.body(words).size(14),
            ]
        }
        (_, None) => column![
            look.small(say!(
                look,
                match study.is_on_the_main_line() {
                    _ if screen.reviewer.moves.is_empty() => "nothing-to-review",
                    true if study.game().table().plies() > 0 => "not-reviewed-yet",
                    true => "review-explained",
                    false => "only-the-main-line",
                }
            ))
            .size(14)
        ],
    };
    look.card(look.scroller(content.spacing(4).padding([0, 10])))
        .padding([8, 0])
        .width(Fill)
        .height(Fill)
        .into()
}
