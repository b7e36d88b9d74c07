//! Draws a scene on a canvas, and turns the pointer's events into gestures.

use std::cell::RefCell;
use std::time::Instant;

use iced::widget::canvas::{self, Action, Canvas, Frame, Geometry};
use iced::{Element, Event, Fill, Point, Rectangle, Renderer, Theme, Vector, mouse, touch, window};

use super::drawing::Easel;
use super::layout::Layout;
use super::scene::Scene;
use super::sketch::Pointer;
use crate::app::look::Look;
use crate::rules::{Move, Spot};
use crate::store::Finish;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// Pressed and released on one point.
    Click(Spot),
    /// A stone was carried from one point to another.
    Drag(Move),
}

struct Board {
    scene: Scene,
    finish: Finish,
    scale: f32,
}

/// It fills the room that it is given.
pub fn view<'a>(scene: Scene, Look { finish, scale, .. }: Look) -> Element<'a, Gesture> {
    let board = Board {
        scene,
        finish,
        scale,
    };
    Canvas::new(board).width(Fill).height(Fill).into()
}

/// The centre of a point on a board with coordinates that fills `bounds`.
#[cfg(test)]
pub fn pixel_of(spot: Spot, position: &crate::rules::Position, bounds: Rectangle) -> Point {
    let side = bounds.width.min(bounds.height);
    let layout = Layout::new(super::layout::Shape::of(position), side as u32, true);
    bounds.center() + (layout.centre(spot) - layout.middle())
}

#[derive(Default)]
struct State {
    pointer: Pointer,
    easel: RefCell<Option<Easel>>,
}

impl Board {
    /// The layout, and the pixel of the window at which it begins.
    fn place(&self, bounds: Rectangle) -> (Layout, Point) {
        let pixels = bounds * self.scale;
        let side = pixels.width.min(pixels.height).floor();
        let layout = Layout::new(self.scene.shape, side as u32, self.scene.coordinates);
        let corner = pixels.center() - Vector::new(side, side) / 2.0;
        (layout, Point::new(corner.x.round(), corner.y.round()))
    }

    fn follow(&self, pointer: &mut Pointer, bounds: Rectangle, cursor: mouse::Cursor) {
        let (layout, corner) = self.place(bounds);
        let pixel =
            |at: Point| Point::new(at.x * self.scale - corner.x, at.y * self.scale - corner.y);
        let at = cursor.position_over(bounds).map(pixel);
        pointer.over = at.and_then(|at| layout.spot_at(at));
        let is_carried = |from| {
            let is_lifted =
                at.is_some_and(|at| at.distance(layout.centre(from)) > layout.stone as f32 / 2.0);
            self.scene.can_lift(from) && (pointer.carried.is_some() || is_lifted)
        };
        pointer.carried = at.filter(|_| pointer.pressed.is_some_and(is_carried));
    }

    fn release(&self, pointer: &mut Pointer) -> Option<Gesture> {
        pointer.carried = None;
        match (pointer.pressed.take()?, pointer.over?) {
            (from, to) if from == to => Some(Gesture::Click(to)),
            (from, to) => Move::between(Some(from), to)
                .filter(|_| self.scene.can_lift(from))
                .map(Gesture::Drag),
        }
    }
}

impl canvas::Program<Gesture> for Board {
    type State = State;

    fn update(
        &self,
        state: &mut State,
        event: &Event,
        bounds: Rectangle,
        cursor: mouse::Cursor,
    ) -> Option<Action<Gesture>> {
        use mouse::{Button::Left, Event::*};
        use touch::Event::*;
        let (before, pointer) = (state.pointer, &mut state.pointer);
        self.follow(pointer, bounds, cursor);
        match event {
            Event::Mouse(ButtonPressed(Left)) | Event::Touch(FingerPressed { .. }) => {
                pointer.pressed = pointer.over
            }
            Event::Mouse(ButtonReleased(Left)) | Event::Touch(FingerLifted { .. }) => {
                if let Some(gesture) = self.release(pointer) {
                    return Some(Action::publish(gesture));
                }
            }
            Event::Touch(FingerLost { .. }) | Event::Window(window::Event::Unfocused) => {
                *pointer = Pointer::default()
            }
            Event::Window(window::Event::RedrawRequested(now)) => {
                let is_moving = self
                    .scene
                    .motion
                    .is_some_and(|motion| !motion.is_over(*now));
                return is_moving.then(Action::request_redraw);
            }
            _ => {}
        }
        (*pointer != before).then(Action::request_redraw)
    }

    fn draw(
        &self,
        state: &State,
        renderer: &Renderer,
        _: &Theme,
        bounds: Rectangle,
        _: mouse::Cursor,
    ) -> Vec<Geometry> {
        let (layout, corner) = self.place(bounds);
        let mut easel = state.easel.borrow_mut();
        easel.take_if(|easel| (easel.layout, easel.finish) != (layout, self.finish));
        let easel = easel.get_or_insert_with(|| Easel::new(layout, self.finish));
        // The renderer rounds down, and a quarter pixel keeps it from slipping to the one before.
        let offset = corner - (bounds * self.scale).position() + Vector::new(0.25, 0.25);
        let mut frame = Frame::new(renderer, bounds.size());
        for (image, at, size) in easel.pictures(&self.scene, state.pointer, Instant::now()) {
            frame.draw_image(
                Rectangle::new(at + offset, size) * self.scale.recip(),
                image,
            );
        }
        vec![frame.into_geometry()]
    }

    fn mouse_interaction(
        &self,
        state: &State,
        _: Rectangle,
        _: mouse::Cursor,
    ) -> mouse::Interaction {
        match state.pointer.over {
            _ if state.pointer.carried.is_some() => mouse::Interaction::Grabbing,
            Some(spot) if self.scene.can_lift(spot) => mouse::Interaction::Grab,
            _ => mouse::Interaction::None,
        }
    }
}
