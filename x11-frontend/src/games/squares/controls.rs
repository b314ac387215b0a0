//! The key tables.

use super::modes::levels::hint::AskForHint;
use crate::input::Key;
use crate::view::Control;

/// For two people at one keyboard, where Space would be neither's.
pub fn shared() -> Vec<Control> {
    vec![
        Control::new("left", "steer", &[Key::Left]).second(&[Key::Char('a')]),
        Control::new("right", "steer", &[Key::Right]).second(&[Key::Char('d')]),
        Control::new("down", "faster", &[Key::Down]).second(&[Key::Char('s')]),
        Control::new("up", "drop", &[Key::Up]).second(&[Key::Char('w')]),
    ]
}

pub fn solo() -> Vec<Control> {
    [shared(), vec![Control::new("drop", "drop", &[Key::Space])]].concat()
}

pub fn with_powers() -> Vec<Control> {
    [solo(), powers()].concat()
}

pub fn levels() -> Vec<Control> {
    [solo(), powers(), aids()].concat()
}

/// Generated levels have no power-ups.
pub fn new_levels() -> Vec<Control> {
    [solo(), aids()].concat()
}

fn powers() -> Vec<Control> {
    vec![
        Control::new("quake", "quake", &[Key::Char('e')]),
        Control::new("bomb", "bomb", &[Key::Char('b')]),
    ]
}

fn aids() -> Vec<Control> {
    vec![
        Control::new("undo", "undo", &[Key::Char('u'), Key::Char('z')]).after_loss(),
        Control::new("hint", "hint", &[Key::Char('h')]).for_view(AskForHint),
    ]
}
