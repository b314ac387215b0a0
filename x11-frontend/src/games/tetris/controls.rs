//! The key tables.

use super::modes::practice::PracticeCommand;
use crate::input::Key;
use crate::view::Control;

fn sideways() -> Vec<Control> {
    vec![
        Control::new("left", "move", &[Key::Left]).second(&[Key::Char('a')]),
        Control::new("right", "move", &[Key::Right]).second(&[Key::Char('d')]),
    ]
}

pub fn classic() -> Vec<Control> {
    let own = vec![
        Control::new("up", "turn", &[Key::Up]).second(&[Key::Char('w')]),
        Control::new("ccw", "turn", &[Key::Char('z')]).minor(),
        Control::new("down", "down", &[Key::Down]).second(&[Key::Char('s')]),
        Control::new("drop", "drop", &[Key::Space]),
    ];
    [sideways(), own].concat()
}

/// The keys of [`shared`] are among these, so that the one table in the settings is true of both.
pub fn modern() -> Vec<Control> {
    use Key::{Char, Down, Shift, Space, Up};
    with_first_keys([
        &[Up, Char('x')],
        &[Char('z'), Char('j')],
        &[Char('v'), Char('i')],
        &[Down],
        &[Space, Char('k')],
        &[Char('c'), Shift, Char('l')],
    ])
}

pub fn practice() -> Vec<Control> {
    let aids = [
        Control::new("undo", "undo", &[Key::Char('u'), Key::Ctrl('z')]).after_loss(),
        Control::new("hint", "suggest", &[Key::Char('h')]).for_view(PracticeCommand::Suggest),
        Control::new("copy", "copy fumen", &[Key::Ctrl('c')]).for_view(PracticeCommand::Copy),
        Control::new("paste", "paste fumen", &[Key::Ctrl('v')]).for_view(PracticeCommand::Paste),
    ];
    // The help in play has no room for them all.
    let is_main = |control: &Control| matches!(control.name, Some("half" | "drop" | "hold"));
    let moves = modern().into_iter().map(|it| if is_main(&it) { it } else { it.minor() });
    moves.chain(aids).collect()
}

/// For two people at one keyboard, where player one keeps to its right half.
pub fn shared() -> Vec<Control> {
    use Key::{Char, Down, Up};
    with_first_keys([&[Up], &[Char('j')], &[Char('i')], &[Down], &[Char('k')], &[Char('l')]])
}

/// The modern table, with these keys for player one.
fn with_first_keys([up, ccw, half, down, drop, hold]: [&'static [Key]; 6]) -> Vec<Control> {
    let own = vec![
        Control::new("up", "turn right", up).second(&[Key::Char('w')]),
        Control::new("ccw", "turn left", ccw).second(&[Key::Char('f')]),
        Control::new("half", "half turn", half).second(&[Key::Char('t')]),
        Control::new("down", "soft drop", down).second(&[Key::Char('s')]),
        Control::new("drop", "hard drop", drop).second(&[Key::Char('g')]),
        Control::new("hold", "hold", hold).second(&[Key::Char('e')]),
    ];
    sideways().into_iter().map(Control::held_over).chain(own).collect()
}
