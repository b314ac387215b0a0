//! The arrows and rings of a chain.

use crate::paint::shape::{self, Shape};
use crate::paint::{Art, Color, Picture, Rect, Scene};

/// An arrow is painted in squares of this many pixels, and only in those that it crosses. One
/// picture of a slanting arrow would be nearly all empty, and slow to paint and to send.
const TILE: i32 = 24;

/// An arrow between two marks. It bows, so that links along one line do not hide each other or
/// the marks between.
#[derive(Clone, Copy, Hash)]
pub struct Arrow {
    pub from: (i32, i32),
    pub to: (i32, i32),
    /// How far from each mark's middle it stops. It also sets its weight.
    pub radius: i32,
    pub is_dashed: bool,
    pub color: Color,
    /// Whether it bows to its right, and not to its left.
    pub is_mirrored: bool,
}

impl Arrow {
    /// The same, but bowed the other way if it would run along the edge of `area`.
    pub fn within(self, area: Rect) -> Self {
        let ([dx, dy, length], (x, y)) = (self.course(), self.from);
        let share = self.bow(length) / length;
        let top = (x + (dx / 2.0 + dy * share) as i32, y + (dy / 2.0 - dx * share) as i32);
        let is_inside = area.inset(self.radius, self.radius).contains(top);
        Self { is_mirrored: self.is_mirrored == is_inside, ..self }
    }

    /// How far it goes: to the right, down, and in all.
    fn course(self) -> [f32; 3] {
        let [dx, dy] = [self.to.0 - self.from.0, self.to.1 - self.from.1].map(|d| d as f32);
        [dx, dy, (dx * dx + dy * dy).sqrt()]
    }

    /// How far its middle is to the left of a straight line.
    fn bow(self, length: f32) -> f32 {
        (length / 8.0).min(1.6 * self.radius as f32) * if self.is_mirrored { -1.0 } else { 1.0 }
    }

    pub fn draw(self, scene: &mut Scene) {
        let [from, to] = [self.from, self.to].map(|(x, y)| Rect::new(x, y, 1, 1));
        let (bounds, shape) =
            (from.union(to).inset(-3 * self.radius, -3 * self.radius), self.shape());
        for y in (bounds.y..bounds.bottom()).step_by(TILE as usize) {
            for x in (bounds.x..bounds.right()).step_by(TILE as usize) {
                let middle = (x + TILE / 2, y + TILE / 2);
                if shape(middle.0 as f32, middle.1 as f32) < TILE as f32 * 0.8 {
                    let [from, to] = [self.from, self.to].map(|end| (end.0 - x, end.1 - y));
                    let part =
                        Tile { arrow: Self { from, to, ..self }, backdrop: scene.theme.raised };
                    scene.sprite((x, y), &part);
                }
            }
        }
    }

    fn shape(self) -> impl Shape {
        let (from, radius) = ((self.from.0 as f32, self.from.1 as f32), self.radius as f32);
        let [dx, dy, length] = self.course();
        // Neighbours in one cell leave room for little more than a head.
        let gap = radius.min(length * 0.3);
        let (tip, head) = (length - gap, radius.min(length * 0.4));
        let bow = self.bow(length);
        let width = (radius * if self.is_dashed { 0.17 } else { 0.24 }).max(1.2);
        let point =
            shape::polygon([(tip, 0.0), (tip - head, head * 0.45), (tip - head, -head * 0.45)]);
        move |x: f32, y: f32| {
            let (x, y) = (x - from.0, y - from.1);
            let along = (x * dx + y * dy) / length;
            let share = along / length;
            let across = (x * dy - y * dx) / length - 4.0 * bow * share * (1.0 - share);
            let shaft = (across.abs() - width / 2.0).max(gap - along).max(along - (tip - head));
            let dash = ((along - gap) % radius - radius / 2.0).abs() - radius * 0.3;
            (if self.is_dashed { shaft.max(dash) } else { shaft }).min(point(along, across))
        }
    }
}

#[derive(Hash)]
struct Tile {
    arrow: Arrow,
    backdrop: Color,
}

impl Art for Tile {
    fn paint(&self) -> Picture {
        let mut picture = Picture::cutout(TILE, TILE, self.backdrop);
        picture.fill(self.arrow.shape(), self.arrow.color);
        picture
    }
}

/// A ring round a mark.
pub fn ring(scene: &mut Scene, middle: (i32, i32), radius: i32, color: Color) {
    let ring = Ring { radius: radius + 1, color, backdrop: scene.backdrop_at(middle) };
    scene.sprite((middle.0 - ring.radius, middle.1 - ring.radius), &ring);
}

#[derive(Hash)]
struct Ring {
    radius: i32,
    color: Color,
    backdrop: Color,
}

impl Art for Ring {
    fn paint(&self) -> Picture {
        let radius = self.radius as f32;
        let mut picture = Picture::cutout(2 * self.radius, 2 * self.radius, self.backdrop);
        let circle = shape::circle((radius, radius), radius);
        picture.fill(shape::outline(circle, (radius / 6.0).max(1.0)), self.color);
        picture
    }
}
