//! Which keys are really down, as against the server's auto-repeat.

use std::time::{Duration, Instant};
use x11rb::connection::RequestConnection;
use x11rb::protocol::xkb::{self, ConnectionExt, EventType, MapPart, PerClientFlag};
use x11rb::protocol::xproto::{KeyPressEvent, KeyReleaseEvent, KeymapNotifyEvent};

use super::keymap::Keymap;
use crate::input::{Event, Press};
use crate::x11::Result;
use crate::x11::connection::link::Link;

/// Without XKB a repeat is a release and a press with one timestamp, which a network may split.
/// A release is believed only after this long.
const RELEASE_DELAY: Duration = Duration::from_millis(25);

pub struct Keyboard {
    keymap: Keymap,
    keymap_is_stale: bool,
    down: [bool; 256],
    /// Whether the server sends a release only when a key really comes up.
    true_releases: bool,
    last_release: Option<(u8, u32)>,
    release_due: Option<Instant>,
}

impl Keyboard {
    pub fn new(connection: &Link, keymap: Keymap) -> Result<Self> {
        Ok(Self {
            keymap,
            keymap_is_stale: false,
            down: [false; 256],
            true_releases: ask_for_true_releases(connection)?,
            last_release: None,
            release_due: None,
        })
    }

    pub fn layout_changed(&mut self) {
        self.keymap_is_stale = true;
    }

    /// Notes the keys that were down when the focus came, such as the Enter that ran the program.
    /// Returns the releases of those that came up while the keyboard was elsewhere.
    pub fn found_down(&mut self, event: &KeymapNotifyEvent) -> Vec<Event> {
        let came_up = |code: &u8| {
            let is_down = event.keys[usize::from(code / 8) - 1] >> (code % 8) & 1 == 1;
            std::mem::replace(&mut self.down[usize::from(*code)], is_down) && !is_down
        };
        (8..=255).filter(came_up).map(|code| Event::Release { code }).collect()
    }

    /// The events of a press: a doubted release that it proves true, and the press itself.
    pub fn press(
        &mut self,
        connection: &Link,
        event: &KeyPressEvent,
    ) -> Result<[Option<Event>; 2]> {
        let code = event.detail;
        let undoes_release = !self.true_releases && self.last_release == Some((code, event.time));
        let release = self.confirm_release().filter(|_| !undoes_release);
        let repeat = std::mem::replace(&mut self.down[usize::from(code)], true) || undoes_release;
        if std::mem::take(&mut self.keymap_is_stale) {
            self.keymap = Keymap::request(connection)?()?;
        }
        self.keymap.learn_layout(connection, event.state.into())?;
        let meaning = self.keymap.translate(code, event.state.into());
        let with_shift = self.keymap.with_shift(code, event.state.into());
        let chord = self.keymap.chord(code, event.state.into());
        let press = meaning.map(|(key, text)| Press { code, key, text, with_shift, chord, repeat });
        Ok([release, press.map(Event::Press)])
    }

    pub fn release(&mut self, event: &KeyReleaseEvent) -> Option<Event> {
        self.down[usize::from(event.detail)] = false;
        if self.true_releases {
            return Some(Event::Release { code: event.detail });
        }
        let earlier = self.confirm_release();
        self.last_release = Some((event.detail, event.time));
        self.release_due = Some(Instant::now() + RELEASE_DELAY);
        earlier
    }

    /// When the doubted release, if there is one, is to be believed.
    pub fn deadline(&self) -> Option<Instant> {
        self.release_due
    }

    pub fn confirm_release(&mut self) -> Option<Event> {
        self.release_due.take()?;
        self.last_release.map(|(code, _)| Event::Release { code })
    }
}

/// Turns on XKB's detectable auto-repeat, and says whether the server has it.
fn ask_for_true_releases(connection: &Link) -> Result<bool> {
    if connection.extension_information(xkb::X11_EXTENSION_NAME)?.is_none() {
        return Ok(false);
    }
    let (device, flag) = (xkb::ID::USE_CORE_KBD.into(), PerClientFlag::DETECTABLE_AUTO_REPEAT);
    connection.xkb_use_extension(1, 0)?;
    // Once XKB is on, the core protocol no longer tells of a new layout.
    let (events, parts) = (
        EventType::NEW_KEYBOARD_NOTIFY | EventType::MAP_NOTIFY,
        MapPart::KEY_SYMS | MapPart::MODIFIER_MAP,
    );
    connection.xkb_select_events(
        device,
        0_u16.into(),
        events,
        parts,
        parts,
        &Default::default(),
    )?;
    let none = xkb::BoolCtrl::default();
    let flags = connection.xkb_per_client_flags(device, flag, flag, none, none, none)?;
    Ok(flags.reply_unchecked()?.is_some_and(|flags| flags.value.contains(flag)))
}
