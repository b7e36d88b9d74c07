//! The analysis card: its options, the winning chance, and the lines.

use iced::widget::text::Wrapping;
use iced::widget::{Column, center, column, container, mouse_area, row, space};
use iced::{Center, Element, Fill, FillPortion, Right, border, color};

use super::analysis::{Analyser, AnalyserMessage, AnalysisMode, LiveAnalysis, MAX_LINES};
use super::message::Message;
use crate::app::layer::AppContext;
use crate::app::paint::Icon;
use crate::app::widgets::{ButtonKind, Ui, ellipsize, filled_container, thin_border};
use crate::coach::MIN_PLAYABLE_FIFTH;
use crate::record::{Score, ScoredLine};
use crate::rules::Color;
use crate::session::AnalysisStatus;
use crate::text::{Localize, say};

const MAX_PV_MOVES: usize = 12;
/// The board has the verdicts on the rest.
const MAX_ROWS: usize = 40;

pub(super) fn view<'a>(
    analyser: &'a Analyser,
    is_over: bool,
    context: AppContext<'a>,
) -> Element<'a, Message> {
    let ui = context.ui;
    let note = |key| center(ui.small(say!(ui, key)).center()).into();
    let retry = Message::Analyser(AnalyserMessage::Retry);
    let Some(live) = &analyser.live else {
        // The analysis also rests while a dialog is open.
        let content = if is_over {
            note("nothing-to-analyse")
        } else {
            center(space()).into()
        };
        return ui.card::<Message>(content).padding(8).into();
    };
    let deepening = analyser.deepening.as_ref();
    let crash = live.job.error().or(deepening.and_then(|it| it.job.error()));
    let results: Element<_> = match (
        crash,
        live.engine_error.as_ref().zip(analyser.engine.as_ref()),
    ) {
        (Some(error), _) => center(ui.error_with_retry(error, retry)).into(),
        (_, Some((error, name))) => {
            let cause = ui
                .small(ui.language.engine_error(name, error))
                .color(ui.palette.warning)
                .center();
            center(
                column![cause, ui.plain_button("retry", retry)]
                    .spacing(8)
                    .align_x(Center),
            )
            .into()
        }
        _ if live.lines.is_empty() => note(if deepening.is_some() {
            "not-deepened"
        } else {
            "thinking"
        }),
        _ => {
            let rows = live.lines.iter().take(MAX_ROWS).enumerate();
            let rows =
                Column::with_children(rows.map(|(index, line)| line_row(index, line, live, ui)));
            column![
                summary(live, ui),
                ui.scrollable(rows).spacing(0).height(Fill)
            ]
            .spacing(4)
            .into()
        }
    };
    let status = ui
        .small(status_text(analyser, live, ui))
        .size(12)
        .width(Fill)
        .center();
    let content = column![
        options(analyser, live, context).map(Message::Analyser),
        results,
        status
    ];
    ui.card(content.spacing(4))
        .padding(6)
        .width(Fill)
        .height(Fill)
        .into()
}

fn options<'a>(
    analyser: &Analyser,
    live: &LiveAnalysis,
    context: AppContext,
) -> Element<'a, AnalyserMessage> {
    let ui = context.ui;
    let modes = [
        (AnalysisMode::BestLines, "best-lines"),
        (AnalysisMode::EveryDefence, "every-defence"),
        (AnalysisMode::FifthMoves, "fifth-moves"),
    ];
    let modes = modes
        .into_iter()
        .filter(|(mode, _)| mode.fits(&live.position));
    let modes = ui.segmented_control(
        modes.map(|(mode, key)| (mode, say!(ui, key))),
        live.mode,
        AnalyserMessage::Mode,
    );
    let (count, is_gomoku) = (analyser.line_count, live.position.size().is_some());
    let steps =
        [count - 1, count + 1].map(|count| (1..=MAX_LINES).contains(&count).then_some(count));
    let (key, kind) = match analyser.deepening {
        Some(_) => ("stop", ButtonKind::Selected),
        None => ("deepen", ButtonKind::Plain),
    };
    let deepen =
        is_gomoku.then(|| ui.wide_button(say!(ui, key), kind, AnalyserMessage::ToggleDeepening));
    let lines = row![
        ui.stepper(count.to_string(), steps, AnalyserMessage::LineCount),
        deepen
    ]
    .spacing(4);
    let engines = Vec::from_iter(
        [None]
            .into_iter()
            .chain(context.settings.engines.keys().cloned().map(Some)),
    );
    let name = analyser
        .engine
        .as_ref()
        .map_or("Wuzi".into(), |name| ellipsize(name.as_str(), 20));
    let engine = (is_gomoku && engines.len() > 1)
        .then(|| ui.carousel(name, &engines, &analyser.engine, AnalyserMessage::Engine));
    let more = (live.mode == AnalysisMode::BestLines).then(|| column![lines, engine].spacing(4));
    column![modes, more].spacing(4).into()
}

/// There must be at least one line.
fn summary<'a>(live: &LiveAnalysis, ui: Ui) -> Option<Element<'a, Message>> {
    let count =
        |is_counted: fn(Score) -> bool| live.lines.iter().filter(|it| is_counted(it.score)).count();
    let words = match (live.mode, &live.proof) {
        _ if !live.has_scores() => return None,
        (AnalysisMode::BestLines, Some(proof)) => return Some(proof.view(ui, Message::StepLine)),
        (AnalysisMode::BestLines, None) => {
            let chance = live.lines[0].score.win_chance();
            let is_black = live.position.to_move() == Color::Black;
            return Some(win_chance_bar(
                if is_black { chance } else { 1.0 - chance },
                ui,
            ));
        }
        (AnalysisMode::FifthMoves, _) => {
            let playable = count(|score| score.win_chance() >= MIN_PLAYABLE_FIFTH);
            say!(
                ui,
                "playable-fifths",
                playable,
                percent = (100.0 * MIN_PLAYABLE_FIFTH).round()
            )
        }
        (AnalysisMode::EveryDefence, _) => {
            let (wins, losses) = (
                count(|it| matches!(it, Score::Win(_))),
                count(|it| matches!(it, Score::Loss(_))),
            );
            say!(
                ui,
                "defences",
                wins,
                losses,
                others = live.lines.len() - wins - losses
            )
        }
    };
    Some(ui.body(words).size(13).width(Fill).center().into())
}

fn status_text(analyser: &Analyser, live: &LiveAnalysis, ui: Ui) -> String {
    let Some(latest) = &live.latest else {
        return String::new();
    };
    let depth = latest.result.depth;
    match (&latest.store_error, &analyser.deepening, latest.status) {
        (Some(error), ..) => ellipsize(&error.localize(ui.language), 120),
        (.., AnalysisStatus::Scanning(done)) => say!(
            ui,
            "scan-round",
            round = depth + u32::from(done < 1.0),
            percent = (100.0 * done).round()
        ),
        (_, Some(deepening), _) => say!(ui, "deepened", count = deepening.positions),
        _ if live.lines.is_empty() => String::new(),
        (.., AnalysisStatus::Stored) => say!(ui, "stored-analysis"),
        (.., AnalysisStatus::Searching { nodes_per_second }) => say!(
            ui,
            "depth-and-speed",
            depth,
            speed = nodes_per_second / 1_000
        ),
        (.., AnalysisStatus::Tablebase) => say!(ui, "from-the-table"),
        (.., AnalysisStatus::MoveOnly) => say!(ui, "move-only"),
    }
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

fn line_row<'a>(
    index: usize,
    line: &ScoredLine,
    live: &LiveAnalysis,
    ui: Ui,
) -> Element<'a, Message> {
    let (p, moves) = (ui.palette, line.moves.iter().take(MAX_PV_MOVES));
    let moves: Vec<_> = moves.map(|&mv| ui.language.move_text(mv)).collect();
    let unwrapped = |text: iced::widget::Text<'a>| text.wrapping(Wrapping::None);
    let rank = (live.mode == AnalysisMode::FifthMoves)
        .then(|| ui.small(index + 1).size(12).width(16).align_x(Right));
    let score = live
        .has_scores()
        .then(|| unwrapped(ui.body(line.score.localize(ui.language)).size(13)));
    let cells = row![
        rank,
        unwrapped(ui.body(moves[0].clone()).size(14)).width(if line.moves[0].origin().is_some() {
            42
        } else {
            30
        }),
        score.map(|score| score.color(if index == 0 { p.accent } else { p.text })),
        // It wraps and shows one line, so that no move is cut in two.
        container(ui.small(moves[1..].join(" ")).size(12))
            .width(Fill)
            .height(16)
            .clip(true),
    ];
    let cells = container(cells.spacing(6).align_y(Center))
        .center_y(24)
        .padding([0, 4]);
    let hover = |is_on| Message::Analyser(AnalyserMessage::HoverLine(index, is_on));
    let play = mouse_area(ui.row_button(cells, Message::Play(line.moves[0])))
        .on_enter(hover(true))
        .on_exit(hover(false));
    let add = container(ui.icon(Icon::Plus, 14.0, p.text)).center(24);
    let add = ui.row_button(
        add,
        Message::Analyser(AnalyserMessage::AddLine(line.moves.clone())),
    );
    row![play, ui.with_tooltip(add, say!(ui, "add-line"))].into()
}
