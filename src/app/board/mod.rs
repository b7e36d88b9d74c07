//! The board as a canvas. It is told what to show and what may be moved, and judges nothing.

mod aim;
mod backdrop;
mod drawing;
mod export;
mod layout;
mod round;
mod scene;
mod teaching;

use std::cell::RefCell;
use std::time::Instant;

use iced::widget::canvas::{self, Action, Canvas, Geometry};
use iced::{Event, Fill, Point, Rectangle, Renderer, Theme, mouse, touch, window};

pub(super) use aim::{Aim, Miss};
use drawing::Easel;
pub(super) use export::{png, svg};
use layout::Layout;
pub(super) use layout::Shape;
pub(super) use scene::{Motion, Scene, Teaching};

use super::look::Look;
use crate::rules::{Move, Spot};
use crate::store::Finish;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gesture {
    /// Pressed and released on one point.
    Click(Spot),
    /// A stone was carried from one point to another.
    Drag(Move),
}

pub(super) struct Board {
    scene: Scene,
    finish: Finish,
    scale: f32,
}

pub(super) fn view(scene: Scene, Look { finish, scale, .. }: Look) -> Canvas<Board, Gesture> {
    Canvas::new(Board {
        scene,
        finish,
        scale,
    })
    .width(Fill)
    .height(Fill)
}

#[derive(Default)]
pub(super) struct State {
    pointer: Pointer,
    easel: RefCell<Option<Easel>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Pointer {
    over: Option<Spot>,
    pressed: Option<Spot>,
    /// Where the pressed stone has been dragged to, in the board's pixels.
    carried: Option<Point>,
}

impl Board {
    /// The layout, and the pixel of the window at which it begins.
    fn place(&self, bounds: Rectangle) -> (Layout, Point) {
        let pixels = bounds * self.scale;
        let side = pixels.width.min(pixels.height).floor();
        let layout = Layout::new(self.scene.shape, side as u32, self.scene.coordinates);
        let corner = pixels.center() - iced::Vector::new(side, side) / 2.0;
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
            (from, to) => self
                .scene
                .can_lift(from)
                .then_some(Gesture::Drag(Move::new(Some(from), to))),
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
        let (before, pointer) = (state.pointer, &mut state.pointer);
        self.follow(pointer, bounds, cursor);
        match event {
            Event::Mouse(ButtonPressed(Left))
            | Event::Touch(touch::Event::FingerPressed { .. }) => {
                pointer.pressed = pointer.over;
            }
            Event::Mouse(ButtonReleased(Left))
            | Event::Touch(touch::Event::FingerLifted { .. }) => {
                if let Some(gesture) = self.release(pointer) {
                    return Some(Action::publish(gesture));
                }
            }
            Event::Touch(touch::Event::FingerLost { .. })
            | Event::Window(window::Event::Unfocused) => {
                *pointer = Pointer::default();
            }
            Event::Window(window::Event::RedrawRequested(now)) => {
                let is_moving = self
                    .scene
                    .motion
                    .as_ref()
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
        let mut frame = canvas::Frame::new(renderer, bounds.size());
        for (image, at, size) in easel.pictures(&self.scene, state.pointer, Instant::now()) {
            // The renderer rounds down, and a quarter pixel keeps it from slipping to the one before.
            let x = (corner.x + at.x + 0.25) / self.scale - bounds.x;
            let y = (corner.y + at.y + 0.25) / self.scale - bounds.y;
            frame.draw_image(Rectangle::new(Point::new(x, y), size / self.scale), image);
        }
        vec![frame.into_geometry()]
    }

    fn mouse_interaction(
        &self,
        state: &State,
        _: Rectangle,
        _: mouse::Cursor,
    ) -> mouse::Interaction {
        match state.pointer {
            Pointer {
                carried: Some(_), ..
            } => mouse::Interaction::Grabbing,
            Pointer {
                over: Some(spot), ..
            } if self.scene.can_lift(spot) => mouse::Interaction::Grab,
            _ => mouse::Interaction::None,
        }
    }
}
