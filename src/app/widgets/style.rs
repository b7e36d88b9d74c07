//! `Ui`, and the text, images and boxes that it builds in the window's style.

use std::cell::RefCell;

use fluent_bundle::FluentArgs;
use iced::widget::canvas::Frame;
use iced::widget::text::{IntoFragment, Wrapping};
use iced::widget::{Container, Text, container, image, space, text};
use iced::{Border, Color, Element, Fill};

use super::palette::Palette;
use crate::app::paint::{Icon, Mark, SpriteCache, SpriteKind};
use crate::record::Grade;
use crate::rules::{self, Coded};
use crate::store::BoardTheme;
use crate::text::Language;

pub const BODY_SIZE: f32 = 15.0;

/// The language, colours and scale with which views build their widgets. `say!` accepts it.
#[derive(Clone, Copy)]
pub struct Ui {
    pub language: Language,
    pub palette: &'static Palette,
    pub board_theme: BoardTheme,
    /// Physical pixels per logical pixel.
    pub scale: f32,
    /// The room for a screen or a dialog, in logical pixels.
    pub width: f32,
    pub height: f32,
}

impl Ui {
    pub fn format(self, key: &str, args: &FluentArgs) -> String {
        self.language.format(key, args)
    }

    pub fn name(self, family: &str, choice: impl Coded) -> String {
        self.language.name(family, choice)
    }

    pub fn title<'a>(self, words: impl IntoFragment<'a>) -> Text<'a> {
        self.body(words).size(22)
    }

    pub fn body<'a>(self, words: impl IntoFragment<'a>) -> Text<'a> {
        text(words)
            .color(self.palette.text)
            .wrapping(Wrapping::WordOrGlyph)
    }

    pub fn small<'a>(self, words: impl IntoFragment<'a>) -> Text<'a> {
        self.body(words).size(13).color(self.palette.muted)
    }

    pub fn sprite<'a, M: 'a>(self, sprite: SpriteKind, size: f32) -> Element<'a, M> {
        thread_local! {
            static SPRITES: RefCell<SpriteCache> = RefCell::default();
        }
        let pixels = (size * self.scale).round() as u32;
        let handle =
            SPRITES.with_borrow_mut(|sprites| sprites.get_or_paint(sprite, pixels, pixels));
        let size = pixels as f32 / self.scale;
        let picture = image(handle).width(size).height(size);
        picture.filter_method(image::FilterMethod::Nearest).into()
    }

    pub fn icon<'a, M: 'a>(self, icon: Icon, size: f32, color: Color) -> Element<'a, M> {
        self.sprite(SpriteKind::Icon(icon, color.into()), size)
    }

    pub fn stone_icon<'a, M: 'a>(self, color: rules::Color, size: f32) -> Element<'a, M> {
        self.sprite(SpriteKind::StoneIcon(color), size)
    }

    pub fn grade_icon<'a, M: 'a>(self, grade: Grade, size: f32) -> Element<'a, M> {
        self.sprite(SpriteKind::Mark(Mark::Grade(grade)), size)
    }

    pub fn card<'a, M: 'a>(self, content: impl Into<Element<'a, M>>) -> Container<'a, M> {
        let p = self.palette;
        filled_container(content, p.surface, thin_border(p.border, 10.0))
    }

    pub fn divider<'a, M: 'a>(self) -> Element<'a, M> {
        let line = filled_container(space(), self.palette.border, Border::default());
        line.width(Fill).height(1).into()
    }

    pub fn progress_bar<'a, M: 'a>(self, fraction: f32, width: f32) -> Element<'a, M> {
        let p = self.palette;
        let filled = filled_container(space(), p.accent, iced::border::rounded(3));
        let filled = filled.width(width * fraction).height(6);
        let track = filled_container(filled, p.sunken, thin_border(p.border, 3.0));
        track.width(width).height(6).into()
    }
}

pub fn filled_container<'a, M: 'a>(
    content: impl Into<Element<'a, M>>,
    background: Color,
    border: Border,
) -> Container<'a, M> {
    container(content).style(move |_| container::background(background).border(border))
}

/// A canvas frame with a transparent background, which makes the renderer repaint all of it.
/// Otherwise it repaints only within the paths, and wide lines leave traces, even on a dialog.
pub fn canvas_frame(renderer: &iced::Renderer, bounds: iced::Rectangle) -> Frame {
    let mut frame = Frame::new(renderer, bounds.size());
    frame.fill_rectangle(iced::Point::ORIGIN, bounds.size(), Color::TRANSPARENT);
    frame
}

pub fn thin_border(color: Color, radius: f32) -> Border {
    iced::border::rounded(radius).color(color).width(1)
}

/// Shortens `words` to fit `columns`, with an ellipsis. A Chinese character takes two columns.
pub fn ellipsize(words: &str, columns: usize) -> String {
    use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};
    if words.width() <= columns {
        return words.into();
    }
    let mut used = 1;
    let fits = |letter: &char| {
        used += letter.width().unwrap_or(0);
        used <= columns
    };
    words.chars().take_while(fits).chain(['…']).collect()
}

#[cfg(test)]
mod tests {
    use super::ellipsize;

    #[test]
    fn a_long_name_is_cut_by_its_width_and_a_short_one_is_left() {
        assert_eq!(ellipsize("Alexandra", 9), "Alexandra");
        assert_eq!(ellipsize("Alexandra", 6), "Alexa…");
        assert_eq!(ellipsize("欧阳小明同学", 7), "欧阳小…");
    }
}
