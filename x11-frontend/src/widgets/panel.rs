//! Flat panels with round corners, and the simplest things on them.

use squares_core::{Match, Seat};

use crate::paint::{Art, Color, Picture, Rect, Scene, Text, shape};

/// A panel's corner, in stage units.
const RADIUS: f32 = 12.0;

/// One quarter of a disc, so that a panel of any size costs a few fills and four small copies.
#[derive(Hash)]
struct Corner {
    radius: i32,
    /// Where the disc's middle is, as 0 or 1 times the radius.
    middle: (i32, i32),
    color: Color,
    backdrop: Color,
}

impl Art for Corner {
    fn paint(&self) -> Picture {
        let mut picture = Picture::cutout(self.radius, self.radius, self.backdrop);
        let radius = self.radius as f32;
        let middle = (self.middle.0 as f32 * radius, self.middle.1 as f32 * radius);
        picture.fill(shape::circle(middle, radius), self.color);
        picture
    }
}

/// Fills `area`, with corners of `radius` stage units.
pub fn rounded(scene: &mut Scene, area: Rect, radius: f32, color: Color) {
    let radius = scene.px(radius).min(area.width.min(area.height) / 2);
    if radius < 2 {
        return scene.fill(area, color);
    }
    let backdrop = scene.backdrop_at((area.x, area.y));
    let mut body = area;
    let edges = [(body.cut_top(radius), 1), (body.cut_bottom(radius), 0)];
    // Fills that follow each other go in one request.
    for part in [edges[0].0.inset(radius, 0), edges[1].0.inset(radius, 0), body] {
        scene.fill(part, color);
    }
    for (edge, down) in edges {
        for (x, right) in [(edge.x, 1), (edge.right() - radius, 0)] {
            scene.sprite((x, edge.y), &Corner { radius, middle: (right, down), color, backdrop });
        }
    }
}

pub fn panel(scene: &mut Scene, area: Rect) {
    rounded(scene, area, RADIUS, scene.theme.panel);
}

/// A panel with a coloured border.
pub fn framed(scene: &mut Scene, area: Rect, border: Color) {
    let width = scene.px(2.5).max(1);
    rounded(scene, area, RADIUS, border);
    rounded(scene, area.inset(width, width), RADIUS - 2.5, scene.theme.panel);
}

/// A square-cornered line of `width` pixels just inside `area`, which leaves the middle as it is.
pub fn outline(scene: &mut Scene, mut area: Rect, width: i32, color: Color) {
    for edge in [Rect::cut_top, Rect::cut_bottom, Rect::cut_left, Rect::cut_right] {
        scene.fill(edge(&mut area, width), color);
    }
}

/// A panel with a small label over a large figure. It looks best about 84 units high.
pub fn stat(scene: &mut Scene, area: Rect, label: &str, figure: &str, color: Color) {
    panel(scene, area);
    let mut inside = area.inset(scene.px(16.0), area.height / 8);
    let label_area = inside.cut_top(inside.height * 3 / 8);
    scene.text(label_area, &label.to_uppercase(), Text::label(scene.theme.quiet).bold());
    scene.text(inside, figure, Text::figure(color));
}

/// Words on a pill round `middle`: the way to put text over a board.
pub fn badge(scene: &mut Scene, middle: (i32, i32), words: &str, size: f32, color: Color) {
    let style = Text::new(size, scene.theme.on_accent).bold().centered();
    let width = scene.text_width(words, style) + scene.px(1.2 * size);
    let area = Rect::new(middle.0, middle.1, 0, 0).centered(width, scene.px(1.6 * size));
    rounded(scene, area, 0.5 * size, color);
    scene.text(area, words, style);
}

/// A dot for each round that wins a match, lit for those that a seat has won. They are cut from
/// the right of `line`.
pub fn win_marks(scene: &mut Scene, line: &mut Rect, rounds: Match, seat: Seat) {
    let (theme, needed) = (scene.theme, rounds.wins_needed());
    let step = scene.px(11.0).min(line.width * 2 / 5 / needed as i32).max(2);
    for round in (0..needed).rev() {
        let (color, size) =
            (if round < rounds.wins(seat) { theme.accent } else { theme.key }, step * 3 / 4);
        rounded(scene, line.cut_right(step).centered(size, size), 4.0, color);
    }
    line.cut_right(step / 3);
}

/// A bar that is `share` full. Only a plain fill moves, which is cheap to send.
pub fn meter(scene: &mut Scene, area: Rect, share: f32, color: Color) {
    let (track, end) = (scene.theme.key, scene.px(4.0));
    let mut middle = area;
    let ends = [(middle.cut_left(end), share > 0.0), (middle.cut_right(end), share >= 1.0)];
    for (part, full) in ends {
        scene.clipped(part, |scene| rounded(scene, area, 4.0, if full { color } else { track }));
    }
    scene.fill(middle, track);
    let width = (middle.width as f32 * share.clamp(0.0, 1.0)) as i32;
    scene.fill(Rect { width, ..middle }, color);
}
