//! Buttons, choices and fields. The keyboard reaches every one of them.

use iced::widget::text::Wrapping;
use iced::widget::{
    Button, Column, Row, Scrollable, TextInput, button, column, container, row, scrollable, text,
    text_input, tooltip,
};
use iced::{Border, Center, Color, Element, Fill, border};

use super::keyed::{Arrow, Key, Keyed};
use super::style::{Look, boxed, edge, shortened};
use crate::app::paint::Icon;
use crate::session::JobError;
use crate::text::{Worded, say};

const HEIGHT: f32 = 34.0;
const RADIUS: f32 = 7.0;

/// How much a button stands out.
#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    /// What Enter does.
    Primary,
    Plain,
    /// Shows only under the pointer.
    Quiet,
    Chosen,
    Grave,
}

impl Look {
    /// Anything as a button for the pointer alone. Without a message it is greyed out.
    pub fn pad<'a, M: Clone + 'a>(
        self,
        content: impl Into<Element<'a, M>>,
        weight: Weight,
        message: Option<M>,
    ) -> Button<'a, M> {
        let p = self.palette;
        let style = move |_: &_, status| {
            let is_hot = matches!(status, button::Status::Hovered | button::Status::Pressed);
            let (ground, hot, ink, line) = match weight {
                Weight::Primary => (p.accent, p.accent.scale_alpha(0.88), p.on_accent, None),
                Weight::Grave => (p.warning, p.warning.scale_alpha(0.88), p.on_accent, None),
                Weight::Plain => (p.surface, p.sunken, p.ink, Some(p.line)),
                Weight::Quiet => (Color::TRANSPARENT, p.ink.scale_alpha(0.07), p.ink, None),
                Weight::Chosen => (p.tint, p.tint, p.accent, Some(p.accent)),
            };
            let (ground, ink) = match (status, weight) {
                (button::Status::Disabled, Weight::Primary) => (p.sunken, p.disabled),
                (button::Status::Disabled, _) => (ground, p.disabled),
                _ => (if is_hot { hot } else { ground }, ink),
            };
            button::Style {
                background: Some(ground.into()),
                text_color: ink,
                border: line.map_or(border::rounded(RADIUS), |line| edge(line, RADIUS)),
                ..button::Style::default()
            }
        };
        button(content)
            .padding(0)
            .on_press_maybe(message)
            .style(style)
    }

    /// A [`Self::pad`] that Tab stops at.
    pub fn stop<'a, M: Clone + 'a>(self, pad: Button<'a, M>, message: Option<M>) -> Element<'a, M> {
        let Some(message) = message else {
            return pad.into();
        };
        let pad = pad.on_press(message.clone());
        let press = move |key| matches!(key, Key::Enter | Key::Space).then(|| message.clone());
        Keyed::stop(pad, self.palette.accent, press).into()
    }

    pub fn button<'a, M: Clone + 'a>(
        self,
        label: String,
        weight: Weight,
        message: impl Into<Option<M>>,
    ) -> Element<'a, M> {
        let label = container(line(label)).center_y(HEIGHT).padding([0, 18]);
        self.stop(self.pad(label, weight, None), message.into())
    }

    pub fn wide_button<'a, M: Clone + 'a>(
        self,
        label: String,
        weight: Weight,
        message: impl Into<Option<M>>,
    ) -> Element<'a, M> {
        self.stop(
            self.pad(centred(label, HEIGHT), weight, None),
            message.into(),
        )
    }

    /// A button that shows only an icon. `label` is the key of its words.
    pub fn icon_button<'a, M: Clone + 'a>(
        self,
        icon: Icon,
        label: &str,
        message: Option<M>,
    ) -> Element<'a, M> {
        let button = self.stop(self.icon_pad(icon, message.clone()), message);
        self.labelled(button, say!(self, label))
    }

    fn icon_pad<'a, M: Clone + 'a>(self, icon: Icon, message: Option<M>) -> Button<'a, M> {
        let color = message
            .as_ref()
            .map_or(self.palette.disabled, |_| self.palette.ink);
        self.pad(
            container(self.icon(icon, 16.0, color)).center(HEIGHT - 4.0),
            Weight::Quiet,
            message,
        )
    }

    /// Gives words to a control that shows none: a tooltip, and the id by which tests find it.
    pub fn labelled<'a, M: 'a>(
        self,
        content: impl Into<Element<'a, M>>,
        words: String,
    ) -> Element<'a, M> {
        let tip = self.card(self.small(words.clone())).padding([3, 8]);
        tooltip(container(content).id(words), tip, tooltip::Position::Top).into()
    }

    /// A job's failure, in place of its result.
    pub fn failure<'a, M: Clone + 'a>(self, error: &JobError, retry: M) -> Column<'a, M> {
        let words = self
            .body(shortened(&error.words(self.language), 160))
            .size(14);
        let retry = self.button(say!(self, "retry"), Weight::Plain, retry);
        column![words.color(self.palette.warning).center(), retry]
            .spacing(8)
            .align_x(Center)
    }

    /// A few choices side by side.
    pub fn segments<'a, T: Copy + PartialEq, M: Clone + 'a>(
        self,
        choices: impl IntoIterator<Item = (T, String)>,
        chosen: T,
        choose: impl Fn(T) -> M,
    ) -> Element<'a, M> {
        let (values, labels): (Vec<T>, Vec<String>) = choices.into_iter().unzip();
        let segment = |(&value, label)| {
            let weight = if value == chosen {
                Weight::Chosen
            } else {
                Weight::Quiet
            };
            self.pad(centred(label, HEIGHT - 4.0), weight, Some(choose(value)))
                .into()
        };
        let segments = Row::with_children(values.iter().zip(labels).map(segment));
        self.among(self.trough(segments), &values, chosen, choose)
    }

    /// Lets the arrow keys choose among what `content` shows.
    pub fn among<'a, T: Copy + PartialEq, M: Clone + 'a>(
        self,
        content: impl Into<Element<'a, M>>,
        values: &[T],
        chosen: T,
        choose: impl Fn(T) -> M,
    ) -> Element<'a, M> {
        let place = values.iter().position(|&value| value == chosen);
        let at = |place: Option<usize>| values.get(place?).copied().map(&choose);
        let before = at(place.map_or(Some(0), |place| place.checked_sub(1)));
        self.stepping(
            content,
            before,
            at(place.map_or(Some(0), |place| Some(place + 1))),
        )
    }

    /// A number between a minus and a plus.
    pub fn stepper<'a, M: Clone + 'a>(
        self,
        value: String,
        less: Option<M>,
        more: Option<M>,
    ) -> Element<'a, M> {
        self.between(
            value,
            [(Icon::Minus, "less", less), (Icon::Plus, "more", more)],
        )
    }

    /// One of a list of names, between two arrows.
    pub fn carousel<'a, M: Clone + 'a>(
        self,
        name: String,
        before: Option<M>,
        after: Option<M>,
    ) -> Element<'a, M> {
        self.between(
            name,
            [
                (Icon::Left, "previous", before),
                (Icon::Right, "next", after),
            ],
        )
    }

    fn between<'a, M: Clone + 'a>(
        self,
        value: String,
        ends: [(Icon, &str, Option<M>); 2],
    ) -> Element<'a, M> {
        let [(left, less), (right, more)] = ends.map(|(icon, label, message)| {
            (
                self.labelled(self.icon_pad(icon, message.clone()), say!(self, label)),
                message,
            )
        });
        let steps = row![left, centred(value, HEIGHT - 4.0), right];
        self.stepping(self.trough(steps), less, more)
    }

    /// Turns the leaves of a long list. A short one needs none.
    pub fn pager<'a, M: Clone + 'a>(
        self,
        leaf: usize,
        leaves: usize,
        turn: impl Fn(usize) -> M,
    ) -> Element<'a, M> {
        if leaves < 2 {
            return row![].into();
        }
        let (before, after) = (
            leaf.checked_sub(1),
            Some(leaf + 1).filter(|&next| next < leaves),
        );
        let pager = row![
            self.icon_button(Icon::Left, "previous", before.map(&turn)),
            self.small(format!("{} / {leaves}", leaf + 1)),
            self.icon_button(Icon::Right, "next", after.map(&turn)),
        ];
        pager.spacing(8).align_y(Center).into()
    }

    fn stepping<'a, M: Clone + 'a>(
        self,
        content: impl Into<Element<'a, M>>,
        less: Option<M>,
        more: Option<M>,
    ) -> Element<'a, M> {
        let step = move |key| match key {
            Key::Arrow(Arrow::Left) => less.clone(),
            Key::Arrow(Arrow::Right) => more.clone(),
            _ => None,
        };
        Keyed::stop(content, self.palette.accent, step).into()
    }

    fn trough<'a, M: 'a>(self, content: Row<'a, M>) -> Element<'a, M> {
        let border = border::rounded(RADIUS + 2.0);
        boxed(content.align_y(Center), self.palette.sunken, border)
            .padding(2)
            .into()
    }

    pub fn field<'a, M: Clone + 'a>(
        self,
        placeholder: &str,
        value: &str,
        typed: impl Fn(String) -> M + 'a,
    ) -> TextInput<'a, M> {
        let p = self.palette;
        let style = move |_: &_, status| text_input::Style {
            background: p.surface.into(),
            border: match status {
                text_input::Status::Focused { .. } => edge(p.accent, RADIUS).width(2),
                text_input::Status::Hovered => edge(p.disabled, RADIUS),
                _ => edge(p.line, RADIUS),
            },
            icon: p.faint,
            placeholder: p.disabled,
            value: p.ink,
            selection: p.accent.scale_alpha(0.3),
        };
        text_input(placeholder, value)
            .on_input(typed)
            .padding([7, 10])
            .style(style)
    }

    pub fn scroller<'a, M: 'a>(self, content: impl Into<Element<'a, M>>) -> Scrollable<'a, M> {
        let thumb = self.palette.disabled;
        let style = move |theme: &_, status| {
            let mut style = scrollable::default(theme, status);
            style.vertical_rail.background = None;
            style.vertical_rail.border = Border::default();
            style.vertical_rail.scroller.background = thumb.into();
            style.vertical_rail.scroller.border = border::rounded(3);
            style
        };
        let bar = scrollable::Scrollbar::new().width(10).scroller_width(5);
        scrollable(content)
            .direction(scrollable::Direction::Vertical(bar))
            .style(style)
    }
}

/// It takes the colour of the button that it is on.
fn line<'a>(label: String) -> text::Text<'a> {
    text(label).size(14).wrapping(Wrapping::None)
}

fn centred<'a, M: 'a>(label: String, height: f32) -> Element<'a, M> {
    container(line(label))
        .center_x(Fill)
        .center_y(height)
        .into()
}
