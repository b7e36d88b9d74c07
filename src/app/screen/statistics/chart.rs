//! A figure as it has changed from result to result.

use iced::widget::canvas::{self, Canvas, Geometry, LineJoin, Path, Stroke};
use iced::widget::{column, row, space};
use iced::{Element, Fill, Point, Rectangle, Renderer, Right, Theme, mouse};

use jiff::Timestamp;

use super::state::Message;
use crate::app::widgets;
use crate::app::widgets::{Palette, Ui};

use crate::text;

const HEIGHT: f32 = 98.0;
/// More would not be seen.
const MAX_POINTS: usize = 400;

struct TrendChart {
    /// From 0 at the bottom to 1 at the top.
    heights: Vec<f32>,
    baseline: f32,
    palette: &'static Palette,
}

/// From `first`, before the first result, on through `values`.
pub fn view<'a>(
    first: i32,
    values: &[i32],
    span: Option<[Timestamp; 2]>,
    caption: Option<String>,
    look: Ui,
) -> Element<'a, Message> {
    let low = values.iter().copied().fold(first, i32::min);
    let high = values.iter().copied().fold(first, i32::max).max(low + 1);
    let height = |value: i32| (value - low) as f32 / (high - low) as f32;
    let points = values.len().min(MAX_POINTS);
    let shown = (1..=points).map(|point| values[point * values.len() / points - 1]);
    let chart = TrendChart {
        heights: [first].into_iter().chain(shown).map(height).collect(),
        baseline: height(first),
        palette: look.palette,
    };
    let date = |end: usize| Some(look.small(text::format_date(span?[end])));
    let figure = |value: i32| look.small(value.to_string().replace('-', "−"));
    let scale = column![figure(high), space::vertical(), figure(low)];
    let dates = row![
        date(0),
        look.small(caption.unwrap_or_default())
            .color(look.palette.text)
            .width(Fill)
            .center(),
        date(1)
    ];
    let plot = column![Canvas::new(chart).width(Fill).height(HEIGHT), dates];
    row![scale.height(HEIGHT).align_x(Right), plot]
        .spacing(6)
        .into()
}

impl canvas::Program<Message> for TrendChart {
    type State = ();

    fn draw(
        &self,
        (): &(),
        renderer: &Renderer,
        _: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        let mut frame = widgets::canvas_frame(renderer, bounds);
        let area = Rectangle::with_size(bounds.size()).shrink([8.0, 5.0]);
        let last = self.heights.len() - 1;
        let at = |point: usize, height: f32| {
            Point::new(
                area.x + area.width * point as f32 / last.max(1) as f32,
                area.y + area.height * (1.0 - height),
            )
        };
        let trace = |path: &mut canvas::path::Builder| {
            path.move_to(at(0, self.baseline));
            for (point, &height) in self.heights.iter().enumerate() {
                path.line_to(at(point, height));
            }
        };
        let under = Path::new(|path| {
            trace(path);
            path.line_to(at(last, self.baseline));
        });
        let pen = |color, width| {
            Stroke::default()
                .with_color(color)
                .with_width(width)
                .with_line_join(LineJoin::Round)
        };
        frame.fill(&under, self.palette.selected);
        frame.stroke(
            &Path::line(at(0, self.baseline), at(last, self.baseline)),
            pen(self.palette.disabled, 1.0),
        );
        frame.stroke(&Path::new(trace), pen(self.palette.accent, 2.0));
        frame.fill(
            &Path::circle(at(last, self.heights[last]), 4.0),
            self.palette.accent,
        );
        vec![frame.into_geometry()]
    }
}
