//! The board as a picture file.

use std::time::Instant;

use iced::widget::image::Handle;
use iced::{Point, Vector};
use quick_xml::escape::escape;
use tiny_skia::{ColorU8, Pixmap, PixmapPaint, Transform};

use super::cache::BoardCache;
use super::layout::{BoardLayout, BoardShape};
use super::scene::BoardScene;
use super::sprite_list::PointerState;
use super::{background, watermelon};
use crate::app::paint::rgba_bytes;
use crate::record::printable;
use crate::rules::watermelon::PointSet;
use crate::rules::{Coded, Color, Spot, gomoku};
use crate::store::BoardTheme;

const IMAGE_SIZE: u32 = 1_200;

/// Just as the window paints it.
pub fn png(scene: &BoardScene, finish: BoardTheme) -> Vec<u8> {
    let mut whole = Pixmap::new(IMAGE_SIZE, IMAGE_SIZE).expect("it has a size");
    let mut easel = BoardCache::new(BoardLayout::new(scene.shape, IMAGE_SIZE, true), finish);
    for (image, at, _) in easel.images(scene, PointerState::default(), Instant::now()) {
        if let Handle::Rgba {
            width,
            height,
            pixels,
            ..
        } = &image.handle
            && let Some(mut part) = Pixmap::new(*width, *height)
        {
            for (pixel, &[red, green, blue, alpha]) in
                part.pixels_mut().iter_mut().zip(pixels.as_chunks().0)
            {
                *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
            }
            let paint = PixmapPaint {
                opacity: image.opacity,
                ..PixmapPaint::default()
            };
            whole.draw_pixmap(
                at.x as i32,
                at.y as i32,
                part.as_ref(),
                &paint,
                Transform::identity(),
                None,
            );
        }
    }
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, IMAGE_SIZE, IMAGE_SIZE);
    encoder.set_color(png::ColorType::Rgba);
    let written = encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&rgba_bytes(&whole)));
    written.expect("writing to memory cannot fail");
    bytes
}

/// A flat diagram, for print.
pub fn svg(scene: &BoardScene) -> Vec<u8> {
    let layout = BoardLayout::new(scene.shape, IMAGE_SIZE, true);
    let (stone, line) = (layout.stone_size as f32, layout.line_width);
    let mut parts = vec![format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {IMAGE_SIZE} {IMAGE_SIZE}" font-family="sans-serif" text-anchor="middle">"#
    )];
    let corner = if scene.shape == BoardShape::Round {
        IMAGE_SIZE / 2
    } else {
        16
    };
    parts.push(format!(
        r##"<rect width="{IMAGE_SIZE}" height="{IMAGE_SIZE}" rx="{corner}" fill="#e6bd78"/>"##
    ));
    let disc = |spot, radius: f32, fill: &str| {
        let at = layout.centre_of(spot);
        format!(
            r##"<circle cx="{:.1}" cy="{:.1}" r="{radius:.1}" fill="{fill}" stroke="#3a2610" stroke-width="{line}"/>"##,
            at.x, at.y
        )
    };
    let text = |at: Point, height: f32, fill: &str, words: &str| {
        format!(
            r#"<text x="{:.1}" y="{:.1}" font-size="{height:.0}" fill="{fill}">{}</text>"#,
            at.x,
            at.y + 0.35 * height,
            escape(printable(words))
        )
    };
    let mut coordinates = Vec::new();
    let lines: Vec<Vec<Point>> = match scene.shape {
        BoardShape::Grid(size) => {
            let at = |column, row| layout.centre_of(Spot::Gomoku(gomoku::Point::new(column, row)));
            parts.extend(
                background::star_points(size).map(|star| disc(Spot::Gomoku(star), 5.0, "#3a2610")),
            );
            for number in 0..size {
                let away = stone / 2.0 + layout.label_height();
                coordinates.push((
                    at(number, 0) + Vector::new(0.0, away),
                    gomoku::Point::new(number, 0).column_letter().to_string(),
                ));
                coordinates.push((
                    at(0, number) - Vector::new(away, 0.0),
                    (number + 1).to_string(),
                ));
            }
            (0..size)
                .flat_map(|n| {
                    [
                        vec![at(n, 0), at(n, size - 1)],
                        vec![at(0, n), at(size - 1, n)],
                    ]
                })
                .collect()
        }
        BoardShape::Round => {
            let points = PointSet::ALL.into_iter();
            coordinates.extend(points.map(|point| {
                (
                    layout.disc_to_pixel(watermelon::label_position(point)),
                    point.to_string(),
                )
            }));
            background::round_board_lines(&layout).collect()
        }
    };
    let trace = |points: &Vec<Point>| {
        format!(
            "M{}",
            String::from_iter(points.iter().map(|at| format!("{:.1} {:.1} ", at.x, at.y)))
        )
    };
    parts.push(format!(
        r##"<path d="{}" fill="none" stroke="#3a2610" stroke-width="{line}"/>"##,
        String::from_iter(lines.iter().map(trace))
    ));
    parts.extend(
        coordinates
            .iter()
            .map(|(at, words)| text(*at, layout.label_height(), "#3a2610", words)),
    );
    for color in Color::all() {
        parts.extend(
            scene
                .position
                .stones(color)
                .into_iter()
                .map(|spot| disc(spot, stone / 2.0, color.code())),
        );
    }
    for &(spot, number) in &scene.numbers {
        let ink = scene
            .position
            .stone_at(spot)
            .map_or("black", |color| (!color).code());
        parts.push(text(
            layout.centre_of(spot),
            stone * 0.46,
            ink,
            &number.to_string(),
        ));
    }
    for (spot, words) in &scene.labels {
        parts.extend([
            disc(*spot, stone * 0.38, "#fff6dc"),
            text(layout.centre_of(*spot), stone * 0.42, "black", words),
        ]);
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
            ..BoardScene::new(Position::after(Rule::Renju, "h8"))
        }
    }

    #[test]
    fn the_svg_has_the_numbers_and_a_label_stays_text() {
        let svg = String::from_utf8(svg(&scene())).unwrap();
        assert!(
            svg.contains(r#"fill="white">17</text>"#) && svg.contains(">&lt;b&gt;&amp;</text>")
        );
    }

    #[test]
    fn the_png_has_the_stones_where_they_are() {
        let mut reader = png::Decoder::new(std::io::Cursor::new(png(&scene(), BoardTheme::Kaya)))
            .read_info()
            .unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut bytes).unwrap();
        let red = |x: usize, y: usize| bytes[4 * (y * IMAGE_SIZE as usize + x)];
        assert!(red(610, 625) < 60 && red(640, 640) > 150);
    }
}
