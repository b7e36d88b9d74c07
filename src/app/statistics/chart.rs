//! Wins less losses, game by game.

use iced::widget::canvas::{self, Canvas, Frame, Geometry, LineJoin, Path, Stroke};
use iced::widget::{column, row, space};
use iced::{Element, Fill, Point, Rectangle, Renderer, Right, Theme, mouse};

use super::Message;
use crate::app::look::{Look, Palette};
use crate::store::{Past, Profile};
use crate::text;

const HEIGHT: f32 = 112.0;
/// More would not be seen.
const MOST_POINTS: usize = 400;

struct Chart {
    /// From 0 at the bottom to 1 at the top.
    heights: Vec<f32>,
    level: f32,
    palette: &'static Palette,
}

pub fn view<'a>(profile: &Profile, games: &[Past], look: Look) -> Element<'a, Message> {
    let balance = &profile.balance;
    let low = balance.iter().copied().fold(0, i32::min);
    let high = balance.iter().copied().fold(1, i32::max);
    let height = |value: i32| (value - low) as f32 / (high - low) as f32;
    let points = balance.len().min(MOST_POINTS);
    let values = (1..=points).map(|point| balance[point * balance.len() / points - 1]);
    let chart = Chart {
        heights: [0].into_iter().chain(values).map(height).collect(),
        level: height(0),
        palette: look.palette,
    };
    let date = |game: Option<&(usize, _)>| Some(look.small(text::date(games.get(game?.0)?.at)));
    let scale = column![
        look.small(format!("+{high}")),
        space::vertical(),
        look.small(low.to_string().replace('-', "−"))
    ];
    let dates = row![
        date(profile.games.first()),
        space::horizontal(),
        date(profile.games.last())
    ];
    let plot = column![Canvas::new(chart).width(Fill).height(HEIGHT), dates];
    row![scale.height(HEIGHT).align_x(Right), plot]
        .spacing(6)
        .into()
}

impl canvas::Program<Message> for Chart {
    type State = ();

    fn draw(
        &self,
        (): &(),
        renderer: &Renderer,
        _: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        let mut frame = Frame::new(renderer, bounds.size());
        let area = Rectangle::with_size(bounds.size()).shrink([8.0, 5.0]);
        let last = self.heights.len() - 1;
        let at = |point: usize, height: f32| {
            Point::new(
                area.x + area.width * point as f32 / last.max(1) as f32,
                area.y + area.height * (1.0 - height),
            )
        };
        let trace = |path: &mut canvas::path::Builder| {
            path.move_to(at(0, self.level));
            for (point, &height) in self.heights.iter().enumerate() {
                path.line_to(at(point, height));
            }
        };
        let under = Path::new(|path| {
            trace(path);
            path.line_to(at(last, self.level));
        });
        let pen = |color, width| {
            Stroke::default()
                .with_color(color)
                .with_width(width)
                .with_line_join(LineJoin::Round)
        };
        frame.fill(&under, self.palette.tint);
        frame.stroke(
            &Path::line(at(0, self.level), at(last, self.level)),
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
