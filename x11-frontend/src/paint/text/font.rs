//! The embedded font, since a server may have none worth using.

use ab_glyph_rasterizer::{Point, Rasterizer, point};
use foldhash::HashMap;
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use crate::paint::{Color, Picture, Rect, shape};

/// Noto Sans's heights, as shares of its size.
const X_HEIGHT: f32 = 0.536;
pub const CAP_HEIGHT: f32 = 0.714;
/// An edge that reaches no further than this into a pixel is left out of the glyph's box.
const FRINGE: f32 = 0.15;

/// One character in one weight and size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph {
    pub character: char,
    pub bold: bool,
    pub pixels: i32,
    /// How far it is turned clockwise about the pen's place.
    pub degrees: i32,
}

#[derive(Clone, Copy)]
pub struct Metrics {
    pub advance: i32,
    /// The box round its ink, from the pen's place on the baseline.
    pub ink: Rect,
}

pub struct Fonts {
    faces: [Face<'static>; 2],
    metrics: HashMap<Glyph, Metrics>,
}

impl Default for Fonts {
    fn default() -> Self {
        let faces = [notosans::REGULAR_TTF, notosans::BOLD_TTF]
            .map(|bytes| Face::parse(bytes, 0).expect("the embedded font is valid"));
        Self { faces, metrics: HashMap::default() }
    }
}

impl Fonts {
    pub fn metrics(&mut self, glyph: Glyph) -> Metrics {
        if let Some(known) = self.metrics.get(&glyph) {
            return *known;
        }
        let metrics = self.measure(glyph);
        self.metrics.insert(glyph, metrics);
        metrics
    }

    /// The glyph's ink box, in `color` on `backdrop`; or just its strokes, if it `is_cutout`.
    pub fn paint(&self, glyph: Glyph, color: Color, backdrop: Color, is_cutout: bool) -> Picture {
        let ((face, id, scale), ink) = (self.find(glyph), self.measure(glyph).ink);
        // The margin holds the fringe, which would otherwise wrap round to the next row.
        let canvas = ink.inset(-2, -2);
        let mut pen = Pen {
            raster: Rasterizer::new(canvas.width as usize, canvas.height as usize),
            scale,
            origin: point(-canvas.x as f32, -canvas.y as f32),
            at: Point::default(),
        };
        face.outline_glyph(id, &mut pen);
        let blank = if is_cutout { Picture::cutout } else { Picture::on };
        let mut picture = blank(ink.width, ink.height, backdrop);
        pen.raster.for_each_pixel_2d(|x, y, cover| {
            let (x, y) = (x as i32 + canvas.x, y as i32 + canvas.y);
            if ink.contains((x, y)) {
                // Blending in sRGB thins strokes; a little more cover gives their weight back.
                let cover = cover.min(1.0);
                picture.blend(x - ink.x, y - ink.y, color, cover * (1.3 - 0.3 * cover));
            }
        });
        picture
    }

    fn measure(&self, glyph: Glyph) -> Metrics {
        let (face, id, scale) = self.find(glyph);
        let ink = face.glyph_bounding_box(id).map_or(Rect::default(), |bounds| {
            let (low, high) =
                (|v: f32| (v + FRINGE).floor() as i32, |v: f32| (v - FRINGE).ceil() as i32);
            let side =
                |x: i16| [bounds.y_min, bounds.y_max].map(|y| scale.apply(x.into(), y.into()));
            let ([a, b], [c, d]) = (side(bounds.x_min), side(bounds.x_max));
            let first = point(a.x.min(b.x).min(c.x).min(d.x), a.y.min(b.y).min(c.y).min(d.y));
            let last = point(a.x.max(b.x).max(c.x).max(d.x), a.y.max(b.y).max(c.y).max(d.y));
            let (x, y) = (low(first.x), low(first.y));
            Rect::new(x, y, high(last.x) - x, high(last.y) - y)
        });
        let advance = f32::from(face.glyph_hor_advance(id).unwrap_or(0));
        let advance = advance * glyph.pixels as f32 / f32::from(face.units_per_em());
        Metrics { advance: advance.round() as i32, ink }
    }

    /// A character that the font lacks gets its first glyph, which is a box.
    fn find(&self, glyph: Glyph) -> (&Face<'static>, GlyphId, Scale) {
        let face = &self.faces[usize::from(glyph.bold)];
        let unit = glyph.pixels as f32 / f32::from(face.units_per_em());
        let id = face.glyph_index(glyph.character).unwrap_or_default();
        (face, id, Scale { unit, stretch: stretch(glyph), degrees: glyph.degrees })
    }
}

/// From the font's units, which go up, to pixels, which go down.
#[derive(Clone, Copy)]
struct Scale {
    unit: f32,
    stretch: f32,
    degrees: i32,
}

impl Scale {
    fn apply(self, x: f32, y: f32) -> Point {
        // TrueType's own grid is 64ths of a pixel.
        let pixels = |units: f32| (units * self.unit * 64.0).round() / 64.0;
        let (x, y) = shape::turned((pixels(x), -pixels(y) * self.stretch), self.degrees);
        point(x, y)
    }
}

/// Draws an outline as the font gives it.
struct Pen {
    raster: Rasterizer,
    scale: Scale,
    /// Where the glyph's place on the baseline is in the raster.
    origin: Point,
    at: Point,
}

impl Pen {
    fn place(&self, x: f32, y: f32) -> Point {
        self.origin + self.scale.apply(x, y)
    }

    /// Moves on, and returns both ends of the move.
    fn go(&mut self, x: f32, y: f32) -> (Point, Point) {
        let to = self.place(x, y);
        (std::mem::replace(&mut self.at, to), to)
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.go(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (from, to) = self.go(x, y);
        self.raster.draw_line(from, to);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (from, to) = self.go(x, y);
        self.raster.draw_quad(from, self.place(x1, y1), to);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (from, to) = self.go(x, y);
        self.raster.draw_cubic(from, self.place(x1, y1), self.place(x2, y2), to);
    }

    /// A TrueType contour has already come back to its start.
    fn close(&mut self) {}
}

/// How much taller to draw a glyph so that small letters end on a whole pixel, and look sharp.
fn stretch(glyph: Glyph) -> f32 {
    let x_height = X_HEIGHT * glyph.pixels as f32;
    x_height.round().max(1.0) / x_height
}
