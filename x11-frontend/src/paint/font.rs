//! The embedded font, since a server may have none worth using.

use ab_glyph_rasterizer::{Rasterizer, point};
use foldhash::HashMap;
use skrifa::charmap::Charmap;
use skrifa::metrics::GlyphMetrics;
use skrifa::outline::pen::{ControlBoundsPen, PathElement};
use skrifa::prelude::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider, OutlineGlyphCollection};

use super::{Color, Picture, Rect};

/// Noto Sans's heights, as shares of its size.
const X_HEIGHT: f32 = 0.536;
pub(super) const CAP_HEIGHT: f32 = 0.714;
/// An edge that reaches no further than this into a pixel is left out of the glyph's box.
const FRINGE: f32 = 0.15;

/// One character in one weight and size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Glyph {
    pub character: char,
    pub bold: bool,
    pub pixels: i32,
}

#[derive(Clone, Copy)]
pub(super) struct Metrics {
    pub advance: i32,
    /// The box round its ink, from the pen's place on the baseline.
    pub ink: Rect,
}

/// One weight, with its tables found once: finding them costs more than reading a glyph.
struct Face {
    characters: Charmap<'static>,
    outlines: OutlineGlyphCollection<'static>,
    /// In the font's own units, and how many of those make its size.
    advances: (GlyphMetrics<'static>, f32),
}

impl Face {
    fn new(bytes: &'static [u8]) -> Self {
        let font = FontRef::new(bytes).expect("the embedded font is valid");
        let (size, place) = (Size::unscaled(), LocationRef::default());
        let advances =
            (font.glyph_metrics(size, place), font.metrics(size, place).units_per_em.into());
        Self { characters: font.charmap(), outlines: font.outline_glyphs(), advances }
    }
}

pub(super) struct Fonts {
    faces: [Face; 2],
    metrics: HashMap<Glyph, Metrics>,
}

impl Default for Fonts {
    fn default() -> Self {
        let faces = [notosans::REGULAR_TTF, notosans::BOLD_TTF].map(Face::new);
        Self { faces, metrics: HashMap::default() }
    }
}

impl Fonts {
    pub fn metrics(&mut self, glyph: Glyph) -> Metrics {
        if let Some(known) = self.metrics.get(&glyph) {
            return *known;
        }
        let (_, metrics) = self.outline(glyph);
        self.metrics.insert(glyph, metrics);
        metrics
    }

    /// The glyph's ink box, in `color` on `backdrop`.
    pub fn paint(&self, glyph: Glyph, color: Color, backdrop: Color) -> Picture {
        let (path, Metrics { ink, .. }) = self.outline(glyph);
        let stretch = stretch(glyph);
        // The margin holds the fringe, which would otherwise wrap round to the next row.
        let canvas = ink.inset(-2, -2);
        let place = |x: f32, y: f32| point(x - canvas.x as f32, -y * stretch - canvas.y as f32);
        let mut raster = Rasterizer::new(canvas.width as usize, canvas.height as usize);
        let (mut start, mut pen) = (point(0.0, 0.0), point(0.0, 0.0));
        for element in path {
            let from = pen;
            match element {
                PathElement::MoveTo { x, y } => (start, pen) = (place(x, y), place(x, y)),
                PathElement::LineTo { x, y } => {
                    pen = place(x, y);
                    raster.draw_line(from, pen);
                }
                PathElement::QuadTo { cx0, cy0, x, y } => {
                    pen = place(x, y);
                    raster.draw_quad(from, place(cx0, cy0), pen);
                }
                PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => {
                    pen = place(x, y);
                    raster.draw_cubic(from, place(cx0, cy0), place(cx1, cy1), pen);
                }
                PathElement::Close => raster.draw_line(from, start),
            }
        }
        let mut picture = Picture::on(ink.width, ink.height, backdrop);
        raster.for_each_pixel_2d(|x, y, cover| {
            let (x, y) = (x as i32 + canvas.x, y as i32 + canvas.y);
            if ink.contains((x, y)) {
                // Blending in sRGB thins strokes; a little more cover gives their weight back.
                let cover = cover.min(1.0);
                picture.blend(x - ink.x, y - ink.y, color, cover * (1.3 - 0.3 * cover));
            }
        });
        picture
    }

    fn outline(&self, glyph: Glyph) -> (Vec<PathElement>, Metrics) {
        let face = &self.faces[usize::from(glyph.bold)];
        let id = face.characters.map(glyph.character).unwrap_or_default();
        let size = Size::new(glyph.pixels as f32);
        let (mut path, mut bounds) = (Vec::new(), ControlBoundsPen::new());
        if let Some(outline) = face.outlines.get(id) {
            // A glyph that cannot be drawn is left blank.
            let _ = outline.draw(size, &mut path).and_then(|_| outline.draw(size, &mut bounds));
        }
        let ink = bounds.bounding_box().map_or(Rect::default(), |bounds| {
            let (low, high) =
                (|v: f32| (v + FRINGE).floor() as i32, |v: f32| (v - FRINGE).ceil() as i32);
            let (x, y) = (low(bounds.x_min), low(-bounds.y_max * stretch(glyph)));
            Rect::new(x, y, high(bounds.x_max) - x, high(-bounds.y_min * stretch(glyph)) - y)
        });
        let (advances, units) = &face.advances;
        let advance = advances.advance_width(id).unwrap_or(0.0) * glyph.pixels as f32 / units;
        (path, Metrics { advance: advance.round() as i32, ink })
    }
}

/// How much taller to draw a glyph so that small letters end on a whole pixel, and look sharp.
fn stretch(glyph: Glyph) -> f32 {
    let x_height = X_HEIGHT * glyph.pixels as f32;
    x_height.round().max(1.0) / x_height
}
