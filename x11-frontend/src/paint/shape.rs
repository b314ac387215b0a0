//! Shapes as signed distances, which gives any of them smooth edges at any size.
//!
//! Coordinates are a [`Picture`](super::Picture)'s pixels.

pub type Point = (f32, f32);

/// The distance from a point to a shape's edge: negative inside. Any closure can be one, so the
/// `min` of two shapes is their union and the `max` their overlap.
pub trait Shape: Fn(f32, f32) -> f32 {}

impl<F: Fn(f32, f32) -> f32> Shape for F {}

fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

/// A point turned clockwise about the origin.
pub fn turned((x, y): Point, degrees: i32) -> Point {
    let (sin, cos) = libm::sincosf((degrees as f32).to_radians());
    (x * cos - y * sin, x * sin + y * cos)
}

pub fn circle(center: Point, radius: f32) -> impl Shape + Copy {
    move |x: f32, y: f32| length(x - center.0, y - center.1) - radius
}

/// An ellipse round the origin, with these radii. The distance is right near its edge.
pub fn ellipse(a: f32, b: f32) -> impl Shape + Copy {
    move |x: f32, y: f32| {
        let (level, slope) = (length(x / a, y / b), length(x / (a * a), y / (b * b)));
        if slope > 0.0 { level * (level - 1.0) / slope } else { -a.min(b) }
    }
}

/// A box from one corner to the opposite one, with round corners.
pub fn rounded_box(from: Point, to: Point, radius: f32) -> impl Shape + Copy {
    move |x: f32, y: f32| {
        let dx = (from.0 - x).max(x - to.0) + radius;
        let dy = (from.1 - y).max(y - to.1) + radius;
        length(dx.max(0.0), dy.max(0.0)) + dx.max(dy).min(0.0) - radius
    }
}

/// A line with round ends.
pub fn line(from: Point, to: Point, width: f32) -> impl Shape + Copy {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let square = (dx * dx + dy * dy).max(f32::EPSILON);
    move |x: f32, y: f32| {
        let along = (((x - from.0) * dx + (y - from.1) * dy) / square).clamp(0.0, 1.0);
        length(x - from.0 - along * dx, y - from.1 - along * dy) - width / 2.0
    }
}

pub fn polygon<const N: usize>(corners: [Point; N]) -> impl Shape + Copy {
    move |x: f32, y: f32| {
        let (mut nearest, mut inside) = (f32::MAX, false);
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            nearest = nearest.min(line(from, to, 0.0)(x, y));
            let crosses = (from.1 > y) != (to.1 > y);
            inside ^= crosses && x < from.0 + (y - from.1) / (to.1 - from.1) * (to.0 - from.0);
        }
        if inside { -nearest } else { nearest }
    }
}

/// The band just inside a shape's edge.
pub fn outline(shape: impl Shape + Copy, width: f32) -> impl Shape + Copy {
    move |x: f32, y: f32| (shape(x, y) + width / 2.0).abs() - width / 2.0
}
