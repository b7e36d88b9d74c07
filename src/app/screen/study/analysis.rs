//! The engine's live analysis of the position on the board.

use iced::widget::text::Wrapping;
use iced::widget::{center, column, container, mouse_area, row, space};
use iced::{Center, Element, Fill, FillPortion, border, color};

use super::message::Message;
use crate::app::board::{BoardScene, CoachMarks, LineStepper};
use crate::app::layer::AppContext;
use crate::app::widgets::{ButtonKind, Ui, filled_container, thin_border};
use crate::coach::AnalysisUpdate;
use crate::record::{Score, ScoredLine};
use crate::rules::{Color, Position};
use crate::session::{Job, JobEvent, JobMessage, Outbox};
use crate::text::{Localize, say};

const MAX_PV_MOVES: usize = 8;

/// Dropping it stops the engine.
pub(super) struct LiveAnalysis {
    pub position: Position,
    job: Job<(), AnalysisUpdate>,
    latest: AnalysisUpdate,
    pub hovered_line: Option<usize>,
    /// The best line, if it is a proof.
    pub proof: Option<LineStepper>,
}

impl LiveAnalysis {
    pub fn start(
        position: &Position,
        context: AppContext,
        outbox: Outbox<JobMessage<(), AnalysisUpdate>>,
    ) -> Self {
        let job = context.engine.spawn_analysis(position.clone(), outbox);
        Self {
            position: position.clone(),
            job,
            latest: AnalysisUpdate::default(),
            hovered_line: None,
            proof: None,
        }
    }

    pub fn handle_update(&mut self, update: JobMessage<(), AnalysisUpdate>) {
        if let Some(JobEvent::Progress(update)) = self.job.receive(update) {
            self.latest = update;
            self.follow_best_line();
        }
    }

    /// A proof that the user is stepping through stays, even if the search finds another.
    fn follow_best_line(&mut self) {
        if self.is_stepping() {
            return;
        }
        let is_proof = |line: &&ScoredLine| matches!(line.score, Score::Win(_) | Score::Loss(_));
        let proof = self.latest.lines.first().filter(is_proof);
        self.proof = proof.and_then(|line| LineStepper::new(&self.position, &line.moves));
        if let Some(proof) = &mut self.proof {
            proof.show(0);
        }
    }

    fn is_stepping(&self) -> bool {
        let shown = self.proof.as_ref().map(LineStepper::shown_moves);
        shown.is_some_and(|moves| !moves.is_empty())
    }

    pub fn annotate_scene(&self, scene: &mut BoardScene) {
        let lines = &self.latest.lines;
        scene.variations.clear();
        scene.coach.candidates.clone_from(lines);
        if let Some(line) = self.hovered_line.and_then(|index| lines.get(index)) {
            scene.coach.sequence = CoachMarks::preview(line).into();
            scene.numbers.clear();
        } else if let Some(proof) = &self.proof {
            proof.apply_to(scene);
        }
    }
}

pub(super) fn view<'a>(
    analysis: Option<&LiveAnalysis>,
    is_over: bool,
    ui: Ui,
) -> Element<'a, Message> {
    let note = |key| center(ui.small(say!(ui, key)).center()).into();
    let content: Element<_> = match (analysis, analysis.and_then(|analysis| analysis.job.error())) {
        (_, Some(error)) => center(ui.error_with_retry(error, Message::RetryAnalysis)).into(),
        (Some(analysis), _) if !analysis.latest.lines.is_empty() => results_view(analysis, ui),
        _ if is_over => note("nothing-to-analyse"),
        _ => note("thinking"),
    };
    ui.card(content).padding(8).width(Fill).height(Fill).into()
}

/// The analysis must have at least one line.
fn results_view<'a>(analysis: &LiveAnalysis, ui: Ui) -> Element<'a, Message> {
    let (latest, mover) = (&analysis.latest, analysis.position.to_move());
    let black_chance = match mover {
        Color::Black => latest.lines[0].score.win_chance(),
        Color::White => 1.0 - latest.lines[0].score.win_chance(),
    };
    let statistics = match latest.nodes_per_second.map(|nodes| nodes / 1_000) {
        Some(speed) => say!(ui, "depth-and-speed", depth = latest.depth, speed = speed),
        None => say!(ui, "from-the-table"),
    };
    let lines = latest.lines.iter().enumerate();
    let summary = match &analysis.proof {
        Some(proof) => proof.view(ui, Message::StepLine),
        None => win_chance_bar(black_chance, ui),
    };
    let content = column![
        summary,
        column(lines.map(|(index, line)| pv_row(index, line, mover, ui))),
        space::vertical(),
        ui.small(statistics).size(12).width(Fill).center(),
    ];
    content.spacing(4).into()
}

/// Black's part is on the left.
fn win_chance_bar<'a>(black_chance: f64, ui: Ui) -> Element<'a, Message> {
    let percent = (100.0 * black_chance).round() as u16;
    let part = |share: u16, color| {
        let part = filled_container(space(), color, border::rounded(3)).height(12);
        (share > 0).then(|| part.width(FillPortion(share)))
    };
    let (black, white) = (color!(0x24211d), color!(0xf7f6f1));
    let parts = row![part(percent, black), part(100 - percent, white)];
    let bar = filled_container(parts, white, thin_border(color!(0x8f887c), 4.0)).padding(1);
    let label = |percent: u16| ui.small(format!("{percent}%")).width(34).center();
    let line = row![label(percent), bar.width(Fill), label(100 - percent)];
    line.spacing(2).align_y(Center).into()
}

fn pv_row<'a>(index: usize, line: &ScoredLine, mover: Color, ui: Ui) -> Element<'a, Message> {
    let (p, moves) = (ui.palette, line.moves.iter().take(MAX_PV_MOVES));
    let moves: Vec<_> = moves.map(|&mv| ui.language.move_text(mv)).collect();
    let score = ui.body(line.score.localize(ui.language)).size(14);
    let head = row![
        ui.stone_icon(mover, 13.0),
        ui.body(moves[0].clone()).size(14).width(Fill),
        score.color(if index == 0 { p.accent } else { p.text }),
    ];
    let rest = ui
        .small(moves[1..].join(" "))
        .size(12)
        .wrapping(Wrapping::None);
    let rest = container(rest).width(Fill).clip(true);
    let content = container(column![head.spacing(6).align_y(Center), rest]).padding([2, 6]);
    let play = Message::Play(line.moves[0]);
    mouse_area(ui.with_tab_stop(
        ui.unfocusable_button(content, ButtonKind::Flat, None),
        Some(play),
    ))
    .on_enter(Message::HoverLine(index, true))
    .on_exit(Message::HoverLine(index, false))
    .into()
}
