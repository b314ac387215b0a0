//! The pictures that a snake is made of.
//!
//! A picture of the body depends only on the course through its cell, so a body that lies still
//! costs nothing to draw again.

use std::f32::consts::{PI, TAU};

use libm::{cosf, hypotf, sincosf};
use squares_core::games::snake::Direction;

use super::layout::{Course, dot, is_upright, pointing};
use crate::paint::shape::{self, Point};
use crate::paint::{Art, Color, Picture};

/// The length of the tail's taper, in cells.
pub const TAPER: f32 = 1.5;
/// How many ways a head can point in a quarter turn.
pub const BEARINGS: i32 = 4;
const EYE: Color = Color::hex(0x10131c);

/// What tells snakes apart besides their colours.
#[derive(Clone, Copy, Hash)]
pub enum Marking {
    Diamonds,
    Bands,
    Stripe,
    Spots,
    Plain,
    Checks,
}

/// How one snake looks at one size.
#[derive(Clone, Copy, Hash)]
pub struct Skin {
    /// The side of a cell.
    pub size: i32,
    pub color: Color,
    pub marking: Marking,
    /// The outline by which a player knows their own among many.
    pub rim: Option<Color>,
    pub backdrop: Color,
}

impl Skin {
    /// The ground that shows on each side of the body, in pixels.
    pub fn margin(self) -> i32 {
        (self.size * 3 + 8) / 20
    }

    /// Half the body's width in cells, this far from the tip of the tail.
    fn girth(self, from_tip: f32) -> f32 {
        let full = 0.5 - self.margin() as f32 / self.size as f32;
        let left = 1.0 - (from_tip / TAPER).min(1.0);
        full * (1.0 - left * left)
    }

    /// The colour of a rounded back: `out` is 0 on the spine and 1 at the edge.
    fn rounded(self, color: Color, out: f32) -> Color {
        let lit = color.lighter(0.22 * (1.0 - out * 1.6).max(0.0));
        match self.rim {
            Some(rim) => lit.mix(rim, ((out - 0.62) * 8.0).clamp(0.0, 1.0)),
            None => lit.darker(0.42 * out.min(1.0).powi(4)),
        }
    }

    /// The colour at a share of the way through a cell, and this far to the side.
    fn body(self, share: f32, aside: f32, from_tip: f32) -> Color {
        let inside = |distance: f32| (0.5 - distance * self.size as f32).clamp(0.0, 1.0);
        let (dark, pale) = (self.color.darker(0.45), self.color.lighter(0.65));
        let middle = (share - 0.5).abs();
        let color = if from_tip < TAPER {
            // The tail's rings travel with it, and the last hides where the markings end.
            let ring = ((TAPER - from_tip) % 0.36 - 0.06).abs() - 0.06;
            self.color.mix(dark, inside(ring))
        } else {
            // The distances to the edges of the dark part and of the pale one.
            let edged = |mark: f32| (mark, mark + 0.15);
            let (mark, core) = match self.marking {
                Marking::Diamonds => edged((middle * 0.55 + aside - 0.27) * 0.87),
                Marking::Bands => edged(middle - 0.24),
                Marking::Stripe => (aside - 0.11, 1.0),
                Marking::Spots => (hypotf(middle, aside) - 0.21, 1.0),
                Marking::Plain => (1.0, 1.0),
                Marking::Checks => ((middle - 0.25) * (0.13 - aside).signum(), 1.0),
            };
            let scales = (cosf(share * 3.0 * TAU) * cosf(aside * 4.0 * TAU)).max(0.0);
            let plain = self.color.darker(0.12 * scales);
            plain.mix(dark, inside(mark)).mix(pale, inside(core))
        };
        self.rounded(color, aside / self.girth(from_tip).max(0.01))
    }

    /// Paints the body along `course`. The middle of the cell is at `middle` in the picture, and
    /// the tip of the tail `behind` cells before the course begins.
    fn paint(self, picture: &mut Picture, middle: Point, course: Course, behind: f32) {
        let size = self.size as f32;
        let locate = |x: f32, y: f32| course.locate(((x - middle.0) / size, (y - middle.1) / size));
        let edge = |x, y| {
            let (share, aside) = locate(x, y);
            (aside - self.girth(behind + share)) * size
        };
        picture.shade(edge, |x, y| {
            let (share, aside) = locate(x, y);
            self.body(share, aside, behind + share)
        });
    }

    /// The width and height of something as wide as the body that runs this way.
    fn lengthwise(self, way: Direction, length: i32) -> (i32, i32) {
        let width = self.size - 2 * self.margin();
        if is_upright(way) { (width, length) } else { (length, width) }
    }
}

/// A cell of straight body, without the margins. It is solid, which is the cheaper kind to draw.
#[derive(Hash)]
pub struct Straight {
    pub skin: Skin,
    pub upright: bool,
}

impl Art for Straight {
    fn paint(&self) -> Picture {
        let way = if self.upright { Direction::Down } else { Direction::Right };
        let (width, height) = self.skin.lengthwise(way, self.skin.size);
        let mut picture = Picture::on(width, height, self.skin.backdrop);
        let middle = (width as f32 / 2.0, height as f32 / 2.0);
        self.skin.paint(&mut picture, middle, Course { entered: way, left: way }, TAPER);
        picture
    }
}

/// A cell in which the body turns, without the margins on its outer sides.
#[derive(Hash)]
pub struct Bend {
    pub skin: Skin,
    pub course: Course,
    /// How far before the cell the tip of the tail is, in pixels, if the taper reaches it.
    pub tip: Option<i32>,
}

impl Bend {
    /// Where the picture's top left corner is in its cell.
    pub fn corner(&self) -> (i32, i32) {
        let (x, y) = self.course.point(0.5);
        let inset = |offset: f32| if offset > 0.0 { self.skin.margin() } else { 0 };
        (inset(x), inset(y))
    }
}

impl Art for Bend {
    fn paint(&self) -> Picture {
        let (skin, (x, y)) = (self.skin, self.corner());
        let (side, size) = (skin.size - skin.margin(), skin.size as f32);
        let mut picture = Picture::cutout(side, side, skin.backdrop);
        let behind = self.tip.map_or(TAPER, |pixels| pixels as f32 / size);
        let middle = (size / 2.0 - x as f32, size / 2.0 - y as f32);
        skin.paint(&mut picture, middle, self.course, behind);
        picture
    }
}

/// The whole taper, lying straight.
#[derive(Hash)]
pub struct Tail {
    pub skin: Skin,
    /// The way that it travels.
    pub way: Direction,
}

impl Tail {
    /// Its width and height.
    pub fn size(&self) -> (i32, i32) {
        self.skin.lengthwise(self.way, (TAPER * self.skin.size as f32) as i32)
    }
}

impl Art for Tail {
    fn paint(&self) -> Picture {
        let (width, height) = self.size();
        let mut picture = Picture::cutout(width, height, self.skin.backdrop);
        let middle = (width as f32 / 2.0, height as f32 / 2.0);
        let course = Course { entered: self.way, left: self.way };
        self.skin.paint(&mut picture, middle, course, TAPER / 2.0 - 0.5);
        picture
    }
}

/// A head, with the round of its skull in the middle of the picture.
#[derive(Hash)]
pub struct Head {
    pub skin: Skin,
    /// Clockwise from up, in [`BEARINGS`] to a quarter turn.
    pub bearing: i32,
    pub crashed: bool,
}

impl Head {
    /// How far it sticks out of a cell at each side, and at the top and bottom.
    pub fn overhang(&self) -> (i32, i32) {
        let (x, y) = self.ahead();
        let beyond = |ahead: f32| (0.34 * ahead.abs() + 0.27 - 0.5).max(0.0);
        let pixels = |ahead| (beyond(ahead) * self.skin.size as f32).ceil() as i32;
        (pixels(x), pixels(y))
    }

    fn ahead(&self) -> Point {
        let (sin, cos) = sincosf(self.bearing as f32 * PI / 2.0 / BEARINGS as f32);
        (sin, -cos)
    }
}

impl Art for Head {
    fn paint(&self) -> Picture {
        let (skin, (wide, high), ahead) = (self.skin, self.overhang(), self.ahead());
        let (width, height, size) = (skin.size + 2 * wide, skin.size + 2 * high, skin.size as f32);
        let mut picture = Picture::cutout(width, height, skin.backdrop);
        // Both halves are alike, so shapes are drawn once: in cells forward, and to either side.
        let local = |x: f32, y: f32| {
            let point = ((x - width as f32 / 2.0) / size, (y - height as f32 / 2.0) / size);
            (dot(point, ahead), dot(point, (-ahead.1, ahead.0)).abs())
        };
        let skull = |forward: f32, aside: f32| {
            // A circle that shrinks as it slides from the skull to the snout.
            let slid = (forward - 0.73 * aside).clamp(0.0, 0.34);
            hypotf(forward - slid, aside) - (0.47 - slid * 0.59)
        };
        let on_picture = |shape: &dyn Fn(f32, f32) -> f32, x, y| {
            let (forward, aside) = local(x, y);
            shape(forward, aside) * size
        };
        // The nape lies on the body, where an edge that faded to the ground would show as a crack.
        let nape =
            |x, y| ((0.36 - local(x, y).1) * 8.0).clamp(0.0, 1.0) * f32::from(local(x, y).0 < 0.0);
        picture.shade(
            |x, y| on_picture(&skull, x, y) * (1.0 + 100.0 * nape(x, y)),
            |x, y| {
                let out = 1.0 + on_picture(&skull, x, y) / size / 0.47;
                skin.rounded(skin.color, out - 0.2 * nape(x, y))
            },
        );
        let mut fill = |shape: &dyn Fn(f32, f32) -> f32, color| {
            picture.fill(|x, y| on_picture(shape, x, y), color);
        };
        let dark = skin.color.darker(0.5);
        fill(&shape::polygon([(-0.38, 0.0), (-0.25, 0.1), (-0.08, 0.0), (-0.25, -0.1)]), dark);
        fill(&shape::circle((0.46, 0.09), 0.035), dark);
        fill(&shape::circle((0.08, 0.22), 0.19), dark);
        fill(&shape::circle((0.08, 0.22), 0.155), Color::WHITE);
        if self.crashed {
            fill(&shape::line((0.0, 0.14), (0.16, 0.3), 0.07), EYE);
            fill(&shape::line((0.0, 0.3), (0.16, 0.14), 0.07), EYE);
        } else {
            fill(&shape::circle((0.125, 0.215), 0.095), EYE);
        }
        picture
    }
}

/// A forked tongue, from the back edge of the picture.
#[derive(Hash)]
pub struct Tongue {
    pub size: i32,
    pub way: Direction,
    pub color: Color,
    pub backdrop: Color,
}

impl Art for Tongue {
    fn paint(&self) -> Picture {
        let mut picture = Picture::cutout(self.size, self.size, self.backdrop);
        let (at, width) = (|point| pointing(self.way, self.size, point), self.size as f32 * 0.18);
        for end in [(-1.0, 0.0), (0.8, 0.45), (0.8, -0.45)] {
            picture.fill(shape::line(at((0.15, 0.0)), at(end), width), self.color);
        }
        picture
    }
}
