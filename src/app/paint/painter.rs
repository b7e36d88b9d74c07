//! Draws lines, shapes and text into a pixmap.

use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::fonts;

/// A colour as `0xRRGGBBAA`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgba(pub u32);

impl From<iced::Color> for Rgba {
    fn from(color: iced::Color) -> Self {
        Self(u32::from_be_bytes(color.into_rgba8()))
    }
}

impl From<Rgba> for iced::Color {
    fn from(color: Rgba) -> Self {
        let [red, green, blue, _] = color.0.to_be_bytes();
        Self::from_rgb8(red, green, blue)
    }
}

impl Rgba {
    fn to_paint(self) -> Paint<'static> {
        let [red, green, blue, alpha] = self.0.to_be_bytes();
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, alpha);
        paint
    }
}

pub type Xy = (f32, f32);

/// Draws in coordinates with their own origin and unit, and with y pointing down.
pub struct Painter<'a> {
    pub(super) pixmap: &'a mut Pixmap,
    origin: Xy,
    pub(super) unit: f32,
}

impl<'a> Painter<'a> {
    pub fn new(pixmap: &'a mut Pixmap, origin: Xy, unit: f32) -> Self {
        Self {
            pixmap,
            origin,
            unit,
        }
    }

    /// A painter whose square of `extent` units fills one unit of this one, as in SVG.
    pub fn with_view_box(&mut self, extent: f32) -> Painter<'_> {
        let origin = self.to_pixel((-0.5, -0.5));
        Painter::new(self.pixmap, origin, self.unit / extent)
    }

    pub(super) fn to_pixel(&self, (x, y): Xy) -> Xy {
        (self.origin.0 + x * self.unit, self.origin.1 + y * self.unit)
    }

    pub fn disc(&mut self, (x, y): Xy, radius: f32, color: Rgba) {
        self.fill_path(PathBuilder::from_circle(x, y, radius), color);
    }

    pub fn ring(&mut self, (x, y): Xy, radius: f32, width: f32, color: Rgba) {
        self.stroke_path(PathBuilder::from_circle(x, y, radius), width, color);
    }

    /// The rectangles are filled as one path, so a translucent colour is even where they cross.
    pub fn rects(&mut self, rects: impl IntoIterator<Item = [f32; 4]>, color: Rgba) {
        let mut path = PathBuilder::new();
        for [x, y, width, height] in rects {
            if let Some(rect) = tiny_skia::Rect::from_xywh(x, y, width, height) {
                path.push_rect(rect);
            }
        }
        self.fill_path(path.finish(), color);
    }

    pub fn polylines(&mut self, lines: impl IntoIterator<Item = Vec<Xy>>, width: f32, color: Rgba) {
        let mut path = PathBuilder::new();
        for line in lines {
            if let Some(&(x, y)) = line.first() {
                path.move_to(x, y);
            }
            line.iter().skip(1).for_each(|&(x, y)| path.line_to(x, y));
        }
        self.stroke_path(path.finish(), width, color);
    }

    /// `outline` is SVG path data.
    pub fn stroke_svg_path(&mut self, outline: &str, width: f32, color: Rgba) {
        self.stroke_path(parse_svg_path(outline), width, color);
    }

    pub fn fill_svg_path(&mut self, outline: &str, color: Rgba) {
        self.fill_path(parse_svg_path(outline), color);
    }

    /// Draws `text` centred on `at`.
    pub fn text(&mut self, text: &str, at: Xy, height: f32, color: Rgba) {
        let glyphs = fonts::text_outline(text, (height * self.unit).max(1.0));
        let centre = self.to_pixel(at);
        Painter::new(self.pixmap, centre, 1.0).fill_path(glyphs, color);
    }

    fn fill_path(&mut self, path: Option<Path>, color: Rgba) {
        let (x, y) = self.origin;
        let to_pixels = Transform::from_scale(self.unit, self.unit).post_translate(x, y);
        if let Some(path) = path.and_then(|path| path.transform(to_pixels)) {
            let (paint, rule) = (color.to_paint(), FillRule::Winding);
            self.pixmap
                .fill_path(&path, &paint, rule, Transform::identity(), None);
        }
    }

    fn stroke_path(&mut self, path: Option<Path>, width: f32, color: Rgba) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        self.fill_path(path.and_then(|path| path.stroke(&stroke, self.unit)), color);
    }
}

fn parse_svg_path(outline: &str) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(outline) {
        match segment.expect("our outlines are tested") {
            SimplePathSegment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32);
            }
            SimplePathSegment::CurveTo {
                x1,
                y1,
                x2,
                y2,
                x,
                y,
            } => {
                let [x1, y1, x2, y2, x, y] = [x1, y1, x2, y2, x, y].map(|value| value as f32);
                path.cubic_to(x1, y1, x2, y2, x, y);
            }
            SimplePathSegment::ClosePath => path.close(),
        }
    }
    path.finish()
}

pub fn blank_pixmap(side: u32) -> Pixmap {
    Pixmap::new(side.max(1), side.max(1)).expect("no screen is that large")
}
