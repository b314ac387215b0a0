//! Filling the screen and coming back, in whichever way this desktop allows.

use std::time::{Duration, Instant};

use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConfigureWindowAux, ConnectionExt as _, EventMask,
    PropMode, Window,
};
use x11rb::wrapper::ConnectionExt as _;

use super::connection::link::Link;
use super::{Atoms, Result};
use crate::paint::Rect;

/// How long a window manager may take to let go of a window.
const WITHDRAWAL: Duration = Duration::from_secs(2);

pub struct FullScreen {
    window: Window,
    root: Window,
    atoms: Atoms,
    /// Where the window was, while we ourselves have it fill the screen.
    earlier: Option<Rect>,
    /// The states to map the window with, once its manager has let go of it, and by when.
    remap: Option<(Vec<Atom>, Instant)>,
}

impl FullScreen {
    pub fn new(window: Window, root: Window, atoms: Atoms) -> Self {
        Self { window, root, atoms, earlier: None, remap: None }
    }

    /// Takes one round trip. The screen's size and its manager can change at any time, and an
    /// untrusted client is told of neither.
    pub fn toggle(&mut self, connection: &Link, trusted: bool) -> Result<()> {
        if self.remap.is_some() {
            return Ok(());
        }
        let (window, root, atoms) = (self.window, self.root, self.atoms);
        let list = |of, name| connection.get_property(false, of, name, AtomEnum::ATOM, 0, 1024);
        let lists = [list(root, atoms._NET_SUPPORTED)?, list(window, atoms._NET_WM_STATE)?];
        let sizes = [connection.get_geometry(root)?, connection.get_geometry(window)?];
        let place = connection.translate_coordinates(window, root, 0, 0)?;
        let listeners = connection.get_window_attributes(root)?.reply()?.all_event_masks;
        let [supported, mut states] = lists.map(|list| -> Vec<Atom> {
            list.reply().ok().and_then(|list| Some(list.value32()?.collect())).unwrap_or_default()
        });
        let [screen, size] = sizes.map(|size| {
            size.reply().map(|size| Rect::new(0, 0, size.width.into(), size.height.into()))
        });
        let place = place.reply()?;

        // A manager that has ended leaves its list behind, so one must be listening too.
        let offers = |state, mask| supported.contains(&state) && listeners.contains(mask);
        let full = atoms._NET_WM_STATE_FULLSCREEN;
        if offers(full, EventMask::SUBSTRUCTURE_REDIRECT) {
            let is_full = states.contains(&full);
            if trusted {
                return self.ask_manager(connection, !is_full, [full, 0]);
            }
            // The root takes no message from us, but a manager reads the states of a new window.
            states.retain(|state| *state != full);
            states.extend((!is_full).then_some(full));
            connection.unmap_window(window)?;
            self.remap = Some((states, Instant::now() + WITHDRAWAL));
            return Ok(());
        }
        let back = self.earlier.take();
        self.earlier =
            back.is_none().then_some(size?.shifted(place.dst_x.into(), place.dst_y.into()));
        // The manager in VcXsrv redirects nothing, and knows only how to maximise.
        let maximised = [atoms._NET_WM_STATE_MAXIMIZED_VERT, atoms._NET_WM_STATE_MAXIMIZED_HORZ];
        if trusted && offers(maximised[0], EventMask::SUBSTRUCTURE_NOTIFY) {
            return self.ask_manager(connection, back.is_none(), maximised);
        }
        let Rect { x, y, width, height } = back.unwrap_or(screen?);
        let to = ConfigureWindowAux::new().x(x).y(y).width(width as u32).height(height as u32);
        connection.configure_window(window, &to)?;
        Ok(())
    }

    /// When to call [`withdrawn`](Self::withdrawn) if the manager has not changed WM_STATE by then.
    pub fn deadline(&self) -> Option<Instant> {
        self.remap.as_ref().map(|(_, deadline)| *deadline)
    }

    /// Maps the window again, if it was unmapped for a change of state. A manager clears the
    /// states as it lets go, so they cannot be set sooner.
    pub fn withdrawn(&mut self, connection: &Link) -> Result<()> {
        if let Some((states, _)) = self.remap.take() {
            let (window, name) = (self.window, self.atoms._NET_WM_STATE);
            connection.change_property32(
                PropMode::REPLACE,
                window,
                name,
                AtomEnum::ATOM,
                &states,
            )?;
            connection.map_window(window)?;
        }
        Ok(())
    }

    fn ask_manager(&self, connection: &Link, add: bool, states: [Atom; 2]) -> Result<()> {
        let from_application = 1;
        let data = [add.into(), states[0], states[1], from_application, 0];
        let message = ClientMessageEvent::new(32, self.window, self.atoms._NET_WM_STATE, data);
        let audience = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        connection.send_event(false, self.root, audience, message)?;
        Ok(())
    }
}
