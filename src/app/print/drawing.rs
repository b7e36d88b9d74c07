//! A picture of black and white shapes, as SVG, PNG or PDF. Text is drawn as outlines, so that it
//! needs no font wherever it is printed.

use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};
use pdf_writer::{Content, Filter, Pdf, Rect, Ref};
use tiny_skia::{
    FillRule, LineCap, Paint, Path, PathBuilder, PathSegment, Pixmap, Point, Stroke, Transform,
};

use crate::app::paint::text_outline;
use crate::rules::{Coded, Color};

/// Text is shaped at this size and then scaled, since small sizes are rounded.
const SHAPING_SIZE: f32 = 64.0;

/// In points, with y pointing down.
#[derive(Clone)]
pub struct Drawing {
    pub width: f32,
    pub height: f32,
    shapes: Vec<(Path, Color)>,
}

impl Drawing {
    pub fn new(width: f32, height: f32) -> Self {
        Self {
            width,
            height,
            shapes: Vec::new(),
        }
    }

    pub fn disc(&mut self, (x, y): (f32, f32), radius: f32, color: Color) {
        self.fill(PathBuilder::from_circle(x, y, radius), color);
    }

    pub fn polyline(&mut self, points: impl IntoIterator<Item = (f32, f32)>, width: f32) {
        let mut path = PathBuilder::new();
        for (x, y) in points {
            match path.is_empty() {
                true => path.move_to(x, y),
                false => path.line_to(x, y),
            }
        }
        let stroke = Stroke {
            width,
            line_cap: LineCap::Square,
            ..Stroke::default()
        };
        self.fill(
            path.finish().and_then(|path| path.stroke(&stroke, 8.0)),
            Color::Black,
        );
    }

    /// One line, centred on the point, and made smaller if it would be wider than `max_width`.
    pub fn text(
        &mut self,
        text: &str,
        (x, y): (f32, f32),
        size: f32,
        max_width: f32,
        color: Color,
    ) {
        let fit = |path: Path| {
            let scale = (size / SHAPING_SIZE).min(max_width / path.bounds().width());
            path.transform(Transform::from_scale(scale, scale).post_translate(x, y))
        };
        self.fill(text_outline(text, SHAPING_SIZE).and_then(fit), color);
    }

    /// `other` has its top left corner at the point.
    pub fn add(&mut self, other: Self, (x, y): (f32, f32)) {
        for (path, color) in other.shapes {
            self.fill(path.transform(Transform::from_translate(x, y)), color);
        }
    }

    fn fill(&mut self, path: Option<Path>, color: Color) {
        self.shapes.extend(path.map(|path| (path, color)));
    }

    pub fn to_pixmap(&self, width: u32) -> Pixmap {
        let scale = width as f32 / self.width;
        let mut pixmap =
            Pixmap::new(width, (self.height * scale).ceil() as u32).expect("it has a size");
        pixmap.fill(tiny_skia::Color::WHITE);
        for (path, color) in &self.shapes {
            let (mut paint, grey) = (Paint::default(), 255 * u8::from(*color == Color::White));
            paint.set_color_rgba8(grey, grey, grey, 255);
            pixmap.fill_path(
                path,
                &paint,
                FillRule::Winding,
                Transform::from_scale(scale, scale),
                None,
            );
        }
        pixmap
    }

    pub fn to_svg(&self) -> Vec<u8> {
        let Self { width, height, .. } = self;
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\">\n\
            <rect width=\"{width}\" height=\"{height}\" fill=\"white\"/>\n"
        );
        let xy = |at: Point| format!("{:.2} {:.2} ", at.x, at.y);
        for (path, color) in &self.shapes {
            let data = String::from_iter(path.segments().map(|segment| match segment {
                PathSegment::MoveTo(to) => format!("M{}", xy(to)),
                PathSegment::LineTo(to) => format!("L{}", xy(to)),
                PathSegment::QuadTo(a, to) => format!("Q{}{}", xy(a), xy(to)),
                PathSegment::CubicTo(a, b, to) => format!("C{}{}{}", xy(a), xy(b), xy(to)),
                PathSegment::Close => "Z".into(),
            }));
            svg += &format!("<path d=\"{data}\" fill=\"{}\"/>\n", color.code());
        }
        (svg + "</svg>\n").into_bytes()
    }

    fn to_pdf_content(&self) -> Vec<u8> {
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, self.height]);
        for (path, color) in &self.shapes {
            content.set_fill_gray(f32::from(*color == Color::White));

            let mut from = Point::zero();
            for segment in path.segments() {
                match segment {
                    PathSegment::MoveTo(to) => content.move_to(to.x, to.y),
                    PathSegment::LineTo(to) => content.line_to(to.x, to.y),
                    // PDF has only cubic curves.
                    PathSegment::QuadTo(control, to) => {
                        let near = |end: f32, control: f32| end + (control - end) * 2.0 / 3.0;
                        let [a, b] =
                            [from, to].map(|end| (near(end.x, control.x), near(end.y, control.y)));
                        content.cubic_to(a.0, a.1, b.0, b.1, to.x, to.y)
                    }
                    PathSegment::CubicTo(a, b, to) => {
                        content.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y)
                    }
                    PathSegment::Close => content.close_path(),
                };
                if let PathSegment::MoveTo(to)
                | PathSegment::LineTo(to)
                | PathSegment::QuadTo(_, to)
                | PathSegment::CubicTo(.., to) = segment
                {
                    from = to;
                }
            }
            content.fill_nonzero();
        }
        let mut packed = ZlibEncoder::new(Vec::new(), Compression::default());
        let written = packed
            .write_all(&content.finish())
            .and_then(|()| packed.finish());
        written.expect("writing to memory cannot fail")
    }
}

pub fn pdf(pages: impl IntoIterator<Item = Drawing>) -> Vec<u8> {
    let (mut pdf, mut next, mut page_ids) = (Pdf::new(), Ref::new(1), Vec::new());
    let (catalog, tree) = (next.bump(), next.bump());
    pdf.catalog(catalog).pages(tree);
    for drawing in pages {
        let (page, content) = (next.bump(), next.bump());
        let size = Rect::new(0.0, 0.0, drawing.width, drawing.height);
        pdf.page(page)
            .parent(tree)
            .media_box(size)
            .contents(content)
            .resources();
        pdf.stream(content, &drawing.to_pdf_content())
            .filter(Filter::FlateDecode);
        page_ids.push(page);
    }
    pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);
    pdf.finish()
}
