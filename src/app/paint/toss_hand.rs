//! The three hands of rock-paper-scissors, in a view box of 100 units.

use super::painter::{Painter, Rgba};
use crate::play::Hand;

const SKIN: Rgba = Rgba(0xffd66bff);
const CONTOUR: Rgba = Rgba(0x8a5a1cff);
const PALM: &str = "M36 53H65V68Q65 78 57 80H44Q36 78 36 68Z";
/// From the index finger to the little one.
const STRETCHED: [&str; 4] = [
    "M35 52 28 20",
    "M46 50 44 11",
    "M56 50 60 14",
    "M66 54 75 28",
];
const FOLDED: [&str; 4] = ["M34 41V54", "M45 38V55", "M56 39V56", "M67 44V57"];

pub fn paint(painter: &mut Painter, hand: Hand, sleeve: Rgba) {
    let (stretched, folded): (&[&str], &[&str]) = match hand {
        Hand::Rock => (&[], &FOLDED),
        Hand::Paper => (&STRETCHED, &[]),
        Hand::Scissors => (&["M36 52 27 16", "M46 50 53 12"], &FOLDED[2..]),
    };
    let (open_thumb, closed_thumb): (&[&str], &[&str]) = match hand {
        Hand::Paper => (&["M38 72Q27 68 17 53"], &[]),
        Hand::Rock | Hand::Scissors => (&[], &["M35 73Q25 60 34 61L49 63"]),
    };
    let painter = &mut painter.with_view_box(100.0);
    // Parts that are drawn together share one contour.
    let mut draw = |parts: &[&str]| {
        for (width, color) in [(14.0, CONTOUR), (9.6, SKIN)] {
            parts
                .iter()
                .for_each(|part| painter.stroke_svg_path(part, width, color));
        }
        if parts.contains(&PALM) {
            painter.fill_svg_path(PALM, SKIN);
        }
    };
    draw(&[&[PALM], stretched, open_thumb].concat());
    for part in folded.iter().chain(closed_thumb) {
        draw(&[part]);
    }
    painter.stroke_svg_path("M36 87H65V92H36Z", 7.0, sleeve);
}
