//! Copy and paste with other programs, which this test plays itself.

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ConnectionExt as _, EventMask, PropMode, Property,
    SELECTION_NOTIFY_EVENT, SelectionNotifyEvent,
};
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{CURRENT_TIME, NONE};

use super::servers::open_untrusted;
use crate::common::desktop::Desktop;
use crate::common::wait_for;
use crate::common::window::Window;

const SUDOKU: [&str; 2] = ["--size", "4"];
const PUZZLE: &str = "12343412214343..\n";

fn play(window: Window) -> Window {
    window.keys("Return");
    window.wait_for_title("Sudoku - Playing");
    window
}

/// Another program on the desktop.
struct Peer<'a> {
    desktop: &'a Desktop,
    window: u32,
    clipboard: u32,
}

impl<'a> Peer<'a> {
    fn new(desktop: &'a Desktop) -> Self {
        let x = &desktop.connection;
        let (window, class) = (x.generate_id().unwrap(), 0_u16.into());
        x.create_window(0, window, desktop.root, 0, 0, 1, 1, 0, class, 0, &Default::default())
            .unwrap();
        Self { desktop, window, clipboard: desktop.atom("CLIPBOARD") }
    }

    fn owner(&self) -> u32 {
        self.desktop.connection.get_selection_owner(self.clipboard).unwrap().reply().unwrap().owner
    }

    fn read(&self, property: u32) -> Vec<u8> {
        let x = &self.desktop.connection;
        x.get_property(true, self.window, property, 0_u32, 0, 999).unwrap().reply().unwrap().value
    }

    fn paste(&self, target: &str) -> Vec<u8> {
        let (x, target) = (&self.desktop.connection, self.desktop.atom(target));
        x.convert_selection(self.window, self.clipboard, target, target, CURRENT_TIME).unwrap();
        self.desktop
            .wait_for_event(|event| matches!(event, Event::SelectionNotify(_)).then_some(()));
        self.read(target)
    }

    /// Has `to` paste this text, and gives it in pieces. Returns once the last has been taken.
    fn give_in_pieces(&self, to: &Window, text: &[u8], piece: usize) {
        let x = &self.desktop.connection;
        x.set_selection_owner(self.window, self.clipboard, CURRENT_TIME).unwrap();
        let watch = ChangeWindowAttributesAux::new().event_mask(EventMask::PROPERTY_CHANGE);
        x.change_window_attributes(to.id, &watch).unwrap();
        to.keys("Ctrl+v");
        let asked = self.desktop.wait_for_event(|event| match event {
            Event::SelectionRequest(asked) => Some(asked),
            _ => None,
        });
        let (requestor, target, property) = (asked.requestor, asked.target, asked.property);
        let (incr, length) = (self.desktop.atom("INCR"), [text.len() as u32]);
        x.change_property32(PropMode::REPLACE, requestor, property, incr, &length).unwrap();
        let answer = SelectionNotifyEvent {
            response_type: SELECTION_NOTIFY_EVENT,
            selection: self.clipboard,
            requestor,
            target,
            property,
            ..Default::default()
        };
        x.send_event(false, requestor, EventMask::NO_EVENT, answer).unwrap();
        let wait_until_taken = || {
            self.desktop.wait_for_event(|event| {
                matches!(event, Event::PropertyNotify(change) if change.state == Property::DELETE)
                    .then_some(())
            })
        };
        for piece in text.chunks(piece).chain([&[][..]]) {
            wait_until_taken();
            x.change_property8(PropMode::REPLACE, requestor, property, target, piece).unwrap();
        }
        wait_until_taken();
    }

    fn copy_from(&self, window: &Window) -> String {
        window.keys("Ctrl+c");
        wait_for("the copy", || self.owner(), |owner| *owner == window.id);
        String::from_utf8(self.paste("UTF8_STRING")).unwrap()
    }
}

#[test]
fn a_paste_may_come_in_pieces_and_one_that_is_too_long_is_seen_through() {
    let desktop = Desktop::new();
    let (window, peer) = (play(desktop.open(&SUDOKU)), Peer::new(&desktop));
    let before = peer.copy_from(&window);
    peer.give_in_pieces(&window, PUZZLE.repeat(12_000).as_bytes(), 30_000);
    assert_eq!(peer.copy_from(&window), before);
    peer.give_in_pieces(&window, PUZZLE.as_bytes(), 5);
    wait_for("the pasted puzzle", || peer.copy_from(&window), |copied| copied == PUZZLE);
}

#[test]
fn a_copy_is_offered_with_its_time_and_in_several_forms_at_once() {
    let desktop = Desktop::new();
    let (window, peer) = (play(desktop.open(&SUDOKU)), Peer::new(&desktop));
    let text = peer.copy_from(&window);
    let names = ["TARGETS", "MULTIPLE", "TIMESTAMP", "UTF8_STRING", "STRING", "PIXMAP", "A", "B"];
    let atoms @ [_, multiple, _, _, string, pixmap, a, b] = names.map(|name| desktop.atom(name));
    let bytes = |atoms: &[u32]| Vec::from_iter(atoms.iter().flat_map(|atom| atom.to_ne_bytes()));
    assert_eq!(peer.paste("TARGETS"), bytes(&atoms[..5]));
    assert_ne!(u32::from_ne_bytes(peer.paste("TIMESTAMP").try_into().unwrap()), CURRENT_TIME);

    let (x, pairs) = (&desktop.connection, [string, a, pixmap, b]);
    x.change_property32(PropMode::REPLACE, peer.window, multiple, AtomEnum::ATOM, &pairs).unwrap();
    assert_eq!(peer.paste("MULTIPLE"), bytes(&[string, a, pixmap, NONE]));
    assert_eq!(peer.read(a), text.as_bytes());
}

#[test]
fn an_untrusted_client_pastes_but_takes_no_selection_that_it_could_not_serve() {
    let desktop = Desktop::new();
    let (window, peer) = (play(open_untrusted(&desktop, &SUDOKU)), Peer::new(&desktop));
    let foot = |picture: &crate::common::picture::Picture| picture.crop(0, 670, 880, 8);
    peer.give_in_pieces(&window, b"no puzzle", 5);
    let refusal = window.wait_for_picture("a notice", |shot| foot(shot).count(super::ACCENT) > 100);
    window.keys("Ctrl+c");
    window.wait_for_picture("another notice", |shot| foot(shot) != foot(&refusal));
    assert_eq!(peer.owner(), peer.window);
}

#[test]
fn an_untrusted_client_cannot_copy_a_result_but_saves_its_record() {
    let desktop = Desktop::new();
    let window = open_untrusted(&desktop, &["--game", "snake", "30", "50"]);
    window.keys("Return");
    window.wait_for_title("Snake - Game over");
    let folder = desktop.home().join(".local/share/squares/shared");
    // The results ignore S at first, as it also steers.
    let share = || {
        window.keys("s");
        std::fs::read_dir(&folder).map_or(0, Iterator::count)
    };
    wait_for("the shared record", share, |files| *files == 1);
    assert_eq!((Peer::new(&desktop).owner(), window.quit().as_str()), (NONE, ""));
}
