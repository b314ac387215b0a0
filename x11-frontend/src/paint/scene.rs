//! One frame, as a list of rectangles to fill or copy.

use super::clicks::{GestureReader, Target};
use super::sprite_cache::Sprite;
use super::{Art, Clicks, Color, Picture, Rect, SpriteCache, SpriteId, Theme};
use crate::input::Command;

/// Screens are designed on a stage of this size, which is scaled to fit the window.
pub const STAGE: (f32, f32) = (880.0, 680.0);

/// What fills an [`Item`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    Flat(Color),
    /// A picture whose top left corner is at `origin`.
    Sprite {
        id: SpriteId,
        origin: (i32, i32),
        cutout: bool,
    },
    /// A picture repeated from `origin`.
    Tile {
        id: SpriteId,
        origin: (i32, i32),
        backdrop: Color,
    },
}

impl Ink {
    pub fn picture(self) -> Option<SpriteId> {
        match self {
            Self::Flat(_) => None,
            Self::Sprite { id, .. } | Self::Tile { id, .. } => Some(id),
        }
    }
}

/// One rectangle of a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Item {
    pub area: Rect,
    pub ink: Ink,
}

impl Item {
    /// Whether nothing under it shows anywhere in `area`.
    pub fn hides(&self, area: Rect) -> bool {
        self.area.covers(area) && !matches!(self.ink, Ink::Sprite { cutout: true, .. })
    }
}

/// A frame being described, from the back to the front. Describe all of it every time: the canvas
/// works out what changed. Rectangles are in pixels, and lengths of type `f32` in stage units.
pub struct Scene<'a> {
    pub theme: &'static Theme,
    /// The command of the button that Enter presses.
    pub lit: Option<Command>,
    pub(super) cache: &'a mut SpriteCache,
    pub(super) cuts_out_text: bool,
    window: Rect,
    /// What the stage was fitted into.
    room: Rect,
    stage: Rect,
    scale: f32,
    clip: Rect,
    items: Vec<Item>,
    clicks: Clicks,
    pointer: Option<(i32, i32)>,
    /// Each line of text with its place and colour, since tests cannot read pictures.
    #[cfg(test)]
    pub labels: Vec<(String, Rect, Color)>,
}

impl<'a> Scene<'a> {
    /// An empty frame: just the ground.
    pub fn new(window: Rect, theme: &'static Theme, cache: &'a mut SpriteCache) -> Self {
        let mut scene = Self {
            theme,
            lit: None,
            cache,
            cuts_out_text: false,
            window,
            room: window,
            stage: window,
            scale: 1.0,
            clip: window,
            items: Vec::new(),
            clicks: Clicks::default(),
            pointer: None,
            #[cfg(test)]
            labels: Vec::new(),
        };
        scene.fit_stage(window);
        scene.tile(window, &Ground { spacing: scene.px(24.0).max(16), theme });
        scene
    }

    /// Pixels to a stage unit in this room. It moves in steps, so that dragging a window's edge
    /// does not paint every picture anew for every pixel.
    pub fn scale_in(room: Rect) -> f32 {
        let exact = (room.width as f32 / STAGE.0).min(room.height as f32 / STAGE.1);
        (exact * 40.0).floor().max(1.0) / 40.0
    }

    /// Puts the stage in the middle of `room`, as large as fits.
    pub fn fit_stage(&mut self, room: Rect) {
        (self.room, self.scale) = (room, Self::scale_in(room));
        self.stage = room.centered(self.px(STAGE.0), self.px(STAGE.1));
    }

    /// Whatever `draw` draws takes `part` for the whole window.
    pub fn within(&mut self, part: Rect, draw: impl FnOnce(&mut Self)) {
        let whole = std::mem::replace(&mut self.window, part);
        self.fit_stage(part);
        draw(self);
        self.window = whole;
        self.fit_stage(whole);
    }

    pub fn window(&self) -> Rect {
        self.window
    }

    /// The stage, widened towards `width` units as far as there is room at its sides.
    pub fn wide_stage(&self, width: f32) -> Rect {
        self.stage.centered(self.px(width).min(self.room.width), self.stage.height)
    }

    /// A length on the stage, in pixels.
    pub fn px(&self, units: f32) -> i32 {
        (units * self.scale).round() as i32
    }

    /// A rectangle on the stage, in pixels.
    pub fn area(&self, x: f32, y: f32, width: f32, height: f32) -> Rect {
        let (left, top) = (self.px(x), self.px(y));
        let size = (self.px(x + width) - left, self.px(y + height) - top);
        Rect::new(self.stage.x + left, self.stage.y + top, size.0, size.1)
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        self.push(area, Ink::Flat(color));
    }

    /// Draws a picture with its top left corner at `origin`.
    pub fn sprite(&mut self, origin: (i32, i32), art: &impl Art) {
        let id = SpriteId::of(art);
        let sprite = self.cache.sprite(id, |_| art.paint());
        self.place(origin, id, sprite);
    }

    /// Fills `area` with copies of a solid picture, from its top left corner.
    pub fn tile(&mut self, area: Rect, art: &impl Art) {
        let id = SpriteId::of(art);
        let backdrop = self.cache.sprite(id, |_| art.paint()).backdrop;
        self.push(area, Ink::Tile { id, origin: (area.x, area.y), backdrop });
    }

    /// Whatever `draw` draws shows only within `area`.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersection(area);
        draw(self);
        self.clip = outer;
    }

    /// The colour of the topmost fill or tile at a point: what to blend soft edges with.
    pub fn backdrop_at(&self, point: (i32, i32)) -> Color {
        let mut under = self.items.iter().rev().filter(|item| item.area.contains(point));
        let color = under.find_map(|item| match item.ink {
            Ink::Flat(color) | Ink::Tile { backdrop: color, .. } => Some(color),
            Ink::Sprite { .. } => None,
        });
        color.unwrap_or(self.theme.ground)
    }

    /// Makes a click in `area` give `command`. The shell outlines it while the pointer is over it.
    pub fn on_click(&mut self, area: Rect, command: Command) {
        self.clicks.targets.push(Target { area, command, shows_hover: false });
    }

    /// The same with no outline: it says whether the pointer is over `area`, for the caller to show.
    #[must_use]
    pub fn hover(&mut self, area: Rect, command: Command) -> bool {
        self.clicks.targets.push(Target { area, command, shows_hover: true });
        self.pointer.is_some_and(|point| area.contains(point))
    }

    /// Has `read` say what the gestures that begin in `area` give.
    pub fn on_gesture(&mut self, area: Rect, read: GestureReader) {
        self.clicks.surfaces.push((area, read));
    }

    /// Where the pointer is, unless it is outside the window or a key was pressed since it moved.
    /// A frame that asks is drawn again on every move, so [`hover`](Self::hover) is the cheaper.
    pub fn pointer(&mut self) -> Option<(i32, i32)> {
        self.clicks.follows_pointer = true;
        self.pointer
    }

    pub fn set_pointer(&mut self, pointer: Option<(i32, i32)>) {
        self.pointer = pointer;
    }

    /// Whatever `draw` draws takes no clicks and sees no pointer, as under a dialog.
    pub fn inert(&mut self, draw: impl FnOnce(&mut Self)) {
        self.taking_only(|_| false, draw);
    }

    /// The same, but for the targets whose commands are `wanted`. The shell outlines those.
    pub fn taking_only(&mut self, wanted: fn(&Command) -> bool, draw: impl FnOnce(&mut Self)) {
        let (outer, pointer) = (self.take_clicks(), self.pointer.take());
        draw(self);
        let inner = std::mem::replace(&mut self.clicks, outer).targets.into_iter();
        let kept = inner.filter(|target| wanted(&target.command));
        self.clicks.targets.extend(kept.map(|target| Target { shows_hover: false, ..target }));
        self.pointer = pointer;
    }

    pub fn take_clicks(&mut self) -> Clicks {
        std::mem::take(&mut self.clicks)
    }

    pub fn finish(self) -> Vec<Item> {
        self.items
    }

    pub(super) fn place(&mut self, origin: (i32, i32), id: SpriteId, sprite: Sprite) {
        let area = sprite.part.shifted(origin.0, origin.1);
        self.push(area, Ink::Sprite { id, origin: (area.x, area.y), cutout: sprite.cutout });
    }

    fn push(&mut self, area: Rect, ink: Ink) {
        let area = area.intersection(self.clip);
        if !area.is_empty() {
            self.items.push(Item { area, ink });
        }
    }
}

/// Faint dots.
#[derive(Hash)]
struct Ground {
    spacing: i32,
    theme: &'static Theme,
}

impl Art for Ground {
    fn paint(&self) -> Picture {
        // Servers fill faster from a wide tile than from a narrow one.
        let mut picture = Picture::on(2 * self.spacing, self.spacing, self.theme.ground);
        let half = self.spacing / 2;
        for step in 0..4 {
            let (x, y) = (step * self.spacing / 2 + half / 2, step % 2 * half + half / 2);
            picture.blend(x, y, self.theme.text, 0.07);
        }
        picture
    }
}
