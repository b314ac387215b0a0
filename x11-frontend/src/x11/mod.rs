//! The X server, as the rest of the program sees it: events in, frames out.

mod connection;
mod drawing;
mod error;
mod full_screen;
mod input;
mod window;

use std::rc::Rc;
use std::time::{Duration, Instant};

use x11rb::connection::{Connection, RequestConnection};
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, NotifyDetail, Property, Timestamp,
};
use x11rb::protocol::{Event as XEvent, bigreq, xkb};
use x11rb::resource_manager::Database;
use x11rb::rust_connection::DefaultStream;

use crate::input::{Event, Request};
use crate::paint::{Picture, Rect, Scene, Theme};
use crate::platform::Signals;
use connection::atoms::Atoms;
use connection::connect;
use connection::error_events::Memory;
use connection::link::Link;
use drawing::canvas::Canvas;
use drawing::pixels::Visual;
pub use error::Error;
use error::Result;
use full_screen::FullScreen;
use input::clipboard::Clipboard;
use input::keyboard::Keyboard;
use input::keymap::Keymap;
use input::mouse;
use window::Window;

const UNTRUSTED_COPY: &str = "Nothing was copied: over ssh, copying needs ssh -Y.";

/// The bytes of pictures that are gathered for a player who waits: half a second at 256 kbit/s.
const BULK: i32 = 16_000;

/// What a message to our own window says, when it comes back, that the server has done.
const FRAME: u32 = 0;
const PORTION: u32 = 1;
const FREEING: u32 = 2;

/// What [`Display::draw`] sent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Drawn {
    Nothing,
    Patches,
    /// A quarter of the window or more.
    Much,
}

/// The connection, and our one window on it.
pub struct Display {
    connection: Rc<Link>,
    atoms: Atoms,
    window: Window,
    canvas: Canvas,
    keyboard: Keyboard,
    clipboard: Clipboard,
    full_screen: FullScreen,
    /// False under plain `ssh -X`, where no other program's window can be touched.
    trusted: bool,
    memory: Memory,
    /// Until the first frame is shown, which it would hold up on a thin link.
    icon: Option<Picture>,
    /// Whether pictures that were sent ahead are still on their way.
    portion_in_flight: bool,
    /// Whether the last event was the coming of the focus.
    just_focused: bool,
    last_input: Timestamp,
    round_trip: Duration,
}

impl Display {
    /// Opens DISPLAY in three round trips. `scale` overrides the one that Xft.dpi gives, and
    /// `say` tells of a long wait.
    pub fn open(scale: Option<f32>, icon: Picture, say: impl Fn(&str)) -> Result<Self> {
        let (connection, screen) = connect::connect(say).map_err(Error::Connect)?;
        let connection = Rc::new(connection);
        let screen = &connection.setup().roots[screen];
        let asked = Instant::now();
        connection.prefetch_extension_information(bigreq::X11_EXTENSION_NAME)?;
        connection.prefetch_extension_information(xkb::X11_EXTENSION_NAME)?;
        let atoms = Atoms::new(&*connection)?;
        let (first_root, name) = (connection.setup().roots[0].root, AtomEnum::RESOURCE_MANAGER);
        let resources =
            connection.get_property(false, first_root, name, AtomEnum::STRING, 0, 1 << 16)?;
        let keymap = Keymap::request(&connection)?;
        let atoms = atoms.reply()?;
        let round_trip = asked.elapsed();
        let resources = resources
            .reply_unchecked()?
            .and_then(|reply| Database::new_from_get_property_reply(&reply));
        let dpi = resources.and_then(|resources| resources.get_value::<f32>("Xft.dpi", "").ok()?);
        let scale = scale.or(dpi.filter(|dpi| *dpi > 0.0).map(|dpi| (dpi / 96.0).clamp(0.75, 4.0)));

        connection.prefetch_maximum_request_bytes();
        // There is no such property, so this does nothing but be refused to an untrusted client.
        let probe = connection.delete_property(screen.root, atoms._SQUARES_FRAME)?;
        let keyboard = Keyboard::new(&connection, keymap()?)?;
        let trusted = probe.check().is_ok();
        let visual = Visual::choose(&connection, screen)?;
        let window = Window::create(&connection, screen, &visual, scale.unwrap_or(1.0))?;
        window.introduce(&connection, &atoms)?;
        Ok(Self {
            canvas: Canvas::new(connection.clone(), window.id, visual)?,
            clipboard: Clipboard::new(window.id, atoms),
            full_screen: FullScreen::new(window.id, screen.root, atoms),
            memory: Memory::Enough,
            icon: Some(icon),
            portion_in_flight: false,
            just_focused: false,
            last_input: x11rb::CURRENT_TIME,
            connection,
            atoms,
            window,
            keyboard,
            trusted,
            round_trip,
        })
    }

    /// Lets a signal end any wait for a server that has stalled.
    pub fn stop_waiting_on(&self, signals: &Signals) {
        self.connection.stream().signals.get_or_init(|| signals.clone());
    }

    /// How long the server took to answer at the start.
    pub fn round_trip(&self) -> Duration {
        self.round_trip
    }

    /// What to sleep on.
    pub fn stream(&self) -> &DefaultStream {
        &self.connection.stream().stream
    }

    /// When [`events`](Self::events) will have something even if the server sends nothing.
    pub fn deadline(&self) -> Option<Instant> {
        self.keyboard.deadline().into_iter().chain(self.full_screen.deadline()).min()
    }

    /// Sends all that is waiting, and returns all that has come. Sending can read events off
    /// the socket, so it is safe to sleep only after this has returned none.
    pub fn events(&mut self) -> Result<Vec<Event>> {
        let mut events = Vec::new();
        let has_passed =
            |deadline: Option<Instant>| deadline.is_some_and(|at| at <= Instant::now());
        if has_passed(self.full_screen.deadline()) {
            self.full_screen.withdrawn(&self.connection)?;
        }
        self.connection.flush()?;
        while let Some(event) = self.connection.poll_for_event()? {
            self.translate(event, &mut events)?;
            self.connection.flush()?;
        }
        if has_passed(self.keyboard.deadline()) {
            events.extend(self.keyboard.confirm_release());
        }
        Ok(events)
    }

    fn translate(&mut self, event: XEvent, events: &mut Vec<Event>) -> Result<()> {
        let connection = &self.connection;
        let just_focused =
            std::mem::replace(&mut self.just_focused, matches!(event, XEvent::FocusIn(_)));
        match event {
            XEvent::KeyPress(key) => {
                self.last_input = key.time;
                events.extend(self.keyboard.press(connection, &key)?.into_iter().flatten())
            }
            XEvent::KeyRelease(key) => events.extend(self.keyboard.release(&key)),
            // One also comes as the pointer enters, and tells an untrusted client of no key down.
            XEvent::KeymapNotify(keys) if just_focused => {
                events.extend(self.keyboard.found_down(&keys))
            }
            XEvent::MappingNotify(_)
            | XEvent::XkbMapNotify(_)
            | XEvent::XkbNewKeyboardNotify(_) => {
                self.keyboard.layout_changed();
            }
            XEvent::ButtonPress(click) => {
                self.last_input = click.time;
                events.extend(mouse::pressed(&click));
            }
            XEvent::MotionNotify(moved) => mouse::moved(&moved, events),
            XEvent::LeaveNotify(_) => events.push(Event::Pointer(None)),
            // The pointer's share of the focus goes when the window is given the real thing.
            XEvent::FocusOut(focus) if focus.detail != NotifyDetail::POINTER => {
                events.push(Event::FocusLost)
            }
            XEvent::UnmapNotify(_) => events.push(Event::FocusLost),
            XEvent::Expose(part) => {
                let area =
                    Rect::new(part.x.into(), part.y.into(), part.width.into(), part.height.into());
                self.canvas.expose(area)?;
            }
            XEvent::ConfigureNotify(new) => {
                let size = Rect::new(0, 0, new.width.into(), new.height.into());
                if std::mem::replace(&mut self.window.size, size) != size {
                    events.push(Event::Resized);
                }
            }
            XEvent::ClientMessage(message) if message.type_ == self.atoms._SQUARES_FRAME => {
                events.push(self.receipt(message.data.as_data32()[0])?);
            }
            XEvent::ClientMessage(message)
                if message.data.as_data32()[0] == self.atoms.WM_DELETE_WINDOW =>
            {
                events.push(Event::Close);
            }
            XEvent::DestroyNotify(_) => events.push(Event::Close),
            XEvent::SelectionRequest(request) => self.clipboard.serve(connection, &request)?,
            XEvent::SelectionNotify(answer) => {
                events.extend(self.clipboard.receive(connection, &answer)?)
            }
            XEvent::PropertyNotify(change) if change.atom == self.atoms.WM_STATE => {
                self.full_screen.withdrawn(connection)?;
            }
            XEvent::PropertyNotify(change)
                if change.atom == self.atoms.CLIPBOARD && change.state == Property::NEW_VALUE =>
            {
                events.extend(self.clipboard.receive_piece(connection)?);
            }
            XEvent::Error(error) if self.memory.take(&error)? => {
                self.canvas.free_all()?;
                self.ask_for_receipt(FREEING)?;
                // All is to be drawn again, just as for a new size.
                events.push(Event::Resized);
            }
            _ => {}
        }
        Ok(())
    }

    fn ask_for_receipt(&self, what: u32) -> Result<()> {
        let (window, data) = (self.window.id, [what, 0, 0, 0, 0]);
        let receipt = ClientMessageEvent::new(32, window, self.atoms._SQUARES_FRAME, data);
        self.connection.send_event(false, window, EventMask::NO_EVENT, receipt)?;
        Ok(())
    }

    fn receipt(&mut self, what: u32) -> Result<Event> {
        match (what, self.memory) {
            (PORTION, _) => self.portion_in_flight = false,
            (FREEING, _) => self.memory = Memory::Freed,
            (_, Memory::Freed) => self.memory = Memory::Enough,
            _ => {}
        }
        if let Some(icon) = self.icon.take() {
            self.window.set_icon(&self.connection, &self.atoms, &icon)?;
        }
        Ok(if what == FRAME { Event::FrameShown } else { Event::CaughtUp })
    }

    pub fn set_title(&mut self, title: String) -> Result<()> {
        self.window.set_title(&self.connection, &self.atoms, title)
    }

    /// Does what the shell asks, or gives the event that says why not.
    pub fn perform(&mut self, request: Request) -> Result<Option<Event>> {
        let connection = &self.connection;
        match request {
            Request::ToggleFullScreen => self.full_screen.toggle(connection, self.trusted)?,
            // We could not answer a program that pastes, and it would wait for ever.
            Request::Copy(_) if !self.trusted => return Ok(Some(Event::Refused(UNTRUSTED_COPY))),
            Request::Copy(text) => self.clipboard.copy(connection, text, self.last_input)?,
            Request::Paste => self.clipboard.paste(connection)?,
        }
        Ok(None)
    }

    /// Shows the frame that `describe` gives. One that changes nothing is sent only if `always`.
    /// Each that is sent comes back as [`Event::FrameShown`].
    pub fn draw(
        &mut self,
        theme: &'static Theme,
        always: bool,
        describe: impl FnOnce(&mut Scene),
    ) -> Result<Drawn> {
        let mut scene = self.canvas.scene(self.window.size, theme)?;
        describe(&mut scene);
        let items = scene.finish();
        let changed = self.canvas.show(items)?;
        if changed == 0 {
            if !always {
                return Ok(Drawn::Nothing);
            }
            self.canvas.expose(Rect::new(0, 0, 1, 1))?;
        }
        self.ask_for_receipt(FRAME)?;
        Ok(if 4 * changed < self.window.size.pixels() { Drawn::Patches } else { Drawn::Much })
    }

    pub fn can_preload(&self) -> bool {
        self.canvas.has_spare_room()
    }

    /// Takes one step in sending the pictures of frames that are not shown: a little at a time, so
    /// that keys are answered, or `in_bulk`, which is quicker. `describe` gives the next such frame,
    /// or returns false. Says whether another step can be taken at once.
    pub fn preload(
        &mut self,
        theme: &'static Theme,
        in_bulk: bool,
        describe: impl FnOnce(&mut Scene) -> bool,
    ) -> Result<bool> {
        if self.portion_in_flight || !self.can_preload() {
            return Ok(false);
        }
        let enough = if in_bulk { BULK } else { 1 };
        if self.canvas.unsent_bytes() < enough
            && describe(&mut self.canvas.scene(self.window.size, theme)?)
        {
            return Ok(true);
        }
        if self.canvas.preload(in_bulk)? {
            self.portion_in_flight = true;
            self.ask_for_receipt(PORTION)?;
        }
        Ok(false)
    }
}
