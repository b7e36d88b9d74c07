//! A canvas for the charts and the move tree, which closures draw and hit-test.

use iced::widget::canvas::{self, Action, Canvas, Frame, Geometry, LineJoin, Stroke};
use iced::{Color, Element, Event, Fill, Point, Rectangle, Renderer, Size, Theme, mouse};

use crate::app::widgets::canvas_frame;

/// `on_click` gives the message for a click at a point in a canvas of the given size, if any.
pub fn view<'a, M: 'a>(
    height: f32,
    draw: impl Fn(&mut Frame) + 'a,
    on_click: impl Fn(Point, Size) -> Option<M> + 'a,
) -> Element<'a, M> {
    let canvas = Canvas::new(PlotCanvas { draw, on_click });
    canvas.width(Fill).height(height).into()
}

pub fn round_stroke(color: Color, width: f32) -> Stroke<'static> {
    let stroke = Stroke::default().with_color(color).with_width(width);
    stroke.with_line_join(LineJoin::Round)
}

struct PlotCanvas<D, C> {
    draw: D,
    on_click: C,
}

impl<M, D: Fn(&mut Frame), C: Fn(Point, Size) -> Option<M>> canvas::Program<M>
    for PlotCanvas<D, C>
{
    type State = ();

    fn update(
        &self,
        (): &mut (),
        event: &Event,
        bounds: Rectangle,
        cursor: mouse::Cursor,
    ) -> Option<Action<M>> {
        let Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left)) = event else {
            return None;
        };
        (self.on_click)(cursor.position_in(bounds)?, bounds.size()).map(Action::publish)
    }

    fn draw(
        &self,
        (): &(),
        renderer: &Renderer,
        _: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        let mut frame = canvas_frame(renderer, bounds);
        (self.draw)(&mut frame);
        vec![frame.into_geometry()]
    }

    fn mouse_interaction(
        &self,
        (): &(),
        bounds: Rectangle,
        cursor: mouse::Cursor,
    ) -> mouse::Interaction {
        match cursor.position_in(bounds) {
            Some(at) if (self.on_click)(at, bounds.size()).is_some() => mouse::Interaction::Pointer,
            _ => mouse::Interaction::None,
        }
    }
}
