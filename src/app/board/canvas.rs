//! Draws a scene on a canvas, and turns the pointer's events into gestures.

use std::cell::RefCell;
use std::time::Instant;

use iced::widget::canvas::{self, Action, Canvas, Frame, Geometry};
use iced::{Element, Event, Fill, Point, Rectangle, Renderer, Theme, Vector, mouse, touch, window};

use super::cache::BoardCache;
use super::layout::BoardLayout;
use super::scene::BoardScene;
use super::sprite_list::PointerState;
use crate::app::widgets::Ui;
use crate::rules::{Move, Spot};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardGesture {
    /// Pressed and released on one point.
    Click(Spot),
    /// A stone was dragged from one point to another.
    Drag(Move),
}

struct BoardCanvas {
    scene: BoardScene,
    ui: Ui,
}

/// The board widget, which fills the available space.
pub fn view<'a>(scene: BoardScene, ui: Ui) -> Element<'a, BoardGesture> {
    let board = BoardCanvas { scene, ui };
    Canvas::new(board).width(Fill).height(Fill).into()
}

/// The centre of a point on a board with coordinates that fills `bounds`.
#[cfg(test)]
pub fn pixel_of_spot(
    spot: Spot,
    position: &crate::rules::Position,
    bottom_side: crate::rules::Color,
    bounds: Rectangle,
) -> Point {
    let side = bounds.width.min(bounds.height);
    let shape = super::layout::BoardShape::seen_by(bottom_side, position);
    let layout = BoardLayout::new(shape, side as u32, true);
    bounds.center() + (layout.centre_of(spot) - layout.board_centre())
}

#[derive(Default)]
struct BoardCanvasState {
    pointer: PointerState,
    cache: RefCell<Option<BoardCache>>,
}

impl BoardCanvas {
    /// The layout, and the window pixel of its top left corner.
    fn layout_and_origin(&self, bounds: Rectangle) -> (BoardLayout, Point) {
        let pixels = bounds * self.ui.scale;
        let side = pixels.width.min(pixels.height).floor();
        let layout = BoardLayout::new(self.scene.shape, side as u32, self.scene.coordinates);
        let layout = layout.turned(self.scene.orientation);
        let origin = pixels.center() - Vector::new(side, side) / 2.0;
        (layout, Point::new(origin.x.round(), origin.y.round()))
    }

    fn track_pointer(&self, pointer: &mut PointerState, bounds: Rectangle, cursor: mouse::Cursor) {
        let (layout, origin) = self.layout_and_origin(bounds);
        let scale = self.ui.scale;
        let pixel = |at: Point| Point::new(at.x * scale - origin.x, at.y * scale - origin.y);
        let at = cursor.position_over(bounds).map(pixel);
        pointer.hovered = at.and_then(|at| layout.spot_at(at));
        let is_dragged = |from| {
            let radius = layout.stone_size as f32 / 2.0;
            let has_moved = at.is_some_and(|at| at.distance(layout.centre_of(from)) > radius);
            self.scene.can_pick_up(from) && (pointer.dragged_to.is_some() || has_moved)
        };
        pointer.dragged_to = at.filter(|_| pointer.pressed.is_some_and(is_dragged));
    }

    fn on_release(&self, pointer: &mut PointerState) -> Option<BoardGesture> {
        pointer.dragged_to = None;
        match (pointer.pressed.take()?, pointer.hovered?) {
            (from, to) if from == to => Some(BoardGesture::Click(to)),
            (from, to) => Move::from_origin_and_target(Some(from), to)
                .filter(|_| self.scene.can_pick_up(from))
                .map(BoardGesture::Drag),
        }
    }
}

impl canvas::Program<BoardGesture> for BoardCanvas {
    type State = BoardCanvasState;

    fn update(
        &self,
        state: &mut BoardCanvasState,
        event: &Event,
        bounds: Rectangle,
        cursor: mouse::Cursor,
    ) -> Option<Action<BoardGesture>> {
        use mouse::{Button::Left, Event::*};
        use touch::Event::*;
        let (before, pointer) = (state.pointer, &mut state.pointer);
        self.track_pointer(pointer, bounds, cursor);
        match event {
            Event::Mouse(ButtonPressed(Left)) | Event::Touch(FingerPressed { .. }) => {
                pointer.pressed = pointer.hovered
            }
            Event::Mouse(ButtonReleased(Left)) | Event::Touch(FingerLifted { .. }) => {
                if let Some(gesture) = self.on_release(pointer) {
                    return Some(Action::publish(gesture));
                }
            }
            Event::Touch(FingerLost { .. }) | Event::Window(window::Event::Unfocused) => {
                *pointer = PointerState::default()
            }
            Event::Window(window::Event::RedrawRequested(now)) => {
                let is_moving = !self.scene.animation?.is_over(*now);
                return is_moving.then(Action::request_redraw);
            }
            _ => {}
        }
        (*pointer != before).then(Action::request_redraw)
    }

    fn draw(
        &self,
        state: &BoardCanvasState,
        renderer: &Renderer,
        _: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        let (layout, origin) = self.layout_and_origin(bounds);
        let (theme, scale) = (self.ui.board_theme, self.ui.scale);
        let mut cache = state.cache.borrow_mut();
        cache.take_if(|cache| (cache.layout, cache.theme) != (layout, theme));
        let cache = cache.get_or_insert_with(|| BoardCache::new(layout, theme));
        // The renderer rounds down, so a quarter pixel keeps images on their own pixel.
        let offset = origin - (bounds * scale).position() + Vector::new(0.25, 0.25);
        let mut frame = Frame::new(renderer, bounds.size());
        for (image, area) in cache.scene_images(&self.scene, state.pointer, Instant::now()) {
            frame.draw_image((area + offset) * scale.recip(), image);
        }
        vec![frame.into_geometry()]
    }

    fn mouse_interaction(
        &self,
        state: &BoardCanvasState,
        _: Rectangle,
        _: mouse::Cursor,
    ) -> mouse::Interaction {
        match state.pointer.hovered {
            _ if state.pointer.dragged_to.is_some() => mouse::Interaction::Grabbing,
            Some(spot) if self.scene.can_pick_up(spot) => mouse::Interaction::Grab,
            _ => mouse::Interaction::None,
        }
    }
}
