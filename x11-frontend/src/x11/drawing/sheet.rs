//! Many small pictures of one ink each, sent as one image of four bits a pixel.
//!
//! A pixel of an ordinary image costs 32 bits, and core X has no palettes. So the pictures' levels
//! go as one-bit planes, and the server colours them: each level is a fill through a stipple.

use std::borrow::Cow;

use x11rb::connection::Connection;
use x11rb::image::{BitsPerPixel, Image, ImageOrder, ScanlinePad};
use x11rb::protocol::xproto::{
    ChangeGCAux, ConnectionExt, CreateGCAux, FillStyle, GX, Pixmap, Rectangle,
};

use super::pixels::Visual;
use crate::paint::{Picture, Ramp, Rect};
use crate::x11::Result;
use crate::x11::connection::link::Link;

/// Narrow, since the end of each ramp's last shelf is wasted.
const LEAST_WIDTH: i32 = 64;
/// A sheet takes no more pictures past this height: its planes together must fit in a pixmap.
const FULL_HEIGHT: i32 = 2048;
/// The bytes of the requests that make a sheet's stipples, and that colour one ramp.
const SHEET_COST: i64 = 1200;
const RAMP_COST: i64 = 700;

/// The rows of a sheet that have one ramp.
struct Band {
    ramp: Ramp,
    top: i32,
    bottom: i32,
    /// A bit for each level that occurs.
    levels: u32,
}

pub struct Sheet {
    width: i32,
    bands: Vec<Band>,
    /// The part of the last shelf that is still free.
    shelf: Rect,
    planes: [Vec<u8>; Ramp::BITS],
}

impl Sheet {
    /// An empty sheet with room for any of these, or none if they are cheaper to send one by one.
    pub fn for_pictures<'a>(pictures: impl Iterator<Item = (Ramp, &'a Picture)>) -> Option<Self> {
        let (mut widest, mut saving, mut last) = (LEAST_WIDTH, -SHEET_COST, None);
        for (ramp, picture) in pictures {
            let (width, height) = picture.size();
            widest = widest.max(width);
            saving += 40 + 3 * i64::from(width * height);
            saving -= if last.replace(ramp) == Some(ramp) { 0 } else { RAMP_COST };
        }
        // Rows are padded to 32 bits in any case.
        let width = (widest + 31) / 32 * 32;
        let (bands, shelf, planes) = Default::default();
        (saving > 0).then_some(Self { width, bands, shelf, planes })
    }

    pub fn is_full(&self) -> bool {
        self.shelf.bottom() > FULL_HEIGHT
    }

    /// Adds a picture, and gives its place. Those of one ramp should come together, tallest first.
    pub fn add(&mut self, ramp: Ramp, picture: &Picture) -> (i32, i32) {
        let (width, height) = picture.size();
        let top = self.shelf.bottom();
        let is_new = self.bands.last().is_none_or(|band| band.ramp != ramp);
        if is_new {
            self.bands.push(Band { ramp, top, bottom: top, levels: 0 });
        }
        if is_new || width > self.shelf.width || height > self.shelf.height {
            self.shelf = Rect::new(0, top, self.width, height);
            let bytes = (self.shelf.bottom() * self.width / 8) as usize;
            self.planes.iter_mut().for_each(|plane| plane.resize(bytes, 0));
        }
        let place = self.shelf.cut_left(width);
        let band = self.bands.last_mut().expect("there is one for this ramp");
        band.bottom = place.bottom();
        let rows = (place.y..).map(|y| (y * self.width + place.x) as usize);
        for (start, levels) in rows.zip(picture.levels(ramp).chunks(width as usize)) {
            for (at, level) in (start..).zip(levels) {
                band.levels |= 1 << level;
                for (bit, plane) in self.planes.iter_mut().enumerate() {
                    plane[at / 8] |= (level >> bit & 1) << (at % 8);
                }
            }
        }
        (place.x, place.y)
    }

    /// Has the server paint the sheet, and gives the pixmap. `screen` is any drawable on it.
    pub fn send(self, connection: &Link, visual: &mut Visual, screen: u32) -> Result<Pixmap> {
        let (width, height) = (self.width as u16, self.shelf.bottom() as u16);
        let id = || connection.generate_id();
        let [sheet, planes, stipple, brush, copier, masker] =
            [id()?, id()?, id()?, id()?, id()?, id()?];
        let all_planes = height * Ramp::BITS as u16;
        connection.create_pixmap(visual.depth, sheet, screen, width, height)?;
        connection.create_pixmap(1, planes, screen, width, all_planes)?;
        connection.create_pixmap(1, stipple, screen, width, height)?;
        let quiet = CreateGCAux::new().graphics_exposures(0);
        connection.create_gc(brush, sheet, &quiet)?;
        connection.create_gc(copier, planes, &quiet)?;
        connection.create_gc(masker, planes, &quiet.function(GX::AND))?;
        let (pad, order, bits) = (ScanlinePad::Pad32, ImageOrder::LsbFirst, self.planes.concat());
        Image::new(width, all_planes, pad, 1, BitsPerPixel::B1, order, Cow::Owned(bits))?
            .put(connection, planes, copier, 0, 0)?;

        // A level is painted wherever all its bits are set. That is too much, but the pixels of
        // higher levels are painted again later.
        for level in 0..=Ramp::TOP {
            let set_bits = (0..Ramp::BITS as i16).filter(|bit| level >> bit & 1 == 1);
            let mut change = ChangeGCAux::new();
            for (index, bit) in set_bits.enumerate() {
                let (context, y) = (if index == 0 { copier } else { masker }, bit * height as i16);
                connection.copy_area(planes, stipple, context, 0, y, 0, 0, width, height)?;
                change = change.fill_style(FillStyle::STIPPLED).stipple(stipple);
            }
            for band in self.bands.iter().filter(|band| level == 0 || band.levels >> level & 1 == 1)
            {
                let color = visual.pixel(band.ramp.color(level));
                connection.change_gc(brush, &std::mem::take(&mut change).foreground(color))?;
                let (y, height) = (band.top as i16, (band.bottom - band.top) as u16);
                let rows = [Rectangle { x: 0, y, width, height }];
                connection.poly_fill_rectangle(sheet, brush, &rows)?;
            }
        }
        for context in [brush, copier, masker] {
            connection.free_gc(context)?;
        }
        connection.free_pixmap(planes)?;
        connection.free_pixmap(stipple)?;
        Ok(sheet)
    }
}
