//! Moves the keyboard focus within the frontmost dialog, and scrolls it into view.

use iced::advanced::widget::operation::scrollable::AbsoluteOffset;
use iced::advanced::widget::operation::{self, Focusable, Outcome, Scrollable};
use iced::advanced::widget::{Id, Operation, operate};
use iced::{Rectangle, Task, Vector};

/// The id of a container that keeps the focus from every widget before it.
pub const FOCUS_TRAP: Id = Id::new("front");

/// Focuses the next tab stop, or the previous one if `step` is -1.
pub fn move_focus<M: Send + 'static>(step: isize) -> Task<M> {
    operate(FindNextTabStop {
        step,
        ..FindNextTabStop::default()
    })
}

pub fn unfocus<M: Send + 'static>() -> Task<M> {
    operate(operation::focusable::unfocus())
}

#[derive(Clone, Copy)]
struct TabStopLocation {
    bounds: Rectangle,
    /// The index of the scrollable that contains it.
    scroller: Option<usize>,
}

/// Collects the tab stops, and then chains a [`FocusTabStop`] for the next one.
#[derive(Default)]
struct FindNextTabStop {
    step: isize,
    stops: Vec<TabStopLocation>,
    /// The first stop inside the focus trap.
    first: usize,
    focused: Option<usize>,
    scrollers: usize,
    /// The scrollable whose children are visited next.
    entering: Option<usize>,
    within: Option<usize>,
}

impl<M: 'static> Operation<M> for FindNextTabStop {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation<M>)) {
        let outer = self.within;
        self.within = self.entering.take().or(outer);
        operate(self);
        self.within = outer;
    }

    fn container(&mut self, id: Option<&Id>, _: Rectangle) {
        if id == Some(&FOCUS_TRAP) {
            (self.first, self.focused) = (self.stops.len(), None);
        }
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        _: Rectangle,
        _: Rectangle,
        _: Vector,
        _: &mut dyn Scrollable,
    ) {
        self.entering = Some(self.scrollers);
        self.scrollers += 1;
    }

    fn focusable(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn Focusable) {
        if state.is_focused() {
            self.focused = Some(self.stops.len() - self.first);
        }
        let scroller = self.within;
        self.stops.push(TabStopLocation { bounds, scroller });
    }

    fn finish(&self) -> Outcome<M> {
        let count = (self.stops.len() - self.first) as isize;
        let stepped = self.focused.map(|index| index as isize + self.step);
        let next = stepped.unwrap_or(self.step.min(0));
        let Some(next) = next.checked_rem_euclid(count) else {
            return Outcome::None;
        };
        let index = self.first + next as usize;
        Outcome::Chain(Box::new(FocusTabStop {
            index,
            stop: self.stops[index],
            stops: 0,
            scrollers: 0,
        }))
    }
}

struct FocusTabStop {
    index: usize,
    stop: TabStopLocation,
    /// How many tab stops and scrollables have been visited.
    stops: usize,
    scrollers: usize,
}

impl<M> Operation<M> for FocusTabStop {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation<M>)) {
        operate(self);
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        frame: Rectangle,
        _: Rectangle,
        scrolled: Vector,
        state: &mut dyn Scrollable,
    ) {
        if self.stop.scroller == Some(self.scrollers) {
            let wanted = self.stop.bounds.expand(16);
            let top = wanted.y - frame.y;
            let y = Some(scrolled.y.max(top + wanted.height - frame.height).min(top));
            state.scroll_to(AbsoluteOffset { x: None, y });
        }
        self.scrollers += 1;
    }

    fn focusable(&mut self, _: Option<&Id>, _: Rectangle, state: &mut dyn Focusable) {
        if self.stops == self.index {
            state.focus();
        } else {
            state.unfocus();
        }
        self.stops += 1;
    }
}
