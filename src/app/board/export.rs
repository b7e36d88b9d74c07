//! Exports the board as a PNG or SVG file.

use std::time::Instant;

use iced::widget::image::Handle;
use iced::{Point, Vector};
use quick_xml::escape::escape;
use tiny_skia::{ColorU8, Pixmap, PixmapPaint, Transform};

use super::background::{round_board_lines, star_points, watermelon_label_centre};
use super::cache::BoardCache;
use super::layout::{BoardLayout, BoardShape};
use super::scene::BoardScene;
use super::sprite_list::PointerState;
use crate::app::paint::png_bytes;
use crate::record::printable;
use crate::rules::watermelon::PointSet;
use crate::rules::{Coded, Color, Spot};
use crate::store::BoardTheme;

const IMAGE_SIZE: u32 = 1_200;
const INK: &str = "#3a2610";

fn export_layout(scene: &BoardScene) -> BoardLayout {
    BoardLayout::new(scene.shape, IMAGE_SIZE, true).turned(scene.orientation)
}

/// The board exactly as the window paints it.
pub fn png(scene: &BoardScene, theme: BoardTheme) -> Vec<u8> {
    let mut whole = Pixmap::new(IMAGE_SIZE, IMAGE_SIZE).expect("it has a size");
    let mut cache = BoardCache::new(export_layout(scene), theme);
    for (image, bounds) in cache.scene_images(scene, PointerState::default(), Instant::now()) {
        if let Handle::Rgba { pixels, .. } = &image.handle
            && let Some(mut part) = Pixmap::new(bounds.width as u32, bounds.height as u32)
        {
            for (pixel, &[r, g, b, a]) in part.pixels_mut().iter_mut().zip(pixels.as_chunks().0) {
                *pixel = ColorU8::from_rgba(r, g, b, a).premultiply();
            }
            let paint = PixmapPaint {
                opacity: image.opacity,
                ..PixmapPaint::default()
            };
            let (x, y) = (bounds.x as i32, bounds.y as i32);
            whole.draw_pixmap(x, y, part.as_ref(), &paint, Transform::identity(), None);
        }
    }
    png_bytes(&whole)
}

/// A flat picture that stays sharp at any size.
pub fn svg(scene: &BoardScene) -> Vec<u8> {
    let layout = export_layout(scene);
    let stone = layout.stone_size as f32;
    let stroke = format!(r#"stroke="{INK}" stroke-width="{}""#, layout.line_width);
    let mut parts = vec![format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {IMAGE_SIZE} {IMAGE_SIZE}" font-family="sans-serif" text-anchor="middle">"#
    )];
    let is_round = matches!(scene.shape, BoardShape::Round(_));
    let corner = if is_round { IMAGE_SIZE / 2 } else { 16 };
    parts.push(format!(
        r##"<rect width="{IMAGE_SIZE}" height="{IMAGE_SIZE}" rx="{corner}" fill="#e6bd78"/>"##
    ));
    let disc = |spot, radius: f32, fill: &str| {
        let Point { x, y } = layout.centre_of(spot);
        format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{fill}" {stroke}/>"#)
    };
    let text = |Point { x, y }: Point, height: f32, fill: &str, words: &str| {
        let (y, words) = (y + 0.35 * height, escape(printable(words)));
        format!(
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{height:.0}" fill="{fill}">{words}</text>"#
        )
    };
    let label = |at, words: String| text(at, layout.label_height(), INK, &words);
    let (mut lines, mut labels) = (Vec::new(), Vec::new());
    match scene.shape {
        BoardShape::Grid(size) => {
            parts.extend(star_points(size).map(|star| disc(Spot::Gomoku(star), 5.0, INK)));
            let at = |column, row| layout.intersection(column, row);
            let gap = stone / 2.0 + layout.label_height();
            for n in 0..size {
                let [letter, number] = layout.edge_labels(n);
                labels.push(label(at(n, 0) + Vector::new(0.0, gap), letter));
                labels.push(label(at(0, n) - Vector::new(gap, 0.0), number));
                lines.push(vec![at(n, 0), at(n, size - 1)]);
                lines.push(vec![at(0, n), at(size - 1, n)]);
            }
        }
        BoardShape::Round(_) => {
            lines.extend(round_board_lines(&layout));
            for point in PointSet::ALL {
                let at = watermelon_label_centre(&layout, point);
                labels.push(label(at, point.to_string()));
            }
        }
    }
    let mut path = String::new();
    for line in lines {
        path.push('M');
        path.extend(line.iter().map(|at| format!("{:.1} {:.1} ", at.x, at.y)));
    }
    parts.push(format!(r#"<path d="{path}" fill="none" {stroke}/>"#));
    parts.extend(labels);
    for color in Color::all() {
        let spots = scene.position.stones(color).into_iter();
        parts.extend(spots.map(|spot| disc(spot, stone / 2.0, color.code())));
    }
    for &(spot, number) in &scene.numbers {
        let (at, color) = (layout.centre_of(spot), scene.position.stone_at(spot));
        let fill = color.map_or("black", |color| (!color).code());
        parts.push(text(at, stone * 0.46, fill, &number.to_string()));
    }
    for (spot, words) in &scene.labels {
        parts.push(disc(*spot, stone * 0.38, "#fff6dc"));
        parts.push(text(layout.centre_of(*spot), stone * 0.42, "black", words));
    }
    (parts.join("\n") + "\n</svg>\n").into_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Position, Rule};

    fn scene() -> BoardScene {
        let spot = |word| Rule::Renju.parse_spot(word).unwrap();
        BoardScene {
            numbers: vec![(spot("h8"), 17)],
            labels: vec![(spot("a1"), "<b>&".into())],
            ..BoardScene::new(Position::from_moves(Rule::Renju, "h8"))
        }
    }

    #[test]
    fn the_svg_has_the_numbers_and_escapes_labels() {
        let svg = String::from_utf8(svg(&scene())).unwrap();
        assert!(svg.contains(r#"fill="white">17</text>"#));
        assert!(svg.contains(">&lt;b&gt;&amp;</text>"));
    }

    #[test]
    fn the_png_has_the_stones_where_they_are() {
        let file = std::io::Cursor::new(png(&scene(), BoardTheme::Kaya));
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut bytes).unwrap();
        let red = |x: usize, y: usize| bytes[4 * (y * IMAGE_SIZE as usize + x)];
        assert!(red(610, 625) < 60 && red(640, 640) > 150);
    }
}
