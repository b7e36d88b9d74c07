//! The marks that are drawn on stones and points. The unit is a stone's diameter.

use unicode_width::UnicodeWidthStr;

use super::painter::{Painter, Rgba};
use crate::record::Grade;
use crate::rules::Color;

const CENTRE: (f32, f32) = (0.0, 0.0);
const RED: Rgba = Rgba(0xd6401fff);
const GREEN: Rgba = Rgba(0x14705aff);
const GOLD: Rgba = Rgba(0xffc933ff);
const WHITE: Rgba = Rgba(0xffffffff);
const BLACK: Rgba = Rgba(0x24211dff);
const PALE_BLUE: Rgba = Rgba(0xd9e8f2ff);
const BLUE_GREY: Rgba = Rgba(0x4d6273ff);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// Around the stone that was last played.
    LastMove,
    /// Where the last move started.
    Origin,
    /// A captured stone, or a point that an opening rule excludes.
    Cross,
    Winning,
    Forbidden,
    /// A stone that is part of a foul.
    Foul,
    /// The stone that is picked up, or that awaits a second click.
    Selected,
    Target,
    /// The target of a move that captures.
    CaptureTarget,
    /// The point that the arrow keys are on.
    Cursor,
    Hint,
    /// An arrowhead that points this many degrees clockwise from the east.
    Arrow(i16),
    Number(usize, Color),
    /// One of the record's next moves, and whether it is the main line.
    Variation(Color, bool),
    /// A text, and whether a variation begins at its point.
    Label(String, bool),
    /// A move's score, and its sign, which selects the colour.
    Score(String, std::cmp::Ordering),
    /// A candidate move's score, and whether the move is the engine's best.
    Candidate(String, bool),
    /// The score of a move that is proved to lose.
    Loses(String),
    /// A number of games, and whether a variation begins at its point.
    GameCount(String, bool),
    /// The number of a move in a sequence of slides.
    SlideNumber(usize, Color),
    /// A point where a threat can be made, and whether it is the player's own.
    Threat(bool),
    Grade(Grade),
    /// A small grade at a stone's upper right corner.
    CornerGrade(Grade),
}

pub fn grade_color(grade: Grade) -> Rgba {
    match grade {
        Grade::Best | Grade::Good => GREEN,
        Grade::Inaccuracy => Rgba(0xa67c00ff),
        Grade::Mistake => Rgba(0xd9660fff),
        Grade::Blunder => Rgba(0xc0261bff),
    }
}

/// Each grade has its own symbol, so that colour is not the only cue.
fn paint_grade_badge(painter: &mut Painter, at: (f32, f32), radius: f32, grade: Grade) {
    painter.disc(at, radius, grade_color(grade));
    let star_tip = |turn: u8| {
        let (sin, cos) = (f32::from(turn) * 0.8 * std::f32::consts::PI).sin_cos();
        (at.0 + 0.5 * radius * sin, at.1 - 0.5 * radius * cos)
    };
    let tick = [(-0.4, 0.05), (-0.1, 0.35), (0.42, -0.3)]
        .map(|(x, y)| (at.0 + radius * x, at.1 + radius * y));
    match grade {
        Grade::Best => painter.polylines([(0..6).map(star_tip).collect()], 0.26 * radius, WHITE),
        Grade::Good => painter.polylines([tick.into()], 0.22 * radius, WHITE),
        Grade::Inaccuracy => painter.text("?!", at, 1.35 * radius, WHITE),
        Grade::Mistake => painter.text("?", at, 1.5 * radius, WHITE),
        Grade::Blunder => painter.text("??", at, 1.3 * radius, WHITE),
    }
}

fn flat_stone_color(color: Color) -> Rgba {
    if color == Color::Black { BLACK } else { WHITE }
}

impl Mark {
    pub(super) fn paint(&self, painter: &mut Painter) {
        match self {
            Self::LastMove => painter.ring(CENTRE, 0.5, 0.085, RED),
            Self::Origin => painter.ring(CENTRE, 0.2, 0.06, RED),
            Self::Cross => painter.stroke_svg_path("M-.15-.15l.3.3m0-.3l-.3.3", 0.06, RED),
            Self::Winning => {
                for step in 1..6 {
                    painter.ring(CENTRE, 0.54, 0.05 * step as f32, Rgba(0xfff3b030));
                }
                painter.ring(CENTRE, 0.5, 0.13, Rgba(0xa8560aff));
                painter.ring(CENTRE, 0.5, 0.085, GOLD);
            }
            Self::Forbidden => {
                let cross = "M-.19-.19l.38.38m0-.38l-.38.38";
                painter.stroke_svg_path(cross, 0.19, Rgba(0xffffffb0));
                painter.stroke_svg_path(cross, 0.11, RED);
            }
            Self::Foul => {
                painter.ring(CENTRE, 0.5, 0.17, Rgba(0xffffffc0));
                painter.ring(CENTRE, 0.5, 0.1, RED);
            }
            Self::Selected => painter.ring(CENTRE, 0.53, 0.09, GREEN),
            Self::Target => {
                painter.disc(CENTRE, 0.36, Rgba(0x14705a38));
                painter.disc(CENTRE, 0.17, GREEN);
            }
            Self::CaptureTarget => {
                painter.disc(CENTRE, 0.42, Rgba(0xd6401f40));
                painter.disc(CENTRE, 0.27, RED);
                painter.stroke_svg_path("M-.11-.11l.22.22m0-.22l-.22.22", 0.06, WHITE);
            }
            Self::Cursor => {
                let corners =
                    "M-.56-.28v-.28h.28M.28-.56h.28v.28M.56.28v.28h-.28M-.28.56h-.28v-.28";
                painter.stroke_svg_path(corners, 0.15, Rgba(0xffffffc0));
                painter.stroke_svg_path(corners, 0.085, GREEN);
            }
            Self::Hint => {
                painter.disc(CENTRE, 0.44, WHITE);
                painter.disc(CENTRE, 0.4, GREEN);
                let star = "M0-.28Q.04-.04.28 0Q.04.04 0 .28Q-.04.04-.28 0Q-.04-.04 0-.28";
                painter.fill_svg_path(star, WHITE);
            }
            &Self::Arrow(degrees) => {
                let (sin, cos) = f32::from(degrees).to_radians().sin_cos();
                let turn = |(x, y): (f32, f32)| (x * cos - y * sin, x * sin + y * cos);
                let head = [(-0.07, -0.15), (0.09, 0.0), (-0.07, 0.15)].map(turn);
                painter.polylines([head.into()], 0.15, WHITE);
                painter.polylines([head.into()], 0.09, GREEN);
            }
            Self::Number(number, color) => {
                let text_color = match color {
                    Color::Black => Rgba(0xf4f1eaff),
                    Color::White => BLACK,
                };
                let height = if *number < 100 { 0.52 } else { 0.42 };
                painter.text(&number.to_string(), (0.0, 0.01), height, text_color);
            }
            &Self::Variation(color, is_main) => {
                let radius = if is_main { 0.24 } else { 0.17 };
                painter.disc(CENTRE, radius + 0.05, GREEN);
                painter.disc(CENTRE, radius, flat_stone_color(color));
            }
            Self::Label(text, is_variation) => {
                let (background, text_color) = if *is_variation {
                    (GREEN, WHITE)
                } else {
                    (Rgba(0xfff6dcff), Rgba(0x3a2610ff))
                };
                painter.disc(CENTRE, 0.38, background);
                let height = if text.width() <= 2 { 0.5 } else { 0.33 };
                painter.text(text, (0.0, -0.01), height, text_color);
            }
            Self::Candidate(text, is_best) => {
                painter.disc(CENTRE, 0.48, WHITE);
                painter.disc(CENTRE, 0.44, if *is_best { GREEN } else { BLUE_GREY });
                let height = if text.width() <= 2 { 0.48 } else { 0.39 };
                painter.text(text, (0.0, 0.01), height, WHITE);
            }
            Self::Loses(text) => {
                painter.disc(CENTRE, 0.33, Rgba(0xfbe3d5e8));
                painter.text(
                    text,
                    (0.0, 0.01),
                    if text.width() <= 2 { 0.4 } else { 0.33 },
                    Rgba(0x9c2a10ff),
                );
            }
            Self::GameCount(text, is_variation) => {
                // A square, so that it is not taken for a white stone.
                let square = |half: f32| [[-half, -half, 2.0 * half, 2.0 * half]];
                painter.rects(square(0.42), if *is_variation { GREEN } else { BLUE_GREY });
                painter.rects(square(if *is_variation { 0.35 } else { 0.39 }), PALE_BLUE);
                painter.text(
                    text,
                    (0.0, 0.01),
                    [0.46, 0.46, 0.38, 0.29][text.len().min(4) - 1],
                    BLACK,
                );
            }
            &Self::SlideNumber(number, color) => {
                painter.disc(CENTRE, 0.24, GREEN);
                painter.disc(CENTRE, 0.2, flat_stone_color(color));
                painter.text(
                    &number.to_string(),
                    (0.0, 0.005),
                    0.29,
                    flat_stone_color(!color),
                );
            }
            &Self::Threat(is_own) => {
                let diamond = "M0-.24L.24 0L0 .24L-.24 0z";
                painter.stroke_svg_path(diamond, 0.17, Rgba(0xffffffc0));
                painter.stroke_svg_path(diamond, 0.09, if is_own { GREEN } else { RED });
                if !is_own {
                    painter.fill_svg_path(diamond, RED);
                }
            }
            &Self::Grade(grade) => paint_grade_badge(painter, CENTRE, 0.5, grade),
            &Self::CornerGrade(grade) => {
                painter.disc((0.36, -0.36), 0.33, WHITE);
                paint_grade_badge(painter, (0.36, -0.36), 0.29, grade);
            }
            Self::Score(text, sign) => {
                let colors = [Rgba(0xb23316ff), Rgba(0x5c564eff), GREEN];
                let half = 0.05 * (text.chars().count() - 1) as f32 + 0.01;
                let pill = || [vec![(-half, 0.0), (half, 0.0)]];
                painter.polylines(pill(), 0.36, WHITE);
                painter.polylines(pill(), 0.32, colors[(*sign as i8 + 1) as usize]);
                painter.text(text, (0.0, 0.005), 0.24, WHITE);
            }
        }
    }
}
