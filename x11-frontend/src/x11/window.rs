//! The top-level window, and what a window manager wants to know about it.

use x11rb::CURRENT_TIME;
use x11rb::connection::Connection;
use x11rb::properties::{WmHints, WmSizeHints};
use x11rb::protocol::xproto::{
    self, AtomEnum, ConnectionExt as _, CreateWindowAux, EventMask, Gravity, InputFocus, PropMode,
    Screen, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;

use super::connection::link::Link;
use super::drawing::pixels::Visual;
use super::{Atoms, Result};
use crate::paint::{Picture, Rect, STAGE};
use crate::platform;

/// The share of the screen's height that the window may take, leaving room for its frame.
const ROOM: f32 = 0.92;
const REPLACE: PropMode = PropMode::REPLACE;

pub struct Window {
    pub id: xproto::Window,
    colormap: xproto::Colormap,
    /// Whether a window manager runs. If none does, its work falls to us.
    managed: bool,
    title: String,
    pub size: Rect,
}

impl Window {
    /// Makes the window, `scale` times the stage's size if the screen has room.
    pub fn create(connection: &Link, screen: &Screen, visual: &Visual, scale: f32) -> Result<Self> {
        let whole = Rect::new(0, 0, screen.width_in_pixels.into(), screen.height_in_pixels.into());
        let scale =
            scale.min(whole.width as f32 / STAGE.0).min(ROOM * whole.height as f32 / STAGE.1);
        let [width, height] =
            [STAGE.0, STAGE.1].map(|units| ((units * scale).round() as i32).max(1));
        let events = EventMask::EXPOSURE
            | EventMask::KEY_PRESS
            | EventMask::KEY_RELEASE
            | EventMask::KEYMAP_STATE
            | EventMask::BUTTON_PRESS
            | EventMask::POINTER_MOTION
            | EventMask::LEAVE_WINDOW
            | EventMask::FOCUS_CHANGE
            | EventMask::PROPERTY_CHANGE
            | EventMask::STRUCTURE_NOTIFY;
        // No background, so that the server does not flash one before each resized frame.
        let values = CreateWindowAux::new()
            .event_mask(events)
            .colormap(visual.colormap)
            .border_pixel(0)
            .bit_gravity(Gravity::CENTER);
        let (id, class) = (connection.generate_id()?, WindowClass::INPUT_OUTPUT);
        let (depth, root, wide, high) = (visual.depth, screen.root, width as u16, height as u16);
        // With no window manager to move it, only a window in the corner has room to grow.
        connection
            .create_window(depth, id, root, 0, 0, wide, high, 0, class, visual.id, &values)?;
        Ok(Self {
            id,
            colormap: visual.colormap,
            managed: screen.current_input_masks.contains(EventMask::SUBSTRUCTURE_REDIRECT),
            title: String::new(),
            size: Rect::new(0, 0, width, height),
        })
    }

    /// Sets what must be known before the window is mapped.
    pub fn introduce(&self, connection: &Link, atoms: &Atoms) -> Result<()> {
        let id = self.id;
        let set_number = |name, kind: AtomEnum, number| {
            connection.change_property32(REPLACE, id, name, kind, &[number])
        };
        let set_text = |name: AtomEnum, text: &str| {
            connection.change_property8(REPLACE, id, name, AtomEnum::STRING, text.as_bytes())
        };
        set_number(atoms.WM_PROTOCOLS, AtomEnum::ATOM, atoms.WM_DELETE_WINDOW)?;
        set_text(AtomEnum::WM_CLASS, "squares\0Squares\0")?;
        // Without its host, a desktop would take the id for that of one of its own processes.
        if let Some(host) = platform::host_name() {
            set_text(AtomEnum::WM_CLIENT_MACHINE, &host)?;
            set_number(atoms._NET_WM_PID, AtomEnum::CARDINAL, std::process::id())?;
        }
        WmHints { input: Some(true), ..WmHints::new() }.set(connection, id)?;
        let least = (self.size.width.min(330), self.size.height.min(255));
        WmSizeHints { min_size: Some(least), ..WmSizeHints::new() }
            .set_normal_hints(connection, id)?;
        Ok(())
    }

    pub fn set_icon(&self, connection: &Link, atoms: &Atoms, icon: &Picture) -> Result<()> {
        let id = self.id;
        let argb = icon.pixels().map(|(color, shows)| {
            let [red, green, blue] = color.0;
            u32::from_be_bytes([if shows { 255 } else { 0 }, red, green, blue])
        });
        let icon: Vec<_> =
            [icon.size().0 as u32, icon.size().1 as u32].into_iter().chain(argb).collect();
        connection.change_property32(REPLACE, id, atoms._NET_WM_ICON, AtomEnum::CARDINAL, &icon)?;
        Ok(())
    }

    /// Sets the title. The first one maps the window, so that it is never seen without.
    pub fn set_title(&mut self, connection: &Link, atoms: &Atoms, title: String) -> Result<()> {
        if title == self.title {
            return Ok(());
        }
        let (id, text) = (self.id, title.as_bytes());
        connection.change_property8(REPLACE, id, AtomEnum::WM_NAME, AtomEnum::STRING, text)?;
        connection.change_property8(REPLACE, id, atoms._NET_WM_NAME, atoms.UTF8_STRING, text)?;
        if std::mem::replace(&mut self.title, title).is_empty() {
            connection.map_window(self.id)?;
            if !self.managed {
                connection.set_input_focus(InputFocus::POINTER_ROOT, self.id, CURRENT_TIME)?;
                connection.install_colormap(self.colormap)?;
            }
            // The window manager can do its part while we paint.
            connection.flush()?;
        }
        Ok(())
    }
}
