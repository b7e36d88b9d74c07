//! The engine's running opinion of the position on the board.

use iced::widget::text::Wrapping;
use iced::widget::{Column, center, column, container, mouse_area, row, space};
use iced::{Center, Element, Fill, FillPortion, border, color};

use super::message::Message;
use crate::app::board::Teaching;
use crate::app::layer::Context;
use crate::app::look::{Look, Weight, boxed, edge};
use crate::coach::Outlook;
use crate::record::{Line, Score};
use crate::rules::{Color, Position};
use crate::session::{Job, JobEvent, JobUpdate, Outbox};
use crate::text::{Worded, say};

const MOVES_LISTED: usize = 8;

/// Dropping it stops the engine.
pub(super) struct Analysis {
    pub position: Position,
    job: Job<(), Outlook>,
    outlook: Outlook,
    /// The line under the pointer, by its place.
    pub pointed: Option<usize>,
}

impl Analysis {
    pub fn start(
        position: &Position,
        context: Context,
        outbox: Outbox<JobUpdate<(), Outlook>>,
    ) -> Self {
        let job = context.engine.analyse(position.clone(), outbox);
        Self {
            position: position.clone(),
            job,
            outlook: Outlook::default(),
            pointed: None,
        }
    }

    pub fn receive(&mut self, update: JobUpdate<(), Outlook>) {
        if let Some(JobEvent::Progress(outlook)) = self.job.receive(update) {
            self.outlook = outlook;
        }
    }

    pub fn teaching(&self) -> Teaching {
        let lines = &self.outlook.lines;
        let is_proved = |line: &&Line| {
            matches!(line.score, Score::Win(_)) && !self.position.rule().is_watermelon()
        };
        let shown = self
            .pointed
            .and_then(|place| lines.get(place))
            .or(lines.first().filter(is_proved));
        Teaching {
            sequence: shown.map(|line| line.moves.clone()).unwrap_or_default(),
            candidates: lines.clone(),
            ..Teaching::default()
        }
    }
}

pub(super) fn view<'a>(
    analysis: Option<&Analysis>,
    is_over: bool,
    look: Look,
) -> Element<'a, Message> {
    let card = |content: Element<'a, Message>| {
        look.card(content)
            .padding(8)
            .width(Fill)
            .height(Fill)
            .into()
    };
    if let Some(error) = analysis.and_then(|analysis| analysis.job.error()) {
        return card(center(look.failure(error, Message::RetryAnalysis)).into());
    }
    let Some((analysis, best)) =
        analysis.and_then(|analysis| Some((analysis, analysis.outlook.lines.first()?)))
    else {
        let words = look.small(say!(
            look,
            if is_over {
                "nothing-to-analyse"
            } else {
                "thinking"
            }
        ));
        return card(container(words.center()).center(Fill).into());
    };
    let (
        Outlook {
            lines,
            depth,
            speed,
        },
        mover,
    ) = (&analysis.outlook, analysis.position.to_move());
    let chance = best.score.win_chance();
    let effort = match speed {
        Some(speed) => say!(
            look,
            "depth-and-speed",
            depth = *depth,
            speed = speed / 1_000
        ),
        None => say!(look, "from-the-table"),
    };
    let lines = lines
        .iter()
        .enumerate()
        .map(|(place, line)| entry(place, line, mover, look));
    card(
        column![
            bar(
                if mover == Color::Black {
                    chance
                } else {
                    1.0 - chance
                },
                look
            ),
            Column::with_children(lines),
            space::vertical(),
            look.small(effort).size(12).width(Fill).center(),
        ]
        .spacing(4)
        .into(),
    )
}

/// Black's share from the left.
fn bar<'a>(black: f64, look: Look) -> Element<'a, Message> {
    let percent = (100.0 * black).round() as u16;
    let part = |share: u16, tone| {
        (share > 0).then(|| {
            boxed(space(), tone, border::rounded(3))
                .width(FillPortion(share))
                .height(12)
        })
    };
    let parts = row![
        part(percent, color!(0x24211d)),
        part(100 - percent, color!(0xf7f6f1))
    ];
    let bar = boxed(parts, color!(0xf7f6f1), edge(color!(0x8f887c), 4.0))
        .padding(1)
        .width(Fill);
    let figure = |percent: u16| look.small(format!("{percent}%")).width(34).center();
    row![figure(percent), bar, figure(100 - percent)]
        .spacing(2)
        .align_y(Center)
        .into()
}

fn entry<'a>(place: usize, line: &Line, mover: Color, look: Look) -> Element<'a, Message> {
    let words: Vec<_> = line
        .moves
        .iter()
        .take(MOVES_LISTED)
        .map(|&mv| look.language.word(mv))
        .collect();
    let ink = if place == 0 {
        look.palette.accent
    } else {
        look.palette.ink
    };
    let head = row![
        look.stone(mover, 13.0),
        look.body(words[0].clone()).size(14).width(Fill),
        look.body(line.score.words(look.language))
            .size(14)
            .color(ink),
    ];
    let rest = container(
        look.small(words[1..].join(" "))
            .size(12)
            .wrapping(Wrapping::None),
    )
    .width(Fill)
    .clip(true);
    let face = container(column![head.spacing(6).align_y(Center), rest]).padding([2, 6]);
    let play = Message::Play(line.moves[0]);
    mouse_area(look.stop(look.pad(face, Weight::Quiet, None), Some(play)))
        .on_enter(Message::Point(place, true))
        .on_exit(Message::Point(place, false))
        .into()
}
