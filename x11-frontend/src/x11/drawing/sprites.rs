//! The pictures that the server holds for us, and those that wait to go there.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::hash::BuildHasher;
use std::ops::Range;
use std::rc::Rc;

use foldhash::HashMap;
use x11rb::connection::Connection;
use x11rb::image::{BitsPerPixel, Image, ImageOrder};
use x11rb::protocol::xproto::{ConnectionExt, CreateGCAux, Gcontext, Pixmap, Window};

use super::pixels::Visual;
use super::sheet::Sheet;
use crate::paint::{Picture, Ramp, SpriteId};
use crate::x11::Result;
use crate::x11::connection::link::Link;

/// The bytes that are sent ahead at a time: what a key's answer may have to wait behind.
const PORTION: i32 = 1500;
/// Fewer repeated pixels than this are cheaper to send than to have copied.
const LEAST_REPEATED: usize = 40;

#[derive(Clone, Copy)]
pub struct Uploaded {
    pub colors: Pixmap,
    /// Its place in that pixmap, which may be a sheet.
    pub at: (i32, i32),
    /// Its size, if it is in a sheet.
    share: Option<(i32, i32)>,
    /// Where a cut-out shows.
    pub mask: Option<Pixmap>,
}

pub struct Sprites {
    connection: Rc<Link>,
    window: Window,
    waiting: HashMap<SpriteId, Picture>,
    uploaded: HashMap<SpriteId, Uploaded>,
    /// By a hash of their bits, since one shape comes in many colours.
    masks: HashMap<u64, Pixmap>,
    pixmaps: Vec<Pixmap>,
    /// A graphics context for each depth that has been uploaded.
    contexts: HashMap<u8, Gcontext>,
}

impl Sprites {
    pub fn new(connection: Rc<Link>, window: Window) -> Self {
        let (waiting, uploaded, masks, pixmaps, contexts) = Default::default();
        Self { connection, window, waiting, uploaded, masks, pixmaps, contexts }
    }

    pub fn get(&self, id: SpriteId) -> Uploaded {
        self.uploaded[&id]
    }

    /// A pixmap with this picture and nothing else. `copier` is a plain context of this depth.
    pub fn tile(&mut self, id: SpriteId, depth: u8, copier: Gcontext) -> Result<Pixmap> {
        let connection = &self.connection;
        let sprite @ Uploaded { colors: sheet, at: (x, y), .. } = self.get(id);
        let Some((width, height)) = sprite.share else { return Ok(sprite.colors) };
        let (colors, width, height) = (connection.generate_id()?, width as u16, height as u16);
        connection.create_pixmap(depth, colors, self.window, width, height)?;
        connection.copy_area(sheet, colors, copier, x as i16, y as i16, 0, 0, width, height)?;
        self.pixmaps.push(colors);
        self.uploaded.insert(id, Uploaded { colors, at: (0, 0), share: None, ..sprite });
        Ok(colors)
    }

    /// Keeps pictures until they are sent.
    pub fn add(&mut self, pictures: Vec<(SpriteId, Picture)>) {
        self.waiting.extend(pictures);
    }

    pub fn waiting_bytes(&self) -> i32 {
        self.waiting.values().map(bytes).sum()
    }

    pub fn all_waiting(&self) -> Vec<SpriteId> {
        self.waiting.keys().copied().collect()
    }

    /// Chooses a little of what waits. Pictures of one ramp go together, where they cost least.
    pub fn portion(&self) -> Vec<SpriteId> {
        let Some(ramp) = self.waiting.values().map(Picture::ramp).max() else { return Vec::new() };
        let alike = self.waiting.iter().filter(|(_, picture)| picture.ramp() == ramp);
        let mut room = PORTION;
        let fitting = alike.take_while(|(_, picture)| {
            let is_first = room == PORTION;
            room -= bytes(picture);
            is_first || room >= 0
        });
        fitting.map(|(id, _)| *id).collect()
    }

    /// Sends those of these pictures that are waiting.
    pub fn send(&mut self, visual: &mut Visual, ids: impl Iterator<Item = SpriteId>) -> Result<()> {
        let mut shaded = Vec::new();
        for id in ids {
            let Some(picture) = self.waiting.remove(&id) else { continue };
            match picture.ramp() {
                Some(ramp) => shaded.push((ramp, id, picture)),
                None => self.send_alone(visual, id, &picture)?,
            }
        }
        self.waiting.shrink_to_fit();
        shaded.sort_by_key(|(ramp, _, picture)| (*ramp, Reverse(picture.size().1)));
        let mut rest = &shaded[..];
        while let Some(mut sheet) =
            Sheet::for_pictures(rest.iter().map(|(ramp, _, picture)| (*ramp, picture)))
        {
            let mut placed = Vec::new();
            while let ([(ramp, id, picture), others @ ..], false) = (rest, sheet.is_full()) {
                placed.push((*id, picture, sheet.add(*ramp, picture)));
                rest = others;
            }
            let colors = sheet.send(&self.connection, visual, self.window)?;
            self.pixmaps.push(colors);
            for (id, picture, at) in placed {
                let (share, mask) = (Some(picture.size()), self.mask(picture)?);
                self.uploaded.insert(id, Uploaded { colors, at, share, mask });
            }
        }
        rest.iter().try_for_each(|(_, id, picture)| self.send_alone(visual, *id, picture))
    }

    pub fn free_all(&mut self) -> Result<()> {
        for pixmap in self.pixmaps.drain(..) {
            self.connection.free_pixmap(pixmap)?;
        }
        for (_, context) in self.contexts.drain() {
            self.connection.free_gc(context)?;
        }
        *self = Self::new(self.connection.clone(), self.window);
        Ok(())
    }

    fn send_alone(&mut self, visual: &mut Visual, id: SpriteId, picture: &Picture) -> Result<()> {
        let pixels = picture.colors().iter().map(|color| visual.pixel(*color)).collect();
        let colors = self.pixmap(picture.size(), visual.depth, pixels)?;
        let mask = self.mask(picture)?;
        self.uploaded.insert(id, Uploaded { colors, at: (0, 0), share: None, mask });
        Ok(())
    }

    fn mask(&mut self, picture: &Picture) -> Result<Option<Pixmap>> {
        let Some(shown) = picture.mask() else { return Ok(None) };
        let shape = foldhash::quality::FixedState::default().hash_one((picture.size(), &shown));
        if !self.masks.contains_key(&shape) {
            let mask = self.pixmap(picture.size(), 1, shown.into_iter().map(u32::from).collect());
            self.masks.insert(shape, mask?);
        }
        Ok(Some(self.masks[&shape]))
    }

    fn pixmap(&mut self, size: (i32, i32), depth: u8, mut pixels: Vec<u32>) -> Result<Pixmap> {
        let connection = &self.connection;
        let run = Some(repeated_columns(&pixels, size.0 as usize))
            .filter(|run| depth > 1 && run.len() * size.1 as usize > LEAST_REPEATED)
            .unwrap_or_default();
        if !run.is_empty() {
            let rows = pixels.chunks(size.0 as usize);
            let kept = rows.flat_map(|row| [&row[..run.start], &row[run.end..]]);
            pixels = kept.flatten().copied().collect();
        }
        let (width, height) = (size.0 as u16 - run.len() as u16, size.1 as u16);
        let mut image = Image::allocate_native(width, height, depth, connection.setup())?;
        if image.bits_per_pixel() == BitsPerPixel::B32 && image.byte_order() == ImageOrder::LsbFirst
        {
            // Nearly every server, and several times as quick as the general way.
            for (bytes, pixel) in image.data_mut().chunks_exact_mut(4).zip(pixels) {
                bytes.copy_from_slice(&pixel.to_le_bytes());
            }
        } else {
            let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
            places.zip(pixels).for_each(|((x, y), pixel)| image.put_pixel(x, y, pixel));
        }
        let pixmap = connection.generate_id()?;
        connection.create_pixmap(depth, pixmap, self.window, size.0 as u16, height)?;
        self.pixmaps.push(pixmap);
        let context = match self.contexts.entry(depth) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(unknown) => {
                let context = *unknown.insert(connection.generate_id()?);
                connection.create_gc(context, pixmap, &CreateGCAux::new().graphics_exposures(0))?;
                context
            }
        };
        image.put(connection, pixmap, context, 0, 0)?;
        // Each copy moves the right part further right, and so doubles the column before it.
        let (from, whole, mut copies) = (run.start as i16 - 1, size.0 as u16, 1);
        while copies <= run.len() {
            let shift = copies.min(run.len() + 1 - copies) as i16;
            connection.copy_area(
                pixmap,
                pixmap,
                context,
                from,
                0,
                from + shift,
                0,
                whole,
                height,
            )?;
            copies += shift as usize;
        }
        Ok(pixmap)
    }
}

/// About what a picture takes on the link, and never nothing.
fn bytes(picture: &Picture) -> i32 {
    let (width, height) = picture.size();
    let bits = if picture.ramp().is_some() { Ramp::BITS as i32 } else { 32 };
    1 + width * height * bits / 8
}

/// The longest run of columns that equal the one before it, as in the middle of a cell.
fn repeated_columns(pixels: &[u32], width: usize) -> Range<usize> {
    let (mut longest, mut start) = (0..0, 1);
    for x in 1..width {
        if pixels.chunks(width).any(|row| row[x] != row[x - 1]) {
            start = x + 1;
        } else if x + 1 - start > longest.len() {
            longest = start..x + 1;
        }
    }
    longest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_columns_that_repeat_in_every_row_count() {
        assert_eq!(repeated_columns(&[1, 1, 2, 2, 2, 2, 5, 5, 6, 6, 6, 7], 6), 3..5);
        assert!(repeated_columns(&[1, 2, 1], 3).is_empty());
    }
}
