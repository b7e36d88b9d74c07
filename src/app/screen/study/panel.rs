//! Beside the board: whose game it is, the tree, the comment and the tools.

use iced::widget::text::Wrapping;
use iced::widget::{Column, Row, column, container, row, space, text_editor};
use iced::{Center, Element, Fill};

use super::message::{EditTool, Message};
use super::state::StudyScreen;
use super::{analysis_view, explorer_view, notices, review, review_view, tree_graph};
use crate::app::action::StudyTab;
use crate::app::layer::AppContext;
use crate::app::paint::Icon;
use crate::app::widgets::{ButtonKind, Ui, ellipsize, thin_border};
use crate::play::{NavigationStep, Study, StudyChange, StudyEdit};
use crate::record::{OpeningEvent, printable};
use crate::rules::{Coded, Color};
use crate::text::say;

const FACTS_HEIGHT: f32 = 104.0;

/// A wide window shows the analysis and the explorer beside the notes; the tab then only says
/// which of them marks the board.
pub fn view<'a>(screen: &'a StudyScreen, context: AppContext<'a>) -> Element<'a, Message> {
    let (ui, is_wide) = (context.ui, context.ui.has_room_for_wide_panel());
    let tabs = [
        (StudyTab::Notes, "page-notes"),
        (StudyTab::Analysis, "page-analysis"),
        (StudyTab::Explorer, "page-explorer"),
        (StudyTab::Review, "page-review"),
    ];
    let tabs = tabs.map(|(tab, key)| (tab, say!(ui, key)));
    let tabs = ui.segmented_control(tabs, screen.tab, Message::SelectTab);
    let (is_over, position) = (
        screen.study.game().is_over(),
        screen.study.game().table().position(),
    );
    let analysis = || match screen.tab {
        StudyTab::Analysis => {
            analysis_view::view(&screen.analyser, position.outcome().is_some(), context)
        }
        _ => ui.wide_button(
            say!(ui, "menu-analyse"),
            ButtonKind::Plain,
            Message::SelectTab(StudyTab::Analysis),
        ),
    };
    let explorer = || explorer_view::view(&screen.explorer, position, ui);
    let with_buttons = |card| {
        column![
            navigation_buttons(screen, ui),
            comment_excerpt(screen, ui),
            card
        ]
        .spacing(4)
    };
    let tab = match screen.tab {
        StudyTab::Review => column![
            review_view::view(screen, ui),
            navigation_buttons(screen, ui),
            review_view::annotation_card(screen, ui)
        ]
        .spacing(4),
        StudyTab::Analysis if !is_wide => with_buttons(analysis()),
        StudyTab::Explorer if !is_wide => with_buttons(explorer()),
        _ => notes_tab(screen, ui),
    };
    let (key, message) = if screen.tab == StudyTab::Review {
        let can_retry = !review::plies_to_retry(&screen.study).is_empty();
        ("try-again", can_retry.then_some(Message::RetryMistakes))
    } else {
        let play = (!is_over).then_some(Message::PlayFromHere);
        ("play-from-here", play)
    };
    let buttons = row![
        ui.wide_button(say!(ui, key), ButtonKind::Primary, message),
        ui.button(say!(ui, "close"), ButtonKind::Plain, Message::Close),
    ];
    let notices =
        notices::view(screen.study.record(), ui).filter(|_| screen.tab == StudyTab::Notes);
    let panel = column![heading(screen, ui), notices, tabs, tab, buttons.spacing(8)];
    let beside = is_wide.then(|| column![analysis(), explorer()].spacing(8).width(Fill));
    row![panel.spacing(8).width(Fill), beside]
        .spacing(10)
        .into()
}

/// The swaps and offers that come at the position on the board.
pub fn opening_events(study: &Study) -> Vec<OpeningEvent> {
    let mut events = study.record().opening_events();
    events.retain(|event| event.plies == study.game().table().plies() && study.is_on_main_line());
    events
}

/// The start of the comment, for the tabs that have no room for the editor.
fn comment_excerpt(screen: &StudyScreen, ui: Ui) -> Option<Element<'_, Message>> {
    let own = screen.study.tree().comment(screen.study.node());
    let others = screen.transposed.comments.iter().map(String::as_str);
    let comment = [own]
        .into_iter()
        .chain(others)
        .find(|text| !text.is_empty())?;
    Some(ui.small(ellipsize(&printable(comment), 70)).size(12).into())
}

/// The game's swaps and offers here, and what other lines say of the position.
fn facts_card(screen: &StudyScreen, ui: Ui) -> Option<Element<'_, Message>> {
    let (seats, transposed) = (&screen.study.record().seats, &screen.transposed);
    let events = opening_events(&screen.study).into_iter();
    let mut lines = Vec::from_iter(events.map(|it| {
        ui.small(ui.language.describe_opening_event(&it, seats))
            .into()
    }));
    lines.extend(transposed.source.map(|node| {
        let label = container(ui.small(say!(ui, "same-position")).color(ui.palette.accent));
        ui.row_button(label.width(Fill), Message::Go(NavigationStep::To(node)))
    }));
    lines.extend(
        transposed
            .comments
            .iter()
            .map(|text| ui.body(text).size(13).into()),
    );
    let card = |lines| ui.card(ui.scrollable(column(lines).spacing(4).padding(8)));
    (!lines.is_empty()).then(|| card(lines).width(Fill).max_height(FACTS_HEIGHT).into())
}

fn notes_tab(screen: &StudyScreen, ui: Ui) -> Column<'_, Message> {
    let (middle, stone) = match screen.tool {
        EditTool::Stone(color) => (setup_controls(screen, color, ui), color),
        _ => {
            let tree = ui.card(tree_graph::view(&screen.study, ui)).padding(2);
            let notes = column![
                tree,
                navigation_buttons(screen, ui),
                comment_editor(screen, ui),
                facts_card(screen, ui)
            ];
            (notes.spacing(4).into(), Color::Black)
        }
    };
    let tools = [
        (EditTool::Move, "tool-move"),
        (EditTool::Label, "tool-label"),
        (EditTool::Stone(stone), "tool-set-up"),
    ];
    let label = (screen.tool == EditTool::Label).then(|| {
        let field = ui.text_field("", &screen.label, Message::Label).width(64);
        let help = ui.small(say!(ui, "label-explained"));
        row![field, help].spacing(8).align_y(Center)
    });
    let tools = tools.map(|(tool, key)| (tool, say!(ui, key)));
    let tools = ui.segmented_control(tools, screen.tool, Message::Tool);
    column![middle, tools, label].spacing(8)
}

fn heading(screen: &StudyScreen, ui: Ui) -> Row<'_, Message> {
    let [title, details] = ui.language.record_title_and_details(screen.study.record());
    let has_others = screen.collection.is_some();
    let columns = if has_others { 25 } else { 30 };
    let title = ui.body(ellipsize(&title, columns));
    let details = (!details.is_empty()).then(|| ui.small(ellipsize(&details, columns + 5)));
    let lines = [title].into_iter().chain(details);
    let lines = column(lines.map(|line| line.wrapping(Wrapping::None).into()));
    let others = || ui.icon_button(Icon::Folder, "other-games", Some(Message::OtherGames));
    let lines = container(lines).width(Fill).clip(true);
    row![lines, has_others.then(others)].align_y(Center)
}

fn navigation_buttons(screen: &StudyScreen, ui: Ui) -> Row<'_, Message> {
    let study = &screen.study;
    let step = |icon, label, step| {
        let goes_on = step == NavigationStep::Forward && !screen.transposed.moves.is_empty();
        let message = (goes_on || study.step_target(step).is_some()).then_some(Message::Go(step));
        ui.icon_button(icon, label, message)
    };
    let steps = row![
        step(Icon::First, "first-position", NavigationStep::Start),
        step(Icon::Left, "previous-move", NavigationStep::Back),
        step(Icon::Right, "next-move", NavigationStep::Forward),
        step(Icon::Last, "last-position", NavigationStep::End),
        space::horizontal()
    ];
    if screen.tab == StudyTab::Review {
        let [earlier, later] = [false, true]
            .map(|is_later| review::nearest_mistake(study, is_later).map(Message::GoToPly));
        let earlier = ui.icon_button(Icon::Up, "earlier-mistake", earlier);
        let later = ui.icon_button(Icon::Down, "later-mistake", later);
        return steps.extend([earlier, later]);
    }
    let promote = (!study.is_on_main_line()).then_some(Message::edit(StudyEdit::Promote));
    let delete = study
        .step_target(NavigationStep::Back)
        .map(|_| Message::edit(StudyEdit::Delete));
    let undo = study
        .can_undo()
        .then_some(Message::Change(StudyChange::Undo));
    steps.extend([
        ui.icon_button(Icon::Undo, "undo", undo),
        ui.icon_button(Icon::Promote, "promote", promote),
        ui.icon_button(Icon::Trash, "delete-variation", delete),
    ])
}

fn comment_editor(screen: &StudyScreen, ui: Ui) -> Element<'_, Message> {
    let p = ui.palette;
    let style = move |_: &_, status| text_editor::Style {
        background: p.surface.into(),
        border: match status {
            text_editor::Status::Focused { .. } => thin_border(p.accent, 10.0).width(2),
            _ => thin_border(p.border, 10.0),
        },
        placeholder: p.disabled,
        value: p.text,
        selection: p.accent.scale_alpha(0.3),
    };
    text_editor(&screen.comment)
        .placeholder(say!(ui, "comment"))
        .on_action(Message::Comment)
        .size(14)
        .padding(10)
        .wrapping(Wrapping::WordOrGlyph)
        .height(Fill)
        .style(style)
        .into()
}

fn setup_controls(screen: &StudyScreen, stone: Color, ui: Ui) -> Element<'_, Message> {
    let start = &screen.study.record().start;
    let colors = || Color::all().map(|color| (color, ui.name("color", color)));
    let rules = start.rule().kind().rules();
    let rules = Vec::from_iter(rules.map(|rule| (rule, ui.name("variant", rule))));
    let rules = rules
        .chunks_exact(2)
        .map(|pair| ui.segmented_control(pair.to_vec(), start.rule(), Message::SetUpRule));
    let choose_stone = |color| Message::Tool(EditTool::Stone(color));
    let lines = column![
        row![
            ui.small(say!(ui, "set-up-explained")).width(Fill),
            ui.plain_button("clear", Message::ClearSetUp)
        ]
        .spacing(8)
        .align_y(Center),
        ui.segmented_control(colors(), stone, choose_stone),
        ui.small(say!(ui, "side-to-move")),
        ui.segmented_control(colors(), start.to_move(), Message::SetUpToMove),
        (!start.rule().is_watermelon()).then(|| ui.small(say!(ui, "rule"))),
    ];
    let card = ui.card(lines.extend(rules).spacing(8));
    card.padding(10).height(Fill).into()
}
