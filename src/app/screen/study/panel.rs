//! Beside the board: whose game it is, the tree, the comment and the tools.

use iced::widget::text::Wrapping;
use iced::widget::{Column, column, container, row, space, text_editor};
use iced::{Center, Element, Fill};

use super::message::{Message, Tool};
use super::state::StudyScreen;
use super::{analysis, graph, review, review_view};
use crate::app::action::StudyPage;
use crate::app::look::{Look, Weight, edge, shortened};
use crate::app::paint::Icon;
use crate::play::Step;
use crate::rules::{Coded, Color};
use crate::text::say;

pub fn view(screen: &StudyScreen, look: Look) -> Element<'_, Message> {
    let pages = [
        (StudyPage::Notes, "page-notes"),
        (StudyPage::Analysis, "page-analysis"),
        (StudyPage::Review, "page-review"),
    ];
    let pages = look.segments(
        pages.map(|(page, key)| (page, say!(look, key))),
        screen.page,
        Message::Page,
    );
    let is_over = screen.study.game().is_over();
    let page = match screen.page {
        StudyPage::Notes => notes(screen, look),
        StudyPage::Analysis => column![
            tree(screen, look),
            steps(screen, look),
            analysis::view(screen.analysis.as_ref(), is_over, look)
        ]
        .spacing(4),
        StudyPage::Review => column![
            review_view::view(screen, look),
            steps(screen, look),
            review_view::remark(screen, look)
        ]
        .spacing(4),
    };
    let (key, message) = match screen.page {
        StudyPage::Review => (
            "try-again",
            review::plies_to_try_again(&screen.study)
                .first()
                .map(|_| Message::TryAgain),
        ),
        _ => (
            "play-from-here",
            (!is_over).then_some(Message::PlayFromHere),
        ),
    };
    let buttons = row![
        look.wide_button(say!(look, key), Weight::Primary, message),
        look.button(say!(look, "close"), Weight::Plain, Message::Close),
    ];
    column![heading(screen, look), pages, page, buttons.spacing(8)]
        .spacing(8)
        .width(Fill)
        .into()
}

fn tree(screen: &StudyScreen, look: Look) -> Element<'_, Message> {
    look.card(graph::view(&screen.study, look))
        .padding(2)
        .into()
}

fn notes(screen: &StudyScreen, look: Look) -> Column<'_, Message> {
    let middle = match screen.tool {
        Tool::Stone(color) => set_up(screen, color, look),
        _ => column![
            tree(screen, look),
            steps(screen, look),
            comment(screen, look)
        ]
        .spacing(4)
        .into(),
    };
    let stone = if let Tool::Stone(_) = screen.tool {
        screen.tool
    } else {
        Tool::Stone(Color::Black)
    };
    let tools = [
        (Tool::Move, "tool-move"),
        (Tool::Label, "tool-label"),
        (stone, "tool-set-up"),
    ];
    let label = (screen.tool == Tool::Label).then(|| {
        let field = look.field("", &screen.label, Message::Label).width(64);
        row![field, look.small(say!(look, "label-explained"))]
            .spacing(8)
            .align_y(Center)
    });
    let tools = look.segments(
        tools.map(|(tool, key)| (tool, say!(look, key))),
        screen.tool,
        Message::Tool,
    );
    column![middle, tools, label].spacing(8)
}

fn heading(screen: &StudyScreen, look: Look) -> Element<'_, Message> {
    let record = screen.study.origin();
    let [title, details] = look.language.caption(record);
    let columns = if screen.collection.is_some() { 25 } else { 30 };
    let lines = column![
        look.body(shortened(&title, columns))
            .wrapping(Wrapping::None),
        look.small(shortened(&details, columns + 5))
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

fn steps(screen: &StudyScreen, look: Look) -> Element<'_, Message> {
    let study = &screen.study;
    let step = |icon, label, step| {
        look.icon_button(icon, label, study.target(step).map(|_| Message::Go(step)))
    };
    let steps = row![
        step(Icon::First, "first-position", Step::Start),
        step(Icon::Left, "previous-move", Step::Back),
        step(Icon::Right, "next-move", Step::Forward),
        step(Icon::Last, "last-position", Step::End),
        space::horizontal()
    ];
    if screen.page == StudyPage::Review {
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
    let promote = (!study.is_on_the_main_line()).then_some(Message::Promote);
    let delete = study.target(Step::Back).map(|_| Message::Delete);
    let edits = [
        look.icon_button(
            Icon::Undo,
            "undo",
            study.can_restore().then_some(Message::Restore),
        ),
        look.icon_button(Icon::Promote, "promote", promote),
        look.icon_button(Icon::Bin, "delete-variation", delete),
    ];
    steps.extend(edits).into()
}

fn comment(screen: &StudyScreen, look: Look) -> Element<'_, Message> {
    let p = look.palette;
    let style = move |_: &_, status| text_editor::Style {
        background: p.surface.into(),
        border: match status {
            text_editor::Status::Focused { .. } => edge(p.accent, 10.0).width(2),
            _ => edge(p.line, 10.0),
        },
        placeholder: p.disabled,
        value: p.ink,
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

fn set_up(screen: &StudyScreen, stone: Color, look: Look) -> Element<'_, Message> {
    let start = &screen.study.origin().start;
    let colors = || Color::all().map(|color| (color, look.name("color", color)));
    let rules: Vec<_> = start
        .rule()
        .kind()
        .rules()
        .map(|rule| (rule, look.name("variant", rule)))
        .collect();
    let rules = rules
        .chunks_exact(2)
        .map(|pair| look.segments(pair.to_vec(), start.rule(), Message::SetUpRule));
    let lines = column![
        look.small(say!(look, "set-up-explained")),
        look.segments(colors(), stone, |color| Message::Tool(Tool::Stone(color))),
        look.small(say!(look, "side-to-move")),
        look.segments(colors(), start.to_move(), Message::SetUpToMove),
        (!start.rule().is_watermelon()).then(|| look.small(say!(look, "rule"))),
    ];
    look.card(lines.extend(rules).spacing(8))
        .padding(10)
        .height(Fill)
        .into()
}
