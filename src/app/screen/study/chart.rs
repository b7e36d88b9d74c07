//! Black's winning chance through a game, with the mistakes on it. A click goes to that move.

use iced::widget::canvas::{self, Action, Canvas, Geometry, LineJoin, Path, Stroke};
use iced::{Element, Event, Fill, Point, Rectangle, Renderer, Size, Theme, color, mouse};

use super::message::Message;
use crate::app::paint::grade_color;
use crate::app::widgets;
use crate::app::widgets::{Palette, Ui};
use crate::coach::GameReview;
use crate::record::Grade;

const HEIGHT: f32 = 76.0;
/// Room for a dot at the edge.
const MARGIN: f32 = 5.0;

struct WinChanceChart<'a> {
    report: GameReview<'a>,
    plies: usize,
    current: Option<usize>,
    palette: &'static Palette,
}

/// Of a game with so many `plies`, which the report may not cover yet.
pub fn view(
    report: GameReview<'_>,
    plies: usize,
    current: Option<usize>,
    look: Ui,
) -> Element<'_, Message> {
    Canvas::new(WinChanceChart {
        report,
        plies: plies.max(1),
        current,
        palette: look.palette,
    })
    .width(Fill)
    .height(HEIGHT)
    .into()
}

impl canvas::Program<Message> for WinChanceChart<'_> {
    type State = ();

    fn update(
        &self,
        (): &mut (),
        event: &Event,
        bounds: Rectangle,
        cursor: mouse::Cursor,
    ) -> Option<Action<Message>> {
        let share = (cursor.position_in(bounds)?.x - MARGIN) / (bounds.width - 2.0 * MARGIN);
        Some(Action::publish(match *event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left)) => {
                Message::GoToPly((share * self.plies as f32).round() as usize)
            }
            Event::Mouse(mouse::Event::WheelScrolled { delta }) => Message::Wheel(delta),
            _ => return None,
        }))
    }

    fn draw(
        &self,
        (): &(),
        renderer: &Renderer,
        _: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        let mut frame = widgets::canvas_frame(renderer, bounds);
        let area = Rectangle::with_size(bounds.size()).shrink(MARGIN);
        let at = |ply: usize, chance: f64| {
            Point::new(
                area.x + area.width * ply as f32 / self.plies as f32,
                area.y + area.height * (1.0 - chance as f32),
            )
        };
        let chances = self.report.black_win_chances();
        let done = chances.len().saturating_sub(1);
        let pen = |color, width| {
            Stroke::default()
                .with_color(color)
                .with_width(width)
                .with_line_join(LineJoin::Round)
        };

        frame.fill_rectangle(area.position(), area.size(), self.palette.sunken);
        frame.fill_rectangle(
            area.position(),
            Size::new(at(done, 0.0).x - area.x, area.height),
            color!(0xf1eee6),
        );
        let black = Path::new(|path| {
            path.move_to(at(0, 0.0));
            chances
                .iter()
                .enumerate()
                .for_each(|(ply, &chance)| path.line_to(at(ply, chance)));
            path.line_to(at(done, 0.0));
        });
        frame.fill(&black, color!(0x45403a));
        frame.stroke(
            &Path::line(at(0, 0.5), at(self.plies, 0.5)),
            pen(color!(0x8f887c), 1.0),
        );
        frame.stroke(
            &Path::rectangle(area.position(), area.size()),
            pen(self.palette.disabled, 1.0),
        );
        if let Some(ply) = self.current {
            let corner = Point::new(at(ply, 1.0).x.round() - 1.0, area.y);
            frame.fill_rectangle(corner, Size::new(2.0, area.height), color!(0x2f9e82));
        }
        for (ply, remark) in (1..)
            .zip(self.report.annotations)
            .filter(|(_, remark)| remark.grade >= Grade::Inaccuracy)
        {
            let (centre, radius) = (
                at(ply, chances[ply]),
                if remark.is_mistake() { 3.5 } else { 2.3 },
            );
            frame.fill(&Path::circle(centre, radius + 1.0), iced::Color::WHITE);
            frame.fill(
                &Path::circle(centre, radius),
                iced::Color::from(grade_color(remark.grade)),
            );
        }
        vec![frame.into_geometry()]
    }

    fn mouse_interaction(
        &self,
        (): &(),
        bounds: Rectangle,
        cursor: mouse::Cursor,
    ) -> mouse::Interaction {
        if cursor.is_over(bounds) {
            mouse::Interaction::Pointer
        } else {
            mouse::Interaction::None
        }
    }
}
