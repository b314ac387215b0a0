//! The pictures that the server holds for us.

use std::collections::hash_map::{Entry, HashMap};
use x11rb::connection::Connection;
use x11rb::image::{BitsPerPixel, Image, ImageOrder};
use x11rb::protocol::xproto::{ConnectionExt, CreateGCAux, Gcontext, Pixmap, Window};

use super::Result;
use super::link::Link;
use super::pixels::Visual;
use crate::paint::{Picture, SpriteId};

#[derive(Clone, Copy, Default)]
pub struct Uploaded {
    pub colors: Pixmap,
    /// Where a cut-out shows.
    pub mask: Option<Pixmap>,
}

pub struct Sprites {
    window: Window,
    uploaded: HashMap<SpriteId, Uploaded>,
    /// A graphics context for each depth that has been uploaded.
    contexts: HashMap<u8, Gcontext>,
}

impl Sprites {
    pub fn new(window: Window) -> Self {
        Self { window, uploaded: HashMap::new(), contexts: HashMap::new() }
    }

    pub fn get(&self, id: SpriteId) -> Uploaded {
        self.uploaded[&id]
    }

    pub fn upload(
        &mut self,
        connection: &Link,
        visual: &mut Visual,
        id: SpriteId,
        picture: &Picture,
    ) -> Result<()> {
        let (size, depth) = (picture.size(), visual.depth);
        let colors = picture.pixels().map(|(color, _)| visual.pixel(color));
        let colors = self.pixmap(connection, size, depth, colors)?;
        let shown = picture.pixels().map(|(_, shows)| u32::from(shows));
        let mask =
            picture.is_cutout().then(|| self.pixmap(connection, size, 1, shown)).transpose()?;
        self.uploaded.insert(id, Uploaded { colors, mask });
        Ok(())
    }

    pub fn free_all(&mut self, connection: &Link) -> Result<()> {
        for (_, Uploaded { colors, mask }) in self.uploaded.drain() {
            for pixmap in mask.into_iter().chain([colors]) {
                connection.free_pixmap(pixmap)?;
            }
        }
        Ok(())
    }

    fn pixmap(
        &mut self,
        connection: &Link,
        size: (i32, i32),
        depth: u8,
        pixels: impl Iterator<Item = u32>,
    ) -> Result<Pixmap> {
        let (width, height) = (size.0 as u16, size.1 as u16);
        let setup = connection.setup();
        let mut image = Image::allocate_native(width, height, depth, setup)?;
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
        connection.create_pixmap(depth, pixmap, self.window, width, height)?;
        let context = match self.contexts.entry(depth) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(unknown) => {
                let context = *unknown.insert(connection.generate_id()?);
                connection.create_gc(context, pixmap, &CreateGCAux::new())?;
                context
            }
        };
        image.put(connection, pixmap, context, 0, 0)?;
        Ok(pixmap)
    }
}
