//! Corrects stale cursor positions and stray double clicks for the whole window.

use std::time::{Duration, Instant};

use iced::mouse::{self, Cursor};
use iced::{Event, Point, touch};

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);
const DOUBLE_CLICK_DISTANCE: f32 = 6.0;

/// Follows the pointer. It must be given every event, in order.
#[derive(Default)]
pub struct PointerTracker {
    position: Option<Point>,
    /// Cleared when the pointer moves away from it.
    last_press: Option<Point>,
    front: u64,
    /// When another screen, dialog or menu came to the front after the last press.
    front_changed: Option<Instant>,
}

impl PointerTracker {
    /// Where the pointer was at this event. iced gives all queued events the `latest` position,
    /// so in a busy window a click would land wherever the pointer has moved since.
    pub fn cursor_for_event(&mut self, event: &Event, latest: Cursor) -> Cursor {
        use touch::Event::{FingerLifted, FingerMoved, FingerPressed};
        match event {
            Event::Mouse(mouse::Event::CursorMoved { position })
            | Event::Touch(
                FingerPressed { position, .. }
                | FingerMoved { position, .. }
                | FingerLifted { position, .. },
            ) => {
                self.position = Some(*position);
                self.last_press
                    .take_if(|press| press.distance(*position) > DOUBLE_CLICK_DISTANCE);
            }
            Event::Mouse(mouse::Event::CursorLeft) => self.position = None,
            Event::Mouse(_) => {}
            _ => return latest,
        }
        let position = latest.position().and(self.position);
        position.map_or(latest, Cursor::Available)
    }

    /// Whether this is the second press of a double click whose first has changed what is in `front`.
    pub fn is_stray_double_click(&mut self, event: &Event, front: u64) -> bool {
        if std::mem::replace(&mut self.front, front) != front {
            self.front_changed = Some(Instant::now());
        }
        let (Event::Mouse(mouse::Event::ButtonPressed(_))
        | Event::Touch(touch::Event::FingerPressed { .. })) = event
        else {
            return false;
        };
        let changed = self.front_changed.take();
        let is_soon = changed.is_some_and(|changed| changed.elapsed() < DOUBLE_CLICK_TIME);
        std::mem::replace(&mut self.last_press, self.position).is_some() && is_soon
    }
}
