//! Graphics contexts, and what each was last set to draw, so that no setting is sent twice.

use std::collections::VecDeque;
use std::rc::Rc;

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    ChangeGCAux, ConnectionExt, CreateGCAux, FillStyle, Gcontext, Pixmap, Window,
};

use crate::x11::Result;
use crate::x11::connection::link::Link;

/// So many colours keep a context each: about all that one screen has.
const COLORS: usize = 16;

/// A context that draws with a pixmap, and that pixmap with its origin.
struct Patterned {
    context: Gcontext,
    pattern: Option<(Pixmap, (i32, i32))>,
}

pub struct Brushes {
    connection: Rc<Link>,
    window: Window,
    /// Copies, and is never changed.
    pub plain: Gcontext,
    /// Copies many patches to the window at once.
    pub clipped: Gcontext,
    /// By pixel value, the oldest first.
    flat: VecDeque<(u32, Gcontext)>,
    tiled: Patterned,
    masked: Patterned,
}

impl Brushes {
    pub fn new(connection: &Rc<Link>, window: Window) -> Result<Self> {
        let context = |style| create(connection, window, CreateGCAux::new().fill_style(style));
        Ok(Self {
            connection: connection.clone(),
            window,
            plain: context(FillStyle::SOLID)?,
            clipped: context(FillStyle::SOLID)?,
            flat: VecDeque::new(),
            tiled: Patterned { context: context(FillStyle::TILED)?, pattern: None },
            masked: Patterned { context: context(FillStyle::SOLID)?, pattern: None },
        })
    }

    /// To be called when pixmaps are freed, since their ids may come again.
    pub fn forget_pixmaps(&mut self) {
        (self.tiled.pattern, self.masked.pattern) = (None, None);
    }

    pub fn flat(&mut self, pixel: u32) -> Result<Gcontext> {
        if let Some((_, context)) = self.flat.iter().find(|(known, _)| *known == pixel) {
            return Ok(*context);
        }
        let context = if self.flat.len() < COLORS {
            create(&self.connection, self.window, CreateGCAux::new().foreground(pixel))?
        } else {
            let (_, oldest) = self.flat.pop_front().expect("it is full");
            self.connection.change_gc(oldest, &ChangeGCAux::new().foreground(pixel))?;
            oldest
        };
        self.flat.push_back((pixel, context));
        Ok(context)
    }

    pub fn tiled(&mut self, tile: Pixmap, (x, y): (i32, i32)) -> Result<Gcontext> {
        if let Some(Change { new_pixmap }) = self.tiled.set(tile, (x, y)) {
            let change = ChangeGCAux::new().tile_stipple_x_origin(x).tile_stipple_y_origin(y);
            self.connection.change_gc(self.tiled.context, &change.tile(new_pixmap))?;
        }
        Ok(self.tiled.context)
    }

    pub fn masked(&mut self, mask: Pixmap, (x, y): (i32, i32)) -> Result<Gcontext> {
        if let Some(Change { new_pixmap }) = self.masked.set(mask, (x, y)) {
            let change = ChangeGCAux::new().clip_x_origin(x).clip_y_origin(y);
            self.connection.change_gc(self.masked.context, &change.clip_mask(new_pixmap))?;
        }
        Ok(self.masked.context)
    }
}

/// What has to be sent besides the origin.
struct Change {
    new_pixmap: Option<Pixmap>,
}

impl Patterned {
    fn set(&mut self, pixmap: Pixmap, origin: (i32, i32)) -> Option<Change> {
        let old = self.pattern.replace((pixmap, origin));
        let new_pixmap = old.is_none_or(|(old, _)| old != pixmap).then_some(pixmap);
        (old != self.pattern).then_some(Change { new_pixmap })
    }
}

fn create(connection: &Link, window: Window, values: CreateGCAux) -> Result<Gcontext> {
    let context = connection.generate_id()?;
    // With exposures on, every copy would be answered with an event.
    connection.create_gc(context, window, &values.graphics_exposures(0))?;
    Ok(context)
}
