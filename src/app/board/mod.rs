//! The board widget. It is told what to show and which moves are legal, and knows no rules.

mod background;
mod cache;
mod canvas;
mod coach_marks;
mod export;
mod layout;
mod line_stepper;
mod move_input;
mod scene;
mod sprite_list;
mod watermelon;

pub use background::{round_board_lines, star_points, watermelon_label_centre};
#[cfg(test)]
pub use canvas::pixel_of_spot;
pub use canvas::{BoardGesture, view};
pub use export::{png, svg};
pub use layout::{BoardLayout, BoardShape};
pub use line_stepper::LineStepper;
pub use move_input::{MoveInput, MoveInputError, MoveInputResult};
pub use scene::{BoardScene, CoachMarks, MoveAnimation};
