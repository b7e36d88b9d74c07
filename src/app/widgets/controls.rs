//! Buttons, pickers and text fields, all of which work with the keyboard.

use iced::widget::text::Wrapping;
use iced::widget::{
    Button, Column, Container, Row, Scrollable, TextInput, button, column, container, row,
    scrollable, text, text_input, tooltip,
};
use iced::{Border, Center, Color, Element, Fill, border};

use super::keyboard::{ArrowKey, KeyListener, KeyPress};
use super::style::{Ui, ellipsize, filled_container, thin_border};
use crate::app::paint::Icon;
use crate::session::JobCrash;
use crate::text::{Localize, say};
use ButtonKind::*;

const HEIGHT: f32 = 34.0;
const RADIUS: f32 = 7.0;

/// How much a button stands out.
#[derive(Clone, Copy, PartialEq)]
pub enum ButtonKind {
    /// The default action, which Enter triggers.
    Primary,
    Plain,
    /// Has a background only when hovered.
    Flat,
    Selected,
    Danger,
}

impl Ui {
    /// A button that Tab skips. Without a message it is disabled.
    pub fn unfocusable_button<'a, M: Clone + 'a>(
        self,
        content: impl Into<Element<'a, M>>,
        kind: ButtonKind,
        message: Option<M>,
    ) -> Button<'a, M> {
        let p = self.palette;
        let style = move |_: &_, status| {
            let is_hovered = matches!(status, button::Status::Hovered | button::Status::Pressed);
            let (background, hovered, text_color, line) = match kind {
                Primary => (p.accent, p.accent.scale_alpha(0.88), p.on_accent, None),
                Danger => (p.warning, p.warning.scale_alpha(0.88), p.on_accent, None),
                Plain => (p.surface, p.sunken, p.text, Some(p.border)),
                Flat => (Color::TRANSPARENT, p.text.scale_alpha(0.07), p.text, None),
                Selected => (p.selected, p.selected, p.accent, Some(p.accent)),
            };
            let (background, text_color) = match (status, kind) {
                (button::Status::Disabled, Primary) => (p.sunken, p.disabled),
                (button::Status::Disabled, _) => (background, p.disabled),
                _ => (if is_hovered { hovered } else { background }, text_color),
            };
            button::Style {
                background: Some(background.into()),
                text_color,
                border: line.map_or(border::rounded(RADIUS), |line| thin_border(line, RADIUS)),
                ..button::Style::default()
            }
        };
        button(content)
            .padding(0)
            .on_press_maybe(message)
            .style(style)
    }

    /// Lets Tab focus a [`Self::unfocusable_button`], and Enter or Space press it.
    pub fn with_tab_stop<'a, M: Clone + 'a>(
        self,
        button: Button<'a, M>,
        message: Option<M>,
    ) -> Element<'a, M> {
        let Some(message) = message else {
            return button.into();
        };
        let button = button.on_press(message.clone());
        let press =
            move |key| matches!(key, KeyPress::Enter | KeyPress::Space).then(|| message.clone());
        KeyListener::tab_stop(button, self.palette.accent, press).into()
    }

    pub fn button<'a, M: Clone + 'a>(
        self,
        label: String,
        kind: ButtonKind,
        message: impl Into<Option<M>>,
    ) -> Element<'a, M> {
        let label = container(button_text(label)).center_y(HEIGHT);
        let button = self.unfocusable_button(label.padding([0, 18]), kind, None);
        self.with_tab_stop(button, message.into())
    }

    /// `key` is the label's key in the translations.
    pub fn plain_button<'a, M: Clone + 'a>(self, key: &str, message: M) -> Element<'a, M> {
        self.button(say!(self, key), Plain, message)
    }

    /// A flat button around any content, such as a row of a list.
    pub fn row_button<'a, M: Clone + 'a>(self, row: Container<'a, M>, press: M) -> Element<'a, M> {
        self.with_tab_stop(self.unfocusable_button(row, Flat, None), Some(press))
    }

    pub fn checkbox<'a, M: Clone + 'a>(
        self,
        label: String,
        is_checked: bool,
        toggle: M,
    ) -> Element<'a, M> {
        let p = self.palette;
        let (fill, line) = if is_checked {
            (p.accent, p.accent)
        } else {
            (p.surface, p.muted)
        };
        let check = row![is_checked.then(|| self.icon(Icon::Check, 14.0, p.on_accent))];
        let square = filled_container(check, fill, thin_border(line, 4.0)).center(18);
        let content = row![square, button_text(label)].spacing(8).align_y(Center);
        self.row_button(container(content).center_y(HEIGHT).padding([0, 10]), toggle)
    }

    pub fn wide_button<'a, M: Clone + 'a>(
        self,
        label: String,
        kind: ButtonKind,
        message: impl Into<Option<M>>,
    ) -> Element<'a, M> {
        let button = self.unfocusable_button(centred_label(label, HEIGHT), kind, None);
        self.with_tab_stop(button, message.into())
    }

    /// A button that shows only an icon. `label` is the key of its tooltip.
    pub fn icon_button<'a, M: Clone + 'a>(
        self,
        icon: Icon,
        label: &str,
        message: Option<M>,
    ) -> Element<'a, M> {
        let button =
            self.with_tab_stop(self.unfocusable_icon_button(icon, message.clone()), message);
        self.with_tooltip(button, say!(self, label))
    }

    fn unfocusable_icon_button<'a, M: Clone + 'a>(
        self,
        icon: Icon,
        message: Option<M>,
    ) -> Button<'a, M> {
        let p = self.palette;
        let color = message.as_ref().map_or(p.disabled, |_| p.text);
        let icon = container(self.icon(icon, 16.0, color)).center(HEIGHT - 4.0);
        self.unfocusable_button(icon, Flat, message)
    }

    /// The tooltip's text is also the id by which tests find the control.
    pub fn with_tooltip<'a, M: 'a>(
        self,
        content: impl Into<Element<'a, M>>,
        label: String,
    ) -> Element<'a, M> {
        let tip = self.card(self.small(label.clone())).padding([3, 8]);
        tooltip(container(content).id(label), tip, tooltip::Position::Top).into()
    }

    /// A job's error and a Retry button, shown in place of its result.
    pub fn error_with_retry<'a, M: Clone + 'a>(self, error: &JobCrash, retry: M) -> Column<'a, M> {
        let label = self.body(ellipsize(&error.localize(self.language), 160));
        let label = label.size(14).color(self.palette.warning).center();
        let retry = self.plain_button("retry", retry);
        column![label, retry].spacing(8).align_x(Center)
    }

    /// A segmented control: a few choices side by side.
    pub fn segmented_control<'a, T: Copy + PartialEq, M: Clone + 'a>(
        self,
        choices: impl IntoIterator<Item = (T, String)>,
        chosen: T,
        choose: impl Fn(T) -> M,
    ) -> Element<'a, M> {
        let (values, labels): (Vec<T>, Vec<String>) = choices.into_iter().unzip();
        let segment = |(&value, label)| {
            let kind = if value == chosen { Selected } else { Flat };
            let label = centred_label(label, HEIGHT - 4.0);
            self.unfocusable_button(label, kind, Some(choose(value)))
                .into()
        };
        let segments = Row::with_children(values.iter().zip(labels).map(segment));
        self.with_arrow_key_selection(self.sunken_box(segments), &values, chosen, choose)
    }

    /// Lets the left and right arrow keys choose among the `values` that `content` shows.
    pub fn with_arrow_key_selection<'a, T: Copy + PartialEq, M: Clone + 'a>(
        self,
        content: impl Into<Element<'a, M>>,
        values: &[T],
        chosen: T,
        choose: impl Fn(T) -> M,
    ) -> Element<'a, M> {
        let targets = if values.contains(&chosen) {
            previous_and_next(values, &chosen)
        } else {
            [values.first().copied(); 2]
        };
        self.with_arrow_keys(content, targets.map(|value| value.map(&choose)))
    }

    /// A value between a minus and a plus button.
    pub fn stepper<'a, T, M: Clone + 'a>(
        self,
        value: String,
        less_and_more: [Option<T>; 2],
        choose: impl Fn(T) -> M,
    ) -> Element<'a, M> {
        let messages = less_and_more.map(|step| step.map(&choose));
        let buttons = [(Icon::Minus, "less"), (Icon::Plus, "more")];
        self.value_between_buttons(value, buttons, messages)
    }

    /// The chosen value's `name` between a previous and a next button.
    pub fn carousel<'a, T: Clone + PartialEq, M: Clone + 'a>(
        self,
        name: String,
        values: &[T],
        chosen: &T,
        choose: impl Fn(T) -> M,
    ) -> Element<'a, M> {
        let messages = previous_and_next(values, chosen).map(|value| value.map(&choose));
        let buttons = [(Icon::Left, "previous"), (Icon::Right, "next")];
        self.value_between_buttons(name, buttons, messages)
    }

    fn value_between_buttons<'a, M: Clone + 'a>(
        self,
        value: String,
        buttons: [(Icon, &str); 2],
        messages: [Option<M>; 2],
    ) -> Element<'a, M> {
        let button = |side: usize| {
            let (icon, key) = buttons[side];
            let button = self.unfocusable_icon_button(icon, messages[side].clone());
            self.with_tooltip(button, say!(self, key))
        };
        let content = row![button(0), centred_label(value, HEIGHT - 4.0), button(1)];
        self.with_arrow_keys(self.sunken_box(content), messages)
    }

    /// Previous and next buttons around the page number. Empty if there is only one page.
    pub fn pager<'a, M: Clone + 'a>(
        self,
        page: usize,
        pages: usize,
        show_page: impl Fn(usize) -> M,
    ) -> Element<'a, M> {
        if pages < 2 {
            return row![].into();
        }
        let before = page.checked_sub(1);
        let after = Some(page + 1).filter(|&next| next < pages);
        let pager = row![
            self.icon_button(Icon::Left, "previous", before.map(&show_page)),
            self.small(format!("{} / {pages}", page + 1)),
            self.icon_button(Icon::Right, "next", after.map(&show_page)),
        ];
        pager.spacing(8).align_y(Center).into()
    }

    fn with_arrow_keys<'a, M: Clone + 'a>(
        self,
        content: impl Into<Element<'a, M>>,
        [less, more]: [Option<M>; 2],
    ) -> Element<'a, M> {
        let step = move |key| match key {
            KeyPress::Arrow(ArrowKey::Left) => less.clone(),
            KeyPress::Arrow(ArrowKey::Right) => more.clone(),
            _ => None,
        };
        KeyListener::tab_stop(content, self.palette.accent, step).into()
    }

    fn sunken_box<'a, M: 'a>(self, content: Row<'a, M>) -> Container<'a, M> {
        let border = border::rounded(RADIUS + 2.0);
        filled_container(content.align_y(Center), self.palette.sunken, border).padding(2)
    }

    pub fn text_field<'a, M: Clone + 'a>(
        self,
        placeholder: &str,
        value: &str,
        on_input: impl Fn(String) -> M + 'a,
    ) -> TextInput<'a, M> {
        let p = self.palette;
        let style = move |_: &_, status| text_input::Style {
            background: p.surface.into(),
            border: match status {
                text_input::Status::Focused { .. } => thin_border(p.accent, RADIUS).width(2),
                text_input::Status::Hovered => thin_border(p.disabled, RADIUS),
                _ => thin_border(p.border, RADIUS),
            },
            icon: p.muted,
            placeholder: p.disabled,
            value: p.text,
            selection: p.accent.scale_alpha(0.3),
        };
        text_input(placeholder, value)
            .on_input(on_input)
            .padding([7, 10])
            .style(style)
    }

    pub fn scrollable<'a, M: 'a>(self, content: impl Into<Element<'a, M>>) -> Scrollable<'a, M> {
        let thumb = self.palette.disabled;
        let style = move |theme: &_, status| {
            let mut style = scrollable::default(theme, status);
            style.vertical_rail.background = None;
            style.vertical_rail.border = Border::default();
            style.vertical_rail.scroller.background = thumb.into();
            style.vertical_rail.scroller.border = border::rounded(3);
            style.horizontal_rail = style.vertical_rail;
            style
        };
        let bar = scrollable::Scrollbar::new().width(10).scroller_width(5);
        scrollable(content)
            .direction(scrollable::Direction::Vertical(bar))
            .style(style)
    }

    pub fn horizontal_scrollable<'a, M: 'a>(
        self,
        content: impl Into<Element<'a, M>>,
    ) -> Scrollable<'a, M> {
        let bar = scrollable::Scrollbar::new()
            .width(10)
            .scroller_width(5)
            .spacing(0);
        self.scrollable(content)
            .direction(scrollable::Direction::Horizontal(bar))
    }
}

/// The text inherits its colour from the button.
fn button_text<'a>(label: String) -> text::Text<'a> {
    text(label).size(14).wrapping(Wrapping::None)
}

fn centred_label<'a, M: 'a>(label: String, height: f32) -> Container<'a, M> {
    let label = container(button_text(label));
    label.center_x(Fill).center_y(height)
}

/// The values on either side of `chosen`.
pub fn previous_and_next<T: Clone + PartialEq>(values: &[T], chosen: &T) -> [Option<T>; 2] {
    let index = values.iter().position(|value| value == chosen);
    [-1, 1].map(|by| values.get(index?.checked_add_signed(by)?).cloned())
}

/// The nearest of the sorted `steps` below and above `value`, which need not be one of them.
pub fn adjacent_steps<T: Copy + Ord>(steps: &[T], value: T) -> [Option<T>; 2] {
    let smaller = steps.iter().rfind(|&&step| step < value);
    [smaller, steps.iter().find(|&&step| step > value)].map(|step| step.copied())
}
