//! Line icons, in a view box of 24 units.

use super::painter::{Painter, Rgba};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Undo,
    Hint,
    Flame,
    Draw,
    Resign,
    Check,
    Warning,
    Left,
    Right,
    Up,
    Down,
    First,
    Last,
    Promote,
    Minus,
    Plus,
    Folder,
    File,
    Stopwatch,
    Trash,
    Trophy,
    People,
    Pencil,
}

impl Icon {
    pub(super) fn paint(self, painter: &mut Painter, color: Rgba) {
        let outline = match self {
            Self::Undo => "M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5.2 5.2 0 0 1 0 10.4H9",
            Self::Hint => {
                "M9.2 16.5c0-2.5-3.2-3.4-3.2-7.3a6 6 0 0 1 12 0c0 3.9-3.2 4.8-3.2 7.3zM10 20.5h4"
            }
            Self::Flame => {
                "M12 3c1 4.5 6.5 6.5 6.5 11.5a6.5 6.5 0 0 1-13 0c0-2 1-3.6 2.3-4.8l1.7 2.3C11 9.5 10.5 6 12 3z"
            }
            Self::Draw => "M12 3a9 9 0 0 0 0 18a9 9 0 0 0 0-18M8.3 9.8h7.4M8.3 14.2h7.4",
            Self::Resign => "M5.5 21V4.5c5-3 8 3 13.5 0v9.5c-5.5 3-8.5-3-13.5 0",
            Self::Check => "M5 12.5l4.7 4.7L19 7.5",
            Self::Warning => "M12 3.5 21.5 20h-19zM12 10v4.5M12 17.2v.1",
            Self::Left => "M14.5 6l-6 6 6 6",
            Self::Right => "M9.5 6l6 6-6 6",
            Self::Up => "M6 14.5l6-6 6 6",
            Self::Down => "M6 9.5l6 6 6-6",
            Self::First => "M17 6l-6 6 6 6M7 6v12",
            Self::Last => "M7 6l6 6-6 6M17 6v12",
            Self::Promote => "M5 4.5h14M12 20V9M7 13.5 12 8.5l5 5",
            Self::Minus => "M6 12h12",
            Self::Plus => "M6 12h12M12 6v12",
            Self::Folder => "M3 5.5h6l2.2 2.7H21V19H3z",
            Self::File => "M5.5 3h8.5l4.5 4.5V21h-13zM13.5 3.5V8H18",
            Self::Stopwatch => {
                "M12 6a7.5 7.5 0 0 0 0 15a7.5 7.5 0 0 0 0-15M9.5 2.7h5M12 13.5l2.6-3.2"
            }
            Self::Trophy => {
                "M7.5 3.5h9V10a4.5 4.5 0 0 1-9 0zM7.5 5.5H4c0 4 1.5 5.5 3.8 5.8M16.5 5.5H20c0 4-1.5 5.5-3.8 5.8M12 14.5v6M8 20.5h8"
            }
            Self::People => {
                "M9 4.5a3.3 3.3 0 0 0 0 6.6a3.3 3.3 0 0 0 0-6.6M3 19.5c0-7 12-7 12 0M15.5 5c3.5 1 3.5 5 0 6M17.5 14.6c2 .8 3.5 2.4 3.5 4.9"
            }
            Self::Pencil => "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
            Self::Trash => "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13.5h9l1-13.5",
        };
        painter
            .with_view_box(24.0)
            .stroke_svg_path(outline, 1.8, color);
    }
}
