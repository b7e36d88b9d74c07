//! Beside the board: whose game it is, the tree, the comment and the tools.

use iced::widget::text::Wrapping;
use iced::widget::{Column, column, container, row, space, text_editor};
use iced::{Center, Element, Fill};

use super::message::{EditTool, Message};
use super::state::StudyScreen;
use super::{analysis, review, review_view, tree_graph};
use crate::app::action::StudyTab;
use crate::app::paint::Icon;
use crate::app::widgets::{ButtonKind, Ui, ellipsize, thin_border};
use crate::play::StudyStep;
use crate::rules::{Coded, Color};
use crate::text::say;

pub fn view(screen: &StudyScreen, look: Ui) -> Element<'_, Message> {
    let pages = [
        (StudyTab::Notes, "page-notes"),
        (StudyTab::Analysis, "page-analysis"),
        (StudyTab::Review, "page-review"),
    ];
    let pages = look.segmented(
        pages.map(|(page, key)| (page, say!(look, key))),
        screen.tab,
        Message::SelectTab,
    );
    let is_over = screen.study.game().is_over();
    let page = match screen.tab {
        StudyTab::Notes => notes_tab(screen, look),
        StudyTab::Analysis => column![
            tree_card(screen, look),
            navigation_buttons(screen, look),
            analysis::view(screen.analysis.as_ref(), is_over, look)
        ]
        .spacing(4),
        StudyTab::Review => column![
            review_view::view(screen, look),
            navigation_buttons(screen, look),
            review_view::remark_card(screen, look)
        ]
        .spacing(4),
    };
    let (key, message) = match screen.tab {
        StudyTab::Review => (
            "try-again",
            review::plies_to_retry(&screen.study)
                .first()
                .map(|_| Message::RetryMistakes),
        ),
        _ => (
            "play-from-here",
            (!is_over).then_some(Message::PlayFromHere),
        ),
    };
    let buttons = row![
        look.wide_button(say!(look, key), ButtonKind::Primary, message),
        look.button(say!(look, "close"), ButtonKind::Plain, Message::Close),
    ];
    column![heading(screen, look), pages, page, buttons.spacing(8)]
        .spacing(8)
        .width(Fill)
        .into()
}

fn tree_card(screen: &StudyScreen, look: Ui) -> Element<'_, Message> {
    look.card(tree_graph::view(&screen.study, look))
        .padding(2)
        .into()
}

fn notes_tab(screen: &StudyScreen, look: Ui) -> Column<'_, Message> {
    let middle = match screen.tool {
        EditTool::Stone(color) => setup_controls(screen, color, look),
        _ => column![
            tree_card(screen, look),
            navigation_buttons(screen, look),
            comment_editor(screen, look)
        ]
        .spacing(4)
        .into(),
    };
    let stone = if let EditTool::Stone(_) = screen.tool {
        screen.tool
    } else {
        EditTool::Stone(Color::Black)
    };
    let tools = [
        (EditTool::Move, "tool-move"),
        (EditTool::Label, "tool-label"),
        (stone, "tool-set-up"),
    ];
    let label = (screen.tool == EditTool::Label).then(|| {
        let field = look.text_field("", &screen.label, Message::Label).width(64);
        row![field, look.small(say!(look, "label-explained"))]
            .spacing(8)
            .align_y(Center)
    });
    let tools = look.segmented(
        tools.map(|(tool, key)| (tool, say!(look, key))),
        screen.tool,
        Message::Tool,
    );
    column![middle, tools, label].spacing(8)
}

fn heading(screen: &StudyScreen, look: Ui) -> Element<'_, Message> {
    let record = screen.study.original();
    let [title, details] = look.language.record_caption(record);
    let columns = if screen.collection.is_some() { 25 } else { 30 };
    let lines = column![
        look.body(ellipsize(&title, columns))
            .wrapping(Wrapping::None),
        look.small(ellipsize(&details, columns + 5))
            .wrapping(Wrapping::None),
    ];
    let list = screen
        .collection
        .as_ref()
        .map(|_| look.icon_button(Icon::Folder, "other-games", Some(Message::OtherGames)));
    row![container(lines).width(Fill).clip(true), list]
        .align_y(Center)
        .into()
}

fn navigation_buttons(screen: &StudyScreen, look: Ui) -> Element<'_, Message> {
    let study = &screen.study;
    let step = |icon, label, step| {
        look.icon_button(
            icon,
            label,
            study.step_target(step).map(|_| Message::Go(step)),
        )
    };
    let steps = row![
        step(Icon::First, "first-position", StudyStep::Start),
        step(Icon::Left, "previous-move", StudyStep::Back),
        step(Icon::Right, "next-move", StudyStep::Forward),
        step(Icon::Last, "last-position", StudyStep::End),
        space::horizontal()
    ];
    if screen.tab == StudyTab::Review {
        let [earlier, later] = [false, true]
            .map(|is_later| review::nearest_mistake(study, is_later).map(Message::GoToPly));
        let earlier = look.icon_button(Icon::Up, "earlier-mistake", earlier);
        return steps
            .extend([
                earlier,
                look.icon_button(Icon::Down, "later-mistake", later),
            ])
            .into();
    }
    let promote = (!study.is_on_main_line()).then_some(Message::Promote);
    let delete = study.step_target(StudyStep::Back).map(|_| Message::Delete);
    let edits = [
        look.icon_button(
            Icon::Undo,
            "undo",
            study.can_restore().then_some(Message::UndoDelete),
        ),
        look.icon_button(Icon::Promote, "promote", promote),
        look.icon_button(Icon::Trash, "delete-variation", delete),
    ];
    steps.extend(edits).into()
}

fn comment_editor(screen: &StudyScreen, look: Ui) -> Element<'_, Message> {
    let p = look.palette;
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
    let editor = text_editor(&screen.comment)
        .placeholder(say!(look, "comment"))
        .on_action(Message::Comment);
    editor
        .size(14)
        .padding(10)
        .wrapping(Wrapping::WordOrGlyph)
        .height(Fill)
        .style(style)
        .into()
}

fn setup_controls(screen: &StudyScreen, stone: Color, look: Ui) -> Element<'_, Message> {
    let start = &screen.study.original().start;
    let colors = || Color::all().map(|color| (color, look.name("color", color)));
    let rules: Vec<_> = start
        .rule()
        .kind()
        .rules()
        .map(|rule| (rule, look.name("variant", rule)))
        .collect();
    let rules = rules
        .chunks_exact(2)
        .map(|pair| look.segmented(pair.to_vec(), start.rule(), Message::SetUpRule));
    let lines = column![
        look.small(say!(look, "set-up-explained")),
        look.segmented(colors(), stone, |color| Message::Tool(EditTool::Stone(
            color
        ))),
        look.small(say!(look, "side-to-move")),
        look.segmented(colors(), start.to_move(), Message::SetUpToMove),
        (!start.rule().is_watermelon()).then(|| look.small(say!(look, "rule"))),
    ];
    look.card(lines.extend(rules).spacing(8))
        .padding(10)
        .height(Fill)
        .into()
}
