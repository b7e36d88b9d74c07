//! The window's size, and the zoom that follows from it and from the text size.

use iced::{Size, Task, window};

use crate::store::{TextSize, WindowSize};

/// Every screen fits this size, so the zoom never leaves less.
const MIN_LAYOUT: Size = Size::new(720.0, 500.0);
pub const MIN_WINDOW: Size = Size::new(720.0, 540.0);
const DEFAULT_WINDOW: Size = Size::new(940.0, 720.0);
const MAX_WINDOW: Size = Size::new(8_192.0, 8_192.0);
/// Beyond this size, everything grows half as fast as the window.
const GROWS_FROM: Size = Size::new(1_100.0, 800.0);
/// Each change of the zoom repaints every picture, so it moves in steps.
const ZOOM_STEP: f32 = 0.125;

/// Sizes are in the desktop's logical pixels, before the zoom.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WindowState {
    size: Size,
    unmaximized_size: Size,
    pub is_maximized: bool,
}

impl WindowState {
    pub fn new(saved: Option<WindowSize>) -> Self {
        let size = saved.map_or(DEFAULT_WINDOW, |saved| {
            Size::new(saved.width.into(), saved.height.into())
        });
        let size = size.max(MIN_WINDOW).min(MAX_WINDOW);
        let is_maximized = saved.is_some_and(|saved| saved.is_maximized);
        Self {
            size,
            unmaximized_size: size,
            is_maximized,
        }
    }

    pub fn to_saved(self) -> WindowSize {
        let Size { width, height } = self.unmaximized_size;
        WindowSize {
            width: width as u16,
            height: height as u16,
            is_maximized: self.is_maximized,
        }
    }

    pub fn resize(&mut self, size: Size, is_maximized: bool) {
        (self.size, self.is_maximized) = (
            Size::new(size.width.round(), size.height.round()),
            is_maximized,
        );
        if !is_maximized {
            self.unmaximized_size = self.size;
        }
    }

    /// The size in which the views are laid out.
    pub fn layout_size(self, text: TextSize) -> Size {
        self.size * self.zoom(text).recip()
    }

    pub fn zoom(self, text: TextSize) -> f32 {
        let fit =
            |layout: Size| (self.size.width / layout.width).min(self.size.height / layout.height);
        let round_down = |zoom: f32| ((zoom / ZOOM_STEP).floor() * ZOOM_STEP).max(1.0);
        let growth = round_down((1.0 + fit(GROWS_FROM)) / 2.0);
        (growth * text_factor(text)).min(round_down(fit(MIN_LAYOUT)))
    }

    /// Enlarges a window that is too small for the text size, as far as its monitor allows.
    pub fn make_room_for<T: Send + 'static>(self, text: TextSize) -> Task<T> {
        let zoom = self.zoom(text);
        if self.is_maximized || zoom >= text_factor(text) {
            return Task::none();
        }
        // iced takes and gives these sizes with the zoom applied.
        let wanted = self.size.max(MIN_WINDOW * text_factor(text)) * zoom.recip();
        window::latest().and_then(move |id| {
            let resize = move |monitor: Option<Size>| {
                window::resize(id, wanted.min(monitor.unwrap_or(wanted)))
            };
            window::monitor_size(id).then(resize)
        })
    }
}

fn text_factor(text: TextSize) -> f32 {
    f32::from(text.percent()) / 100.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_zoom_follows_the_text_size_and_the_window_as_far_as_the_screens_fit() {
        let zoom = |width, height, percent| {
            let saved = WindowSize {
                width,
                height,
                is_maximized: false,
            };
            WindowState::new(Some(saved)).zoom(TextSize::new(percent))
        };
        assert_eq!(
            [zoom(800, 600, 100), zoom(800, 600, 200), zoom(0, 0, 200)],
            [1.0; 3]
        );
        assert_eq!([zoom(1_100, 800, 150), zoom(1_920, 1_010, 200)], [1.5, 2.0]);
        assert_eq!(
            [zoom(1_920, 1_080, 100), zoom(3_840, 2_160, 100)],
            [1.125, 1.75]
        );
    }

    #[test]
    fn a_maximised_window_remembers_the_size_that_it_had() {
        let mut window = WindowState::new(None);
        window.resize(Size::new(1_000.0, 700.0), false);
        window.resize(Size::new(1_920.0, 1_080.0), true);
        assert_eq!(
            window.to_saved(),
            WindowSize {
                width: 1_000,
                height: 700,
                is_maximized: true
            }
        );
    }
}
