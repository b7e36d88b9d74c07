//! The engine's running opinion of the position on the board.

use iced::widget::text::Wrapping;
use iced::widget::{Column, center, column, container, mouse_area, row, space};
use iced::{Center, Element, Fill, FillPortion, border, color};

use super::message::Message;
use crate::app::board::CoachMarks;
use crate::app::layer::AppContext;
use crate::app::widgets::{ButtonKind, Ui, filled_box, thin_border};
use crate::coach::AnalysisUpdate;
use crate::record::{Score, ScoredLine};
use crate::rules::{Color, Position};
use crate::session::{Job, JobEvent, JobUpdate, Outbox};
use crate::text::{Localize, say};

const MAX_PV_MOVES: usize = 8;

/// Dropping it stops the engine.
pub(super) struct LiveAnalysis {
    pub position: Position,
    job: Job<(), AnalysisUpdate>,
    latest: AnalysisUpdate,
    /// The line under the pointer, by its place.
    pub hovered_line: Option<usize>,
}

impl LiveAnalysis {
    pub fn start(
        position: &Position,
        context: AppContext,
        outbox: Outbox<JobUpdate<(), AnalysisUpdate>>,
    ) -> Self {
        let job = context.engine.spawn_analysis(position.clone(), outbox);
        Self {
            position: position.clone(),
            job,
            latest: AnalysisUpdate::default(),
            hovered_line: None,
        }
    }

    pub fn handle_update(&mut self, update: JobUpdate<(), AnalysisUpdate>) {
        if let Some(JobEvent::Progress(outlook)) = self.job.receive(update) {
            self.latest = outlook;
        }
    }

    pub fn board_overlay(&self) -> CoachMarks {
        let lines = &self.latest.lines;
        let is_proved = |line: &&ScoredLine| {
            matches!(line.score, Score::Win(_)) && !self.position.rule().is_watermelon()
        };
        let shown = self
            .hovered_line
            .and_then(|place| lines.get(place))
            .or(lines.first().filter(is_proved));
        CoachMarks {
            sequence: shown.map(|line| line.moves.clone()).unwrap_or_default(),
            candidates: lines.clone(),
            ..CoachMarks::default()
        }
    }
}

pub(super) fn view<'a>(
    analysis: Option<&LiveAnalysis>,
    is_over: bool,
    look: Ui,
) -> Element<'a, Message> {
    let card = |content: Element<'a, Message>| {
        look.card(content)
            .padding(8)
            .width(Fill)
            .height(Fill)
            .into()
    };
    if let Some(error) = analysis.and_then(|analysis| analysis.job.error()) {
        return card(center(look.error_with_retry(error, Message::RetryAnalysis)).into());
    }
    let Some((analysis, best)) =
        analysis.and_then(|analysis| Some((analysis, analysis.latest.lines.first()?)))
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
        AnalysisUpdate {
            lines,
            depth,
            nodes_per_second: speed,
        },
        mover,
    ) = (&analysis.latest, analysis.position.to_move());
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
        .map(|(place, line)| line_row(place, line, mover, look));
    card(
        column![
            win_chance_bar(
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
fn win_chance_bar<'a>(black: f64, look: Ui) -> Element<'a, Message> {
    let percent = (100.0 * black).round() as u16;
    let part = |share: u16, tone| {
        (share > 0).then(|| {
            filled_box(space(), tone, border::rounded(3))
                .width(FillPortion(share))
                .height(12)
        })
    };
    let parts = row![
        part(percent, color!(0x24211d)),
        part(100 - percent, color!(0xf7f6f1))
    ];
    let bar = filled_box(parts, color!(0xf7f6f1), thin_border(color!(0x8f887c), 4.0))
        .padding(1)
        .width(Fill);
    let figure = |percent: u16| look.small(format!("{percent}%")).width(34).center();
    row![figure(percent), bar, figure(100 - percent)]
        .spacing(2)
        .align_y(Center)
        .into()
}

fn line_row<'a>(place: usize, line: &ScoredLine, mover: Color, look: Ui) -> Element<'a, Message> {
    let words: Vec<_> = line
        .moves
        .iter()
        .take(MAX_PV_MOVES)
        .map(|&mv| look.language.move_text(mv))
        .collect();
    let ink = if place == 0 {
        look.palette.accent
    } else {
        look.palette.text
    };
    let head = row![
        look.stone_icon(mover, 13.0),
        look.body(words[0].clone()).size(14).width(Fill),
        look.body(line.score.localize(look.language))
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
    mouse_area(look.tab_stop(look.mouse_button(face, ButtonKind::Flat, None), Some(play)))
        .on_enter(Message::HoverLine(place, true))
        .on_exit(Message::HoverLine(place, false))
        .into()
}
