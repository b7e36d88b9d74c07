//! Draws lines, shapes and letters into a picture.

use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::fonts;

/// A colour as `0xRRGGBBAA`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ink(pub u32);

impl From<iced::Color> for Ink {
    fn from(color: iced::Color) -> Self {
        Self(u32::from_be_bytes(color.into_rgba8()))
    }
}

impl From<Ink> for iced::Color {
    fn from(ink: Ink) -> Self {
        let [red, green, blue, _] = ink.0.to_be_bytes();
        Self::from_rgb8(red, green, blue)
    }
}

impl Ink {
    fn paint(self) -> Paint<'static> {
        let [red, green, blue, alpha] = self.0.to_be_bytes();
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, alpha);
        paint
    }
}

pub type At = (f32, f32);

/// It has an origin and a unit of its own, and y points down.
pub struct Pen<'a> {
    pub(super) pixmap: &'a mut Pixmap,
    origin: At,
    pub(super) unit: f32,
}

impl<'a> Pen<'a> {
    pub fn new(pixmap: &'a mut Pixmap, origin: At, unit: f32) -> Self {
        Self {
            pixmap,
            origin,
            unit,
        }
    }

    /// A pen for a drawing that is `extent` units square, and fills one unit of this one.
    pub fn sheet(&mut self, extent: f32) -> Pen<'_> {
        let origin = self.pixel((-0.5, -0.5));
        Pen::new(self.pixmap, origin, self.unit / extent)
    }

    pub(super) fn pixel(&self, (x, y): At) -> At {
        (self.origin.0 + x * self.unit, self.origin.1 + y * self.unit)
    }

    pub fn disc(&mut self, (x, y): At, radius: f32, ink: Ink) {
        self.fill_path(PathBuilder::from_circle(x, y, radius), ink);
    }

    pub fn ring(&mut self, (x, y): At, radius: f32, width: f32, ink: Ink) {
        self.stroke_path(PathBuilder::from_circle(x, y, radius), width, ink);
    }

    /// Boxes are filled together, so that a translucent ink is even where they cross.
    pub fn boxes(&mut self, boxes: impl IntoIterator<Item = [f32; 4]>, ink: Ink) {
        let mut path = PathBuilder::new();
        let rect =
            |[x, y, width, height]: [f32; 4]| tiny_skia::Rect::from_xywh(x, y, width, height);
        boxes
            .into_iter()
            .filter_map(rect)
            .for_each(|rect| path.push_rect(rect));
        self.fill_path(path.finish(), ink);
    }

    pub fn lines(&mut self, lines: impl IntoIterator<Item = Vec<At>>, width: f32, ink: Ink) {
        let mut path = PathBuilder::new();
        for line in lines {
            if let Some(&(x, y)) = line.first() {
                path.move_to(x, y);
            }
            line.iter().skip(1).for_each(|&(x, y)| path.line_to(x, y));
        }
        self.stroke_path(path.finish(), width, ink);
    }

    /// `outline` is in the notation of SVG paths.
    pub fn stroke(&mut self, outline: &str, width: f32, ink: Ink) {
        self.stroke_path(parse(outline), width, ink);
    }

    pub fn fill(&mut self, outline: &str, ink: Ink) {
        self.fill_path(parse(outline), ink);
    }

    /// Centred on `at`.
    pub fn write(&mut self, words: &str, at: At, height: f32, ink: Ink) {
        let letters = fonts::outline(words, (height * self.unit).max(1.0));
        let middle = self.pixel(at);
        Pen::new(self.pixmap, middle, 1.0).fill_path(letters, ink);
    }

    fn fill_path(&mut self, path: Option<Path>, ink: Ink) {
        if let Some(path) = path.and_then(|path| path.transform(self.transform())) {
            let (rule, as_it_is) = (FillRule::Winding, Transform::identity());
            self.pixmap
                .fill_path(&path, &ink.paint(), rule, as_it_is, None);
        }
    }

    fn stroke_path(&mut self, path: Option<Path>, width: f32, ink: Ink) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        self.fill_path(path.and_then(|path| path.stroke(&stroke, self.unit)), ink);
    }

    fn transform(&self) -> Transform {
        Transform::from_scale(self.unit, self.unit).post_translate(self.origin.0, self.origin.1)
    }
}

fn parse(outline: &str) -> Option<Path> {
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

pub fn blank(side: u32) -> Pixmap {
    Pixmap::new(side.max(1), side.max(1)).expect("no screen is that large")
}
