//! Sends what changed in a frame, with core requests alone.

use std::rc::Rc;

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    ClipOrdering, ConnectionExt, Drawable, Gcontext, Pixmap, Rectangle, Window,
};

use super::brushes::Brushes;
use super::pixels::Visual;
use super::sprites::Sprites;
use crate::paint::{Ink, Item, Rect, Scene, SpriteCache, Theme, damage};
use crate::x11::Result;
use crate::x11::connection::link::Link;

/// Pictures are thrown away once they come to this many pixels.
fn cache_limit(window: Rect) -> i64 {
    6 * window.pixels().max(1 << 18)
}

/// The window's contents: a pixmap that is patched, and copied to the window patch by patch.
pub struct Canvas {
    connection: Rc<Link>,
    window: Window,
    visual: Visual,
    /// The pixmap and its size.
    back: Option<(Pixmap, Rect)>,
    shown: Vec<Item>,
    cache: SpriteCache,
    /// The scale and theme that the cache's pictures were painted for.
    look: Option<(f32, &'static Theme)>,
    sprites: Sprites,
    brushes: Brushes,
}

impl Canvas {
    pub fn new(connection: Rc<Link>, window: Window, visual: Visual) -> Result<Self> {
        Ok(Self {
            window,
            visual,
            back: None,
            shown: Vec::new(),
            cache: SpriteCache::default(),
            look: None,
            sprites: Sprites::new(connection.clone(), window),
            brushes: Brushes::new(&connection, window)?,
            connection,
        })
    }

    /// An empty frame for a window of this size.
    pub fn scene(&mut self, size: Rect, theme: &'static Theme) -> Result<Scene<'_>> {
        let look = Some((Scene::scale_in(size), theme));
        if self.look != look || self.cache.pixels() > cache_limit(size) {
            self.sprites.free_all()?;
            self.visual.forget_colors();
            // With few colours to be had, the large flat areas get theirs first.
            let Theme { ground, panel, well, raised, key, text, accent, .. } = *theme;
            for color in [ground, panel, well, raised, key, text, accent] {
                self.visual.pixel(color);
            }
            (self.cache, self.look) = (SpriteCache::default(), look);
            self.brushes.forget_pixmaps();
            self.shown.clear();
        }
        if self.back.is_none_or(|(_, old)| old != size) {
            let pixmap = self.connection.generate_id()?;
            if let Some((old, _)) = self.back.replace((pixmap, size)) {
                self.connection.free_pixmap(old)?;
            }
            let (width, height) = (size.width as u16, size.height as u16);
            self.connection.create_pixmap(self.visual.depth, pixmap, self.window, width, height)?;
            self.shown.clear();
        }
        Ok(Scene::new(size, theme, &mut self.cache))
    }

    /// Frees all that the server holds for us. The next frame makes what it needs again.
    pub fn free_all(&mut self) -> Result<()> {
        self.look = None;
        if let Some((back, _)) = self.back.take() {
            self.connection.free_pixmap(back)?;
        }
        self.sprites.free_all()
    }

    /// Whether pictures can be painted ahead with no fear that they push out those in use. With
    /// 256 colours they would take the places that the game's first picture should get.
    pub fn has_spare_room(&self) -> bool {
        self.visual.depth > 8
            && self.back.is_some_and(|(_, size)| self.cache.pixels() < cache_limit(size) / 2)
    }

    /// About what it would take to send all that has been painted and not yet shown.
    pub fn unsent_bytes(&mut self) -> i32 {
        self.sprites.add(self.cache.take_fresh());
        self.sprites.waiting_bytes()
    }

    /// Sends all of that or a little, and says whether there was any.
    pub fn preload(&mut self, all: bool) -> Result<bool> {
        self.sprites.add(self.cache.take_fresh());
        let portion = if all { self.sprites.all_waiting() } else { self.sprites.portion() };
        let any = !portion.is_empty();
        self.sprites.send(&mut self.visual, portion.into_iter()).map(|()| any)
    }

    /// Brings the window up to this frame, and says how many pixels that may have changed.
    pub fn show(&mut self, items: Vec<Item>) -> Result<i64> {
        let Some((back, _)) = self.back else { return Ok(0) };
        let areas = damage::between(&self.shown, &items);
        let strokes = damage::visible(&items, &areas);
        self.sprites.add(self.cache.take_fresh());
        let needed = strokes.iter().filter_map(|(ink, _)| ink.picture());
        self.sprites.send(&mut self.visual, needed)?;
        for (ink, parts) in strokes {
            self.draw(back, ink, &parts)?;
        }
        self.visual.store_new_colors(&self.connection)?;
        // Only now, so that the patches of one frame reach the screen together.
        self.present(back, &areas)?;
        self.shown = items;
        Ok(areas.into_iter().map(Rect::pixels).sum())
    }

    /// Copies part of the last frame to the window.
    pub fn expose(&self, area: Rect) -> Result<()> {
        let Some((back, _)) = self.back else { return Ok(()) };
        copy(&self.connection, self.brushes.plain, (back, (0, 0)), self.window, area)
    }

    /// A copy costs 28 bytes, and a rectangle in a clip 8.
    fn present(&self, back: Pixmap, areas: &[Rect]) -> Result<()> {
        let Some(all) = areas.iter().copied().reduce(Rect::union).filter(|_| areas.len() > 3)
        else {
            return areas.iter().try_for_each(|area| self.expose(*area));
        };
        // The protocol leaves a clip of overlapping rectangles undefined.
        let (mut apart, mut overlapping) = (Vec::<Rect>::new(), Vec::new());
        for area in areas {
            let clear = apart.iter().all(|other| !other.overlaps(*area));
            (if clear { &mut apart } else { &mut overlapping }).push(*area);
        }
        let (context, clip) = (self.brushes.clipped, rectangles(&apart));
        self.connection.set_clip_rectangles(ClipOrdering::UNSORTED, context, 0, 0, &clip)?;
        copy(&self.connection, context, (back, (0, 0)), self.window, all)?;
        overlapping.into_iter().try_for_each(|area| self.expose(area))
    }

    fn draw(&mut self, back: Pixmap, ink: Ink, parts: &[Rect]) -> Result<()> {
        let (plain, brushes) = (self.brushes.plain, &mut self.brushes);
        let context = match ink {
            Ink::Flat(color) => brushes.flat(self.visual.pixel(color))?,
            Ink::Tile { id, origin, .. } => {
                let tile = self.sprites.tile(id, self.visual.depth, plain)?;
                brushes.tiled(tile, origin)?
            }
            Ink::Sprite { id, origin: (x, y), .. } => {
                let sprite = self.sprites.get(id);
                let masked = sprite.mask.map(|mask| brushes.masked(mask, (x, y)));
                let context = masked.unwrap_or(Ok(plain))?;
                let source = (sprite.colors, (x - sprite.at.0, y - sprite.at.1));
                return parts
                    .iter()
                    .try_for_each(|part| copy(&self.connection, context, source, back, *part));
            }
        };
        self.connection.poly_fill_rectangle(back, context, &rectangles(parts))?;
        Ok(())
    }
}

fn rectangles(areas: &[Rect]) -> Vec<Rectangle> {
    areas.iter().copied().map(rectangle).collect()
}

fn rectangle(Rect { x, y, width, height }: Rect) -> Rectangle {
    Rectangle { x: x as i16, y: y as i16, width: width as u16, height: height as u16 }
}

/// Fills `area` of `target` from a pixmap whose top left corner lies at `origin`.
fn copy(
    connection: &Link,
    context: Gcontext,
    (source, origin): (Pixmap, (i32, i32)),
    target: Drawable,
    area: Rect,
) -> Result<()> {
    let (from, to) = (rectangle(area.shifted(-origin.0, -origin.1)), rectangle(area));
    connection
        .copy_area(source, target, context, from.x, from.y, to.x, to.y, to.width, to.height)?;
    Ok(())
}
