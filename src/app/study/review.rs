//! The review of the main line: its making, and its page.

use iced::widget::text::Wrapping;
use iced::widget::{Column, column, container, row, space};
use iced::{Center, Element, Fill};

use super::{Message, Screen, chart};
use crate::app::board::Scene;
use crate::app::command::Command;
use crate::app::look::{Look, Weight, shortened};
use crate::coach::{Explanation, Report};
use crate::host::{Errand, Host};
use crate::play::Study;
use crate::record::Score;
use crate::record::{Grade, NodeId, Remark};
use crate::rules::{Coded, Color, Move, Position};
use crate::text::{Worded, say};

#[derive(Default)]
pub(super) struct Reviewer {
    /// Unless it was stopped, it goes on until every move has a remark.
    pub is_wanted: bool,
    work: Option<Work>,
    /// Of the main line, as far as the rules go.
    moves: Vec<Move>,
}

struct Work {
    errand: Errand<Remark>,
    /// Whoever is still on this node at the end is taken to the turning point.
    began_at: NodeId,
}

impl Reviewer {
    /// Returns whether some work has just ended, with remarks that are worth keeping.
    pub fn attend(&mut self, study: &mut Study, host: &mut Host) -> bool {
        let moves: Vec<_> = study.record().steps().map(|(_, mv)| mv).collect();
        if moves != self.moves {
            (self.moves, self.work) = (moves, None);
        }
        self.work
            .iter()
            .flat_map(|work| work.errand.results())
            .for_each(|remark| study.add_remark(remark));
        self.is_wanted &= !self.is_complete(study);
        if self.is_wanted {
            self.work.get_or_insert_with(|| Work {
                errand: host.review(study.record()),
                began_at: study.node(),
            });
            return false;
        }
        let ended = self.work.take();
        if ended
            .as_ref()
            .is_some_and(|work| work.began_at == study.node())
            && self.is_complete(study)
        {
            show_the_turning_point(study);
        }
        ended.is_some()
    }

    pub fn is_complete(&self, study: &Study) -> bool {
        study.review().len() >= self.moves.len()
    }
}

fn report(study: &Study) -> Report<'_> {
    Report {
        remarks: study.review(),
        first: study.origin().start.to_move(),
    }
}

pub(super) fn show_the_turning_point(study: &mut Study) {
    report(study)
        .turning_point()
        .inspect(|ply| study.go_to_ply(ply + 1));
}

/// The remark on the move that led here, with the position before that move.
fn current(study: &Study) -> Option<(Position, &Remark)> {
    let table = study.game().table();
    let ply = table
        .plies()
        .checked_sub(1)
        .filter(|_| study.is_on_the_main_line())?;
    let remark = study.review().get(ply)?;
    Some((study.game().record().steps().last()?.0, remark))
}

/// A move in a lost game is not blamed, but a tick or a star would praise it.
fn shown_grade(remark: &Remark) -> Option<Grade> {
    Some(remark.grade)
        .filter(|&grade| grade > Grade::Good || !matches!(remark.played.score, Score::Loss(_)))
}

impl Screen {
    /// Against the computer, only the person's moves do.
    fn matters(&self, ply: usize) -> bool {
        let (color, seats) = (report(&self.study).mover(ply), &self.study.origin().seats);
        seats[color].is_person() || !seats[!color].is_person()
    }

    /// The places of the mistakes that matter, and of the moves that made a bad game a lost one.
    pub fn mistakes(&self) -> Vec<usize> {
        let all = self.study.review().iter().enumerate();
        all.filter(|&(ply, remark)| {
            (remark.is_a_mistake() || remark.walks_into_a_loss()) && self.matters(ply)
        })
        .map(|(ply, _)| ply)
        .collect()
    }

    /// The number of the nearest mistake before this move, or after it.
    pub(super) fn mistake(&self, is_later: bool) -> Option<usize> {
        let (mut numbers, here) = (
            self.mistakes().into_iter().map(|ply| ply + 1),
            self.study.game().table().plies(),
        );
        if is_later {
            numbers.find(|&number| number > here)
        } else {
            numbers.rfind(|&number| number < here)
        }
    }

    /// The place of this move if it can be done better, or else of the first mistake.
    pub fn to_try_again(&self) -> Option<usize> {
        let here = current(&self.study)
            .filter(|(_, remark)| remark.grade >= Grade::Inaccuracy || remark.walks_into_a_loss());
        here.map(|_| self.study.game().table().plies() - 1)
            .filter(|&ply| self.matters(ply))
            .or(self.mistakes().first().copied())
    }

    pub(super) fn shows_the_move_before(&self) -> bool {
        let explained = |(position, remark): (Position, _)| {
            Explanation::of(&position, remark).is_some_and(|why| why.from == position)
        };
        current(&self.study).is_some_and(explained)
    }

    pub(super) fn illustrate(&self, scene: &mut Scene) {
        let Some((position, remark)) = current(&self.study) else {
            return;
        };
        scene.teaching.graded = shown_grade(remark).map(|grade| (remark.mv(), grade));
        scene.variations.clear();
        if let Some(explanation) = Explanation::of(&position, remark) {
            scene.explain(&explanation);
            let better = remark.best.moves[0];
            let is_hidden = explanation.sequence.iter().any(|mv| mv.to == better.to);
            scene.hint = Some(better).filter(|_| {
                !is_hidden && (better.from.is_none() || explanation.sequence.is_empty())
            });
        }
    }
}

pub(super) fn view(screen: &Screen, look: Look) -> Element<'_, Message> {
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
            false => ("go-on", Message::Command(Command::Review)),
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
pub(super) fn remark(screen: &Screen, look: Look) -> Element<'_, Message> {
    let (study, language) = (&screen.study, look.language);
    let content = match current(study) {
        Some((position, remark)) => {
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
        None => column![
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
