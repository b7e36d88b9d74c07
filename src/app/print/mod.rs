//! Diagrams and worksheets in black and white, for print.

mod diagram;
mod drawing;
mod worksheet;

pub use diagram::Diagram;
pub use drawing::pdf;
pub use worksheet::worksheet_pages;
