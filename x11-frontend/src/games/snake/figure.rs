//! One snake, part of the way through a step.

use squares_core::games::snake::{Body, Cell, Direction, Segment};

use super::layout::{Course, Layout, along, dot, is_upright};
use super::skin::{BEARINGS, Bend, Head, Skin, Straight, TAPER, Tail, Tongue};
use crate::paint::{Hue, Rect, Scene};

/// A snake as it is drawn. Places on it are counted in cells from the start of its `trail`.
#[derive(Debug)]
pub struct Figure {
    /// From the tail to the head.
    pub trail: Vec<(Cell, Course)>,
    /// The place of the tip of the tail.
    pub tip: f32,
    /// The place of the middle of the head.
    pub head: f32,
    pub crashed: bool,
}

impl Figure {
    /// The body when this share of its last step is shown.
    pub fn of(body: &Body, glide: f32, crashed: bool) -> Self {
        let segments: Vec<_> = body.vacated().into_iter().chain(body.segments().rev()).collect();
        let mut figure = Self::through(&segments, body.facing());
        figure.tip = if body.vacated().is_some() { glide } else { 0.0 };
        // A crashed head has gone on as far as it could.
        figure.head += if crashed { 0.15 } else { glide - 1.0 };
        Self { crashed, ..figure }
    }

    /// A snake at rest on these cells, from the tail to the head, about to go this way.
    pub fn through(segments: &[Segment], facing: Direction) -> Self {
        let exits = segments.iter().skip(1).map(|segment| segment.entered).chain([facing]);
        let piece = |(&Segment { cell, entered }, left)| (cell, Course { entered, left });
        let trail = segments.iter().zip(exits).map(piece).collect();
        Self { trail, tip: 0.0, head: segments.len() as f32 - 0.5, crashed: false }
    }

    /// Draws all but the head. The taper goes through a bend in `phases` pictures to a cell.
    pub fn draw_body(&self, scene: &mut Scene, layout: &Layout, skin: Skin, phases: u32) {
        let tip = self.drawn_tip(phases);
        let mut tails: Vec<(Rect, Direction, Rect)> = Vec::new();
        for (&(cell, course), start) in self.trail.iter().zip(0u16..) {
            let (place, behind) = (layout.place(cell), f32::from(start) - tip);
            let reached = self.head - f32::from(start);
            if behind <= -1.0 || reached <= 0.0 {
                continue;
            }
            let shown = up_to_head(layout, place, course, reached);
            if !course.is_straight() {
                let tip = (behind < TAPER).then(|| layout.px(behind));
                let course = if tip.is_some() { course } else { course.either_way() };
                let bend = Bend { skin, course, tip };
                let origin = (place.x + bend.corner().0, place.y + bend.corner().1);
                scene.clipped(shown, |scene| scene.sprite(origin, &bend));
                continue;
            }
            let (way, mut rest) = (course.entered, shown);
            if behind < TAPER {
                let tail = tail_area(layout, place, &Tail { skin, way }, behind);
                rest = rest.intersection(beyond(tail, way));
                // One picture serves for as many cells as lie in a line.
                match tails.last_mut().filter(|(area, ..)| *area == tail) {
                    Some((_, _, clip)) => *clip = clip.union(shown),
                    None => tails.push((tail, way, shown)),
                }
            }
            let (upright, margin) = (is_upright(way), skin.margin());
            let origin =
                if upright { (place.x + margin, place.y) } else { (place.x, place.y + margin) };
            scene.clipped(rest, |scene| scene.sprite(origin, &Straight { skin, upright }));
        }
        for (area, way, clip) in tails {
            scene.clipped(clip, |scene| scene.sprite((area.x, area.y), &Tail { skin, way }));
        }
    }

    pub fn draw_head(&self, scene: &mut Scene, layout: &Layout, skin: Skin, tongue_out: bool) {
        let head = Head { skin, bearing: self.bearing(), crashed: self.crashed };
        let (wide, high) = head.overhang();
        for place in self.head_places(layout) {
            if tongue_out && head.bearing % BEARINGS == 0 {
                let way = Direction::ALL[(head.bearing / BEARINGS) as usize];
                let size = layout.size - 2 * layout.px(0.3);
                let Rect { x, y, .. } = layout.moved(place, along(way, 0.76)).centered(size, size);
                let color = scene.theme.hue(Hue::Red);
                scene.sprite((x, y), &Tongue { size, way, color, backdrop: skin.backdrop });
            }
            scene.sprite((place.x - wide, place.y - high), &head);
        }
    }

    /// The square of a cell's size round the middle of the head. While the head passes through a
    /// gap or a portal there is one on each side.
    pub fn head_places(&self, layout: &Layout) -> Vec<Rect> {
        let [(neck, neck_course), (front, course)] = self.neck_and_front();
        let (neck, front, depth) = (layout.place(neck), layout.place(front), self.depth());
        let step = |place, cells| layout.moved(place, along(course.entered, cells));
        let (cells, point) = if depth < 0.0 {
            ([neck, step(front, -1.0)], neck_course.point(1.0 + depth))
        } else {
            ([front, step(neck, 1.0)], course.point(depth))
        };
        let count = if cells[0] == cells[1] || depth >= 0.5 { 1 } else { 2 };
        cells[..count].iter().map(|cell| layout.moved(*cell, point)).collect()
    }

    fn neck_and_front(&self) -> [(Cell, Course); 2] {
        [2, 1].map(|back| self.trail[self.trail.len() - back])
    }

    /// How far the middle of the head is into the last cell; below 0 while it is in the one before.
    fn depth(&self) -> f32 {
        self.head - (self.trail.len() - 1) as f32
    }

    /// The way that the head points. It looks half-way into a turn as soon as that is asked for.
    fn bearing(&self) -> i32 {
        let [(_, neck), (_, front)] = self.neck_and_front();
        let unturned = (-self.depth().min(0.0) * BEARINGS as f32).round() as i32;
        let look = if self.crashed { BEARINGS } else { BEARINGS / 2 };
        let bearing =
            front.entered as i32 * BEARINGS - neck.turn() * unturned + front.turn() * look;
        bearing.rem_euclid(4 * BEARINGS)
    }

    /// A straight taper can be anywhere, but in a bend each place needs a picture of its own.
    fn drawn_tip(&self, phases: u32) -> f32 {
        let tapering = &self.trail[..self.trail.len().min((self.tip + TAPER).ceil() as usize)];
        if tapering.iter().all(|(_, course)| course.is_straight()) {
            return self.tip;
        }
        (self.tip * phases as f32).round() / phases as f32
    }
}

/// The part of a cell that the head has passed, having `reached` this share of the course.
fn up_to_head(layout: &Layout, place: Rect, course: Course, reached: f32) -> Rect {
    if reached >= 1.0 {
        return place;
    }
    // In a bend this cuts straight across, which the head is wide enough to hide.
    let way = if reached < 0.5 { course.entered } else { course.left };
    let level = dot(course.point(reached), along(way, 1.0)) + 0.5;
    layout.slice(place, way, 0.0, (level + 0.1).min(1.0))
}

/// Where a straight tail lies whose tip is `behind` cells before the cell at `place`.
fn tail_area(layout: &Layout, place: Rect, tail: &Tail, behind: f32) -> Rect {
    // Whole cells apart from the rest, so that rounding gives each cell in a line the same answer.
    let tip_cell = layout.moved(place, along(tail.way, -behind.ceil()));
    let from_tip = layout.moved(tip_cell, along(tail.way, behind.ceil() - behind));
    let (width, height) = tail.size();
    let area = from_tip.centered(width, height);
    match tail.way {
        Direction::Up => Rect { y: from_tip.bottom() - height, ..area },
        Direction::Right => Rect { x: from_tip.x, ..area },
        Direction::Down => Rect { y: from_tip.y, ..area },
        Direction::Left => Rect { x: from_tip.right() - width, ..area },
    }
}

/// The rectangle of the same size that lies just past `area` this way.
fn beyond(area: Rect, way: Direction) -> Rect {
    let (down, right) = way.offset();
    area.shifted(i32::from(right) * area.width, i32::from(down) * area.height)
}
