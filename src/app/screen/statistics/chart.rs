//! A line chart of a rating, or of wins less losses, from result to result.

use iced::widget::canvas::{Frame, Path, path};
use iced::widget::{column, row, space};
use iced::{Element, Fill, Point, Rectangle, Right};
use jiff::Timestamp;

use super::state::Message;
use crate::app::screen::plot::{self, round_stroke};
use crate::app::widgets::{Palette, Ui};
use crate::text::format_date_time;

const HEIGHT: f32 = 98.0;
/// More points could not be told apart.
const MAX_POINTS: usize = 400;

/// `first` is the value before the first result.
pub fn view<'a>(
    first: i32,
    values: &[i32],
    span: Option<[Timestamp; 2]>,
    caption: String,
    ui: Ui,
) -> Element<'a, Message> {
    let low = values.iter().copied().fold(first, i32::min);
    let high = values.iter().copied().fold(first, i32::max).max(low + 1);
    let height = |value: i32| (value - low) as f32 / (high - low) as f32;
    let points = values.len().min(MAX_POINTS);
    let shown = (1..=points).map(|point| values[point * values.len() / points - 1]);
    let heights: Vec<_> = [first].into_iter().chain(shown).map(height).collect();
    let paint = move |frame: &mut Frame| draw(frame, &heights, ui.palette);

    let date = |end: usize| Some(ui.small(format_date_time(span?[end])));
    let label = |value: i32| ui.small(value.to_string().replace('-', "−"));
    let axis = column![label(high), space::vertical(), label(low)].height(HEIGHT);
    let caption = ui.small(caption).color(ui.palette.text);
    let dates = row![date(0), caption.width(Fill).center(), date(1)];
    let chart = column![plot::view(HEIGHT, paint, |_, _| None), dates];
    row![axis.align_x(Right), chart].spacing(6).into()
}

/// `heights` go from 0 at the bottom to 1 at the top. The first one is the baseline.
fn draw(frame: &mut Frame, heights: &[f32], palette: &Palette) {
    let area = Rectangle::with_size(frame.size()).shrink([8.0, 5.0]);
    let last = heights.len() - 1;
    let at = |point: usize, height: f32| {
        let x = area.x + area.width * point as f32 / last.max(1) as f32;
        Point::new(x, area.y + area.height * (1.0 - height))
    };
    let (left, right) = (at(0, heights[0]), at(last, heights[0]));
    let trace = |path: &mut path::Builder| {
        path.move_to(left);
        for (point, &height) in heights.iter().enumerate() {
            path.line_to(at(point, height));
        }
    };
    let under = Path::new(|path| {
        trace(path);
        path.line_to(right);
    });
    let baseline = Path::line(left, right);
    frame.fill(&under, palette.selected);
    frame.stroke(&baseline, round_stroke(palette.disabled, 1.0));
    frame.stroke(&Path::new(trace), round_stroke(palette.accent, 2.0));
    frame.fill(&Path::circle(at(last, heights[last]), 4.0), palette.accent);
}
