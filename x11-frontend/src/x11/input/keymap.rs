//! From a keycode and modifiers to what the key means.

use x11rb::connection::{Connection, RequestConnection};
use x11rb::protocol::xkb::{self, GetMapRequest, KeySymMap, MapPart};
use x11rb::protocol::xproto::ConnectionExt;
use xkeysym::{Keysym, key};

use crate::input::Key;
use crate::x11::Result;
use crate::x11::connection::link::Link;

const SHIFT: u16 = 1;
const CAPS_LOCK: u16 = 2;
const CONTROL: u16 = 4;
const MOD_1: u16 = 8;

/// The letters by place, as runs of keycodes, on a server known by the keycode of Escape.
const PLACES: [(u8, &[(u8, &str)]); 2] = [
    (9, &[(24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm")]),
    // XQuartz
    (
        61,
        &[
            (8, "asdfhgzxcv"),
            (19, "bqweryt"),
            (39, "ou"),
            (42, "ip"),
            (45, "lj"),
            (48, "k"),
            (53, "nm"),
        ],
    ),
];

/// The server's table of keysyms.
pub struct Keymap {
    first_code: u8,
    columns: usize,
    keysyms: Vec<u32>,
    /// The keys of each of the eight modifiers, in equal shares.
    modifier_keys: Vec<u8>,
    /// Each key in all four layouts, once the third or fourth has been in force.
    layouts: Vec<KeySymMap>,
}

impl Keymap {
    /// Asks for the table. The function that is returned waits for it, so that other requests
    /// can share the round trip.
    pub fn request(connection: &Link) -> Result<impl FnOnce() -> Result<Self>> {
        let (first_code, last_code) =
            (connection.setup().min_keycode, connection.setup().max_keycode);
        let keys = connection.get_keyboard_mapping(first_code, last_code - first_code + 1)?;
        let modifiers = connection.get_modifier_mapping()?;
        Ok(move || {
            let (keys, modifier_keys) = (keys.reply()?, modifiers.reply()?.keycodes);
            let columns = keys.keysyms_per_keycode.into();
            Ok(Self {
                first_code,
                columns,
                keysyms: keys.keysyms,
                modifier_keys,
                layouts: Vec::new(),
            })
        })
    }

    /// Asks XKB if `state` has a layout that the core table cannot be read for: where the third and
    /// fourth begin there depends on the widths of the first two, which it does not give.
    pub fn learn_layout(&mut self, connection: &Link, state: u16) -> Result<()> {
        if layout(state) >= 2 && self.layouts.is_empty() {
            let device_spec = xkb::ID::USE_CORE_KBD.into();
            let request =
                GetMapRequest { device_spec, full: MapPart::KEY_SYMS, ..Default::default() };
            let reply = connection.send_trait_request_with_reply(request)?.reply_unchecked()?;
            self.layouts = reply.and_then(|reply| reply.map.syms_rtrn).unwrap_or_default();
        }
        Ok(())
    }

    /// The key, and the character that it types.
    pub fn translate(&self, code: u8, mut state: u16) -> Option<(Key, Option<char>)> {
        // macOS keeps F11 for itself. XQuartz puts Option on Mod1, but as Mode_switch and not Alt.
        let alt = self.is_on(key::Alt_L, state);
        let option = self.is_on(key::Mode_switch, state & MOD_1);
        if (alt || option) && self.row(code).first().copied().and_then(named) == Some(Key::Enter) {
            return Some((Key::FULL_SCREEN, None));
        }
        // Any other such chord is meant for the desktop, and Alt+R must not restart the game.
        if self.is_on(key::Super_L, state) {
            return None;
        }
        if alt {
            return Some((Key::NOTHING, None));
        }
        // XQuartz sends Cmd as Meta.
        if self.is_on(key::Meta_L, state) {
            state |= CONTROL;
        }
        let [plain, shifted] = self.levels(code, state);
        let shift = state & SHIFT != 0;
        let keysym = if Keysym::new(shifted).is_keypad_key() {
            if shift != self.is_on(key::Num_Lock, state) { shifted } else { plain }
        } else if shift && character(plain).is_some() {
            shifted
        } else {
            plain
        };
        if let Some(key) = named(keysym) {
            return Some((key, (key == Key::Space).then_some(' ')));
        }
        let digit = character(shifted).filter(char::is_ascii_digit);
        let typed = character(keysym).or(digit);
        let typed = match typed {
            Some(letter) if shift != (state & CAPS_LOCK != 0) => letter.to_uppercase().next(),
            Some(letter) if shift => letter.to_lowercase().next(),
            _ => typed,
        };
        // AZERTY's digits are shifted, yet its players press the key that shows one.
        let Some(meant) = digit.or_else(|| self.latin(code, typed)) else {
            return (keysym != 0).then_some((Key::Other(keysym), None));
        };
        let meant = meant.to_lowercase().next()?;
        Some(if state & CONTROL != 0 {
            (Key::Ctrl(meant), None)
        } else {
            (Key::Char(meant), typed)
        })
    }

    /// What the key means by itself, if Shift is held and the layout does not need it to reach a
    /// digit or the keypad's other half. So that those can have it too, Ctrl stands in with a digit.
    pub fn with_shift(&self, code: u8, state: u16) -> Option<Key> {
        if let Key::Ctrl(digit @ '0'..='9') = self.translate(code, state)?.0 {
            return Some(Key::Char(digit));
        }
        let [_, shifted] = self.levels(code, state);
        let is_needed = Keysym::new(shifted).is_keypad_key()
            || character(shifted).is_some_and(|typed| typed.is_ascii_digit());
        (state & SHIFT != 0 && !is_needed).then(|| Some(self.translate(code, state & !SHIFT)?.0))?
    }

    /// A modifier that is held, and what the key means without any. Only the locks stay.
    pub fn chord(&self, code: u8, state: u16) -> Option<(Key, Key)> {
        let held = [
            (
                self.is_on(key::Alt_L, state) || self.is_on(key::Mode_switch, state & MOD_1),
                Key::Alt,
            ),
            (state & CONTROL != 0 || self.is_on(key::Meta_L, state), Key::Control),
            (state & SHIFT != 0, Key::Shift),
        ];
        let (_, modifier) = held.into_iter().find(|(is_held, _)| *is_held)?;
        let locks = (0..8).map(|bit| 1 << bit).filter(|bit| self.is_on(key::Num_Lock, *bit));
        let alone = state & locks.fold(!0xff, |kept, bit| kept | bit);
        Some((modifier, self.translate(code, alone)?.0))
    }

    fn row(&self, code: u8) -> &[u32] {
        let start = usize::from(code.wrapping_sub(self.first_code)) * self.columns;
        self.keysyms.get(start..start + self.columns).unwrap_or_default()
    }

    /// The key's two keysyms in the layout in force.
    fn levels(&self, code: u8, state: u16) -> [u32; 2] {
        let second = layout(state) > 0 || self.is_on(key::Mode_switch, state);
        let by_xkb = self.layouts.get(usize::from(code.wrapping_sub(self.first_code)));
        let keysyms = match (by_xkb.filter(|_| layout(state) >= 2), self.row(code)) {
            (Some(key), _) => {
                // A key with fewer layouts wraps round.
                let layout = layout(state) % usize::from(key.group_info & 0xf).max(1);
                key.syms.chunks(usize::from(key.width).max(1)).nth(layout).unwrap_or_default()
            }
            (None, [_, _, rest @ ..]) if second && rest.first().is_some_and(|sym| *sym != 0) => {
                rest
            }
            (None, row) => row,
        };
        let plain = keysyms.first().copied().unwrap_or(0);
        [plain, keysyms.get(1).copied().filter(|keysym| *keysym != 0).unwrap_or(plain)]
    }

    /// Whether the modifier that has this key is on.
    fn is_on(&self, keysym: u32, state: u16) -> bool {
        let modifiers = self.modifier_keys.chunks((self.modifier_keys.len() / 8).max(1));
        let mut on = modifiers.zip(0..8).filter(|(_, bit)| state >> bit & 1 == 1);
        on.any(|(codes, _)| codes.iter().any(|code| self.row(*code).first() == Some(&keysym)))
    }

    /// `typed`, or for a letter of another alphabet the Latin one on the same key.
    fn latin(&self, code: u8, typed: Option<char>) -> Option<char> {
        if typed? < '\u{370}' {
            return typed;
        }
        let mut others = self.row(code).iter().filter_map(|keysym| character(*keysym));
        others.find(char::is_ascii_alphabetic).or_else(|| self.letter_by_place(code)).or(typed)
    }

    fn letter_by_place(&self, code: u8) -> Option<char> {
        let is_escape = |code| self.row(code).first() == Some(&key::Escape);
        let (_, runs) = PLACES.iter().find(|(escape, _)| is_escape(*escape))?;
        runs.iter().find_map(|(first, run)| run.chars().nth(code.checked_sub(*first)?.into()))
    }
}

/// The number of the layout in force, which only XKB tells.
fn layout(state: u16) -> usize {
    usize::from(state >> 13 & 3)
}

fn character(keysym: u32) -> Option<char> {
    Keysym::new(keysym).key_char().filter(|c| !c.is_control())
}

fn named(keysym: u32) -> Option<Key> {
    Some(match keysym {
        key::Left | key::KP_Left => Key::Left,
        key::Right | key::KP_Right => Key::Right,
        key::Up | key::KP_Up => Key::Up,
        key::Down | key::KP_Down => Key::Down,
        key::Return | key::KP_Enter => Key::Enter,
        key::Escape => Key::Escape,
        key::space => Key::Space,
        key::Tab => Key::Tab,
        key::BackSpace => Key::Backspace,
        key::Delete | key::KP_Delete => Key::Delete,
        key::Shift_L | key::Shift_R => Key::Shift,
        key::Control_L | key::Control_R | key::Meta_L | key::Meta_R => Key::Control,
        key::Alt_L | key::Alt_R | key::Mode_switch => Key::Alt,
        key::Super_L | key::Super_R => Key::SUPER,
        key::F1..=key::F35 => Key::Function((keysym - key::F1) as u8 + 1),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const NUM_LOCK: u16 = 16;

    fn keymap(keys: &[(u8, [u32; 2])]) -> Keymap {
        let mut keysyms = vec![0; 2 * 248];
        for (code, levels) in keys.iter().chain(&[(77, [key::Num_Lock, 0])]) {
            keysyms[2 * usize::from(code - 8)..][..2].copy_from_slice(levels);
        }
        let modifier_keys = vec![0, 0, 0, 66, 77, 63, 0, 0];
        Keymap { first_code: 8, columns: 2, keysyms, modifier_keys, layouts: Vec::new() }
    }

    #[test]
    fn letters_mean_the_same_in_any_case_but_type_their_own() {
        let keymap = keymap(&[(33, [key::p, 0]), (61, [key::slash, key::question])]);
        for (state, typed) in [(0, 'p'), (SHIFT, 'P'), (CAPS_LOCK, 'P'), (SHIFT | CAPS_LOCK, 'p')] {
            assert_eq!(keymap.translate(33, state), Some((Key::Char('p'), Some(typed))));
        }
        assert_eq!(keymap.translate(33, CONTROL), Some((Key::Ctrl('p'), None)));
        assert_eq!(keymap.translate(61, SHIFT), Some((Key::Char('?'), Some('?'))));
    }

    #[test]
    fn keys_give_the_digit_or_the_move_that_they_show() {
        let keys = [
            (10, [key::ampersand, key::_1]),
            (83, [key::KP_Left, key::KP_4]),
            (87, [key::KP_End, key::KP_1]),
        ];
        let meant = |code, state| keymap(&keys).translate(code, state).unwrap().0;
        assert_eq!(
            [meant(10, 0), meant(10, SHIFT), meant(87, 0), meant(87, NUM_LOCK)],
            [Key::Char('1'); 4]
        );
        assert_eq!([meant(83, NUM_LOCK), meant(83, SHIFT)], [Key::Char('4'); 2]);
        assert_eq!([meant(83, 0), meant(83, NUM_LOCK | SHIFT)], [Key::Left; 2]);
    }

    #[test]
    fn shift_goes_with_a_key_unless_the_layout_needs_it() {
        let keymap = keymap(&[
            (10, [key::_1, key::exclam]),
            (11, [key::eacute, key::_2]),
            (38, [key::a, 0]),
            (83, [key::KP_Left, key::KP_4]),
            (113, [key::Left, 0]),
        ]);
        let held = |state| [10, 11, 38, 83, 113].map(|code| keymap.with_shift(code, state));
        assert_eq!(
            held(SHIFT),
            [Some(Key::Char('1')), None, Some(Key::Char('a')), None, Some(Key::Left)]
        );
        assert_eq!(
            held(CONTROL | NUM_LOCK),
            [Some('1'), Some('2'), None, Some('4'), None].map(|c| c.map(Key::Char))
        );
        assert_eq!(held(CAPS_LOCK), [None; 5]);
    }

    #[test]
    fn cmd_is_ctrl_and_alt_gives_nothing_but_full_screen() {
        let (alt, cmd) = (8, 32);
        let keys = [(66, key::Alt_L), (63, key::Meta_L), (17, key::v), (44, key::Return)];
        let keymap = keymap(&keys.map(|(code, keysym)| (code, [keysym, 0])));
        assert_eq!(keymap.translate(17, cmd), Some((Key::Ctrl('v'), None)));
        assert_eq!(keymap.translate(17, alt), Some((Key::NOTHING, None)));
        let chords = [cmd, alt, SHIFT, CAPS_LOCK].map(|state| keymap.chord(17, state));
        let with = |modifier| Some((modifier, Key::Char('v')));
        assert_eq!(chords, [with(Key::Control), with(Key::Alt), with(Key::Shift), None]);
        assert_eq!(keymap.translate(44, alt), Some((Key::FULL_SCREEN, None)));
    }

    #[test]
    fn option_with_enter_is_full_screen_on_xquartz_but_a_second_layout_s_enter_is_enter() {
        let keys =
            [(66, key::Mode_switch), (63, key::Mode_switch), (44, key::Return), (23, key::r)];
        let keymap = keymap(&keys.map(|(code, keysym)| (code, [keysym, 0])));
        assert_eq!(keymap.translate(44, MOD_1), Some((Key::FULL_SCREEN, None)));
        assert_eq!(keymap.translate(44, 32), Some((Key::Enter, None)));
        // Option is also how a Mac types many characters.
        assert_eq!(keymap.translate(23, MOD_1), Some((Key::Char('r'), Some('r'))));
    }

    #[test]
    fn every_key_has_a_meaning_and_the_common_ones_a_name() {
        for (keysym, name) in [
            (key::Control_R, "Ctrl"),
            (key::Alt_L, "Alt"),
            (key::ISO_Level3_Shift, "AltGr"),
            (key::Super_R, "Super"),
            (key::Caps_Lock, "CapsLock"),
            (key::Num_Lock, "NumLock"),
            (key::Scroll_Lock, "ScrollLock"),
            (key::Home, "Home"),
            (key::End, "End"),
            (key::Page_Up, "PageUp"),
            (key::Page_Down, "PageDown"),
            (key::Insert, "Insert"),
            (key::Menu, "Menu"),
            (key::Pause, "Pause"),
            (key::Print, "Print"),
            (key::F13, "F13"),
            (key::dead_acute, "0xfe51"),
        ] {
            assert_eq!(keymap(&[(20, [keysym, 0])]).translate(20, 0).unwrap().0.to_string(), name);
        }
    }

    #[test]
    fn russian_letters_go_by_their_place_on_each_server() {
        let ze = [key::Cyrillic_ze, key::Cyrillic_ZE];
        for (escape, p) in [(9, 33), (61, 43)] {
            let keymap = keymap(&[(escape, [key::Escape, 0]), (p, ze)]);
            assert_eq!(keymap.translate(p, 0), Some((Key::Char('p'), Some('з'))));
        }
    }
}
