//! The board as a widget. It is told what to show and what may be moved, and judges nothing.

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

use iced::advanced::image::Renderer as _;
use iced::advanced::layout::{Limits, Node};
use iced::advanced::renderer::Style;
use iced::advanced::widget::{Tree, tree};
use iced::advanced::{self, Clipboard, Shell, Widget};
use iced::{Element, Event, Fill, Length, Point, Rectangle, Renderer, Size, Theme};
use iced::{mouse, touch, window};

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

struct Board {
    scene: Scene,
    finish: Finish,
    scale: f32,
}

/// It fills the room that it is given.
pub(super) fn view<'a>(scene: Scene, Look { finish, scale, .. }: Look) -> Element<'a, Gesture> {
    Element::new(Board {
        scene,
        finish,
        scale,
    })
}

/// The centre of a point on a board with coordinates that fills `bounds`.
#[cfg(test)]
pub(super) fn pixel_of(spot: Spot, position: &crate::rules::Position, bounds: Rectangle) -> Point {
    let side = bounds.width.min(bounds.height);
    let layout = Layout::new(Shape::of(position), side as u32, true);
    bounds.center() + (layout.centre(spot) - layout.middle())
}

#[derive(Default)]
struct State {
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

/// Not a canvas, which would make the renderer clear a mask as large as the window twice more for
/// each spot that it repaints.
impl Widget<Gesture, Theme, Renderer> for Board {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn size(&self) -> Size<Length> {
        Size::new(Fill, Fill)
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &Limits) -> Node {
        Node::new(limits.resolve(Fill, Fill, Size::ZERO))
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        placed: advanced::Layout<'_>,
        cursor: mouse::Cursor,
        _: &Renderer,
        _: &mut dyn Clipboard,
        shell: &mut Shell<'_, Gesture>,
        _: &Rectangle,
    ) {
        use mouse::{Button::Left, Event::*};
        let pointer = &mut tree.state.downcast_mut::<State>().pointer;
        let before = *pointer;
        self.follow(pointer, placed.bounds(), cursor);
        match event {
            Event::Mouse(ButtonPressed(Left))
            | Event::Touch(touch::Event::FingerPressed { .. }) => {
                pointer.pressed = pointer.over;
            }
            Event::Mouse(ButtonReleased(Left))
            | Event::Touch(touch::Event::FingerLifted { .. }) => {
                if let Some(gesture) = self.release(pointer) {
                    shell.publish(gesture);
                }
            }
            Event::Touch(touch::Event::FingerLost { .. })
            | Event::Window(window::Event::Unfocused) => {
                *pointer = Pointer::default();
            }
            Event::Window(window::Event::RedrawRequested(now)) => {
                if (self.scene.motion).is_some_and(|motion| !motion.is_over(*now)) {
                    shell.request_redraw();
                }
                return;
            }
            _ => {}
        }
        if *pointer != before {
            shell.request_redraw();
        }
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        _: &Theme,
        _: &Style,
        placed: advanced::Layout<'_>,
        _: mouse::Cursor,
        _: &Rectangle,
    ) {
        let (state, bounds) = (tree.state.downcast_ref::<State>(), placed.bounds());
        if bounds.width < 1.0 || bounds.height < 1.0 {
            return;
        }
        let (layout, corner) = self.place(bounds);
        let mut easel = state.easel.borrow_mut();
        easel.take_if(|easel| {
            (easel.layout, easel.finish) != (layout, self.finish) || !easel.lodge(renderer)
        });
        let easel = easel.get_or_insert_with(|| {
            let mut easel = Easel::new(layout, self.finish);
            easel.lodge(renderer);
            easel
        });
        for (image, at, size) in easel.pictures(&self.scene, state.pointer, Instant::now()) {
            // The renderer rounds down, and a quarter pixel keeps it from slipping to the one before.
            let at = Point::new(corner.x + at.x + 0.25, corner.y + at.y + 0.25);
            renderer.draw_image(image, Rectangle::new(at, size) * self.scale.recip(), bounds);
        }
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        _: advanced::Layout<'_>,
        _: mouse::Cursor,
        _: &Rectangle,
        _: &Renderer,
    ) -> mouse::Interaction {
        match tree.state.downcast_ref::<State>().pointer {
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
