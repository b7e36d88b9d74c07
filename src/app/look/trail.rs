//! Where the pointer was at each event.
//!
//! iced gives all the events that have piled up the pointer's latest position. In a busy window, a
//! click would land wherever the hand has moved since.

use iced::mouse::{self, Cursor};
use iced::{Event, Point, touch};

#[derive(Default)]
pub struct Trail(Option<Point>);

impl Trail {
    /// Must see every event, in order.
    pub fn follow(&mut self, event: &Event, latest: Cursor) -> Cursor {
        use touch::Event::{FingerLifted, FingerMoved, FingerPressed};
        match event {
            Event::Mouse(mouse::Event::CursorMoved { position })
            | Event::Touch(
                FingerPressed { position, .. }
                | FingerMoved { position, .. }
                | FingerLifted { position, .. },
            ) => self.0 = Some(*position),
            Event::Mouse(mouse::Event::CursorLeft) => self.0 = None,
            Event::Mouse(_) => {}
            _ => return latest,
        }
        latest
            .position()
            .and(self.0)
            .map_or(latest, Cursor::Available)
    }
}
